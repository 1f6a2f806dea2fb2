"""The controls on which a designer gives a brief."""

from PySide6.QtWidgets import QCheckBox, QMenu

from builder.catalog import BLOCKS
from builder.engine.words import counted
from builder.errors import BuilderError
from builder.games.settings import checked_setting, setting_in
from builder.lab.brief import LONGEST_MINUTES, Brief, Minutes
from builder.lab.edits import Versions
from builder.lab.feelings import INDICATORS, measurable_feelings
from builder.ui.fields import Number
from builder.ui.lab.picker import LabPicker
from builder.ui.session import Session
from builder.ui.widgets import Button, Label, literal, row

_MOST_PLAYERS = 12


class BriefForm:
    """It starts from the design's own targets, players and pins."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._feelings = {name: Button(name, role="chip") for name in INDICATORS}
        for chip in self._feelings.values():
            chip.setCheckable(True)
        self.timed, self.fair = QCheckBox("Minutes"), QCheckBox("Fair seats")
        self.shortest = Number("Fewest minutes", 0, LONGEST_MINUTES - 1, self._time_it)
        self.longest = Number("Most minutes", 1, LONGEST_MINUTES, self._time_it)
        self.shortest.show_value(10)
        self.longest.show_value(20)
        self.players = LabPicker("Players", {})
        self._pinned_settings: set[str] = set()
        self._keep, self.pins = Button("Keep as it is…"), QMenu()
        self._keep.setMenu(self.pins)
        self.pins.aboutToShow.connect(self._list_pins)
        self._targets: tuple[str, ...] | None = None
        self._seating: tuple[str, int] | None = None
        """Both as the design last had them."""
        self.feelings_row = row(Label("Make it feel"), *self._feelings.values(), None, spacing=4)
        length = row(self.timed, self.shortest, Label("to"), self.longest, spacing=6)
        self.controls = (length, 8, self.players, 8, self.fair, 8, self._keep, 8)
        session.opened.connect(self._pinned_settings.clear)

    @property
    def has_an_aim(self) -> bool:
        return any(each.isChecked() for each in (self.timed, self.fair, *self._feelings.values()))

    @property
    def brief(self) -> Brief:
        feelings = tuple(name for name, chip in self._feelings.items() if chip.isChecked())
        minutes = Minutes(self.shortest.value(), self.longest.value())
        players = self.players.value
        return Brief(
            feelings,
            minutes if self.timed.isChecked() else None,
            None if players == self._session.compiled.rules.players else players,
            self.fair.isChecked(),
            frozenset(self._pinned_settings),
        )

    def aim_for(self, *feelings: str) -> None:
        for name, chip in self._feelings.items():
            chip.setChecked(name in feelings)

    def follow_design(self) -> None:
        design, players = self._session.design, self._session.compiled.rules.players
        if design.feelings != self._targets:
            self._targets = design.feelings
            self.aim_for(*measurable_feelings(design))
        if (design.game, players) != self._seating:
            self._seating = design.game, players
            counts = (n for n in range(1, _MOST_PLAYERS + 1) if n == players or self._can_seat(n))
            self.players.offer({n: counted(n, "player") for n in counts})
            self.players.show_value(players)
        kept = len(design.pinned) + len(self._pinned_settings)
        self._keep.rename(f"Keep as it is ({kept})" if kept else "Keep as it is…")

    def _can_seat(self, players: int) -> bool:
        try:
            checked_setting("players", players, self._session.design.game)
        except BuilderError:
            return False
        return True

    def _time_it(self, _: int) -> None:
        self.timed.setChecked(True)

    def _list_pins(self) -> None:
        design, wires = self._session.design, self._session.compiled.wires
        self.pins.clear()
        for block in (block for block in design.blocks if block in wires and wires[block].step):
            self._offer(BLOCKS[block].name.capitalize(), block, block in design.pinned)
        self.pins.addSeparator()
        for key in dict.fromkeys(e.setting for e in Versions(design).single_edits() if e.setting):
            label = setting_in(self._session.compiled, key).label
            self._offer(label, key, key in self._pinned_settings)

    def _offer(self, label: str, name: str, is_pinned: bool) -> None:
        action = self.pins.addAction(literal(label))
        action.setCheckable(True)
        action.setChecked(is_pinned)
        action.toggled.connect(lambda pinned: self._pin(name, pinned))

    def _pin(self, name: str, pinned: bool) -> None:
        design = self._session.design
        if name in design.blocks:
            verb = "Pin" if pinned else "Unpin"
            self._session.edit(f"{verb} “{BLOCKS[name].name}”", design.with_pin(name, pinned))
        else:
            (self._pinned_settings.add if pinned else self._pinned_settings.discard)(name)
        self.follow_design()
