"""The boxes of a score card: what each asks of the dice, and what it scores."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from builder.engine.rules_json import bounded
from builder.engine.words import counted

Pattern = Literal["any", "face", "alike", "pairs", "full-house", "run"]
Scoring = Literal["all", "pattern", "points"]
HIGHEST_NUMBER, MOST_POINTS = 20, 1000


@dataclass(frozen=True)
class Box:
    id: str = "box"
    name: str = "Box"
    pattern: Pattern = "any"
    number: int = bounded(1, 0, HIGHEST_NUMBER)
    """The face; or how many dice alike, pairs, or dice in a run."""
    run_from: int = bounded(0, 0, HIGHEST_NUMBER)
    """0 lets a run start anywhere."""
    scores: Scoring = "all"
    """The sum of all the dice, or of those in the pattern, or `points`."""
    points: int = bounded(0, 0, MOST_POINTS)

    def score(self, hand: Sequence[int]) -> int:
        if not (found := self._dice_in_it(hand)):
            return 0
        return {"all": sum(hand), "pattern": sum(found), "points": self.points}[self.scores]

    def _dice_in_it(self, hand: Sequence[int]) -> Sequence[int]:
        """The highest that make its pattern, or none."""
        counts, size = Counter(hand), self.number

        def with_at_least(alike: int) -> list[int]:
            return sorted((face for face in counts if counts[face] >= alike), reverse=True)

        match self.pattern:
            case "face":
                return [size] * counts[size]
            case "alike":
                return with_at_least(size)[:1] * size
            case "pairs":
                return with_at_least(2)[:size] * 2 if len(with_at_least(2)) >= size else []
            case "full-house":
                houses = ([a] * 3 + [b] * 2 for a in with_at_least(3) for b in with_at_least(2))
                return max((h for h in houses if h[0] != h[-1]), key=sum, default=[])
            case "run":
                firsts = [self.run_from] if self.run_from else with_at_least(1)
                runs = (range(first, first + size) for first in firsts)
                return next((run for run in runs if all(face in counts for face in run)), [])
        return hand

    @property
    def about(self) -> str:
        """Such as "4 alike: the sum of those dice"."""
        size, first = self.number, self.run_from
        if self.pattern == "face" and self.scores == "pattern":
            return f"the sum of the {size}s"
        pattern = {
            "any": "any dice",
            "face": f"at least one {size}",
            "alike": f"{size} alike",
            "pairs": f"{size} different pairs" if size > 1 else "a pair",
            "full-house": "three alike and a different pair",
            "run": f"a run from {first} to {first + size - 1}" if first else f"a run of {size}",
        }[self.pattern]
        scores = {
            "all": "the sum of all the dice",
            "pattern": "the sum of those dice",
            "points": counted(self.points, "point"),
        }[self.scores]
        return (
            f"{scores}, for {pattern}" if self.pattern != "any" else f"{scores}, whatever they are"
        )


_NAMES = ("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes")
YACHT = (
    *(
        Box(name.lower(), name, "face", face, scores="pattern")
        for face, name in enumerate(_NAMES, 1)
    ),
    Box("full-house", "Full house", "full-house"),
    Box("four-alike", "Four alike", "alike", 4, scores="pattern"),
    Box("little-straight", "Little straight", "run", 5, 1, "points", 30),
    Box("big-straight", "Big straight", "run", 5, 2, "points", 30),
    Box("choice", "Choice"),
    Box("yacht", "Yacht", "alike", 5, scores="points", points=50),
)
KNOWN_BOXES = {
    box.id: box
    for box in (
        *YACHT,
        Box("a-pair", "A pair", "pairs", 1, scores="pattern"),
        Box("two-pairs", "Two pairs", "pairs", 2, scores="pattern"),
        Box("three-alike", "Three alike", "alike", 3),
        Box("run-of-three", "Run of three", "run", 3, scores="points", points=15),
        Box("run-of-four", "Run of four", "run", 4, scores="points", points=25),
    )
}
