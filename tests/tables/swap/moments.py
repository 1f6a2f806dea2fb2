"""For each moment of play at the swap table, the event that it follows."""

EVENT_BEFORE = {"middle-dealt": "middle", "card-taken": "swap", "call-made": "call"}
