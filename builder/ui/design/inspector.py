"""The inspector: all about whatever is selected, or about the game when nothing is."""

from collections.abc import Iterable

from builder.catalog import BLOCKS
from builder.ui.columns import tab_stops
from builder.ui.design import subjects
from builder.ui.design.pages import block, game, others
from builder.ui.fields import TextField
from builder.ui.live_column import LiveColumn, Recipe
from builder.ui.session import Session
from builder.ui.widgets import Panel, column, scrolling


class Inspector(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.contents = LiveColumn(margin=14)
        self._scroller = scrolling(self.contents)
        self.setLayout(column(self._scroller))
        self.setAccessibleName("Inspector")
        self.setMinimumWidth(290)
        self._follow()
        session.changed.connect(self._follow)
        session.readings_changed.connect(self._follow)
        session.selection_changed.connect(self._turn_page)

    def enter(self) -> None:
        """Focus goes to where one would type, or else to the first control."""
        stops = list(tab_stops(self.contents))
        if stops:
            next((stop for stop in stops if isinstance(stop, TextField)), stops[0]).setFocus()

    def _turn_page(self) -> None:
        self._follow()
        self._scroller.verticalScrollBar().setValue(0)
        field = next((s for s in tab_stops(self.contents) if isinstance(s, TextField)), None)
        if field is not None and not field.toPlainText():
            field.setFocus()

    def _follow(self) -> None:
        self.contents.describe(list(self._page()))

    def _page(self) -> Iterable[Recipe]:
        session = self._session
        match subjects.split(session.selected):
            case "", name if name in BLOCKS:
                return block.page(session, name)
            case subjects.STEP, step if step in session.compiled.steps:
                return others.step_page(session, step)
            case subjects.OUTLET, connection:
                return others.outlet_page(session, connection)
            case subjects.FEELING, feeling if feeling in session.design.feelings:
                return others.feeling_page(session, feeling)
            case subjects.HOUSE_RULE, index if int(index) < len(session.design.house_rules):
                return others.house_rule_page(session, int(index))
        return game.page(session)
