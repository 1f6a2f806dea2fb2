"""A rules text as sentences, in the plain form that patterns are matched against."""

import re
from collections.abc import Iterator, Mapping

from builder.document.parts import as_line

Sentences = Mapping[str, str]
"""Each sentence's plain form, with the sentence as it was written."""

# No rules are longer, and the rest of a huge file would only cost time.
LONGEST_TEXT = 100_000
_LONGEST_SENTENCE = 400
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z\s])|(?<=[.!?][\"”’)])\s+(?=[A-Z])|\n")
_WRAPPED_LINE = re.compile(r"(?<=[^\s.!?:])[ \t]?\n[ \t]?(?=[a-z])")
_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBER = re.compile(rf"\b(?:{'|'.join(_NUMBER_WORDS)})\b")

# Common in English rules, and seldom words of another language.
_ENGLISH = re.compile(
    r"\b(?:the|and|you|your|with|each|every\w*|that|this|it|if|from|are|who\w*|when|they|their"
    r"|cards?|play(?:s|ed|ers?)?|wins?|takes?|turns?|game|tricks?|deal|suit|first|must"
    r"|deck|score|highest|lowest|follow|shout|call|letter|round|roll|move)\b"
)
_LEAST_ENGLISH = 0.04
"""As a share of the letters."""
_FEWEST_LETTERS = 25


def sentences_of(text: str) -> Sentences:
    return {plainly(sentence): sentence for sentence in _split(text)}


def plainly(sentence: str) -> str:
    """In lower case, with digits for numbers, and no quotes, emphasis or hyphens."""
    words = re.sub(r"[\"“”*_]", "", sentence.lower()).replace("’", "'")
    words = re.sub(r"(?<=[a-z]{2})[-‑](?=[a-z])|(?<=\ba)-(?=[a-z]{2})", " ", words)
    words = re.sub(r"\bcan't|\bcannot", "can not", words).replace("n't", " not")
    return _NUMBER.sub(lambda number: str(_NUMBER_WORDS.index(number[0]) + 1), words)


def in_another_language(sentences: Sentences) -> bool:
    """False for English, and for a text that is too short to tell."""
    text = " ".join(sentences)
    letters = sum(map(str.isalpha, text))
    english = sum(map(len, _ENGLISH.findall(text)))
    return letters >= _FEWEST_LETTERS and english < letters * _LEAST_ENGLISH


def _split(text: str) -> Iterator[str]:
    for sentence in _SENTENCE_END.split(_WRAPPED_LINE.sub(" ", text[:LONGEST_TEXT])):
        if words := as_line(" ".join(sentence.split())).lstrip("#-*• "):
            yield words[:_LONGEST_SENTENCE]
