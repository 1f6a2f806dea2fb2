"""Personal goals at the swap table: cards to hold when the round ends."""

from collections.abc import Sequence

from builder.engine.cards import HIDDEN, RANK_NAMES, RANKS, Card, rank_plural
from builder.engine.facts import Fact, Known
from builder.engine.phases.personal_goals import GoalCards, PersonalGoal, paying
from builder.engine.words import counted, sentences
from builder.engine.zones import Tone
from builder.tables.swap.board import SwapView
from builder.tables.swap.round import SwapRound
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.sets import Target

_SHAPES = {
    ("pairs", 4): "two pairs",
    ("alike", 3): "three of a kind",
    ("run", 4): "four ranks in a row",
    ("alike", 4): "four of a kind",
}


class RankGoal(PersonalGoal):
    """To `collect` so many of one rank, to hold the `most` of it, or a shape in any ranks."""

    def __str__(self) -> str:
        if self.kind == "most":
            return f"hold more {rank_plural(self.what)} than your rival, and at least {self.number}"
        return f"hold {self._cards}"

    @property
    def title(self) -> str:
        if self.kind == "most":
            return f"Most {rank_plural(self.what)}"
        return "A run" if self.kind == "run" else self._cards.capitalize()

    @property
    def _cards(self) -> str:
        if self.kind == "collect":
            return counted(self.number, RANK_NAMES[self.what], rank_plural(self.what))
        return _SHAPES[self.kind, self.number]

    def counting(self, hand: Sequence[Card]) -> Sequence[Card]:
        """The cards of this hand that count towards it."""
        if self.what:
            cards = [card for card in hand if card[0] == self.what]
            return cards if self.kind == "most" else cards[: self.number]
        groups = Target("running" if self.kind == "run" else "matching").groups(hand)
        if self.kind == "pairs":
            return [card for group in groups[:2] for card in group[:2]]
        return groups[0][: self.number] if groups else ()

    def may_use(self, rank: str, left: int) -> bool:
        """Whether this rank can still serve it, with so many of its cards not yet cleared."""
        needed = {"pairs": 2, "run": 1}.get(self.kind, self.number)
        return self.what in ("", rank) and left >= needed

    def is_met(self, round_: SwapRound, seat: int) -> bool:
        held = [len(self.counting(hand)) for hand in round_.hands]
        rivals = (
            other for other in round_.others(seat) if round_.context.fact(GOAL, other) == self
        )
        outdone = self.kind == "most" and any(held[other] >= held[seat] for other in rivals)
        return held[seat] >= self.number and not outdone

    def progress(self, view: SwapView, seat: int) -> tuple[str, Tone]:
        if HIDDEN in (hand := view.hand_of(seat)):
            return "", ""
        held = len(self.counting(hand))
        if self.kind == "most":
            return f"Held: {held}.", ""
        if held < self.number:
            return f"Short by {counted(self.number - held, 'card')}.", ""
        return "Held: keep it to the end.", "good"


GOAL = Fact("goal", Known.TO_OWNER, from_json=RankGoal._make)

_SECRET_STAKES = {2: 2, 3: 4}
"""By how many cards of the rank are asked for."""
_OWN_GOALS = (
    RankGoal("pairs", "", 4, 2),
    RankGoal("run", "", 4, 2),
    RankGoal("alike", "", 3, 2),
    RankGoal("alike", "", 4, 4),
)
_CONTESTED = RankGoal("most", "", 3, 1)
"""A mere pair would pay so often that a match of letters would hardly end."""
_EACH_RANK = f"({len(RANKS)} cards, one for each rank)"


class SwapGoalCards(GoalCards[RankGoal]):
    fact = GOAL

    def in_round(self, rules: SwapRules, number: int) -> list[RankGoal]:
        if rules.personal_goals == "chosen":
            return list(_OWN_GOALS)
        if rules.personal_goals == "open":
            return [_CONTESTED._replace(what=rank) for rank in RANKS]
        return [RankGoal("collect", r, *kind) for kind in _SECRET_STAKES.items() for r in RANKS]

    def in_words(self, rules: SwapRules) -> str:
        if rules.personal_goals == "chosen":
            lines = [f"- {str(g).capitalize()}: {paying(g.stakes, rules)}." for g in _OWN_GOALS]
            remark = "Two pairs are of two ranks; in a row, aces are high and suits do not matter."
        elif rules.personal_goals == "open":
            lines = [
                f"- Hold at least {_CONTESTED.number} cards of the rank named, and more than the "
                f"other player with that goal {_EACH_RANK}: {paying(_CONTESTED.stakes, rules)}."
            ]
            remark = "If you hold as many as each other, you both miss it."
        else:
            lines = [
                f"- Hold at least {number} cards of the rank named {_EACH_RANK}: "
                f"{paying(stakes, rules)}."
                for number, stakes in _SECRET_STAKES.items()
            ]
            remark = ""
        counting = sentences(
            "A goal is met by the four cards in your hand when the round ends, however it ends.",
            remark,
            "For a goal, a two is only a two." if rules.wild_twos else "",
            "The shared card does not count for a goal." if rules.shared_card else "",
        )
        return "\n".join((*lines, counting))


GOAL_CARDS = SwapGoalCards()
