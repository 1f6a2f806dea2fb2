"""Captured cards that score, which lie in front of whoever took them."""

from collections.abc import Iterator

from builder.engine.cards import Card
from builder.engine.rules import Side
from builder.engine.words import capitalised, who
from builder.engine.zones import Piece, Tile, Tone, Zone
from builder.tables.scene import Scene
from builder.tables.things.pieces import aside, in_front_of, tile
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.deal_rules import court_prices
from builder.tables.tricks.facts import REGIONS
from builder.tables.tricks.masks import count
from builder.tables.tricks.reading import terms_in
from builder.tables.tricks.rewards import deals_between_counts, region_pays
from builder.tables.tricks.rule_kinds import cards_singled_out
from builder.tables.tricks.screen import collecting
from builder.tables.tricks.screen.things import copies
from builder.tables.tricks.words import cards_in_words, set_prices


def zones(scene: Scene[TrickView]) -> Iterator[Zone]:
    view, rules, table = scene.view, scene.view.rules, scene.view.table
    if not rules.contract_scores:
        return
    yield aside("prizes", "Also scores", _prizes(view))
    if table.winners:
        places, priced = rules.places, terms_in(view).play_rules.priced | cards_singled_out(rules)
        for seat in range(rules.players):
            if rules.secret_scores and view.score_of(seat) is None:
                continue
            own = places.cards_in(places.mask_of(table.captured(seat)) & priced)
            yield in_front_of(seat, "captured", _scoring(view, own, seat))
    if rules.region_stakes:
        taken = {side: collecting.captured_by(view, side) for side in view.board.sides}
        yield aside("regions", "Regions", _regions(scene, taken))
    if rules.set_stakes or rules.run_points:
        yield from collecting.zones(view)


def _scoring(view: TrickView, cards: list[Card], seat: int) -> list[Piece]:
    """Only their number, where a set or a run needs the room."""
    if len(cards) > 2 and (view.rules.set_stakes or view.rules.run_points):
        text = f"Captured {cards_in_words(cards, view.rules.deck)}."
        return [tile(f"captured {seat}", Tile(f"{len(cards)} that score", text, "coin"))]
    return copies("captured", cards)


def _prizes(view: TrickView) -> Iterator[Piece]:
    rules = view.rules
    if rules.court_points:
        prices = court_prices(rules.deck, rules.court_points).items()
        ranks = (f"{rules.deck.singular(rank)} {rules.price(price)}" for rank, price in prices)
        yield tile("courts", Tile("High cards", capitalised(", ".join(ranks)), "coin"))
    if rules.set_stakes:
        text = f"Capture {set_prices(rules)}"
        yield tile("sets", Tile("A set", text, "hexagon"))
    if rules.run_points:
        text = f"Capture 3 or more in a row, in one suit: {rules.price(rules.run_points)} a card"
        yield tile("runs", Tile("Runs", text, "bolt"))
    if rules.region_stakes:
        deals = deals_between_counts(rules)
        due = f" by deal {-(-view.board.round_number // deals) * deals}" if deals > 1 else ""
        text = f"Most cards of a suit{due}: {rules.price(region_pays(rules))}"
        yield tile("regions", Tile("A region", text, "tower"))


def _regions(scene: Scene[TrickView], taken: dict[Side, int]) -> Iterator[Piece]:
    """Who leads in each suit, and how the viewer stands."""
    view = scene.view
    held = {side: _counts(scene, side, cards) for side, cards in taken.items()}
    own = next((side for side in held if view.seat in side), None)
    for place, suit in enumerate(view.rules.deck.suits):
        counts = {side: each[place] for side, each in held.items()}
        first, second = sorted(counts, key=lambda side: -counts[side])[:2]
        most = counts[first]
        tone: Tone = ""
        if most == counts[second]:
            title = f"Tied at {most}" if most else "Open"
        elif first == own:
            title = f"You {most}, next {counts[second]}"
            tone = "good" if view.rules.point_sign > 0 else "bad"
        else:
            title = f"{who(first[0])} {most}"
        if own and counts[own] < most:
            title += f", you {counts[own]}"
        yield tile(f"region {suit}", Tile(title, emblem=suit, tone=tone))


def _counts(scene: Scene[TrickView], side: Side, cards: int) -> list[int]:
    """With those of earlier deals. Once this deal is scored, the fact holds its cards too."""
    suits = scene.view.rules.places.suit_masks.values()
    noted, about = scene.view.fact(REGIONS, side[0]) or [0] * len(suits), (REGIONS.name, side[0])
    if any((e.data.get("fact"), e.data.get("seat")) == about for e in scene.events):
        return noted
    return [old + count(cards & suit) for old, suit in zip(noted, suits, strict=True)]
