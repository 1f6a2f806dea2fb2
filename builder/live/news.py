"""What has just happened, for the one line of words that lies on the table."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from builder.engine.decisions import Pick
from builder.engine.events import Event
from builder.engine.words import sentences, who
from builder.tables.scene import Scene
from builder.tables.screen import Screen

_NEWS_MS = 2800
_MOST_TOLD = 2


def latest(screen: Screen[Any], scene: Scene[Any]) -> str:
    told = (e for e in _fresh(scene) if e.type in screen.news_events)
    return next((e.data["text"] for e in told if e.data.get("text")), "")


def done_to_viewer(scene: Scene[Any]) -> str:
    """By the designer's own rules. It stays while they are to move: they may have looked away."""
    seat, rules = scene.view.seat, scene.view.rules
    own = {rule.id for rule in rules.house_rules}
    if seat is None or not own:
        return ""
    waits = scene.decision is not None and scene.decision.pick is not Pick.ACTION
    others = [who(each) for each in range(rules.players) if each != seat]
    texts = [
        text
        for event in (_since_own_choice(scene) if waits else _fresh(scene))
        if own.intersection(event.blocks) and (text := event.data.get("text"))
        if who(seat) in text or not any(other in text for other in others)
    ]
    return sentences(*reversed(texts[:_MOST_TOLD]))


def _fresh(scene: Scene[Any]) -> Iterator[Event]:
    """The latest first."""
    return takewhile(lambda e: scene.is_before(e.ms + _NEWS_MS + 1), reversed(scene.events))


def _since_own_choice(scene: Scene[Any]) -> Iterator[Event]:
    """The latest first, without what that choice itself brought about."""
    choice = scene.latest.get("choice")
    return takewhile(lambda e: choice is None or e.ms > choice.ms, reversed(scene.events))
