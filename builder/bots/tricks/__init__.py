"""Bots for the tricks table."""
