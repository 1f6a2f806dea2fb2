"""The table's task at tricks: players take task cards, and each must capture the card named."""

from collections.abc import Iterable
from typing import NamedTuple

from builder.engine.cards import Card
from builder.engine.decisions import Flow, pick_card
from builder.engine.deck import Deck
from builder.engine.facts import Fact, Known
from builder.engine.phases import tasks
from builder.engine.words import who
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.facts import TASK, Duty
from builder.tables.tricks.kernel import (
    CAPTURED,
    DONE,
    MOST_SEATS,
    PAST_BEST,
    PAST_CARDS,
    PAST_LEAD,
    PLAYED,
)
from builder.tables.tricks.round import TrickRound
from builder.tables.tricks.rules import TrickRules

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
_USUAL_PLAYERS = 4
_SHARE_TAKEN = {5: 0.85, 6: 0.5}
"""By the number of players: a fuller table has fewer tricks, and more hands forced to win one."""


def task_cards(rules: TrickRules) -> int:
    """How many are taken, before any are added for a task that grows. The setting is for four."""
    if rules.players < _USUAL_PLAYERS:
        return rules.task_size + (2 if rules.traitor else 4)
    return max(1, round(rules.task_size * _SHARE_TAKEN.get(rules.players, 1)))


def spare_task_cards(rules: TrickRules) -> int:
    """So that the last to take one has a choice too. A short hand can capture fewer of them."""
    return 1 + 2 * max(0, rules.players - _USUAL_PLAYERS)


def high_ranks(deck: Deck) -> tuple[str, ...]:
    """The upper half."""
    return deck.ranks[len(deck.ranks) // 2 :]


def high_cards(cards: Iterable[Card], deck: Deck) -> list[Card]:
    """Those that a task may name. Sorted, so that the list says nothing of who holds what."""
    cards, ranks = sorted(cards), high_ranks(deck)
    return [card for card in cards if deck.rank_of[card] in ranks] or cards


def set_task(round_: TrickRound) -> Flow[None]:
    context, seats, rules = round_.context, round_.seats, round_.rules
    size = min(task_cards(rules) + tasks.added_difficulty(round_), len(round_.hands[0]))
    in_play = high_cards((card for hand in round_.hands for card in hand), rules.deck)
    offer = rules.deck.by_suit(context.lots("task", in_play, size + spare_task_cards(rules)))
    context.note(TASKS_ON_OFFER, None, offer, text="The task cards were turned up.")
    duties: list[Duty] = []
    for turn in range(max(1, min(size, len(offer) - 1))):
        seat = seats[turn % len(seats)]
        card = yield from context.ask(pick_card(seat, "take-task", _PROMPT, offer))
        offer, duties = [each for each in offer if each != card], [*duties, Duty(seat, card)]
        text = f"{who(seat)} took the task card for the {rules.deck.name(card)}."
        context.note(TASK, None, duties, text=text)
        round_.must_stay_in_play |= {card}
    context.note(TASKS_ON_OFFER, None, [])


def duties_that_end_play(round_: TrickRound) -> list[int]:
    """For `is_settled`. There are none where players have their own points to play on for."""
    duties = [0] * MOST_SEATS
    if round_.rules.sides == "together":
        for seat, card in round_.context.fact(TASK) or ():
            duties[seat] |= round_.rules.places.bit[card]
    return duties


class _Loss(NamedTuple):
    trick: int
    why: str
    spoilers: tuple[int, ...]


def judge_task(round_: TrickRound) -> None:
    duties, bit = round_.context.fact(TASK) or (), round_.rules.places.bit
    missed = [duty for duty in duties if not round_.played[CAPTURED + duty.seat] & bit[duty.card]]
    if not missed:
        tasks.record_task(round_, True)
        return
    # Play may have stopped with other cards still to come, so the first loss is the reason.
    losses = [_loss(round_, duty) for duty in missed]
    first = min(losses, key=lambda loss: loss.trick)
    spoilers = (seat for loss in losses if loss.trick == first.trick for seat in loss.spoilers)
    tasks.record_task(round_, False, spoilers, first.why)


def _loss(round_: TrickRound, duty: Duty) -> _Loss:
    state, rules = round_.played, round_.rules
    card, name = rules.places.bit[duty.card], rules.deck.name(duty.card)
    trick = next((n for n in range(state[DONE]) if state[PAST_CARDS + n] & card), None)
    if trick is None:
        return _Loss(state[DONE], f"The {name} was never played.", ())

    def player_of(bit: int) -> int:
        return next(seat for seat in round_.seats if state[PLAYED + seat] & bit)

    leader, taker = (player_of(1 << state[past + trick]) for past in (PAST_LEAD, PAST_BEST))
    step = -1 if trick in round_.backward_tricks else 1
    later = max(player_of(card), taker, key=lambda seat: step * (seat - leader) % rules.players)
    why = f"In trick {trick + 1} the {name} went to {who(taker)}, not to {who(duty.seat)}."
    return _Loss(trick, why, (duty.seat, later))
