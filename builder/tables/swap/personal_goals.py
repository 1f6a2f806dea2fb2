"""Personal goals at the swap table: to hold so many cards of a rank."""

from builder.engine.cards import RANK_NAMES, RANKS, rank_plural
from builder.engine.facts import Fact, Known
from builder.engine.phases.personal_goals import GoalCards, PersonalGoal
from builder.engine.words import counted
from builder.tables.swap.round import SwapRound
from builder.tables.swap.rules import MOST_PLAYERS_ON_ONE_DECK, SwapRules


class RankGoal(PersonalGoal):
    def __str__(self) -> str:
        return f"hold {counted(self.number, RANK_NAMES[self.what], rank_plural(self.what))}"

    def is_met(self, round_: SwapRound, seat: int) -> bool:
        return sum(card[0] == self.what for card in round_.hands[seat]) >= self.number


GOAL = Fact("goal", Known.TO_OWNER, from_json=RankGoal._make)


def cards_to_outdo(rules: SwapRules) -> int:
    """How many of a rank a contested goal asks for."""
    return 3 if rules.players <= MOST_PLAYERS_ON_ONE_DECK else 4


def goal_piles(rules: SwapRules) -> list[list[RankGoal]]:
    if rules.personal_goals in ("", "chosen"):
        return []
    number = cards_to_outdo(rules) if rules.personal_goals == "open" else 2
    return [[RankGoal("collect", rank, number, 1) for rank in RANKS]]


def _menu(round_: SwapRound, seat: int) -> list[RankGoal]:
    hand = round_.hands[seat]
    # An easy goal is for a rank not yet held, or it could be met before play.
    missing = [rank for rank in RANKS if all(card[0] != rank for card in hand)]
    easy, middling = round_.context.lots("goal", missing, 2)
    hard = round_.context.lot("goal", hand)[0]
    return [
        RankGoal("collect", easy, 1, 1),
        RankGoal("collect", middling, 2, 3),
        RankGoal("collect", hard, 4, 4),
    ]


GOAL_CARDS = GoalCards(GOAL, lambda round_: goal_piles(round_.rules), _menu)


def score_goals(round_: SwapRound) -> None:
    GOAL_CARDS.score(round_)
    if round_.rules.only_goals_score and round_.wrong_call:
        round_.add_points(round_.wrong_call.seat, -round_.rules.stake, "Wrong call")
