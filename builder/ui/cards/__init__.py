"""The Cards tab, where the deck and the event deck are edited."""

from builder.ui.cards.tab import CardsTab

__all__ = ["CardsTab"]
