"""Personal goals: secret, chosen or face up."""

from collections.abc import Iterable
from typing import NamedTuple

from builder.engine.cards import HEIGHT, RANK_NAMES, RANKS, Card, card_name, rank_plural
from builder.engine.decisions import Flow, pick_option
from builder.engine.events import EVERYONE, counted, who
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.swap.table import MOST_PLAYERS_ON_ONE_DECK

_LOWEST_GOAL_CARD = HEIGHT["8"]


class Goal(NamedTuple):
    kind: str
    """`capture` a card, take exactly so many `tricks`, or `collect` so many of a rank."""
    what: str
    number: int
    stakes: int

    def __str__(self) -> str:
        if self.kind == "capture":
            return f"capture the {card_name(self.what)}"
        if self.kind == "tricks":
            return f"take exactly {counted(self.number, 'trick')}"
        return f"hold {counted(self.number, RANK_NAMES[self.what], rank_plural(self.what))}"

    def is_met(self, round_: Round, seat: int) -> bool:
        if self.kind == "capture":
            return self.what in round_.captured[seat]
        if self.kind == "tricks":
            return round_.tricks[seat] == self.number
        return sum(card[0] == self.what for card in round_.hands[seat]) >= self.number


def hand_out(round_: Round) -> Flow[None]:
    stage, way = round_.stage, round_.rules.personal_goals
    if way == "chosen":
        goals = yield from _chosen(round_)
    elif way == "open":
        goals = _conflicting(round_)
    else:
        goals = {
            seat: stage.lot("goal", stage.lot("goal", _piles(round_))) for seat in round_.seats
        }
    for seat in round_.seats:
        goal = goals[seat]
        audience = EVERYONE if way == "open" else (seat,)
        stage.note("goal", seat, list(goal), f"goal: {goal}", to=audience)


def score(round_: Round) -> None:
    stage, rules = round_.stage, round_.rules
    if rules.only_goals_score:
        round_.points = [0] * rules.players
        round_.judged, round_.won, round_.lost = False, frozenset(), frozenset()
        if round_.fault:
            round_.points[round_.fault[0]] -= rules.stake
    for seat in round_.seats:
        goal = Goal(*stage.fact("goal", seat))
        met = goal.is_met(round_, seat)
        stage.tell(f"{who(seat)} {'met' if met else 'missed'} the goal: {goal}.")
        if met and round_.judged:
            round_.pay(seat, goal.stakes)
        elif met:
            round_.points[seat] += goal.stakes * rules.stake


def high_cards(cards: Iterable[Card]) -> list[Card]:
    """Sorted, so that the list says nothing of who holds what."""
    cards = sorted(cards)
    return [card for card in cards if HEIGHT[card[0]] >= _LOWEST_GOAL_CARD] or cards


def high_cards_in_play(round_: Round) -> list[Card]:
    return high_cards(card for hand in round_.hands for card in hand)


def goal_piles(rules: Rules, cards: Iterable[Card], hand_size: int) -> list[list[Goal]]:
    """The goal cards, a pile for each kind. Each pile is as likely as another to be drawn from."""
    way = rules.personal_goals
    if not way or (rules.table, way) == ("swap", "chosen"):
        return []
    if rules.table == "swap":
        number = cards_to_outdo(rules) if way == "open" else 2
        return [[Goal("collect", rank, number, 1) for rank in RANKS]]
    stakes = {"secret": 1, "open": 2, "chosen": 3}[way]
    captures = [Goal("capture", card, 1, stakes) for card in cards]
    counts = [Goal("tricks", "", count, 1) for count in range(hand_size // rules.players + 2)]
    return [captures, counts] if way == "secret" else [captures]


def _piles(round_: Round) -> list[list[Goal]]:
    return goal_piles(round_.rules, high_cards_in_play(round_), len(round_.hands[0]))


def cards_to_outdo(rules: Rules) -> int:
    """How many of a rank a contested goal asks for at the swap table."""
    return 3 if rules.players <= MOST_PLAYERS_ON_ONE_DECK else 4


def _conflicting(round_: Round) -> dict[int, Goal]:
    """Neighbours want the same thing, and only one of them can have it."""
    seats, stage = round_.seats, round_.stage
    goals = stage.lots("goal", _piles(round_)[0], len(seats) // 2)
    return {seat: goals[min(place // 2, len(goals) - 1)] for place, seat in enumerate(seats)}


def _chosen(round_: Round) -> Flow[dict[int, Goal]]:
    menus = {seat: {str(goal): goal for goal in _menu(round_, seat)} for seat in round_.seats}
    picks = yield from round_.stage.ask_all(
        pick_option(
            seat,
            "goal",
            "Set your own goal. Harder ones pay more.",
            {key: f"{key} ({counted(goal.stakes, 'stake')})" for key, goal in menu.items()},
            goals=menu,
        )
        for seat, menu in menus.items()
    )
    return {seat: menus[seat][pick] for seat, pick in picks.items()}


def _menu(round_: Round, seat: int) -> list[Goal]:
    stage, hand = round_.stage, round_.hands[seat]
    if round_.rules.table == "swap":
        # An easy goal is for a rank not yet held, or it could be met before play.
        missing = [rank for rank in RANKS if all(card[0] != rank for card in hand)]
        easy, middling = stage.lots("goal", missing, 2)
        hard = stage.lot("goal", hand)[0]
        return [
            Goal("collect", easy, 1, 1),
            Goal("collect", middling, 2, 3),
            Goal("collect", hard, 4, 4),
        ]
    fair_share = len(hand) // round_.rules.players
    unheld = [goal for goal in _piles(round_)[0] if goal.what not in hand]
    menu = [Goal("tricks", "", fair_share, 2), Goal("tricks", "", 0, 4)] if fair_share else []
    menu.append(Goal("tricks", "", min(len(hand), 2 * fair_share + 1), 4))
    return [*menu, *stage.lots("goal", unheld, 1)]
