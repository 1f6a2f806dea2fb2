"""A pot that antes feed, and that rolls over until a side has claimed it."""

from builder.engine.decisions import Decision, Flow, pick_tile
from builder.engine.facts import POT, Fact, Known
from builder.engine.phases.chips import chips_in_words, give_chips, move_chips
from builder.engine.phases.winnings import winning_sides
from builder.engine.round import Round
from builder.engine.rules import Rules, Side
from builder.engine.words import counted, who
from builder.engine.zones import Tile

CLAIMS = Fact[list[int]]("pot-claims", Known.TO_ALL, lasting=True)
"""The first seat of each side whose marker is on the pot."""


def pay_antes(round_: Round) -> None:
    context, rules, sides = round_.context, round_.rules, round_.sides_in_turn()
    ante = counted(rules.pot_ante, "chip")
    for side in sides:
        move_chips(round_, side, -rules.pot_ante, f"Put {ante} in the pot")
    pot = context.fact(POT, None, 0) + rules.pot_ante * len(sides)
    text = f"Each {rules.side_noun} put {ante} in the pot, making {chips_in_words(rules, pot)}."
    context.note(POT, None, pot, text=text)


def settle_pot(round_: Round) -> Flow[None]:
    context, rules, winners = round_.context, round_.rules, winning_sides(round_)
    pot, claims = context.fact(POT, None, 0), context.fact(CLAIMS, None, list[int]())
    if round_.number == round_.standings.goal.length:
        takers = winners or round_.sides_in_turn()
        _take(round_, takers, pot, f"{'shared' if takers[1:] else 'took'} the last pot")
    elif len(winners) != 1:
        noun = rules.table.round_noun
        context.announce(f"The {noun} had no single winner, so the pot rolled over.")
    elif winners[0][0] in claims:
        _take(round_, winners, pot, "won again, and took the whole pot")
    elif (yield from context.ask_side(winners[0], _question(rules, pot))) == "half":
        _take(round_, winners, half_of(pot), "took half the pot")
    else:
        text = f"{who(*winners[0])} put a marker on the pot, to take all of it with another win."
        context.note(CLAIMS, None, [*claims, winners[0][0]], text=text)


def half_of(pot: int) -> int:
    return (pot + 1) // 2


def _question(rules: Rules, pot: int) -> Decision:
    noun, half = rules.table.round_noun, chips_in_words(rules, half_of(pot))
    later = f"Win another {noun} before the pot goes, and take all of it."
    tiles = {
        "half": Tile("Take half", "The rest rolls over.", "coin", f"Win {half}", "good"),
        "claim": Tile("Claim it", later, "flag", "Nothing now"),
    }
    prompt = (
        f"You won the {noun}. The pot holds {chips_in_words(rules, pot)}, and grows with every "
        "ante. Take half now, or put your marker on it and play for all?"
    )
    return pick_tile(0, "pot", prompt, tiles)


def _take(round_: Round, takers: list[Side], chips: int, deed: str) -> None:
    context = round_.context
    give_chips(round_, takers, chips, deed.capitalize())
    left = context.fact(POT, None, 0) - chips
    names = who(*(seat for side in takers for seat in side))
    context.note(POT, None, left, text=f"{names} {deed}: {chips_in_words(round_.rules, chips)}.")
    if not left:
        context.note(CLAIMS, None, [])
