"""The contracts in their order of play: each opens its own page."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from builder.art.icons import paint_icon
from builder.tables.tricks.blocks.presets import KNOWN_CONTRACTS
from builder.tables.tricks.blocks.settings import CONTRACTS, MOST_CONTRACTS
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.words import scoring_of
from builder.ui import theme
from builder.ui.design import changes, subjects
from builder.ui.design.pages.parts import adder, aside, caption
from builder.ui.design.pages.stores import among, contracts_of, with_contracts
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer, buttons
from builder.ui.painting import pen, rounded, write
from builder.ui.session import Session
from builder.ui.widgets import PaintedButton, tooltip

_ON_OFFER = {"": "One of my own"} | {key: known["name"] for key, known in KNOWN_CONTRACTS.items()}


def contract_list(session: Session) -> Iterator[Recipe]:
    contracts, compiled = contracts_of(session), session.compiled
    played = {contract.id for contract in compiled.rules.contracts}
    yield caption(CONTRACTS.label)
    for index, contract in enumerate(contracts):
        times = f"× {contract.deals}" if contract.deals > 1 else ""
        remark = times if contract.id in played else "not played"
        scoring = compiled.look.dress(scoring_of(contract, compiled.rules))
        yield partial(_ContractButton, session, index, contract.name, scoring, remark)
    if len(contracts) > 1 and len(played) == 1 and not compiled.settings.get("contract"):
        yield aside("Only one is played, unless a block changes the rules between deals.")
    if len(contracts) < MOST_CONTRACTS:
        yield partial(_adder, session)
    if CONTRACTS.key in session.design.settings:
        arguments = (session, CONTRACTS.key, CONTRACTS.label, None)
        yield partial(
            buttons, Offer("Back to the preset’s", changes.set_setting, arguments, "undo")
        )


def _adder(session: Session) -> QWidget:
    return adder("Add a contract", _ON_OFFER, partial(_add, session))


def _add(session: Session, known: str) -> None:
    contracts = contracts_of(session)
    own = Contract(id="mine", name="My contract", per_trick=10)
    added = among(contracts, CONTRACTS.checked([known])[0] if known else own)
    if session.edit("Add a contract", with_contracts(session.design, (*contracts, added))):
        session.select(subjects.key(subjects.CONTRACT, len(contracts)))


class _ContractButton(PaintedButton):
    def __init__(self, session: Session, index: int, name: str, scoring: str, remark: str) -> None:
        super().__init__()
        self._words = f"{index + 1}. {name}", scoring, remark
        self.setAccessibleName(f"Contract {index + 1}: {name}")
        self.setAccessibleDescription(f"{scoring} {remark}")
        self.setToolTip(tooltip(scoring))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: session.select(subjects.key(subjects.CONTRACT, index)))

    def sizeHint(self) -> QSize:
        return QSize(200, 42)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme.colours(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        name, scoring, remark = self._words
        lit = self.underMouse() or self.hasFocus()
        text = box.adjusted(10, 0, -26, 0)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            rounded(painter, box, 8, colours.raised, pen(colours.accent if lit else colours.line))
            write(painter, text.translated(0, -8), remark, colours.muted, 11, align=right)
            room = text.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(remark) - 4, 0)
            write(painter, room.translated(0, -8), name, colours.ink, 12, bold=True)
            write(painter, text.translated(0, 9), scoring, colours.muted, 11)
            arrow = QRectF(box.right() - 20, box.center().y() - 6, 12, 12)
            paint_icon(painter, "right", arrow, colours.muted)
