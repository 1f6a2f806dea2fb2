"""Personal goals: secret, chosen or face up. Each table has its own goal cards."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from builder.engine.decisions import Flow, pick_option
from builder.engine.events import EVERYONE
from builder.engine.facts import Fact
from builder.engine.round import Round
from builder.engine.words import counted, who

_ID = attrgetter("id")


class PersonalGoal(NamedTuple):
    """A table's subclass says it in words, as `str`, and tells whether it `is_met`."""

    kind: str
    what: str
    number: int
    stakes: int

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.what}:{self.number}"

    def is_met(self, round_: Any, seat: int) -> bool:
        raise NotImplementedError


G = TypeVar("G", bound=PersonalGoal)


class GoalCards(NamedTuple, Generic[G]):
    """The two phases of personal goals, given a table's own cards."""

    fact: Fact[G]
    piles: Callable[[Any], Sequence[Sequence[G]]]
    """For a round, a pile for each kind. Each pile is as likely as another to be drawn from."""
    menu: Callable[[Any, int], Sequence[G]]
    """For a round and a seat, those that it may choose among."""

    def hand_out(self, round_: Round) -> Flow[None]:
        way = round_.rules.personal_goals
        if way == "chosen":
            goals = yield from self._chosen(round_)
        elif way == "open":
            goals = self._conflicting(round_)
        else:
            goals = {seat: self._drawn(round_) for seat in round_.seats}
        fact = self.fact.shown_to(EVERYONE) if way == "open" else self.fact
        for seat in round_.seats:
            round_.context.note(fact, seat, goals[seat], f"goal: {goals[seat]}")

    def score(self, round_: Round) -> None:
        context, rules = round_.context, round_.rules
        if rules.only_goals_score:
            round_.set_points([0] * rules.players, "Only goals score")
            round_.judged, round_.won, round_.lost = False, frozenset(), frozenset()
        for seat in round_.seats:
            goal = context.fact(self.fact, seat)
            assert goal is not None
            met, why = goal.is_met(round_, seat), f"Met the goal: {goal}"
            context.announce(f"{who(seat)} {'met' if met else 'missed'} the goal: {goal}.")
            if met and round_.judged:
                round_.pay(seat, goal.stakes, why)
            elif met:
                round_.add_points(seat, goal.stakes * rules.stake, why)

    def _drawn(self, round_: Round) -> G:
        pile = round_.context.lot("goal", self.piles(round_), lambda pile: pile[0].kind)
        return round_.context.lot("goal", pile, _ID)

    def _conflicting(self, round_: Round) -> dict[int, G]:
        """Neighbours want the same thing, and only one of them can have it."""
        seats = round_.seats
        goals = round_.context.lots("goal", self.piles(round_)[0], len(seats) // 2, _ID)
        return {seat: goals[min(place // 2, len(goals) - 1)] for place, seat in enumerate(seats)}

    def _chosen(self, round_: Round) -> Flow[dict[int, G]]:
        menus = {seat: {goal.id: goal for goal in self.menu(round_, seat)} for seat in round_.seats}
        picks = yield from round_.context.ask_all(
            pick_option(
                seat,
                "goal",
                "Set your own goal. Harder ones pay more.",
                {id_: f"{goal} ({counted(goal.stakes, 'stake')})" for id_, goal in menu.items()},
                goals=menu,
            )
            for seat, menu in menus.items()
        )
        return {seat: menus[seat][pick] for seat, pick in picks.items()}
