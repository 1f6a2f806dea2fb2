"""Cards that change hands before play."""

from builder.engine.cards import RANKS, SUIT_NAMES, Card, card_name, rank_plural
from builder.engine.decisions import (
    NO_SEAT,
    Flow,
    pick_card,
    pick_cards,
    pick_option,
    pick_seat,
    yes_or_no,
)
from builder.engine.events import counted, who
from builder.engine.phases import trades
from builder.engine.round import Round

RANK_LABELS = {rank: rank_plural(rank) for rank in RANKS}
MENDED_CARDS = 3


def offer_spare_hand(round_: Round) -> Flow[None]:
    stage, dealer, spare = round_.stage, round_.dealer, round_.spare
    if not spare:
        return
    prompt = "Take the spare hand? Everyone will see it."
    if not (yield from stage.agrees(yes_or_no(dealer, "spare", prompt, "Take it", "Leave it"))):
        stage.tell(f"{who(dealer)} left the spare hand.")
        return
    stage.tell(f"{who(dealer)} took the spare hand: {' '.join(map(trades.short_name, spare))}.")
    round_.hands[dealer] += spare
    round_.show_hands([dealer])
    prompt, count = f"Put {len(spare)} cards back.", len(spare)
    back = yield from stage.ask(
        pick_cards(dealer, "give-cards", prompt, trades.movable(round_, dealer), count, count)
    )
    for card in back:
        round_.hands[dealer].remove(card)
    round_.spare = list(back)
    round_.show_hands([dealer])


def pass_cards(round_: Round) -> Flow[None]:
    rules = round_.rules
    ways = [("to the left", 1), ("to the right", -1), ("across", rules.players // 2)]
    every_round = round_.stage.rules.cards_passed > 0
    way, steps = ways[every_round * (round_.number - 1) % (2 if rules.players % 2 else 3)]
    count = min(rules.cards_passed, len(round_.hands[0]))
    prompt = f"Pass {counted(count, 'card')} {way}."
    passed = yield from round_.stage.ask_all(
        trades.give_up(round_, seat, prompt, count, count) for seat in round_.seats
    )
    for seat in round_.seats:
        round_.hand_over(seat, rules.left_of(seat, steps), passed[seat])
    round_.stage.tell(f"Everyone passed {counted(count, 'card')} {way}.")
    round_.show_hands()


def redraw(round_: Round) -> Flow[None]:
    stage, most = round_.stage, round_.rules.cards_redrawn
    if round_.rules.table == "swap":
        for seat in round_.seats:
            yield from trades.exchange_some(round_, seat, most)
        return
    prompt = f"Give up to {counted(most, 'card')}, and draw as many from the shuffled discards."
    given = yield from stage.ask_all(
        trades.give_up(round_, seat, prompt, 0, most) for seat in round_.seats
    )
    pile = stage.shuffled("discards", [card for seat in round_.seats for card in given[seat]])
    stage.tell(f"{counted(len(pile), 'discard')} went round again.")
    for seat in round_.seats:
        hand = round_.hands[seat]
        for card in given[seat]:
            hand[hand.index(card)] = pile.pop()
    round_.show_hands()


def mend(round_: Round) -> Flow[None]:
    stage, rules = round_.stage, round_.rules
    remedy = {"reroll": "Redraw", "trade": "Trade", "plan": "Peek"}[rules.mend]
    for seat in round_.seats:
        left = stage.fact("mends", seat, rules.mends)
        prompt = f"Mend this hand? You may do so {counted(left, 'more time')}."
        if not left or not (yield from stage.agrees(yes_or_no(seat, "mend", prompt, remedy, "No"))):
            continue
        stage.note("mends", seat, left - 1, f"mends left: {left - 1}", lasting=True)
        if rules.mend == "reroll":
            yield from trades.exchange_some(round_, seat, MENDED_CARDS)
            continue
        other = yield from stage.ask(pick_seat(seat, "rival", "Whose hand?", round_.others(seat)))
        if rules.mend == "plan":
            trades.peek(round_, seat, other)
        else:
            prompt = "Choose the cards to trade blind."
            cards = yield from stage.ask(trades.give_up(round_, seat, prompt, 1, MENDED_CARDS))
            trades.trade_blind(round_, seat, other, cards)


def ask_for_rank(round_: Round) -> Flow[None]:
    stage = round_.stage
    for seat in round_.seats:
        other = yield from stage.ask(pick_seat(seat, "rival", "Ask whom?", round_.others(seat)))
        rank = yield from stage.ask(pick_option(seat, "want", "Ask for which rank?", RANK_LABELS))
        held = _matching(round_.hands[other], rank)
        outcome = "and got one" if held else "in vain"
        stage.tell(f"{who(seat)} asked {who(other)} for {rank_plural(rank)}, {outcome}.")
        if held:
            [give] = yield from stage.ask(trades.give_up(round_, seat, "Give a card for it.", 1, 1))
            take = yield from _hand_one_over(round_, other, held)
            trades.trade_openly(round_, seat, other, give, take)


def make_offers(round_: Round) -> Flow[None]:
    for seat in round_.seats:
        prompt = "Offer someone a trade?"
        other = yield from round_.stage.ask(
            pick_seat(seat, "offer", prompt, round_.others(seat), decline="No offer")
        )
        if other != NO_SEAT:
            yield from _negotiate(round_, seat, other)


def _negotiate(round_: Round, seat: int, other: int) -> Flow[None]:
    stage, wishes = round_.stage, RANK_LABELS | SUIT_NAMES
    wish = yield from stage.ask(pick_option(seat, "want", "What do you want?", wishes))
    [give] = yield from stage.ask(trades.give_up(round_, seat, "Which card do you offer?", 1, 1))
    sweetened = yield from stage.agrees(
        yes_or_no(seat, "sweeten", "Add a stake?", "Add one", "No", wish=wish, give=give)
    )
    terms = f"the {card_name(give)}{' and a stake' * sweetened} for one of the {wishes[wish]}"
    stage.tell(f"{who(seat)} offered {who(other)} {terms}.")
    held = _matching(round_.hands[other], wish)
    answers = {card: f"Give the {card_name(card)}" for card in held} | {"no": "Refuse"}
    # Asked even with nothing to give, so that a refusal betrays nothing.
    take = yield from stage.ask(
        pick_option(
            other, "accept", f"{who(seat)} offers {terms}.", answers, give=give, stake=sweetened
        )
    )
    stage.tell(f"{who(other)} {'accepted' if take in held else 'refused'}.")
    if take in held:
        trades.trade_openly(round_, seat, other, give, take)
        round_.pay(seat, -sweetened)
        round_.pay(other, +sweetened)


def _hand_one_over(round_: Round, seat: int, cards: list[Card]) -> Flow[Card]:
    card: Card = yield from round_.stage.ask(pick_card(seat, "give-card", "Hand one over.", cards))
    return card


def _matching(hand: list[Card], rank_or_suit: str) -> list[Card]:
    return [card for card in hand if rank_or_suit in card]
