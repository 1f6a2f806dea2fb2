"""What a seat has been shown and told of the hands of others, before play."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from builder.engine.cards import HIDDEN, Card
from builder.engine.deck import Deck
from builder.engine.facts import SHOWN
from builder.engine.phases.clues import AWAY, Answered, Handed, Moved, clues_in
from builder.engine.view import TableBoard, View


@dataclass
class KnownHand:
    holds: dict[Card, str] = field(default_factory=dict)
    """For each card, how it was learnt: why it moved, or "answer"."""
    lacks: set[Card] = field(default_factory=set)
    at_least: dict[str, int] = field(default_factory=dict)
    """By rank, from its answers."""


@dataclass
class _CluesSoFar:
    """How far a view's clues have been added up."""

    table: TableBoard
    hands: list[KnownHand]
    clues: list[Moved | Answered] = field(default_factory=list)
    facts_seen: int = 0


_BY_VIEW = WeakKeyDictionary[View, _CluesSoFar]()


def known_to_hold(view: View, seat: int) -> set[Card]:
    """Cards that it was seen to hold. It may have played or swapped them since."""
    held, so_far = {*view.hand_of(seat)} - {HIDDEN}, _clues_so_far(view)
    if not so_far.clues:
        return held.union(view.fact(SHOWN, seat, list[Card]()))
    known, deck = so_far.hands[seat], view.rules.deck
    for rank, count in known.at_least.items() if seat != view.seat else ():
        cards = deck.of_kind(rank)
        possible = {*cards}.difference(known.lacks, view.hand)
        if len(possible) == count and all(deck.copies_of[card] == 1 for card in cards):
            held |= possible
    return held.union(known.holds)


def known_to_lack(view: View, seat: int) -> set[Card]:
    return known_hands(view)[seat].lacks


def holds_one_of_each(view: View, seat: int) -> list[set[Card]]:
    """It held at least one card of each of these sets."""
    known = known_hands(view)[seat]
    return [{*view.rules.deck.of_kind(rank)} - known.lacks for rank in known.at_least]


def known_hands(view: View) -> list[KnownHand]:
    """By seat, what the round's clues add up to. Whatever may no longer be true is left out.
    They are the view's own, and the next clue changes them."""
    return _clues_so_far(view).hands


def _clues_so_far(view: View) -> _CluesSoFar:
    so_far, facts = _BY_VIEW.get(view), len(view.board.facts) + len(view.private.facts)
    if so_far and so_far.table is view.table and so_far.facts_seen == facts:
        return so_far
    if so_far is None or so_far.table is not view.table or _is_outdated(so_far.clues, view):
        hands = [KnownHand() for _ in range(view.rules.players)]
        so_far = _BY_VIEW[view] = _CluesSoFar(view.table, hands)
    so_far.facts_seen = facts
    for clue in clues_in(view.fact, view.seat, len(so_far.clues)):
        so_far.clues.append(clue)
        if isinstance(clue, Answered):
            _hear(so_far.hands[clue.seat], clue, view.rules.deck)
        else:
            _follow(so_far.hands, clue, view.rules.deck)
    return so_far


def _is_outdated(clues: list[Moved | Answered], view: View) -> bool:
    """A seat's own copy of a clue comes just after the public one."""
    return bool(clues) and clues[-1] != next(clues_in(view.fact, view.seat, len(clues) - 1), None)


def _hear(hand: KnownHand, clue: Answered, deck: Deck) -> None:
    cards, answer = deck.of_kind(clue.kind), clue.answer
    if isinstance(answer, str):
        hand.holds[answer] = "answer"
        hand.lacks.update(card for card in cards if deck.height_of[card] > deck.height_of[answer])
    elif answer:
        hand.at_least[clue.kind] = answer
    else:
        hand.lacks.update(cards)


def _follow(hands: list[KnownHand], clue: Moved, deck: Deck) -> None:
    if clue.why in ("laid", "peek", "show"):
        for owner, _, cards, _ in clue.moves:
            if HIDDEN not in cards:
                hands[owner].holds.update(dict.fromkeys(cards, clue.why))
                if clue.why == "peek":
                    hands[owner].lacks = {*deck.cards} - {*cards}
        return
    lacked = {
        giver: set(hands[giver].lacks)
        for giver, _, cards, _ in clue.moves
        if giver != AWAY and HIDDEN in cards
    }
    for move in clue.moves:
        if move.giver != AWAY:
            _lose(hands, move, deck)
    for giver, taker, cards, _ in clue.moves:
        if taker == AWAY:
            continue
        hand = hands[taker]
        if HIDDEN in cards:
            hand.lacks &= lacked.get(giver, set())
        else:
            hand.holds.update(dict.fromkeys(cards, clue.why))
            hand.lacks.difference_update(cards)
            _recount(hand, [deck.rank_of[card] for card in cards], 1)


def _lose(hands: list[KnownHand], move: Handed, deck: Deck) -> None:
    hand = hands[move.giver]
    if HIDDEN in move.cards:
        hand.holds.clear()
        _recount(hand, [*hand.at_least], -len(move.cards))
        return
    _recount(hand, [deck.rank_of[card] for card in move.cards], -1)
    for card in move.cards:
        hand.holds.pop(card, None)
    only_copies = [card for card in move.cards if deck.copies_of[card] == 1]
    for each in hands:
        each.lacks.update(only_copies)


def _recount(hand: KnownHand, ranks: list[str], change: int) -> None:
    """Only a rank that it has answered for is counted."""
    for rank in ranks:
        if rank in hand.at_least:
            hand.at_least[rank] += change
            if hand.at_least[rank] <= 0:
                del hand.at_least[rank]
