"""How a design feels, in words: by people's ratings where there are some, and else by the bots."""

from typing import NamedTuple

from builder.lab.estimates import Estimate
from builder.lab.feelings import (
    CANNOT_TELL,
    ONLY_PEOPLE,
    TARGET,
    out_of_100,
    outcome_of,
    word_for,
)
from builder.lab.people import Said
from builder.lab.playtests import HIGHEST_RATING
from builder.lab.results import Results
from builder.lab.verdicts import Outcome

_AIM: dict[Outcome, str] = {"met": "on target", "missed": "under target", "open": "undecided"}


class Reading(NamedTuple):
    feeling: str
    said: Said | None
    bots: Estimate | None

    @classmethod
    def of(cls, feeling: str, results: Results) -> "Reading":
        return cls(feeling, results.people.ratings.get(feeling), results.feelings.get(feeling))

    @property
    def level(self) -> float | None:
        if self.said:
            return self.said.level
        return self.bots.value if self.bots and self.bots != CANNOT_TELL else None

    @property
    def outcome(self) -> Outcome:
        if self.said:
            return "met" if self.said.level >= TARGET else "missed"
        return outcome_of(self.bots or CANNOT_TELL)

    @property
    def aim(self) -> str:
        """For a target feeling."""
        return "ask people" if self.level is None else _AIM[self.outcome]

    @property
    def short(self) -> str:
        if self.said:
            return f"people: {self.said.mean:.1f} of {HIGHEST_RATING}"
        return (
            f"bots: {word_for(self.bots)}" if self.bots and self.level is not None else "ask people"
        )

    @property
    def of_people(self) -> str:
        return f"People: {self.said.as_rating()}." if self.said else ""

    @property
    def of_bots(self) -> str:
        if self.bots is None:
            return ONLY_PEOPLE.get(self.feeling, "The bots are still playing.")
        if self.bots == CANNOT_TELL:
            return "Bots cannot tell: nothing that they go by arises in this game."
        return f"Bots: {word_for(self.bots)}, {out_of_100(self.bots)} of 100."

    @property
    def text(self) -> str:
        return f"{self.of_people} {self.of_bots}".strip()
