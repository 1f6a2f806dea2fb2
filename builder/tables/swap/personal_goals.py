"""Personal goals at the swap table: cards to hold when the round ends."""

from collections import Counter
from collections.abc import Sequence

from builder.engine.cards import HIDDEN, RANKS, Card
from builder.engine.deck import Deck
from builder.engine.facts import Fact, Known
from builder.engine.phases.personal_goals import GOALS_DEALT, GoalCards, PersonalGoal, paying
from builder.engine.words import capitalised, counted, sentences
from builder.engine.zones import Tone
from builder.tables.swap.board import SwapView
from builder.tables.swap.round import SwapRound
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.sets import Target, set_cards

_SHAPES = {
    ("pairs", 4): "two pairs",
    ("alike", 3): "three of a kind",
    ("run", 4): "four ranks in a row",
    ("alike", 4): "four of a kind",
}


class RankGoal(PersonalGoal):
    """To `collect` so many of one rank, to hold the `most` of it, or a shape in any ranks."""

    def words(self, deck: Deck) -> str:
        if self.kind == "most":
            return f"hold more {deck.plural(self.what)} than your rival, and at least {self.number}"
        return f"hold {self._cards(deck)}"

    def name(self, deck: Deck) -> str:
        if self.kind == "most":
            return f"Most {deck.plural(self.what)}"
        return "A run" if self.kind == "run" else capitalised(self._cards(deck))

    def _cards(self, deck: Deck) -> str:
        if self.kind == "collect":
            return counted(self.number, deck.singular(self.what), deck.plural(self.what))
        return _SHAPES[self.kind, self.number]

    def counting(self, hand: Sequence[Card], deck: Deck) -> Sequence[Card]:
        """The cards of this hand that count towards it."""
        if self.what:
            cards = [card for card in hand if deck.rank_of[card] == self.what]
            return cards if self.kind == "most" else cards[: self.number]
        shape = "running" if self.kind == "run" else "matching"
        groups = Target(shape, set_cards(deck)).groups(hand)
        if self.kind == "pairs":
            return [card for group in groups[:2] for card in group[:2]]
        return groups[0][: self.number] if groups else ()

    def may_use(self, rank: str, left: int) -> bool:
        """Whether this rank can still serve it, with so many of its cards not yet cleared."""
        needed = {"pairs": 2, "run": 1}.get(self.kind, self.number)
        return self.what in ("", rank) and left >= needed

    def is_met(self, round_: SwapRound, seat: int) -> bool:
        held = [len(self.counting(hand, round_.rules.deck)) for hand in round_.hands]
        rivals = (
            other for other in round_.others(seat) if round_.context.fact(GOAL, other) == self
        )
        outdone = self.kind == "most" and any(held[other] >= held[seat] for other in rivals)
        return held[seat] >= self.number and not outdone

    def progress(self, view: SwapView, seat: int) -> tuple[str, Tone]:
        if HIDDEN in (hand := view.hand_of(seat)):
            return "", ""
        held = len(self.counting(hand, view.rules.deck))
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


class SwapGoalCards(GoalCards[RankGoal]):
    fact = GOAL

    def in_round(self, rules: SwapRules, number: int) -> list[RankGoal]:
        """Only those that the deck can meet. A pile that is too thin to deal is repeated."""
        goals = _possible(rules)
        if rules.personal_goals == "chosen" or not goals:
            return goals
        players = rules.players
        dealt = players // 2 if rules.personal_goals == "open" else GOALS_DEALT * players
        return goals * -(-dealt // len(goals))

    def in_words(self, rules: SwapRules) -> str:
        pile, deck, remark = self.in_round(rules, 1), rules.deck, ""
        if rules.personal_goals == "chosen":
            lines = [f"- {capitalised(g.words(deck))}: {paying(g.stakes, rules)}." for g in pile]
            high = "aces are high and " * (deck.ordered_ranks == tuple(RANKS))
            remark = f"Two pairs are of two ranks; in a row, {high}suits do not matter."
        elif rules.personal_goals == "open":
            lines = [
                f"- Hold at least {_CONTESTED.number} cards of the rank named, and more than the "
                f"other player with that goal {_how_many(pile, deck)}: "
                f"{paying(_CONTESTED.stakes, rules)}."
            ]
            remark = "If you hold as many as each other, you both miss it."
        else:
            lines = [
                f"- Hold at least {number} cards of the rank named {_how_many(cards, deck)}: "
                f"{paying(stakes, rules)}."
                for number, stakes in _SECRET_STAKES.items()
                if (cards := [goal for goal in pile if goal.number == number])
            ]
        wild = "a two is only a two" if rules.only_twos_are_wild else "no card is wild"
        counting = sentences(
            "A goal is met by the four cards in your hand when the round ends, however it ends.",
            remark,
            f"For a goal, {wild}." if rules.wild_cards else "",
            "The shared card does not count for a goal." if rules.shared_card else "",
        )
        return "\n".join((*lines, counting))


def _possible(rules: SwapRules) -> list[RankGoal]:
    deck = rules.deck
    copies = Counter(map(deck.rank_of.__getitem__, deck.every_copy))
    if rules.personal_goals == "chosen":
        return [goal for goal in _OWN_GOALS if _can_be_shaped(goal, deck, copies)]
    kinds = [_CONTESTED]
    if rules.personal_goals != "open":
        kinds = [RankGoal("collect", "", *kind) for kind in _SECRET_STAKES.items()]
    return [k._replace(what=rank) for k in kinds for rank in deck.ranks if copies[rank] >= k.number]


def _can_be_shaped(goal: RankGoal, deck: Deck, copies: Counter[str]) -> bool:
    if goal.kind == "run":
        return "running" in set_cards(deck).possible
    if goal.kind == "pairs":
        return sum(count >= 2 for count in copies.values()) >= 2
    return any(count >= goal.number for count in copies.values())


def _how_many(cards: list[RankGoal], deck: Deck) -> str:
    ranks = max(1, len(set(cards)))
    each = "one" if len(cards) == ranks else len(cards) // ranks
    enough = " that has so many" * (ranks < len(deck.ranks))
    return f"({counted(len(cards), 'card')}, {each} for each rank{enough})"


GOAL_CARDS = SwapGoalCards()
