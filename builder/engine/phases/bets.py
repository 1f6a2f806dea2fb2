"""Stakes that are raised before play, and settled after it."""

from dataclasses import replace

from builder.engine.decisions import NO_SEAT, Decision, Flow, pick_option, pick_seat, yes_or_no
from builder.engine.events import counted, who
from builder.engine.round import Round
from builder.engine.rules import Side


def double(round_: Round) -> Flow[None]:
    yield from _double_the_round(round_) if round_.rules.table == "swap" else _double_rivals(round_)


def _double_the_round(round_: Round) -> Flow[None]:
    stage, sides = round_.stage, round_.sides_in_turn()
    for doubler in sides:
        question = yes_or_no(0, "confident", "Double this round?", "Double", "No")
        if (yield from stage.side_agrees(doubler, question)):
            break
    else:
        return
    stage.note("doubled", None, True, "Doubled", f"{who(*doubler)} doubled the round.")
    rivals = [side for side in sides if side[0] not in round_.side_of(doubler[0])]
    conceded: list[int] = []
    for side in rivals:
        question = yes_or_no(0, "accept-double", "Play on for double?", "Accept", "Concede a stake")
        if not (yield from stage.side_agrees(side, question)):
            stage.tell(f"{who(*side)} conceded.")
            conceded += side
    if len(conceded) == sum(map(len, rivals)):
        round_.decide(round_.side_of(doubler[0]), conceded)
        return
    round_.multiply(2)
    round_.withdrawn.update(conceded)
    for seat in conceded:
        round_.stakes[seat] -= 1


def _double_rivals(round_: Round) -> Flow[None]:
    stage, doubles = round_.stage, list[list[int]]()
    for side in round_.sides_in_turn():
        taken = {first for first, second, _ in doubles if second in side}
        rivals = [
            other[0]
            for other in round_.sides_in_turn()
            if other[0] not in stage.views.onlooker.side_of(side[0]) and other[0] not in taken
        ]
        question = pick_side(round_, "double-rival", "Double a rival?", rivals, "No double")
        rival = (yield from stage.ask_side(side, question)) if rivals else NO_SEAT
        if rival == NO_SEAT:
            continue
        stage.tell(f"{who(*side)} doubled {who(*round_.standings.side_of(rival))}.")
        question = yes_or_no(0, "redouble", f"{who(side[0])} doubled you.", "Redouble", "Play on")
        again = yield from stage.side_agrees(round_.standings.side_of(rival), question)
        doubles.append([side[0], rival, 1 + again])
        label = f"{'redoubled by' if again else 'doubled'} {who(rival)}"
        stage.note("doubles", side[0], doubles[-1], label, f"{who(rival)} redoubled." * again)


def pick_side(
    round_: Round, kind: str, prompt: str, seats: list[int], decline: str = ""
) -> Decision:
    """A side is picked by its first seat, and labelled with all its members."""
    question = pick_seat(0, kind, prompt, seats, decline)
    members = {seat: who(*round_.standings.side_of(seat)) for seat in seats}
    return replace(question, labels={**members, **question.labels})


def settle_doubles(round_: Round) -> None:
    before = round_.points[:]
    for seat in round_.seats:
        if doubled := round_.stage.fact("doubles", seat):
            _, rival, factor = doubled
            difference = factor * (before[seat] - before[rival])
            for member in round_.standings.side_of(seat):
                round_.points[member] += difference
            for member in round_.standings.side_of(rival):
                round_.points[member] -= difference
            round_.stage.tell(f"{who(seat)} settled {difference:+} with {who(rival)}.")


def promise(round_: Round) -> Flow[None]:
    stage, within = round_.stage, counted(round_.rules.promise_middles, "middle")
    for side in round_.sides_in_turn():
        prompt = f"Promise to win within {within}? It pays double; failing costs a stake."
        if (yield from stage.side_agrees(side, yes_or_no(0, "promise", prompt, "Promise", "No"))):
            text = f"{who(*side)} promised to win within {within}."
            stage.note("promised", side[0], True, "promised", text)


def settle_promises(round_: Round) -> None:
    for side in round_.standings.sides:
        if round_.stage.fact("promised", side[0]):
            kept = side[0] in round_.won and round_.middles <= round_.rules.promise_middles
            round_.stage.tell(f"{who(*side)} {'kept' if kept else 'broke'} the promise.")
            if kept:
                round_.multiply(2, round_.won | round_.lost)
            else:
                round_.pay(side[0], -1)


def bet(round_: Round) -> Flow[None]:
    stage = round_.stage
    paid = dict.fromkeys(round_.sides_in_turn(), 1)
    still_in, to_speak, level = list(paid), list(paid), 1
    while to_speak and len(still_in) > 1:
        side = to_speak.pop(0)
        owed = level - paid[side]
        labels = {"match": f"Match ({owed})" if owed else "Check"}
        labels |= {"raise": "Raise by a stake"} if level <= round_.rules.raises else {}
        labels |= {"fold": "Fold"} if owed else {}
        prompt = f"The pot holds {counted(sum(paid.values()), 'stake')}."
        answer = yield from stage.ask_side(side, pick_option(0, "bet", prompt, labels))
        if answer == "fold":
            still_in.remove(side)
        else:
            level += answer == "raise"
            paid[side] = level
        if answer == "raise":
            place = still_in.index(side)
            to_speak = still_in[place + 1 :] + still_in[:place]
        done = {"fold": "folded", "raise": "raised", "match": "matched" if owed else "checked"}
        stage.tell(f"{who(*side)} {done[answer]}.")
    for side, stakes in paid.items():
        label = f"bet {stakes}" if side in still_in else "folded"
        stage.note("bet", side[0], [stakes, side in still_in], label)


def settle_bets(round_: Round) -> None:
    bets = {side: round_.stage.fact("bet", side[0]) for side in round_.standings.sides}
    paid = {side: bet[0] for side, bet in bets.items() if bet}
    results = {side: result_of(round_, side) for side in paid if bets[side][1]}
    best = [side for side in results if results[side] == max(results.values())]
    pot = sum(paid.values())
    for side, stakes in paid.items():
        round_.pay(side[0], (pot // len(best) if side in best else 0) - stakes)
    takers = who(*(seat for side in best for seat in side))
    round_.stage.tell(f"{takers} took the pot of {counted(pot, 'stake')}.")


def result_of(round_: Round, side: Side) -> tuple[int, int]:
    """How well a side did in the round. Greater is better."""
    seat, sign = side[0], round_.rules.point_sign
    return (seat in round_.won) - (seat in round_.lost), sign * round_.points[seat]
