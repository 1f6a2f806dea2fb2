"""A design on its table: opening it, changing it, compiling it, and playing its matches."""

from builder.games.compiler import compile_design, connection_of
from builder.games.preview import Preview, place_block, preview
from builder.games.settings import SETTINGS, checked_setting

__all__ = [
    "SETTINGS",
    "Preview",
    "checked_setting",
    "compile_design",
    "connection_of",
    "place_block",
    "preview",
]
