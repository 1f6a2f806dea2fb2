"""The table's common task, and the traitor who wants it to fail."""

from collections import Counter

from builder.engine.cards import card_name
from builder.engine.decisions import Flow, pick_seat
from builder.engine.ending import Result
from builder.engine.events import NOBODY, counted, who
from builder.engine.phases.goals import high_cards_in_play
from builder.engine.round import Round

LATE_TRAITOR_ROUND = 3


def set_task(round_: Round) -> None:
    stage, rules = round_.stage, round_.rules
    harder = round_.number - 1 if rules.goal == "doomed" else 0
    if rules.table == "swap":
        middles = max(0, rules.task_size - harder)
        task = f"Task: a right call within {counted(middles, 'middle')}"
        stage.note("task", None, middles, task, f"{task}.")
        return
    cards = stage.lots("task", high_cards_in_play(round_), rules.task_size + harder)
    seats = stage.lots("task", round_.seats, rules.players)
    orders = [(seats[place % len(seats)], card) for place, card in enumerate(cards)]
    stage.note("task", None, [list(order) for order in orders])
    for seat, card in orders:
        duty = f"capture the {card_name(card)}"
        stage.note(f"task-{card}", seat, card, duty, f"Task for {who(seat)}: {duty}.")


def judge(round_: Round) -> None:
    stage, standings = round_.stage, round_.standings
    if round_.rules.table == "swap":
        done = bool(round_.won)
        spoilers = [stage.fact("backer")] if round_.fault else []
    else:
        missed = [card for seat, card in stage.fact("task") if card not in round_.captured[seat]]
        done = not missed
        spoilers = [seat for seat in round_.seats for c in missed if c in round_.captured[seat]]
    if round_.rules.traitor:
        _keep_count_of(round_, [seat for seat in spoilers if seat is not None])
    standings.tasks_done += done
    standings.tasks_failed += not done
    tally = [standings.tasks_done, standings.tasks_failed]
    label = f"Tasks: {tally[0]} done, {tally[1]} failed"
    text = f"The table {'did' if done else 'failed'} its task."
    stage.note("tasks", None, tally, label, text, lasting=True)
    if round_.rules.sides == "together":
        round_.decide(round_.seats if done else (), () if done else round_.seats)


def _keep_count_of(round_: Round, spoilers: list[int]) -> None:
    """What everyone saw, kept in sight for the final vote."""
    for seat in dict.fromkeys(spoilers):
        count = round_.stage.fact("spoiled", seat, 0) + 1
        label = f"spoiled {counted(count, 'task')}"
        round_.stage.note("spoiled", seat, count, label, lasting=True, because="traitor")


def plant_traitor(round_: Round) -> None:
    stage, way = round_.stage, round_.rules.traitor
    if round_.number != (LATE_TRAITOR_ROUND if way == "later" else 1):
        return
    role_cards = [*round_.seats, *[None] * (len(round_.seats) if way == "maybe" else 0)]
    traitor = stage.lot("traitor", role_cards)
    stage.tell(
        f"The role cards were dealt. One of you {'may be' if way == 'maybe' else 'is'} false."
    )
    stage.note("the-traitor", None, traitor, to=NOBODY, lasting=True)
    for seat in round_.seats:
        role = "traitor" if seat == traitor else "loyal"
        stage.note("role", seat, role, role, to=(seat,), lasting=True)


def unmask_traitor(round_: Round, result: Result) -> Flow[Result]:
    """A table that failed gets one vote to name the traitor, and wins after all if it does."""
    stage, everyone = round_.stage, frozenset(round_.seats)
    stage.cause = round_.rules.cause("traitor")
    traitor = stage.fact("the-traitor")
    loyal_win = bool(result.winners)
    if not loyal_win and stage.fact("role", 0):
        votes = yield from stage.ask_all(
            pick_seat(seat, "accuse", "Who is the traitor?", round_.others(seat))
            for seat in round_.seats
        )
        (accused, most), *rest = Counter(votes[seat] for seat in round_.seats).most_common()
        split = bool(rest) and rest[0][1] == most
        stage.tell("The vote was split." if split else f"The table accused {who(accused)}.")
        loyal_win = not split and accused == traitor
    if traitor is None:
        stage.tell("There was no traitor.")
        return result
    stage.note("role", traitor, "traitor", "traitor", f"The traitor was {who(traitor)}.")
    winners = everyone - {traitor} if loyal_win else frozenset({traitor})
    return Result(winners, everyone - winners)
