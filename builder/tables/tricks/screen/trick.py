"""The trick in the middle, and the last one."""

from collections.abc import Sequence

from builder.engine.cards import HIDDEN, Card
from builder.engine.events import EVERYONE, NOBODY
from builder.engine.words import who
from builder.engine.zones import Piece, Zone
from builder.tables.scene import Scene
from builder.tables.things.pieces import as_pieces
from builder.tables.tricks.board import Play, TrickView
from builder.tables.tricks.facts import FACE_DOWN
from builder.tables.tricks.kernel import BEST_SEAT
from builder.tables.tricks.reading import state_in

LINGERS_MS = 1100


def zones(scene: Scene[TrickView]) -> list[Zone]:
    board = scene.view.table
    winner = board.winners[-1] if board.winners else None
    trick = Zone("trick", "ring", "middle", EVERYONE, _so_far(scene))
    taken = Zone("taken", "pile", "taken", EVERYONE, owner=winner)
    recap = Zone("last-trick", "row", "recap", EVERYONE)
    if not board.trick and scene.recent("trick", LINGERS_MS):
        trick = trick._replace(pieces=_laid(board.last_trick, winner, "wins"))
    elif winner is not None:
        cards = as_pieces(play.card for play in board.last_trick)
        taken = taken._replace(pieces=cards)
        recap = recap._replace(pieces=cards, caption=f"Last trick: {who(winner)}")
    if not scene.view.rules.drawing:
        return [trick, taken, recap]
    left = scene.view.board.stock
    backs = tuple(Piece(None, id=f"stock {place}") for place in range(min(left, 2)))
    stock = Zone("stock", "pile", "stock", NOBODY, backs, caption=f"Stock: {left}" * bool(left))
    return [trick, taken, recap, stock]


def put_face_down(scene: Scene[TrickView]) -> dict[int, Card]:
    """By seat, in the order that they came, the cards that were put to this trick face down."""
    if not scene.view.rules.follow_together:
        return {}
    chosen: dict[int, Card] = {}
    cards: dict[int, Card] = {}
    for event in scene.events:
        data = event.data
        if event.type == "trick":
            chosen, cards = {}, {}
        elif event.type == "choice" and data["kind"] == "play":
            chosen[data["seat"]] = data["answer"]
        elif data.get("fact") == FACE_DOWN.name:
            cards[data["seat"]] = chosen.get(data["seat"], HIDDEN)
    return cards


def _so_far(scene: Scene[TrickView]) -> tuple[Piece, ...]:
    view, plays = scene.view, scene.view.table.trick
    to_beat = state_in(view)[BEST_SEAT] if view.rules.must_beat and plays else None
    if not (down := put_face_down(scene)):
        return _laid(plays, to_beat, "to beat")
    pieces, turned = list(_laid(plays[:1], to_beat, "to beat")), dict(plays)
    for seat, card in down.items():
        face = turned.get(seat, None if card == HIDDEN else card)
        pieces.append(Piece(face, laid_by=seat, tag="yours" if seat == view.seat else ""))
    return tuple(pieces)


def _laid(plays: Sequence[Play], tagged: int | None, tag: str) -> tuple[Piece, ...]:
    return tuple(Piece(card, laid_by=by, tag=tag if by == tagged else "") for by, card in plays)
