"""Phases in which seats show or ask each other about cards before play."""

from builder.engine.cards import rank_plural
from builder.engine.decisions import Flow, pick_card, pick_option, pick_seat
from builder.engine.facts import HOLDS
from builder.engine.phases import trades
from builder.engine.phases.exchanges import RANK_LABELS
from builder.engine.round import Round
from builder.engine.words import who


def show_a_card(round_: Round) -> Flow[None]:
    cards = yield from round_.context.ask_all(
        pick_card(seat, "show", "Show your side one card.", round_.hands[seat])
        for seat in round_.seats
    )
    for seat in round_.seats:
        trades.show(round_, seat, [cards[seat]], round_.standings.side_of(seat))
    round_.context.announce("Everyone showed their side one card.")


def ask_questions(round_: Round) -> Flow[None]:
    context = round_.context
    for seat in round_.seats:
        other = yield from context.ask(pick_seat(seat, "rival", "Ask whom?", round_.others(seat)))
        rank = yield from context.ask(
            pick_option(seat, "question", "Do you hold any…", RANK_LABELS)
        )
        holds = any(card[0] == rank for card in round_.hands[other])
        text = (
            f"{who(seat)} asked {who(other)}: any {rank_plural(rank)}? {'Yes' if holds else 'No'}."
        )
        label = f"{'has' if holds else 'no'} {rank_plural(rank)}"
        context.note(HOLDS.about(rank), other, holds, label, text)
