"""The worked example says only what is true of the deal."""

from builder.blocks.looks import PLAIN
from builder.games import compile_design
from builder.tables.story import PassageList
from builder.tables.tricks.blocks.words import TrickWords
from builder.tables.tricks.story import TrickStory
from tests.scripted import design
from tests.tables.tricks.deals import A_SUIT_EACH, Deal


class Windfall(Deal):
    def draw(self, what, lots):
        return lots.index("windfall") if "windfall" in lots else super().draw(what, lots)


def test_a_two_that_an_event_made_wild_does_not_show_that_a_suit_is_gone():
    deal = Windfall(
        "4D 3C", "2C TD", "5D 4C", "5S 6S", contract="no-queens", add="events-and-shocks"
    )
    deal.play("4D 2C 5D 5S").finish()
    words = TrickWords(deal.rules, compile_design(design("king")).look)
    story = TrickStory(words, deal.match.events, ["Fox", "Bear", "Rabbit", "Cat"])
    first = next(p for p in story.parts() if isinstance(p, PassageList)).passages[0].text
    assert "Bear played a wild card, the two of clubs." in first
    assert "Cat, with no diamonds, played the five of spades." in first


def test_the_first_trick_at_which_a_house_rule_acts_is_told_with_what_it_did():
    text = "When a player wins a trick, if it is trick 9, they gain 5 points."
    deal = Deal(*A_SUIT_EACH, contract="no-men", house=[text]).finish()
    story = TrickStory(TrickWords(deal.rules, PLAIN), deal.match.events, "ABCD")
    tricks = dict(next(p for p in story.parts() if isinstance(p, PassageList)).passages)
    assert tricks["Trick 9."].endswith("House rule 1: A gained 5 points.")
