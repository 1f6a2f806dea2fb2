"""Answers about cards that change hands, or are shown, before play."""

from collections.abc import Iterable, Mapping, Sequence
from math import inf
from statistics import fmean, median

from builder.bots.choices import bargains
from builder.bots.choices.chooser import AS_GOOD, Choices, Chooser, best_of, confidence_of
from builder.bots.guesses import Guesses
from builder.bots.judgement import added_by, best_to_lose, by_kind, discards, gain_from, without
from builder.bots.knowledge import known_hands
from builder.engine.cards import Card
from builder.engine.decisions import NO, NO_SEAT, YES, Decision
from builder.engine.goals import goal_of
from builder.engine.phases.draft import DRAFTING
from builder.engine.phases.exchanges import SPARE_CARDS_KEPT, spare_hand_price

_IMAGINED_SPARE_HANDS = 6
_WORTH_SHOWING = 0.5
"""In spreads."""
_COUNT_TELLS = 0.6
"""Of what it would be worth to hear just which cards of a rank are held."""


def _rivals(bot: Chooser, decision: Decision) -> list[int]:
    seats = [seat for seat in decision.options if seat != NO_SEAT]
    return [seat for seat in seats if seat not in bot.view.side_of(bot.seat)] or seats


def _draft(bot: Chooser, decision: Decision) -> Card:
    """Of cards that are as good, the one that the next to pick would miss most."""
    cards: tuple[Card, ...] = decision.options
    worths = bot.worth_with(bot.view.hand, cards)
    good_enough = max(worths) - AS_GOOD
    best = list({card: 0 for card, worth in zip(cards, worths, strict=True) if worth > good_enough})
    drafting = bot.view.fact(DRAFTING)
    after = drafting.pickers[-1] if drafting and drafting.pickers else bot.seat
    if not best[1:] or after in bot.view.side_of(bot.seat):
        return best[0]
    theirs = Guesses(bot.view).held[after]
    return max(best, key=lambda card: bot.worth([*theirs, card]))


def _with_incoming(bot: Chooser, decision: Decision) -> list[Card]:
    return [*bot.view.hand, *decision.about.get("incoming", ())]


def _give_cards(bot: Chooser, decision: Decision) -> tuple[Card, ...]:
    assert decision.count is not None
    hand = _with_incoming(bot, decision)
    return discards(bot, hand, decision.options, decision.count, bot.view.rules.deck, bot.rng)


def _take_discards(bot: Chooser, decision: Decision) -> tuple[Card, ...]:
    """Only for a gain that is worth showing, over what a blind draw might bring."""
    assert decision.count is not None
    hand, row, taken = list(bot.view.hand), list(decision.options), list[Card]()
    while row and len(taken) < decision.count[1]:
        card = max(row, key=lambda card: gain_from(bot.worth, hand, card))
        if gain_from(bot.worth, hand, card) <= _WORTH_SHOWING * bot.spread:
            break
        hand = without([*hand, card], best_to_lose(bot, [*hand, card], hand))
        row.remove(card)
        taken.append(card)
    return tuple(taken)


def _from_spare_hand(
    bot: Chooser, spare: Iterable[Card], own: Iterable[Card], count: tuple[int, int]
) -> tuple[list[Card], float]:
    """The cards to keep, best first, and the hand's worth once as many of `own` have gone."""
    hand, spare, own, kept = list(bot.view.hand), list(spare), list(own), list[Card]()
    worth = bot.worth(hand)
    while own and len(kept) < count[1]:
        worths = bot.worth_with(hand, spare)
        card = spare[worths.index(max(worths))]
        worths = bot.worth_without([*hand, card], own)
        best = max(worths)
        if len(kept) >= count[0] and best < worth + AS_GOOD:
            break
        hand.remove(own.pop(worths.index(best)))
        hand.append(card)
        spare.remove(card)
        kept.append(card)
        worth = best
    return kept, worth


def _keep_spare(bot: Chooser, decision: Decision) -> tuple[Card, ...]:
    assert decision.count is not None
    return tuple(_from_spare_hand(bot, decision.options, decision.about["own"], decision.count)[0])


