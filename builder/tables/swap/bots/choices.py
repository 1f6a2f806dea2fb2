"""Sensible answers to the swap table's own decisions before play, and to a look at the pile."""

from collections.abc import Iterable
from typing import Protocol

from builder.bots.choices import CHOICES
from builder.bots.choices.chooser import Choices, Chooser, confidence_of, if_confident
from builder.bots.judgement import gain_from, least_useful, without
from builder.engine.cards import Card
from builder.engine.decisions import NO, Decision
from builder.engine.goals import scale_of
from builder.tables.swap.board import SwapView
from builder.tables.swap.facts import FROM_THE_PILE
from builder.tables.swap.pile import MOST_FROM_THE_PILE
from builder.tables.swap.sets import SET_SIZE
from builder.tables.swap.wagers import QUICK_WIN, WIN

_RECALL = 0.75
_LATE_MIDDLE = 2
_WORTH_A_PROMISE = 0.9


class SwapChooser(Chooser, Protocol):
    @property
    def view(self) -> SwapView: ...


def _best_of(bot: Chooser, cards: Iterable[Card], most: int) -> tuple[Card, ...]:
    hand, pile, taken = list(bot.view.hand), list(cards), list[Card]()
    while pile and len(taken) < most:
        card = max(pile, key=lambda card: gain_from(bot.worth, hand, card))
        if gain_from(bot.worth, hand, card) <= 0:
            break
        hand = without([*hand, card], least_useful(bot.worth, [*hand, card], hand))
        pile.remove(card)
        taken.append(card)
    return tuple(taken)


def pile_is_worth_searching(bot: SwapChooser) -> bool:
    """There is one search in a round, so it is kept for a set, or for a late step towards one."""
    view, hand = bot.view, bot.view.hand
    middle, target = view.table.middles[bot.seat], view.target
    gone = [
        card for seat in range(view.rules.players) for card in view.fact(FROM_THE_PILE, seat, ())
    ]
    recalled = [card for card in middle.cleared if card not in gone and bot.rng.random() < _RECALL]
    reach = target.progress([*hand, *_best_of(bot, recalled, MOST_FROM_THE_PILE)])
    late = middle.dealt > _LATE_MIDDLE and reach == SET_SIZE - 1
    return reach > target.progress(hand) and (reach >= SET_SIZE or late)


def _promise(bot: SwapChooser, decision: Decision) -> str:
    confidence, rules = confidence_of(bot) + 0.6 * bot.trait("boldness"), bot.view.rules
    rivals = len(bot.view.board.sides) - 1
    if confidence > 4.5 - 0.6 * rules.promise_middles + 0.3 * rivals:
        return QUICK_WIN
    # In a race, a side that has nothing cannot pay for a broken promise.
    free = scale_of(rules).per_win and not bot.view.score_of(bot.seat)
    return WIN if free or confidence > _WORTH_A_PROMISE * rivals else NO


SWAP_CHOICES: Choices = {
    **CHOICES,
    "accept-double": if_confident(-1.3),
    "confident": if_confident(1.0),
    "promise": _promise,
    "take-cards": lambda bot, decision: _best_of(bot, decision.options, MOST_FROM_THE_PILE),
}
