"""The game master's desk: a table that is played by posts, and the pastes that move it on."""
