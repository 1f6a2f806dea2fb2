"""The monitor keeps measuring the open design, and owns the workers of the strip and the tab."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from builder.blocks import Compiled
from builder.document import Design
from builder.engine.rules import Rules
from builder.games.kept_blocks import switches
from builder.lab.comparison import Comparison, Side
from builder.lab.differences import Spread
from builder.lab.feelings import measurable_feelings
from builder.lab.ladder import MASTERY
from builder.lab.links import Effects, measure_effects
from builder.lab.pace import GUESSED, Pace, pace_of
from builder.lab.people import people_on
from builder.lab.results import Results, results_of
from builder.lab.study import Plan, Progress, Study, play
from builder.lab.workers import Processes, cores
from builder.ui.lab.background_task import BackgroundTask, Run
from builder.ui.lab.readings import block_readings, feeling_readings
from builder.ui.session import Session

USUAL_PLAN = Plan(games=400, full=True, stops_early=True)
_REPORT_EVERY_S = 0.4
_FEWEST_SHOWN = 5
_REMEMBERED = 12


class Measured(NamedTuple):
    study: Study
    spread: Spread | None = None
    """Set once the batch is whole."""
    finished: bool = False
    """The expert and the exploit bots have played too."""


class CompiledDesign(NamedTuple):
    design: Design
    compiled: Compiled


class Monitor(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.workers = Processes(max(1, cores() - 1))
        self.plan = USUAL_PLAN
        self.results: Results | None = None
        self.earlier: CompiledDesign | None = None
        """The version that changes are shown against: the last that was there for long enough
        to be measured, or the one before a switch on the shelf."""
        self.before: Results | None = None
        self.comparison: Comparison | None = None
        """Only once both versions have had their whole batch."""
        self.failure = ""
        self.background, self.foreground = BackgroundTask(self), BackgroundTask(self)
        self.replays, self.timing = BackgroundTask(self), BackgroundTask(self)
        self._pace = GUESSED
        self._timed: object = None
        """What the pace was worked out from."""
        self._current = CompiledDesign(session.design, session.compiled)
        self._known: deque[Measured] = deque(maxlen=_REMEMBERED)
        self._task = ""
        self._effects: deque[tuple[object, Effects]] = deque(maxlen=_REMEMBERED)
        self._playing = self._closed = self._wants_links = False
        session.links_wanted.connect(self._want_links)
        session.opened.connect(self._start_afresh)
        session.changed.connect(self._follow)
        session.playing_changed.connect(self._set_playing)
        self.foreground.changed.connect(self._update_pauses)
        self.foreground.failed.connect(session.notice)
        self.replays.failed.connect(session.notice)
        self.background.failed.connect(self._fail)
        self._follow_pace()
        self.measure()

    @classmethod
    def of(cls, session: Session) -> "Monitor":
        return session.findChild(cls) or cls(session)

    @property
    def finished(self) -> bool:
        now = self._found(self._current.compiled.rules)
        effects = self._known_effects()
        is_played = now and (now.finished or (now.spread and not self.plan.full))
        return bool(is_played and (effects is None or effects.is_whole))

    @property
    def busy_with(self) -> str:
        return self._task if self.foreground.progress else ""

    def start_task(
        self, task: str, work: Callable[[Run], Any], done: Callable[[Any], object]
    ) -> None:
        """Work that the designer asked for. It takes the place of any other, and says so."""
        if self.busy_with not in ("", task):
            self._session.notice.emit(f"{self._task} was stopped to make way for {task}.")
        self._task = task
        self.foreground.start(work, done)

    def measured_already(self, plan: Plan) -> list[Study]:
        """Whole batches of this plan, with or without the slower duels."""
        wanted = replace(plan, full=self.plan.full, stops_early=self.plan.stops_early)
        whole = (each.study for each in self._known if each.spread and each.study.plan == wanted)
        return [study for study in whole if plan.stops_early or not study.stopped_early]

    def set_plan(self, plan: Plan) -> None:
        self.plan = plan
        self.measure()

    def measure(self) -> None:
        """Play whatever is still missing. What an undo brings back is not played again."""
        if self._closed:
            return
        self.failure = ""
        now = self._found(self._current.compiled.rules)
        before = self.earlier and self._found(self.earlier.compiled.rules)
        if not (now and now.spread):
            self.background.start(
                partial(self._batch, self.plan, self._current.compiled.rules), self._store
            )
        elif self.earlier and not (before and before.spread):
            self.background.start(
                partial(self._batch, self.plan, self.earlier.compiled.rules), self._store
            )
        elif (effects := self._known_effects()) and not effects.is_whole:
            design, compiled, plan = *self._current, self.plan
            self.background.start(
                lambda run: measure_effects(
                    design, compiled, plan, self.workers, run.watch, run.report
                ),
                partial(self._store_effects, self._subject_of_effects),
            )
        elif self.plan.full and not now.finished:
            self.background.start(partial(self._duels, now), self._store)
        else:
            self.background.cancel()
        self._publish()

    def shut_down(self) -> None:
        self._closed = True
        tasks = (self.background, self.foreground, self.replays, self.timing)
        for task in tasks:
            task.cancel()
        self.workers.close()
        for task in tasks:
            task.join()

    def _batch(self, plan: Plan, rules: Rules, run: Run) -> Measured:
        study, due = Study(rules, plan), 0.0

        def watch(progress: Progress) -> None:
            nonlocal due
            if study.total.matches >= _FEWEST_SHOWN and time.monotonic() >= due:
                due = time.monotonic() + _REPORT_EVERY_S
                run.report(Measured(study.snapshot()))
            run.watch(progress)

        play("Playing", study.batch(), self.workers, watch)
        return Measured(study, Spread.of(study))

    def _duels(self, measured: Measured, run: Run) -> Measured:
        study = measured.study.snapshot()
        if MASTERY.name not in study.trials:
            play("Seating the expert", study.expert(), self.workers, run.watch)
            run.report(measured._replace(study=study.snapshot()))
        play("Trying exploits", study.exploit_bots(), self.workers, run.watch)
        return measured._replace(study=study, finished=True)

    def _store(self, measured: Measured) -> None:
        if old := self._found(measured.study.rules):
            self._known.remove(old)
        self._known.append(measured)
        self._continue()

    def _continue(self) -> None:
        if self.background.progress:
            self._publish()
        else:
            self.measure()

    @property
    def _subject_of_effects(self) -> object:
        design, compiled = self._current
        return compiled.rules, measurable_feelings(design), self.plan

    def _known_effects(self) -> Effects | None:
        """None if they are not wanted."""
        if not (self._wants_links or measurable_feelings(self._current.design)):
            return None
        subject = self._subject_of_effects
        return next((each for of, each in reversed(self._effects) if of == subject), Effects())

    def _store_effects(self, subject: object, effects: Effects) -> None:
        self._effects.append((subject, effects))
        self._continue()

    def _want_links(self, wanted: bool) -> None:
        self._wants_links = wanted
        self._measure_after_the_batch()

    def _measure_after_the_batch(self) -> None:
        """A batch that is under way is not begun again."""
        if self.results and self.results.is_whole and (self.comparison or not self.earlier):
            self.measure()
        else:
            self._publish()

    def _found(self, rules: Rules) -> Measured | None:
        same = (each for each in self._known if each.study.plan == self.plan)
        return next((each for each in same if each.study.rules == rules), None)

    def _start_afresh(self) -> None:
        self.foreground.cancel()
        self.earlier, self._current = (
            None,
            CompiledDesign(self._session.design, self._session.compiled),
        )
        self._follow_pace()
        self.measure()

    def _follow_pace(self) -> None:
        design = self._session.design
        if (timed := (design.game, design.played)) == self._timed or self._closed:
            return
        self._timed = timed
        if design.played:
            self.timing.start(lambda run: pace_of(design, self.workers, run.watch), self._set_pace)
        else:
            self.timing.cancel()
            self._pace = GUESSED

    def _set_pace(self, pace: Pace) -> None:
        self._pace = pace
        self._publish()

    def _follow(self) -> None:
        self._follow_pace()
        last, self._current = (
            self._current,
            CompiledDesign(self._session.design, self._session.compiled),
        )
        rules = self._current.compiled.rules
        if rules == last.compiled.rules:
            if last.design.feelings != self._current.design.feelings:
                self._measure_after_the_batch()
            elif _what_is_shown(last) != _what_is_shown(self._current):
                self._publish()
            return
        measured = self._found(last.compiled.rules)
        is_switched = switches(last.design) != switches(self._current.design)
        if self.earlier is None or is_switched or (measured and measured.spread):
            self.earlier = last
        elif self.earlier.compiled.rules == rules:
            self.earlier = None
        self.measure()

    def _publish(self) -> None:
        design, compiled = self._current
        now = self._found(compiled.rules)
        then = self.earlier and self._found(self.earlier.compiled.rules)
        people = people_on(design)
        self.results = now and results_of(compiled, now.study, people, self._pace)
        self.before = self.comparison = None
        if self.earlier and then and then.spread:
            said = people_on(replace(self.earlier.design, played=design.played))
            self.before = results_of(self.earlier.compiled, then.study, said, self._pace)
            if self.results and now and now.spread:
                sides = Side(self.before, then.spread), Side(self.results, now.spread)
                self.comparison = Comparison.of(*sides, design)
        readings = feeling_readings(people, self.results), block_readings(self.results)
        if readings != (self._session.feeling_readings, self._session.block_readings):
            self._session.set_readings(*readings)
        self._session.set_effects(self._known_effects())
        self.changed.emit()

    def _fail(self, message: str) -> None:
        self.failure = message
        self.changed.emit()

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self._update_pauses()

    def _update_pauses(self) -> None:
        self.background.pause(self._playing or self.foreground.progress is not None)
        self.foreground.pause(self._playing)


def _what_is_shown(version: CompiledDesign) -> tuple[object, ...]:
    return id(version.compiled), version.design.played
