"""What lies on a table: zones of pieces, and the ids by which one seat follows them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple, Self

from builder.engine.boards import Cell, Plan
from builder.engine.events import Audience

Face = str | int
"""A card's name, the number that a die shows, what chips are worth, a tile's id, or a colour."""
COIN = ("tails", "heads")
"""The faces of a die that is drawn as a coin."""
PieceKind = Literal["card", "die", "chips", "tile", "stone"]
Shape = Literal["hand", "row", "pile", "ring", "tray", "cells", "path", "sheet"]
"""A `hand` overlaps and may be long. In a `ring`, each piece lies towards whoever laid it."""
ZoneRole = Literal[
    "hand", "middle", "laid", "board", "offer", "stock", "shared", "taken", "recap", "front",
    "aside",
]  # fmt: skip
"""docs/frames.md says where each lies."""
Tone = Literal["good", "bad", ""]


class Tile(NamedTuple):
    """A card with words on it: a role, a goal, a perk, an event, or one of a choice's options."""

    title: str
    text: str = ""
    emblem: str = ""
    """Its name, or a suit's letter for the emblem that the theme gives that suit."""
    foot: str = ""
    """A price, or a worth."""
    tone: Tone = ""
    cells: tuple[str, ...] = ()
    """For a line of a `sheet`, one for each column."""


class Piece(NamedTuple):
    face: Face | None
    """None where it cannot be seen."""
    kind: PieceKind = "card"
    id: str = ""
    """A table may name a piece that is never hidden. `PieceIds` names the others."""
    laid_by: int | None = None
    tag: str = ""
    """A word to pin on it, such as "new"."""
    throws: int = 0
    """For a die: a count that rises whenever it is thrown, even if it shows the same face."""
    tile: Tile | None = None
    markers: tuple[int, ...] = ()
    """The seats whose markers stand on it: workers, votes, or whose task it is."""
    option: str | int | None = None
    """The answer to the viewer's present decision that touching it gives."""
    spent: bool = False
    """Whether it is used up or out of reach, and so is drawn faint."""
    at: Cell = ""
    """On a board."""
    via: tuple[Cell, ...] = ()
    """The cells by which it came there, from the one that it left."""


class Zone(NamedTuple):
    id: str
    shape: Shape
    role: ZoneRole
    audience: Audience
    """Who may see the faces."""
    pieces: tuple[Piece, ...] = ()
    owner: int | None = None
    caption: str = ""
    plan: Plan | None = None
    """For `cells` and a `path`."""

    def seen_by(self, seat: int | None) -> Self:
        if self.audience is None or seat in self.audience:
            return self
        if all(piece.face is None and piece.tile is None for piece in self.pieces):
            return self
        return self._replace(pieces=tuple(p._replace(face=None, tile=None) for p in self.pieces))


class Transfer(NamedTuple):
    """A piece that was seen on its way into a zone that hides it, or out of one."""

    face: Face
    source: str
    target: str


@dataclass(slots=True)
class _Followed:
    id: str
    face: Face | None
    """As it was last seen, if it ever was."""
    hidden: bool


_Slots = list[_Followed | None]


class PieceIds:
    """Lasting ids for one viewer, from one shuffle to the next.

    They are counted out from what that viewer saw and from nothing else, so they leak nothing.
    """

    def __init__(self, prefix: str) -> None:
        self._prefix, self._issued = prefix, 0
        self._zones: dict[str, _Slots] = {}
        self._out_of_sight: defaultdict[Face, list[_Followed]] = defaultdict(list)
        self._last: dict[str, tuple[Zone, Zone]] = {}
        """Each zone that nothing has touched since it was given, and that zone with its ids."""

    def forget_hidden(self) -> None:
        """Pieces have moved unseen, so every hidden one gets a new id."""
        self._last.clear()
        for slots in self._zones.values():
            slots[:] = [None if piece and piece.hidden else piece for piece in slots]

    def follow(self, zones: Sequence[Zone], transfers: Sequence[Transfer] = ()) -> list[Zone]:
        """The same zones with an id on every piece, given what was seen to move since last time."""
        if not transfers and zones and [given for given, _ in self._last.values()] == zones:
            return [named for _, named in self._last.values()]
        self._carry_out(transfers)
        before, self._zones = self._zones, {}
        same = {z.id: last for z in zones if (last := self._last.get(z.id)) and last[0] == z}
        for zone in zones:
            if zone.id in same:
                self._zones[zone.id] = before.pop(zone.id)
            else:
                self._zones[zone.id] = _staying(zone.pieces, before.get(zone.id, []))
        for left in (piece for slots in before.values() for piece in slots if piece):
            if left.face is not None and not left.hidden:
                self._out_of_sight[left.face].append(left)
        self._last = {zone.id: same.get(zone.id) or (zone, self._named(zone)) for zone in zones}
        return [named for _, named in self._last.values()]

    def _carry_out(self, transfers: Iterable[Transfer]) -> None:
        lifted = [(self._lift(move), move.target) for move in transfers]
        for piece, target in lifted:
            self._last.pop(target, None)
            slots = self._zones.setdefault(target, [])
            if None in slots:
                slots[slots.index(None)] = piece
            else:
                slots.append(piece)

    def _lift(self, move: Transfer) -> _Followed:
        self._last.pop(move.source, None)
        slots = self._zones.get(move.source, [])
        present = [(slot, piece) for slot, piece in enumerate(slots) if piece]
        known = [slot for slot, piece in present if piece.face == move.face]
        unknown = [slot for slot, piece in present if piece.face is None]
        piece = _taken(slots, known[0] if known else unknown[-1]) if known or unknown else None
        return _Followed(piece.id if piece else self._new_id(), move.face, hidden=True)

    def _named(self, zone: Zone) -> Zone:
        slots, named = self._zones[zone.id], []
        for slot, piece in enumerate(zone.pieces):
            if piece.id:
                named.append(piece)
                continue
            followed = slots[slot] = slots[slot] or self._arriving(piece.face)
            followed.hidden = piece.face is None
            if piece.face is not None:
                followed.face = piece.face
            named.append(piece._replace(id=followed.id))
        return zone._replace(pieces=tuple(named))

    def _arriving(self, face: Face | None) -> _Followed:
        if face is not None and self._out_of_sight[face]:
            return self._out_of_sight[face].pop()
        return _Followed(self._new_id(), face, hidden=face is None)

    def _new_id(self) -> str:
        self._issued += 1
        return f"{self._prefix}.{self._issued}"


def _staying(pieces: Sequence[Piece], before: _Slots) -> _Slots:
    """For each piece, the one of `before` that it is, if any. Those are taken out of `before`."""
    found: _Slots = [None] * len(pieces)
    for by_face, in_place in product((True, False), repeat=2):
        if not any(before):
            break
        for slot, piece in enumerate(pieces):
            if found[slot] or piece.id or (by_face and piece.face is None):
                continue
            for place, old in enumerate(before):
                fits = old and (old.face == piece.face if by_face else old.hidden)
                if fits and (place == slot or not in_place):
                    found[slot] = _taken(before, place)
                    break
    return found


def _taken(slots: _Slots, slot: int) -> _Followed | None:
    piece, slots[slot] = slots[slot], None
    return piece
