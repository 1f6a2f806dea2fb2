"""Every metric: its name, its definition, how it is worked out and how it is written."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from builder.engine.rules import Rules
from builder.lab import estimates
from builder.lab.estimates import Estimate
from builder.lab.observer import BY_CHANCE, HURRIED_S, MOST_OPTIONS, first_seat_wins, plays_in_turns
from builder.lab.tally import LENGTH_STEP_S, Tally
from builder.tables import TABLES, spec_of
from builder.tables.measures import PERCENT

Figures = Mapping[str, Estimate]
"""By metric. One that does not apply to a game, or was not measured, is absent."""
Reckon = Callable[[Rules, Tally, str], Estimate | None]
Topic = Literal["Length", "Fairness", "Drama", "Decisions", "Skill", "At this table", "Feelings"]

OUT_OF_100, MINUTES = "of 100", "min"
UNFAIR_GAP, FAIR_WITHIN = 0.02, 0.2
GAPS = ("seat_gap", "deal_gap")


class Contest(NamedTuple):
    """How a challenger did in a duel."""

    wins: Estimate
    chance: float
    matches: int


def contest(tally: Tally, name: str, risk: float = estimates.RISK) -> Contest | None:
    sums, chance = tally.ratios.get(name), tally.ratios.get(name + BY_CHANCE)
    if not (sums and chance and 0 < chance.top < chance.bottom):
        return None
    wins = estimates.wilson(sums.top / sums.bottom, sums.matches, risk)
    return Contest(wins, chance.top / chance.bottom, sums.matches)


def _mean(rules: Rules, tally: Tally, name: str) -> Estimate | None:
    sums = tally.ratios.get(name)
    return estimates.mean(sums) if sums and sums.bottom else None


def _share(rules: Rules, tally: Tally, name: str) -> Estimate | None:
    sums = tally.ratios.get(name)
    return estimates.share(sums) if sums and sums.bottom else None


def _minutes(fraction: float) -> Reckon:
    def reckon(rules: Rules, tally: Tally, name: str) -> Estimate | None:
        if not tally.matches:
            return None
        steps = estimates.quantile(tally.lengths, fraction)
        return steps.through(lambda count: count * LENGTH_STEP_S / 60)

    return reckon


def _gap(rules: Rules, tally: Tally, name: str) -> Estimate | None:
    if first_seat_wins(rules) not in tally.ratios or not tally.matches:
        return None
    winners = tally.winners if name == "seat_gap" else tally.winners_in_order
    return estimates.widest_gap(winners, len(rules.standing_sides()))


def _edge(rules: Rules, tally: Tally, name: str) -> Estimate | None:
    duel = contest(tally, name)
    return duel.wins.through(lambda won: (won - duel.chance) / (1 - duel.chance)) if duel else None


def _loss(rules: Rules, tally: Tally, name: str) -> Estimate | None:
    duel = contest(tally, name)
    return duel.wins.through(lambda won: 1 - won / duel.chance) if duel else None


@dataclass(frozen=True)
class Metric:
    label: str
    topic: Topic
    unit: str
    definition: str
    reckon: Reckon = _mean

    @property
    def is_rough(self) -> bool:
        """Minutes rest on a guessed pace, which no interval from the bots' matches allows for."""
        return self.unit == MINUTES

    def number(self, value: float, sign: str = "") -> str:
        hundredths = self.unit in (PERCENT, OUT_OF_100)
        value *= 100 if hundredths else 1
        places = 0 if abs(value) >= (1 if hundredths else 100) or not value else 1
        places += not hundredths and 0 < abs(value) < 0.995
        value = round(value, places)
        return f"{value:{sign}.{places}f}".replace("-", "−") if value else "0"

    def amount(self, value: float) -> str:
        if self.is_rough:
            step = 0.5 if value < 3 else 1 if value < 60 else 5
            return f"about {round(value / step) * step:g} min" if value > 0.75 else "under 1 min"
        return self.number(value) + (PERCENT if self.unit == PERCENT else self._suffix)

    def step(self, difference: float, sign: str = "+") -> str:
        """A difference between two percentages is in points."""
        suffix = {PERCENT: " pts", OUT_OF_100: ""}.get(self.unit, self._suffix)
        return self.number(difference, sign) + suffix

    def difference(self, estimate: Estimate) -> str:
        if self.is_rough:
            minutes = round(estimate.value, 1 if abs(estimate.value) < 3 else 0)
            return f"about {minutes:+g} min".replace("-", "−") if minutes else "about the same"
        return f"{self.step(estimate.value)} ({self.interval(estimate, '+')})"

    def interval(self, estimate: Estimate, sign: str = "") -> str:
        if self.is_rough and not sign:
            return "a rough guide"
        return f"{self.number(estimate.low, sign)} to {self.number(estimate.high, sign)}"

    def described(self, estimate: Estimate) -> str:
        """An interval too narrow to show is left out."""
        if self.is_rough or self.number(estimate.low) == self.number(estimate.high):
            return self.amount(estimate.value)
        return f"{self.amount(estimate.value)} ({self.interval(estimate)})"

    @property
    def _suffix(self) -> str:
        return f" {self.unit}".rstrip()


