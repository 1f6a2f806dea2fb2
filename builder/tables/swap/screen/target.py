"""The set to collect: pictured with the cards that the viewer has for it, and put in words."""

from collections.abc import Iterator, Sequence

from builder.engine.cards import HIDDEN, RANKS, Card, rank_label
from builder.engine.zones import Piece, Tile, Zone
from builder.tables.swap.facts import TARGET
from builder.tables.swap.screen.story import SwapScene
from builder.tables.swap.sets import SET_SIZE, TARGET_NAMES, Target, target_after
from builder.tables.things.pieces import aside, in_front_of, tile

_ROOMY = 6
"""With more players, a label would push the picture on to the hand."""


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
    if target != Target("matching") or rules.changing_terms or rules.terms_chooser:
        caption = f"Set: {target.progress(hand)} of {SET_SIZE}"
        if lacking and target.kind != "matching":
            caption = f"Needs {', '.join(lacking)}"
        yield aside("set", caption, picture)
    elif not any(zone.pieces and zone.owner == scene.anchor for zone in others):
        label = tile("your set", Tile("Your set", "Your best cards for a set, and what it lacks."))
        yield in_front_of(scene.anchor, "set", [label] * (rules.players <= _ROOMY) + picture)


def reminders(scene: SwapScene) -> Iterator[str]:
    rules, kind = scene.view.rules, scene.view.fact(TARGET)
    if kind and rules.changing_terms and not rules.terms_chooser:
        yield f"Next round: {TARGET_NAMES[target_after(kind)]}."
    if rules.court_sets_double:
        yield "A set of ×2 cards counts double."


def _picture(target: Target, hand: Sequence[Card]) -> tuple[list[Piece], list[str]]:
    """The longest beginning of a set, with a faint card for each that it lacks; and their ranks."""
    group = target.groups(hand)[0]
    plain = [card for card in group if not target.is_wild(card)]
    wild = [card for card in group if target.is_wild(card)]
    ranks = (plain or wild)[0][0] * SET_SIZE
    if target.kind != "matching":
        lowest = min((RANKS.index(card[0]) for card in plain), default=0)
        ranks = RANKS[min(lowest, len(RANKS) - SET_SIZE) :][:SET_SIZE]
    pieces, lacking = [], []
    for slot, rank in enumerate(ranks):
        card = next((card for card in plain if card[0] == rank), None)
        if card:
            plain.remove(card)
        elif wild:
            card = wild.pop()
        else:
            lacking.append(rank_label(rank))
        pieces.append(Piece(card, id=f"set {slot}", spent=card is None))
    return pieces, lacking
