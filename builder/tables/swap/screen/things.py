"""What the swap table's own blocks put in front of the seats."""

from collections.abc import Iterable, Iterator

from builder.engine.cards import Card
from builder.engine.events import Event
from builder.engine.gestures import GESTURES, GESTURES_SEEN
from builder.engine.words import listed
from builder.engine.zones import Piece, Tile, Tone, Zone
from builder.tables.swap import wagers
from builder.tables.swap.facts import (
    CARDS_OF_A_SET,
    CHALLENGED,
    CLAIM_WAS_TRUE,
    DOUBLE,
    FROM_THE_PILE,
    PROMISE,
    PROMISE_KEPT,
    SLAPPED,
    SLAPPED_DOWN,
    SWAPS_LEFT,
)
from builder.tables.swap.referee import partners_of
from builder.tables.swap.screen.centre import last_lot
from builder.tables.swap.screen.story import SwapScene, disclosed_signals, is_match_shown
from builder.tables.swap.sets import SET_SIZE
from builder.tables.swap.showdowns import too_slow
from builder.tables.things.pieces import as_pieces, chips, in_front_of, offer, tile

_TILE_LETTERS = 24
_DOUBLE_TILES = {
    wagers.DOUBLED: Tile("Doubled ×2", "The round counts twice.", "flame", tone="bad"),
    wagers.ACCEPTED: Tile("Accepted", "They play on for double.", "sword"),
    wagers.CONCEDED: Tile("Conceded", "They gave the round up.", "flag"),
}


def zones(scene: SwapScene) -> Iterator[Zone]:
    view, rules = scene.view, scene.view.rules
    if not view.board.round_number:
        return
    if search := scene.asked("take-cards"):
        by_rank = sorted(search.options, key=rules.deck.height_of.__getitem__)
        yield offer("pile", "The discard pile", as_pieces(by_rank))
    paying = scene.asked("give-cards") if view.table.middles[scene.anchor].dealt else None
    # After a search. Cards that a house rule draws are among the options themselves.
    if paying and "incoming" in paying.about and len(paying.options) == SET_SIZE:
        yield offer("pile", "You take", _copies("pile", paying.about["incoming"]))
    kinds = (_missed_gestures, _swaps_left, _signal, _lots)
    for seat in range(rules.players):
        if pieces := [piece for kind in kinds for piece in kind(scene, seat)]:
            yield in_front_of(seat, "play", pieces)
        if rules.doubling or rules.promise_middles or rules.caller in ("claim", "slap"):
            named = [*_wagers(scene, seat), *_showdown(scene, seat)]
            yield in_front_of(seat, "wagers", (tile(f"{n} {seat}", words) for n, words in named))
        if scene.round_over:
            continue
        if cards := view.fact(SLAPPED_DOWN, seat):
            yield offer("slapped-down", "Slapped down", _copies("slapped", cards))
        if rules.own_middles and seat != scene.anchor:
            label = tile(f"middle {seat}", Tile("Middle", "This player's own middle."))
            yield in_front_of(seat, "middle", [label, *as_pieces(view.table.middles[seat].cards)])
        elif cards := _seen_taken(scene, seat):
            label = tile(f"seen {seat}", Tile("Seen", "Cards that this hand was seen to hold."))
            yield in_front_of(seat, "took", [label, *_copies(f"took {seat}", cards)])


def _copies(id_: str, cards: Iterable[Card]) -> list[Piece]:
    """Pictures of cards that lie elsewhere."""
    return [Piece(card, id=f"{id_} {at}") for at, card in enumerate(cards)]


def _lots(scene: SwapScene, seat: int) -> Iterator[Piece]:
    if (held := scene.view.fact(CARDS_OF_A_SET, seat)) is not None:
        tone: Tone = "good" if held >= SET_SIZE - 1 else ""
        words = Tile(f"{held} of {SET_SIZE}", "Cards of a set in this hand.", "star", tone=tone)
        yield tile(f"progress {seat}", words)
    if (lot := last_lot(scene)) and lot.seat == seat:
        drawn = "a card" if lot.card else "a pass"
        yield tile("lot", Tile(f"Drew {drawn}", "By lot, from four cards and a pass.", "hexagon"))


def _swaps_left(scene: SwapScene, seat: int) -> Iterator[Piece]:
    if (budget := scene.view.rules.swap_budget) and not scene.round_over:
        left = scene.view.fact(SWAPS_LEFT, seat, budget)
        yield chips(f"swaps {seat}", left, "swaps", spent=not left)


def _signal(scene: SwapScene, seat: int) -> Iterator[Piece]:
    if scene.round_over and (signals := disclosed_signals(scene, seat)):
        told = ", ".join(GESTURES.get(signal, signal) for signal in signals)
        yield tile(f"signal {seat}", Tile(f"Signal: {told}", f"The signal was: {told}.", "key"))


