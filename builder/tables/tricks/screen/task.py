"""The common task on the tricks table: cards to choose from, and those that seats must capture."""

from collections.abc import Iterable

from builder.engine.cards import Card
from builder.engine.goals import goal_of
from builder.engine.words import counted, listed, who
from builder.engine.zones import Piece, Zone
from builder.tables.frame import RoundTerms
from builder.tables.scene import Scene
from builder.tables.things.pieces import in_front_of, offer
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.deal_rules import trump_rule
from builder.tables.tricks.facts import TASK, Duty
from builder.tables.tricks.reading import contract_in
from builder.tables.tricks.screen.things import with_tags
from builder.tables.tricks.tasks import TASKS_ON_OFFER


def zones(scene: Scene[TrickView]) -> Iterable[Zone]:
    view = scene.view
    if not view.rules.common_task:
        return
    duties = view.fact(TASK) or ()
    taken = {duty.card for duty in duties}
    if left := [card for card in view.fact(TASKS_ON_OFFER) or () if card not in taken]:
        yield offer("task-cards", "Task cards", map(_task_card, left))
    for seat in range(view.rules.players):
        own = (_task_card(duty.card, _state(view, duty)) for duty in duties if duty.seat == seat)
        yield in_front_of(seat, "tasks", own)


def marked(scene: Scene[TrickView], zones: list[Zone]) -> list[Zone]:
    """The same zones, with a tag on each card in a hand or in the trick that a task names."""
    wanted = {duty.card for duty in scene.view.fact(TASK) or ()}
    return with_tags(zones, lambda card: "task" * (card in wanted)) if wanted else zones


def terms(scene: Scene[TrickView], usual: RoundTerms) -> RoundTerms:
    """The round's terms, where a task takes the place of the usual aim."""
    view, rules = scene.view, scene.view.rules
    if not rules.common_task:
        return usual
    duties = view.fact(TASK) or ()
    owners = dict.fromkeys(duty.seat for duty in duties)
    shares = [
        f"{who(seat)} must capture "
        f"{listed(rules.deck.short_name(duty.card) for duty in duties if duty.seat == seat)}."
        for seat in owners
    ]
    if rules.sides != "together":
        all_lose = f"All lose after {counted(rules.failures_allowed, 'failed task')}."
        lines = shares or [all_lose] * goal_of(rules).has_winners
        return {**usual, "lines": [*usual["lines"], *lines]}
    contract, lines = contract_in(view), shares or [goal_of(rules).reminder]
    if contract and trump_rule(rules, contract) == "none":
        usual = {**usual, "suit_text": usual["suit_text"] or "No trumps"}
    return {**usual, "title": "The table's task", "lines": [*lines, *view.badges(None)]}


def _task_card(card: Card, state: str = "") -> Piece:
    return Piece(card, id=f"task {card}", tag=state, spent=state == "lost")


def _state(view: TrickView, duty: Duty) -> str:
    for seat in range(view.rules.players):
        if duty.card in view.table.captured(seat):
            return "won" if seat == duty.seat else "lost"
    return "task"
