"""The piles table on paper."""

from builder.tables.paper import Cover, PosterText
from builder.tables.piles.rules import PilesRules
from builder.tables.piles.story import PilesStory
from builder.tables.piles.words import PilesWords
from builder.tables.turns.paper import TurnPaper

_HAND = 4


class PilesPaper(TurnPaper):
    cover = Cover("#2f6478", ("3H", "JH", "JS", "8C"), players=((2, "happy"), (6, "sad")))
    poster = PosterText("Draw, match, ask and meld, with any deck.", "Like Crazy Eights and Rummy")
    story = PilesStory

    rules: PilesRules
    words: PilesWords

    def idea(self) -> str:
        rules = self.rules
        ways = {
            "match a card in the middle": rules.matches,
            "ask one another for cards": rules.asks,
            "draw cards": rules.draws_first,
        }
        way = next(way for way, applies in ways.items() if applies)
        collects = "melds" if rules.meld_size else "books"
        return f"You take turns to {way}{f', and collect {collects}' * rules.lays_down}."

    def own_cover(self) -> Cover:
        """With cards that go together in this game."""
        rules, deck = self.rules, self.rules.deck
        if rules.meld_size and rules.melding.runs and deck.suits:
            cards = deck.by_suit(deck.of_kind(deck.suits[len(deck.suits) // 2]))[2:]
        elif rules.lays_down and not rules.matches:
            cards = deck.of_kind(deck.ranks[len(deck.ranks) // 2], deck.every_copy)
        else:
            cards = list(deck.cards[:: max(1, len(deck.cards) // _HAND)] if deck.faces else ())
        return self.cover._replace(cards=tuple(cards[:_HAND]) or self.cover.cards)


PAPER = PilesPaper
