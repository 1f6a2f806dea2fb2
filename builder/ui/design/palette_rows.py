"""The palette's rows: what each holds, and how it is drawn."""

from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QCursor, QHelpEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
    QTreeView,
)

from builder.art.icons import paint_icon
from builder.art.palette import mix
from builder.blocks import Connection
from builder.catalog import BLOCKS, GROUPS
from builder.games import connection_of, preview
from builder.games.declared import RULES
from builder.ui import theme
from builder.ui.design.words import CONNECTIONS
from builder.ui.painting import pen, rounded, write
from builder.ui.session import Session
from builder.ui.widgets import tooltip

_Index = QModelIndex | QPersistentModelIndex


@dataclass(frozen=True)
class PaletteEntry:
    block: str
    table: str

    @property
    def connection(self) -> Connection:
        # Wording a rule means compiling it, which the first window should not wait for.
        plays = self.block in RULES[self.table]
        return Connection.RULE if plays else connection_of(self.block, self.table)[0]


def entry_at(index: _Index) -> PaletteEntry | None:
    """None for a group's heading."""
    held = index.data(Qt.ItemDataRole.UserRole)
    return held if isinstance(held, PaletteEntry) else None


class PaletteRows(QStyledItemDelegate):
    def __init__(self, session: Session, view: QTreeView) -> None:
        super().__init__(view)
        self._view = view
        self._session = session

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(100, 42 if index.parent().isValid() else 32)

    def helpEvent(
        self,
        event: QHelpEvent,
        view: QAbstractItemView,
        option: QStyleOptionViewItem,
        index: _Index,
    ) -> bool:
        """What a block would do depends on the rest of the canvas, so it is worked out on hover."""
        tip = ""
        if entry := entry_at(index):
            wire = preview(self._session.design, entry.block).wire
            gist = wire.brief or wire.text
            tip = f"{BLOCKS[entry.block].means}\n\n{CONNECTIONS[wire.connection]}: {gist}"
        QToolTip.showText(event.globalPos(), tooltip(tip), view)
        return True

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        colours, box = theme.colours(), QRectF(option.rect).adjusted(6, 1, -4, -1)
        painter.save()
        painter.fillRect(option.rect, colours.panel)
        view = self._view
        current, pointer = (
            index == view.currentIndex(),
            view.viewport().mapFromGlobal(QCursor.pos()),
        )
        if current and view.hasFocus():
            rounded(painter, box, 8, mix(colours.panel, colours.accent, 0.12), pen(colours.accent))
        elif current or (view.underMouse() and option.rect.contains(pointer)):
            rounded(painter, box, 8, mix(colours.panel, colours.ink, 0.06))
        if entry := entry_at(index):
            self._paint_block(painter, box, index.data(), entry)
        else:
            group, count = index.data(Qt.ItemDataRole.UserRole)
            _paint_group(painter, box, group, count, view.isExpanded(index))
        painter.restore()

    def _paint_block(self, painter: QPainter, box: QRectF, name: str, entry: PaletteEntry) -> None:
        colours = theme.colours()
        colour = colours.groups[BLOCKS[entry.block].group]
        plays = entry.connection is Connection.RULE
        badge = QRectF(box.left() + 8, box.center().y() - 12, 24, 24)
        rounded(painter, badge, 7, colour if plays else mix(colours.panel, colour, 0.14))
        paint_icon(
            painter,
            entry.connection,
            badge.adjusted(4, 4, -4, -4),
            colours.panel if plays else colour,
        )
        text = box.adjusted(40, 0, -4, 0)
        if entry.block in self._session.design.blocks:
            tick = QRectF(box.right() - 22, box.center().y() - 8, 16, 16)
            paint_icon(painter, "check", tick, colours.accent)
            text.setRight(tick.left() - 2)
        write(painter, text.translated(0, -8), name, colours.ink, 13)
        write(painter, text.translated(0, 9), BLOCKS[entry.block].means, colours.muted, 11)


def _paint_group(painter: QPainter, box: QRectF, group: str, count: int, is_open: bool) -> None:
    colours, middle = theme.colours(), box.center().y()
    paint_icon(painter, group, QRectF(box.left() + 6, middle - 9, 18, 18), colours.groups[group])
    write(painter, box.adjusted(32, 0, -44, 0), GROUPS[group].label, colours.ink, 12, bold=True)
    right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
    write(painter, box.adjusted(0, 0, -24, 0), str(count), colours.muted, 11, align=right)
    arrow = QRectF(box.right() - 19, middle - 6, 12, 12)
    paint_icon(painter, "down" if is_open else "right", arrow, colours.muted)
