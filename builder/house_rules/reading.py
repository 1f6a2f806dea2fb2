"""Reading a sentence, saying where reading stopped, and completing one that is half typed."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import takewhile
from typing import Any, NamedTuple

from builder.engine.words import listed, sentences
from builder.errors import UsageError
from builder.house_rules import everyday
from builder.house_rules.card_names import THIS_CARD
from builder.house_rules.language import Language, number_in, several_of
from builder.house_rules.phrase import THINGS, Phrase
from builder.house_rules.saying import SENTENCE
from builder.house_rules.templates import (
    COMMA,
    Fixed,
    Item,
    before,
    items_of,
    spelling,
    takes_plain_verb,
    tokens_in,
)
from builder.house_rules.vocabulary import LONGEST_SENTENCE, SLOTS, Slot, Word, words_of

_END = Slot("", "may", "the end of the sentence")
_ARTICLES = ("a", "an", "the")
_MOST_LISTED = 12
_NO_WORDS = "No house rule plays at this table."
_NOT_YOURS = "Here another player acts, so it can only be “their”, or “they choose”."
_WHO_ARE_THEY = "It could mean you or the other player. Say who, or leave it out."
_MOST_WORDS_IN_A_NAME = 12

Reading = tuple[Any, int]
"""What was read, and the number of the token after it."""


class UnreadableError(UsageError):
    def __init__(self, message: str, start: int, end: int, expected: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.start, self.end = start, end
        """Where in the text the word is at which reading stopped. Equal at the text's end."""
        self.expected = tuple(expected)


class Completion(NamedTuple):
    start: int
    text: str
    """Takes the place of all from `start` on."""


def _any_word(word: Word) -> bool:
    return True


def read(text: str, language: Language, has: Callable[[Word], bool] = _any_word) -> Phrase:
    """Every table's words are read, but a refusal suggests only those that the game `has`."""
    if len(text) > LONGEST_SENTENCE:
        message = f"A rule has at most {LONGEST_SENTENCE} characters, and this has {len(text):,}."
        raise UnreadableError(message, LONGEST_SENTENCE, len(text))
    for is_everyday in (False, True):
        reader = _Reader(text, language, _any_word, is_everyday)
        if sentence := next(reader.sentences(), None):
            return with_subjects(sentence)
    if reader.misfit:
        raise reader.misfit
    as_effect = _Reader(text, replace(language, on_event=True), _any_word, True)
    if not language.on_event and next(as_effect.sentences(), None):
        _, start, end = reader.tokens[0]
        message = f"Say when it happens: before “{text[start:end]}”, put “When” and a moment."
        raise UnreadableError(message, start, end, ["“when”"])
    raise _furthest(text, language, has).refusal()


def _furthest(text: str, language: Language, has: Callable[[Word], bool]) -> "_Reader":
    """Everyday wording is suggested only to someone who has begun to use it."""
    readers = [_Reader(text, language, has, is_everyday) for is_everyday in (False, True)]
    for reader in readers:
        list(reader.sentences())
    return max(readers, key=lambda reader: reader.reached)


def completions(
    text: str,
    language: Language,
    has: Callable[[Word], bool] = _any_word,
    things: Sequence[str] = THINGS,
) -> list[Completion]:
    """What could come next, or finish the last words, among what a game has."""
    reader = _furthest(text[:LONGEST_SENTENCE], language, has)
    found: dict[str, Completion] = {}
    for at, expected in sorted(reader.expected.items()):
        typed = " ".join(reader.words[at:])
        if at == len(reader.words) and text[-1:] not in ("", " ", ","):
            continue
        typed += " " * bool(typed and text[-1] == " ")
        start = reader.tokens[at].start if typed else len(text)
        for each in expected:
            for words in _offers(each, language, things):
                said = " ".join(spelling(words))
                if said.startswith(typed) and said != typed:
                    found.setdefault(said[len(typed) :], Completion(start, words))
    return list(found.values())


def _offers(expected: str | Slot, language: Language, things: Sequence[str]) -> list[str]:
    if isinstance(expected, str):
        return [expected]
    match expected.holds:
        case "cards":
            offered = [*[THIS_CARD] * bool(language.card), *language.names.offered()]
            return [language.names.say(cards, expected.form) for cards in offered]
        case "thing":
            return [thing if expected.form else several_of(thing) for thing in things]
        case "name":
            return list(language.contracts)
    return []


def with_subjects(sentence: Phrase) -> Phrase:
    """A first condition or effect that names nobody repeats the last WHO, or is "they"."""
    last = Phrase("they")
    for field in ("condition", "and_condition", "effect"):
        part: Phrase | None = getattr(sentence, field)
        if part and part.word in _WITH_SUBJECT:
            is_implied = field == "and_condition" and sentence.conditions[0].word in _WITH_SUBJECT
            if part.who is None and not is_implied and sentence.word != "once":
                sentence = sentence.with_part((field, "who"), last)
            last = part.who or last
    second, first = sentence.and_effect, sentence.effect
    if second and first and second.word in _WITH_SUBJECT and first.word not in _WITH_SUBJECT:
        return sentence.with_part(("and_effect", "who"), second.who or last)
    return sentence


