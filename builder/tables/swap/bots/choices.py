"""Sensible answers to the swap table's own decisions before play, and to a look at the pile."""

from builder.bots.choices import CHOICES
from builder.bots.choices.chooser import Choices, Chooser, if_confident
from builder.bots.judgement import gain_from, least_useful, without
from builder.engine.cards import Card
from builder.engine.decisions import Decision


def _take_cards(bot: Chooser, decision: Decision) -> tuple[Card, ...]:
    assert decision.count is not None
    hand, pile, taken = list(bot.view.hand), list(decision.options), list[Card]()
    while len(taken) < decision.count[1]:
        card = max(pile, key=lambda card: gain_from(bot.worth, hand, card))
        if gain_from(bot.worth, hand, card) <= 0:
            break
        hand = without([*hand, card], least_useful(bot.worth, [*hand, card], hand))
        pile.remove(card)
        taken.append(card)
    return tuple(taken)


SWAP_CHOICES: Choices = {
    **CHOICES,
    "accept-double": if_confident(-1.3),
    "confident": if_confident(1.0),
    "promise": if_confident(2.0),
    "take-cards": _take_cards,
}
