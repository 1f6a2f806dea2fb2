"""Build a frame from one viewer's feed. Nothing here can reach the match."""

from collections.abc import Collection, Sequence
from typing import Any

from builder.engine.cards import HIDDEN
from builder.engine.deck import Deck
from builder.engine.words import who
from builder.engine.zones import COIN, Piece, Zone
from builder.live import news, results
from builder.live.narration import narration_of
from builder.live.seat_feed import COMMENTARY_LINES, SeatFeed
from builder.live.seats import frame_seat
from builder.tables.commentary import card_words
from builder.tables.frame import (
    Cues,
    Frame,
    FramePiece,
    FrameScore,
    FrameTile,
    FrameZone,
    Prompt,
    RoundTerms,
    Status,
)
from builder.tables.frame_boards import plan_fields
from builder.tables.scene import Scene
from builder.tables.screen import Screen


def frame_of(
    feed: SeatFeed,
    now: int,
    zones: Sequence[Zone] | None = None,
    players: Sequence[str] = (),
    asked: Collection[int] = (),
) -> Frame:
    """The table, with an empty prompt. `asked` are the seats known to be holding it up."""
    screen, scene, wording = feed.screen, feed.scene(now), feed.wording
    view, worded = scene.view, wording.applied_to
    zones = feed.zones(now) if zones is None else zones
    ledgers = feed.ledgers.by_round
    in_play = view.board.round_number > 0 and not scene.round_over
    offering = any(zone.role == "offer" for zone in zones)
    cleared = offering or scene.round_over
    seats = [
        frame_seat(feed, scene, seat, players[seat] if players else "", seat in asked)
        for seat in range(view.rules.players)
    ]
    terms, score = feed.kept.get(
        "terms and score", feed.slow_stamp, now, lambda: _terms_and_score(feed, scene)
    )
    frame = Frame(
        viewer=view.seat,
        anchor=feed.anchor,
        status=_status(scene),
        round=view.board.round_number,
        now=now,
        look=feed.look,
        seats=seats,
        zones=[_zone(feed, zone, now, cleared) for zone in zones],
        counters=worded(screen.counters(scene)) if in_play and not offering else [],
        terms=terms,
        cues=worded(_cues(screen, scene)) if in_play else Cues(),
        reveal=worded(results.reveal(screen, scene, ledgers)) if scene.round_over else None,
        score=score,
        commentary=feed.commentary[-COMMENTARY_LINES:],
        fired=feed.firings.counts,
        narration="",
        prompt=Prompt(text="", buttons=[]),
        advice="",
        veil=None,
    )
    frame["narration"] = narration_of(frame)
    if offering:
        frame["reveal"] = None
    return frame


def _terms_and_score(feed: SeatFeed, scene: Scene[Any]) -> tuple[RoundTerms | None, FrameScore]:
    screen, worded = feed.screen, feed.wording.applied_to
    terms = worded(screen.terms(scene)) if scene.view.board.round_number else None
    sheet = worded(results.score_sheet(screen, scene, feed.ledgers.by_round))
    return terms, {**sheet, "lines": feed.score_lines[:]}


def _status(scene: Scene[Any]) -> Status:
    if scene.view.board.result is not None:
        return "match-over"
    return "round-over" if scene.round_over else "playing"


def _cues(screen: Screen[Any], scene: Scene[Any]) -> Cues:
    cues = screen.cues(scene)
    if text := news.latest(screen, scene):
        cues["news"] = text
    return cues


def _zone(feed: SeatFeed, zone: Zone, now: int, cleared: bool) -> FrameZone:
    """Most zones are as they were in the last frame."""
    source = zone, cleared, feed.view.rules.wild_cards
    return feed.kept.get(("zone", zone.id), source, now, lambda: _drawn_zone(feed, zone, cleared))


def _drawn_zone(feed: SeatFeed, zone: Zone, cleared: bool) -> FrameZone:
    """The table is `cleared` to make room for an offer or a reveal."""
    shown = not cleared or zone.role in ("hand", "board", "offer", "front", "aside")
    made = FrameZone(
        id=zone.id,
        shape=zone.shape,
        role=zone.role,
        owner=zone.owner,
        audience=None if zone.audience is None else list(zone.audience),
        caption=feed.wording.say(zone.caption) if shown else "",
        pieces=[_piece(feed, piece) for piece in zone.pieces] if shown else [],
    )
    if zone.plan:
        made.update(plan_fields(zone.plan))
    return made


def _piece(feed: SeatFeed, piece: Piece) -> FramePiece:
    say, tile = feed.wording.say, None
    if words := piece.tile:
        # A designer's suit has a colour and a symbol of its own, which a screen finds by its key.
        themed = {} if feed.view.rules.deck.faces else feed.wording.look.emblems
        tile = FrameTile(
            title=say(words.title),
            text=say(words.text),
            emblem=themed.get(words.emblem, words.emblem),
            foot=say(words.foot),
            tone=words.tone,
        )
        if words.cells:
            tile["cells"] = list(map(say, words.cells))
    rules = feed.view.rules
    name, wild = _name(piece, rules.deck), piece.kind == "card" and piece.face in rules.wild_cards
    made = FramePiece(
        id=piece.id,
        kind=piece.kind,
        face=piece.face,
        name=say(f"{name}, wild" if wild else name),
        laid_by=piece.laid_by,
        tag=say(piece.tag),
        throws=piece.throws,
        tile=tile,
        markers=list(piece.markers),
        spent=piece.spent,
        wild=wild,
    )
    if piece.at:
        made["at"] = piece.at
    if piece.via:
        made["via"] = list(piece.via)
    return made


def _name(piece: Piece, deck: Deck) -> str:
    if piece.kind == "die" and piece.face in COIN:
        return f"a coin showing {piece.face}"
    if piece.kind == "die":
        return "a die" if piece.face is None else f"a die showing {piece.face}"
    if piece.kind == "stone":
        return f"{piece.face}{' ground' * piece.spent} on {piece.at}"
    if piece.kind == "chips":
        name = f"{piece.tag or 'chips'}: {piece.face}"
    elif words := piece.tile:
        name = f"{words.title} ({words.foot})" if words.foot else words.title
        name += f": {words.text.rstrip('.')}" if words.text else ""
        name += f" ({', '.join(cell or 'empty' for cell in words.cells)})" if words.cells else ""
    else:
        name = card_words(HIDDEN if piece.face is None else str(piece.face), deck)
    return f"{name}, marked by {who(*piece.markers)}" if piece.markers else name
