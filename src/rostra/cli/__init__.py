"""The `rostra` command. docs/commands.md is its reference."""

from rostra.cli.app import main

__all__ = ["main"]
