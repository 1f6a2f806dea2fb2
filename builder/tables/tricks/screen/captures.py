"""Captured cards that score, which lie in front of whoever took them."""

from collections.abc import Iterator

from builder.engine.cards import RANK_NAMES, SUIT_NAMES, SUITS
from builder.engine.rules import Side
from builder.engine.words import signed
from builder.engine.zones import Piece, Tile, Tone, Zone
from builder.tables.scene import Scene
from builder.tables.things.pieces import aside, in_front_of, tile
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.facts import REGIONS
from builder.tables.tricks.masks import SUIT_MASKS, cards_in, count, mask_of
from builder.tables.tricks.patterns import SET_NAMES, SET_SIZE, nearest_set, runs_in
from builder.tables.tricks.reading import terms_in
from builder.tables.tricks.rewards import deals_between_counts, region_pays
from builder.tables.tricks.screen.things import copies


def zones(scene: Scene[TrickView]) -> Iterator[Zone]:
    view, rules, table = scene.view, scene.view.rules, scene.view.table
    if not rules.contract_scores:
        return
    yield aside("prizes", "Also scores", _prizes(view))
    if table.winners:
        priced = terms_in(view).play_rules.priced
        for seat in range(rules.players):
            cards = cards_in(mask_of(table.captured(seat)) & priced)
            yield in_front_of(seat, "captured", copies("captured", cards))
    if rules.set_stakes or rules.run_points or rules.region_stakes:
        taken = {side: sum(mask_of(table.captured(s)) for s in side) for side in view.board.sides}
        for side, mask in taken.items():
            seat = view.seat if view.seat in side else side[0]
            yield in_front_of(seat, "regions", _regions(scene, taken, side))
            yield in_front_of(seat, "set", _set(view, mask, seat))
            yield in_front_of(seat, "runs", _runs(view, mask, seat))


def _prizes(view: TrickView) -> Iterator[Piece]:
    rules = view.rules
    if each := rules.court_points:
        ranks = (f"{RANK_NAMES[rank]} {signed(each * n)}" for n, rank in enumerate("JQKA", 1))
        yield tile("courts", Tile("High cards", ", ".join(ranks).capitalize(), "coin"))
    if rules.set_stakes:
        text = f"{SET_NAMES[rules.set_kind].capitalize()}: {signed(rules.set_stakes * rules.stake)}"
        yield tile("sets", Tile("A set", text, "hexagon"))
    if rules.run_points:
        text = f"Three or more in a suit: {signed(rules.run_points)} a card"
        yield tile("runs", Tile("Runs", text, "bolt"))
    if rules.region_stakes:
        deals = deals_between_counts(rules)
        due = f" by deal {-(-view.board.round_number // deals) * deals}" if deals > 1 else ""
        text = f"Most cards of a suit{due}: {signed(region_pays(rules))}"
        yield tile("regions", Tile("Regions", text, "tower"))


def _regions(scene: Scene[TrickView], taken: dict[Side, int], own: Side) -> Iterator[Piece]:
    view = scene.view
    if not view.rules.region_stakes:
        return
    held = {side: _counts(scene, side, cards) for side, cards in taken.items()}
    for place, suit in enumerate(SUITS):
        if cards := held[own][place]:
            leads = all(cards > held[side][place] for side in held if side != own)
            tone: Tone = ("good" if view.rules.point_sign > 0 else "bad") if leads else ""
            text = f"{SUIT_NAMES[suit].capitalize()} captured{': the most' if leads else ''}."
            yield tile(f"region {suit} {own[0]}", Tile(str(cards), text, suit, tone=tone))


def _counts(scene: Scene[TrickView], side: Side, cards: int) -> list[int]:
    """With those of earlier deals, which the fact no longer holds apart once this one is scored."""
    noted = scene.view.fact(REGIONS, side[0])
    about = (REGIONS.name, side[0])
    if noted and any((e.data.get("fact"), e.data.get("seat")) == about for e in scene.events):
        return noted
    if noted == [] and scene.view.board.round_number % deals_between_counts(scene.view.rules) == 0:
        return [0] * len(SUITS)
    now = (count(cards & suit) for suit in SUIT_MASKS.values())
    return [old + new for old, new in zip(noted or [0] * len(SUITS), now, strict=True)]


def _set(view: TrickView, captured: int, seat: int) -> Iterator[Piece]:
    """From half of one, so that everyone can see what would complete it."""
    rules = view.rules
    cards = nearest_set(captured, rules.set_kind) if rules.set_stakes and captured else []
    if len(cards) == SET_SIZE:
        title = f"Set {signed(rules.set_stakes * rules.stake)}"
        yield tile(f"set {seat}", Tile(title, "A set, among the cards captured.", tone="good"))
    elif len(cards) >= SET_SIZE // 2:
        text = "The nearest thing to a set, among the cards captured."
        yield tile(f"set {seat}", Tile(f"Set {len(cards)}/{SET_SIZE}", text))
    else:
        return
    yield from copies("set", cards)


def _runs(view: TrickView, captured: int, seat: int) -> Iterator[Piece]:
    each = view.rules.run_points
    if each and (cards := [card for run in runs_in(captured) for card in run]):
        title = f"Runs {signed(each * len(cards))}"
        yield tile(f"runs {seat}", Tile(title, f"{len(cards)} captured cards lie in runs."))
        yield from copies("run", cards)
