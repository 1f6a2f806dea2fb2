"""What the effects do that mean the same at every table."""

from collections.abc import Callable, Mapping, Sequence

from builder.engine.decisions import Flow
from builder.engine.words import listed, who
from builder.house_rules.facts import HOUSE_POT
from builder.house_rules.firing import Firing
from builder.house_rules.language import amount_of
from builder.house_rules.phrase import LETTER, Phrase
from builder.house_rules.players import seats_chosen

Effect = Callable[[Firing, Phrase, Sequence[int]], Flow[None] | None]
"""Takes the seats of its subject, which are never none. It tells what it did."""


def change_and_tell(firing: Firing, seat: int, thing: str, amount: int) -> None:
    firing.show_found()
    if done := firing.change(seat, thing, amount):
        verb = "lost" if done < 0 else "took" if thing == LETTER else "gained"
        text = f"{who(seat)} {verb} {amount_of(abs(done), thing)}."
        firing.tell(text, firing.who_may_know(seat, thing))


def how_many(firing: Firing, each: Phrase | None, seat: int) -> int:
    """What "for each" counts."""
    if each is None:
        return 1
    if each.cards is None:
        return firing.amount(seat, each.thing)
    wanted, table = firing.rule.cards(each.cards), firing.table
    cards = [card for card in table.cards_counted(firing.round, seat) if card in wanted]
    if cards and table.counts_hands and each.cards.sort != "any":
        firing.found.append((seat, each.cards, cards))
    return len(cards)


def _gain(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    thing, sign = effect.thing or LETTER, -1 if effect.word == "lose" else 1
    # Each player's own cards count, so only a plain amount is limited to once a side.
    seats = seats if effect.each else firing.once_a_side(seats, thing)
    amounts = [sign * (effect.number or 0) * how_many(firing, effect.each, seat) for seat in seats]
    for seat, amount in zip(seats, amounts, strict=True):
        change_and_tell(firing, seat, thing, amount)


def _give(firing: Firing, effect: Phrase, seats: Sequence[int]) -> Flow[None]:
    thing = effect.thing
    assert effect.other
    for seat in firing.once_a_side(seats, thing):
        for other in (yield from seats_chosen(firing, effect.other, seat)):
            given = firing.can_spare(seat, thing, effect.number or 0) * (other != seat)
            if given and firing.change(seat, thing, -given):
                firing.change(other, thing, given)
                firing.tell(f"{who(seat)} gave {who(other)} {amount_of(given, thing)}.")


def _give_to_pot(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    context, thing = firing.round.context, effect.thing
    for seat in firing.once_a_side(seats, thing):
        if given := -firing.change(seat, thing, -firing.can_spare(seat, thing, effect.number or 0)):
            pot = context.fact(HOUSE_POT, None, {})
            firing.tell(f"{who(seat)} put {amount_of(given, thing)} in the pot.")
            context.note(HOUSE_POT, None, {**pot, thing: pot.get(thing, 0) + given})


def _take_pot(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    """Several share it evenly, and what is over stays."""
    context = firing.round.context
    pot: dict[str, int] = context.fact(HOUSE_POT, None, {})
    shares = {thing: held // len(seats) for thing, held in pot.items() if held >= len(seats)}
    if not shares:
        return
    taken = listed(amount_of(share, thing) for thing, share in shares.items())
    firing.tell(f"{who(*seats)} took {taken}{' each' * (len(seats) > 1)} from the pot.")
    left = {thing: held % len(seats) for thing, held in pot.items() if held % len(seats)}
    context.note(HOUSE_POT, None, left)
    for thing, share in shares.items():
        for seat in seats:
            firing.change(seat, thing, share)


def _swap_hands(firing: Firing, effect: Phrase, seats: Sequence[int]) -> Flow[None]:
    """Nobody swaps twice, so "everyone" and "their partner" swaps each pair once."""
    done: set[int] = set()
    assert effect.other
    for seat in seats:
        others = [] if seat in done else (yield from seats_chosen(firing, effect.other, seat))
        if (other := next((o for o in others if o != seat and o not in done), None)) is not None:
            done |= {seat, other}
            text = f"{who(seat)} swapped hands with {who(other)}."
            firing.table.move_hands(firing, {seat: other, other: seat}, text)


def _pass_hand(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    """Where a hand reaches a player who is not passing, theirs goes back to fill the gap."""
    rules = firing.round.rules
    moves = {seat: rules.left_of(seat) for seat in seats}
    for last in sorted(set(moves.values()) - set(seats)):
        first = rules.left_of(last, -1)
        while rules.left_of(first, -1) in seats:
            first = rules.left_of(first, -1)
        moves[last] = first
    passers = "Everyone" if len(seats) == rules.players else who(*seats)
    firing.table.move_hands(firing, moves, f"{passers} passed a hand to the left.")


def _show_hand(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    firing.found = [each for each in firing.found if each[0] not in seats]
    firing.show_found()
    for seat in seats:
        if hand := firing.round.hands[seat]:
            firing.show(seat, sorted(hand))


def _decide(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    verb, _, what = effect.word.partition("-")
    decide(firing, seats, verb == "win", what == "match")


def decide(firing: Firing, seats: Sequence[int], wins: bool, match: bool) -> None:
    """For their sides, and the other way for the rest. The first such verdict stands."""
    round_, standings = firing.round, firing.round.standings
    if (standings.declared if match else round_.verdict) is not None:
        return
    named = frozenset(member for seat in seats for member in standings.side_of(seat))
    rest = frozenset(firing.seats) - named
    won, lost = (named, rest) if wins else (rest, named)
    round_.cut_short = True
    if match:
        standings.declared = standings.goal.won_by(won)
    else:
        round_.verdict = (won, lost)
    what = "match" if match else round_.rules.table.round_noun
    firing.tell(f"{who(*sorted(named))} {'won' if wins else 'lost'} the {what}.")


def _end_round(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    if not firing.round.cut_short:
        firing.round.cut_short = True
        firing.tell(f"the {firing.round.rules.table.round_noun} ended.")


EFFECTS: Mapping[str, Effect] = {
    "gain": _gain,
    "lose": _gain,
    "take-letters": _gain,
    "give": _give,
    "give-to-pot": _give_to_pot,
    "take-pot": _take_pot,
    "win-round": _decide,
    "lose-round": _decide,
    "win-match": _decide,
    "lose-match": _decide,
    "round-stops": _end_round,
}
HAND_EFFECTS: Mapping[str, Effect] = {
    "swap-hands": _swap_hands,
    "pass-hand": _pass_hand,
    "show-hand": _show_hand,
}
"""For a table with hands."""
