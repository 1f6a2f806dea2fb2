"""What everyone at the tricks table can see of the deal."""

from typing import NamedTuple

from builder.engine.cards import Card
from builder.engine.events import Event
from builder.engine.view import TableBoard, View, Views
from builder.tables.tricks.rules import TrickRules


class Play(NamedTuple):
    seat: int
    card: Card


class TrickBoard(TableBoard):
    def __init__(self, rules: TrickRules) -> None:
        players = rules.players
        self.contract: str | None = None
        """The contract's id, once it is settled."""
        self.trump: str | None = None
        self.trump_settled = False
        """Whether a `trump` event has come. None comes in a deal that cannot have a trump."""
        self.turned: Card | None = None
        """The card that was turned up for trump."""
        self.turned_from: int | None = None
        """The seat that holds that card, unless it came from the stock."""
        self.plays: list[Play] = []
        self.winners: list[int] = []
        """Who took each trick so far."""
        self.tricks_won = [0] * players
        self.points = [0] * players
        """What each seat's own tricks have brought in this deal."""

    @property
    def trick(self) -> list[Play]:
        """The cards on the table, the lead first."""
        return self.plays[len(self.winners) * len(self.points) :]

    @property
    def last_trick(self) -> list[Play]:
        return self._past_trick(len(self.winners) - 1) if self.winners else []

    def captured(self, seat: int) -> list[Card]:
        won = (number for number, winner in enumerate(self.winners) if winner == seat)
        return [play.card for number in won for play in self._past_trick(number)]

    def _past_trick(self, number: int) -> list[Play]:
        players = len(self.points)
        return self.plays[number * players : (number + 1) * players]

    def fold(self, event: Event, views: Views) -> None:
        data = event.data
        match event.type:
            case "play":
                self.plays.append(Play(data["seat"], data["card"]))
                views.board.sizes[data["seat"]] -= 1
                for hand in views.copies_of_hand(data["seat"]):
                    hand.remove(data["card"])
            case "trick":
                self.winners.append(data["seat"])
                self.tricks_won[data["seat"]] += 1
                self.points[data["seat"]] += data["points"]
            case "refill":
                views.board.sizes = [size + 1 for size in views.board.sizes]
                views.board.stock -= len(self.points)
            case "contract":
                self.contract = data["contract"]
            case "trump":
                self.trump, self.trump_settled = data["suit"], True
                self.turned, self.turned_from = data.get("card"), data.get("held_by")


class TrickView(View):
    board_type = TrickBoard
    rules: TrickRules
    table: TrickBoard
