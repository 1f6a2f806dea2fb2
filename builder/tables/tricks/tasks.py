"""The table's task at tricks: named seats must capture named cards."""

from builder.engine.cards import card_name
from builder.engine.phases import tasks
from builder.engine.words import who
from builder.tables.tricks.facts import DUTY, TASK, Duty
from builder.tables.tricks.personal_goals import high_cards_in_play
from builder.tables.tricks.round import TrickRound


def set_task(round_: TrickRound) -> None:
    context, size = round_.context, round_.rules.task_size + tasks.added_difficulty(round_)
    cards = context.lots("task", high_cards_in_play(round_), size)
    seats = context.lots("task", round_.seats, round_.rules.players)
    duties = [Duty(seats[place % len(seats)], card) for place, card in enumerate(cards)]
    context.note(TASK, None, duties)
    for seat, card in duties:
        duty = f"capture the {card_name(card)}"
        context.note(DUTY.about(card), seat, card, duty, f"Task for {who(seat)}: {duty}.")


def judge_task(round_: TrickRound) -> None:
    duties, captured = round_.context.fact(TASK) or (), round_.captured
    missed = [card for seat, card in duties if card not in captured[seat]]
    spoilers = [seat for seat in round_.seats for card in missed if card in captured[seat]]
    tasks.record_task(round_, not missed, spoilers)
