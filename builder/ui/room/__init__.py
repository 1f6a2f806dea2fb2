"""The Room tab: friends on their phones, a class, and the companion for a real table."""

from builder.ui.room.tab import RoomTab

__all__ = ["RoomTab"]
