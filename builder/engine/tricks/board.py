"""What everyone at the tricks table can see of the deal."""

from builder.engine.events import Event


class TrickBoard:
    """Made anew for each round, from the events that everyone saw."""

    def __init__(self, players: int) -> None:
        self.tricks_won = [0] * players

    def fold(self, event: Event) -> None:
        if event.type == "trick":
            self.tricks_won[event.data["seat"]] += 1
