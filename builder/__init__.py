"""Playtest Builder: design a tabletop game from blocks, and play it at once."""

from typing import Any


def __getattr__(name: str) -> Any:
    if name == "__version__":
        from importlib.metadata import version

        return version("playtest-builder")
    raise AttributeError(f"module 'builder' has no attribute '{name}'")
