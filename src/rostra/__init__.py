"""Rostra, a game master for Roman strategy games."""

from importlib.metadata import version

__all__ = ["__version__"]
__version__ = version("rostra")
