"""Playtests with people: typed in or imported, and shown beside the bots' figures."""

from collections import defaultdict
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.catalog import BLOCKS, FEELINGS
from builder.document import Design
from builder.engine.words import counted
from builder.lab.feelings import CANNOT_TELL, out_of_100
from builder.lab.people import PHONES_APART, lengths_beside_bots, people_on
from builder.lab.people_compared import TABLES_COUNT, compare_ratings
from builder.lab.playtest_sheet import blank_sheet
from builder.lab.playtests import (
    FIELDS,
    PlaytestRecord,
    TableRecord,
    Version,
    playtests_of,
    recorded,
    version_label,
)
from builder.room.inbox import log_of
from builder.ui.figure_grid import FigureGrid, GridLine
from builder.ui.lab.forms import PlaytestForm
from builder.ui.lab.page import LabPage
from builder.ui.lab.people_import import import_playtests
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
    run_dialog,
    scrolling,
)

_ADVICE = (
    "Invite friends, and their ratings come here by themselves. Or print a kit from Export, and "
    "type in its forms or import them. What people say is kept in your file, and never mixed with "
    "bots' figures."
)
_ALL_COUNT = "Every table that has rated either is counted, in any room or on paper."
_MOST_SHOWN = 40
_LONGEST_SHOWN = 600


class PeoplePage(LabPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._count, self.grid = Label(role="muted", wrap=True), FigureGrid("People beside bots")
        self._list = LiveColumn(spacing=6)
        self._against, self.gaps = Label(role="muted", wrap=True), FigureGrid("Two versions")
        self._beside = page(column(self._count, self.grid, self._against, self.gaps))
        top = row(
            Button("Record a playtest", partial(self.record, False), "primary", "plus"),
            Button("Import CSV", partial(import_playtests, self, session), glyph="open"),
            Button("Save a blank CSV", self._save_blank, "quiet", "export"),
            None,
        )
        both = row(Stretched(self._beside), Stretched(scrolling(self._list)), spacing=12)
        self.setLayout(column(top, both, margin=14, spacing=10))

    def refresh(self) -> None:
        design = self.session.design
        playtests = list(enumerate(playtests_of(design)))
        recipes: list[Recipe] = [
            partial(self._card, place, each, _label(each, design))
            for place, each in playtests[: -_MOST_SHOWN - 1 : -1]
        ]
        if len(playtests) > _MOST_SHOWN:
            recipes.append(partial(Label, f"The last {_MOST_SHOWN} are listed.", "muted"))
        empty = partial(EmptyState, "player-interaction", "No people have played it yet", _ADVICE)
        self._list.describe(recipes or [empty])
        self._beside.setVisible(bool(playtests))
        self._show_beside_bots()
        self._show_beside_another_version()

    def record(self, on_screen: bool) -> None:
        form = PlaytestForm(self.session, self, on_screen)
        run_dialog(form)
        if form.playtest:
            self.session.edit("Record a playtest", recorded(self.session.design, form.playtest))

    def _show_beside_bots(self) -> None:
        people, results = people_on(self.session.design), self.monitor.results
        text = f"These rules have had {counted(people.tables, 'table')}"
        text += f", with {counted(people.players, 'player')}." if people.players else "."
        if people.of_other_versions:
            text += f" Left out: {counted(people.of_other_versions, 'playtest')} of other rules."
        self._count.setText(f"{text} {PHONES_APART}" if people.phone_minutes else text)
        lengths = lengths_beside_bots(people, results.at_the_guessed_pace if results else None)
        lines = [GridLine(cells) for cells in lengths]
        for feeling, said in people.ratings.items():
            level = results.feelings.get(feeling) if results else None
            bots = f"{out_of_100(level)} of 100" if level and level != CANNOT_TELL else "–"
            lines.append(GridLine((FEELINGS[feeling].name.capitalize(), said.as_rating(), bots)))
        self.grid.show_lines(("", "People", "Bots"), lines)

    def _show_beside_another_version(self) -> None:
        """The last other one that people rated."""
        rated, last_letter = defaultdict[str, list[PlaytestRecord]](list), dict[str, str]()
        ours, other = Version.of(self.session.design).code, ""
        for each in playtests_of(self.session.design):
            if (code := each.version.code) and any(table.ratings for table in each.tables):
                rated[code].append(each)
                other = other if code == ours else code
                last_letter[code] = each.letter or last_letter.get(code, "")
        for part in (self._against, self.gaps):
            part.setVisible(bool(other and rated[ours]))
        if not (other and rated[ours]):
            return
        letters = last_letter[other], last_letter[ours]
        first, second = (ours, other) if letters == ("B", "A") else (other, ours)
        if set(letters) == {"A", "B"}:
            a, b = (
                f"version {code}" + " (these rules)" * (code == ours) for code in (first, second)
            )
            about, headings = f"A was {a}, and B was {b}.", ("A", "B", "B less A")
        else:
            about, headings = f"Against version {other}.", (other, "These rules", "Difference")
        self._against.setText(f"{about} {_ALL_COUNT} {TABLES_COUNT}")
        gaps = compare_ratings(rated[first], rated[second])
        self.gaps.show_lines(
            ("", *headings), [GridLine(gap.cells, marked=gap.clear) for gap in gaps]
        )

    def _card(self, place: int, playtest: PlaytestRecord, version: str) -> QWidget:
        day = playtest.date[:20] or "No date"
        where = f"{playtest.place}, " * playtest.on_screen
        remove = Button("", partial(self._remove, place), "quiet", "trash", f"Remove {day}")
        heading = row(Label(day, "heading"), Label(where + version, "small"), None)
        if log := log_of(playtest):
            heading.addWidget(Button("Replay", partial(self.session.log_requested.emit, log)))
        heading.addWidget(remove)
        tables = [
            Label(
                (f"Table {name[:40]}: " if table.name or playtest.tables[1:] else "")
                + _in_words(table),
                wrap=True,
            )
            for name, table in playtest.named_tables()[:_MOST_SHOWN]
        ]
        return Panel("card", column(heading, *tables, spacing=6, margin=12))

    def _remove(self, place: int) -> None:
        design = self.session.design
        played = (*design.played[:place], *design.played[place + 1 :])
        self.session.edit("Remove a playtest", replace(design, played=played))

    def _save_blank(self) -> None:
        self.save("playtests.csv", blank_sheet(self.session.design, self.session.compiled))


def _label(playtest: PlaytestRecord, design: Design) -> str:
    return f"{playtest.letter[:1]}: " * bool(playtest.letter) + version_label(playtest, design)


def _in_words(table: TableRecord) -> str:
    counts = {
        "player": table.players,
        "bot": table.bots,
        "minute": table.minutes,
        "round": table.rounds,
    }
    facts = [
        f"{count:g} {noun}{'' if count == 1 else 's'}" for noun, count in counts.items() if count
    ]
    facts += [f"won by {table.winner}"] if table.winner else []
    ratings = (
        f"{FEELINGS[f].name} {' '.join(map(str, each))}" for f, each in table.ratings.items()
    )
    said = {BLOCKS[b].name.capitalize(): text for b, text in table.answers.items() if b in BLOCKS}
    said |= {FIELDS["misread"]: table.misread, FIELDS["notes"]: table.notes}
    lines = [", ".join(facts), " · ".join(ratings), *(f"{k}: {v}" for k, v in said.items() if v)]
    return "\n".join(line[:_LONGEST_SHOWN] for line in lines if line)
