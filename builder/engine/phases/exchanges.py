"""Cards that change hands before play."""

from builder.engine.cards import RANKS, SUIT_NAMES, Card, card_name, is_of, rank_plural, short_name
from builder.engine.decisions import (
    NO_SEAT,
    Flow,
    pick_card,
    pick_cards,
    pick_option,
    pick_seat,
    yes_or_no,
)
from builder.engine.facts import MENDS_LEFT
from builder.engine.phases import trades
from builder.engine.round import Round
from builder.engine.words import counted, who

RANK_LABELS = {rank: rank_plural(rank) for rank in RANKS}
MENDED_CARDS = 3


def offer_spare_hand(round_: Round) -> Flow[None]:
    context, dealer, spare = round_.context, round_.dealer, round_.spare
    if not spare:
        return
    prompt = "Take the spare hand? Everyone will see it."
    if not (yield from context.agrees(yes_or_no(dealer, "spare", prompt, "Take it", "Leave it"))):
        context.announce(f"{who(dealer)} left the spare hand.")
        return
    context.announce(f"{who(dealer)} took the spare hand: {' '.join(map(short_name, spare))}.")
    round_.hands[dealer] += spare
    round_.show_hands([dealer])
    prompt, count = f"Put {len(spare)} cards back.", len(spare)
    back = yield from context.ask(
        pick_cards(dealer, "give-cards", prompt, trades.movable(round_, dealer), count, count)
    )
    for card in back:
        round_.hands[dealer].remove(card)
    round_.spare = list(back)
    round_.show_hands([dealer])


def pass_cards(round_: Round) -> Flow[None]:
    rules = round_.rules
    ways = [("to the left", 1), ("to the right", -1), ("across", rules.players // 2)]
    if rules.players % 2:
        ways.pop()
    # An event card that has cards passed for one round always passes them to the left.
    turn = round_.number - 1 if round_.context.rules.cards_passed else 0
    way, steps = ways[turn % len(ways)]
    count = min(rules.cards_passed, len(round_.hands[0]))
    prompt = f"Pass {counted(count, 'card')} {way}."
    passed = yield from round_.context.ask_all(
        trades.give_up(round_, seat, prompt, count, count) for seat in round_.seats
    )
    for seat in round_.seats:
        round_.hand_over(seat, rules.left_of(seat, steps), passed[seat])
    round_.context.announce(f"Everyone passed {counted(count, 'card')} {way}.")
    round_.show_hands()


def redraw(round_: Round) -> Flow[None]:
    for seat in round_.seats:
        yield from trades.exchange_some(round_, seat, round_.rules.cards_redrawn)


def mend(round_: Round) -> Flow[None]:
    context, rules = round_.context, round_.rules
    remedy = {"reroll": "Redraw", "trade": "Trade", "plan": "Peek"}[rules.mend]
    for seat in round_.seats:
        left = context.fact(MENDS_LEFT, seat, rules.mends)
        prompt = f"Mend this hand? You may do so {counted(left, 'more time')}."
        if not left or not (
            yield from context.agrees(yes_or_no(seat, "mend", prompt, remedy, "No"))
        ):
            continue
        context.note(MENDS_LEFT, seat, left - 1, f"mends left: {left - 1}")
        if rules.mend == "reroll":
            yield from trades.exchange_some(round_, seat, MENDED_CARDS)
            continue
        other = yield from context.ask(pick_seat(seat, "rival", "Whose hand?", round_.others(seat)))
        if rules.mend == "plan":
            trades.peek(round_, seat, other)
        else:
            prompt = "Choose the cards to trade blind."
            cards = yield from context.ask(trades.give_up(round_, seat, prompt, 1, MENDED_CARDS))
            trades.trade_blind(round_, seat, other, cards)


def ask_for_rank(round_: Round) -> Flow[None]:
    context = round_.context
    for seat in round_.seats:
        other = yield from context.ask(pick_seat(seat, "rival", "Ask whom?", round_.others(seat)))
        rank = yield from context.ask(pick_option(seat, "want", "Ask for which rank?", RANK_LABELS))
        held = _matching(round_.hands[other], rank)
        outcome = "and got one" if held else "in vain"
        context.announce(f"{who(seat)} asked {who(other)} for {rank_plural(rank)}, {outcome}.")
        if held:
            [give] = yield from context.ask(
                trades.give_up(round_, seat, "Give a card for it.", 1, 1)
            )
            take = yield from _hand_one_over(round_, other, held)
            trades.trade_openly(round_, seat, other, give, take)


def make_offers(round_: Round) -> Flow[None]:
    for seat in round_.seats:
        prompt = "Offer someone a trade?"
        other = yield from round_.context.ask(
            pick_seat(seat, "offer", prompt, round_.others(seat), decline="No offer")
        )
        if other != NO_SEAT:
            yield from _negotiate(round_, seat, other)


def _negotiate(round_: Round, seat: int, other: int) -> Flow[None]:
    context, wishes = round_.context, RANK_LABELS | SUIT_NAMES
    wish = yield from context.ask(pick_option(seat, "want", "What do you want?", wishes))
    [give] = yield from context.ask(trades.give_up(round_, seat, "Which card do you offer?", 1, 1))
    sweetened = yield from context.agrees(
        yes_or_no(seat, "sweeten", "Add a stake?", "Add one", "No", wish=wish, give=give)
    )
    extra = " and a stake" if sweetened else ""
    terms = f"the {card_name(give)}{extra} for one of the {wishes[wish]}"
    context.announce(f"{who(seat)} offered {who(other)} {terms}.")
    held = _matching(round_.hands[other], wish)
    answers = {card: f"Give the {card_name(card)}" for card in held} | {"no": "Refuse"}
    # Asked even with nothing to give, so that a refusal betrays nothing.
    take = yield from context.ask(
        pick_option(
            other, "accept", f"{who(seat)} offers {terms}.", answers, give=give, stake=sweetened
        )
    )
    context.announce(f"{who(other)} {'accepted' if take in held else 'refused'}.")
    if take in held:
        trades.trade_openly(round_, seat, other, give, take)
        round_.pay(seat, -sweetened, "Paid for a trade")
        round_.pay(other, +sweetened, "Was paid for a trade")


def _hand_one_over(round_: Round, seat: int, cards: list[Card]) -> Flow[Card]:
    card: Card = yield from round_.context.ask(
        pick_card(seat, "give-card", "Hand one over.", cards)
    )
    return card


def _matching(hand: list[Card], rank_or_suit: str) -> list[Card]:
    return [card for card in hand if is_of(card, rank_or_suit)]
