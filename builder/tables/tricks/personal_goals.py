"""Personal goals at the tricks table: to capture a card, or to take exactly so many tricks."""

from collections.abc import Iterable
from operator import attrgetter

from builder.engine.cards import HEIGHT, Card, card_name
from builder.engine.facts import Fact, Known
from builder.engine.phases.personal_goals import GoalCards, PersonalGoal
from builder.engine.words import counted
from builder.tables.tricks.round import TrickRound
from builder.tables.tricks.rules import TrickRules

_LOWEST_GOAL_CARD = HEIGHT["8"]


class TrickGoal(PersonalGoal):
    def __str__(self) -> str:
        if self.kind == "capture":
            return f"capture the {card_name(self.what)}"
        return f"take exactly {counted(self.number, 'trick')}"

    def is_met(self, round_: TrickRound, seat: int) -> bool:
        if self.kind == "capture":
            return self.what in round_.captured[seat]
        return round_.tricks[seat] == self.number


GOAL = Fact("goal", Known.TO_OWNER, from_json=TrickGoal._make)


def high_cards(cards: Iterable[Card]) -> list[Card]:
    """Sorted, so that the list says nothing of who holds what."""
    cards = sorted(cards)
    return [card for card in cards if HEIGHT[card[0]] >= _LOWEST_GOAL_CARD] or cards


def high_cards_in_play(round_: TrickRound) -> list[Card]:
    return high_cards(card for hand in round_.hands for card in hand)


def goal_piles(rules: TrickRules, cards: Iterable[Card], hand_size: int) -> list[list[TrickGoal]]:
    way = rules.personal_goals
    if not way:
        return []
    stakes = {"secret": 1, "open": 2, "chosen": 3}[way]
    captures = [TrickGoal("capture", card, 1, stakes) for card in cards]
    counts = [TrickGoal("tricks", "", count, 1) for count in range(hand_size // rules.players + 2)]
    return [captures, counts] if way == "secret" else [captures]


def _piles(round_: TrickRound) -> list[list[TrickGoal]]:
    return goal_piles(round_.rules, high_cards_in_play(round_), len(round_.hands[0]))


def _menu(round_: TrickRound, seat: int) -> list[TrickGoal]:
    hand = round_.hands[seat]
    fair_share = len(hand) // round_.rules.players
    unheld = [goal for goal in _piles(round_)[0] if goal.what not in hand]
    counts = [(fair_share, 2), (0, 4)] if fair_share else []
    counts.append((min(len(hand), 2 * fair_share + 1), 4))
    menu = [TrickGoal("tricks", "", number, stakes) for number, stakes in counts]
    return [*menu, *round_.context.lots("goal", unheld, 1, attrgetter("id"))]


GOAL_CARDS = GoalCards(GOAL, _piles, _menu)
