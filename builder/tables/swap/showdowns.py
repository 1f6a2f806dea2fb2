"""Calls that the others must answer: a claim that may be a bluff, and a slap."""

from collections.abc import Sequence

from builder.engine.context import for_side
from builder.engine.decisions import NO, YES, Decision, Flow, pick_tile
from builder.engine.rules import Side
from builder.engine.words import who
from builder.engine.zones import Tile
from builder.tables.swap.facts import CHALLENGED, CLAIM_WAS_TRUE, SLAPPED, SLAPPED_DOWN
from builder.tables.swap.round import SwapRound, WrongCall
from builder.tables.swap.worth import if_lost, if_won


def settle_claim(round_: SwapRound, seat: int, true: bool) -> Flow[None]:
    context, rules, own = round_.context, round_.rules, round_.side_of(seat)
    rivals = [side for side in round_.sides_in_turn() if side[0] not in own]
    unless = " If another catches a bluff, you lose nothing." if rivals[1:] else ""
    challenging = f"A bluff, and {if_won(rules, 2)}. True, and {if_lost(rules, 2)}."
    tiles = {
        YES: Tile("Challenge", challenging, "sword", "the round ×2"),
        NO: Tile("Concede", f"True or not, {if_lost(rules)}.{unless}", "flag", "the round ×1"),
    }
    prompt = f"{who(seat)} claimed a set. Challenge it for double, or concede the round?"
    question = pick_tile(0, "challenge", prompt, tiles, caller=seat)
    answers = yield from context.ask_all(q for side in rivals for q in for_side(side, question))
    doubters = sorted(other for other, answer in answers.items() if answer == YES)
    for side in rivals:
        context.note(CHALLENGED, side[0], side[0] in doubters)
    text = (
        f"{who(*doubters) or 'Nobody'} challenged. The claim was {'true' if true else 'a bluff'}."
    )
    context.note(CLAIM_WAS_TRUE, seat, true, text=text)
    if doubters:
        round_.multiply(2, "The claim was challenged: ×2", (*own, *doubters))
    if true or not doubters:
        round_.decide(own, answers)
        round_.why = f"{'True claim' if true else 'Unchallenged bluff'} by {who(seat)}"
    else:
        round_.decide(doubters, own)
        round_.why = f"Bluff by {who(seat)}, caught"
        round_.wrong_call = WrongCall(seat, "own")


def too_slow(order: Sequence[int], own: Side) -> int:
    """Who loses by these slaps, the first of which was the set, laid by a seat of `own`.

    It is the last rival, unless the set's own side is slower still. Its quickest speaks for it,
    or a large side would seldom gain by a set.
    """
    mates = [seat for seat in order[1:] if seat in own]
    rivals = [seat for seat in order if seat not in own]
    return max([*rivals[-1:], *mates[:1]], key=order.index, default=order[0])


def settle_slap(round_: SwapRound, seat: int) -> Flow[None]:
    context, own, order = round_.context, round_.side_of(seat), list[int]()

    def slapped(slapper: int) -> None:
        order.append(slapper)
        context.note(SLAPPED, slapper, len(order))

    def question(other: int) -> Decision:
        why = "Be quicker than the last rival, or your side loses the round."
        why = why if other in own else "The last of their rivals to slap loses the round."
        tiles = {"slap": Tile("Slap!", why, "bolt", tone="bad")}
        return pick_tile(other, "slap", f"{who(seat)} slapped down a set! Slap too, now!", tiles)

    context.note(SLAPPED_DOWN, seat, round_.hands[seat][:])
    slapped(seat)
    others = [other for other in round_.others(seat) if other not in round_.withdrawn]
    yield from context.ask_all(map(question, others), on_answer=slapped)
    slow = too_slow(order, own)
    cost = "lost the round for the set's own side" if slow in own else "lost the round"
    context.announce(f"{who(seat)} slapped down a set. {who(slow)} slapped too late, and {cost}.")
    round_.decide(() if slow in own else own, round_.side_of(slow))
    round_.why = f"{who(seat)} slapped a set, {who(slow)} slapped too late"
    round_.wrong_call = WrongCall(slow, "slap")
