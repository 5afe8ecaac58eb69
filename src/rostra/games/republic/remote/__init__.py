"""What exists because the players are apart: standing orders and public agreements."""
