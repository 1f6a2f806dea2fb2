"""Blocks that say what is counted, when the match ends, and who has won it."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import BOTH, SWAP, TRICKS, Options, Rule, TableRule
from builder.blocks.rules import goal_words as words
from builder.blocks.rules.needs import RIVALS
from builder.blocks.setting import Setting, number, switch

MATCH_SETTINGS = (
    number("time_limit_min", "Time limit", 0, 0, 240, "min", "0 is none. The round is finished."),
    number("max_rounds", "Give up after", 100, 1, 500, "rounds", "Such a match is unfinished."),
)
_WORD = Setting("word", "Word", "word", "WORD", "One letter a round.", 1, 12)
_UNPAID = switch("unpaid_goes_to_rivals", "House rule: an unpaid letter goes to the rivals")
_LIVES = number("lives", "Lives", 3, 1, 9)
_USUAL_ROUNDS = number("rounds", "Rounds", 0, 0, 100, help="0 leaves it to the table.")
_TOGETHER: Options = {"sides": "together", "common_task": True}


def _rounds(default: int) -> Setting:
    return number("rounds", "Rounds", default, 1, 100)


def _target_score(label: str, default: int) -> Setting:
    return number("target_score", label, default, 0, 5000, "points", "0 plays the rounds instead.")


def task_size(table: tuple[str, ...], default: int = 0) -> Setting:
    if table == SWAP:
        return number("task_size", "Middles in the short stock", default or 5, 1, 12)
    return number("task_size", "Cards to capture", default or 2, 1, 6)


def _for_table(table: tuple[str, ...], stake: int, limit: int, minutes: int) -> tuple[Rule, ...]:
    """The goals whose numbers depend on the table. `limit` is a long way, in stakes."""
    wrong_calls = (
        switch("wrong_partner_call_costs", "A wrong partner call costs a letter"),
        switch("wrong_stop_call_costs", "A wrong stop call costs a letter", True),
    ) * (table == SWAP)
    return (
        Rule(
            "most-points",
            table,
            Step.END,
            words.most,
            also_says={Step.SCORE: words.points},
            sets={"goal": "most"},
            settings=(_USUAL_ROUNDS, _target_score("Target score", 0)),
            answers={
                "endgame": {"target": {"target_score": stake * limit}, "timed": {}},
                "visibility": {"hidden": {"secret_scores": True}},
            },
            default_for=("goal",),
        ),
        Rule(
            "fewest-points",
            table,
            Step.END,
            lambda w: f"{words.length(w)} The lowest total wins.",
            also_says={Step.SCORE: words.penalties},
            sets={"goal": "fewest"},
            settings=(_target_score("Limit", stake * limit),),
            needs=(RIVALS,),
        ),
        Rule(
            "race-to-finish",
            table,
            Step.END,
            words.race,
            also_says={Step.BEFORE_PLAY: words.comeback, Step.SCORE: words.prizes},
            sets={"goal": "race"},
            settings=(_WORD, *wrong_calls, _UNPAID),
            answers={
                "length": {
                    "short": {"word": "WIN"},
                    "medium": {"word": "VICTOR"},
                    "long": {"word": "CHAMPIONSHIP"},
                },
                "comeback": {"some": {"perk_for_last": True}, "strong": {"perk_for_last": True}},
            },
        ),
        Rule(
            "shared-objective",
            table,
            Step.END,
            "{quota}",
            sets={"goal": "tasks", **_TOGETHER},
            settings=(
                _rounds(7),
                number("tasks_needed", "Tasks to do", 5, 1, 100),
                task_size(table),
            ),
        ),
        Rule(
            "cooperative-survival",
            table,
            Step.END,
            words.survival,
            also_says={Step.SCORE: words.lives},
            sets={"goal": "survival", **_TOGETHER},
            settings=(_rounds(8), _LIVES, task_size(table), MATCH_SETTINGS[0]),
            answers={
                "failure": {
                    "instant": {"lives": 1},
                    "accumulating": {"lives": 3},
                    "timer": {"against_the_clock": True, "time_limit_min": minutes},
                }
            },
        ),
        Rule(
            "keep-the-game-going",
            table,
            Step.END,
            "Play until the first failed task. The number done in a row is the table's result.",
            sets={"goal": "streak", **_TOGETHER},
            settings=(task_size(table),),
        ),
        Rule(
            "cannot-be-won",
            table,
            Step.END,
            words.doomed,
            sets={"goal": "doomed", **_TOGETHER},
            settings=(task_size(table, 8 if table == SWAP else 1),),
        ),
    )


TABLE_RULES = (
    TableRule(TRICKS, Step.SCORE, words.verdict, closes_step=True),
    TableRule(BOTH, Step.END, words.time_limit, closes_step=True),
)
RULES = (
    *_for_table(SWAP, stake=1, limit=4, minutes=9),
    *_for_table(TRICKS, stake=25, limit=16, minutes=30),
    Rule(
        "one-loser",
        BOTH,
        Step.END,
        words.loser,
        also_says={Step.SCORE: words.letters},
        sets={"goal": "loser"},
        settings=(_WORD, _UNPAID),
    ),
    Rule(
        "play-to-lose",
        TRICKS,
        Step.END,
        lambda w: f"{words.length(w)} Scoring is unchanged, but the lowest total wins.",
        sets={"goal": "lowest"},
        settings=(_USUAL_ROUNDS,),
        needs=(RIVALS,),
    ),
    Rule(
        "last-standing",
        BOTH,
        Step.END,
        words.survival,
        also_says={Step.SCORE: words.lives},
        sets={"goal": "lives"},
        settings=(_LIVES,),
    ),
    Rule(
        "best-of-several-games",
        BOTH,
        Step.END,
        words.best_of,
        sets={"goal": "best-of"},
        settings=(_rounds(5),),
    ),
    Rule(
        "hidden-personal-goal",
        BOTH,
        Step.END,
        words.most,
        also_says={Step.BEFORE_PLAY: words.secret_goals, Step.SCORE: words.only_goals},
        sets={"goal": "most", "personal_goals": "secret"},
        settings=(_USUAL_ROUNDS,),
        needs=(RIVALS,),
    ),
    Rule(
        "set-your-own-goal",
        BOTH,
        Step.END,
        words.most,
        also_says={Step.BEFORE_PLAY: words.chosen_goals, Step.SCORE: words.only_goals},
        sets={"goal": "most", "personal_goals": "chosen"},
        settings=(_USUAL_ROUNDS,),
        needs=(RIVALS,),
    ),
    Rule(
        "conflicting-goals",
        BOTH,
        Step.BEFORE_PLAY,
        words.open_goals,
        sets={"personal_goals": "open"},
        needs=(RIVALS,),
    ),
    Rule(
        "no-objective",
        BOTH,
        Step.END,
        lambda w: f"Play {w.count('rounds', w.round)}. Nobody is ranked at the end.",
        sets={"goal": "none"},
        settings=(_USUAL_ROUNDS,),
    ),
)
