"""For each moment of play at the dice table, the event that it follows."""

EVENT_BEFORE = {"dice-rolled": "roll"}
