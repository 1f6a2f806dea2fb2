"""Bots for the tricks table."""

from builder.bots.tricks.bot import hint

__all__ = ["hint"]
