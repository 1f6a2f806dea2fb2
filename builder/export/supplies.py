"""Supplies: the decks, dice, extra cards, tokens and odds and ends that a table needs."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from builder.blocks import Compiled
from builder.engine.boards import Diagram, colour_of
from builder.engine.cards import Card
from builder.engine.goals import scale_of
from builder.engine.phases.auction import uses_coins
from builder.engine.rules import Rules
from builder.engine.words import counted, listed
from builder.export.deck_list import is_ordinary
from builder.export.extra_cards import extra_cards
from builder.export.steps import paper_of
from builder.house_rules.played import all_rules
from builder.tables.paper import DiceNeeded, ExtraCard, StonesNeeded, TablePaper, Token

_LIFE = Token("life", "or any counters", emblem="heart")
_MEND = Token("mend", "or any counters, shared out evenly", emblem="star")
_COIN = Token("coin", "or any counters, shared out evenly", emblem="coin")
_COUNTERS_EACH, _MOST_COUNTERS = 10, 63
"""Tokens for a house rule's counter: so many a player beyond their start, up to a sheet of them."""


@dataclass(frozen=True)
class Supplies:
    """For one table."""

    deck: tuple[Card, ...]
    """Every copy in one deck."""
    decks: int
    dice: tuple[DiceNeeded, ...] = ()
    cards: tuple[ExtraCard, ...] = ()
    tokens: tuple[Token, ...] = ()
    odds_and_ends: tuple[str, ...] = ()
    is_ordinary: bool = True
    """Whether an ordinary deck has its cards."""
    board: Diagram | None = None
    stones: tuple[StonesNeeded, ...] = ()

    @property
    def kinds(self) -> tuple[object, ...]:
        """What there is to gather, however many cards and tokens of each kind."""
        cards, tokens = {card.kind for card in self.cards}, {token.kind for token in self.tokens}
        decks = self.decks, len(self.deck), self.is_ordinary
        board = self.board and self.board.plan.in_words, {each[1:] for each in self.stones}
        return *decks, *board, self.dice, cards, tokens, self.odds_and_ends

    def in_words(self) -> list[str]:
        decks = "a deck" if self.decks == 1 else f"{self.decks} decks"
        own = "" if self.is_ordinary else "the game's own "
        cards = Counter(card.kind for card in self.cards)
        tokens = Counter((token.kind, token.use) for token in self.tokens)
        return [
            *([f"{decks} of {own}{len(self.deck)} cards"] if self.decks else []),
            *([self.board.plan.in_words] if self.board else []),
            *map(_stones_in_words, self.stones),
            *map(dice_in_words, self.dice),
            *(counted(count, f"{kind} card") for kind, count in cards.items()),
            *(f"{counted(n, f'{kind} token')}, {use}" for (kind, use), n in tokens.items()),
            *self.odds_and_ends,
        ]


def _stones_in_words(stones: StonesNeeded) -> str:
    count, face, back = stones
    if colour_of(back) == face:
        return f"{counted(count, f'{face} piece')}, with a crown on the back"
    if back:
        return f"{counted(count, 'piece')}, {face} on one side and {back} on the other"
    return counted(count, f"{face} piece")


def dice_in_words(dice: DiceNeeded) -> str:
    if dice.shows == (0, 1):
        return "a coin" if dice.how_many == 1 else f"{dice.how_many} coins"
    number = "a die" if dice.how_many == 1 else f"{dice.how_many} dice"
    if dice.shows:
        return f"{number} with the faces {listed(map(str, dice.shows))}"
    return number if dice.faces == 6 else f"{number} with {dice.faces} faces"


def supplies_for(compiled: Compiled) -> Supplies:
    rules, paper = compiled.rules, paper_of(compiled)
    return Supplies(
        deck=replace(rules.deck, copies=1).every_copy,
        decks=paper.decks(),
        dice=tuple(paper.dice()),
        cards=extra_cards(paper),
        tokens=(
            *_shared_tokens(rules),
            *paper.tokens(),
            *_die_faces(paper),
            *_counter_tokens(rules),
        ),
        odds_and_ends=tuple(dict.fromkeys((*compiled.supplies, *_odds_and_ends(paper)))),
        is_ordinary=is_ordinary(rules.deck),
        board=paper.board(),
        stones=tuple(paper.stones()),
    )


def _shared_tokens(rules: Rules) -> Iterator[Token]:
    sides, unit = len(rules.standing_sides()), scale_of(rules).unit
    if unit == "letter":
        use = "or write the letters down"
        yield from [Token("letter", use, letter) for letter in rules.word.upper()] * sides
    if unit == "life":
        yield from [_LIFE] * rules.lives * sides
    if uses_coins(rules):
        yield from [_COIN] * rules.purse * rules.players
    if rules.mend:
        yield from [_MEND] * rules.mends * rules.players


def _die_faces(paper: TablePaper) -> Iterator[Token]:
    use = "if you have no such dice: draw one from a cup for each die"
    for dice in (dice for dice in paper.dice() if dice.shows != (0, 1)):
        # The dot tells a 6 from a 9.
        faces = (f"{face}{'.' * (face in (6, 9))}" for face in dice.shows)
        yield from (Token("die face", use, face) for face in faces)


def _counter_tokens(rules: Rules) -> Iterator[Token]:
    starts: Counter[str] = Counter()
    for part in (part for rule in all_rules(rules) for part in rule.sentence.parts):
        if part.counter:
            starts[part.counter] += max(0, part.number or 0) if part.word == "start" else 0
    for counter, start in starts.items():
        wanted = (start + _COUNTERS_EACH) * rules.players
        yield from [Token(counter, "or keep count on paper")] * min(wanted, _MOST_COUNTERS)


def _odds_and_ends(paper: TablePaper) -> Iterator[str]:
    if paper.rules.secret_scores:
        yield "a pencil and a score sheet for each side"
    elif paper.keeps_score():
        yield "a pencil and a score sheet"
    if paper.needs_timer():
        yield "a timer"