def _wagers(scene: SwapScene, seat: int) -> Iterator[tuple[str, Tile]]:
    """A side's lie by its first seat."""
    view, rules = scene.view, scene.view.rules
    if answer := view.fact(DOUBLE, seat):
        yield "double", _DOUBLE_TILES[answer]
    if promise := view.fact(PROMISE, seat):
        times, text = wagers.PROMISE_TIMES[promise], f"Promised {wagers.promised(rules, promise)}."
        words = Tile(f"Promise ×{times}", text, "flag", tone="good")
        kept = view.fact(PROMISE_KEPT, seat)
        if promise == wagers.QUICK_WIN:
            dealt, allowed = view.table.middles[seat].dealt, rules.promise_middles
            words = Tile(
                f"×{times}: middle {max(1, dealt)} of {allowed}", text, "bolt", tone="good"
            )
            kept = kept if dealt <= allowed else False
        if kept:
            words = words._replace(title=f"Kept: ×{times}")
        elif kept is not None:
            words = words._replace(title="Promise broken", tone="bad")
        yield "promise", words


def _showdown(scene: SwapScene, seat: int) -> Iterator[tuple[str, Tile]]:
    view, call = scene.view, scene.latest.get("call")
    if (true := view.fact(CLAIM_WAS_TRUE, seat)) is not None:
        caught = Tile("Bluff", "They held no set.", "moon", tone="bad")
        yield (
            "claim",
            Tile("True claim", "They held a set.", "star", tone="good") if true else caught,
        )
    elif call and view.rules.caller == "claim" and call.data == {"seat": seat, "call": "own"}:
        yield "claim", Tile("Claims a set", "It may be a bluff.", "eye")
    if (challenged := view.fact(CHALLENGED, seat)) is not None:
        answer = Tile("Challenged ×2", emblem="sword")
        yield "challenge", answer if challenged else Tile("Conceded", emblem="flag")
    if place := view.fact(SLAPPED, seat):
        places = {view.fact(SLAPPED, other): other for other in range(view.rules.players)}
        order = [places[each] for each in sorted(filter(None, places))]
        if place == 1:
            yield "slap", Tile("Slapped a set", emblem="bolt", tone="good")
        elif scene.round_over and seat == too_slow(order, view.side_of(order[0])):
            yield "slap", Tile("Too late", emblem="bolt", tone="bad")
        else:
            yield "slap", Tile(f"Slapped {_ordinal(place)}", emblem="bolt")


def _ordinal(place: int) -> str:
    return {2: "2nd", 3: "3rd"}.get(place, f"{place}th")


def _seen_taken(scene: SwapScene, seat: int) -> list[Card]:
    """What a seat openly took and has not put back, where the game is to read its swaps."""
    view, rules, anchor = scene.view, scene.view.rules, scene.anchor
    if seat == anchor or seat in view.board.hands:
        return []
    in_silence = rules.caller == "partner" and not rules.signals
    all_read = not (rules.stop_calls or rules.own_middles) or rules.caller == "claim"
    read = all_read or (in_silence and seat in partners_of(anchor, view.side_of(anchor), rules))
    held: list[Card] = []
    from_pile = view.fact(FROM_THE_PILE, seat)
    for event in scene.events if read or from_pile or rules.extra_turn else ():
        data = event.data
        if event.type == "swap" and data["seat"] == seat:
            held = [card for card in held if card not in data["give"]] + data["take"] * read
        elif data.get("fact") == FROM_THE_PILE.name and data["seat"] == seat and data["value"]:
            # What went back into the pile was not seen, so it may have been any earlier card.
            held = list(data["value"])
        elif _has_lost_cards(event, seat):
            held = []
        elif is_match_shown(scene, event) and data["seat"] == seat:
            held += [card for card in data["value"] if card not in held]
    return held


def _has_lost_cards(event: Event, seat: int) -> bool:
    """Other than to the middle, as by a house rule."""
    is_a_move = event.data.get("fact", "").startswith("moved-")
    return is_a_move and any(giver == seat != taker for giver, taker, *_ in event.data["value"][1])


def _missed_gestures(scene: SwapScene, seat: int) -> Iterator[Piece]:
    """On a screen that is passed round: all that a seat did since the viewer's own last move."""
    viewer = scene.view.seat
    if not scene.passed_round or viewer in (None, seat) or scene.round_over:
        return
    made: list[str] = []
    moves = ("choice",) if scene.view.rules.clock == "together" else ("swap", "pass")
    for event in scene.events:
        if event.type in moves and event.data["seat"] == viewer:
            made = []
        elif event.type == "gesture" and event.data["seat"] == seat:
            made.append(event.data["gesture"])
    if told := [GESTURES_SEEN[gesture] for gesture in dict.fromkeys(made) if gesture in GESTURES]:
        text = f"Since your last move: {listed(told)}."
        yield tile(f"gestures {seat}", Tile(_as_many_as_fit(told), text, "eye"))


def _as_many_as_fit(names: list[str]) -> str:
    shown = list(names)
    while len(", ".join(shown)) > _TILE_LETTERS:
        shown.pop()
    return ", ".join(shown) + (f" +{len(names) - len(shown)}" if shown != names else "")
