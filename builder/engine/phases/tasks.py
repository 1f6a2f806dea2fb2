"""The table's common task, and the traitor who wants it to fail."""

from collections import Counter

from builder.engine.decisions import Flow, pick_seat
from builder.engine.events import EVERYONE
from builder.engine.facts import ROLE, TASKS_SO_FAR, TASKS_SPOILED, TRAITOR
from builder.engine.goals import Result
from builder.engine.round import Round
from builder.engine.words import counted, who

LATE_TRAITOR_ROUND = 3


def added_difficulty(round_: Round) -> int:
    """How much harder than `task_size` this round's task is."""
    return round_.number - 1 if round_.rules.goal == "doomed" else 0


def record_task(round_: Round, done: bool, spoilers: list[int]) -> None:
    """Each table sets its own task, and says here how it went and who spoiled it."""
    context, standings = round_.context, round_.standings
    if round_.rules.traitor:
        _keep_count_of(round_, spoilers)
    standings.tasks_done += done
    standings.tasks_failed += not done
    tally = [standings.tasks_done, standings.tasks_failed]
    label = f"Tasks: {tally[0]} done, {tally[1]} failed"
    text = f"The table {'did' if done else 'failed'} its task."
    context.note(TASKS_SO_FAR, None, tally, label, text)
    if round_.rules.sides == "together":
        round_.decide(round_.seats if done else (), () if done else round_.seats)


def _keep_count_of(round_: Round, spoilers: list[int]) -> None:
    """What everyone saw, kept in sight for the final vote."""
    for seat in dict.fromkeys(spoilers):
        count = round_.context.fact(TASKS_SPOILED, seat, 0) + 1
        label = f"spoiled {counted(count, 'task')}"
        round_.context.note(TASKS_SPOILED, seat, count, label, because="traitor")


def plant_traitor(round_: Round) -> None:
    context, way = round_.context, round_.rules.traitor
    if round_.number != (LATE_TRAITOR_ROUND if way == "later" else 1):
        return
    unused = [None] * len(round_.seats) if way == "maybe" else []
    role_cards: list[int | None] = [*round_.seats, *unused]
    traitor = context.lot("traitor", role_cards)
    context.announce(
        f"The role cards were dealt. One of you {'may be' if way == 'maybe' else 'is'} false."
    )
    context.note(TRAITOR, None, traitor)
    for seat in round_.seats:
        role = "traitor" if seat == traitor else "loyal"
        context.note(ROLE, seat, role, role)


def unmask_traitor(round_: Round, result: Result) -> Flow[Result]:
    """A table that failed gets one vote to name the traitor, and wins after all if it does."""
    context, everyone = round_.context, frozenset(round_.seats)
    traitor = context.fact(TRAITOR)
    loyal_win = bool(result.winners)
    if not loyal_win and context.fact(ROLE, 0) is not None:
        votes = yield from context.ask_all(
            pick_seat(seat, "accuse", "Who is the traitor?", round_.others(seat))
            for seat in round_.seats
        )
        (accused, most), *rest = Counter(votes[seat] for seat in round_.seats).most_common()
        split = bool(rest) and rest[0][1] == most
        context.announce("The vote was split." if split else f"The table accused {who(accused)}.")
        loyal_win = not split and accused == traitor
    if traitor is None:
        context.announce("There was no traitor.")
        return result
    unmasked = f"The traitor was {who(traitor)}."
    context.note(ROLE.shown_to(EVERYONE), traitor, "traitor", "traitor", unmasked)
    winners = everyone - {traitor} if loyal_win else frozenset({traitor})
    return Result(winners, everyone - winners)
