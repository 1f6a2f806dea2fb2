"""Changing a design's deck, so that the rules which name its cards go on meaning them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from builder.blocks.compiled import Compiled
from builder.blocks.wild import WILD, chosen_in
from builder.decks import USUAL_ROWS, deck_of, face_of
from builder.document import CardRow, Design
from builder.engine.deck import Deck
from builder.engine.words import listed
from builder.house_rules.language import Language
from builder.house_rules.phrase import Cards, Phrase
from builder.house_rules.reading import UnreadableError, read
from builder.house_rules.saying import say

_USUAL = Deck()


def with_deck(
    design: Design,
    compiled: Compiled,
    rows: tuple[CardRow, ...],
    became: Mapping[CardRow, CardRow],
) -> Design:
    """`became` has the rows that were changed. A sentence is reworded only where it must be."""
    old = compiled.menus.language
    new = replace(old, deck=deck_of(rows) if rows else _USUAL)
    if _naming(rows or USUAL_ROWS) == _naming(design.deck or USUAL_ROWS):
        return replace(design, deck=rows)
    renaming = _Renaming(old, new, _new_names(old.deck, new.deck, became))
    reworded, written = cache(renaming.sentence), {row.rule for row in design.deck} - {""}
    if WILD.key in design.settings or any(WILD in w.settings for w in compiled.wires.values()):
        wild = design.settings.get(WILD.key, WILD.default)
        if (words := renaming.card_list(wild)) != wild:
            design = design.with_setting(WILD.key, words)
    return replace(
        design,
        house_rules=tuple(
            replace(rule, text=reworded(rule.text)) if rule.plays else rule
            for rule in design.house_rules
        ),
        deck=tuple(
            replace(row, rule=reworded(row.rule, True)) if row.rule in written else row
            for row in rows
        ),
        events=tuple(
            replace(row, effect=reworded(row.effect, on_event=True)) for row in design.events
        ),
    )


def _naming(rows: tuple[CardRow, ...]) -> list[tuple[str, str, str]]:
    return [(row.name, row.suit, row.rank) for row in rows]


def _named_in(deck: Deck) -> set[Cards]:
    kinds = (*deck.suit_of.values(), *deck.rank_of.values())
    return {*(Cards("card", card) for card in deck.face), *(Cards("kind", k) for k in kinds if k)}


def _new_names(old: Deck, new: Deck, became: Mapping[CardRow, CardRow]) -> dict[Cards, Cards]:
    """For each card, suit and rank that is gone, the one that it turned into, if only one."""
    found: dict[Cards, set[Cards]] = {}
    for before, after in became.items():
        was, now = face_of(before), face_of(after)
        if old.face.get(was.id) == was and new.face.get(now.id) == now:
            found.setdefault(Cards("card", was.id), set()).add(Cards("card", now.id))
            kinds = [(old.suit_of[was.id], new.suit_of[now.id])] * bool(was.suit and now.suit)
            kinds += [(old.rank_of[was.id], new.rank_of[now.id])] * bool(was.rank and now.rank)
            for kind, successor in kinds:
                found.setdefault(Cards("kind", kind), set()).add(Cards("kind", successor))
    left = _named_in(new)
    return {gone: now.pop() for gone, now in found.items() if gone not in left and len(now) == 1}


@dataclass(frozen=True)
class _Renaming:
    old: Language
    new: Language
    names: Mapping[Cards, Cards]

    def sentence(self, text: str, on_card: bool = False, on_event: bool = False) -> str:
        # Any id will do: a sentence holds "this card", and not the card that it is on.
        old, new = (
            replace(each, card="this" * on_card, on_event=on_event) for each in (self.old, self.new)
        )
        if (meant := _reading(text, old)) is None:
            return text
        named = [
            ((*path, field), self.names.get(cards, cards))
            for path, part in meant.walk()
            for field in ("cards", "more_cards")
            if (cards := getattr(part, field))
        ]
        for path, cards in named:
            meant = meant.with_part(path, cards)
        if _reading(text, new) == meant or not self._can_say([cards for _, cards in named]):
            return text
        said = say(meant, new)
        return said if _reading(said, new) == meant else text

    def card_list(self, words: object) -> object:
        meant = [self.names.get(cards, cards) for cards in chosen_in(words, self.old.deck)]
        if not meant or chosen_in(words, self.new.deck) == meant or not self._can_say(meant):
            return words
        return listed(self.new.names.say(cards, "plural") for cards in meant)

    def _can_say(self, named: list[Cards]) -> bool:
        keyed = {cards for cards in named if cards.key}
        return keyed <= _named_in(self.new.deck) | _named_in(_USUAL)


def _reading(text: str, language: Language) -> Phrase | None:
    try:
        return read(text, language)
    except UnreadableError:
        return None
