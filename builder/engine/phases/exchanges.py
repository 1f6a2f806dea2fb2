"""Cards that change hands before play."""

from collections.abc import Sequence

from builder.engine.cards import HIDDEN, Card
from builder.engine.decisions import (
    NO,
    NO_SEAT,
    YES,
    Flow,
    pick_card,
    pick_cards,
    pick_seat,
    pick_tile,
)
from builder.engine.facts import MENDS_LEFT, Fact, Known
from builder.engine.phases import trades
from builder.engine.phases.card_kinds import pick_kind, short_names
from builder.engine.phases.clues import AWAY, Answered, Handed, note_answer
from builder.engine.phases.pauses import time_to_look
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.words import counted, listed, who
from builder.engine.zones import Tile

MENDED_CARDS = 3
SPARE_CARDS_KEPT = 3
"""At least, or taking the spare hand could never hurt."""
_SPARE_HAND_STAKES = 2
MOST_ASKS = 2
OPEN_DISCARDS = 4

SPARE_HAND = Fact[Sequence[Card]]("spare-hand", Known.TO_ALL)
"""As it lies in the middle: face down, then face up, then gone."""
DISCARDS = Fact[Sequence[Card]]("open-discards", Known.TO_ALL)
"""Those that may be taken in a redraw, oldest first."""
PASSING = Fact[int]("passing", Known.TO_ALL)
"""How many seats to the left cards are about to go. 0 once they have gone."""


def spare_hand_price(rules: Rules) -> int:
    """In the round's points. It is free where play brings none."""
    in_points = rules.table.scores_points and rules.sides != "together"
    return _SPARE_HAND_STAKES * rules.stake if in_points else 0


def offer_spare_hand(round_: Round) -> Flow[None]:
    context, spare = round_.context, round_.spare
    if not spare:
        return
    context.note(SPARE_HAND, None, [HIDDEN] * len(spare))
    risk = f"All see it. Swap {SPARE_CARDS_KEPT} or more of yours for its best cards."
    price = spare_hand_price(round_.rules)
    cost = f"costs {counted(price, 'point')}" if price else ""
    for seat in (order := round_.rules.seats_from(round_.dealer)):
        otherwise = "Nobody gets it." if seat == order[-1] else "The next player may take it."
        tiles = {YES: Tile("Take it", risk, "eye", cost), NO: Tile("Leave it", otherwise, "flag")}
        prompt = "Take the spare hand, unseen? Only one player can."
        question = pick_tile(
            seat, "spare", prompt, tiles, size=len(spare), staying=round_.must_stay_in_play
        )
        if (yield from context.agrees(question)):
            if price:
                round_.add_points(seat, -round_.rules.point_sign * price, "Took the spare hand")
            yield from _take_spare_hand(round_, seat)
            return
        context.announce(f"{who(seat)} left the spare hand.")
    context.note(SPARE_HAND, None, [], text="Nobody took the spare hand. It stayed out of play.")


def _take_spare_hand(round_: Round, seat: int) -> Flow[None]:
    context, spare, own = round_.context, round_.spare, trades.movable(round_, seat)
    deck = round_.rules.deck
    text = f"{who(seat)} turned up the spare hand: {short_names(deck, spare)}."
    context.note(SPARE_HAND, None, spare[:], text=text)
    least, most = min(SPARE_CARDS_KEPT, len(own)), min(len(spare), len(own))
    prompt = f"Keep at least {least} of these. You then give up as many of your own."
    kept = yield from context.ask(
        pick_cards(seat, "keep-spare", prompt, spare, least, most, own=own)
    )
    count, names = len(kept), listed([*map(deck.short_name, kept)] or ["none"])
    prompt = f"Give up {counted(count, 'card')} for {names}: face down, and out of play."
    if round_.must_stay_in_play:
        prompt += " No penalty card may go."
    back = yield from context.ask(
        pick_cards(seat, "give-cards", prompt, own, count, count, incoming=kept)
    )
    for card in kept:
        spare.remove(card)
    spare += back
    context.note(SPARE_HAND, None, [])
    moves = [Handed(seat, AWAY, back), Handed(AWAY, seat, kept, face_up=True)]
    trades.hand_round(round_, "spare", moves, f"{who(seat)} kept {names}, and gave up as many.")
    yield from time_to_look(round_)


