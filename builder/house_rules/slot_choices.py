"""What the menu of one slot lists, as it is searched or a number or a name is typed into it."""

from collections.abc import Iterator

from builder.engine.words import NUMBER_WORDS, with_minus
from builder.house_rules.language import number_in, several_of
from builder.house_rules.menus import LEAVE_OUT, Choice, Menus
from builder.house_rules.phrase import POINT, THINGS, Cards, Path, Phrase
from builder.house_rules.saying import Piece, say_part
from builder.house_rules.templates import folded

_USUAL_NUMBERS = (1, 2, 3, 4, 5, 10, 25, 50, 100)
_COUNTED = (Phrase("each-thing", thing=POINT), Phrase("each-card", cards=Cards()))
_SPELT = {str(number): word for number, word in enumerate(NUMBER_WORDS)}
_NAME_ONE = "Type a name, such as coins, to count something of your own."
_NO_NAME = "A counter’s name is one word, and no word of the rules’ language or of the deck."


class SlotChoices:
    def __init__(self, menus: Menus, sentence: Phrase, piece: Piece) -> None:
        self._menus, self.sentence, self.piece = menus, sentence, piece
        self._slots = list(self._alternatives())
        self._thing = next((each for each in self._slots if each[1].slot.holds == "thing"), None)
        self.is_number = piece.slot.holds == "number"
        self.all = list({choice.label: choice for choice in self._listed()}.values())

    @property
    def prompt(self) -> str:
        if self.is_number:
            return "Type a number"
        return "Search, or name a counter" if self._thing else "Search"

    def matching(self, typed: str) -> list[Choice]:
        """What is called exactly so comes first."""
        words = folded(typed).split()
        if not words:
            return self.all
        if self.is_number:
            return list(self._numbers(number_in("".join(words))))
        found = [each for each in self.all if all(_has(each.label, word) for word in words)]
        found.sort(key=lambda each: folded(each.label).split() != words)
        return [*found, *self._new_counter(typed)]

    def advice(self, typed: str) -> str:
        slot, has_no_match = self.piece.slot, not self.matching(typed)
        if self.is_number:
            return (
                f"A whole number from {slot.low:,} to {slot.high:,}.".replace("-", "−")
                * has_no_match
            )
        if self._thing:
            return _NO_NAME if has_no_match else "" if typed.strip() else _NAME_ONE
        return "This game has nothing like that here." * has_no_match

    @property
    def left_out(self) -> Phrase | None:
        return next((each.sentence for each in self.all if each.label == LEAVE_OUT), None)

    def _each(self) -> Path | None:
        """What follows "each" is a card or a thing, with no word of its own to choose by."""
        path = self.piece.path
        return path[: path.index("each") + 1] if "each" in path else None

    def _alternatives(self) -> Iterator[tuple[Phrase, Piece]]:
        if (path := self._each()) is None:
            yield self.sentence, self.piece
            return
        for counted in _COUNTED:
            sentence = self.sentence.with_part(path, counted)
            yield sentence, next(p for p in self._menus.pieces(sentence) if p.path[:-1] == path)

    def _listed(self) -> Iterator[Choice]:
        if self.is_number and self.piece.text:
            yield from self._numbers(*sorted({*_USUAL_NUMBERS, self.sentence.at(self.piece.path)}))
        for sentence, piece in self._slots:
            yield from map(self._as_it_stands, self._menus.choices(sentence, piece))
        if (path := self._each()) and len(path) > 1 and self.piece.text:
            yield Choice(LEAVE_OUT, self.sentence.with_part(path, None))

    def _as_it_stands(self, choice: Choice) -> Choice:
        """Picking the word that is already there must not reset its numbers and cards."""
        path, menus = self.piece.path, self._menus
        old, new = self.sentence.at(path), None if self._each() else choice.sentence.at(path)
        if not (isinstance(old, Phrase) and isinstance(new, Phrase) and old.word == new.word):
            return choice
        said = say_part(self.sentence, path, menus.language) if path else menus.say(self.sentence)
        return Choice(said, self.sentence)

    def _numbers(self, *numbers: int | None) -> Iterator[Choice]:
        for number in numbers:
            if number is not None and (new := self._menus.typed(self.sentence, self.piece, number)):
                yield Choice(with_minus(number), new)

    def _new_counter(self, typed: str) -> Iterator[Choice]:
        name = self._menus.language.thing_named(typed)
        is_new = name and name not in (*THINGS, *self._menus.counters)
        if self._thing and is_new and (new := self._menus.typed(*self._thing, name)):
            yield Choice(several_of(name), new, "A new counter")


def _has(label: str, word: str) -> bool:
    """A 7 finds "seven" too."""
    return word in folded(label) or _SPELT.get(word, word) in folded(label)
