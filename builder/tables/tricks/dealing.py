"""Dealing and drawing the cards, and burying those that a player does not keep."""

from collections.abc import Mapping

from builder.engine.cards import Card
from builder.engine.decisions import Flow, pick_cards
from builder.engine.events import EVERYONE, NOBODY
from builder.engine.phases.clues import AWAY, Handed, note_moves
from builder.engine.words import counted, who
from builder.tables.tricks.deal_rules import BURIED_CARDS, SPARE_CARDS, cards_each
from builder.tables.tricks.facts import BURIED, TAKEN_BACK
from builder.tables.tricks.round import TrickRound
from builder.tables.tricks.rules import TrickRules


def first_dealers_card(rules: TrickRules) -> Card:
    """The king of hearts, or what stands for it, or failing that the last card."""
    card = rules.places.meant.get("KH", "")
    return card if card in rules.deck.cards else rules.deck.cards[-1]


def deal_cards(round_: TrickRound, taken_back: Mapping[int, list[Card]]) -> None:
    """One at a time from the dealer's left. What is left over is the stock."""
    context, rules, players = round_.context, round_.rules, round_.rules.players
    pack, by_suit = rules.deck.cards, rules.deck.by_suit
    if taken_back:
        pack = tuple(c for c in pack if not any(c in cards for cards in taken_back.values()))
    deck = context.shuffled("deck", pack)
    if rules.spare_hand:
        harmless = [card for card in pack if card not in round_.must_stay_in_play]
        if len(harmless) >= SPARE_CARDS:
            round_.spare = context.shuffled("spare hand", harmless)[:SPARE_CARDS]
            deck = [card for card in deck if card not in round_.spare]
    to_bury = BURIED_CARDS if rules.cards_kept and not taken_back else 0
    dealt = players * (cards_each(rules, round_.number) + to_bury)
    first = round_.dealer + 1
    round_.hands = [
        by_suit(deck[(seat - first) % players : dealt : players]) for seat in range(players)
    ]
    for seat, cards in taken_back.items():
        round_.hands[seat] = by_suit([*round_.hands[seat], *cards])
    round_.stocks = [deck[dealt:]] * players
    record = {
        "dealer": round_.dealer,
        "hands": [hand[:] for hand in round_.hands],
        "stock": deck[dealt:],
        "contract": round_.variant,
    }
    context.emit("round", {**record, "spare": round_.spare[:]} if round_.spare else record, NOBODY)
    for seat, cards in taken_back.items():
        context.note(TAKEN_BACK, seat, cards, because="cards_kept")
    if taken_back:
        context.announce("Everyone took back the cards that they had buried.", "cards_kept")


def draw_after_a_trick(round_: TrickRound, winner: int) -> None:
    context, rules, stock = round_.context, round_.rules, round_.stocks[0]
    context.emit("refill", {}, EVERYONE)
    for place in range(rules.players):
        seat, card = rules.left_of(winner, rules.step * place), stock.pop(0)
        round_.hands[seat] = rules.deck.by_suit([*round_.hands[seat], card])
        drawn = {
            "seat": seat,
            "cards": [card],
            "text": f"{who(seat)} drew the {rules.deck.name(card)}.",
        }
        context.emit("draw", drawn, EVERYONE if round_.is_face_up(seat) else (seat,))


def bury(round_: TrickRound) -> Flow[None]:
    """A penalty card may go only when a hand has too few others."""
    context, by_suit = round_.context, round_.rules.deck.by_suit
    bound: dict[int, list[Card]] = {}
    decisions = []
    returns = round_.rules.takes_back_buried and round_.number != round_.standings.goal.length
    back = ", and comes back to you in the next" if returns else ""
    for seat in round_.seats:
        hand = round_.hands[seat]
        harmless = [card for card in hand if card not in round_.must_stay_in_play]
        bound[seat] = harmless if len(harmless) < BURIED_CARDS else []
        count = BURIED_CARDS - len(bound[seat])
        among = harmless if len(harmless) >= BURIED_CARDS else by_suit(set(hand) - set(harmless))
        prompt = f"Bury {counted(count, 'card')}: what you bury is out of this deal{back}."
        decisions.append(pick_cards(seat, "bury", prompt, among, count, count))
    chosen = yield from context.ask_all(decisions)
    moves = [Handed(seat, AWAY, [*bound[seat], *chosen[seat]]) for seat in round_.seats]
    for seat, _, buried, _ in moves:
        round_.hands[seat] = [card for card in round_.hands[seat] if card not in buried]
        context.note(BURIED, seat, list(buried))
    note_moves(round_, "bury", moves, f"Everyone buried {counted(BURIED_CARDS, 'card')}.")
    round_.show_hands()
