"""The panel that follows a round: the verdict, then standings, timeline and ledger.

What does not fit on one page goes on to the next, under a row of tabs.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from builder.tables.frame import Frame, Reveal
from builder.ui.painting import pen, rounded, write
from builder.ui.play import ledger_grid, standings
from builder.ui.play.felt_style import (
    CENTRE,
    CHALK,
    FAINT,
    GOLD,
    INK,
    SLATE,
    fitting_size,
    line_count,
    pill,
    text_width,
)
from builder.ui.play.sprites import Sprites
from builder.ui.play.table_layout import TableLayout
from builder.ui.play.thing_layout import groups_of
from builder.ui.play.timeline import LEGEND_HEIGHT, paint_timeline

_WIDEST, _USUAL_WIDTH = 680.0, 480.0
_SIDE, _PAD, _GAP = 14.0, 6.0, 4.0
_TEXT_LINE, _MOST_TEXT_LINES = 15.0, 4
_TABS = 22.0
_LEAST_ROW, _MOST_ROW = 15.0, 25.0


class _Part(NamedTuple):
    name: str
    least: float
    most: float
    """The heights between which it can be drawn."""
    paint: Callable[[QPainter, Sprites, QRectF], None]


class RevealPanel:
    def __init__(self, frame: Frame, reveal: Reveal, layout: TableLayout) -> None:
        self.reveal, self._frame, self.page = reveal, frame, 0
        room, ledger = _room(frame, layout), reveal["ledger"]
        wanted = ledger_grid.width_for(frame, ledger) + 2 * _SIDE if ledger else 0
        width = min(room.width(), _WIDEST, max(_WIDEST if reveal["timeline"] else 0, wanted))
        width = max(width, min(room.width(), _USUAL_WIDTH))
        self._text_lines = min(line_count(reveal["text"], width - 2 * _SIDE, 12), _MOST_TEXT_LINES)
        self._title_height = 34.0 if reveal["standings"] else 25.0
        self._head = _PAD + self._title_height + self._text_lines * _TEXT_LINE
        free = room.height() - self._head - _PAD
        self._pages = _paged(self._parts(free), free)
        tabs = _TABS if len(self._pages) > 1 else 0
        if tabs:
            self._pages = _paged(self._parts(free - tabs), free - tabs)
        tallest = max(sum(part.most + _GAP for part in page) for page in self._pages)
        self._body = min(tallest, free - tabs)
        self.box = QRectF(0, 0, width, self._head + self._body + tabs + _PAD)
        self.box.moveCenter(room.center())
        self.box.moveTop(
            max(room.top(), min(self.box.top(), layout.centre.center().y() - self.box.height() / 2))
        )

    @property
    def page_names(self) -> list[str]:
        return [" and ".join(part.name for part in page).capitalize() for page in self._pages]

    def turn(self, pages: int) -> None:
        self.page = min(max(self.page + pages, 0), len(self._pages) - 1)

    def touch(self, point: QPointF) -> bool:
        """Turns to the page whose tab is there, if one is."""
        tabs = enumerate(self._tabs())
        page = next((at for at, tab in tabs if tab.adjusted(-2, -5, 2, 5).contains(point)), None)
        self.page = self.page if page is None else page
        return page is not None

    def paint(self, painter: QPainter, sprites: Sprites) -> None:
        reveal, inner = self.reveal, self.box.adjusted(_SIDE, _PAD, -_SIDE, 0)
        rounded(painter, self.box, 14, SLATE, pen(GOLD, 2) if reveal["standings"] else None)
        line = QRectF(inner.left(), inner.top(), inner.width(), self._title_height)
        most = round(self._title_height * 0.76)
        pixels = fitting_size(reveal["title"], line.width(), most, bold=True, least=12)
        write(painter, line, reveal["title"], GOLD, pixels, True, align=CENTRE)
        line = QRectF(line.left(), line.bottom(), line.width(), self._text_lines * _TEXT_LINE)
        write(painter, line, reveal["text"], CHALK, 12, lines=self._text_lines, align=CENTRE)
        parts, top = self._pages[self.page], line.bottom()
        for part, height in zip(parts, _heights(parts, self._body), strict=True):
            part.paint(painter, sprites, QRectF(inner.left(), top + _GAP, inner.width(), height))
            top += height + _GAP
        tabs = self._tabs()
        for page, (name, tab) in enumerate(zip(self.page_names, tabs, strict=False)):
            fill, ink = (GOLD, INK) if page == self.page else (QColor(255, 255, 255, 34), CHALK)
            pill(painter, tab, name, fill, ink)
        if tabs:
            write(painter, tabs[-1].translated(tabs[-1].width() + 6, 0), "↑ ↓", FAINT, 11)

    def _tabs(self) -> list[QRectF]:
        if len(self._pages) < 2:
            return []
        widths = [text_width(name, 11, True) + 24 for name in self.page_names]
        squeeze = min(1, (self.box.width() - 80) / sum(widths))
        left, tabs = self.box.center().x() - sum(widths) * squeeze / 2, []
        for width in widths:
            tabs.append(QRectF(left + 2, self.box.bottom() - _TABS - 1, width * squeeze - 4, 18))
            left += width * squeeze
        return tabs

    def _parts(self, height: float) -> list[_Part]:
        """None needs more than `height`."""
        frame, reveal, height = self._frame, self.reveal, height - _GAP
        parts = list(self._ledger_parts(height))
        if timeline := reveal["timeline"]:
            seats, paint = len(timeline["rows"]), partial(paint_timeline, frame, timeline)
            least, most = (LEGEND_HEIGHT + row * seats for row in (21.0, 34.0))
            # The verdict's words can tell a ledger of one line, but not a longer one.
            is_told = not reveal["ledger"] or len(reveal["ledger"]["rows"]) <= 2
            place = 0 if is_told else len(parts)
            parts.insert(place, _Part("timeline", min(least, height), most, paint))
        if places := reveal["standings"]:
            least, most = standings.heights(places)
            paint = partial(standings.paint_standings, places)
            parts.insert(0, _Part("standings", min(least, height), most, paint))
        return parts

    def _ledger_parts(self, height: float) -> Iterator[_Part]:
        if (ledger := self.reveal["ledger"]) is None:
            return
        rows, head = ledger["rows"], ledger_grid.head_height(self._frame)
        pages = ceil(len(rows) / max(1, (height - head) // _LEAST_ROW))
        each = ceil(len(rows) / pages)
        for page, first in enumerate(range(0, len(rows), each), 1):
            shown = slice(first, first + each)
            count = len(rows[shown])
            yield _Part(
                f"score {page}" if pages > 1 else "score",
                head + count * _LEAST_ROW,
                head + count * _MOST_ROW,
                partial(ledger_grid.paint_ledger, self._frame, ledger, shown),
            )


def _room(frame: Frame, layout: TableLayout) -> QRectF:
    """Clear of the seats, their things and every hand. An empty long hand gives up its place."""
    room = layout.offers.adjusted(
        0, -8 if len(layout.plates) == 4 and not layout.is_side_by_side else 0, 0, 0
    )
    hands = (z for z in frame["zones"] if z["role"] == "hand" and z["owner"] == frame["anchor"])
    is_free = any(zone["shape"] == "hand" and not zone["pieces"] for zone in hands)
    room.setBottom(layout.hand.bottom() if is_free else layout.hand.top() - 9)
    own = (group for group in groups_of(frame, layout) if group.zone["role"] == "front")
    for spot in (spot for group in own for spot in group.spots):
        if spot.zone["owner"] == frame["anchor"] and room.intersects(spot.rect):
            room.setBottom(spot.rect.top() - 2)
    return room


def _paged(parts: Sequence[_Part], height: float) -> list[list[_Part]]:
    pages: list[list[_Part]] = [[]]
    for part in parts:
        if pages[-1] and sum(each.least + _GAP for each in (*pages[-1], part)) > height:
            pages.append([])
        pages[-1].append(part)
    return pages


def _heights(parts: Sequence[_Part], height: float) -> list[float]:
    """What there is to spare is shared out."""
    spare = height - sum(part.least + _GAP for part in parts)
    share = min(1, spare / max(1, sum(part.most - part.least for part in parts)))
    return [part.least + share * (part.most - part.least) for part in parts]
