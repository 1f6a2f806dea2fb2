"""Findings: what a designer should know first, each with a match that shows it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from builder.engine.goals import goal_of
from builder.engine.turns import TurnRules
from builder.engine.words import counted
from builder.lab import estimates
from builder.lab.estimates import Estimate
from builder.lab.exploit_bots import exploit_bots_for
from builder.lab.house_rules import RuleFigures, names_of
from builder.lab.metrics import (
    Contest,
    Figures,
    as_share,
    by_variant,
    contest,
    metric,
    unfair_gaps,
    variant_of,
)
from builder.lab.moments import Replay
from builder.lab.observer import has_dealer
from builder.lab.study import MASTERY, SKILL, Study
from builder.lab.trials import Regulars
from builder.tables import spec_of

FindingTone = Literal["problem", "good", "fact"]
_ORDER: tuple[FindingTone, ...] = ("problem", "fact", "good")
_FAIR_WITHIN = 0.2
_WORTH_A_FINDING = 0.02
_SELDOM = 0.05
_ENOUGH_TO_FIRE = 30
"""Matches. In fewer, even a rule that fires in one match of ten is often missed."""


class Finding(NamedTuple):
    tone: FindingTone
    text: str
    replay: Replay


class Exploit(NamedTuple):
    habit: str
    result: Contest
    works: bool
    """It beats `casual`, by more than luck would allow the best of so many tries."""


class Share(NamedTuple):
    label: str
    wins: Estimate


def exploits_of(study: Study) -> list[Exploit]:
    names = [bot.name for bot in exploit_bots_for(study.rules) if bot.name in study.trials]
    found = []
    for name in names:
        duel = contest(study.total, name)
        strict = contest(study.total, name, estimates.RISK / len(names))
        if duel and strict:
            found.append(Exploit(name, duel, strict.wins.low > duel.chance))
    return sorted(found, key=lambda each: each.result.chance - each.result.wins.value)


def wins_by_seat(study: Study) -> list[Share]:
    """Seats are counted from 1, as a designer counts."""
    sides = study.rules.standing_sides()
    kind = "Seat" if len(sides) == study.rules.players else "Team"
    return _shares(study.total.winners, [f"{kind} {n}" for n in range(1, len(sides) + 1)])


def wins_in_order(study: Study) -> list[Share]:
    count = len(study.rules.standing_sides())
    first = "First dealer" if has_dealer(study.rules) else "First player"
    labels = [first, *(f"{n} to the left" for n in range(1, count))]
    return _shares(study.total.winners_in_order, labels)


def _shares(winners: Mapping[tuple[int, ...], int], labels: list[str]) -> list[Share]:
    total = sum(winners.values())
    wins = (sum(n for seats, n in winners.items() if side in seats) for side in range(len(labels)))
    return [
        Share(name, estimates.wilson(won / total, total))
        for name, won in zip(labels, wins, strict=True)
    ]


def findings_of(study: Study, figures: Figures, rules: Sequence[RuleFigures] = ()) -> list[Finding]:
    reader = _Reader(study, figures)
    topics = (
        reader.exploits,
        reader.fairness,
        reader.length,
        reader.race,
        reader.skill,
        reader.table,
    )
    found = [*reader.house_rules(rules), *(finding for topic in topics for finding in topic())]
    return sorted(found, key=lambda finding: _ORDER.index(finding.tone))


class _Reader:
    def __init__(self, study: Study, figures: Figures) -> None:
        self._study, self._figures = study, figures

    def house_rules(self, rules: Sequence[RuleFigures]) -> Iterator[Finding]:
        if unfired := [each.wire for each in rules if each.never_fired]:
            played = self._study.total.matches
            text = f"{names_of(unfired)} never fired in {counted(played, 'match', 'matches')}"
            text += "." if unfired[1:] else f": {unfired[0].text}"
            if any(wire.foreseen for wire in unfired):
                text += f" Bots may be avoiding {'them' if unfired[1:] else 'it'}."
            yield self._finding("problem" if played >= _ENOUGH_TO_FIRE else "fact", text)
        for rule in rules:
            if rule.matches and rule.matches.value and rule.matches.high < _SELDOM:
                avoided = " Bots may be avoiding it." * rule.wire.foreseen
                text = f"{names_of([rule.wire])} seldom matters. {rule.how_often}{avoided}"
                yield self._finding("problem", text)

    def exploits(self) -> Iterator[Finding]:
        tried = exploits_of(self._study)
        for habit, duel, works in tried:
            if works:
                text = f"A bot whose one habit is “{habit}” beats casual play: it {_won(duel)}."
                yield self._finding("problem", text, habit)
        if tried and not any(each.works for each in tried):
            text = f"No exploit found: {counted(len(tried), 'exploit bot')} tried, and none "
            yield self._finding("good", text + "clearly beats casual play.", tried[0].habit)

    def fairness(self) -> Iterator[Finding]:
        study, figures = self._study, self._figures
        if "seat_gap" not in figures:
            return
        seats, places = wins_by_seat(study), wins_in_order(study)
        even = sum(share.wins.value for share in seats) / len(seats)
        mixed, unfair = len(set(study.players)) > 1, unfair_gaps(figures)
        for name, shares, example in (("seat_gap", seats, "seat"), ("deal_gap", places, "place")):
            is_a_repeat = shares is places and [s.wins for s in seats] == [p.wins for p in places]
            if name in unfair and not (is_a_repeat and "seat_gap" in unfair):
                best = max(range(len(shares)), key=lambda side: shares[side].wins.value)
                subject = shares[best].label if shares is seats else _place(best, places[0].label)
                text = f"{subject} wins {as_share(shares[best].wins)} of matches, where an even "
                text += f"share is {even:.0%}.{self._of_draws}"
                if mixed and shares is seats:
                    yield self._finding("fact", f"{text} The bots differ.", f"seat {best}")
                else:
                    yield self._finding("problem", text, f"{example} {best}")
        if not unfair:
            widest = max(figures["seat_gap"].high, figures["deal_gap"].high)
            sure = widest <= _FAIR_WITHIN
            text = (
                "The seats look fair"
                if sure
                else "No seat is ahead by more than luck could explain"
            )
            rates = [share.wins.value for share in (*seats, *places)]
            spread = " to ".join({f"{rate:.0%}": 0 for rate in (min(rates), max(rates))})
            text += f": by seat and by turn order, sides win {spread} of matches.{self._of_draws}"
            if not sure:
                text += f" It takes more matches to rule out a gap of {widest:.0%}."
            yield self._finding("good" if sure else "fact", text, "place 0")

    @property
    def _of_draws(self) -> str:
        draws = self._figures.get("draws")
        return " A draw counts for each side in it." if draws and draws.value >= _SELDOM else ""

    def length(self) -> Iterator[Finding]:
        figures, rules = self._figures, self._study.rules
        cap = counted(rules.max_rounds, "round")
        counts = f"{self._figure('rounds')} rounds"
        if isinstance(rules, TurnRules):
            turn_cap, turns = counted(rules.max_turns, "turn"), f"{self._figure('turns')} turns"
            if goal_of(rules).length == 1:
                cap, counts = turn_cap, turns
            else:
                cap, counts = f"{cap}, or {turn_cap} in one round", f"{turns}, in {counts}"
        if figures["unfinished"].value:
            text = f"{self._figure('unfinished')} of matches have no result after {cap}."
            yield self._finding("problem", text, "unfinished")
        usual, long = map(self._figure, ("minutes_median", "minutes_p90"))
        text = f"At the bots' pace a match takes {usual} and {counts}. "
        text += f"One in ten runs past {long}."
        yield self._finding("fact", text, "longest")
        if "draws" in figures and figures["draws"].low > 0.1:
            text = f"{self._figure('draws')} of matches end in a draw."
            yield self._finding("problem", text, "draws")
        if (wins := figures.get("table_wins")) and rules.goal != "doomed":
            tone: FindingTone = "problem" if wins.low > 0.9 or wins.high < 0.1 else "fact"
            text = f"The table beats its task in {self._figure('table_wins')} of matches."
            yield self._finding(tone, text, "table_wins", "table_loses")

    def race(self) -> Iterator[Finding]:
        if settled := self._figures.get("settled"):
            early = settled.high < 0.4
            text = f"The winner goes ahead for good {self._figure('settled')} of the way through"
            if early:
                yield self._finding("problem", f"{text}: the rest is a formality.", "runaway")
            else:
                text += f", and the lead changes {self._figure('lead_changes')} times a match."
                yield self._finding("fact", text, "lead_changes")
            text = f"{self._figure('comebacks')} of winners came from behind in the second half."
            yield self._finding("fact", text, "comebacks", "runaway")

    def skill(self) -> Iterator[Finding]:
        if duel := contest(self._study.total, SKILL.name):
            pays = duel.wins.low > duel.chance
            text = "Playing sensibly pays" if pays else "Playing sensibly does not clearly pay"
            text += f": against random play, casual play {_won(duel)}.{self._of_draws}"
            yield self._finding("good" if pays else "fact", text, SKILL.name)
        if duel := contest(self._study.total, MASTERY.name):
            text = f"Against casual play, the expert {_won(duel)}.{self._of_draws}"
            yield self._finding("fact", text, MASTERY.name)

    def table(self) -> Iterator[Finding]:
        figures, measures = self._figures, spec_of(self._study.rules).measures
        for name, own in measures.metrics.items():
            if own.finding and name in figures and figures[name].value >= _WORTH_A_FINDING:
                tone: FindingTone = "problem" if figures[name].low > own.problem_above else "fact"
                yield self._finding(tone, own.finding.format(self._figure(name)), name)
        for family, each in measures.by_variant.items():
            ranked = sorted(by_variant(family, figures), key=figures.__getitem__)
            if len(ranked) > 1 and figures[ranked[-1]].value:
                most, least = ranked[-1], ranked[0]
                text = each.finding.format(
                    most=variant_of(most),
                    high=self._figure(most),
                    least=variant_of(least),
                    low=self._figure(least),
                )
                yield self._finding("fact", text, most)

    def _figure(self, name: str) -> str:
        return metric(name).described(self._figures[name])

    def _finding(self, tone: FindingTone, text: str, *examples: str) -> Finding:
        """Its replay is the first of these examples that the batch came across."""
        study = self._study
        name = next((name for name in examples if name in study.total.examples), "any")
        example, trial = (
            study.total.examples[name],
            study.trials.get(name, Regulars(study.players)),
        )
        players = trial.seated(study.rules, example.match)
        replay = Replay(study.rules, players, study.plan.seed, example.match, example.round)
        return Finding(tone, text, replay)


def _place(steps: int, first: str) -> str:
    if not steps:
        return f"The {first.lower()}"
    if steps == 1:
        return f"The side on the {first.lower()}'s left"
    return f"The side that sits {steps} places to the {first.lower()}'s left"


def _won(duel: Contest) -> str:
    return f"wins {as_share(duel.wins)} of matches, against {duel.chance:.0%} by chance"
