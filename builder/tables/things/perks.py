"""Perks, workers and auctions, as things on the table."""

from collections.abc import Iterator
from typing import Any

from builder.engine.facts import EARNED_PERKS, POWER, PURSE, UNUSED_PERKS
from builder.engine.phases.auction import (
    BID,
    CHIPS_TO_A_STAKE,
    DEBT,
    PASS,
    PRIZE,
    SOLD,
    Currency,
    currency_of,
    uses_coins,
)
from builder.engine.phases.perk_grants import BUILT
from builder.engine.phases.perks import TAKEN, USED, perks_known
from builder.engine.phases.workers import PLACING_ORDER, QUEUE, SPACES, WORKER, space_tile
from builder.engine.view import View
from builder.engine.words import counted, who
from builder.engine.zones import Piece, Tile, Zone
from builder.tables.scene import Scene
from builder.tables.things.pieces import chips, in_front_of, offer, tile

_LINGERS_MS = 1200
_TRUMPS = Tile("Name trumps", "The winner names the trump suit for this deal.", "flag")
_PASSED = Tile("Passed")


def zones(scene: Scene[Any]) -> Iterator[Zone]:
    view, rules = scene.view, scene.view.rules
    if not (rules.has_perks or rules.auction) or not view.board.round_number:
        return
    yield from _spaces(scene)
    sold = view.fact(SOLD)
    bidding = view.fact(PRIZE) is not None and (
        sold is None or (not scene.decision and scene.just_noted(SOLD, _LINGERS_MS))
    )
    if bidding:
        yield _auction(scene)
    for seat in range(rules.players):
        bids = _bid(view, seat, bidding)
        yield in_front_of(seat, "perks", (*bids, *_money(view, seat), *_perks(view, seat)))


def _perks(view: View, seat: int) -> Iterator[Piece]:
    """Those that have done their work in this round, or are used up, are faint."""
    perks, none = perks_known(view.rules), list[str]()
    used, taken = view.fact(USED, seat, none), view.fact(TAKEN, seat, none)
    kept = [view.fact(POWER, seat), *view.fact(BUILT, seat, none)]
    kept += view.fact(EARNED_PERKS, seat, none)
    saved = view.fact(UNUSED_PERKS, seat, perks) if view.rules.one_use_perks else none
    for perk in perks.values():
        in_force = perk.in_force and view.fact(perk.in_force, seat)
        id_ = f"perk {perk.id} {seat}"
        if in_force or perk.id in kept or perk.id in taken:
            foot = "For the match" if perk.id in kept else f"This {view.rules.table.round_noun}"
            words = perk.tile(foot)._replace(tone="good" if in_force else "")
            yield tile(id_, words, spent=perk.id in used and not in_force)
        elif view.rules.one_use_perks:
            foot = "Once a match" if perk.id in saved else "Used up"
            yield tile(id_, perk.tile(foot), spent=perk.id not in saved)


def _money(view: View, seat: int) -> Iterator[Piece]:
    if uses_coins(view.rules):
        coins = view.fact(PURSE, seat, view.rules.purse)
        yield chips(f"coins {seat}", coins, "coin" if coins == 1 else "coins", spent=not coins)
    if debt := view.fact(DEBT, view.rules.standing_side_of(seat)[0]):
        yield chips(f"debt {seat}", debt, f"of {CHIPS_TO_A_STAKE} owed")


def _spaces(scene: Scene[Any]) -> Iterator[Zone]:
    view, asked = scene.view, scene.asked("space")
    order = view.fact(PLACING_ORDER, None, [])
    waiting = [seat for seat in order if not view.fact(WORKER, seat)]
    if not (waiting or (order and not scene.decision and scene.just_noted(WORKER, _LINGERS_MS))):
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
    raises = (chips(f"raise to {bid}", bid, f"Bid {bid}", option=bid) for bid in bids)
    return offer("auction", "Auction", (prize, *raises))


def _bid(view: View, seat: int, bidding: bool) -> Iterator[Piece]:
    """A winning bid in points stays in sight, since it comes off the round's score."""
    bid = view.fact(BID, seat)
    if bidding and bid is not None:
        yield chips(f"bid {seat}", bid, "bid") if bid else tile(f"passed {seat}", _PASSED)
    elif bid and currency_of(view.rules) is Currency.POINTS:
        yield chips(f"bid {seat}", bid, "paid")
