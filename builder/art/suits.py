"""The symbol and the colour of each suit of a deck. No suit is told by its colour alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count, cycle
from typing import NamedTuple

from builder.art.emblems import EMBLEMS
from builder.art.inks import COLOURS, colour_of, named_colour
from builder.art.symbols import symbol_named, symbol_of
from builder.engine.faces import Face, suit_key
from builder.engine.words import singular_of

_TWO_COLOURS = {"C": "black", "D": "red", "H": "red", "S": "black"}
_FOUR_COLOURS = {**_TWO_COLOURS, "C": "green", "D": "blue"}
_PLAIN_SHAPES = ("circle", "triangle", "square", "star", "hexagon", "moon", "shield", "drop")
_SHAPES = (*_PLAIN_SHAPES, *(name for name in list(EMBLEMS)[4:] if name not in _PLAIN_SHAPES))
"""Those of the usual suits come first among the emblems, and are given to no other."""
_COLOUR_OF = {"fox": "orange", "frog": "green", "bear": "brown", "pig": "pink", "cherry": "red"}


class Style(NamedTuple):
    symbol: str
    colour: str


def suit_styles(
    faces: Iterable[Face], emblems: Mapping[str, str], four_colour: bool = False
) -> dict[str, Style]:
    """By key, the usual four included. A suit has what most of its cards were given, else what
    its name suggests, else a shape and a colour that no other has."""
    suits: defaultdict[str, list[Face]] = defaultdict(list)
    for face in faces:
        if face.suit:
            suits[suit_key(face.suit)].append(face)
    colours = _FOUR_COLOURS if four_colour else _TWO_COLOURS
    styles = {suit: Style(emblems[suit], COLOURS[name]) for suit, name in colours.items()}
    for suit, cards in suits.items():
        symbol = _of_most([symbol_of(card.symbol) for card in cards])
        colour = _of_most([colour_of(card.colour) for card in cards])
        usual = styles.get(suit, Style("", ""))
        styles[suit] = Style(symbol or usual.symbol, colour or usual.colour)

    taken = {part for suit in suits for part in styles[suit]}
    for suit, (first, *_) in suits.items():
        symbol, colour = _suggested_by(first.suit)
        own = styles[suit]
        styles[suit] = Style(
            own.symbol or ("" if symbol in taken else symbol), own.colour or colour
        )
        taken.update(styles[suit])

    shapes = (shape for shape in chain(_SHAPES, map(str, count(1))) if shape not in taken)
    inks = chain((ink for ink in COLOURS.values() if ink not in taken), cycle(COLOURS.values()))
    return {
        suit: Style(symbol or next(shapes), colour or next(inks))
        for suit, (symbol, colour) in styles.items()
    }


def _of_most(values: Sequence[str]) -> str:
    value, times = Counter(values).most_common(1)[0]
    return value if 2 * times > len(values) else ""


def _suggested_by(name: str) -> Style:
    """A suit that is written as one emoji or one character is its own symbol."""
    symbol = symbol_named(name) if name.isascii() else symbol_of(name)
    word = singular_of(name.lower())
    return Style(symbol, named_colour(_COLOUR_OF.get(word, word)))
