"""Blocks that say what is counted, when the match ends, and who has won it."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import BOTH, SWAP, TRICKS, Options, Rule, TableRule
from builder.blocks.rules.needs import RIVALS
from builder.blocks.setting import Setting, number, switch
from builder.blocks.wording import Words
from builder.engine.ending import task_quota
from builder.engine.events import counted
from builder.engine.standings import scale_of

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


def _length(w: Words) -> str:
    if w.rules.target_score:
        return f"Play until a total reaches {w.rules.target_score}, above or below nothing."
    return f"Play {w.count('rounds', w.round)}."


def _most(w: Words) -> str:
    if w.together:
        return f"Each task that is done scores {counted(w.rules.stake, 'point')}. {w.quota}"
    scoring = "Winning a round scores a point, and a wrong call costs one. " * w.on_swap
    hidden = " Totals stay secret until the end." * w.rules.secret_scores
    return f"{scoring}{_length(w)} The highest total wins; equal totals share the win.{hidden}"


def _fewest(w: Words) -> str:
    scoring = (
        "Losing a round adds a point, and winning one takes a point off."
        if w.on_swap
        else "Penalties count upward, and rewards are taken off."
    )
    return f"{scoring} {_length(w)} The lowest total wins."


def _race(w: Words) -> str:
    rules = w.rules
    if w.together:
        return f"Each task that is done earns a letter of {w.spelt}. {w.quota}"
    costs = {
        rules.partner_call_name: rules.wrong_partner_call_costs and rules.caller == "partner",
        rules.stop_call_name: rules.wrong_stop_call_costs and rules.stop_calls,
    }
    calls = " or ".join(f"“{name}”" for name, costly in costs.items() if costly and w.on_swap)
    cost = f" A wrong call of {calls} costs a letter, if you have one." if calls else ""
    return (
        f"Winning a {w.round} earns a letter.{cost}{_unpaid(w)} "
        f"The first {w.side} to spell {w.spelt} wins."
        + f" The {w.side} in last place picks a perk before play: {w.perks}."
        * rules.perk_for_last
    )


def _loser(w: Words) -> str:
    if w.together:
        return f"Each failed task brings a letter of {w.spelt}. {w.quota}"
    return (
        f"A {w.side} that loses a {w.round} takes a letter.{_unpaid(w)} "
        f"Whoever spells {w.spelt} loses the match, and all others win."
    )


def _unpaid(w: Words) -> str:
    return " A letter that cannot be paid goes to each rival." * w.rules.unpaid_goes_to_rivals


def _lives(w: Words) -> str:
    if w.together:
        return _survival(w)
    return (
        f"Each {w.side} has {w.count('lives', 'life', 'lives')}, and losing a {w.round} costs one. "
        f"A {w.side} that is out plays on, but cannot {'call or ' * w.on_swap}win. "
        "The last one in wins."
    )


def _survival(w: Words) -> str:
    rules = w.rules
    if rules.against_the_clock:
        needed, _ = task_quota(rules, rules.rounds)
        return (
            f"The table wins if it does its task {counted(needed, 'time')} within the time limit."
        )
    return (
        f"The table has {w.count('lives', 'life', 'lives')}, and loses one for each failed task. "
        f"It wins if it lasts {w.count('rounds', w.round)}."
    )


def _best_of(w: Words) -> str:
    if w.together:
        return w.quota
    return (
        f"Only {w.round}s won count. The first {w.side} to win {w.rules.rounds // 2 + 1} takes the "
        f"match; failing that, whoever has won most after {w.rules.rounds}."
    )


def _goal_kinds(w: Words) -> str:
    if w.on_swap:
        return "to hold so many cards of one rank when the round ends"
    return "to capture a certain card, or to take an exact number of tricks"


def _only_goals(w: Words) -> str:
    wrong = ", though a wrong call costs a point" * w.on_swap
    return f"Only goals score{wrong}. {_length(w)} The highest total wins."


def _doomed(w: Words) -> str:
    harder = "the stock is one middle shorter" if w.on_swap else "one more card must be captured"
    return f"In each {w.round} {harder}. The table loses at its first failure, and it will fail."


def _verdict(w: Words) -> str:
    by_rounds = scale_of(w.rules).counts_rounds or w.rules.pot_ante or w.rules.luck_bonus
    if w.together or not (by_rounds or w.rules.winner_takes or w.rules.perk_for_winning):
        return ""
    return "All tied for the best score win the deal, and all tied for the worst lose it."


def _time_limit(w: Words) -> str:
    if not w.rules.time_limit_min:
        return ""
    outcome = f"the best {w.side} wins"
    if w.together:
        beaten = w.rules.against_the_clock or w.rules.goal == "doomed"
        outcome = "the table loses" if beaten else "the table wins if it has done most of its tasks"
    ranked = f"; {outcome}" * (w.rules.goal not in ("none", "streak"))
    return f"After {w.count('time_limit_min', 'minute')}, finish the {w.round} and stop{ranked}."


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
            _most,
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
            _fewest,
            sets={"goal": "fewest"},
            settings=(_target_score("Limit", stake * limit),),
            needs=(RIVALS,),
        ),
        Rule(
            "race-to-finish",
            table,
            Step.END,
            _race,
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
            _survival,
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
            _doomed,
            sets={"goal": "doomed", **_TOGETHER},
            settings=(task_size(table, 8 if table == SWAP else 1),),
        ),
    )


TABLE_RULES = (
    TableRule(TRICKS, Step.SCORE, _verdict, closes_step=True),
    TableRule(BOTH, Step.END, _time_limit, closes_step=True),
)
RULES = (
    *_for_table(SWAP, stake=1, limit=4, minutes=9),
    *_for_table(TRICKS, stake=25, limit=16, minutes=30),
    Rule("one-loser", BOTH, Step.END, _loser, sets={"goal": "loser"}, settings=(_WORD, _UNPAID)),
    Rule(
        "play-to-lose",
        TRICKS,
        Step.END,
        lambda w: f"{_length(w)} Scoring is unchanged, but the lowest total wins.",
        sets={"goal": "lowest"},
        settings=(_USUAL_ROUNDS,),
        needs=(RIVALS,),
    ),
    Rule("last-standing", BOTH, Step.END, _lives, sets={"goal": "lives"}, settings=(_LIVES,)),
    Rule(
        "best-of-several-games",
        BOTH,
        Step.END,
        _best_of,
        sets={"goal": "best-of"},
        settings=(_rounds(5),),
    ),
    Rule(
        "hidden-personal-goal",
        BOTH,
        Step.END,
        lambda w: (
            f"After each deal, every player draws a secret goal worth a stake: {_goal_kinds(w)}. "
            f"{_only_goals(w)}"
        ),
        sets={"goal": "most", "personal_goals": "secret"},
        settings=(_USUAL_ROUNDS,),
        needs=(RIVALS,),
    ),
    Rule(
        "set-your-own-goal",
        BOTH,
        Step.END,
        lambda w: (
            "Having seen their cards, every player secretly chooses one of a few goals, "
            f"{_goal_kinds(w)}. Harder ones pay more, from one stake to four. {_only_goals(w)}"
        ),
        sets={"goal": "most", "personal_goals": "chosen"},
        settings=(_USUAL_ROUNDS,),
        needs=(RIVALS,),
    ),
    Rule(
        "conflicting-goals",
        BOTH,
        Step.BEFORE_PLAY,
        lambda w: (
            "From the dealer's left, each two neighbours draw one goal between them, face up: "
            + (
                "to end the round with most of one rank, for a stake."
                if w.on_swap
                else "to capture a certain card, for two stakes."
            )
            + " Only one of them can meet it. It pays on top of the usual score."
        ),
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
