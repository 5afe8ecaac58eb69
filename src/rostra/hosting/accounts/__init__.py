"""Accounts: a name and a password that keep a person's matches across devices."""
