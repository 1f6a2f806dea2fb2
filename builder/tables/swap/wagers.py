"""Wagers on a round at the swap table, made before play: the double, and promises to win."""

from builder.engine.decisions import NO, YES, Flow, pick_tile
from builder.engine.rules import Side
from builder.engine.words import counted, who
from builder.engine.zones import Tile
from builder.tables.swap.facts import DOUBLE, PROMISE, PROMISE_KEPT
from builder.tables.swap.round import SwapRound
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.worth import if_lost, if_paid, if_won

DOUBLED, ACCEPTED, CONCEDED = "doubled", "accepted", "conceded"
WIN, QUICK_WIN = "win", "quick"
PROMISE_TIMES = {WIN: 2, QUICK_WIN: 3}
"""How many times a round counts when each promise is kept."""


def double(round_: SwapRound) -> Flow[None]:
    if round_.judged:
        return
    context, sides = round_.context, round_.sides_in_turn()
    prompt = "Double this round? Your rivals must then play for double, or concede."
    tiles = {
        YES: _playing_for(round_.rules, "Double", 2),
        NO: _playing_for(round_.rules, "No double", 1)._replace(foot="a later side may double"),
    }
    for doubler in sides:
        if doubler is sides[-1]:
            tiles = {**tiles, NO: _playing_for(round_.rules, "No double", 1)}
        if (yield from context.side_agrees(doubler, pick_tile(0, "confident", prompt, tiles))):
            context.note(DOUBLE, doubler[0], DOUBLED, text=f"{who(*doubler)} doubled the round.")
            yield from _answer_double(round_, doubler)
            return
        context.announce(f"{who(*doubler)} did not double.")


def _answer_double(round_: SwapRound, doubler: Side) -> Flow[None]:
    context, rules, own = round_.context, round_.rules, round_.side_of(doubler[0])
    rivals = [side for side in round_.sides_in_turn() if side[0] not in own]
    prompt = f"{who(*doubler)} doubled the round. Play on for double, or concede?"
    conceded: list[Side] = []
    for side in rivals:
        cost = f"They win now, with no play: {if_lost(rules)}."
        if len(conceded) < len(rivals) - 1:
            cost = f"You make no calls this round. If anyone accepts, {if_paid(rules)}."
        tiles = {YES: _playing_for(rules, "Accept", 2), NO: Tile("Concede", cost, "flag")}
        accepts = yield from context.side_agrees(side, pick_tile(0, "accept-double", prompt, tiles))
        answer = ACCEPTED if accepts else CONCEDED
        context.note(DOUBLE, side[0], answer, text=f"{who(*side)} {answer} the double.")
        if not accepts:
            conceded.append(side)
    if len(conceded) == len(rivals):
        round_.decide(own, (seat for side in conceded for seat in side))
        round_.why = f"Double by {who(*doubler)}, conceded"
        return
    round_.multiply(2, f"Doubled by {who(*doubler)}: ×2")
    for side in conceded:
        round_.withdrawn.update(side)
        round_.pay(side[0], -1, "Conceded the double")


def _playing_for(rules: SwapRules, title: str, times: int) -> Tile:
    text = f"Win, and {if_won(rules, times)}. Lose, and {if_lost(rules, times)}."
    return Tile(title, text, "flame" if times > 1 else "shield", f"the round ×{times}")


def promised(rules: SwapRules, promise: str) -> str:
    """What follows "promised"."""
    return (
        "to win" if promise == WIN else f"to win within {counted(rules.promise_middles, 'middle')}"
    )


def promise(round_: SwapRound) -> Flow[None]:
    if round_.judged:
        return
    context, rules = round_.context, round_.rules
    failing, tiles = f"Fail, and {if_paid(rules)} besides.", {}
    for each, title, deed, emblem in (
        (WIN, "Promise a win", "Win", "flag"),
        (QUICK_WIN, "A quick win", f"Win by middle {rules.promise_middles}", "bolt"),
    ):
        times = PROMISE_TIMES[each]
        text = f"{deed}, and {if_won(rules, times)}. {failing}"
        tiles[each] = Tile(title, text, emblem, f"the win ×{times}")
    tiles[NO] = Tile("No promise", f"Win, and {if_won(rules)}. Nothing more is at risk.", "shield")
    prompt = "Make a promise on this hand? A kept one multiplies your win; a broken one costs you."
    for side in round_.sides_in_turn():
        answer = yield from context.ask_side(side, pick_tile(0, "promise", prompt, tiles))
        if answer == NO:
            context.announce(f"{who(*side)} made no promise.")
        else:
            text = f"{who(*side)} promised {promised(rules, answer)}."
            context.note(PROMISE, side[0], answer, text=text)


def settle_promises(round_: SwapRound) -> None:
    """Promises do not stack: a winner has its own, and the losers the highest that was kept."""
    context, rules = round_.context, round_.rules
    multipliers: list[tuple[int, str, Side]] = []
    for side in round_.standings.sides:
        if made := context.fact(PROMISE, side[0]):
            in_time = made == WIN or round_.middles.get(side[0], 0) <= rules.promise_middles
            kept, words = side[0] in round_.won and in_time, promised(rules, made)
            text = f"{who(*side)} {'kept' if kept else 'broke'} the promise {words}."
            context.note(PROMISE_KEPT, side[0], kept, text=text)
            if kept:
                times = PROMISE_TIMES[made]
                multipliers.append((times, f"{who(*side)} kept a promise {words}: ×{times}", side))
            else:
                round_.pay(side[0], -1, f"Broke a promise {words}")
    for place, (times, why, side) in enumerate(sorted(multipliers, key=lambda each: -each[0])):
        round_.multiply(times, why, side if place else sorted({*side, *round_.lost}))
