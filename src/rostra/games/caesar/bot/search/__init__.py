"""What `search` needs to play Caesar, and the coach that words its moves."""
