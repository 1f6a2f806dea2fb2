"""A sentence in words: as text, and as the row of pieces that an editor shows."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from builder.engine.words import NUMBER_WORDS, capitalised, unmarked
from builder.house_rules.language import Language, several_of
from builder.house_rules.phrase import LETTER, LIFE, Path, Phrase
from builder.house_rules.templates import Fixed, Item, before, items_of, takes_plain_verb
from builder.house_rules.vocabulary import SLOTS, WORDS, Slot

SENTENCE = Slot("", "sentence", "Kind of rule")


class Piece(NamedTuple):
    text: str
    """Empty where the slot is."""
    path: Path
    slot: Slot
    """What is changed by touching it. Fixed words belong to their own phrase's slot."""
    optional: bool = False
    """Whether that slot may be empty."""


def say(sentence: Phrase, language: Language) -> str:
    return capitalised(joined(pieces_of(sentence, language))) + "."


def joined(pieces: list[Piece]) -> str:
    texts = (piece.text for piece in pieces if piece.text)
    return "".join(text if text[0] == "," else f" {text}" for text in texts).lstrip()


def pieces_of(sentence: Phrase, language: Language) -> list[Piece]:
    """Without the capital and the full stop. Neighbouring words of one slot are one piece."""
    pieces: list[Piece] = []
    for piece in _Sayer(language).phrase(sentence, Piece("", (), SENTENCE), True):
        if pieces and piece.text and pieces[-1].text and pieces[-1].path == piece.path:
            piece = piece._replace(text=joined([pieces.pop(), piece]))
        pieces.append(piece)
    return pieces


def say_part(sentence: Phrase, path: Path, language: Language) -> str:
    """The words of one slot, without their subject."""
    subject = ((*path, "who"), (*path, "may"))
    within = (p for p in pieces_of(sentence, language) if p.path[: len(path)] == path)
    return joined([piece for piece in within if piece.path[: len(path) + 1] not in subject])


class _Sayer:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._plain_verb = True
        self._is_one = False

    def phrase(self, phrase: Phrase, place: Piece, plain_verb: bool) -> Iterator[Piece]:
        word, slot = WORDS[phrase.word], place.slot
        if word.has_subject and slot.subject != "none":
            yield from self._slot(phrase, place.path, SLOTS["who"], slot.subject == "optional")
            if phrase.who and word.kind == "effect":
                yield Piece("may" * phrase.may, (*place.path, "may"), SLOTS["may"], True)
        if slot.form == "object" and phrase.word == "they":
            yield place._replace(text="them")
            return
        self._plain_verb = takes_plain_verb(phrase, plain_verb)
        yield from self._items(phrase, items_of(word.template), place, None)

    def _items(
        self, phrase: Phrase, items: tuple[Item, ...], place: Piece, optional: Slot | None
    ) -> Iterator[Piece]:
        for item in items:
            if isinstance(item, Fixed):
                is_one = self._is_one if item.is_noun else not self._plain_verb
                yield place._replace(text=item.one if is_one else item.several)
            elif isinstance(item, Slot):
                yield from self._slot(phrase, place.path, item, item is optional)
            elif item.slot and getattr(phrase, item.slot.field) is None:
                yield Piece("", (*place.path, item.slot.field), item.slot, True)
            elif item.slot:
                yield from self._items(phrase, item.items, place, item.slot)

    def _slot(self, phrase: Phrase, path: Path, slot: Slot, optional: bool) -> Iterator[Piece]:
        place, value = Piece("", (*path, slot.field), slot, optional), getattr(phrase, slot.field)
        if isinstance(value, Phrase):
            yield from self.phrase(value, place, takes_plain_verb(before(phrase, slot)))
        else:
            yield place._replace(text="" if value is None else self._value(phrase, slot, value))

    def _value(self, phrase: Phrase, slot: Slot, value: Any) -> str:
        match slot.holds:
            case "number" if slot.form == "words":
                return NUMBER_WORDS[int(value)]
            case "number":
                self._is_one = abs(value) == 1
                as_article = value == 1 and (slot.form == "a" or phrase.thing in (LETTER, LIFE))
                return "a" if as_article else str(value).replace("-", "−")
            case "thing":
                return str(value if self._is_one or slot.form else several_of(value))
            case "cards":
                names = self._language.names
                said = names.say(value, slot.form)
                is_several = said != names.say(value) or phrase.more_cards is not None
                self._plain_verb = is_several if slot.form == "plural" else self._plain_verb
                return said
        return f"“{unmarked(value)}”"
