"""Players that suit any game, the simulator and the test kit."""
