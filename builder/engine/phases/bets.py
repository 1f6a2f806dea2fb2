"""Bets that are made before play, and settled after it."""

from dataclasses import replace

from builder.engine.decisions import Decision, Flow, pick_option, pick_seat
from builder.engine.facts import BET, Bet
from builder.engine.round import Round
from builder.engine.rules import Side
from builder.engine.words import counted, who


def pick_side(
    round_: Round, kind: str, prompt: str, seats: list[int], decline: str = ""
) -> Decision:
    """A side is picked by its first seat, and labelled with all its members."""
    question = pick_seat(0, kind, prompt, seats, decline)
    members = {seat: who(*round_.standings.side_of(seat)) for seat in seats}
    return replace(question, labels={**members, **question.labels})


def bet(round_: Round) -> Flow[None]:
    context = round_.context
    paid = dict.fromkeys(round_.sides_in_turn(), 1)
    still_in, to_speak, level = list(paid), list(paid), 1
    while to_speak and len(still_in) > 1:
        side = to_speak.pop(0)
        owed = level - paid[side]
        labels = {"match": f"Match ({owed})" if owed else "Check"}
        labels |= {"raise": "Raise by a stake"} if level <= round_.rules.raises else {}
        labels |= {"fold": "Fold"} if owed else {}
        prompt = f"The pot holds {counted(sum(paid.values()), 'stake')}."
        answer = yield from context.ask_side(side, pick_option(0, "bet", prompt, labels))
        if answer == "fold":
            still_in.remove(side)
        else:
            level += answer == "raise"
            paid[side] = level
        if answer == "raise":
            place = still_in.index(side)
            to_speak = still_in[place + 1 :] + still_in[:place]
        done = {"fold": "folded", "raise": "raised", "match": "matched" if owed else "checked"}
        context.announce(f"{who(*side)} {done[answer]}.")
    for side, stakes in paid.items():
        label = f"bet {stakes}" if side in still_in else "folded"
        context.note(BET, side[0], Bet(stakes, side in still_in), label)


def settle_bets(round_: Round) -> None:
    sides = round_.standings.sides
    bets = {side: bet for side in sides if (bet := round_.context.fact(BET, side[0]))}
    results = {side: result_of(round_, side) for side, bet in bets.items() if bet.still_in}
    best = [side for side in results if results[side] == max(results.values())]
    pot = sum(bet.stakes for bet in bets.values())
    for side, bet in bets.items():
        round_.pay(side[0], -bet.stakes, "Bet")
    for side in best:
        round_.pay(side[0], pot // len(best), "Won the bets")
    takers = who(*(seat for side in best for seat in side))
    round_.context.announce(f"{takers} took the pot of {counted(pot, 'stake')}.")


def result_of(round_: Round, side: Side) -> tuple[int, int]:
    """How well a side did in the round. Greater is better."""
    seat, sign = side[0], round_.rules.point_sign
    return (seat in round_.won) - (seat in round_.lost), sign * round_.points[seat]