def _percent(label: str, topic: Topic, definition: str, reckon: Reckon = _share) -> Metric:
    return Metric(label, topic, PERCENT, definition, reckon)


_EDGE = "0% is no better than chance, and 100% is winning every match."
# fmt: off
METRICS = {
    "rounds": Metric("Rounds", "Length", "", "The mean number of rounds in a match."),
    "turns": Metric(
        "Turns", "Length", "",
        "At a turn table, the mean number of turns in a match, counting every player's."),
    "minutes": Metric(
        "Mean length", "Length", MINUTES,
        "The mean time that a match would take at a real table, with setting up and scoring. The "
        "pace is a guess, until you record how long people took."),
    "minutes_median": Metric(
        "Usual length", "Length", MINUTES, "The median: half of all matches are over by then.",
        _minutes(0.5)),
    "minutes_p90": Metric(
        "Long match", "Length", MINUTES, "The 90th percentile: one match in ten takes longer.",
        _minutes(0.9)),
    "unfinished": _percent(
        "Unfinished", "Length", "Matches that reached the cap on rounds or turns with no result."),
    "seat_gap": _percent(
        "Seat or team gap", "Fairness",
        "The win share of the best seat or team, less that of the worst. Luck alone opens a "
        "small gap, so it is called unfair only if its interval starts well above "
        f"{UNFAIR_GAP:.0%}.", _gap),
    "deal_gap": _percent(
        "Turn-order gap", "Fairness",
        "The same gap, with seats or teams counted by their place in the opening order of play.",
        _gap),
    "first_dealer_wins": _percent(
        "First dealer wins", "Fairness", "Matches won by the side that dealt first."),
    "first_player_wins": _percent(
        "First player wins", "Fairness", "Matches won by the side that went first."),
    "draws": _percent(
        "Draws", "Fairness",
        "Finished matches whose win was shared by rival sides. With one loser, those that all "
        "sides lost together."),
    "table_wins": _percent(
        "Table wins", "Fairness", "With a common task, the matches in which the table did it."),
    "lead_changes": Metric(
        "Lead changes", "Drama", "",
        "How often in a match the sole lead passes to another side. Drawing level is no change."),
    "comebacks": _percent(
        "Comebacks", "Drama",
        "Decided matches whose winner, at halfway or later, was behind most of its rivals and "
        "outside the winning places."),
    "upsets": _percent(
        "Upsets", "Drama",
        "Of the rounds begun with one side alone in last place, those it won. At a turn table: "
        "of the turns begun so, those after which it went on to win the round."),
    "margin": Metric(
        "Winning margin", "Drama", "stakes",
        "The winner's final lead over the best side that did not win. A stake is a letter, a "
        "life, a win or a point, or as many points as the game's setting for it says."),
    "settled": _percent(
        "Winner settled", "Drama",
        "When the winner goes ahead for good: 0% is with the first lead, and 100% with the last "
        "round or turn. At the swap and tricks tables it needs more than one round."),
    "leader_wins": _percent(
        "Leader wins again", "Drama",
        "Of the rounds begun with one side alone in the lead, those it won."),
    "shuffles": Metric(
        "Shuffles and throws", "Drama", "",
        "How often in a match cards are shuffled, dice are thrown or a lot is drawn."),
    "choices": Metric(
        "Choices per decision", "Decisions", "",
        f"The mean number of legal answers, counting at most {MOST_OPTIONS}. A move in real time "
        "chooses among the takes on offer and passing. A choice made by lot counts as one."),
    "idle_seconds": Metric(
        "Idle time", "Decisions", "s",
        "The mean time in play from one of a seat's moves to its next."),
    "hurried": _percent(
        "Hurried moves", "Decisions",
        f"Moves made in a race, or within a limit of {HURRIED_S} seconds or less."),
    "gambles": _percent(
        "Gambles", "Decisions",
        "Rounds, or turns at a turn table, in which someone chose a risk such as a double, a "
        "raise or a promise."),
    "own_gambles": _percent(
        "Own gambles", "Decisions",
        "Of one side's rounds, or turns at a turn table, those in which it chose such a risk."),
    "secrets": _percent(
        "Secrets", "Decisions",
        "Rounds with a true signal, a claim that might be a bluff, or a secret goal or role."),
    "caught": _percent(
        "Caught or fooled", "Decisions",
        "Rounds in which someone acted on a suspicion, rightly or not: a stop call on a signal, a "
        "challenge or an accusation. A false claim counts too."),
    "setbacks": _percent(
        "Setbacks", "Decisions",
        "Rounds in which some side's score moved against it. At a turn table: turns that left "
        "their player with a worse chance of winning."),
    "sense": _percent(
        "Sense", "Skill", f"The edge of one steady side over random ones. {_EDGE}", _edge),
    "skill": _percent(
        "Skill", "Skill",
        "The edge of one steady side over hasty ones, which make one move in four without "
        f"thinking. {_EDGE}", _edge),
    "mastery": _percent(
        "Mastery", "Skill", f"The edge of one expert side over steady ones. {_EDGE}", _edge),
    "first_step": _percent(
        "Hasty over random", "Skill", "The edge of one hasty side over random ones.", _edge),
    "third_step": _percent(
        "Planner over steady", "Skill",
        "The edge of one side with a tenth of the expert's budget over steady ones.", _edge),
    "last_step": _percent(
        "Expert over planner", "Skill",
        "The edge of one expert side over ones with a tenth of its budget.", _edge),
    "partner_effect": _percent(
        "Partner matters", "Skill",
        "The share of its wins that a casual side loses when one partner plays at random.", _loss),
}
"""Those that mean the same at every table."""
# fmt: on


