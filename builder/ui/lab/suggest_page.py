"""A brief, and the table of versions that come nearest to it."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from builder.document import Design
from builder.errors import BuilderError
from builder.lab.candidates import Candidate, Suggestions
from builder.lab.suggest import suggest
from builder.ui.lab.brief_form import BriefForm
from builder.ui.lab.experiment import Experiment, Work
from builder.ui.live_column import LiveColumn, Recipe
from builder.ui.session import Session
from builder.ui.widgets import (
    Button,
    EmptyState,
    Label,
    Panel,
    Stretched,
    column,
    page,
    row,
    scrolling,
)

_ADVICE = (
    "Say how it should feel and how long it should take. Bots try blocks, settings and pairs of "
    "changes, and play the best again on fresh deals."
)
_NO_AIM = "Pick a feeling, a range of minutes, or fair seats."
_FEELING_WIDTH, _LENGTH_WIDTH, _SEATS_WIDTH, _BUTTONS_WIDTH = 122, 104, 96, 176
_MOST_IN_FULL = 3
"""With more feelings, there is room only for their values."""


class SuggestPage(Experiment[Suggestions]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Suggest", 200, 1000, 4000)
        self.form = BriefForm(session)
        self._asked_of = self._searched = session.design
        self._list = LiveColumn(spacing=4)
        empty = EmptyState("feeling", "What should this game be?", _ADVICE)
        self.lay_out(
            self.form.controls, empty, scrolling(self._list), above=[self.form.feelings_row]
        )

    def refresh(self) -> None:
        super().refresh()
        self.form.follow_design()
        if self.found:
            self._list_candidates(self.found)

    @property
    def is_stale(self) -> bool:
        """Not for using one of its own candidates."""
        return super().is_stale and not self._in_use()

    def work(self) -> Work[Suggestions] | None:
        if not self.form.has_an_aim:
            self.session.notice.emit(_NO_AIM)
            return None
        try:
            brief = self.form.brief
        except BuilderError as error:
            self.session.notice.emit(str(error))
            return None
        self._asked_of = self.session.design
        return partial(suggest, self.session.design, brief)

    def show_found(self, found: Suggestions) -> None:
        self._searched = self._asked_of

    def _in_use(self) -> Candidate | None:
        found, rules = self.found, self.session.compiled.rules
        everyone = found.everyone if found else ()
        return next((each for each in everyone if each.compiled.rules == rules), None)

    def _list_candidates(self, found: Suggestions) -> None:
        feelings, in_use = found.brief.feelings, self._in_use()
        headings = (*map(str.capitalize, feelings), "Length", "Seats")
        recipes: list[Recipe] = [partial(Label, found.method, "small", True)]
        if found.advice:
            recipes.append(partial(Label, found.advice, wrap=True))
        recipes.append(partial(_headings, headings))
        for each in found.everyone:
            texts = map(each.feeling, feelings)
            felt = (text if len(feelings) <= _MOST_IN_FULL else text.split()[0] for text in texts)
            words = each.title, each.rules, each.verdict
            cells = (*felt, each.length, each.fairness)
            recipes.append(partial(self._card, each.edits, words, cells, each is in_use))
        self._list.describe(recipes)

    def _card(
        self, edits: object, words: tuple[str, str, str], cells: tuple[str, ...], in_use: bool
    ) -> QWidget:
        title, rules, verdict = words
        play = Button("Play it", partial(self._play, edits), glyph="play")
        use = Button("In use" if in_use else "Use this", partial(self._use, edits))
        play.setAccessibleName(f"Play it: {title}")
        use.setAccessibleName(f"Use this: {title}")
        use.setEnabled(not in_use)
        labels = (
            Label(title, "heading", True),
            Label(rules, "small", True),
            Label(verdict, wrap=True),
        )
        what = column(*(each for each in labels if each.text()), spacing=2)
        return Panel(
            "card", _line(page(what), [Label(text) for text in cells], page(row(play, use)))
        )

    def _version(self, edits: object) -> tuple[Candidate, Design]:
        """One candidate takes the place of another that is in use, and is not added to it."""
        assert self.found is not None
        chosen = next(e for e in self.found.everyone if e.edits == edits)
        design = self.session.design
        return chosen, chosen.applied_to(
            _with_rules_of(self._searched, design) if self._in_use() else design
        )

    def _play(self, edits: object) -> None:
        self.session.trial_requested.emit(self._version(edits)[1])

    def _use(self, edits: object) -> None:
        chosen, design = self._version(edits)
        self.session.edit(chosen.title, design)


def _with_rules_of(other: Design, design: Design) -> Design:
    parts = ("blocks", "answers", "settings", "like", "stand_in")
    return replace(design, **{part: getattr(other, part) for part in parts})


def _headings(texts: tuple[str, ...]) -> QWidget:
    line = _line(Label("Change", "caption"), [Label(text, "caption") for text in texts], QWidget())
    line.setContentsMargins(13, 8, 13, 0)
    return page(line)


def _line(what: QWidget, cells: list[Label], buttons: QWidget) -> QHBoxLayout:
    *felt, _, _ = cells
    each = _FEELING_WIDTH if len(felt) <= _MOST_IN_FULL else _FEELING_WIDTH * 4 // max(6, len(felt))
    widths = (*[each] * len(felt), _LENGTH_WIDTH, _SEATS_WIDTH, _BUTTONS_WIDTH)
    for part, width in zip((*cells, buttons), widths, strict=True):
        part.setFixedWidth(width)
    return row(Stretched(what), *cells, buttons, margin=12)
