"""For each moment of play at the tricks table, the event that it follows."""

EVENT_BEFORE = {"card-played": "play", "trick-won": "trick"}
