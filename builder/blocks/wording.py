"""The words in which rules are told, for one set of rules and one look."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from builder.blocks.looks import Look
from builder.engine.cards import RANK_NAMES, Card
from builder.engine.ending import task_quota
from builder.engine.events import counted
from builder.engine.phases.perks import PERKS, perks_of
from builder.engine.rules import Rules
from builder.engine.swap.sets import TARGET_NAMES


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {joiner} {last}" if most else last


@dataclass(frozen=True)
class Words:
    rules: Rules
    look: Look

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name) if hasattr(Words, name) else getattr(self.rules, name)

    @property
    def on_swap(self) -> bool:
        return self.rules.table == "swap"

    @property
    def together(self) -> bool:
        return self.rules.sides == "together"

    @property
    def side(self) -> str:
        return {"teams": "team", "together": "side"}.get(self.rules.sides, "player")

    @property
    def round(self) -> str:
        return "round" if self.on_swap else "deal"

    @property
    def a_set(self) -> str:
        varies = self.rules.changing_terms or self.rules.terms_chooser
        return "the round's set" if varies else TARGET_NAMES[self.rules.target]

    @property
    def spelt(self) -> str:
        return "-".join(self.rules.word)

    @property
    def perks(self) -> str:
        return listed((PERKS[perk] for perk in perks_of(self.rules)), "or")

    @property
    def quota(self) -> str:
        """How a table that plays as one wins or loses."""
        needed, fatal = task_quota(self.rules, self.rules.rounds)
        return (
            f"The table wins once it has done its task {counted(needed, 'time')}, "
            f"and loses once it has failed {counted(fatal, 'time')}."
        )

    def count(self, option: str, noun: str, plural: str = "") -> str:
        return counted(getattr(self.rules, option), noun, plural)

    def rank(self, rank: str) -> str:
        return self.look.court_names.get(rank, RANK_NAMES[rank])

    def suit(self, suit: str) -> str:
        return self.look.suit_names[suit]

    def card(self, card: Card) -> str:
        return f"{self.rank(card[0])} of {self.suit(card[1])}"
