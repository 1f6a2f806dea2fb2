"""The cards of a deck, front and back, at any size."""

import re
import zlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from builder.art import card_fronts
from builder.art.card_fronts import CARD, Front, blank_card, turn_upside_down
from builder.art.emblems import draw_emblem
from builder.art.inks import COLOURS, colour_of, legible
from builder.art.suits import Style, suit_styles
from builder.art.symbols import draw_symbol, symbol_named, symbol_of
from builder.art.text import characters
from builder.art.vector import GOLD
from builder.engine.cards import HIDDEN, RANK_NAMES, SUIT_NAMES, SUITS, Card, rank_label
from builder.engine.deck import Deck
from builder.engine.faces import Face, rank_key, suit_key

CARD_ASPECT = 1.4
"""Height over width, as of a poker card: 2.5 by 3.5 inches."""

_JOKER = Style("jester", COLOURS["purple"])


class CardLook(Protocol):
    """What drawing needs of a theme."""

    @property
    def back(self) -> str: ...
    @property
    def emblems(self) -> Mapping[str, str]: ...
    @property
    def court_names(self) -> Mapping[str, str]: ...


@dataclass(frozen=True, eq=False)
class CardArt:
    look: CardLook
    deck: Deck = field(default_factory=Deck)
    sentences: Mapping[Card, str] = field(default_factory=dict)
    """The rules that are written on cards."""
    wild: Collection[Card] = frozenset()
    four_colour: bool = False

    @cached_property
    def suits(self) -> Mapping[str, Style]:
        return suit_styles(self.deck.faces, self.look.emblems, self.four_colour)

    def draw(self, painter: QPainter, rect: QRectF, card: Card, compact: bool = False) -> None:
        """A hidden card shows its back. `compact` leaves only an index that reads when tiny."""
        if card == HIDDEN:
            self.draw_back(painter, rect)
            return
        with blank_card(painter, rect):
            (card_fronts.draw_compact if compact else card_fronts.draw)(painter, self.front(card))

    def draw_face(self, painter: QPainter, rect: QRectF, face: Face, sentence: str = "") -> None:
        """It need not be one of the deck's."""
        with blank_card(painter, rect):
            card_fronts.draw(painter, self._front_of(face, sentence))

    def draw_suit(self, painter: QPainter, rect: QRectF, suit: str) -> None:
        symbol, colour = self.suits[suit]
        draw_symbol(painter, rect, symbol, legible(colour))

    def draw_back(self, painter: QPainter, rect: QRectF) -> None:
        """The same either way up, so that a printed card cannot be marked by turning it."""
        colour = QColor(self.look.back)
        with blank_card(painter, rect):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawRoundedRect(CARD.adjusted(5, 5, -5, -5), 4, 4)
            for _ in range(2):
                for row in range(4):
                    for column in range(5):
                        spot = QRectF(15 + column * 15, 13.5 + row * 14.6, 10, 10)
                        emblem = self.look.emblems[SUITS[(row * 2 + column) % 4]]
                        draw_emblem(painter, spot, emblem, colour.lighter(135).name())
                turn_upside_down(painter)
            painter.setPen(QPen(QColor(GOLD), 1.1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(CARD.adjusted(9, 9, -9, -9), 2, 2)
            painter.setBrush(colour.darker(125))
            painter.drawEllipse(CARD.center(), 20, 20)
            draw_emblem(painter, QRectF(36, 56, 28, 28), "sun", GOLD)

    def front(self, card: Card) -> Front:
        face = self.deck.face.get(card) or Face(card, card)
        return self._front_of(face, self.sentences.get(card, ""))

    def _front_of(self, face: Face, sentence: str) -> Front:
        rank, suit = rank_key(face.rank), suit_key(face.suit)
        style = self._style_of(face)
        picture = symbol_of(face.symbol) or (_JOKER.symbol if face.is_joker else style.symbol)
        return Front(
            rank=rank_label(rank) if rank in RANK_NAMES else face.rank,
            symbol=style.symbol if face.suit else picture,
            colour=colour_of(face.colour) or style.colour,
            picture=picture,
            court=self.look.court_names.get(rank, ""),
            suit=suit,
            suit_name="" if suit in SUIT_NAMES or face.suit == style.symbol else face.suit,
            name=face.name,
            text=face.text.strip(),
            sentence=sentence.strip(),
            value=face.value,
            wild=face.id in self.wild,
        )

    def _style_of(self, face: Face) -> Style:
        if suit := suit_key(face.suit):
            return self.suits.get(suit) or suit_styles([face], self.look.emblems)[suit]
        if face.is_joker:
            return _JOKER
        name = re.sub(r"(?i)^the (?=\S)", "", face.name or face.rank)
        named = (symbol_named(word) for word in (name, *reversed(name.split())))
        # Beside suits, a colour of its own would pass for one of them.
        inks = [COLOURS["grey"]] if self.deck.suits else list(COLOURS.values())
        return Style(
            next(filter(None, named), "".join(characters(name)[:1]).upper()),
            inks[zlib.crc32(face.id.encode(errors="replace")) % len(inks)],
        )
