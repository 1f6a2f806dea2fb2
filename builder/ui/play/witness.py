"""The only way by which a match reaches the screen: the events that one seat saw."""

from collections.abc import Iterable

from builder.engine.events import Event
from builder.engine.rules import Rules
from builder.engine.view import Views


class Witness:
    """`seat` None is an onlooker, who with `all_seeing` is shown every hand and secret."""

    def __init__(self, rules: Rules, seat: int | None, all_seeing: bool = False) -> None:
        self.all_seeing = all_seeing
        self._views = Views(rules, all_seeing)
        self.view = self._views.onlooker if seat is None else self._views.seats[seat]
        self.seen: list[Event] = []
        self.this_round: list[Event] = []
        self.offered = 0
        """How many of the match's events it has been given, seen or not."""
        self._latest: dict[str, Event] = {}

    def watch(self, events: Iterable[Event]) -> None:
        for event in events:
            self.offered += 1
            if not (self.all_seeing or event.reaches(self.view.seat)):
                continue
            if event.type == "round-start":
                self.this_round, self._latest = [], {}
            self._views.fold(event)
            self.seen.append(event)
            self.this_round.append(event)
            self._latest[event.type] = event

    def latest(self, type_: str) -> Event | None:
        """The last event of this type in the present round."""
        return self._latest.get(type_)
