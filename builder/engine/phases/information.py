"""Phases in which seats show or ask each other about cards."""

from builder.engine.cards import SUITS, by_suit, card_name
from builder.engine.decisions import Flow, pick_card, pick_seat
from builder.engine.facts import Fact, Known
from builder.engine.phases import trades
from builder.engine.phases.card_kinds import RANKS_AND_SUITS, matching, pick_kind, plural
from builder.engine.phases.clues import Answered, note_answer, time_to_look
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


def ask_questions(round_: Round, kinds: str = RANKS_AND_SUITS) -> Flow[None]:
    context = round_.context
    for seat in round_.seats:
        if not (hidden := trades.hidden_from(round_, seat)):
            continue
        prompt = "Question whom? They must answer truly, and everyone hears."
        other = yield from context.ask(pick_seat(seat, "rival", prompt, hidden))
        prompt = f"Touch a rank to hear how many {who(other)} holds"
        prompt += ", or a suit to hear their highest card in it." if SUITS in kinds else "."
        kind = yield from context.ask(pick_kind(seat, "question", prompt, kinds, other=other))
        held = by_suit(matching(round_.hands[other], kind))
        if kind in SUITS:
            answer = Answered(seat, other, kind, held[-1] if held else 0)
            said = f"The {card_name(held[-1])}" if held else "None"
            words = f"what is your highest card in {plural(kind)}? {said}"
        else:
            answer = Answered(seat, other, kind, len(held))
            words = f"how many {plural(kind)} do you hold? {len(held) or 'None'}"
        note_answer(round_, answer, f"{who(seat)} asked {who(other)}: {words}.")
        yield from time_to_look(round_)
