"""The set to collect: pictured with the cards that the viewer has for it, and put in words."""

from collections.abc import Iterator, Sequence

from builder.engine.cards import HIDDEN, Card
from builder.engine.zones import Piece, Tile, Zone
from builder.tables.swap.facts import TARGET
from builder.tables.swap.screen.story import SwapScene
from builder.tables.swap.sets import SET_SIZE, TARGET_NAMES, Target, target_after
from builder.tables.things.pieces import aside, in_front_of, tile

_MOST_PLAYERS_WITH_A_LABEL = 6
"""With more players, a label would push the picture on to the hand."""
_LONGEST_CAPTION = 20


def zones(scene: SwapScene, others: Sequence[Zone]) -> Iterator[Zone]:
    """Plain four of a kind is not worth a column: it lies by the seat, if nothing else does."""
    view, rules = scene.view, scene.view.rules
    if view.fact(TARGET) is None:
        return
    target, hand = view.target, view.hand_of(scene.anchor)
    if target.shared:
        yield aside("shared", "In every hand", [Piece(target.shared, id="shared card")])
    if HIDDEN in hand or not hand or scene.round_over:
        return
    picture, lacking = _picture(target, hand)
    is_plain = target.kind == "matching" and not (target.shared or rules.wild_cards)
    if not is_plain or rules.set_varies:
        caption = f"Set: {target.progress(hand)} of {SET_SIZE}"
        if lacking and len(needs := f"Needs {', '.join(lacking)}") <= _LONGEST_CAPTION:
            caption = needs
        yield aside("set", caption, picture)
    elif not any(zone.pieces and zone.owner == scene.anchor for zone in others):
        label = tile("your set", Tile("Your set", "Your best cards for a set, and what it lacks."))
        yield in_front_of(
            scene.anchor, "set", [label] * (rules.players <= _MOST_PLAYERS_WITH_A_LABEL) + picture
        )


def reminders(scene: SwapScene) -> Iterator[str]:
    rules, kind = scene.view.rules, scene.view.fact(TARGET)
    if kind and rules.changing_terms and not rules.terms_chooser:
        yield f"Next round: {TARGET_NAMES[target_after(rules, kind)]}."
    if rules.court_sets_double:
        yield "A set of ×2 cards counts double."


def _picture(target: Target, hand: Sequence[Card]) -> tuple[list[Piece], list[str]]:
    """The longest beginning of a set, with a faint card for each that it lacks; and for a run,
    the ranks of those."""
    group, deck = target.best(hand), target.cards.deck
    plain = [card for card in group if not target.is_wild(card)]
    wild = [card for card in group if target.is_wild(card)]
    slots: list[Card | None] = [*plain[:SET_SIZE], *[None] * (SET_SIZE - len(plain))]
    ranks: Sequence[str] = ()
    if target.kind != "matching" and len(deck.ordered_ranks) >= SET_SIZE:
        lowest = min((deck.height_of[card] for card in plain), default=0)
        ranks = deck.ordered_ranks[min(lowest, len(deck.ordered_ranks) - SET_SIZE) :][:SET_SIZE]
        slots = [next(iter(deck.of_kind(rank, plain)), None) for rank in ranks]
    slots = [card or (wild.pop() if wild else None) for card in slots]
    pieces = [Piece(card, id=f"set {slot}", spent=card is None) for slot, card in enumerate(slots)]
    return pieces, [deck.sign(rank) for rank, card in zip(ranks, slots, strict=False) if not card]
