"""What every game shares: the Game protocol, offers, dice, events, matches and records."""
