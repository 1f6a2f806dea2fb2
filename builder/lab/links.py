"""How a design's rules bear on each other and on its feelings, found by taking them away."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Literal, NamedTuple

from builder.blocks import Compiled, Standing
from builder.document import Design
from builder.lab import estimates
from builder.lab.brief import Brief
from builder.lab.differences import WORTH_SAYING, Change, Spread, changes_between, with_arrows
from builder.lab.feelings import CANNOT_TELL, INDICATORS, as_metric, measurable_feelings
from builder.lab.study import Plan, Study, Watch, play, unwatched
from builder.lab.without import compiled_without, rules_in
from builder.lab.workers import Workers

LinkKind = Literal["needs", "clashes with", "strengthens", "undoes"]
_MOST_GAMES, _MOST_RULES, _MOST_PAIRS = 200, 16, 10


class Link(NamedTuple):
    """`one` and `other` are the ids of blocks or house rules."""

    one: str
    kind: LinkKind
    other: str
    why: str


@dataclass(frozen=True)
class Effects:
    games: int = 0
    without: Mapping[str, Mapping[str, Change]] = field(default_factory=dict)
    """By rule and then feeling, what taking that rule away does. One that cannot go is absent."""
    pairs: tuple[Link, ...] = ()
    is_whole: bool = False

    def clear(self, rule: str) -> dict[str, Change]:
        """The feelings that it clearly moves, the furthest first."""
        moved = {f: c for f, c in self.without.get(rule, {}).items() if _is_clear(c)}
        return dict(sorted(moved.items(), key=lambda each: -abs(each[1].difference.value)))


def links_by_the_rules(design: Design, compiled: Compiled) -> Iterator[Link]:
    """Those that need no matches."""
    for clash in compiled.clashes:
        yield from (Link(a, "clashes with", b, clash.why) for a, b in combinations(clash.blocks, 2))
    ids = list(rules_in(compiled))[-_MOST_RULES:]
    for needed in ids:
        if after := compiled_without(design, compiled, [needed]):
            idle = {w.block: w.why for w in after.wires.values() if w.standing is Standing.IDLE}
            idle |= {wire.id: wire.why for wire in after.house_rules if not wire.plays}
            yield from (Link(id_, "needs", needed, idle[id_]) for id_ in ids if id_ in idle)


def measure_effects(
    design: Design,
    compiled: Compiled,
    plan: Plan,
    workers: Workers,
    watch: Watch = unwatched,
    report: Callable[[Effects], object] = lambda _: None,
) -> Effects:
    """On the target feelings, or with none on those that need no duels. `report` is given the
    single rules' effects before the pairs are played."""
    quick = tuple(f for f in INDICATORS if not Brief((f,)).duels(with_gates=False))
    brief = Brief(measurable_feelings(design) or quick)
    plan = replace(plan, games=min(plan.games, _MOST_GAMES), full=False, stops_early=False)

    def played(stage: str, groups: Sequence[tuple[str, ...]]) -> dict[tuple[str, ...], Spread]:
        versions = {ids: compiled_without(design, compiled, ids) for ids in groups}
        studies = {ids: Study(each.rules, plan) for ids, each in versions.items() if each}
        parts = [p for each in studies.values() for p in each.batch(duels=brief.duels(False))]
        play(stage, parts, workers, watch)
        return {ids: _felt(Spread.of(study).seen_as(brief.felt)) for ids, study in studies.items()}

    ids = list(rules_in(compiled))[-_MOST_RULES:]
    spreads = played("Taking each rule away", [(), *((id_,) for id_ in ids)])
    changes = with_arrows(
        {
            (id_, feeling): change
            for id_ in ids
            if (id_,) in spreads
            for feeling, change in changes_between(spreads[()], spreads[id_,]).items()
        }
    )
    without = {id_: {f: c for (of, f), c in changes.items() if of == id_} for id_, _ in changes}
    report(effects := Effects(plan.games, without))
    pairs = _pairs_to_try(effects, list(links_by_the_rules(design, compiled)))
    spreads |= played("Taking pairs of rules away", pairs)
    return replace(effects, pairs=tuple(_interactions(spreads)), is_whole=True)


def _felt(spread: Spread) -> Spread:
    return spread.seen_as(lambda levels: {f: at for f, at in levels.items() if at != CANNOT_TELL})


def _is_clear(change: Change) -> bool:
    return bool(change.arrow) and abs(change.difference.value) >= WORTH_SAYING


def _pairs_to_try(effects: Effects, known: Sequence[Link]) -> list[tuple[str, ...]]:
    """Those with the greatest effects, unless the rules alone say how they are linked."""
    size = {
        id_: max(abs(change.difference.value) for change in changes.values())
        for id_, changes in effects.without.items()
    }
    linked = [{link.one, link.other} for link in known]
    pairs = (pair for pair in combinations(size, 2) if set(pair) not in linked)
    return [*sorted(pairs, key=lambda pair: -size[pair[0]] - size[pair[1]])[:_MOST_PAIRS]]


def _interactions(spreads: Mapping[tuple[str, ...], Spread]) -> Iterator[Link]:
    """Two rules strengthen each other if they do more together than the sum of each alone."""
    found, tests = {}, {}
    for pair in (ids for ids in spreads if ids[1:]):
        four = spreads[()], spreads[pair[:1]], spreads[pair[1:]], spreads[pair]
        for feeling in INDICATORS:
            rows = list(zip(*((each.whole, *each.left_out) for each in four), strict=True))
            if len(rows) < 3 or not all(feeling in figures for row in rows for figures in row):
                continue
            levels = [[figures[feeling].value for figures in row] for row in rows]
            extra, *rests = (both - one - other + neither for both, one, other, neither in levels)
            both, one, other, neither = levels[0]
            found[pair, feeling] = both - neither, one + other - 2 * neither
            tests[pair, feeling] = estimates.jackknife(extra, rests)
    clear = estimates.significant({key: luck for key, (_, luck) in tests.items()})
    said = set()
    for key in sorted(tests, key=lambda key: -abs(tests[key][0].value)):
        (pair, feeling), (together, apart), extra = key, found[key], tests[key][0]
        if key in clear and abs(extra.value) >= WORTH_SAYING and pair not in said:
            said.add(pair)
            step, gap = as_metric(feeling).step, as_metric(feeling).difference(extra)
            why = f"From the game with neither, adding both moves {feeling} by {step(together)}. "
            why += f"Adding each by itself comes to {step(apart)} in all. The difference is {gap}."
            yield Link(
                pair[0], "strengthens" if abs(together) > abs(apart) else "undoes", pair[1], why
            )
