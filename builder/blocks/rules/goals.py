"""Blocks that say what is counted, when the match ends, and who has won it."""

from typing import Any

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Rule, TableSentence
from builder.blocks.rules.needs import RIVALS, SEVERAL_PLAYERS
from builder.blocks.rules.perks import help_for_the_last
from builder.blocks.rules.stakes import SECRET_TOTALS, secret_totals
from builder.blocks.setting import Setting, number, switch
from builder.blocks.wording import Words
from builder.engine.words import listed, sentences

TIME_LIMIT = number(
    "time_limit_min", "Time limit", 0, 0, 240, "min", "0 is none. The round is finished."
).with_zero_as("none")
MATCH_SETTINGS = (
    TIME_LIMIT,
    number("max_rounds", "Give up after", 100, 1, 500, "rounds", "Such a match is unfinished."),
)
WORD = Setting("word", "Word", "word", "WORD", "One letter a round.", 1, 12)
UNPAID = switch("unpaid_goes_to_rivals", "House rule: an unpaid letter goes to the rivals")

LIVES = number("lives", "Lives", 3, 1, 9)
USUAL_ROUNDS = number("rounds", "Rounds", 0, 0, 100, help="0 leaves it to the table.").with_zero_as(
    "usual"
)
ENDING = "{goal.ending}"


def rounds_setting(default: int) -> Setting:
    return number("rounds", "Rounds", default, 1, 100)


def _target_score(label: str, default: int) -> Setting:
    about = "0 plays the rounds instead."
    return number("target_score", label, default, 0, 5000, "points", about).with_zero_as("none")


def _letters(w: Words) -> str:
    unpaid = w.rules.unpaid_goes_to_rivals and not w.together
    return sentences(
        w.scoring, "A letter that cannot be paid goes to each rival." if unpaid else ""
    )


def _points(w: Words) -> str:
    is_answer = w.rules.secret_scores and w.rules.cause("secret_scores") == w.rules.cause("goal")
    return sentences(w.scoring, secret_totals(w) if is_answer else "")


def _starting_lives(w: Words) -> str:
    if w.rules.start_spread or w.rules.handicap:
        return ""
    return f"Each {w.side} starts with {w.goal.scale.amount(w.rules.lives)}."


def lives_in_words(w: Words) -> str:
    rules = w.rules
    if not w.goal.eliminates or len(rules.standing_sides()) < 3:
        return w.scoring
    wagers = {
        "antes": rules.pot_ante,
        "bids": rules.auction,
        "bonuses": rules.luck_bonus,
        "bets": rules.raises,
        "doubles": rules.doubling,
    }
    skipped = [name for name, is_used in wagers.items() if is_used]
    return sentences(
        w.scoring,
        f"They play on, but cannot {w.closed_to_those_out}, and their total stays at none. Leave "
        f"them out of {listed([*skipped, f'deciding who won and lost each {w.round}'])}.",
    )


def _comeback(w: Words) -> str:
    helped = w.rules.goal == "race" and w.rules.cause("perk_for_last") == w.rules.cause("goal")
    return help_for_the_last(w) if helped else ""


def _time_limit(w: Words) -> str:
    if not w.rules.time_limit_min:
        return ""
    outcome = f"; {w.goal.at_time_limit}" if w.goal.at_time_limit else ""
    return f"After {w.count('time_limit_min', 'minute')}, finish the {w.round} and stop{outcome}."


def _goal(block: str, **declared: Any) -> Rule:
    return Rule(block, Step.END, ENDING, brief="{goal.reminder}", title="The result", **declared)


SENTENCES = (TableSentence(Step.END, _time_limit, closes_step=True),)
RULES = (
    _goal(
        "most-points",
        uses=(Feature.ROUNDS,),
        also_says={Step.SCORE: _points},
        sets={"goal": "most"},
        settings=(USUAL_ROUNDS, _target_score("Target score", 0)),
        answers={
            "endgame": {"target": {"target_score": 100}, "timed": {}},
            "visibility": {"hidden": SECRET_TOTALS},
        },
        default_for=("goal",),
    ),
    _goal(
        "fewest-points",
        uses=(Feature.ROUNDS,),
        also_says={Step.SCORE: "{scoring}"},
        sets={"goal": "fewest"},
        settings=(_target_score("Limit", 100),),
        needs=(RIVALS,),
    ),
    _goal(
        "race-to-finish",
        uses=(Feature.ROUNDS, Feature.PERKS),
        also_says={Step.BEFORE_PLAY: _comeback, Step.SCORE: _letters},
        sets={"goal": "race"},
        settings=(WORD, UNPAID),
        answers={
            "length": {
                "short": {"word": "WIN"},
                "medium": {"word": "VICTOR"},
                "long": {"word": "CHAMPIONSHIP"},
            },
            "comeback": {"some": {"perk_for_last": True}, "strong": {"perk_for_last": True}},
        },
    ),
    _goal(
        "one-loser",
        also_says={Step.SCORE: _letters},
        sets={"goal": "loser"},
        settings=(WORD, UNPAID),
        needs=(SEVERAL_PLAYERS,),
    ),
    _goal(
        "last-standing",
        also_says={Step.SET_UP: _starting_lives, Step.SCORE: lives_in_words},
        sets={"goal": "lives"},
        settings=(LIVES,),
        needs=(SEVERAL_PLAYERS,),
    ),
    _goal(
        "best-of-several-games",
        also_says={Step.SCORE: "{scoring}"},
        sets={"goal": "best-of"},
        settings=(rounds_setting(5),),
        needs=(SEVERAL_PLAYERS,),
    ),
    _goal(
        "no-objective",
        uses=(Feature.ROUNDS,),
        also_says={Step.SCORE: "{scoring}"},
        sets={"goal": "none"},
        settings=(USUAL_ROUNDS,),
    ),
)
