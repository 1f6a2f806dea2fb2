"""For each moment of play at the grid, the event that it follows."""

EVENT_BEFORE = {"piece-placed": "place", "captured": "flip"}
