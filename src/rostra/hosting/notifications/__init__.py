"""Notifications: where they go, when they are owed, what they say, and sending them."""
