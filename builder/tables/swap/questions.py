"""Questions at the swap table. They come during play, when the swaps have given grounds to ask."""

from builder.engine.decisions import Flow
from builder.engine.phases.information import QUESTIONS_DUE, ask_questions
from builder.tables.swap.round import SwapRound
from builder.tables.swap.rules import SwapRules


def middles_to_questions(rules: SwapRules) -> int:
    """Rounds are shorter at a big table."""
    return 3 if rules.players <= 4 else 2


def stop_for_questions(round_: SwapRound) -> Flow[None]:
    """Where each seat has a middle of its own, the dealer's are counted."""
    if round_.rules.own_middles and round_.actor != round_.dealer:
        return
    context = round_.context
    due = (context.fact(QUESTIONS_DUE) or middles_to_questions(round_.rules)) - 1
    context.note(QUESTIONS_DUE, None, due, text="" if due else "Play stopped for questions.")
    if not due:
        yield from ask_questions(round_, round_.rules.deck.ranks)
