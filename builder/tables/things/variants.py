"""Ballots and event cards, as things on the table."""

from collections.abc import Iterator
from typing import Any

from builder.engine.facts import EVENT_CARD
from builder.engine.phases.pauses import PAUSE_MS
from builder.engine.phases.variants import BALLOT, CHOSEN, VOTE, all_event_cards
from builder.engine.zones import Tile, Zone
from builder.tables.scene import Scene
from builder.tables.things.pieces import aside, offer, tile


def zones(scene: Scene[Any]) -> Iterator[Zone]:
    view, table = scene.view, scene.view.rules.table
    if view.rules.shocks:
        turned = (card for card in all_event_cards(view.rules) if card.id == view.fact(EVENT_CARD))
        pieces = (tile(f"event {card.id}", card.tile) for card in turned)
        yield aside("event", f"This {table.round_noun}'s event", pieces)
    if view.rules.terms_chooser and view.fact(BALLOT):
        yield _ballot(scene)


def _ballot(scene: Scene[Any]) -> Zone:
    """In the middle until it is settled. After a vote, who voted for what then lies aside."""
    view, rules, asked = scene.view, scene.view.rules, scene.asked("terms")
    variants, seats = rules.table.variants(rules), range(rules.players)
    voters = {
        id_: tuple(seat for seat in seats if view.fact(VOTE, seat) == id_)
        for id_ in view.fact(BALLOT)
        if id_ in variants
    }
    decided = any(e.data.get("fact") == CHOSEN.name for e in scene.events)
    own = scene.latest.get("choice")
    if own and own.data["kind"] == "terms" and not any(voters.values()):
        voters[own.data["answer"]] = (own.data["seat"],)
    pieces = [
        tile(
            f"ballot {id_}",
            variants[id_].tile,
            markers=voters[id_],
            option=id_ if asked else None,
            spent=decided and id_ != view.fact(CHOSEN),
        )
        for id_ in voters
    ]
    caption = "The vote" if rules.terms_chooser == "vote" else "The leader's choice"
    if not decided or scene.just_noted(CHOSEN, PAUSE_MS - 1):
        return offer("ballot", caption, pieces)
    named = (p._replace(tile=Tile(p.tile.title)) for p in pieces if p.markers and p.tile)
    return aside("votes", caption, named if rules.terms_chooser == "vote" else ())
