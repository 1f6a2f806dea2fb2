"""The round's target or contract, and the aim of the match, in words that fit a corner."""

from dataclasses import replace
from typing import NamedTuple

from builder.engine.cards import SUIT_NAMES
from builder.engine.goals import goal_of
from builder.tables.swap.facts import TARGET
from builder.tables.swap.sets import TARGET_NAMES
from builder.tables.tricks.reading import contract_in
from builder.tables.tricks.words import scoring_of, special_rules
from builder.ui.play.scene import Scene
from builder.ui.play.words import contract_scores, round_name, said

_USUAL_AIM = "The highest total wins."
"""Left unsaid where a contract needs the room."""


class Terms(NamedTuple):
    caption: str
    title: str
    lines: tuple[str, ...]
    trump: str | None = None
    trump_words: str = ""

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self.caption, self.title, self.trump_words, *self.lines)))


def terms_of(scene: Scene) -> Terms:
    terms = _target(scene) if scene.rules.table.id == "swap" else _contract(scene)
    lines = tuple(said(scene, line[0].upper() + line[1:]) for line in terms.lines if line)
    title, trump_words = said(scene, terms.title), said(scene, terms.trump_words)
    return terms._replace(title=title, lines=lines, trump_words=trump_words)


def _target(scene: Scene) -> Terms:
    rules, view = scene.rules, scene.view
    target = TARGET_NAMES.get(view.fact(TARGET, None, ""), "")
    notes = [note for note in view.badges(None) if note != f"Collect {target}"]
    return Terms(_caption(scene), target.capitalize(), (*notes, goal_of(rules).reminder))


def _contract(scene: Scene) -> Terms:
    rules, view, board = scene.rules, scene.view, scene.view.table
    caption = _caption(scene)
    if (contract := contract_in(view)) is None:
        return Terms(caption, "Contract to come", tuple(view.badges(None)))
    special = special_rules(replace(contract, trump="none"), rules)
    instead = "Only the task counts." if rules.sides == "together" else "Only goals score."
    scoring = scoring_of(contract, rules) if contract_scores(rules) else instead
    aim = goal_of(rules).reminder
    lines = (scoring, "" if aim == _USUAL_AIM else aim, *view.badges(None), *special)
    trump = f"{SUIT_NAMES[board.trump].capitalize()} are trumps" if board.trump else "No trumps"
    return Terms(caption, contract.name, lines, board.trump, trump * board.trump_settled)


def _caption(scene: Scene) -> str:
    rules, number = scene.rules, scene.view.board.round_number
    length = goal_of(rules).length
    return round_name(rules, number) + (f" of {length}" if length and number <= length else "")
