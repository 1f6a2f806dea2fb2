"""The first page: findings in plain words, the measure blocks' verdicts, and the charts."""

from functools import partial

from PySide6.QtWidgets import QWidget

from builder.blocks.compiled import HouseWire
from builder.catalog import BLOCKS
from builder.lab.findings import Finding
from builder.lab.moments import open_replay
from builder.lab.plots import charts_of
from builder.lab.verdicts import Verdict
from builder.ui.design.tiles import VERDICT_ICONS
from builder.ui.lab.chart_card import ChartCard
from builder.ui.lab.page import LabPage
from builder.ui.live_column import LiveColumn, Recipe
from builder.ui.replay_point import ReplayPoint
from builder.ui.session import Session
from builder.ui.widgets import (
    Button,
    EmptyState,
    Glyph,
    Label,
    Panel,
    Stretched,
    column,
    page,
    row,
    scrolling,
)

_CHART_HEIGHT, _MAP_HEIGHT = 290, 380
_MARKS = {"problem": ("warning", "danger"), "fact": ("info", "muted"), "good": ("check", "good")}
_VERDICT_COLOURS = {"met": "good", "missed": "warning", "open": "muted"}


class FindingsPage(LabPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._list = LiveColumn(spacing=6, margin=14)
        self._findings: tuple[Finding, ...] = ()
        self._words: dict[int, Label] = {}
        self._of_rules: dict[str, Label] = {}
        self._cards: dict[str, ChartCard] = {}
        self._charts = column(None, margin=14, spacing=10)
        self._charts.setContentsMargins(0, 14, 14, 14)
        findings, charts = scrolling(self._list), scrolling(page(self._charts))
        self.setLayout(row(Stretched(findings, 6), Stretched(charts, 5), spacing=0))

    def refresh(self) -> None:
        results = self.monitor.results
        self._findings = results.findings if results else ()
        # A row outlives its words, so that its button stays under the pointer as figures arrive.
        recipes: list[Recipe] = [
            partial(self._row, place, each.tone, bool(each.replay))
            for place, each in enumerate(self._findings)
        ]
        if results is None:
            advice = self.monitor.failure or "The first findings will be here in a moment."
            recipes.append(partial(EmptyState, "lab", "Bots are sitting down", advice))
        if results and results.house_rules:
            recipes.append(partial(Label, "Your house rules", "caption"))
            recipes += [partial(self._rule, each.wire) for each in results.house_rules]
        if results and results.verdicts:
            recipes.append(partial(Label, "Your measure blocks", "caption"))
            recipes += [partial(_verdict, *each) for each in results.verdicts.items()]
        self._list.describe(recipes)
        for place, finding in enumerate(self._findings):
            self._words[place].setText(finding.text)
        for rule in results.house_rules if results else ():
            self._of_rules[rule.wire.id].setText(f"{rule.how_often} {rule.foresight}")
        charts = charts_of(results) if results else {}
        for place, (name, chart) in enumerate(charts.items()):
            if name not in self._cards:
                self._cards[name] = ChartCard(self, name)
                self._cards[name].setFixedHeight(_MAP_HEIGHT if chart.plan else _CHART_HEIGHT)
                self._charts.insertWidget(min(place, self._charts.count() - 1), self._cards[name])
            self._cards[name].show_chart(chart)
        for name, card in self._cards.items():
            card.setVisible(name in charts)

    def _row(self, place: int, tone: str, has_replay: bool) -> QWidget:
        self._words[place] = Label(wrap=True)
        line = row(4, Glyph(*_MARKS[tone]), 2, Stretched(self._words[place]), margin=8)
        if has_replay:
            line.addWidget(
                Button("Watch", partial(self._watch, place), "quiet", "play", "Open a replay of it")
            )
        return Panel("alarm" if tone == "problem" else "card", line)

    def _rule(self, wire: HouseWire) -> QWidget:
        figures = self._of_rules[wire.id] = Label(role="small", wrap=True)
        words = Label(wire.name, "heading", True), Label(wire.text, wrap=True), figures
        return Panel("card", column(*words, spacing=4, margin=12))

    def _watch(self, place: int) -> None:
        _, text, replay = self._findings[place]
        assert replay is not None
        workers = self.monitor.workers
        self.monitor.replays.start(
            lambda _: next(workers.results(open_replay, [replay])),
            lambda found: self.session.replay_requested.emit(ReplayPoint(found[0], found[1], text)),
        )


def _verdict(block: str, verdict: Verdict) -> QWidget:
    mark = Glyph(VERDICT_ICONS[verdict.outcome], _VERDICT_COLOURS[verdict.outcome])
    title = Label(f"{BLOCKS[block].name.capitalize()}: {verdict.word}", "heading")
    words = Label(verdict.evidence, wrap=True), Label(verdict.claim, "small", True)
    return Panel("card", column(row(mark, title, None), *words, spacing=4, margin=12))
