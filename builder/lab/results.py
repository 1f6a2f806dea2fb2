"""Results: all that the lab has found about a design, for the terminal, window and report."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from builder.blocks import Compiled, Connection, Standing
from builder.bots.style import style_text
from builder.document import Design
from builder.games import compile_design
from builder.games.stand_in import stand_in_label
from builder.lab.board_maps import BoardMaps, maps_of
from builder.lab.estimates import Estimate
from builder.lab.exploits import Exploit, exploits_of
from builder.lab.feelings import levels_of, with_feelings
from builder.lab.findings import Finding, findings_of
from builder.lab.house_rules import RuleFigures, rule_figures, unforeseen_notice
from builder.lab.metrics import Figures, at_pace
from builder.lab.pace import GUESSED, Pace, pace_of
from builder.lab.people import NOBODY, People, people_on
from builder.lab.people_findings import people_findings
from builder.lab.shares import Share, wins_by_seat, wins_in_order
from builder.lab.study import Plan, Study, Watch, complete, unwatched
from builder.lab.tally import LENGTH_STEP_S
from builder.lab.trials import SCORES, MainTrial
from builder.lab.verdicts import Verdict, verdict_on
from builder.lab.workers import Workers


@dataclass(frozen=True)
class Results:
    """Every estimate is the bots', and has a 95% interval."""

    compiled: Compiled
    plan: Plan
    games: int
    """Played so far."""
    is_whole: bool
    people: People
    pace: Pace
    """Every length is given at it."""
    checksum: object
    """Of how each match ended."""
    unfinished: int
    wins: tuple[float, ...]
    mean_scores: tuple[float, ...]
    metrics: Figures
    findings: tuple[Finding, ...]
    verdicts: Mapping[str, Verdict]
    """By measure block on the canvas."""
    feelings: Mapping[str, Estimate]
    """From 0 to 1, for each feeling that has an indicator."""
    exploits: tuple[Exploit, ...]
    fired: Mapping[str, int]
    house_rules: tuple[RuleFigures, ...]
    by_seat: tuple[Share, ...]
    in_order: tuple[Share, ...]
    lengths: Mapping[float, int]
    """Matches by their length in minutes."""
    maps: BoardMaps

    @property
    def figures(self) -> Figures:
        return with_feelings(self.metrics, self.feelings)

    @property
    def at_the_guessed_pace(self) -> Figures:
        """To set beside people's times, which `metrics` already allow for."""
        return at_pace(self.metrics, 1 / self.pace.factor)

    @property
    def caveats(self) -> list[str]:
        return caveats_of(self.compiled)

    def to_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "seed": self.plan.seed,
            "bots": list(self.plan.bots),
            "style": style_text(self.plan.style),
            "pace": self.pace._asdict(),
            "ratings": {
                f: {"mean": s.mean, "count": s.reports} for f, s in self.people.ratings.items()
            },
            "game": self.compiled.game,
            "stand_in": self.compiled.stand_in,
            "warnings": self.caveats,
            "unfinished": self.unfinished,
            "wins": list(self.wins),
            "mean_scores": list(self.mean_scores),
            "metrics": estimates_as_json(self.metrics),
            "fired": dict(self.fired),
            "house_rules": [each.to_json() for each in self.house_rules],
            "findings": [{"tone": each.tone, "text": each.text} for each in self.findings],
            "measures": {block: verdict._asdict() for block, verdict in self.verdicts.items()},
            "feelings": estimates_as_json(self.feelings),
            "maps": {name: estimates_as_json(cells) for name, cells in self.maps.items()},
            "exploits": {
                habit: {**duel.wins._asdict(), "chance": duel.chance, "beats_casual": works}
                for habit, duel, works in self.exploits
            },
        }


def estimates_as_json(figures: Figures) -> dict[str, dict[str, float]]:
    return {name: estimate._asdict() for name, estimate in figures.items()}


def bot_matches(count: int) -> str:
    return f"{count:,} bot {'match' if count == 1 else 'matches'}"


def stand_in_notice(compiled: Compiled) -> str:
    return f"{stand_in_label(compiled.game)}: these are not your own game's figures."


NO_RIVALS = (
    "With one side there is no lead to change. So bots cannot tell whether it is tense or "
    "surprising, and go by less for excited and in charge. Ask the players."
)


def caveats_of(compiled: Compiled) -> list[str]:
    """What must be said beside any figure of this design."""
    caveats = [stand_in_notice(compiled)] if compiled.stand_in else []
    caveats += filter(None, (*compiled.cautions, unforeseen_notice(compiled)))
    if compiled.rules.sides == "together" or compiled.rules.players == 1:
        caveats.append(NO_RIVALS)
    return caveats


def simulate(
    design: Design,
    plan: Plan,
    workers: Workers | None = None,
    watch: Watch = unwatched,
    log: Callable[[str], object] | None = None,
) -> Results:
    """Bots play the design. `log` is given the text of the match log, piece by piece."""
    compiled = compile_design(design)
    study = Study(compiled.rules, plan)
    complete([study], workers or Workers(), watch, log)
    return results_of(compiled, study, people_on(design), pace_of(design, workers, watch))


def results_of(
    compiled: Compiled, study: Study, people: People = NOBODY, pace: Pace = GUESSED
) -> Results:
    """The study must have played at least one match."""
    tally, seats = study.total, range(study.rules.players)
    games, figures = tally.matches, at_pace(study.figures(), pace.factor)
    feelings = levels_of(figures) if study.has_begun_every_duel else {}
    of_people = people_findings(
        people, pace, study.rules.players, figures, feelings if study.is_whole else {}
    )
    measures = (w.block for w in compiled.wires.values() if w.connection is Connection.MEASURE)
    rivals, house_rules = "seat_gap" in figures, rule_figures(compiled, tally)
    return Results(
        compiled=compiled,
        plan=study.plan,
        games=games,
        checksum=tally.ratios.get(MainTrial.name + SCORES),
        is_whole=study.is_whole,
        people=people,
        pace=pace,
        unfinished=tally.ratios["unfinished"].top,
        wins=tuple(sum(n for won, n in tally.winners.items() if s in won) / games for s in seats),
        mean_scores=tuple(tally.scores[seat] / games for seat in seats),
        metrics=figures,
        findings=(*of_people, *findings_of(study, figures, house_rules, pace)),
        verdicts={block: verdict_on(block, study, figures) for block in measures},
        feelings=feelings,
        exploits=tuple(exploits_of(study)),
        fired=_fired(compiled, tally.fired),
        house_rules=house_rules,
        by_seat=tuple(wins_by_seat(study)) if rivals else (),
        in_order=tuple(wins_in_order(study)) if rivals else (),
        lengths={
            step * LENGTH_STEP_S / 60 * pace.factor: n for step, n in sorted(tally.lengths.items())
        },
        maps=maps_of(study.rules, tally),
    )


def _fired(compiled: Compiled, counts: Counter[str]) -> dict[str, int]:
    """Every rule on the canvas, and each of the table's defaults that caused something."""
    blocks = {
        block: counts[block]
        for block, wire in compiled.wires.items()
        if counts[block] or (wire.step and wire.standing is Standing.ACTIVE)
    }
    return blocks | {wire.id: counts[wire.id] for wire in compiled.house_rules if wire.plays}
