"""Playtest Builder: design a tabletop game from blocks, and play it at once."""
