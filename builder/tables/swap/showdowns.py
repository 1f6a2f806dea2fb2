"""Calls that the others must answer: a claim that may be a bluff, and a slap."""

from builder.engine.context import for_side
from builder.engine.decisions import NO, YES, Flow, pick_tile
from builder.engine.words import who
from builder.engine.zones import Tile
from builder.tables.swap.facts import CHALLENGED, CLAIM_WAS_TRUE, SLAPPED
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


def settle_slap(round_: SwapRound, seat: int) -> Flow[None]:
    context, order = round_.context, list[int]()

    def slapped(slapper: int) -> None:
        order.append(slapper)
        context.note(SLAPPED, slapper, len(order))

    slapped(seat)
    prompt = f"{who(seat)} slapped down a set! Slap too: whoever is last loses the round."
    tiles = {"slap": Tile("Slap!", "The last to slap loses the round.", "bolt", tone="bad")}
    others = [other for other in round_.others(seat) if other not in round_.withdrawn]
    questions = (pick_tile(other, "slap", prompt, tiles) for other in others)
    yield from context.ask_all(questions, on_answer=slapped)
    last, slow = order[-1], round_.side_of(order[-1])
    context.announce(f"{who(seat)} slapped down a set, and {who(last)} reacted last.")
    round_.decide(() if seat in slow else round_.side_of(seat), slow)
    round_.why = f"{who(seat)} slapped a set, {who(last)} slapped last"
    round_.wrong_call = WrongCall(last, "slap")
