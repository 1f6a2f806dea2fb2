"""The table's task at tricks: players take task cards, and each must capture the card named."""

from builder.engine.cards import Card, by_suit, card_name
from builder.engine.decisions import Flow, pick_card
from builder.engine.facts import Fact, Known
from builder.engine.phases import tasks
from builder.engine.words import who
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.facts import TASK, Duty
from builder.tables.tricks.kernel import (
    MOST_SEATS,
)
from builder.tables.tricks.masks import BIT
from builder.tables.tricks.personal_goals import high_cards_in_play
from builder.tables.tricks.round import TrickRound

SPARE_TASKS = 2
"""So many more are turned up than are taken, so that the last to take one has a choice too."""
TASKS_ON_OFFER = Fact[list[Card]]("tasks-on-offer", Known.TO_ALL)

COOPERATIVE_DEALS = (
    Contract(id="dealers-trumps", name="Dealer's trumps", deals=5, trump="optional"),
    Contract(id="no-trumps", name="No trumps", deals=5),
)
"""In place of the contracts where the table plays as one side, and their points cannot count."""
_PROMPT = (
    "Take a task card. You must win the trick in which that card is played, whoever holds it, "
    "or the table fails."
)


def set_task(round_: TrickRound) -> Flow[None]:
    context, seats = round_.context, round_.seats
    size = round_.rules.task_size + tasks.added_difficulty(round_)
    offer = by_suit(context.lots("task", high_cards_in_play(round_), size + SPARE_TASKS))
    context.note(TASKS_ON_OFFER, None, offer, text="The task cards were turned up.")
    duties: list[Duty] = []
    for turn in range(min(size, len(offer))):
        seat = seats[turn % len(seats)]
        card = yield from context.ask(pick_card(seat, "take-task", _PROMPT, offer))
        offer, duties = [each for each in offer if each != card], [*duties, Duty(seat, card)]
        text = f"{who(seat)} took the task of capturing the {card_name(card)}."
        context.note(TASK, None, duties, text=text)
        round_.must_stay_in_play |= {card}
    context.note(TASKS_ON_OFFER, None, [])


def duties_that_end_play(round_: TrickRound) -> list[int]:
    """For `is_settled`. There are none where players have their own points to play on for."""
    duties = [0] * MOST_SEATS
    if round_.rules.sides == "together":
        for seat, card in round_.context.fact(TASK) or ():
            duties[seat] |= BIT[card]
    return duties


def judge_task(round_: TrickRound) -> None:
    duties, captured = round_.context.fact(TASK) or (), round_.captured
    missed = [card for seat, card in duties if card not in captured[seat]]
    spoilers = [seat for seat in round_.seats for card in missed if card in captured[seat]]
    tasks.record_task(round_, not missed, spoilers)
