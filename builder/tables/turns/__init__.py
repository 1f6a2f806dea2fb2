"""What the turn tables share above the engine's loop. A table's module builds on its namesake."""
