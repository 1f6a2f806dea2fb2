"""The table's common task, and the traitor who wants it to fail."""

from collections import Counter
from collections.abc import Iterable

from builder.engine.decisions import Flow, pick_seat
from builder.engine.events import EVERYONE
from builder.engine.facts import ROLE, TASKS_SO_FAR, TASKS_SPOILED, TRAITOR, Fact, Known
from builder.engine.goals import Result, goal_of
from builder.engine.goals.together import CommonTasks
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.words import counted, listed, sentences, who

LATE_TRAITOR_ROUND = 3

WHY_FAILED = Fact[str]("why-failed", Known.TO_ALL)
VOTES = Fact[list[int]]("suspects", Known.TO_ALL)
"""Per seat, the seat that it voted for."""
UNMASKING = Fact[str]("unmasking", Known.TO_ALL)
"""Who the traitor was, and what the vote made of it."""


def added_difficulty(round_: Round) -> int:
    """How much harder than `task_size` this round's task is."""
    return round_.number - 1 if round_.rules.goal == "doomed" else 0


def tasks_to_be_saved(rules: Rules) -> int:
    """What the tasks done and a caught traitor's blame must add up to: two thirds of a win.

    So a table gains nothing by failing on purpose. It is no more than the failures that end a
    match, so that a traitor who spoils every task openly can always be caught.
    """
    goal = goal_of(rules)
    if not isinstance(goal, CommonTasks):  # The block is out of play, and is only being told.
        goal = CommonTasks(rules)
    return max(1, min(-(-2 * goal.needed // 3), goal.fatal))


def record_task(round_: Round, done: bool, spoilers: Iterable[int] = (), why: str = "") -> None:
    """Each table sets its own task, and says here how it went.

    For a failure, `why` is a short sentence, and `spoilers` are the seats that all saw cause it.
    """
    context, standings = round_.context, round_.standings
    standings.tasks_done += done
    standings.tasks_failed += not done
    if why and not done:
        context.note(WHY_FAILED, None, why, text=why)
    text = f"The table {'did' if done else 'failed'} its task."
    context.note(TASKS_SO_FAR, None, [standings.tasks_done, standings.tasks_failed], text=text)
    if roles_are_dealt(round_) and not done:
        _blame(round_, spoilers)
    if round_.rules.sides == "together":
        round_.decide(round_.seats if done else (), () if done else round_.seats)


def roles_are_dealt(round_: Round) -> bool:
    return round_.context.fact(ROLE, 0) is not None


def _blame(round_: Round, spoilers: Iterable[int]) -> None:
    for seat in dict.fromkeys(spoilers):
        count = round_.context.fact(TASKS_SPOILED, seat, 0) + 1
        text = f"{who(seat)} took a blame chip."
        round_.context.note(TASKS_SPOILED, seat, count, text=text, because="traitor")


def plant_traitor(round_: Round) -> None:
    context, way = round_.context, round_.rules.traitor
    if round_.number != (LATE_TRAITOR_ROUND if way == "later" else 1):
        return
    unused = [None] * len(round_.seats) if way == "maybe" else []
    role_cards: list[int | None] = [*round_.seats, *unused]
    traitor = context.lot("traitor", role_cards)
    context.announce(
        f"The role cards were dealt. One of you {'may be' if way == 'maybe' else 'is'} a traitor."
    )
    context.note(TRAITOR, None, traitor)
    for seat in round_.seats:
        context.note(ROLE, seat, "traitor" if seat == traitor else "loyal")


def unmask_traitor(round_: Round, result: Result) -> Flow[Result]:
    """A table that lost may still win by a vote, if the traitor's blame brings it close enough."""
    context, everyone = round_.context, frozenset(round_.seats)
    traitor, saved, story = context.fact(TRAITOR), False, ""
    if not result.winners and roles_are_dealt(round_):
        saved, story = yield from _vote(round_, traitor)
    if traitor is None:
        story = sentences("There was no traitor.", story)
    else:
        context.note(ROLE.shown_to(EVERYONE), traitor, "traitor")
        story = sentences(f"{who(traitor)} held the traitor's card.", story)
        winners = everyone - {traitor} if result.winners or saved else frozenset({traitor})
        result = Result(winners, everyone - winners)
    context.note(UNMASKING, None, story, text=story)
    return result


def _vote(round_: Round, traitor: int | None) -> Flow[tuple[bool, str]]:
    """Whether it saved the table, and how it went."""
    context, seats = round_.context, range(round_.rules.players)
    done, needed = round_.standings.tasks_done, tasks_to_be_saved(round_.rules)
    blame = [context.fact(TASKS_SPOILED, seat, 0) for seat in seats]
    if done + max(blame) < needed:
        lacking = counted(needed - done, "blame chip")
        return (
            False,
            f"With {counted(done, 'task')} done and nobody on {lacking}, there was no vote.",
        )
    short = max(0, needed - done)
    catchable = [seat for seat in seats if blame[seat] >= short]
    only = f", if the traitor is {listed(map(who, catchable), 'or')}" if short else ""
    context.announce(f"The table lost. A vote for the traitor could still save it{only}.")
    answers = yield from context.ask_all(
        pick_seat(seat, "accuse", _vote_prompt(short, catchable == [seat]), round_.others(seat))
        for seat in seats
    )
    votes = [answers[seat] for seat in seats]
    told = listed(f"{who(seat)} for {who(vote)}" for seat, vote in enumerate(votes))
    context.note(VOTES, None, votes, text=f"The votes: {told}.")
    counts = Counter(votes).most_common()
    accused = sorted(seat for seat, count in counts if count == counts[0][1])
    tally = "Votes: " + ", ".join(f"{who(seat)} {count}" for seat, count in counts)
    if accused[1:]:
        return False, f"{tally}. The tie caught nobody."
    if accused != [traitor]:
        return False, f"{tally}. The table accused a loyal player."
    chips = blame[accused[0]]
    sum_ = (
        f"{counted(done, 'task')} done and {chips} blame made {done + chips} of the {needed} needed"
    )
    return chips >= short, f"{tally}. Caught, {'and' if chips >= short else 'but'} {sum_}."


def _vote_prompt(short: int, is_alone_at_risk: bool) -> str:
    """`short` is how many blame chips a caught traitor must have."""
    enough = counted(short, "blame chip")
    if is_alone_at_risk:
        return (
            f"Who is the traitor? Catching them saves the table only if they have {enough} or "
            "more, and nobody but you has. So your vote can only name a suspect."
        )
    if_enough = f" and they have {enough} or more" if short else ""
    return (
        f"Who is the traitor? If most votes name the traitor{if_enough}, "
        "the loyal players win after all. A tie catches nobody."
    )
