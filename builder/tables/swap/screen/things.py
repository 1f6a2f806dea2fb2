"""What the swap table's own blocks put in front of the seats."""

from collections.abc import Iterator

from builder.engine.cards import HEIGHT, Card
from builder.engine.gestures import GESTURES
from builder.engine.words import listed
from builder.engine.zones import Piece, Tile, Zone
from builder.tables.swap import wagers
from builder.tables.swap.facts import (
    CHALLENGED,
    CLAIM_WAS_TRUE,
    DOUBLE,
    FROM_THE_PILE,
    PROMISE,
    SLAPPED,
    SWAPS_LEFT,
)
from builder.tables.swap.referee import partners_of
from builder.tables.swap.screen.story import SwapScene, disclosed_signals
from builder.tables.things.pieces import as_pieces, chips, in_front_of, offer, tile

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
        by_rank = sorted(search.options, key=lambda card: HEIGHT[card[0]])
        yield offer("pile", "The discard pile", as_pieces(by_rank))
    for seat in range(rules.players):
        pieces = [*_missed_gestures(scene, seat), *_swaps_left(scene, seat), *_signal(scene, seat)]
        if pieces:
            yield in_front_of(seat, "play", pieces)
        if rules.doubling or rules.promise_middles or rules.caller in ("claim", "slap"):
            named = [*_wagers(scene, seat), *_showdown(scene, seat)]
            yield in_front_of(seat, "wagers", (tile(f"{n} {seat}", words) for n, words in named))
        if scene.round_over:
            continue
        if rules.own_middles and seat != scene.anchor:
            yield in_front_of(seat, "middle", as_pieces(view.table.middles[seat].cards))
        elif cards := _seen_taken(scene, seat):
            copies = (Piece(card, id=f"took {seat} {at}") for at, card in enumerate(cards))
            yield in_front_of(seat, "took", copies)


def _swaps_left(scene: SwapScene, seat: int) -> Iterator[Piece]:
    if (budget := scene.view.rules.swap_budget) and not scene.round_over:
        left = scene.view.fact(SWAPS_LEFT, seat, budget)
        yield chips(f"swaps {seat}", left, "swaps", spent=not left)


def _signal(scene: SwapScene, seat: int) -> Iterator[Piece]:
    if scene.round_over and (signals := disclosed_signals(scene, seat)):
        yield tile(f"signal {seat}", Tile(f"Signal: {', '.join(signals)}", emblem="key"))


def _wagers(scene: SwapScene, seat: int) -> Iterator[tuple[str, Tile]]:
    """A side's lie by its first seat."""
    view, rules = scene.view, scene.view.rules
    if answer := view.fact(DOUBLE, seat):
        yield "double", _DOUBLE_TILES[answer]
    if promise := view.fact(PROMISE, seat):
        times, text = wagers.PROMISE_TIMES[promise], f"Promised {wagers.promised(rules, promise)}."
        words = Tile(f"Promise ×{times}", text, "flag", tone="good")
        if promise == wagers.QUICK_WIN:
            dealt, allowed = view.table.middles[seat].dealt, rules.promise_middles
            words = Tile(
                f"×{times}: middle {max(1, dealt)} of {allowed}", text, "bolt", tone="good"
            )
            if dealt > allowed:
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
        places = [view.fact(SLAPPED, other, 0) for other in range(view.rules.players)]
        if scene.round_over and place == max(places):
            yield "slap", Tile("Slapped last", emblem="bolt", tone="bad")
        else:
            yield "slap", Tile(f"Slap {place}", emblem="bolt", tone="good" if place == 1 else "")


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
    for event in scene.events if read or from_pile else ():
        data = event.data
        if event.type == "swap" and data["seat"] == seat:
            held = [card for card in held if card not in data["give"]] + data["take"] * read
        elif data.get("fact") == FROM_THE_PILE.name and data["seat"] == seat and data["value"]:
            # What went back into the pile was not seen, so it may have been any earlier card.
            held = list(data["value"])
    return held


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
    if made := [gesture for gesture in dict.fromkeys(made) if gesture in GESTURES]:
        text = f"Since your last move: {listed(GESTURES[gesture] for gesture in made)}."
        yield tile(f"gestures {seat}", Tile(", ".join(made), text, "eye"))
