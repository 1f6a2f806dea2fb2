"""What every bot is: a player that is given one seat's view, and nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from builder.bots.choices import choose_with_sense
from builder.engine.cards import Card
from builder.engine.decisions import Action, Answer, Decision
from builder.engine.events import Event
from builder.engine.phases.goals import Goal
from builder.engine.view import View

LEVELS = ("random", "casual", "expert")
NEVER = 1 << 60


class Bot(ABC):
    """Its choices before and after play are shared by both tables, and lean on `worth`."""

    heard: frozenset[str] = frozenset()
    """The types of event that it wants to `hear`."""

    def __init__(self, level: str, view: View, seed: int) -> None:
        assert view.seat is not None
        self.level = level
        self.view: View = view
        self.seat: int = view.seat
        self.rng: Random = Random(seed)
        self.wakes_at = NEVER
        """When it next wants to `act` on a standing decision."""

    @property
    def spread(self) -> float:
        """How far a hand's `worth` usually lies from the average, in stakes."""
        return 1.5

    def goal_odds(self, goal: Goal) -> float:
        """The chance of meeting a personal goal with the hand that it holds."""
        return 0.8 / goal.stakes

    @abstractmethod
    def worth(self, hand: Sequence[Card]) -> float:
        """How many stakes this hand should bring, above what an average one would."""

    def choose(self, decision: Decision) -> Answer:
        if self.level == "random":
            return self.choose_at_random(decision)
        return choose_with_sense(self, decision)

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

    def hear(self, event: Event) -> None:  # noqa: B027
        """Called for each event that this seat sees, of the types in `heard`."""

    def take_over(self, now: int) -> None:  # noqa: B027
        """It has heard a past in which it did not act. Whatever it planned back then is void."""

    def act(self, decision: Decision, now: int) -> Action | None:
        self.wakes_at = NEVER
        return None
