"""A guest's screen as the page gets it: with its pictures, and less what it never shows."""

from typing import TypedDict

from builder.art.faces import POSES
from builder.room.guests import Guest
from builder.room.room import LOCKED, Room
from builder.room.screens import Companion, GuestScreen, Passage, RatingForm, Seating
from builder.tables.frame import Frame
from builder.web.pictures import BoardPicture, Pictures

_COMMENTARY_LINES = 16
_POSES = list(POSES)


class Art(TypedDict):
    deck: str
    cards: list[str]
    poses: list[str]
    """With the cards, what to fetch ahead: a gesture is over before a slow picture comes."""


class PhoneScreen(TypedDict):
    """Every key is always there, so that a change is never the whole screen."""

    title: str
    notice: str
    name: str
    secret: str
    """This guest's own, with which any tab gets their seat back."""
    code: str
    """For latecomers."""
    rules: list[Passage]
    seating: Seating | None
    companion: Companion | None
    forms: list[RatingForm]
    frame: Frame | None
    board: BoardPicture | None
    art: Art | None


class PhoneView:
    """One socket's screens."""

    def __init__(self, room: Room, pictures: Pictures, code: str) -> None:
        self._room, self._pictures, self._code = room, pictures, code
        self._source: Frame | None = None
        self._drawn: tuple[Frame | None, BoardPicture | None, Art | None] = None, None, None

    def screen(self, guest: Guest | None, notice: str = "") -> PhoneScreen:
        room = self._room
        outside = GuestScreen(title=room.title, notice=LOCKED if room.is_locked else notice)
        shown = room.screen(guest) if guest else outside
        if (source := shown.get("frame")) is not self._source:
            self._source, self._drawn = source, self._draw(guest, source)
        frame, board, art = self._drawn
        return PhoneScreen(
            title=shown["title"],
            notice=shown.get("notice", ""),
            name=shown.get("name", ""),
            secret=guest.secret if guest else "",
            code=self._code if guest else "",
            rules=shown.get("rules", []),
            seating=shown.get("seating"),
            companion=shown.get("companion"),
            forms=shown.get("forms", []),
            frame=frame,
            board=board,
            art=art,
        )

    def _draw(
        self, guest: Guest | None, frame: Frame | None
    ) -> tuple[Frame | None, BoardPicture | None, Art | None]:
        if not (guest and frame and (table := self._room.table_of(guest))):
            return None, None, None
        hosted = table.hosted
        cards = list(hosted.compiled.rules.deck.cards)
        art = Art(deck=self._pictures.deck_key(hosted), cards=cards, poses=_POSES)
        has_a_clock = frame["cues"].keys() & {"timer", "countdown_until"}
        slim: Frame = {
            **frame,
            "now": frame["now"] if has_a_clock else 0,
            "score": {**frame["score"], "lines": []},
            "commentary": frame["commentary"][-_COMMENTARY_LINES:],
            "fired": {},
        }
        return slim, self._pictures.board_in(frame), art