def metric(name: str) -> Metric:
    """A shared one, or any table's own."""
    if name in METRICS:
        return METRICS[name]
    family = name.partition("_")[0]
    for spec in TABLES.values():
        if own := spec.measures.metrics.get(name):
            reckon = _share if own.unit == PERCENT else _mean
            return Metric(own.label, "At this table", own.unit, own.definition, reckon)
        if each := spec.measures.by_variant.get(family):
            label = f"{each.label}: {variant_of(name)}"
            return Metric(label, "At this table", each.unit, each.definition)
    raise KeyError(name)


def is_of_one_variant(name: str) -> bool:
    return any(name.partition("_")[0] in spec.measures.by_variant for spec in TABLES.values())


def by_variant(family: str, names: Iterable[str]) -> list[str]:
    return [name for name in names if name.startswith(f"{family}_")]


def variant_of(name: str) -> str:
    return name.partition("_")[2].replace("-", " ")


def count_of_length(rules: Rules) -> str:
    """The metric by which people would count how long a match is."""
    return "turns" if plays_in_turns(rules) else "rounds"


def as_share(share: Estimate) -> str:
    return METRICS["first_dealer_wins"].described(share)


def unfair_gaps(figures: Figures) -> list[str]:
    """Those too wide for luck to explain. By their 95% intervals alone, one fair game in fifteen
    would be called unfair, and a designer measures dozens."""
    gaps = {name: figures[name] for name in GAPS if name in figures}
    return [n for n, gap in gaps.items() if gap.low - (gap.value - gap.low) / 4 > UNFAIR_GAP]


def possible_gap(figures: Figures) -> float:
    """The widest that the batch has not ruled out."""
    return max((figures[name].high for name in GAPS if name in figures), default=0)


def at_pace(figures: Figures, pace: float) -> Figures:
    """For people who take so many times as long as the bots."""
    timed = (name for name in figures if name in METRICS and METRICS[name].is_rough)
    return {**figures, **{name: figures[name].through(lambda min_: min_ * pace) for name in timed}}


def figures_of(rules: Rules, tally: Tally) -> dict[str, Estimate]:
    measures = spec_of(rules).measures
    names = [*METRICS, *measures.metrics]
    for family, each in measures.by_variant.items():
        names += (f"{family}_{variant}" for variant in each.variants(rules))
        names += sorted(by_variant(family, tally.ratios))
    found = {name: metric(name).reckon(rules, tally, name) for name in names}
    return {name: estimate for name, estimate in found.items() if estimate}
