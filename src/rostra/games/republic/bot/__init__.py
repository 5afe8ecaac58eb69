"""The game's bots, and the coach that speaks for them."""
