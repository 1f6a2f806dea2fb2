"""Sets and runs: what each side has of them, and the cards that would add to the viewer's."""

from collections.abc import Iterator

from builder.engine.cards import Card
from builder.engine.zones import Piece, Tile, Zone
from builder.tables.things.pieces import aside, in_front_of, tile
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.kernel import in_runs
from builder.tables.tricks.patterns import SET_SIZE, nearest_set, runs_in, set_name
from builder.tables.tricks.rewards import set_pays
from builder.tables.tricks.screen.things import copies, with_tags
from builder.tables.tricks.words import cards_in_words

_MOST_BY_A_SEAT = 5
"""More cards than this leave no room for a tile beside them."""


def zones(view: TrickView) -> Iterator[Zone]:
    for side in view.board.sides:
        seat, taken = view.seat if view.seat in side else side[0], captured_by(view, side)
        yield in_front_of(seat, "set", _set(view, taken, seat))
        yield in_front_of(seat, "runs", _runs(view, taken, seat))
        if seat == view.seat and (cards := _beginnings(view, taken)):
            yield aside("collected", "Collected so far", copies("collected", cards))


def captured_by(view: TrickView, side: tuple[int, ...]) -> int:
    return sum(view.rules.places.mask_of(view.table.captured(seat)) for seat in side)


def marked(view: TrickView, zones: list[Zone]) -> list[Zone]:
    """The same zones, with a tag on each card in sight that would score if the viewer took it."""
    rules = view.rules
    if view.seat is None or not (rules.contract_scores and (rules.set_stakes or rules.run_points)):
        return zones
    own = captured_by(view, view.side_of(view.seat))
    gone = captured_by(view, tuple(range(rules.players)))

    def tag_for(card: Card) -> str:
        bit = rules.places.bit.get(card, 0) & ~gone
        if rules.set_stakes and set_pays(rules, own | bit) > set_pays(rules, own):
            return "set"
        return "run" if rules.run_points and in_runs(own | bit) & bit else ""

    return with_tags(zones, tag_for)


def _beginnings(view: TrickView, own: int) -> list[Card]:
    """The captured cards that a set or a run could still be built on."""
    rules, deck, places, found = view.rules, view.rules.deck, view.rules.places, list[Card]()
    gone = captured_by(view, tuple(range(rules.players)))
    with_one = {c: own | places.bit[c] for c in deck.cards if not places.bit[c] & gone}
    if rules.set_stakes:
        more = (each for each in with_one.values() if set_pays(rules, each) > set_pays(rules, own))
        near = {card for each in more for card in nearest_set(each, rules.set_kind, deck)}
        found += sorted(places.cards_in(places.mask_of(near) & own), key=deck.height_of.__getitem__)
    if rules.run_points:
        runs = (run for c, each in with_one.items() for run in runs_in(each, deck) if c in run)
        found += places.cards_in(places.mask_of({card for run in runs for card in run}) & own)
    return list(dict.fromkeys(found))


def _set(view: TrickView, captured: int, seat: int) -> Iterator[Piece]:
    """From one card short, so that everyone can see what would complete it."""
    rules, deck = view.rules, view.rules.deck
    cards = nearest_set(captured, rules.set_kind, deck) if rules.set_stakes and captured else []
    if points := cards and set_pays(rules, captured):
        yield tile(
            f"set {seat}",
            Tile(rules.price(points), f"Captured {set_name(cards, deck)}.", "hexagon"),
        )
    elif len(cards) == SET_SIZE - 1:
        text = "The nearest thing to a set, among the cards captured."
        yield tile(f"set {seat}", Tile("One short", text, "hexagon"))
    else:
        return
    if not rules.run_points:
        yield from copies("set", cards)


def _runs(view: TrickView, captured: int, seat: int) -> Iterator[Piece]:
    rules, cards = view.rules, view.rules.places.cards_in(in_runs(captured))
    if rules.run_points and cards:
        text = f"Captured in runs: {cards_in_words(cards, rules.deck)}."
        yield tile(f"runs {seat}", Tile(rules.price(rules.run_points * len(cards)), text, "bolt"))
        if len(cards) <= _MOST_BY_A_SEAT and not rules.set_stakes:
            yield from copies("run", cards)
