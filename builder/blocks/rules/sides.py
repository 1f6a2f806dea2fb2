"""Blocks that say who plays with whom."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import BOTH, SWAP, TRICKS, Options, Rule
from builder.blocks.rules.goals import task_size
from builder.blocks.rules.needs import A_WINNER, EVEN_PLAYERS
from builder.blocks.setting import number
from builder.blocks.wording import Words


def _teams(w: Words) -> str:
    count, size = len(w.rules.standing_sides()), w.rules.team_size
    seating = "Partners sit opposite" if size == 2 else "Teammates sit evenly round the table"
    return f"Form {count} teams of {size}. {seating}, and share a score."


def _one_against(w: Words) -> str:
    stakes = (
        "The round counts once for each of the others, and for all their stakes for the dealer."
        if w.on_swap
        else "The dealer wins, from each of the others, the margin over their average score."
    )
    return f"In each {w.round} the dealer plays alone against all the others. {stakes}"


def _seconds(w: Words) -> str:
    return (
        "Every call needs a second: another player must back it, and not the one whose set is "
        "called. If nobody does, play goes on, and the caller may not call again that round."
    ) * w.on_swap


def _cooperative(w: Words) -> str:
    rules = w.rules
    talk = "Nobody may hint at their cards."
    if rules.face_up == "all":
        talk = "All hands are face up."
    elif rules.show_a_card:
        talk = f"Your one hint in each {w.round} is to show everyone a card before play."
    gestures = " There are no gestures." * w.on_swap
    return f"The whole table plays as one side. {talk}{gestures}"


def _traitor(w: Words) -> str:
    roles = {
        "yes": "Deal secret role cards, of which one is the traitor.",
        "later": f"Before the third {w.round}, deal secret role cards: one is the traitor.",
        "maybe": "Deal secret role cards from twice as many as needed, with one traitor in them.",
    }
    return f"The table plays as one side. {roles[w.rules.traitor]}"


def _with_a_task(table: tuple[str, ...]) -> tuple[Rule, ...]:
    one_side: Options = {"sides": "together", "common_task": True}
    calls: Options = {"seconded_calls": True, "caller": "partner"} if table == SWAP else {}
    silence: Options = {"signals": False} if table == SWAP else {}
    return (
        Rule(
            "fully-cooperative",
            table,
            Step.SET_UP,
            _cooperative,
            also_says={Step.CALL: _seconds},
            sets={**one_side, **calls, **silence, "show_a_card": True},
            settings=(task_size(table),),
            answers={
                "communication": {
                    "full": {"face_up": "all", "show_a_card": False},
                    "silent": {"show_a_card": False},
                }
            },
        ),
        Rule(
            "semi-cooperative",
            table,
            Step.SET_UP,
            lambda w: (
                "Everyone keeps their own score, but the table also has a task. "
                f"If it fails {w.count('failures_allowed', 'time')}, everyone loses."
            ),
            sets={"sides": "alone", "common_task": True},
            settings=(
                number(
                    "failures_allowed", "Failures that sink all", 3 if table == SWAP else 7, 1, 50
                ),
                task_size(table, 0 if table == SWAP else 1),
            ),
        ),
        Rule(
            "traitor",
            table,
            Step.SET_UP,
            _traitor,
            also_says={
                Step.CALL: _seconds,
                Step.END: "If the table wins, the traitor loses. If it loses, everyone votes in "
                "secret for a suspect: if the traitor gets most votes the others win after all, "
                "and otherwise the traitor alone wins.",
            },
            sets={**one_side, **calls, "traitor": "yes"},
            settings=(task_size(table),),
            answers={"knowledge": {when: {"traitor": when} for when in ("later", "maybe")}},
            needs=(A_WINNER,),
        ),
    )


RULES = (
    Rule(
        "direct-confrontation",
        BOTH,
        Step.SET_UP,
        "Everyone plays for themselves.",
        sets={"sides": "alone"},
        default_for=("sides",),
        opens_step=True,
    ),
    Rule(
        "team-vs-team",
        BOTH,
        Step.SET_UP,
        _teams,
        sets={"sides": "teams"},
        answers={"team-size": {"small": {"team_size": 3}, "large": {"team_size": 4}}},
        needs=(EVEN_PLAYERS,),
        opens_step=True,
    ),
    Rule("one-against-the-rest", BOTH, Step.SET_UP, _one_against, sets={"sides": "dealer-alone"}),
    Rule(
        "indirect-via-board",
        SWAP,
        Step.SET_UP,
        "Everyone plays for themselves, and there are no stop calls: "
        "you compete only for the middle.",
        sets={"sides": "alone", "stop_calls": False},
    ),
    Rule(
        "solo-in-parallel",
        SWAP,
        Step.SET_UP,
        "Everyone plays for themselves, with a deck and a middle of their own. "
        "There are no stop calls.",
        sets={"sides": "alone", "own_middles": True, "stop_calls": False},
    ),
    *_with_a_task(SWAP),
    *_with_a_task(TRICKS),
)
