"""Phases in which seats show or ask each other about cards."""

from collections.abc import Sequence

from builder.engine.decisions import Flow, pick_card, pick_seat
from builder.engine.facts import Fact, Known
from builder.engine.phases import trades
from builder.engine.phases.card_kinds import pick_kind, ranks_and_suits
from builder.engine.phases.clues import Answered, note_answer
from builder.engine.phases.pauses import time_to_look
from builder.engine.round import Round
from builder.engine.words import who

QUESTIONS_DUE = Fact[int]("questions-due", Known.TO_ALL)
"""Where they come during play: in how many more middles. 0 on the one that brings them."""


def show_a_card(round_: Round) -> Flow[None]:
    cards = yield from round_.context.ask_all(
        pick_card(
            seat, "show", "Show your side one card. It stays in your hand.", round_.hands[seat]
        )
        for seat in round_.seats
    )
    for seat in round_.seats:
        trades.show(round_, seat, [cards[seat]], round_.standings.side_of(seat))
    round_.context.announce("Everyone showed their side one card.")


def ask_questions(round_: Round, kinds: Sequence[str] = ()) -> Flow[None]:
    """About these kinds of card, or else any rank or suit."""
    context, deck = round_.context, round_.rules.deck
    kinds = kinds or ranks_and_suits(deck)
    has_suits = any(kind in deck.suits for kind in kinds)
    for seat in round_.seats:
        if not (hidden := trades.hidden_from(round_, seat)):
            continue
        prompt = "Question whom? They must answer truly, and everyone hears."
        other = yield from context.ask(pick_seat(seat, "rival", prompt, hidden))
        prompt = f"Touch a rank to hear how many {who(other)} holds"
        prompt += ", or a suit to hear their highest card in it." if has_suits else "."
        kind = yield from context.ask(pick_kind(deck, seat, "question", prompt, kinds, other=other))
        held = deck.by_suit(deck.of_kind(kind, round_.hands[other]))
        if kind in deck.suits:
            answer = Answered(seat, other, kind, held[-1] if held else 0)
            said = f"The {deck.name(held[-1])}" if held else "None"
            words = f"what is your highest card in {deck.plural(kind)}? {said}"
        else:
            answer = Answered(seat, other, kind, len(held))
            words = f"how many {deck.plural(kind)} do you hold? {len(held) or 'None'}"
        note_answer(round_, answer, f"{who(seat)} asked {who(other)}: {words}.")
        yield from time_to_look(round_)
