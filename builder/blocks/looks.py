"""Themes: data that renames and redraws the suits, court cards, felt and calls."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from builder.decks import face_of
from builder.document import Design
from builder.document.own_text import is_from_a_bundled_game, own_text
from builder.engine.cards import RANK_NAMES, SUIT_NAMES, SUITS
from builder.engine.faces import Face, rank_key, suit_key
from builder.engine.rules import Rules
from builder.engine.words import plural_of, singular_of


@dataclass(frozen=True)
class Look:
    felt: str
    back: str
    suit_names: Mapping[str, str]
    """By suit letter, in the plural."""
    emblems: Mapping[str, str]
    """By suit letter, the name of the shape that is drawn for it."""
    court_names: Mapping[str, str]
    """By rank letter: J, Q and K."""
    partner_call: str | None = None
    stop_call: str | None = None

    def dress(self, text: str) -> str:
        """The text with this look's words for suits and court cards in place of the usual ones."""
        if not (words := self._renamed):
            return text

        def dressed(match: re.Match[str]) -> str:
            article, usual = match[1], match[2]
            word = words[usual.lower()]
            word = word.capitalize() if usual[0].isupper() else word
            if not article:
                return word
            return f"{article[0]}n {word}" if word[0] in "aeiou" else f"{article[0]} {word}"

        return re.sub(rf"\b(an? )?({'|'.join(words)})\b", dressed, text, flags=re.IGNORECASE)

    def keeping(self, texts: Iterable[str]) -> Self:
        """With the usual names for the suits and court cards that a designer's own words mention.
        Those words then stay as they were written, and agree with the cards on the table."""
        said = set(re.findall(r"\w+", " ".join(texts).lower()))
        suits = [suit for suit, name in SUIT_NAMES.items() if said & {name, singular_of(name)}]
        courts = {r: name for r, name in PLAIN.court_names.items() if said & {name, f"{name}s"}}
        return replace(self._with_usual(suits), court_names={**self.court_names, **courts})

    def beside(self, rules: Rules) -> Self:
        """Keeping the designer's words that these rules hold, for a log that has no design."""
        sentences = (rule.text for rule in rules.house_rules)
        events = (event.name for event in rules.own_events)
        return self.keeping((*_own_words(rules.deck.faces), *sentences, *events))

    def _with_usual(self, suits: list[str]) -> Self:
        return replace(
            self,
            suit_names={**self.suit_names, **{suit: PLAIN.suit_names[suit] for suit in suits}},
            emblems={**self.emblems, **{suit: PLAIN.emblems[suit] for suit in suits}},
        )

    @cached_property
    def _renamed(self) -> Mapping[str, str]:
        words: dict[str, str] = {}
        for suit, own in self.suit_names.items():
            words |= {SUIT_NAMES[suit]: own, singular_of(SUIT_NAMES[suit]): singular_of(own)}
        for rank, own in self.court_names.items():
            words |= {RANK_NAMES[rank]: own, f"{RANK_NAMES[rank]}s": plural_of(own)}
        return {usual: own for usual, own in words.items() if own != usual}


def _look(colours: str, suits: str, courts: str, calls: str = "") -> Look:
    """`suits` pairs each name with its emblem, in the order clubs, diamonds, hearts, spades."""
    felt, back = colours.split()
    names, emblems = zip(*(suit.split(":") for suit in suits.split()), strict=True)
    return Look(
        felt,
        back,
        dict(zip(SUITS, names, strict=True)),
        dict(zip(SUITS, emblems, strict=True)),
        dict(zip("JQK", courts.split(), strict=True)),
        *(calls.split("/") if calls else ()),
    )


PLAIN = _look(
    "#1f6b52 #9c2f3f", "clubs:club diamonds:diamond hearts:heart spades:spade", "jack queen king"
)

LOOKS = {
    "abstract": _look(
        "#3d4756 #20262f",
        "squares:square triangles:triangle circles:circle hexagons:hexagon",
        "jack queen king",
        "Set/Stop",
    ),
    "historical": _look(
        "#5d4630 #7a2626",
        "towers:tower coins:coin cups:cup swords:sword",
        "page duchess emperor",
        "Huzzah/Treason",
    ),
    "fantasy": _look(
        "#42306b #1f4d4a",
        "leaves:leaf stars:star flames:flame moons:moon",
        "imp witch dragon",
        "Abracadabra/Dispel",
    ),
    "science-fiction": _look(
        "#14294a #0d6a78",
        "planets:planet bolts:bolt suns:sun rockets:rocket",
        "robot pilot admiral",
        "Lift-off/Abort",
    ),
    "everyday-life": _look(
        "#3f6a6e #b5602c",
        "keys:key coins:coin cups:cup houses:house",
        "lodger neighbour landlord",
        "Dinner/Hang on",
    ),
    "absurd": _look(
        "#7a2f66 #1f7a6d",
        "fish:fish eyeballs:eye teacups:cup clouds:cloud",
        "goose walrus turnip",
        "Kumquat/Poppycock",
    ),
    "educational": _look(
        "#2c4a3e #2b5797",
        "books:book stars:star triangles:triangle globes:planet",
        "pupil tutor professor",
        "Eureka/Prove it",
    ),
    "real-world-issue": _look(
        "#2d5a66 #4d6b2a",
        "forests:leaf coins:coin homes:house rivers:drop",
        "citizen reporter minister",
        "Agreed/Objection",
    ),
    "poetic": _look(
        "#45507a #8a5577",
        "leaves:leaf suns:sun raindrops:drop moons:moon",
        "wanderer muse poet",
        "At last/Hush",
    ),
    "ritual-or-sacred": _look(
        "#5c2630 #8a6a1e",
        "bells:bell suns:sun flames:flame moons:moon",
        "novice oracle elder",
        "Behold/Be still",
    ),
    "mortality-and-loss": _look(
        "#33363d #4b4160",
        "leaves:leaf candles:flame tears:drop hourglasses:hourglass",
        "child mourner ancestor",
        "Farewell/Not yet",
    ),
    "war-and-conquest": _look(
        "#474d2e #6b2a22",
        "forts:tower banners:flag shields:shield swords:sword",
        "scout captain general",
        "Charge/Ambush",
    ),
}


def look_of(design: Design) -> Look:
    """Its theme's look, but for the suits and court cards that its own words name."""
    look = next((LOOKS[block] for block in design.blocks if block in LOOKS), PLAIN)
    if look is PLAIN:
        return look
    own = [*_own_words(map(face_of, design.deck)), *(row.rule for row in design.deck)]
    own += (rule.text for rule in design.house_rules if rule.plays)
    own += (text for row in design.events for text in (row.name, row.effect))
    return look._with_usual(_named_suits(design)).keeping(own)


def _own_words(faces: Iterable[Face]) -> Iterator[str]:
    """A usual rank or suit is not the designer's word, and is themed as ever."""
    for face in faces:
        yield from (face.name, face.text)
        yield "" if rank_key(face.rank) in RANK_NAMES else face.rank
        yield "" if suit_key(face.suit) in SUIT_NAMES else face.suit


def _named_suits(design: Design) -> list[str]:
    """A bundled game's prose does not count: an export rewrites it in the theme's words."""
    texts = [rule.text for rule in design.house_rules]
    if design.stand_in or not is_from_a_bundled_game(design):
        texts += [design.title, own_text(design)]
    text = " ".join(texts).lower()
    return [
        suit
        for suit, name in SUIT_NAMES.items()
        if re.search(rf"\b(?:{name}|(?:a|any|each|every|no|per) {singular_of(name)})\b", text)
    ]
