"""The menus that a right click opens: on the canvas, in the palette and on a feeling."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from builder.catalog import BLOCKS, GROUPS
from builder.ui.design import arranging, changes, clipboard, plan, shelf, subjects
from builder.ui.design.canvas import Canvas
from builder.ui.session import Session

_Standard = QKeySequence.StandardKey


def menu_at(canvas: Canvas, session: Session, point: QPointF) -> QMenu:
    menu = _new_menu(canvas)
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
    _add(menu, "Tidy", canvas.tidy, is_possible=not arranging.is_tidy(session.design))
    return menu


def menu_for(subject: str, session: Session, parent: QWidget) -> QMenu:
    """For a block of the palette, or a feeling."""
    menu, is_a_block = _new_menu(parent), subject in BLOCKS
    if is_a_block and subject not in session.design.blocks:
        _add(menu, "Add to the canvas", partial(changes.place, session, subject, parent))
    else:
        _add(menu, "Remove", partial(changes.remove, session, subject))
    if is_a_block:
        _add(menu, "Put on the shelf", partial(shelf.put, session, [subject]))
    return menu


def _new_menu(parent: QWidget) -> QMenu:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def _for_the_selection(menu: QMenu, canvas: Canvas, session: Session) -> None:
    key, shelvable = session.selected or "", shelf.fit_for_it(session.design, session.selection)
    placed = key in session.design.blocks
    item = None if session.selection[1:] else canvas.pieces.tiles.get(key)
    if item and item.tile.is_on is not None:
        switch = partial(shelf.switch, session, subjects.split(key)[1])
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
    if shelvable:
        _add(menu, "Put on the shelf", partial(shelf.put, session, shelvable), "S")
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
