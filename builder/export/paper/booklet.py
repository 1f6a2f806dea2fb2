"""A booklet, which is a page set on sheets: a title on felt, the text, and a running foot."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from builder.art.felt import draw_felt
from builder.art.palette import LIGHT
from builder.export.html import USUAL_TEXT_SIZE
from builder.export.page import Page
from builder.export.paper.cards import art_of
from builder.export.paper.cover import draw_cover
from builder.export.paper.flow import TextFlow
from builder.export.paper.lettering import RIGHT, write
from builder.export.paper.sheets import Sheet, within_margins
from builder.export.request import Paper

_BANNER_HEIGHT = 156
_SIZES = (USUAL_TEXT_SIZE, USUAL_TEXT_SIZE - 1, USUAL_TEXT_SIZE - 2)
"""A smaller one is used where it saves a sheet."""
_COVER_WIDTH, _CARD_HEIGHT = 200, 100


def booklet(page: Page, paper: Paper) -> list[Sheet]:
    area = within_margins(paper)
    flows = (
        TextFlow(page.parts, page.look.felt, area.size(), _BANNER_HEIGHT + 18, s) for s in _SIZES
    )
    flow = min(flows, key=len)

    def paint(number: int, painter: QPainter) -> None:
        flow.paint(painter, area.topLeft(), number)
        if not number:
            banner = QRectF(area.left(), area.top(), area.width(), _BANNER_HEIGHT)
            _draw_banner(painter, banner, page)
        draw_foot(
            painter, paper, page.title, f"{number + 1} of {len(flow)}" if len(flow) > 1 else ""
        )

    return [partial(paint, number) for number in range(len(flow))]


def draw_foot(painter: QPainter, paper: Paper, title: str, place: str) -> None:
    area = within_margins(paper)
    foot = QRectF(area.left(), area.bottom() + 12, area.width(), 20)
    write(painter, foot.adjusted(0, 0, -160, 0), title, 11, LIGHT.muted)
    write(painter, foot, place, 11, LIGHT.muted, align=RIGHT)


def _draw_banner(painter: QPainter, banner: QRectF, page: Page) -> None:
    draw_felt(painter, banner, page.look.felt)
    left, top = banner.left() + 26, banner.top()
    cover = page.cover
    width = banner.width() - 52 - (_COVER_WIDTH if cover else 0)
    title_height = 62 if page.tagline else 96
    write(painter, QRectF(left, top + 14, width, title_height), page.title, 40, "white", bold=True)
    write(painter, QRectF(left, top + 74, width, 38), page.tagline, 16, "white")
    write(painter, QRectF(left, top + 112, width, 30), page.facts_line, 13, "#ffe7ab", bold=True)
    if cover:
        centre = QPointF(banner.right() - _COVER_WIDTH / 2 - 14, banner.center().y() - 2)
        draw_cover(painter, centre, _CARD_HEIGHT, cover, art_of(page.cards, page.look))
