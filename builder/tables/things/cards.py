"""Cards that change hands or are shown before play, as things on the table."""

from collections.abc import Iterable, Iterator
from typing import Any

from builder.engine.cards import HIDDEN
from builder.engine.facts import MENDS_LEFT
from builder.engine.phases.draft import DRAFTING
from builder.engine.phases.exchanges import DISCARDS, PASSING, SPARE_HAND
from builder.engine.phases.information import QUESTIONS_DUE
from builder.engine.words import counted, who
from builder.engine.zones import Tile, Zone
from builder.tables.scene import Scene
from builder.tables.things import bargains, clues
from builder.tables.things.pieces import as_pieces, aside, chips, in_front_of, offer, tile

_FACE_UP = Tile("Face up", "Everyone sees this hand. Its owner plays it as usual.", "eye")


def zones(scene: Scene[Any]) -> Iterable[Zone]:
    view = scene.view
    if view.board.dealer is None:
        return ()
    lying = [*_mend_tokens(scene), *_face_up_hand(scene), *_questions_due(scene)]
    if (view.board.facts or scene.decision) and not scene.round_over:
        phases = (_draft, _spare_hand, _discards, _passing, _incoming, bargains.zones)
        going_on = [zone for phase in phases for zone in phase(scene)]
        lying += [*going_on, *clues.zones(scene, middle_is_free=not going_on)]
    return lying


def _mend_tokens(scene: Scene[Any]) -> Iterator[Zone]:
    rules = scene.view.rules
    for seat in range(rules.players) if rules.mend else ():
        left = scene.view.fact(MENDS_LEFT, seat, rules.mends)
        tokens = chips(f"mends {seat}", left, "mend" if left == 1 else "mends", spent=not left)
        yield in_front_of(seat, "mends", [tokens])


def _face_up_hand(scene: Scene[Any]) -> Iterator[Zone]:
    """Marked where it is the only one, or is the viewer's, which would look as it always does."""
    view = scene.view
    if view.rules.face_up == "dummy":
        yield in_front_of(view.rules.opposite(view.board.dealer), "up", [tile("up", _FACE_UP)])
    elif view.rules.face_up == "all" and view.seat is not None:
        yield in_front_of(view.seat, "up", [tile("up", _FACE_UP)])


def _questions_due(scene: Scene[Any]) -> Iterator[Zone]:
    if (due := scene.view.fact(QUESTIONS_DUE)) is not None:
        when = f"In {counted(due, 'middle')}" if due else "This middle"
        words = Tile("Questions", "Each asks how many of a rank one player holds.", "eye", when)
        yield aside("questions", "", [tile("questions due", words)])


def _draft(scene: Scene[Any]) -> Iterator[Zone]:
    view, drafting = scene.view, scene.view.fact(DRAFTING)
    if not drafting or not drafting.left:
        return
    if drafting.pickers:
        first, *then = drafting.pickers
        after = ", twice" if then == [first] else f", then {who(*then)}" if then else ""
        caption = f"Next pick goes to {who(first)}{after}"
        yield offer("display", caption, as_pieces(drafting.display))
        if to_come := drafting.left - len(drafting.display):
            [back] = as_pieces([HIDDEN])
            yield offer("to-come", f"{to_come} to come", [back._replace(id="to come")])
        return
    taker = view.rules.left_of(scene.anchor)
    if asked := scene.asked("draft"):
        pack = view.rules.deck.by_suit(asked.options)
        yield offer("pack", f"The rest go to {who(taker)}", as_pieces(pack))
    else:
        caption = f"Each pack has {counted(drafting.left, 'card')}, and goes left"
        yield offer("pack-to-come", caption, clues.reminders("pack", [HIDDEN] * drafting.left))
    yield in_front_of(taker, "next", [tile("next", Tile("Gets the rest"))])


def _spare_hand(scene: Scene[Any]) -> Iterator[Zone]:
    if not (cards := scene.view.fact(SPARE_HAND)):
        return
    if asked := scene.asked("give-cards"):
        yield offer("spare-hand", "You keep", as_pieces(asked.about["incoming"]))
    else:
        yield offer("spare-hand", "The spare hand", as_pieces(cards))


def _discards(scene: Scene[Any]) -> Iterator[Zone]:
    if not (row := list(scene.view.fact(DISCARDS, None, ()))):
        return
    asked = scene.asked("discard-openly")
    taken = asked.about["incoming"] if asked else ()
    for card in taken:
        row.remove(card)
    yield offer("open-discards", "The discards", as_pieces(row))
    if taken:
        yield offer("incoming", "You take", as_pieces(taken))


def _incoming(scene: Scene[Any]) -> Iterator[Zone]:
    """What the viewer stands to get for the cards that it is asked to give."""
    if (asked := scene.asked("give-cards")) and asked.count and asked.about.get("source"):
        backs = clues.reminders("incoming", [HIDDEN] * asked.count[1])
        yield offer("incoming", asked.about["source"], backs)
    if (asked := scene.asked("give-card")) and (cards := asked.about.get("incoming")):
        yield offer("incoming", "You get", clues.reminders("incoming", cards))


def _passing(scene: Scene[Any]) -> Iterator[Zone]:
    rules = scene.view.rules
    if not (steps := scene.view.fact(PASSING)):
        return
    giver, taker = (rules.left_of(scene.anchor, each) for each in (-steps, steps))
    way = {1: "← Pass left", -1: "Pass right →"}.get(steps, "↑ Pass across")
    words = Tile(way, f"Face down, to {who(taker)}.", foot=f"{who(giver)} to {who(scene.anchor)}")
    yield offer("passing", "", [tile("passing", words, markers=(taker,))])