def pass_cards(round_: Round) -> Flow[None]:
    context, rules = round_.context, round_.rules
    ways = [("to the left", 1), ("to the right", -1), ("across", rules.players // 2)]
    if rules.players % 2:
        ways.pop()
    ways += [("", 0)] * rules.passing_rests
    # An event card that has cards passed for one round always passes them to the left.
    turn = round_.number - 1 if context.rules.cards_passed else 0
    way, steps = ways[turn % len(ways)]
    if not way:
        context.announce(f"No cards were passed in this {rules.table.round_noun}.")
        return
    count = min(rules.cards_passed, len(round_.hands[0]))
    cards = counted(count, "card")

    def prompt(seat: int) -> str:
        taker, giver = (who(rules.left_of(seat, each)) for each in (steps, -steps))
        return f"Pass {cards} {way}, to {taker}. You then get as many from {giver}."

    context.note(PASSING, None, steps)
    passed = yield from context.ask_all(
        trades.give_up(round_, seat, prompt(seat), count, count) for seat in round_.seats
    )
    context.note(PASSING, None, 0)
    moves = [Handed(seat, rules.left_of(seat, steps), passed[seat]) for seat in round_.seats]
    trades.hand_round(round_, "pass", moves, f"Everyone passed {cards} {way}.")
    yield from time_to_look(round_)


def redraw(round_: Round) -> Flow[None]:
    """Discards lie face up for those who come after, so no choice is free of what it tells."""
    context, stock = round_.context, round_.stocks[round_.dealer]
    if not (row := [stock.pop(0) for _ in stock[:OPEN_DISCARDS]]):
        context.announce("No cards were left over to draw.")
        return
    text = f"The discards began with {short_names(round_.rules.deck, row)}."
    context.note(DISCARDS, None, row[:], text=text)
    for seat in round_.seats:
        yield from _redraw_once(round_, seat, row)
        stock += row[:-OPEN_DISCARDS]
        del row[:-OPEN_DISCARDS]
        context.note(DISCARDS, None, row[:])
        yield from time_to_look(round_)
    stock += row
    context.note(DISCARDS, None, [])
    round_.show_hands(())


def _redraw_once(round_: Round, seat: int, row: list[Card]) -> Flow[None]:
    context, deck, most = round_.context, round_.rules.deck, round_.rules.cards_redrawn
    prompt = (
        f"Take up to {most} of these, and show everyone what you collect? Or take none: "
        "you may then still draw blind, in secret."
    )
    taken = yield from context.ask(pick_cards(seat, "take-discards", prompt, row, 0, most))
    if not (most := min(most, len(taken) + len(round_.stocks[seat]))):
        context.announce(f"{who(seat)} kept every card.")
        return
    blind = f"up to {counted(most - len(taken), 'card')}"
    if not taken:
        prompt = f"Discard {blind}, and draw as many blind."
    else:
        prompt = f"Discard {counted(len(taken), 'card')} for {short_names(deck, taken)}"
        prompt += f", and {blind} more to draw blind." if len(taken) < most else "."
    prompt += " Discards lie face up."
    hand = round_.hands[seat]
    given = yield from context.ask(
        pick_cards(seat, "discard-openly", prompt, hand, len(taken), most, incoming=taken)
    )
    if not given:
        context.announce(f"{who(seat)} kept every card.")
        return
    drawn = [round_.stocks[seat].pop(0) for _ in given[len(taken) :]]
    for card in taken:
        row.remove(card)
    row += given
    did = [f"discarded {short_names(deck, given)}"]
    did += [f"took {short_names(deck, taken)}"] if taken else []
    did += [f"drew {len(drawn)} blind"] if drawn else []
    moves = [
        Handed(seat, AWAY, given, True),
        Handed(AWAY, seat, drawn),
        Handed(AWAY, seat, taken, True),
    ]
    trades.hand_round(round_, "discards", moves, f"{who(seat)} {listed(did)}.")


def mend(round_: Round) -> Flow[None]:
    context, rules = round_.context, round_.rules
    for seat in round_.seats:
        left = context.fact(MENDS_LEFT, seat, rules.mends)
        if not left or (rules.mend == "plan" and not trades.hidden_from(round_, seat)):
            continue
        tiles = {
            YES: _remedy(round_, seat)._replace(foot="1 token"),
            NO: Tile("Keep it", "Play this hand, and save the token.", "shield", "free"),
        }
        prompt = f"Mend this hand? You have {counted(left, 'token')} for the rest of the match."
        if (yield from context.agrees(pick_tile(seat, "mend", prompt, tiles, left=left))):
            text = f"{who(seat)} spent a mend token."
            context.note(MENDS_LEFT, seat, left - 1, text=text)
            yield from _mend(round_, seat)
            yield from time_to_look(round_)


def _remedy(round_: Round, seat: int) -> Tile:
    cards = f"Up to {MENDED_CARDS} of your cards for as many"
    if round_.rules.mend == "plan":
        return Tile("Peek", "See the whole hand of a player of your choice.", "eye")
    if round_.rules.mend == "trade":
        return Tile("Trade", f"{cards}, drawn blind from a hand of your choice.", "coin")
    source = "from the stock" if round_.stocks[seat] else "blind from the hand on your left"
    return Tile("Redraw", f"{cards}, drawn {source}.", "planet")


def _mend(round_: Round, seat: int) -> Flow[None]:
    context = round_.context
    if round_.rules.mend == "reroll":
        yield from trades.exchange_some(round_, seat, MENDED_CARDS, least=1)
    elif round_.rules.mend == "plan":
        hidden = trades.hidden_from(round_, seat)
        other = yield from context.ask(pick_seat(seat, "rival", "Peek at whose hand?", hidden))
        trades.peek(round_, seat, other)
    else:
        prompt = "Trade with whom? They cannot refuse."
        other = yield from context.ask(pick_seat(seat, "rival", prompt, round_.others(seat)))
        prompt = f"Give {who(other)} up to {MENDED_CARDS} cards, and take as many blind."
        question = trades.give_up(round_, seat, prompt, 1, MENDED_CARDS, f"Held by {who(other)}")
        cards = yield from context.ask(question)
        trades.trade_blind(round_, seat, other, cards)


def ask_for_rank(round_: Round) -> Flow[None]:
    for seat in round_.seats:
        for _ in range(MOST_ASKS):
            if not (yield from _ask_once(round_, seat)):
                break


def _ask_once(round_: Round, seat: int) -> Flow[bool]:
    """Whether it got a card."""
    context, deck = round_.context, round_.rules.deck
    prompt = "Ask whom for a rank? If they hold one you get it, for any card of yours. All hear."
    other = yield from context.ask(
        pick_seat(seat, "ask-whom", prompt, round_.others(seat), decline="Do not ask")
    )
    if other == NO_SEAT:
        context.announce(f"{who(seat)} did not ask.")
        return False
    prompt = f"Ask {who(other)} for which rank? A miss ends your turn."
    rank = yield from context.ask(pick_kind(deck, seat, "ask-for", prompt, deck.ranks, other=other))
    asked = f"{who(seat)} asked {who(other)} for {deck.plural(rank)}"
    if not (held := deck.of_kind(rank, round_.hands[other])):
        note_answer(round_, Answered(seat, other, rank, 0), f"{asked}, in vain.")
        yield from time_to_look(round_)
        return False
    context.announce(f"{asked}, and found one.")
    prompt = f"{who(seat)} asked for {deck.plural(rank)}. Hand one over; you get a card back."
    take = yield from context.ask(pick_card(other, "give-card", prompt, held))
    prompt = f"You get the {deck.name(take)}. Give {who(other)} any card for it, face down."
    give = yield from context.ask(
        pick_card(seat, "give-card", prompt, round_.hands[seat], incoming=(take,))
    )
    moves = [Handed(seat, other, [give]), Handed(other, seat, [take], face_up=True)]
    text = f"{who(seat)} took the {deck.name(take)} from {who(other)}, and gave a card back."
    trades.hand_round(round_, "ask", moves, text)
    yield from time_to_look(round_)
    return True