def _take_spare(bot: Chooser, decision: Decision) -> str:
    hand, rules, size = bot.view.hand, bot.view.rules, decision.about["size"]
    harmless = [card for card in rules.deck.cards if card not in decision.about["staying"]]
    own, unseen = ([card for card in harmless if (card in hand) is held] for held in (True, False))
    # With copies, the spare hand may hold the very cards that this one does.
    unseen = unseen if len(unseen) >= size else list(rules.deck.every_copy)
    hoped = fmean(
        _from_spare_hand(bot, bot.rng.sample(unseen, size), own, (SPARE_CARDS_KEPT, size))[1]
        for _ in range(_IMAGINED_SPARE_HANDS)
    )
    return YES if hoped - bot.worth(hand) > spare_hand_price(rules) / rules.stake else NO


def _mend(bot: Chooser, decision: Decision) -> str:
    """A token that is left over is worth nothing, so the bar drops as the match runs out."""
    length = goal_of(bot.view.rules).length or 0
    rounds = length - bot.view.board.round_number + 1
    share = decision.about["left"] / rounds if rounds > 0 else 0.35
    return YES if share >= 1 or confidence_of(bot) < 3 * (share - 0.5) else NO


def _telling_card(bot: Chooser, decision: Decision) -> Card:
    hand = bot.view.hand
    was = bot.worth(hand)
    changes = [abs(was - worth) for worth in bot.worth_without(hand, hand)]
    return hand[changes.index(max(changes))]


def _least_known_rival(bot: Chooser, decision: Decision) -> int:
    guesses = Guesses(bot.view)
    return max(
        _rivals(bot, decision),
        key=lambda seat: (guesses.unknown_in(seat), guesses.candidates(seat), bot.rng.random()),
    )


def _asks(bot: Chooser, seats: list[int]) -> dict[tuple[int, str], float]:
    """By seat and rank, what asking should bring. The giver picks, so the worst card counts."""
    hand, guesses, deck = bot.view.hand, Guesses(bot.view), bot.view.rules.deck
    adds = added_by(bot, hand, deck.cards)
    shed = max(bot.worth_without(hand, hand)) - bot.worth(hand)
    asks = {}
    for seat in seats:
        odds = guesses.odds(seat)
        for rank in deck.ranks:
            none, worst = 1.0, inf
            for card in deck.by_kind.get(rank, ()):
                if card in odds:
                    none *= 1 - odds[card]
                    worst = adds[card] if adds[card] < worst else worst
            asks[seat, rank] = (1 - none) * (worst + shed) if none < 1 else 0
    return asks


def _ask_whom(bot: Chooser, decision: Decision) -> int:
    asks = _asks(bot, _rivals(bot, decision))
    best = best_of(bot, asks)
    return best[0] if asks[best] > AS_GOOD else NO_SEAT


def _ask_for(bot: Chooser, decision: Decision) -> str:
    return best_of(bot, _asks(bot, [decision.about["other"]]))[1]


def _question(bot: Chooser, decision: Decision) -> str:
    """About the cards that matter most to its own hand, and that it cannot yet place."""
    other = decision.about["other"]
    odds, counted = Guesses(bot.view).odds(other), known_hands(bot.view)[other].at_least
    adds = added_by(bot, bot.view.hand, odds)
    usual = median(adds.values()) if adds else 0
    matters = {card: abs(adds[card] - usual) * (odds[card] < 1) for card in odds}
    deck = bot.view.rules.deck
    possible = by_kind(deck, deck.by_suit(odds))
    kinds: list[str] = [kind for kind in decision.options if kind not in counted]
    learnt = {
        kind: _learnt(possible[kind], kind in deck.suits, odds, matters)
        for kind in kinds or map(str, decision.options)
    }
    return best_of(bot, learnt)


def _learnt(
    cards: Sequence[Card],
    is_a_suit: bool,
    odds: Mapping[Card, float],
    matters: Mapping[Card, float],
) -> float:
    if not is_a_suit:
        return _COUNT_TELLS * sum(map(matters.__getitem__, cards))
    # A suit's answer places every card down to the highest that is held.
    learnt, reached = 0.0, _COUNT_TELLS
    for card in reversed(cards):
        learnt += reached * matters[card]
        reached *= 1 - odds[card]
    return learnt


CHOICES: Choices = {
    **bargains.CHOICES,
    "ask-for": _ask_for,
    "ask-whom": _ask_whom,
    "discard-openly": _give_cards,
    "draft": _draft,
    "give-card": lambda bot, d: best_to_lose(bot, _with_incoming(bot, d), d.options),
    "give-cards": _give_cards,
    "keep-spare": _keep_spare,
    "mend": _mend,
    "question": _question,
    "rival": _least_known_rival,
    "show": _telling_card,
    "spare": _take_spare,
    "take-discards": _take_discards,
}
