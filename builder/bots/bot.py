"""The base class of a bot: a player that is given one seat's view, and nothing else."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import ClassVar

from builder.bots.choices import CHOICES
from builder.bots.choices.chooser import Choices
from builder.bots.judgement import without
from builder.bots.style import USUAL, Style
from builder.bots.weighing import Weigher
from builder.engine.cards import Card
from builder.engine.decisions import Answer, Decision, Pick
from builder.engine.events import Event
from builder.engine.phases.personal_goals import PersonalGoal
from builder.engine.view import View

LEVELS = ("random", "casual", "expert")
NEVER = 1 << 60


class Bot:
    """Its choices before and after play are shared by all tables, and lean on `worth`."""

    heard: frozenset[str] = frozenset()
    """The types of event that it wants to `hear`."""
    keeps_still = False
    """Beside a person whose real face can be seen, it makes no gestures for them."""
    choices: ClassVar[Choices] = CHOICES
    """By kind of decision, how to answer with sense. Any other kind is answered at random."""

    def __init__(self, level: str, view: View, seed: int) -> None:
        assert view.seat is not None
        self.level = level
        self.view: View = view
        self.seat: int = view.seat
        self.rng: Random = Random(seed)
        self.wakes_at = NEVER
        """When it next wants to `act` on a standing decision."""
        self.style = USUAL
        self.traits_used: set[str] = set()
        """Only these can have made a difference, so the lab need vary no others."""

    def adopt(self, style: Style) -> None:
        """Before the match begins."""
        self.style = style

    def trait(self, name: str) -> float:
        self.traits_used.add(name)
        level: float = getattr(self.style, name)
        return level

    @property
    def spread(self) -> float:
        """How far a hand's `worth` usually lies from the average, in stakes."""
        return 1.5

    @cached_property
    def weigher(self) -> Weigher:
        """What house rules are worth to it. A table's bot may make one of a subclass."""
        return Weigher(self.view, self.worth)

    def goal_odds(self, goal: PersonalGoal) -> float:
        """The chance of meeting a personal goal with the hand that it holds."""
        return 0.8 / goal.stakes

    def worth(self, hand: Sequence[Card]) -> float:
        """How many stakes this hand should bring, above what an average one would."""
        return 0.0

    def worth_with(self, hand: Sequence[Card], cards: Iterable[Card]) -> list[float]:
        """With each of these cards in turn. A table may have a quicker way."""
        return [self.worth([*hand, card]) for card in cards]

    def worth_without(self, hand: Sequence[Card], cards: Iterable[Card]) -> list[float]:
        return [self.worth(without(hand, card)) for card in cards]

    def prize_value(self, prize: str) -> float:
        """What the naming of trumps is worth to its hand, in stakes."""
        return 0.25

    def decide(self, decision: Decision) -> Answer:
        if self.style.care < 1 and self.is_careless_about(decision):
            return self.choose_at_random(decision)
        return self.choose(decision)

    def is_careless_about(self, decision: Decision) -> bool:
        """Only about moves: one wild bid would outweigh all the rest of its play."""
        is_a_move = decision.kind == self.view.rules.table.move_kind or decision.pick is Pick.ACTION
        return is_a_move and self.rng.random() >= self.style.care

    def choose(self, decision: Decision) -> Answer:
        if self.level == "random" or decision.kind not in self.choices:
            return self.choose_at_random(decision)
        answer: Answer = self.choices[decision.kind](self, decision)
        return answer

    def choose_at_random(self, decision: Decision) -> Answer:
        if decision.count is None:
            answer: Answer = self.rng.choice(decision.options)
            return answer
        return tuple(self.rng.sample(decision.options, self.rng.randint(*decision.count)))

    def thinking_ms(self, decision: Decision) -> int:
        """Mostly a second or two, and now and then much longer."""
        return 700 + int(self.rng.expovariate(1 / 1200))

    def is_slow(self, decision: Decision) -> bool:
        """Whether a window should have `choose` run in another process, on a copy of the bot."""
        return False

    def hear(self, event: Event) -> None:
        """Called for each event that this seat sees, of the types in `heard`."""

    def take_over(self, now: int) -> None:
        """It has heard a past in which it did not act. Whatever it planned back then is void."""

    def stir(self, now: int) -> None:
        """The person beside whom it sits is in the middle of a move."""

    def act(self, decision: Decision, now: int) -> Answer | None:
        self.wakes_at = NEVER
        return None
