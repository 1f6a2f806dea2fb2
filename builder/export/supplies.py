"""What a table needs besides its players: decks, extra cards, tokens and odds and ends."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from builder.blocks import Compiled
from builder.engine.cards import Card
from builder.engine.goals import scale_of
from builder.engine.rules import Rules
from builder.engine.words import counted
from builder.export.extra_cards import ExtraCard, extra_cards

_USES = {
    "letter": "or write the letters down",
    "life": "or any counters",
    "coin": "or any counters, shared out evenly",
    "swap": "or any counters: share them out for each round, and spend one on each swap",
    "second-chance": "or any counters: share them out, and spend one to mend a hand",
    "doubling": "to show who has doubled",
}


class Token(NamedTuple):
    kind: str
    face: str
    """Capitals or digits. Without them the token shows its emblem."""
    emblem: str = ""


@dataclass(frozen=True)
class Supplies:
    """For one table."""

    deck: tuple[Card, ...]
    decks: int
    cards: tuple[ExtraCard, ...]
    tokens: tuple[Token, ...]
    odds_and_ends: tuple[str, ...]

    @property
    def kinds(self) -> tuple[object, ...]:
        """What there is to gather, however many cards and tokens of each kind."""
        cards, tokens = {card.kind for card in self.cards}, {token.kind for token in self.tokens}
        return self.decks, len(self.deck), cards, tokens, self.odds_and_ends

    def in_words(self) -> list[str]:
        decks = "a deck" if self.decks == 1 else f"{self.decks} decks"
        cards = Counter(card.kind for card in self.cards)
        tokens = Counter(token.kind for token in self.tokens)
        return [
            f"{decks} of {len(self.deck)} cards",
            *(counted(count, f"{kind} card") for kind, count in cards.items()),
            *(f"{counted(n, f'{kind} token')}, {_USES[kind]}" for kind, n in tokens.items()),
            *self.odds_and_ends,
        ]


def supplies_for(compiled: Compiled) -> Supplies:
    rules = compiled.rules
    tokens, odds_and_ends = tuple(_tokens(rules)), tuple(_odds_and_ends(rules))
    deck = rules.deck.cards
    return Supplies(deck, _decks(rules), extra_cards(compiled), tokens, odds_and_ends)


def _decks(rules: Rules) -> int:
    if rules.own_middles:
        return rules.players
    return rules.deck.copies


def _tokens(rules: Rules) -> Iterator[Token]:
    sides, unit = len(rules.standing_sides()), scale_of(rules).unit
    if unit == "letter":
        yield from [Token("letter", letter) for letter in rules.word.upper()] * sides
    if unit == "life":
        yield from [Token("life", "", "heart")] * rules.lives * sides
    if rules.perk_price or rules.auction == "purse":
        yield from [Token("coin", "", "coin")] * rules.purse * rules.players
    if rules.swap_budget:
        yield from [Token("swap", "", "bolt")] * rules.swap_budget * rules.players
    if rules.mend:
        yield from [Token("second-chance", "", "star")] * rules.mends * rules.players
    if rules.doubling:
        yield from [Token("doubling", "×2")] * (1 if rules.table.id == "swap" else sides)


def _odds_and_ends(rules: Rules) -> Iterator[str]:
    if rules.secret_scores:
        yield "a pencil and a score sheet for each side"
    else:
        yield "a pencil and a score sheet"
    if rules.decision_limit_s or rules.time_limit_min or rules.drift_s or rules.shocks:
        yield "a timer"