_WITH_SUBJECT = {w.id for kind in ("condition", "effect") for w in words_of(kind) if w.has_subject}


class _Reader:
    """It tries every template in turn, and keeps what it looked for at each token."""

    def __init__(
        self, text: str, language: Language, has: Callable[[Word], bool], is_everyday: bool
    ) -> None:
        self._text, self._language, self._has = text, language, has
        self._is_everyday = is_everyday
        self.misfit: UnreadableError | None = None
        """Why everyday wording was turned down: ours would mean another player."""
        self.tokens = tokens_in(text)
        self.words = [token.text for token in self.tokens]
        self.expected: defaultdict[int, dict[str | Slot, None]] = defaultdict(dict)
        self._also_expected: defaultdict[int, dict[str | Slot, None]] = defaultdict(dict)
        """What would be read, but is not the usual wording."""

    def sentences(self) -> Iterator[Phrase]:
        for sentence, end in self._phrases(SENTENCE, 0, True):
            if end == len(self.words) and self._is_clear(sentence):
                yield sentence
            self.expected[end][_END] = None

    @property
    def reached(self) -> int:
        return max((0, *self.expected, *self._also_expected))

    def _is_clear(self, sentence: Phrase) -> bool:
        at = everyday.unclear_they(sentence, self.words) if self._is_everyday else None
        return at is None or self._turn_down(at, _WHO_ARE_THEY)

    def _turn_down(self, at: int, why: str) -> bool:
        _, first, last = self.tokens[at]
        message = f"Reading stopped at “{self._text[first:last]}”. {why}"
        self.misfit = UnreadableError(message, first, last)
        return False

    def refusal(self) -> UnreadableError:
        at = self.reached
        expected = self.expected[at] or self._also_expected[at]
        slots = [each for each in expected if isinstance(each, Slot)]
        literal = [each for each in expected if isinstance(each, str)]
        choices = list(dict.fromkeys([*(f"“{each}”" for each in literal), *map(_described, slots)]))
        shown = choices if len(choices) <= _MOST_LISTED else [*choices[:_MOST_LISTED], "others"]
        coming = f"Next could come {listed(shown, 'or')}." if shown else _NO_WORDS
        if at == len(self.tokens):
            size = len(self._text)
            start = "The sentence stops too soon." if at else "The sentence is empty."
            return UnreadableError(f"{start} {coming}", size, size, choices)
        _, first, last = self.tokens[at]
        word = self._text[first:last]
        offers = [words for each in expected for words in _offers(each, self._language, THINGS)]
        spelt = {each: None for words in offers for each in spelling(words)[:2] if len(each) > 3}
        close = get_close_matches(self.words[at], spelt, 1, 0.75)
        hint = f" Did you mean “{close[0]}”?" if close and close[0] != self.words[at] else ""
        is_name = self.words[at - 1] in _ARTICLES and any(each.holds == "cards" for each in slots)
        lacking = ", which is no card, rank or suit of this deck" * is_name
        if is_name:
            coming = f"Next could come {_described(next(s for s in slots if s.holds == 'cards'))}."
        elif hint and choices == [f"“{close[0]}”"]:
            coming = ""
        message = sentences(f"Reading stopped at “{word[:60]}”{lacking}.{hint}", coming)
        return UnreadableError(message, first, last, choices)

    def _phrases(self, slot: Slot, at: int, plain_verb: bool) -> Iterator[Reading]:
        words = [word for word in words_of(slot.holds) if self._may_use(word, slot)]
        for subject, start in self._subjects(slot, at):
            for word in words:
                if subject.who and not word.has_subject:
                    continue
                phrase = replace(subject, word=word.id)
                # A subject may be missing, but is never offered as the way to go on.
                offers = bool(subject.who) or slot.subject != "needed" or not word.has_subject
                verb = takes_plain_verb(phrase, plain_verb)
                readings = self._wordings(word, phrase, slot, start, verb, offers)
                if self._is_everyday and word.kind == "effect" and word.has_subject:
                    readings = self._as_meant(readings, slot, start, verb)
                yield from readings

    def _wordings(
        self, word: Word, phrase: Phrase, slot: Slot, at: int, plain_verb: bool, offers: bool
    ) -> Iterator[Reading]:
        yield from self._items(phrase, items_of(word.template), at, plain_verb, offers)
        for template in word.also:
            yield from self._items(phrase, items_of(template), at, plain_verb, False, True)
        if self._is_everyday:
            for template in everyday.templates_of(word, slot.form == "object"):
                yield from self._items(phrase, items_of(template), at, plain_verb, False)

    def _as_meant(
        self, effects: Iterator[Reading], slot: Slot, verb_at: int, plain_verb: bool
    ) -> Iterator[Reading]:
        """A command is for "you", whoever was named before. Only you can act on what is yours."""
        for effect, end in effects:
            would_repeat_another = slot.subject == "needed" or not plain_verb
            if (
                not effect.who
                and would_repeat_another
                and everyday.is_a_command(self.words[verb_at])
            ):
                yield replace(effect, who=Phrase("they")), end
                continue
            is_anothers = effect.who.word != "they" if effect.who else not plain_verb
            yours = everyday.yours_in(self.words[verb_at:end]) if is_anothers else None
            if yours is None or self._turn_down(verb_at + yours, _NOT_YOURS):
                yield effect, end

    def _may_use(self, word: Word, slot: Slot) -> bool:
        if word.id == "event" and not self._language.on_event:
            return False
        return self._has(word) and (word.has_subject or slot is not SLOTS["action"])

    def _subjects(self, slot: Slot, at: int) -> Iterator[Reading]:
        if slot.subject != "none":
            for who, end in self._phrases(SLOTS["who"], at, True):
                yield Phrase("", who), end
                if slot.holds == "effect":
                    self.expected[end]["may"] = None
                    if self.words[end : end + 1] == ["may"]:
                        yield Phrase("", who, may=True), end + 1
        yield Phrase(""), at

    def _items(
        self,
        phrase: Phrase,
        items: tuple[Item, ...],
        at: int,
        plain_verb: bool,
        offers: bool = True,
        is_other_wording: bool = False,
    ) -> Iterator[Reading]:
        if not items:
            yield phrase, at
            return
        item, rest = items[0], items[1:]
        if item is COMMA:
            yield from self._items(phrase, rest, at, plain_verb, offers)
        elif isinstance(item, Fixed):
            wanted = self.expected if offers else self._also_expected
            wanted[at][_run_of_words(items, plain_verb, phrase.number)] = None
            if self.words[at : at + 1] and self.words[at] in item.read:
                yield from self._items(phrase, rest, at + 1, plain_verb, not is_other_wording)
        elif isinstance(item, Slot):
            for value, end in self._values(item, at, takes_plain_verb(before(phrase, item))):
                filled = replace(phrase, **{item.field: value})
                yield from self._items(filled, rest, end, plain_verb)
        else:
            offered = offers and item.slot is not None
            yield from self._items(phrase, (*item.items, *rest), at, plain_verb, offered)
            yield from self._items(phrase, rest, at, plain_verb, offers)

    def _values(self, slot: Slot, at: int, plain_verb: bool) -> Iterator[Reading]:
        if slot.holds not in ("number", "thing", "cards", "name"):
            yield from self._phrases(slot, at, plain_verb)
            return
        self.expected[at][slot] = None
        if at == len(self.words):
            return
        word = self.words[at]
        if slot.holds == "number":
            number = number_in(word)
            if number is not None and slot.low <= number <= slot.high:
                yield number, at + 1
        elif slot.holds == "thing":
            if thing := self._language.thing_named(word):
                yield thing, at + 1
        elif slot.holds == "cards":
            if word in _ARTICLES:
                self.expected[at + 1][SLOTS["bare_card"]] = None
            for cards, end in self._language.names.read(self.words, at):
                if cards != THIS_CARD or self._language.card:
                    yield cards, end
        else:
            yield from self._contracts(at)

    def _contracts(self, at: int) -> Iterator[Reading]:
        """One that the game lacks is read only between quotation marks."""
        for name in sorted(self._language.contracts, key=len, reverse=True):
            words = list(spelling(name))
            if words and self.words[at : at + len(words)] == words:
                yield name, at + len(words)
        first = self.tokens[at].start
        if self._text[first - 1] in '“"':
            for end in range(at + 1, min(len(self.words), at + _MOST_WORDS_IN_A_NAME) + 1):
                last = self.tokens[end - 1].end
                if self._text[last : last + 1] in ("”", '"'):
                    yield " ".join(self._text[first:last].replace("\u2060", "").split()), end
                    return


def _run_of_words(items: tuple[Item, ...], plain_verb: bool, number: int | None) -> str:
    """The fixed words from here on, so that a whole expression is offered."""
    said = (item for item in items if isinstance(item, Fixed | Slot) or item.slot)
    run = takewhile(lambda item: isinstance(item, Fixed) and item is not COMMA, said)
    words = [item for item in run if isinstance(item, Fixed)]
    return " ".join(
        item.one if (number == 1 if item.is_noun else not plain_verb) else item.several
        for item in words
    )


def _described(slot: Slot) -> str:
    match slot.holds:
        case "number":
            return f"a number from {slot.low:,} to {slot.high:,}".replace("-", "−")
        case "thing":
            return "“points”, “stakes” or a counter of your own, such as “coins”"
        case "cards":
            return "a card, a rank or a suit of the deck"
        case "name":
            return "a contract's name"
    return slot.label
