"""What `search` needs to play the game."""
