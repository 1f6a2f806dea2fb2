"""Matches built by hand, and tallies of made-up matches whose true figures are known."""

from builder.engine.events import EVERYONE, Event
from builder.lab.metrics import figures_of
from builder.lab.observer import BY_CHANCE, Observer
from builder.lab.study import Plan, Study


def match(totals, winners, dealer=0, minutes=10, rounds=None, unfinished=False):
    """`totals` is the running score per seat after each round, and `rounds` adds to each."""
    events, before = [], [0] * len(totals[0])
    for number, scores in enumerate(totals):
        extra = (rounds or {}).get(number, {})
        changes = [now - was for now, was in zip(scores, before, strict=True)]
        won = [seat for seat, change in enumerate(changes) if change == max(changes)]
        reveal = {"call": None, "plays": 2, "options": 6, **extra.get("reveal", {})}
        end = {"reason": "played", "scores": scores, "changes": changes, "won": won, "terms": "any"}
        events += [
            Event("round-start", 0, {"dealer": (dealer + number) % len(scores)}, EVERYONE),
            *extra.get("events", ()),
            Event("reveal", extra.get("ms", 60_000), reveal, EVERYONE),
            Event("round-end", 0, end | extra.get("end", {}), EVERYONE),
        ]
        before = scores
    result = {"winners": winners, "scores": before, "unfinished": unfinished, "rounds": len(totals)}
    return [*events, Event("match-end", 0, result | {"table_ms": int(minutes * 60_000)}, EVERYONE)]


def tally_of(rules, *matches):
    observer = Observer(rules)
    for index, events in enumerate(matches):
        observer.watch(index, events)
    return observer.finish()


def values_of(rules, *matches):
    figures = figures_of(rules, tally_of(rules, *matches))
    return {name: estimate.value for name, estimate in figures.items()}


def dice_match(rng, edge=0):
    """Four seats roll for a few rounds. `edge` is added to each of the first dealer's rolls."""
    dealer, scores, totals = rng.randrange(4), [0] * 4, []
    for _ in range(rng.randint(2, 5)):
        scores = [s + rng.randint(-20, 40) + edge * (at == dealer) for at, s in enumerate(scores)]
        totals.append(scores)
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
    return match(totals, winners, dealer, rng.lognormvariate(2, 0.3))


def study_of(rules, matches):
    study = Study(rules, Plan(len(matches)))
    size = len(matches) // len(study.groups)
    for place, group in enumerate(study.groups):
        group.add(tally_of(rules, *matches[place * size : (place + 1) * size]))
        study.total.add(group)
    return study


def add_duel(study, duel, wins, matches, sides=4):
    observer = Observer(study.rules)
    for index in range(matches):
        observer.count(duel.name, index < wins)
        observer.count(duel.name + BY_CHANCE, 1, sides)
    study.trials[duel.name] = duel
    study.total.add(observer.finish())
