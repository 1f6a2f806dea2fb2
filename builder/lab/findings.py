"""Findings: what a designer should know first, each with a match that shows it."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from builder.engine.goals import goal_of
from builder.engine.turns import TurnRules
from builder.engine.words import counted, listed
from builder.lab import estimates
from builder.lab.exploits import exploits_of
from builder.lab.house_rules import RuleFigures, names_of
from builder.lab.ladder import LAST_STEP, MASTERY, SENSE, SKILL
from builder.lab.metrics import (
    FAIR_WITHIN,
    Contest,
    Figures,
    as_share,
    by_variant,
    contest,
    metric,
    possible_gap,
    unfair_gaps,
    variant_of,
)
from builder.lab.moments import Replay
from builder.lab.observer import BY_CHANCE
from builder.lab.pace import GUESSED, Pace
from builder.lab.shares import wins_by_seat, wins_in_order
from builder.lab.study import Study
from builder.lab.trials import DRAWN, MainTrial
from builder.tables import spec_of

FindingTone = Literal["problem", "good", "fact"]
_ORDER: tuple[FindingTone, ...] = ("problem", "fact", "good")
_WORTH_A_FINDING = 0.02
_SELDOM = 0.05
_ENOUGH_TO_FIRE = 30
"""Matches. In fewer, even a rule that fires in one match of ten is often missed."""
_SETTLED_EARLY = 0.3
_MUCH_LONGER = 1.15
_MOMENTUM = 1.15
"""Times the share of rounds that any side wins."""
_HARDLY_A_CHOICE = 1.05
_ASSUMPTIONS = {
    "hits_leader": "Given a choice of whom to harm, these bots always pick on the leader.",
    "boldness": "How often to take the risks on offer is these bots' own taste.",
}


class Finding(NamedTuple):
    tone: FindingTone
    text: str
    replay: Replay | None = None


def findings_of(
    study: Study, figures: Figures, rules: Sequence[RuleFigures] = (), pace: Pace = GUESSED
) -> list[Finding]:
    """No problem is named until the batch is whole. Whoever looks after every few matches will
    sooner or later see one that is only luck."""
    reader = _Reader(study, figures)
    topics = (
        reader.decisions(),
        reader.house_rules(rules),
        reader.exploits(),
        reader.fairness(),
        reader.handicap(),
        reader.length(pace),
        reader.race(),
        reader.skill(),
        reader.table(),
        reader.assumptions(),
    )
    found = [each for topic in topics for each in topic if study.is_whole or each.tone != "problem"]
    return sorted(found, key=lambda finding: _ORDER.index(finding.tone))


class _Reader:
    def __init__(self, study: Study, figures: Figures) -> None:
        self._study, self._figures = study, figures

    def decisions(self) -> Iterator[Finding]:
        choices = self._figures.get("choices")
        if choices is None or choices.high < _HARDLY_A_CHOICE:
            how_many = "hardly any" if choices and choices.value > 1 else "no"
            text = f"Players have {how_many} decisions to make, so luck alone picks the winner."
            yield self._finding("problem", text)

    def assumptions(self) -> Iterator[Finding]:
        study = self._study
        for trait, text in _ASSUMPTIONS.items():
            if study.total.traits[trait] and trait not in study.plan.style.unusual:
                advice = (
                    "People may not share it: compare in every style of bot to see if it matters."
                )
                yield self._finding("fact", f"{text} {advice}")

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
            names = listed(f"“{habit}”" for habit in sorted(each.habit for each in tried))
            text = f"None of these {len(tried)} tricks" if tried[1:] else "This trick has not"
            text += f" clearly {'beat' if tried[1:] else 'beaten'} casual play: {names}."
            yield self._finding("good", f"{text} People may find others.", tried[0].habit)

    def fairness(self) -> Iterator[Finding]:
        study, figures = self._study, self._figures
        if "seat_gap" not in figures or not study.is_whole:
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
        if "draws" in figures and figures["draws"].value == 1:
            yield self._finding("fact", "Every match was drawn, so no seat had an edge.")
        elif not unfair:
            widest = possible_gap(figures)
            sure = widest <= FAIR_WITHIN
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

    def handicap(self) -> Iterator[Finding]:
        """A small one is lost among all the gaps, but the designer will ask what it did."""
        rules, figures = self._study.rules, self._figures
        if rules.handicap and "seat_gap" in figures and not unfair_gaps(figures):
            seats = wins_by_seat(self._study)
            (label, wins), count = seats[(rules.handicap_seat - 1) % len(seats)], len(seats)
            even = sum(share.wins.value for share in seats) / count
            size = "is too small to show" if wins.low <= even <= wins.high else "shows"
            text = f"The handicap {size}: {label.lower()} wins {as_share(wins)} of matches, where "
            yield self._finding("fact", f"{text}an even share is {even:.0%}.")

    @property
    def _of_draws(self) -> str:
        draws = self._figures.get("draws")
        return " A draw counts for each side in it." if draws and draws.value >= _SELDOM else ""

    def length(self, pace: Pace) -> Iterator[Finding]:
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
        text = f"At {pace.source} a match takes {usual} and {counts}."
        if figures["minutes_p90"].value > _MUCH_LONGER * figures["minutes_median"].value:
            text += f" One in ten takes {long} or more."
        yield self._finding("fact", text, "longest")
        if "draws" in figures and figures["draws"].low > 0.1:
            text = f"{self._figure('draws')} of matches end in a draw."
            yield self._finding("problem", text, "draws")
        if (wins := figures.get("table_wins")) and rules.goal != "doomed":
            tone: FindingTone = "problem" if wins.low > 0.9 or wins.high < 0.1 else "fact"
            text = f"The table beats its task in {self._figure('table_wins')} of matches."
            yield self._finding(tone, text, "table_wins", "table_loses")

    def race(self) -> Iterator[Finding]:
        if runaway := self._runaway():
            yield runaway
        if settled := self._figures.get("settled"):
            early = settled.high < _SETTLED_EARLY
            text = f"The winner goes ahead for good {self._figure('settled')} of the way through"
            if early:
                yield self._finding("problem", f"{text}: the rest is a formality.", "runaway")
            else:
                text += f", and the lead changes {self._figure('lead_changes')} times a match."
                yield self._finding("fact", text, "lead_changes")
            text = f"{self._figure('comebacks')} of winners came from behind in the second half."
            yield self._finding("fact", text, "comebacks", "runaway")

    def _runaway(self) -> Finding | None:
        """Among equal bots, a lead is no help in the next round unless the rules make it one."""
        study, again = self._study, self._figures.get("leader_wins")
        if again is None or len(set(study.players)) > 1:
            return None
        anyone = study.total.ratios["leader_wins" + BY_CHANCE]
        if again.low <= _MOMENTUM * (chance := anyone.top / anyone.bottom):
            return None
        text = f"The leader runs away: whoever is ahead wins {as_share(again)} of the next rounds, "
        return self._finding("problem", f"{text}where an even share is {chance:.0%}.", "runaway")

    def skill(self) -> Iterator[Finding]:
        tally, shared = self._study.total, " A draw is shared." * bool(self._of_draws)
        if (sums := tally.ratios.get(LAST_STEP.name + DRAWN)) and (
            drawn := estimates.share(sums)
        ).low > 0.6:
            text = f"Good players nearly always draw: {as_share(drawn)} of the matches between "
            yield self._finding("problem", f"{text}the two best bots.", LAST_STEP.name + DRAWN)
        if duel := contest(tally, SENSE.name):
            pays = duel.wins.low > duel.chance
            text = "Playing sensibly pays" if pays else "Playing sensibly does not clearly pay"
            text += f": against random play, steady play {self._edge(SENSE.name, duel)}{shared}"
            yield self._finding("good" if pays else "fact", text, SENSE.name)
        if duel := contest(tally, SKILL.name):
            text = "Against hasty play, which is careless one move in four, steady play "
            text += self._edge(SKILL.name, duel)
            yield self._finding("fact", text, SKILL.name)
        if duel := contest(tally, MASTERY.name):
            text = f"Against steady play, the expert {self._edge(MASTERY.name, duel)}{shared}"
            yield self._finding("fact", text, MASTERY.name)

    def _edge(self, name: str, duel: Contest) -> str:
        """It names its figure, since Sense and Skill are easily taken for each other."""
        luck = ", which could be luck" * (duel.wins.low <= duel.chance <= duel.wins.high)
        return f"{_won(duel)}. So {metric(name).label} is {self._figure(name)}{luck}."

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
            study.trials.get(
                name.removesuffix(DRAWN), MainTrial(study.players, style=study.plan.style)
            ),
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
    matches = counted(duel.matches, "match", "matches")
    return f"wins {as_share(duel.wins)} of {matches}, against {duel.chance:.0%} by chance"
