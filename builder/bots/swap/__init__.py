"""Bots for the swap table."""
