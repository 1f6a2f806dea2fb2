"""Answers about cards that change hands, or are shown, before play."""

from builder.bots.choices.chooser import Choices, Chooser, any_rival, if_doubtful
from builder.bots.judgement import discards, gain_from, least_useful, without
from builder.engine.cards import Card, is_of
from builder.engine.decisions import NO, NO_SEAT, YES, Decision


def _draft(bot: Chooser, decision: Decision) -> Card:
    cards: tuple[Card, ...] = decision.options
    return max(cards, key=lambda card: bot.worth([*bot.view.hand, card]))


def _give_cards(bot: Chooser, decision: Decision) -> tuple[Card, ...]:
    assert decision.count is not None
    hand = [*bot.view.hand, *decision.about.get("incoming", ())]
    return discards(bot.worth, hand, decision.options, decision.count, bot.rng)


def _telling_card(bot: Chooser, decision: Decision) -> Card:
    hand = bot.view.hand
    return max(hand, key=lambda card: abs(bot.worth(hand) - bot.worth(without(hand, card))))


def _gain_from_wish(bot: Chooser, rank_or_suit: str) -> float:
    """The giver picks the card, so it is the least useful one that counts."""
    hand = bot.view.hand
    cards = [
        card for card in bot.view.rules.deck.cards if is_of(card, rank_or_suit) and card not in hand
    ]
    return min((gain_from(bot.worth, hand, card) for card in cards[:2]), default=-1.0)


def _wish(bot: Chooser, decision: Decision) -> str:
    wishes: tuple[str, ...] = decision.options
    return max(wishes, key=lambda wish: (round(_gain_from_wish(bot, wish), 3), bot.rng.random()))


def _accept(bot: Chooser, decision: Decision) -> str:
    hand, about = bot.view.hand, decision.about

    def gain(answer: str) -> float:
        if answer == NO:
            # Whoever asks is helped too, so an even trade is worth refusing.
            return 0.1 * bot.spread
        traded = [*without(hand, answer), about["give"]]
        return float(bot.worth(traded) - bot.worth(hand) + about["stake"])

    return str(max(decision.options, key=gain))


CHOICES: Choices = {
    "accept": _accept,
    "draft": _draft,
    "give-card": lambda bot, d: least_useful(bot.worth, bot.view.hand, d.options),
    "give-cards": _give_cards,
    "mend": if_doubtful(-0.5),
    "offer": lambda bot, d: any_rival(bot, d) if bot.rng.random() < 0.6 else NO_SEAT,
    "question": _wish,
    "rival": any_rival,
    "show": _telling_card,
    "spare": if_doubtful(1.2),
    "sweeten": lambda bot, d: YES if _gain_from_wish(bot, d.about["wish"]) > 1.2 else NO,
    "want": _wish,
}
