"""Playtest Builder: design a tabletop game from blocks, and play it at once.

The public API is `load`, `Game`, `BuilderError` and `__version__`. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from builder.errors import BuilderError

if TYPE_CHECKING:
    from builder.api import Game, load

__all__ = ["BuilderError", "Game", "load"]


def __getattr__(name: str) -> Any:
    """Loaded on first use, since every worker process imports this package."""
    if name == "__version__":
        return import_module("importlib.metadata").version("playtest-builder")
    if name in __all__:
        return getattr(import_module("builder.api"), name)
    raise AttributeError(f"module 'builder' has no attribute '{name}'")
