"""For each moment of play at the piles table, the event that it follows in Rummy."""

EVENT_BEFORE = {
    "card-drawn": "drew",
    "cards-taken": "pick-up",
    "card-played": "play",
    "melded": "meld",
}
