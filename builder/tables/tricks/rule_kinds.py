"""What a house rule's sentence has to do with trick play."""

from builder.engine.cards import Card
from builder.engine.rules import cached_on_rules
from builder.house_rules.phrase import CARD, TRICK, Phrase
from builder.house_rules.played import PlayedRule, in_force
from builder.house_rules.vocabulary import words_in
from builder.tables.tricks.rules import TrickRules

WITHIN_A_TRICK = ("turn-starts", "plays", "leads", "turn-ends")
AFTER_A_TRICK = ("takes", "wins-trick", "wins-last-trick")
AFTER_PLAY = ("round-ends", "wins-round", "loses-round")
"""All three are moments."""
LOOKS_AT_HANDS = frozenset({"hold", "hold-no", "holder", "show-hand"})
PAYS = frozenset({"gain", "lose", "take-letters", "give", "give-to-pot", "take-pot"})


def is_during_play(sentence: Phrase) -> bool:
    return (
        sentence.word in ("once", "ban") or sentence.moment_word in WITHIN_A_TRICK + AFTER_A_TRICK
    )


def cards_counted_by(rule: PlayedRule) -> frozenset[Card]:
    """Those that it counts among the cards that a player took."""
    if rule.sentence.word == "values":
        deck = rule.language.deck
        return frozenset(card for card in deck.cards if deck.face[card].value)
    counted = (part for part in rule.sentence.parts if part.word == "each-card")
    return frozenset[Card]().union(*(rule.cards(part.cards) for part in counted))


def cards_singled_out(rules: TrickRules) -> int:
    """A mask of those that some rule scores when they are taken, unless it so scores every card."""
    found: set[Card] = set()
    for rule in in_force(rules):
        moment = rule.sentence.moment
        taken = rule.cards(moment.cards) if moment and moment.word == "takes" else frozenset()
        for cards in (taken, cards_counted_by(rule)):
            found.update(cards if len(cards) < len(rules.deck.cards) else ())
    return rules.places.mask_of(found)


def need_every_trick(rules: TrickRules) -> bool:
    """Whether something may be left to score when the contract has nothing."""
    return any(
        (is_during_play(rule.sentence) and rule.sentence.word != "ban")
        or cards_counted_by(rule)
        or any(part.thing == TRICK for part in rule.sentence.parts)
        for rule in in_force(rules)
    )


@cached_on_rules
def leave_play_alone(rules: TrickRules) -> bool:
    """Whether the deal can be played out first, and the rules then run trick by trick."""
    return all(_leaves_play_alone(rule.sentence) for rule in in_force(rules))


def _leaves_play_alone(sentence: Phrase) -> bool:
    words, moment = words_in(sentence), sentence.moment_word
    if words & {"once", "ban", "play-reverses", "draw-event", *WITHIN_A_TRICK}:
        return False
    if sentence.word == "first-to":
        return not sentence.counter
    if moment not in AFTER_A_TRICK + AFTER_PLAY:
        return True
    # Once the cards are played out, no hand is as it was, and no seat has seen the tricks.
    parts = sentence.parts
    if words & {"chosen", *LOOKS_AT_HANDS} or any(p.may or p.thing == CARD for p in parts):
        return False
    return moment in AFTER_PLAY or all(effect.word in PAYS for effect in sentence.effects)


@cached_on_rules
def cards_watched(rules: TrickRules) -> int:
    """A mask of those whose trick may set a rule off. The last trick always may."""
    cards: set[Card] = set()
    for rule in in_force(rules, "when"):
        if (moment := rule.sentence.moment) and moment.word in ("takes", "wins-trick"):
            cards.update(rule.cards(moment.cards) if moment.cards else rules.deck.cards)
    return rules.places.mask_of(cards)
