"""What each rule is worth: a side that goes without it plays sides that have it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from builder.document import Design
from builder.engine.rules import Rules
from builder.engine.words import counted
from builder.errors import UsageError, unknown
from builder.games import compile_design
from builder.lab import estimates
from builder.lab.metrics import Contest, as_share, contest
from builder.lab.restricted_bots import RestrictedBot, as_known
from builder.lab.study import Plan, Study, Watch, play, unwatched
from builder.lab.trials import SCORES, Duel, Styled
from builder.lab.without import compiled_without, rules_in
from builder.lab.workers import Workers

Worth = Literal["dominant", "useful", "trap", "dead", "unclear", "ignored", "binding"]
WORDS: dict[Worth, str] = {
    "dominant": "Dominant",
    "trap": "A trap",
    "dead": "Dead",
    "ignored": "Bots ignore it",
    "useful": "Useful",
    "unclear": "Unclear",
    "binding": "Binds everyone",
}
"""In the order in which they are listed."""
METHOD = (
    "For each rule, one side goes without it: it declines what the rule offers, and pays no heed "
    "to what the rule shows or pays. The other sides play as usual. Brackets hold 95% intervals."
)
_MEANINGS: dict[Worth, str] = {
    "dominant": "Nobody can afford to pass it up. That suits a game's heart, but not an option.",
    "useful": "It pays to use it.",
    "trap": "Bots do better without it: it tempts them into a bad move.",
    "dead": "It hardly helps to win, though it may still be fun.",
    "unclear": "It takes more matches to tell.",
    "ignored": "With it or without it, {} ended with the same scores. Only people can judge it.",
    "binding": "A rule that nobody can decline cannot be weighed in this way: bots that tried "
    "played {} just as before. To see what it does, remove it and compare.",
}
_PROBE = 30
"""Matches. If going without a rule changes none of them, it is not played any further."""
_HARDLY_WINS, _HARDLY_LESS = 0.4, 0.75
"""Of the wins that chance would bring."""
_USUAL = Styled("casual")
_AS_USUAL = Duel("as usual", _USUAL, _USUAL)


class RuleWorth(NamedTuple):
    id: str
    name: str
    worth: Worth
    without: Contest | None
    """How the side that went without it did, if that made any difference."""
    matches: int

    @property
    def text(self) -> str:
        meaning = _MEANINGS[self.worth].format(counted(self.matches, "match", "matches"))
        if not self.without:
            return meaning
        wins, chance, _ = self.without
        if self.worth == "useful" and f"{wins.high:.0%}" == f"{chance:.0%}":
            meaning = "It pays a little: the interval only just leaves out an even share."
        return f"Without it a side wins {as_share(wins)}, against {chance:.0%} with it. {meaning}"

    def to_json(self) -> dict[str, Any]:
        duel = self.without and {**self.without.wins._asdict(), "chance": self.without.chance}
        return {**self._asdict(), "without": duel, "text": self.text}


@dataclass(frozen=True)
class Worths:
    plan: Plan
    rules: tuple[RuleWorth, ...]
    stand_in: bool

    @property
    def shown(self) -> list[RuleWorth]:
        """Those that bind everyone come as one, since there is only the same to say of each."""
        binding = [each for each in self.rules if each.worth == "binding"]
        as_one = [each._replace(name="; ".join(e.name for e in binding)) for each in binding[:1]]
        return [each for each in self.rules if each not in binding] + as_one

    def to_json(self) -> dict[str, Any]:
        rules = [each.to_json() for each in self.rules]
        return {
            "games": self.plan.games,
            "seed": self.plan.seed,
            "stand_in": self.stand_in,
            "rules": rules,
        }


def worth_of(
    design: Design,
    plan: Plan,
    workers: Workers | None = None,
    watch: Watch = unwatched,
    only: Sequence[str] = (),
) -> Worths:
    compiled, workers = compile_design(design), workers or Workers()
    names = _chosen(rules_in(compiled), only)
    rules, small = compiled.rules, replace(plan, games=min(plan.games, _PROBE))
    if rules.goal == "none":
        raise UsageError("Nobody wins this game, so no rule can be worth anything towards a win.")

    def played(stage: str, plan: Plan, duels: Mapping[str, tuple[Rules, Duel]]) -> dict[str, Study]:
        studies = {id_: Study(rules, plan) for id_, (rules, _) in duels.items()}
        parts = [p for id_, (_, duel) in duels.items() for p in studies[id_].duel(duel, plan.games)]
        play(stage, parts, workers, watch)
        return studies

    duels = {id_: (rules, _duel_without(id_, rules, plan)) for id_ in names}
    usual, *probes = played("Trying each rule", small, {"": (rules, _AS_USUAL), **duels}).values()
    felt = [id_ for id_, study in zip(duels, probes, strict=True) if not _end_alike(study, usual)]
    absent = {id_: compiled_without(design, compiled, [id_]) for id_ in names if id_ not in felt}
    removed = played(
        "Taking rules out", small, {i: (c.rules, _AS_USUAL) for i, c in absent.items() if c}
    )
    whole = played("Playing without each rule", plan, {id_: duels[id_] for id_ in felt})
    found = []
    for id_, name in names.items():
        if id_ in whole:
            worth = _verdict(contest(whole[id_].total, _AS_USUAL.name, estimates.RISK / len(whole)))
            found.append(
                RuleWorth(id_, name, worth, contest(whole[id_].total, _AS_USUAL.name), plan.games)
            )
        else:
            is_ignored = id_ in removed and _end_alike(removed[id_], usual)
            found.append(
                RuleWorth(id_, name, "ignored" if is_ignored else "binding", None, small.games)
            )
    found.sort(key=lambda each: list(WORDS).index(each.worth))
    return Worths(plan, tuple(found), design.stand_in)


def _chosen(names: dict[str, str], only: Sequence[str]) -> dict[str, str]:
    for id_ in only:
        if id_ not in names:
            raise unknown("rule of this design", id_, names)
    return {id_: name for id_, name in names.items() if id_ in only or not only}


def _duel_without(id_: str, rules: Rules, plan: Plan) -> Duel:
    challenger = RestrictedBot(id_, Styled("casual", plan.style))
    # A table's quick way gives every seat the same prices.
    return replace(_AS_USUAL, challenger=challenger, quickly=as_known(rules, id_) == rules)


def _end_alike(one: Study, other: Study) -> bool:
    name = _AS_USUAL.name + SCORES
    return one.total.ratios[name] == other.total.ratios[name]


def _verdict(duel: Contest | None) -> Worth:
    if duel is None:
        return "unclear"
    _, low, high = duel.wins.through(lambda wins: wins / duel.chance)
    if high < 1:
        return "dominant" if high < _HARDLY_WINS else "useful"
    return "trap" if low > 1 else "dead" if low > _HARDLY_LESS else "unclear"
