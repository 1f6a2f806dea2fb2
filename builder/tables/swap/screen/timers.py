"""When the swap table next changes by itself, worked out from what a viewer saw."""

from typing import NamedTuple

from builder.engine.cards import HIDDEN
from builder.engine.events import Event
from builder.engine.facts import TIME_LIMIT
from builder.tables.frame import FrameTimer
from builder.tables.swap.screen.story import SwapScene

_SOON_MS = 5000
_DEALS = ("middle", "face-down")


class Change(NamedTuple):
    slot: int
    due: int


def timer(scene: SwapScene) -> FrameTimer | None:
    """The one that matters most to the seat at the bottom."""
    board, rules = scene.view.table, scene.view.rules
    middle = board.middles[scene.anchor]
    if rules.by_lot:
        return None
    if middle.last_chance_until:
        until = middle.last_chance_until + _paused_since(scene, scene.latest["last-chance"].ms)
        return FrameTimer(until=until, text="Last chance to call!")
    if board.turn_ends:
        until = board.turn_ends + _paused_since(scene, scene.latest["turn"].ms)
        return FrameTimer(until=until, text="")
    if (rest := rests_until(scene, scene.anchor)) is not None:
        return FrameTimer(until=rest, text="You rest for")
    if not middle.cards or HIDDEN in middle.cards:
        return None
    limit = scene.view.fact(TIME_LIMIT) if rules.clock == "real-time" else None
    opened = _opened(scene)
    until = opened + min(filter(None, (limit, rules.clear_after_s * 1000)))
    until += _paused_since(scene, opened)
    return (
        FrameTimer(until=until, text="Cleared in")
        if limit or not scene.is_before(until - _SOON_MS)
        else None
    )


def flips_at(scene: SwapScene) -> int | None:
    """When the count of three ends, if one is running."""
    if (due := scene.view.table.middles[scene.anchor].flips_at) is None:
        return None
    return due + _paused_since(scene, _since_the_deal(scene)[0].ms)


def rests_until(scene: SwapScene, seat: int) -> int | None:
    """None unless the seat is resting after a swap."""
    swapped, rest = scene.view.table.last_swap_ms[seat], scene.view.rules.rest_s * 1000
    return swapped + rest if swapped is not None and scene.is_before(swapped + rest) else None


def next_turned_up(scene: SwapScene) -> Change | None:
    rules, middle = scene.view.rules, scene.view.table.middles[scene.anchor]
    if not rules.turn_up_s or HIDDEN not in middle.cards or middle.cards[0] == HIDDEN:
        return None
    last = [event for event in _since_the_deal(scene) if event.type == "turn-up"][-1].ms
    due = last + rules.turn_up_s * 1000 + _paused_since(scene, last)
    return Change(middle.cards.index(HIDDEN), due)


def next_replaced(scene: SwapScene) -> Change | None:
    """The card that has lain longest, which the world will replace."""
    rules, middle = scene.view.rules, scene.view.table.middles[scene.anchor]
    if not (rules.drift_s and middle.stock) or HIDDEN in middle.cards or middle.last_chance_until:
        return None
    if not middle.cards:
        return None
    oldest_first, last = list(range(len(middle.cards))), _opened(scene)
    for event in _since_the_deal(scene)[1:]:
        renewed = event.data.get("slots", [])
        if event.type == "turn-up" and event.ms > last:
            renewed, last = [event.data["slot"]], event.ms
        oldest_first = [slot for slot in oldest_first if slot not in renewed] + renewed
    return Change(oldest_first[0], last + rules.drift_s * 1000 + _paused_since(scene, last))


def seconds_to(scene: SwapScene, due: int) -> str:
    seconds = (due - scene.now - 1) // 1000
    return f"{seconds + 1 if seconds >= 0 and scene.is_before(due - 1000 * seconds) else 0} s"


def _opened(scene: SwapScene) -> int:
    """When the last card of the middle came face up."""
    if not (scene.view.rules.turn_up_s or scene.view.rules.own_middles):
        return max(scene.latest[deal].ms for deal in _DEALS if deal in scene.latest)
    events = _since_the_deal(scene)
    turned = [event for event in events if event.type == "turn-up"][:4]
    return (turned[-1] if scene.view.rules.turn_up_s and turned else events[0]).ms


def _since_the_deal(scene: SwapScene) -> list[Event]:
    """The deal of the middle that is on the screen, and each change to it since."""
    middles, found = scene.view.table.middles, list[Event]()
    for event in reversed(scene.events):
        changes = event.type in (*_DEALS, "turn-up", "swap")
        if changes and middles[event.data["seat"]] is middles[scene.anchor]:
            found.append(event)
            if event.type in _DEALS:
                break
    return found[::-1]


def _paused_since(scene: SwapScene, ms: int) -> int:
    if "note" not in scene.latest or scene.latest["note"].ms <= ms:
        return 0
    return sum(event.data.get("paused", 0) for event in scene.events if event.ms > ms)
