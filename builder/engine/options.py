"""The options that mean the same on both tables."""

from dataclasses import dataclass
from typing import Literal

GoalKind = Literal[
    "most", "fewest", "lowest", "race", "loser", "lives", "best-of",
    "tasks", "survival", "streak", "doomed", "none",
]  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class MatchOptions:
    table: Literal["swap", "tricks"] = "swap"
    players: int = 4
    max_rounds: int = 100
    time_limit_min: int = 0
    stake: int = 1
    """The table's unit, in points."""

    goal: GoalKind = "most"
    rounds: int = 0
    """0 leaves the number of rounds to the table."""
    target_score: int = 0
    word: str = "WORD"
    lives: int = 3
    unpaid_goes_to_rivals: bool = False
    personal_goals: Literal["", "secret", "chosen", "open"] = ""

    sides: Literal["alone", "teams", "dealer-alone", "together"] = "alone"
    team_size: int = 2
    common_task: bool = False
    task_size: int = 2
    """Middles in the short stock, or cards to be captured."""
    tasks_needed: int = 0
    failures_allowed: int = 3
    against_the_clock: bool = False
    traitor: Literal["", "yes", "later", "maybe"] = ""

    face_up: Literal["none", "all", "dummy"] = "none"
    show_a_card: bool = False
    questions: bool = False
    secret_scores: bool = False

    clock: Literal["real-time", "turns", "together"] = "turns"
    decision_limit_s: int = 0
    speed_up_percent: int = 0
    by_lot: bool = False

    changing_terms: bool = False
    """The contract or the target changes from round to round."""
    terms_chooser: Literal["", "vote", "leader"] = ""
    shocks: bool = False
    wild_twos: bool = False

    draft: Literal["", "passing", "open", "snake"] = ""
    cards_passed: int = 0
    cards_redrawn: int = 0
    mend: Literal["", "reroll", "trade", "plan"] = ""
    mends: int = 3
    ask_for_rank: bool = False
    offers: bool = False
    spare_hand: bool = False

    perks_on_offer: int = 0
    perks_are_shared: bool = False
    auction: Literal["", "points", "purse"] = ""
    purse: int = 10
    powers: Literal["", "dealt", "chosen"] = ""
    one_use_perks: bool = False
    perk_price: int = 0
    perk_for_last: bool = False
    perk_for_leader: bool = False
    perk_for_winning: bool = False

    doubling: bool = False
    luck_bonus: int = 0
    must_ride: bool = False
    raises: int = 0
    """Above 0, sides bet on their hands."""
    pot_ante: int = 0
    winner_takes: int = 0
    handicap: int = 0
    handicap_seat: int = 1
    """Counted from 1, as a designer counts."""
    start_spread: int = 0
