"""Rostra, a game master for Roman strategy games. Only the names in `__all__` are public."""

from importlib import import_module
from importlib.metadata import version
from typing import TYPE_CHECKING

__all__ = ["BadInput", "Match", "__version__", "list_games"]
__version__ = version("rostra")

if TYPE_CHECKING:
    from rostra.public import BadInput, Match, list_games
else:

    def __getattr__(name: str) -> object:
        """The engine is loaded on first use, since every module's import passes through here."""
        if name in __all__:
            return getattr(import_module("rostra.public"), name)
        raise AttributeError(f"module 'rostra' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
