"""Quiet sounds, made here and played by a process of their own."""
