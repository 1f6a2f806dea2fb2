"""What an editor offers: for each slot of a sentence, the choices that this game has."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from builder.engine.rules import Rules
from builder.house_rules import reading
from builder.house_rules.card_names import THIS_CARD
from builder.house_rules.faults import Fault, can_play, faults_in, has_word, things_of
from builder.house_rules.language import Language, several_of
from builder.house_rules.nearest import nearest
from builder.house_rules.notes import warnings_on
from builder.house_rules.phrase import CARD, POINT, Cards, Path, Phrase
from builder.house_rules.saying import Piece, pieces_of, say, say_part
from builder.house_rules.table import house_rules_at
from builder.house_rules.templates import items_of, slots_in
from builder.house_rules.vocabulary import SLOTS, WORDS, Slot, Word, words_of

_GROUPS = {"kind": "Ranks", "card": "Single cards"}
LEAVE_OUT = "(leave out)"


class Choice(NamedTuple):
    label: str
    sentence: Phrase
    """The whole sentence, with this choice made."""
    group: str = ""
    """A heading, in a long menu of cards."""


@dataclass(frozen=True)
class Menus:
    rules: Rules
    language: Language
    counters: Sequence[str] = ()
    """Those that the design's rules name so far."""

    def read(self, text: str) -> Phrase:
        return reading.read(text, self.language, self._has)

    def refusal(self, text: str) -> str:
        """Why it cannot be read, or empty if it can."""
        return _refusal(text, self.language, self._playable)

    def say(self, sentence: Phrase) -> str:
        return say(sentence, self.language)

    def pieces(self, sentence: Phrase) -> list[Piece]:
        return pieces_of(sentence, self.language)

    def completions(self, text: str) -> list[reading.Completion]:
        things = [*things_of(self.rules), *self.counters]
        return reading.completions(text, self.language, self._has, things)

    def _has(self, word: Word) -> bool:
        return word.id in self._playable

    @cached_property
    def _playable(self) -> frozenset[str]:
        return frozenset(w.id for w in WORDS.values() if can_play(self.rules, w, self.language))

    def faults(self, sentence: Phrase) -> list[Fault]:
        return faults_in(sentence, self.rules, self.language)

    @cached_property
    def ready(self) -> list[tuple[str, ...]]:
        """The table's ready rules, fitted to this game. Each is one sentence, or two."""
        found, table = [], house_rules_at(self.rules)
        for entry in table.ready:
            written = [reading.read(line, Language()) for line in entry.splitlines()]
            fitted = [
                each
                if brings_jokers(each) and not table.lacks(self.rules, each, each)
                else nearest(each, self, False)
                for each in written
            ]
            if all(each and not any(warnings_on(each, self.rules)) for each in fitted):
                found.append(tuple(self.say(each) for each in fitted if each))
        return list(dict.fromkeys(found))

    def choices(self, sentence: Phrase, piece: Piece, most: int | None = None) -> list[Choice]:
        """With the last `most` of each group. A number has no choice but leaving it out: it is
        `typed`, as a new counter's name is."""
        groups = groupby(self._choices(sentence, piece.path, piece.slot), attrgetter("group"))
        found = [
            choice
            for _, group in groups
            for choice in deque(group, most)
            if brings_jokers(choice.sentence) or not self._is_faulty_at(choice.sentence, piece.path)
        ]
        if piece.optional and piece.text:
            emptied = sentence.with_part(piece.path, False if piece.slot.holds == "may" else None)
            found.append(Choice(LEAVE_OUT, self._tidied(emptied)))
        return found

    def typed(self, sentence: Phrase, piece: Piece, value: int | str) -> Phrase | None:
        """With a number, or a counter's name. None if it is out of range, or cannot be a name."""
        if isinstance(value, str):
            thing = self.language.thing_named(value)
            return sentence.with_part(piece.path, thing) if thing else None
        in_range = piece.slot.low <= value <= piece.slot.high
        return sentence.with_part(piece.path, value) if in_range else None

    def _is_faulty_at(self, sentence: Phrase, path: Path) -> bool:
        return any(fault.path[: len(path)] == path for fault in self.faults(sentence))

    def _choices(self, sentence: Phrase, path: Path, slot: Slot) -> Iterator[Choice]:
        values: Sequence[Any]
        match slot.holds:
            case "number":
                values = [slot.low] if sentence.at(path) is None else []
            case "may":
                values = [] if sentence.at(path) else [True]
            case "name":
                values = self.language.contracts
            case "thing":
                things = dict.fromkeys((*things_of(self.rules), *self.counters))
                if sentence.at(path[:-1]).word == "each-thing":
                    things.pop(CARD, None)  # "For each card" is another word.
                for thing in things:
                    label = thing if slot.form else several_of(thing)
                    yield Choice(label, sentence.with_part(path, thing))
                return
            case "cards":
                for cards in self._offered(sentence):
                    label = self.language.names.say(cards, slot.form)
                    yield Choice(label, sentence.with_part(path, cards), self.group_of(cards))
                return
            case _:
                words = (word for word in words_of(slot.holds) if self._suits(word, slot))
                values = [self._made(word, slot, sentence.at(path)) for word in words]
        value: Any
        for value in values:
            new = self._tidied(sentence.with_part(path, value) if path else value)
            said = say_part(new, path, self.language) if path else self.say(new)
            yield Choice(said, new)

    def _offered(self, sentence: Phrase) -> list[Cards]:
        jokers = [Cards("joker")] * (sentence.word == "wild")
        offered = (*[THIS_CARD] * bool(self.language.card), *jokers, *self.language.names.offered())
        return list(dict.fromkeys(offered))

    def group_of(self, cards: Cards) -> str:
        is_suit = cards.key in ("C", "D", "H", "S") or cards.key.startswith("suit:")
        return "Suits" if cards.sort == "kind" and is_suit else _GROUPS.get(cards.sort, "")

    def _suits(self, word: Word, slot: Slot) -> bool:
        if slot is SLOTS["action"]:
            fits = word.has_subject
        else:
            fits = not word.same_as and (word.id != "event" or self.language.on_event)
        return fits and has_word(self.rules, word)

    def _made(self, word: Word, slot: Slot, old: Phrase | None) -> Phrase:
        """With as much of the old phrase as fits it."""
        old = old or Phrase("")
        phrase = Phrase(word.id)
        if word.has_subject and slot.subject != "none":
            phrase = replace(phrase, who=old.who, may=old.may)
        for inner, optional in slots_in(items_of(word.template)):
            value = getattr(old, inner.field)
            if inner.holds == "number" and value is not None:
                same_sense = old.thing and "thing" in word.template
                value = value if same_sense and inner.low <= value <= inner.high else None
            if isinstance(value, Phrase):
                kept = WORDS[value.word]
                value = self._made(kept, inner, value) if self._suits(kept, inner) else None
            if value in (None, "") and not optional:
                value = self._usual(word, inner)
            phrase = phrase.with_part((inner.field,), value)
        return phrase

    def _usual(self, word: Word, slot: Slot) -> Any:
        match slot.holds:
            case "number":
                return word.usual_number
            case "thing":
                own = house_rules_at(self.rules).own_things
                counted = [*self.counters, *own] if word.kind == "each" else []
                return next(iter(counted), POINT)
            case "name":
                return next(iter(self.language.contracts), "")
            case "cards":
                kinds = (Cards("kind", suit) for suit in self.rules.deck.suits[-2:])
                return THIS_CARD if self.language.card else next(kinds, Cards())
        first = {"other": "next", "effect": "gain", "period": "round", "moment": "wins-round"}
        words = [each for each in words_of(slot.holds) if self._suits(each, slot)]
        chosen = next((each for each in words if each.id == first.get(slot.field)), words[0])
        return self._made(chosen, slot, None)

    @staticmethod
    def _tidied(sentence: Phrase) -> Phrase:
        """As reading its own words would give it."""
        if sentence.condition is None:
            sentence = replace(sentence, and_condition=None)
        if sentence.and_effect and sentence.and_effect.who is None:
            sentence = sentence.with_part(("and_effect", "may"), False)
        return reading.with_subjects(sentence)


def brings_jokers(sentence: Phrase) -> bool:
    """Such a rule adds jokers to a deck that lacks them."""
    return sentence.word == "wild" and Cards("joker") in (sentence.cards, sentence.more_cards)


@lru_cache(maxsize=1024)
def _refusal(text: str, language: Language, playable: frozenset[str]) -> str:
    """Each compile asks again, and failing to read takes several passes."""
    try:
        reading.read(text, language, lambda word: word.id in playable)
    except reading.UnreadableError as error:
        return str(error)
    return ""
