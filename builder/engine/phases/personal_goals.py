"""Personal goals: secret, chosen or face up. Each table has its own goal cards."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from builder.engine.decisions import Flow, pick_tile
from builder.engine.deck import Deck
from builder.engine.events import EVERYONE
from builder.engine.facts import Fact, Known
from builder.engine.goals import scale_of
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.words import capitalised, counted, who
from builder.engine.zones import Tile, Tone

GOAL_MET = Fact[bool]("goal-met", Known.TO_ALL)
GOALS_DEALT = 2
"""Secret goals that a player is dealt, of which one is kept."""

_ID = attrgetter("id")


class PersonalGoal(NamedTuple):
    """A table's subclass says it in words, and judges it."""

    kind: str
    what: str
    number: int
    stakes: int

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.what}:{self.number}"

    def words(self, deck: Deck) -> str:
        """Such as "take no tricks"."""
        raise NotImplementedError

    def name(self, deck: Deck) -> str:
        """In a word or two."""
        raise NotImplementedError

    def is_met(self, round_: Any, seat: int) -> bool:
        raise NotImplementedError

    def progress(self, view: Any, seat: int) -> tuple[str, Tone]:
        """How it stands for this seat, as far as the view can tell."""
        raise NotImplementedError

    def tile(self, rules: Rules) -> Tile:
        words = capitalised(self.words(rules.deck))
        return Tile(self.name(rules.deck), f"{words}.", "flag", self._pay(rules))

    def _pay(self, rules: Rules) -> str:
        scale = scale_of(rules)
        amount = scale.amount(self.stakes * (1 if scale.counts_rounds else rules.stake))
        return f"Wins {amount}" if scale.favour > 0 else f"Takes off {amount}"


G = TypeVar("G", bound=PersonalGoal)


class GoalCards(ABC, Generic[G]):
    """A table's goal cards, and the two phases in which they are handed out and scored."""

    fact: Fact[G]

    @abstractmethod
    def in_round(self, rules: Any, number: int) -> list[G]:
        """The pile that is drawn from; or, where goals are chosen, each player's own cards."""

    @abstractmethod
    def in_words(self, rules: Any) -> str:
        """For the rulebook: a list of the cards and their pay, then a line on what counts."""

    def printed(self, rules: Any) -> list[G]:
        """Every card that a real table needs."""
        return self._pile_or_sets(rules, self.in_round(rules, 1))

    def hand_out(self, round_: Round) -> Flow[None]:
        context, way = round_.context, round_.rules.personal_goals
        cards, seats = self.in_round(round_.rules, round_.number), round_.seats
        if way == "open":
            self._lay_between_neighbours(round_, cards)
            return
        offers = dict.fromkeys(seats, cards)
        if way == "secret":
            drawn = context.lots("goal", cards, GOALS_DEALT * len(seats), _ID)
            offers = {seat: drawn[place :: len(seats)] for place, seat in enumerate(seats)}
        goals = yield from self._picked(round_, offers)
        for seat in seats:
            context.note(self.fact, seat, goals[seat])
        context.announce("Everyone laid a goal face down.")

    def score(self, round_: Round) -> None:
        context, rules = round_.context, round_.rules
        for seat in round_.seats:
            goal = context.fact(self.fact, seat)
            assert goal is not None
            met = goal.is_met(round_, seat)
            outcome = f"{who(seat)} {'met' if met else 'missed'} the goal"
            why = f"{outcome} “{goal.name(rules.deck)}”"
            context.note(self.fact.shown_to(EVERYONE), seat, goal)
            context.note(GOAL_MET, seat, met, text=f"{outcome}: {goal.words(rules.deck)}.")
            if met and rules.only_goals_score:
                round_.add_points(seat, goal.stakes * rules.stake, why)
            elif met:
                round_.pay(seat, goal.stakes, why)

    def _pile_or_sets(self, rules: Rules, cards: list[G]) -> list[G]:
        return cards * rules.players if rules.personal_goals == "chosen" else cards

    def _lay_between_neighbours(self, round_: Round, cards: Sequence[G]) -> None:
        """With an odd number of players, the last three contest one goal."""
        context, seats = round_.context, round_.seats
        goals = context.lots("goal", cards, len(seats) // 2, _ID)
        for pair, goal in enumerate(goals):
            rivals = seats[2 * pair : None if pair == len(goals) - 1 else 2 * pair + 2]
            drawn = f"{who(*rivals)} drew the same goal: {goal.words(round_.rules.deck)}."
            for seat in rivals:
                text = drawn if seat == rivals[-1] else ""
                context.note(self.fact.shown_to(EVERYONE), seat, goal, text=text)

    def _picked(self, round_: Round, offers: Mapping[int, Sequence[G]]) -> Flow[dict[int, G]]:
        rules = round_.rules
        menus = {seat: {goal.id: goal for goal in goals} for seat, goals in offers.items()}
        choose = "Set your own goal" if rules.personal_goals == "chosen" else "Keep one goal"
        prompt = (
            f"{choose}, in secret. It pays what its card says if it is met when the "
            f"{rules.table.round_noun} ends. Missing it costs nothing."
        )
        picks = yield from round_.context.ask_all(
            pick_tile(seat, "goal", prompt, {k: g.tile(rules) for k, g in menu.items()}, goals=menu)
            for seat, menu in menus.items()
        )
        return {seat: menus[seat][pick] for seat, pick in picks.items()}


def paying(stakes: int, rules: Rules) -> str:
    """Stakes are added on top of a round's points, so a goal that is those points says so."""
    if rules.only_goals_score:
        return f"scores {counted(stakes * rules.stake, 'point')}"
    return f"pays {counted(stakes, 'stake')}"
