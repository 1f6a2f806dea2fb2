"""The menu that a right click on the canvas opens."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from builder.catalog import GROUPS
from builder.ui.design import arranging, changes, clipboard, plan, subjects
from builder.ui.design.canvas import Canvas
from builder.ui.session import Session

_Standard = QKeySequence.StandardKey


def menu_at(canvas: Canvas, session: Session, point: QPointF) -> QMenu:
    menu = QMenu(canvas)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if any(key in canvas.pieces.selectable for key in session.selection):
        _for_the_selection(menu, canvas, session)
        menu.addSeparator()
    _add(menu, "Paste", partial(canvas.paste, point), _Standard.Paste, clipboard.can_paste())
    _add(menu, "Add a note", partial(canvas.add_note, point), "N")
    blocks = menu.addMenu("Add a block")
    for group in GROUPS.values():
        _add(blocks, f"{group.label}…", partial(canvas.lane_picked.emit, group.id))
    _add(menu, "Write a house rule", partial(canvas.lane_picked.emit, plan.HOUSE_LANE))
    menu.addSeparator()
    _add(menu, "Select all", canvas.select_all, _Standard.SelectAll)
    _add(menu, "Tidy", canvas.tidy, is_possible=bool(session.design.canvas.places))
    return menu


def _for_the_selection(menu: QMenu, canvas: Canvas, session: Session) -> None:
    key, placed = session.selected or "", arranging.placed_among(session, session.selection)
    item = None if session.selection[1:] else canvas.pieces.tiles.get(key)
    if item and item.tile.is_on is not None:
        switch = partial(arranging.switch, session, subjects.split(key)[1])
        _add(menu, "Turn off" if item.tile.is_on else "Turn on", switch, "Space")
    if item and item.tile.credited:
        _add(menu, "Show me", partial(changes.show_me, session, item.tile.credited))
    if item and item.tile.lane == plan.CARDS_LANE:
        _add(menu, "Open in the Cards tab", canvas.enter)
        return
    if item and placed:
        _add(
            menu, "Unpin" if item.tile.pinned else "Pin", partial(changes.toggle_pin, session, key)
        )
    if placed:
        _add(menu, "Put on the shelf", partial(arranging.shelve, session, placed), "S")
    _add(menu, "Copy", partial(clipboard.copy, session), _Standard.Copy)
    if item and key in session.compiled.wires and not placed:
        _add(menu, "Make it my choice", partial(changes.add, session, key))
    else:
        _add(menu, "Cut", partial(clipboard.cut, session), _Standard.Cut)
        _add(menu, "Remove", canvas.remove_selection, _Standard.Delete)


def _add(
    menu: QMenu,
    text: str,
    do: Callable[[], object],
    keys: QKeySequence.StandardKey | str = "",
    is_possible: bool = True,
) -> None:
    """The keys are only shown: the canvas itself hears them."""
    shown = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
    action = menu.addAction(f"{text}\t{shown}" if shown else text)
    action.triggered.connect(lambda: do())
    action.setEnabled(is_possible)
