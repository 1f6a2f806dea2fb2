"""The saved state: converting between boardgameBuilder's keys and a design's fields."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from builder.catalog import BLOCKS, FEELINGS, GROUPS, PART_TESTS
from builder.document.design import Design, in_group_order
from builder.document.names import block_id, feeling_id, group_id
from builder.document.parts import HistoryEntry, Report, Unknown, folded

Json = dict[str, Any]

EMPTY: Mapping[str, Any] = {
    "mechanics": {},
    "chosenFeelings": [],
    "previousMechanics": {},
    "previousFeelings": [],
    "turnNumber": 0,
    "locked": False,
    "turnHistory": [],
    "answers": {},
    "tests": {},
}
KEYS = (*EMPTY, "narrative", "savedAt", "playtest")


def design_fields(state: Json) -> Json:
    """The fields of a Design that a valid state holds."""
    state = {**EMPTY, **respelt(state)}
    return {
        "blocks": one_per_single_group(_known_blocks(state["mechanics"])),
        "feelings": tuple(each for each in state["chosenFeelings"] if each in FEELINGS),
        "previous_blocks": one_per_single_group(_known_blocks(state["previousMechanics"])),
        "previous_feelings": tuple(each for each in state["previousFeelings"] if each in FEELINGS),
        "turn": int(state["turnNumber"]),
        "locked": state["locked"],
        "history": tuple(map(_entry, state["turnHistory"])),
        "answers": _known_answers(state["answers"]),
        "tests": {
            test: Report(tuple(given["feelings"]), given.get("match"), given.get("note", ""))
            for test, given in state["tests"].items()
            if test in PART_TESTS
        },
        "narrative": state.get("narrative", ""),
    }


def stated_blocks(state: Json) -> list[str]:
    """Every known block in the state, even those that share a one-block group."""
    return _known_blocks(_mechanics(state.get("mechanics", {})))


def one_per_single_group(blocks: Iterable[str]) -> tuple[str, ...]:
    """In group order. The first block of a one-block group is the one that stays."""
    places: dict[str, str] = {}
    for block in blocks:
        group = GROUPS[BLOCKS[block].group]
        places.setdefault(block if group.multi else group.id, block)
    return in_group_order(places.values())


def unknowns(state: Json) -> Iterator[Unknown]:
    state = {**EMPTY, **respelt(state)}
    yield from (Unknown("key", key) for key in state if key not in KEYS)
    for group, names in state["mechanics"].items():
        if group not in GROUPS:
            yield Unknown("group", group)
        yield from (Unknown("block", name) for name in _listed(names) if name not in BLOCKS)
    yield from (
        Unknown("feeling", name) for name in state["chosenFeelings"] if name not in FEELINGS
    )
    yield from (Unknown("part test", test) for test in state["tests"] if test not in PART_TESTS)
    for block, given in state["answers"].items():
        for question, option in given.items():
            if not _is_answer(block, question, option):
                yield Unknown("answer", f"{block}: {question} = {option}")


def respelt(state: Json) -> Json:
    """The same state as boardgameBuilder would write it, with all that is unknown kept."""
    return {key: _RESPELL[key](value) if key in _RESPELL else value for key, value in state.items()}


def updated(state: Json, old: Design, new: Design) -> Json:
    """The state, which holds `old`, with only those keys changed in which `new` differs."""
    was = {**EMPTY, **respelt(state)}
    entries = dict(zip(old.history, was["turnHistory"], strict=False))
    values = {
        "mechanics": ("blocks", _with_blocks(state.get("mechanics", {}), new.blocks)),
        "chosenFeelings": ("feelings", _with_feelings(was["chosenFeelings"], new.feelings)),
        "previousMechanics": (
            "previous_blocks",
            _with_blocks(state.get("previousMechanics", {}), new.previous_blocks),
        ),
        "previousFeelings": (
            "previous_feelings",
            _with_feelings(was["previousFeelings"], new.previous_feelings),
        ),
        "turnNumber": ("turn", new.turn),
        "locked": ("locked", new.locked),
        "turnHistory": ("history", [entries.get(each) or asdict(each) for each in new.history]),
        "answers": ("answers", _with_answers(was["answers"], old, new)),
        "tests": ("tests", _with_reports(was["tests"], old, new)),
        "narrative": ("narrative", new.narrative),
    }
    for key, (field, value) in values.items():
        if getattr(old, field) != getattr(new, field):
            state = placed(state, key, value, KEYS)
    return state


def placed(mapping: Json, key: str, value: Any, order: Sequence[str]) -> Json:
    """With this key set. A new key goes before those that follow it in the usual order."""
    if key in mapping:
        return {**mapping, key: value}
    items = list(mapping.items())
    later = order[order.index(key) + 1 :]
    at = next((i for i, (other, _) in enumerate(items) if other in later), len(items))
    return dict([*items[:at], (key, value), *items[at:]])


def _listed(value: str | list[str] | None) -> list[str]:
    return value if isinstance(value, list) else [value] if value else []


def _group_value(group: str, names: list[str]) -> str | list[str]:
    return names[0] if len(names) == 1 and not GROUPS[group].multi else names


def _mechanics(written: Json) -> Json:
    homes: dict[str, list[str]] = {}
    unknown: Json = {}
    for key, value in written.items():
        group = group_id(key)
        names = [block_id(name, group) or name for name in _listed(value)]
        if group is None and not any(name in BLOCKS for name in names):
            unknown[key] = value
            continue
        for name in names:
            home = BLOCKS[name].group if name in BLOCKS else group or key
            # As in boardgameBuilder, a block that moves home displaces a single group's own.
            displaces = home != group and home in GROUPS and not GROUPS[home].multi
            held = homes.setdefault(home, [])
            held.insert(0 if displaces and name not in held[:1] else len(held), name)
    return unknown | {
        home: _group_value(home, list(dict.fromkeys(names))) if home in GROUPS else names
        for home, names in homes.items()
    }


def _known_blocks(mechanics: Json) -> list[str]:
    return [name for names in mechanics.values() for name in _listed(names) if name in BLOCKS]


def _with_blocks(written: Json, blocks: tuple[str, ...]) -> Json:
    """A group that already reads right stays as it is written."""
    was = _mechanics(written)
    wanted = {key: value for key, value in was.items() if key not in GROUPS}
    for group in GROUPS:
        names = [block for block in blocks if BLOCKS[block].group == group]
        names += [name for name in _listed(was.get(group)) if name not in BLOCKS]
        if names:
            wanted[group] = _group_value(group, names)
    result: Json = {}
    for key, value in written.items():
        home = group_id(key) or key
        if home in wanted:
            right = wanted.pop(home)
            result[key] = value if _mechanics({key: value}) == {home: right} else right
    for group, value in wanted.items():
        result = placed(result, group, value, list(GROUPS))
    return result


def _feelings(written: str | list[str]) -> list[str]:
    return list(dict.fromkeys(feeling_id(name) or name for name in _listed(written)))


def _with_feelings(was: list[str], feelings: tuple[str, ...]) -> list[str]:
    return [*feelings, *(name for name in was if name not in FEELINGS)]


def _entry(written: Json) -> HistoryEntry:
    return HistoryEntry(
        int(written.get("turn", 0)),
        written.get("narration", ""),
        written.get("source", ""),
        written.get("kind", "turn"),
    )


def _spelt(name: str, known: Iterable[str]) -> str:
    return next((each for each in known if folded(each) == folded(name)), name)


def _options(block: str) -> dict[str, list[str]]:
    questions = BLOCKS[block].questions if block in BLOCKS else ()
    return {question.id: [option.id for option in question.options] for question in questions}


def _is_answer(block: str, question: str, option: str) -> bool:
    return option in _options(block).get(question, ())


def _answers(written: Json) -> Json:
    answers: Json = {}
    for name, given in written.items():
        block = block_id(name) or name
        options = _options(block)
        spelt = answers.setdefault(block, {})
        for question, option in given.items():
            question = _spelt(question, options)
            spelt[question] = _spelt(option, options.get(question, ()))
    return answers


def _known_answers(answers: Json) -> Json:
    known = {
        block: {
            asked: option for asked, option in given.items() if _is_answer(block, asked, option)
        }
        for block, given in answers.items()
    }
    return {block: given for block, given in known.items() if given}


def _with_answers(was: Json, old: Design, new: Design) -> Json:
    answers = {}
    for block in {**was, **new.answers}:
        before, now = old.answers.get(block, {}), new.answers.get(block, {})
        kept = {q: o for q, o in was.get(block, {}).items() if q in now or q not in before}
        if kept or now:
            answers[block] = {**kept, **now}
    return answers


def _reports(written: Json) -> Json:
    return {
        _spelt(test, PART_TESTS): {**given, "feelings": _listed(given.get("feelings"))}
        for test, given in written.items()
    }


def _with_reports(was: Json, old: Design, new: Design) -> Json:
    reports = {
        test: each for test, each in was.items() if test in new.tests or test not in old.tests
    }
    for test, report in new.tests.items():
        if report != old.tests.get(test):
            reports[test] = {**was.get(test, {}), **asdict(report), "feelings": [*report.feelings]}
    return reports


_RESPELL: Mapping[str, Any] = {
    "mechanics": _mechanics,
    "previousMechanics": _mechanics,
    "chosenFeelings": _feelings,
    "previousFeelings": _feelings,
    "answers": _answers,
    "tests": _reports,
}
