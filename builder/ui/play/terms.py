"""The terms of the round in play: its target or contract, in words that fit a corner."""

from dataclasses import replace
from typing import NamedTuple

from builder.engine.cards import SUIT_NAMES
from builder.engine.swap.sets import TARGET_NAMES
from builder.engine.tricks.reading import contract_in, score_sheet
from builder.engine.tricks.words import scoring_of, special_rules
from builder.ui.play.scene import Scene
from builder.ui.play.words import contract_scores, round_name, said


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
    terms = _target(scene) if scene.rules.table == "swap" else _contract(scene)
    lines = tuple(said(scene, line[0].upper() + line[1:]) for line in terms.lines if line)
    title, trump_words = said(scene, terms.title), said(scene, terms.trump_words)
    return terms._replace(title=title, lines=lines, trump_words=trump_words)


def _target(scene: Scene) -> Terms:
    rules, view = scene.rules, scene.view
    target, spelt = TARGET_NAMES.get(view.fact("target"), ""), "-".join(rules.word)
    notes = [note for note in view.badges(None) if note != f"Collect {target}"]
    goals = {"race": f"Spell {spelt} first to win.", "loser": f"Spell {spelt} and you lose."}
    caption = round_name(rules, view.board.round_number)
    return Terms(caption, target.capitalize(), (*notes, goals.get(rules.goal, "")))


def _contract(scene: Scene) -> Terms:
    rules, view, board = scene.rules, scene.view, scene.view.tricks
    caption = f"{round_name(rules, view.board.round_number)} of {len(score_sheet(view))}"
    if (contract := contract_in(view)) is None:
        return Terms(caption, "Contract to come", tuple(view.badges(None)))
    special = special_rules(replace(contract, trump="none"), rules)
    instead = "Only the task counts." if rules.sides == "together" else "Only goals score."
    scoring = scoring_of(contract, rules) if contract_scores(rules) else instead
    lowest = "The lowest total wins." * (rules.goal == "lowest")
    lines = (scoring, lowest, *view.badges(None), *special)
    trump = f"{SUIT_NAMES[board.trump].capitalize()} are trumps" if board.trump else "No trumps"
    return Terms(caption, contract.name, lines, board.trump, trump * board.trump_settled)
