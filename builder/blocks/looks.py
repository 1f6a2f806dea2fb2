"""Themes: data that renames and redraws the suits, court cards, felt and calls."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from builder.document import Design
from builder.document.own_text import is_from_a_bundled_game, own_text
from builder.engine.cards import RANK_NAMES, SUIT_NAMES, SUITS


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
        words: dict[str, str] = {}
        for suit, usual in SUIT_NAMES.items():
            words |= {usual: self.suit_names[suit], usual[:-1]: _singular(self.suit_names[suit])}
        for rank, own in self.court_names.items():
            words |= {RANK_NAMES[rank]: own, f"{RANK_NAMES[rank]}s": _plural(own)}

        def dressed(match: re.Match[str]) -> str:
            article, usual = match[1], match[2]
            word = words[usual.lower()]
            word = word.capitalize() if usual[0].isupper() else word
            if not article:
                return word
            return f"{article[0]}n {word}" if word[0] in "aeiou" else f"{article[0]} {word}"

        return re.sub(rf"\b(an? )?({'|'.join(words)})\b", dressed, text, flags=re.IGNORECASE)


_IRREGULAR = {"leaf": "leaves", "fish": "fish", "goose": "geese", "child": "children"}


def _plural(word: str) -> str:
    return _IRREGULAR.get(word, word + ("es" if word.endswith(("s", "ch")) else "s"))


def _singular(word: str) -> str:
    irregular = {plural: one for one, plural in _IRREGULAR.items()}
    return irregular.get(word, word[: -2 if word.endswith("sses") else -1])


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
    """Its theme's look, but for the suits that its own text names."""
    look = next((LOOKS[block] for block in design.blocks if block in LOOKS), PLAIN)
    kept = _named_suits(design) if look is not PLAIN else []
    return replace(
        look,
        suit_names={**look.suit_names, **{suit: PLAIN.suit_names[suit] for suit in kept}},
        emblems={**look.emblems, **{suit: PLAIN.emblems[suit] for suit in kept}},
    )


def _named_suits(design: Design) -> list[str]:
    """A bundled game's prose does not count: an export rewrites it in the theme's words."""
    texts = [rule.text for rule in design.house_rules]
    if design.stand_in or not is_from_a_bundled_game(design):
        texts += [design.title, own_text(design)]
    text = " ".join(texts).lower()
    return [
        suit
        for suit, name in SUIT_NAMES.items()
        if re.search(rf"\b(?:{name}|(?:a|any|each|every|no|per) {_singular(name)})\b", text)
    ]
