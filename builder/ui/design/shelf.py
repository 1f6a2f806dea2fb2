"""Edits to the shelf. A block goes by its id there, and a house rule by its index."""

from collections.abc import Collection
from dataclasses import replace
from functools import reduce

from builder.document import Design, HouseRule
from builder.engine.words import counted
from builder.games import kept_blocks
from builder.ui.design import subjects
from builder.ui.design.words import quoted
from builder.ui.session import Session


def rule_called(design: Design, name: str) -> HouseRule | None:
    return dict(enumerate(design.canvas.shelved_rules)).get(int(name)) if name.isdigit() else None


def is_on(design: Design, name: str) -> bool:
    return name in design.blocks or rule_called(design, name) in design.house_rules


def fit_for_it(design: Design, selection: Collection[str]) -> tuple[str, ...]:
    """The blocks on the canvas and the house rules, of all that is selected."""
    return tuple(
        key
        for key in selection
        if key in design.blocks or subjects.split(key)[0] == subjects.HOUSE_RULE
    )


def put(session: Session, selection: Collection[str]) -> None:
    """A block may come straight from the palette."""
    blocks = subjects.names_of("", selection)
    rules = subjects.among(subjects.HOUSE_RULE, session.design.house_rules, selection)
    design = reduce(kept_blocks.turned_off, blocks, session.design)
    design = reduce(_with_rule_off, rules, design)
    if selection and session.edit(f"Put {counted(len(selection), 'rule')} on the shelf", design):
        names = (*blocks, *map(list(design.canvas.shelved_rules).index, rules))
        session.select_several(subjects.key(subjects.SHELF, name) for name in names)
        for block in (block for block in blocks if block in session.compiled.wires):
            session.notice.emit(f"The table still plays {quoted(block)} by default.")


def switch(session: Session, name: str) -> None:
    design = session.design
    was_on, rule = is_on(design, name), rule_called(design, name)
    if rule is None:
        edited = (kept_blocks.turned_off if was_on else kept_blocks.turned_on)(design, name)
    elif was_on:
        edited = _with_rule_off(design, rule)
    else:
        edited = _with_rule_on(design, rule)
    what = "a house rule" if rule else quoted(name)
    session.edit(f"Turn {'off' if was_on else 'on'} {what}", edited)


def without(design: Design, selection: Collection[str]) -> Design:
    """What is turned on stays in the game."""
    canvas, names = design.canvas, subjects.names_of(subjects.SHELF, selection)
    blocks = tuple(each for each in canvas.shelf if each.block not in names)
    rules = dict(subjects.among(subjects.SHELF, canvas.shelved_rules.items(), selection, False))
    return replace(design, canvas=replace(canvas, shelf=blocks, shelved_rules=rules))


def _on_or_off(design: Design) -> list[HouseRule]:
    """Their order is part of the rules, so one that is off keeps its place in it."""
    rules, shelved = list(design.house_rules), design.canvas.shelved_rules
    for rule in sorted(shelved, key=shelved.__getitem__):
        if rule not in rules:
            rules.insert(shelved[rule], rule)
    return rules


def _with_rule_on(design: Design, rule: HouseRule) -> Design:
    on = (*design.house_rules, rule)
    return replace(design, house_rules=tuple(each for each in _on_or_off(design) if each in on))


def _with_rule_off(design: Design, rule: HouseRule) -> Design:
    shelved = {**design.canvas.shelved_rules, rule: _on_or_off(design).index(rule)}
    in_play = list(design.house_rules)
    in_play.remove(rule)
    canvas = replace(design.canvas, shelved_rules=shelved)
    return replace(design, house_rules=tuple(in_play), canvas=canvas)
