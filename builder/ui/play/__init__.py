"""The Play tab: a live table, and replays."""

from builder.ui.play.tab import PlayTab

__all__ = ["PlayTab"]
