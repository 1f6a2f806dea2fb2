"""The house rules of a game's `Rules`, read and ready to play."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.engine.rules import OwnEvent, OwnRule, Rules, cached_on_rules
from builder.engine.words import unmarked
from builder.house_rules.card_names import cards_meant
from builder.house_rules.language import Language
from builder.house_rules.phrase import Cards, Phrase
from builder.house_rules.reading import read

CARD_VALUES = "card-values"
"""The id of the rule that a deck with values brings."""


@dataclass(frozen=True, eq=False)
class PlayedRule:
    id: str
    name: str
    """For the ledger and the commentary."""
    text: str
    sentence: Phrase
    language: Language
    event: str = ""
    _cards: dict[Cards, frozenset[Card]] = field(default_factory=dict, repr=False)

    def cards(self, cards: Cards | None) -> frozenset[Card]:
        """The cards that one of its phrases means: `rule.cards(phrase.cards)`."""
        if cards is None:
            return frozenset()
        if cards not in self._cards:
            self._cards[cards] = cards_meant(cards, self.language.deck, self.language.card)
        return self._cards[cards]


def numbered_id(index: int) -> str:
    """Of the design's house rule at this index."""
    return f"house-rule-{index + 1}"


def name_of(rule: OwnRule, deck: Deck, events: tuple[OwnEvent, ...] = ()) -> str:
    if rule.card in deck.face:
        return f"Rule of the {deck.name(rule.card)}"
    event = next((each for each in events if each.id == rule.event), None)
    return unmarked(event.name) if event else rule.id.replace("-", " ").capitalize()


@cached_on_rules
def all_rules(rules: Rules) -> tuple[PlayedRule, ...]:
    """In their order, with those on event cards. Raises `UnreadableError` for a damaged log's."""
    part = rules.table.house_rules if rules.house_rules else None
    language = Language(rules.deck, part.contracts(rules) if part else ())
    return _read(rules.house_rules, language, rules.own_events)


def in_force(rules: Rules, *words: str) -> list[PlayedRule]:
    """Under a round's rules, or a view's. `words` picks kinds of sentence, such as "ban"."""
    return [
        rule
        for rule in all_rules(rules)
        if rule.event in ("", rules.event_turned) and (not words or rule.sentence.word in words)
    ]


@lru_cache(maxsize=16)
def _read(
    written: tuple[OwnRule, ...], of_game: Language, events: tuple[OwnEvent, ...]
) -> tuple[PlayedRule, ...]:
    def played(rule: OwnRule) -> PlayedRule:
        language = replace(of_game, card=rule.card, on_event=bool(rule.event))
        name, sentence = name_of(rule, of_game.deck, events), read(rule.text, language)
        return PlayedRule(rule.id, name, rule.text, sentence, language, rule.event)

    return tuple(map(played, written))
