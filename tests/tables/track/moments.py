"""For each moment of play at the track, the event that it follows."""

EVENT_BEFORE = {"dice-rolled": "roll", "piece-moved": "land", "piece-hit": "hit"}
