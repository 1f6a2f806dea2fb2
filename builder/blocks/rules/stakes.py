"""Blocks that put stakes on a round."""

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Feature, Need, Rule, TableSentence
from builder.blocks.rules.needs import RIVALS, SEVERAL_PLAYERS
from builder.blocks.setting import number
from builder.blocks.wording import Words
from builder.engine.goals import goal_of
from builder.engine.phases.openings import stakes_of_handicap, stakes_to_draw
from builder.engine.phases.winnings import MOST_DOUBLINGS
from builder.engine.rules import Rules
from builder.engine.standings import Standings
from builder.engine.words import listed

_THREE_SIDES = Need(
    lambda rules: len(rules.standing_sides()) > 2,
    "It needs three sides or more, or there is nobody to choose between.",
    Fix("Let everyone play alone", add=("direct-confrontation",)),
)


def _can_be_caught_up(rules: Rules) -> bool:
    table = rules.table
    return table.scores_points or table.usual_rounds(rules) > 1 or goal_of(rules).length != 1


_ROOM_TO_CATCH_UP = Need(
    _can_be_caught_up,
    "It needs points or several rounds, or the head start alone would decide the match.",
    Fix("Play the best of several games", add=("best-of-several-games",)),
)
_STAKED_BY = (
    "offers", "doubling", "luck_bonus", "raises", "pot_ante", "winner_takes",
    "personal_goals",
)  # fmt: skip


def _what_a_stake_is(w: Words) -> str:
    staked = w.rules.auction == "points" or any(getattr(w.rules, option) for option in _STAKED_BY)
    if not (staked or w.has_stakes_of_its_own):
        return ""
    scale = w.goal.scale
    amount = scale.amount(1 if scale.counts_rounds else w.rules.stake)
    if scale.favour > 0:
        return f"A stake is {amount}."
    return (
        f"A stake is {amount}: winning a stake takes that off your total, and paying one adds it."
    )


def _starting_scores(w: Words, stakes_behind: list[int]) -> list[str]:
    changes = Standings(w.rules).head_starts(stakes_behind)
    return [w.goal.scale.amount(w.goal.starting_score + change) for change in changes]


def _handicap(w: Words) -> str:
    behind, seat = stakes_of_handicap(w.rules), (w.rules.handicap_seat - 1) % w.rules.players
    scores = _starting_scores(w, behind)
    return (
        f"The {w.side} of seat {seat + 1} starts behind, with {scores[seat]}. "
        f"Every other starts with {scores[behind.index(min(behind))]}."
    )


def _unequal_start(w: Words) -> str:
    scores = listed(_starting_scores(w, stakes_to_draw(w.rules)))
    return f"Draw lots for these starting scores, one for each {w.side}: {scores}."


def _luck(w: Words) -> str:
    bonus = f"A {w.round}'s winner gets a bonus of {w.count('luck_bonus', 'stake')}"
    risk = f"finish the next {w.round} in the top half and it is doubled; otherwise it is lost"
    if w.rules.must_ride:
        return f"{bonus}, which must ride once: {risk}."
    return f"{bonus}, to bank or to let ride, up to {MOST_DOUBLINGS} times: {risk}."


SENTENCES = (TableSentence(Step.SET_UP, _what_a_stake_is, closes_step=True),)
RULES = (
    Rule(
        "handicap",
        Step.SET_UP,
        _handicap,
        settings=(
            number("handicap_seat", "Seat, counted from 1", 1, 1, 12),
            number("handicap", "Stakes behind", 2, 1, 20),
        ),
        needs=(RIVALS, SEVERAL_PLAYERS, _ROOM_TO_CATCH_UP),
        revision=1,
    ),
    Rule(
        "unequal-starting-positions",
        Step.SET_UP,
        _unequal_start,
        settings=(number("start_spread", "Stakes from first to last", 3, 1, 20),),
        needs=(RIVALS, SEVERAL_PLAYERS, _ROOM_TO_CATCH_UP),
        revision=1,
    ),
    Rule(
        "betting-on-your-hand",
        Step.BEFORE_PLAY,
        lambda w: (
            f"Each {w.side} antes a stake, then in turn raises by one, matches or folds, with at "
            f"most {w.count('raises', 'raise')}. Everyone plays on; the best result among those "
            "still in takes the pot."
        ),
        uses=(Feature.HANDS, Feature.ROUNDS),
        settings=(number("raises", "Raises allowed", 1, 1, 5),),
        needs=(RIVALS,),
    ),
    Rule(
        "shared-pot",
        Step.SCORE,
        lambda w: (
            f"Each {w.round}, every {w.side} antes {w.count('pot_ante', 'stake')}. "
            f"The pot carries over until one {w.side} alone wins a {w.round}, and takes it."
        ),
        uses=(Feature.ROUNDS,),
        settings=(number("pot_ante", "Ante", 1, 1, 5, "stakes"),),
        needs=(RIVALS,),
    ),
    Rule(
        "push-your-luck",
        Step.SCORE,
        _luck,
        uses=(Feature.ROUNDS,),
        settings=(number("luck_bonus", "Bonus", 1, 1, 5, "stakes"),),
        answers={
            "stakes": {
                size: {"luck_bonus": bonus}
                for size, bonus in (("small", 1), ("medium", 2), ("big", 3))
            },
            "timing": {"forced": {"must_ride": True}},
        },
        needs=(RIVALS,),
    ),
    Rule(
        "choose-your-target",
        Step.SCORE,
        lambda w: (
            f"A {w.round}'s winner picks another {w.side} to lose "
            f"{w.count('winner_takes', 'stake')}."
        ),
        uses=(Feature.ROUNDS,),
        settings=(number("winner_takes", "Stakes lost", 1, 1, 5),),
        needs=(_THREE_SIDES,),
    ),
    Rule(
        "secret-scores",
        Step.SCORE,
        "Each {side} keeps its own total, in secret, until the end.",
        uses=(Feature.ROUNDS,),
        sets={"secret_scores": True},
        needs=(RIVALS,),
    ),
)
