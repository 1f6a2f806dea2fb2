"""Perks, workers and auctions, as things on the table."""

from collections.abc import Iterator
from typing import Any

from builder.engine.facts import EARNED_PERKS, POWER, PURSE, UNUSED_PERKS, Fact
from builder.engine.phases.auction import (
    BID,
    DEBT,
    PASS,
    PRIZE,
    SOLD,
    TOKENS_TO_A_STAKE,
    Currency,
    currency_of,
    uses_coins,
)
from builder.engine.phases.pauses import PAUSE_MS
from builder.engine.phases.perk_grants import BUILT
from builder.engine.phases.perks import TAKEN, USED, perks_known
from builder.engine.phases.workers import PLACING_ORDER, QUEUE, SPACES, WORKER, space_tile
from builder.engine.view import View
from builder.engine.words import counted, listed, who
from builder.engine.zones import Piece, Tile, Zone
from builder.tables.scene import Scene
from builder.tables.things.pieces import aside, chips, in_front_of, offer, tile

_TRUMPS = Tile("Name trumps", "The winner names the trump suit for this deal.", "flag")
_PASSED = Tile("Passed")


def zones(scene: Scene[Any]) -> Iterator[Zone]:
    view, rules = scene.view, scene.view.rules
    if not (rules.has_perks or rules.auction) or not view.board.round_number:
        return
    yield from _spaces(scene)
    if rules.one_use_perks and view.seat is not None:
        yield _own_one_use_perks(view, view.seat)
    bidding = bool(view.fact(PRIZE)) and (not view.fact(SOLD) or _lingers(scene, SOLD))
    if bidding:
        yield _auction(scene)
    for seat in range(rules.players):
        bids = _bid(view, seat, bidding)
        yield in_front_of(seat, "perks", (*bids, *_money(view, seat), *_perks(view, seat)))


def _lingers(scene: Scene[Any], fact: Fact[Any]) -> bool:
    return not scene.decision and scene.just_noted(fact, PAUSE_MS - 1)


def _perks(view: View, seat: int) -> Iterator[Piece]:
    """Those that have done their work in this round are faint, and those in force are green."""
    perks, none = perks_known(view.rules), list[str]()
    used, taken = view.fact(USED, seat, none), view.fact(TAKEN, seat, none)
    kept = [view.fact(POWER, seat), *view.fact(BUILT, seat, none)]
    kept += view.fact(EARNED_PERKS, seat, none)
    for perk in perks.values():
        in_force = perk.in_force and view.fact(perk.in_force, seat)
        if in_force or perk.id in kept or perk.id in taken:
            foot = "For the match" if perk.id in kept else f"This {view.rules.table.round_noun}"
            words = perk.tile(foot)._replace(tone="good" if in_force else "")
            yield tile(f"perk {perk.id} {seat}", words, spent=perk.id in used and not in_force)
    if view.rules.one_use_perks and seat != view.seat:
        left = view.fact(UNUSED_PERKS, seat, perks)
        names = [perk.name for perk in perks.values() if perk.id in left]
        text = f"Still to use: {listed(names)}." if names else "All are used up."
        yield tile(f"saved {seat}", Tile(f"{len(names)} saved", text, "book"), spent=not names)


def _own_one_use_perks(view: View, seat: int) -> Zone:
    perks = perks_known(view.rules)
    left = view.fact(UNUSED_PERKS, seat, perks)
    pieces = (
        tile(f"one use {id_}", Tile(perk.name, emblem=perk.emblem), spent=id_ not in left)
        for id_, perk in perks.items()
    )
    return aside("one-use", "Yours, once each", pieces)


def _money(view: View, seat: int) -> Iterator[Piece]:
    if uses_coins(view.rules):
        coins = view.fact(PURSE, seat, view.rules.purse)
        yield chips(f"coins {seat}", coins, "coin" if coins == 1 else "coins", spent=not coins)
    if debt := view.fact(DEBT, view.rules.standing_side_of(seat)[0]):
        yield chips(f"debt {seat}", debt, f"of {TOKENS_TO_A_STAKE} owed")


def _spaces(scene: Scene[Any]) -> Iterator[Zone]:
    view, asked = scene.view, scene.asked("space")
    order = view.fact(PLACING_ORDER, None, [])
    waiting = [seat for seat in order if not view.fact(WORKER, seat)]
    if not (waiting or (order and _lingers(scene, WORKER))):
        return
    pieces = [
        tile(
            f"space {space}",
            space_tile(view.rules, space),
            markers=tuple(seat for seat in order if view.fact(WORKER, seat) == space),
            option=space if asked and space in asked.options else None,
            spent=bool(asked and space not in asked.options),
        )
        for space in (*view.fact(SPACES), QUEUE)
    ]
    turns = ", then ".join(map(who, waiting[:3])) + "…" * (len(waiting) > 3)
    yield offer("spaces", f"To place: {turns}" if waiting else "All have placed", pieces)


def _auction(scene: Scene[Any]) -> Zone:
    view, asked, sold = scene.view, scene.asked("bid"), scene.view.fact(SOLD)
    unit, perk = currency_of(view.rules).value, perks_known(view.rules).get(view.fact(PRIZE))
    price, bidder = max((view.fact(BID, seat, PASS), seat) for seat in range(view.rules.players))
    foot = f"Bid: {counted(price, unit)}" if price else "No bid yet"
    if sold:
        foot = f"Sold for {counted(price, unit)}" if price else "Not sold"
    words = (perk.tile() if perk else _TRUMPS)._replace(foot=foot)
    prize = tile("prize", words, markers=(bidder,) if price else ())
    bids = [bid for bid in (asked.options if asked else ()) if bid != PASS]
    tags = {bid: f"Up {bid - price}" if price else "Open" for bid in bids}
    raises = (chips(f"raise to {bid}", bid, tag, option=bid) for bid, tag in tags.items())
    return offer("auction", "Auction", (prize, *raises))


def _bid(view: View, seat: int, bidding: bool) -> Iterator[Piece]:
    """A winning bid in points stays in sight, since it comes off the round's score."""
    bid = view.fact(BID, seat)
    if bidding and bid is not None:
        yield chips(f"bid {seat}", bid, "bid") if bid else tile(f"passed {seat}", _PASSED)
    elif bid and currency_of(view.rules) is Currency.POINTS:
        yield chips(f"bid {seat}", bid, "paid")
