"""A hint: what the table's expert would answer, knowing only what the person knows."""

from collections.abc import Sequence
from concurrent.futures import Executor, Future
from copy import deepcopy
from typing import Any

from builder.engine.decisions import Answer, Decision
from builder.engine.view import View
from builder.engine.zones import Zone
from builder.tables import spec_of
from builder.tables.frame import Prompt
from builder.tables.prompts import option_id


def expert_answer(view: View, decision: Decision) -> Answer:
    return spec_of(view.rules).bots.make("expert", view, 0).choose(decision)


def ask_expert(view: View, decision: Decision, executor: Executor | None) -> Future[Answer]:
    if executor:
        return executor.submit(expert_answer, deepcopy(view), decision)
    answer = Future[Answer]()
    answer.set_result(expert_answer(view, decision))
    return answer


def mark_hint(prompt: Prompt, zones: list[Zone], parts: Sequence[Any]) -> None:
    picks = list(parts)
    options, to_select = [option_id(pick) for pick in picks], list[Any]()
    for button in prompt["buttons"]:
        if button.get("option") in options:
            button["hinted"] = True
            to_select = to_select or list(button.get("for_cards", ()))
    if board := prompt.get("board"):
        hinted = (move["cells"] for move in board["moves"] if move["option"] == option_id(parts[0]))
        prompt["board"] = {**board, "hint": next(hinted, [])}
    uses = prompt.get("pieces", {})
    for piece in (piece for zone in zones for piece in zone.pieces if piece.id in uses):
        use = uses[piece.id]
        if use["use"] == "pick":
            use["hinted"] = use["option"] in options if "option" in use else piece.face in picks
        elif piece.face in (left := {"hold": picks, "select": to_select}.get(use["use"], [])):
            use["hinted"] = True
            left.remove(piece.face)
