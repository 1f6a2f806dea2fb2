"""The round's target or contract, and the aim of the match, in words that fit a corner."""

from dataclasses import replace
from typing import NamedTuple

from builder.engine.cards import SUIT_NAMES
from builder.engine.ending import task_quota
from builder.engine.events import counted
from builder.engine.rules import Rules
from builder.engine.swap.sets import TARGET_NAMES
from builder.engine.tricks.reading import contract_in
from builder.engine.tricks.words import scoring_of, special_rules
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
    terms = _target(scene) if scene.rules.table == "swap" else _contract(scene)
    lines = tuple(said(scene, line[0].upper() + line[1:]) for line in terms.lines if line)
    title, trump_words = said(scene, terms.title), said(scene, terms.trump_words)
    return terms._replace(title=title, lines=lines, trump_words=trump_words)


def _target(scene: Scene) -> Terms:
    rules, view = scene.rules, scene.view
    target = TARGET_NAMES.get(view.fact("target"), "")
    notes = [note for note in view.badges(None) if note != f"Collect {target}"]
    return Terms(_caption(scene), target.capitalize(), (*notes, _aim(rules)))


def _contract(scene: Scene) -> Terms:
    rules, view, board = scene.rules, scene.view, scene.view.tricks
    caption = _caption(scene)
    if (contract := contract_in(view)) is None:
        return Terms(caption, "Contract to come", tuple(view.badges(None)))
    special = special_rules(replace(contract, trump="none"), rules)
    instead = "Only the task counts." if rules.sides == "together" else "Only goals score."
    scoring = scoring_of(contract, rules) if contract_scores(rules) else instead
    aim = _aim(rules)
    lines = (scoring, "" if aim == _USUAL_AIM else aim, *view.badges(None), *special)
    trump = f"{SUIT_NAMES[board.trump].capitalize()} are trumps" if board.trump else "No trumps"
    return Terms(caption, contract.name, lines, board.trump, trump * board.trump_settled)


def _caption(scene: Scene) -> str:
    rules, number = scene.rules, scene.view.board.round_number
    if rules.sides == "together":
        open_ended = rules.goal in ("race", "loser", "streak", "doomed") or rules.against_the_clock
    else:
        open_ended = rules.goal in ("race", "loser", "lives") or bool(rules.target_score)
    known = not open_ended and number <= rules.rounds
    return round_name(rules, number) + f" of {rules.rounds}" * known


def _aim(rules: Rules) -> str:
    if rules.goal == "none":
        return "Nobody wins or loses."
    if rules.sides == "together":
        return _common_aim(rules)
    match rules.goal:
        case "race":
            return f"Spell {'-'.join(rules.word)} first to win."
        case "loser":
            return f"Spell {'-'.join(rules.word)} and you lose."
        case "lives":
            return "The last with a life wins."
        case "best-of":
            return f"The first to {counted(rules.rounds // 2 + 1, 'win')} wins."
    best = "The lowest total wins." if rules.goal in ("lowest", "fewest") else _USUAL_AIM
    return f"Play to ±{rules.target_score}. {best}" if rules.target_score else best


def _common_aim(rules: Rules) -> str:
    """Said of the table, since the reader may be its traitor."""
    needed, fatal = task_quota(rules, rules.rounds)
    if rules.goal in ("streak", "doomed"):
        return "One failed task ends it."
    if rules.against_the_clock:
        return f"The table needs {counted(needed, 'task')} in time."
    if rules.goal in ("lives", "survival"):
        return "The table must keep a life to the end."
    return f"The table needs {counted(needed, 'task')}, and loses on failing {fatal}."
