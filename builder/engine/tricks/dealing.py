"""Dealing the cards, and burying those that a player does not keep."""

from builder.engine.cards import Card, by_suit
from builder.engine.decisions import Flow, pick_cards
from builder.engine.events import NOBODY, counted
from builder.engine.round import Round
from builder.engine.tricks.law import BURIED_CARDS, SPARE_CARDS, pack_of, tricks_in


def deal_cards(round_: Round) -> None:
    """One at a time from the dealer's left. What is left over is the stock."""
    stage, rules, players = round_.stage, round_.rules, round_.rules.players
    deck = stage.shuffled("deck", pack_of(rules))
    if rules.spare_hand:
        harmless = [card for card in pack_of(rules) if card not in round_.must_stay_in_play]
        if len(harmless) >= SPARE_CARDS:
            round_.spare = stage.shuffled("spare hand", harmless)[:SPARE_CARDS]
            deck = [card for card in deck if card not in round_.spare]
    dealt = players * (tricks_in(rules, round_.number) + BURIED_CARDS * bool(rules.cards_kept))
    first = round_.dealer + 1
    round_.hands = [
        by_suit(deck[(seat - first) % players : dealt : players]) for seat in range(players)
    ]
    round_.stocks = [deck[dealt:]] * players
    record = {
        "dealer": round_.dealer,
        "hands": [hand[:] for hand in round_.hands],
        "stock": deck[dealt:],
        "contract": round_.terms,
    }
    stage.emit("round", {**record, "spare": round_.spare[:]} if round_.spare else record, to=NOBODY)


def bury(round_: Round) -> Flow[None]:
    """A penalty card may go only when a hand has too few others."""
    stage = round_.stage
    bound: dict[int, list[Card]] = {}
    decisions = []
    for seat in round_.seats:
        hand = round_.hands[seat]
        harmless = [card for card in hand if card not in round_.must_stay_in_play]
        bound[seat] = harmless if len(harmless) < BURIED_CARDS else []
        count = BURIED_CARDS - len(bound[seat])
        among = harmless if len(harmless) >= BURIED_CARDS else by_suit(set(hand) - set(harmless))
        prompt = f"Bury {counted(count, 'card')}."
        decisions.append(pick_cards(seat, "give-cards", prompt, among, count, count))
    chosen = yield from stage.ask_all(decisions)
    for seat in round_.seats:
        buried = [*bound[seat], *chosen[seat]]
        round_.hands[seat] = [card for card in round_.hands[seat] if card not in buried]
        stage.note("buried", seat, buried, to=(seat,))
    stage.tell(f"Everyone buried {counted(BURIED_CARDS, 'card')}.")
    round_.show_hands()
