"""Reading sentences, saying them back, refusing them, and completing them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.decks import deck_of
from builder.document import CardRow
from builder.engine.deck import Deck
from builder.house_rules.language import Language
from builder.house_rules.phrase import Cards, Phrase
from builder.house_rules.reading import UnreadableError, completions, read
from builder.house_rules.saying import say
from tests.house_rules.inventions import AWKWARD_NAMES, decks, sentences

USUAL = Language(contracts=("No hearts", "Oh, no!"))
ANIMALS = Language(
    deck_of(
        [
            *(CardRow(suit=s, rank=r) for s in ("Lions", "wolf") for r in ("1", "2", "Elder")),
            CardRow("The Dragon"),
        ]
    )
)
AS_WRITTEN = """\
Jokers are wild.
When a player calls, whoever holds the queen of spades takes a letter.
Once a round, a player may swap hands with their partner.
When a player takes the queen of spades, they lose 100 points.
When a player wins a trick, if they have at least 5 tricks, they gain 10 points.
A player may not lead a club unless they hold no diamonds.
When a player wins a trick, they gain 1 coin.
Each coin is worth 5 points.
When a player plays a two, the next player draws 2 cards and misses a turn.
When a player plays an ace, play reverses.
When a player rolls 6, they take another turn.
When a player lands on square 9, a player they choose moves 3 back.
When a player captures, if they have at most 4 points, they take another turn.
When a player rolls 6 three times running, they go back to the start.
When a round ends, if the contract is “Oh, no!”, everyone may give 2 rubies to the pot.
Twos and the queen of spades are wild.
The queen of spades is wild.
Once a match, a player may pay 3 coins to draw a card and everyone else loses −5 points.
"""


@pytest.mark.parametrize("text", AS_WRITTEN.splitlines())
def test_a_sentence_is_said_back_as_it_was_written(text):
    assert say(read(text, USUAL), USUAL) == text


def test_a_sentence_is_read_as_what_it_means():
    text = "When a player plays a two, the next player draws 2 cards and misses a turn."
    assert read(text, USUAL) == Phrase(
        "when",
        moment=Phrase("plays", cards=Cards("kind", "2")),
        effect=Phrase("draw", Phrase("next"), number=2),
        and_effect=Phrase("miss-turns", number=1),
    )


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("JOKERS ARE WILD", "Jokers are wild."),
        (
            "when a player rolls a six they moves back three",
            "When a player rolls 6, they move 3 back.",
        ),
        ("whenever a player calls, gain a coin", "When a player calls, they gain 1 coin."),
        ("each Q♠ is worth -1,000 point", "Each queen of spades is worth −1000 points."),
        ("a player can't lead 2s", "A player may not lead a two."),
        (
            "When a round ends, if whoever is behind holds a face card, gets ten points",
            "When a round ends, if whoever is behind holds a court card, "
            "whoever is behind gains 10 points.",
        ),
    ],
)
def test_case_stops_number_words_and_verb_endings_make_no_difference(typed, said):
    assert say(read(typed, USUAL), USUAL) == said


EVERYDAY = {
    "swap hands with any player": "they swap hands with a player they choose",
    "another player draws 2 cards": "a player they choose draws 2 cards",
    "a player of your choice misses a turn": "a player they choose misses a turn",
    "you may show your hand and draw a card": "they may show their hand and draw a card",
    "your partner gives you 2 points": "their partner gives 2 points to them",
    "all other players draw a card and go again": "everyone else draws a card and they take "
    "another turn",
    "if the leader holds a two, draw a card": "if whoever is ahead holds a two, they draw a card",
}


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        *(
            (f"When you play a two, {typed}.", f"When a player plays a two, {said}.")
            for typed, said in EVERYDAY.items()
        ),
        ("You cannot lead a club", "A player may not lead a club."),
        ("Once a turn you may draw a card", "Once a turn, a player may draw a card."),
        ("Each opponent is worth 2 points", "Each opponent is worth 2 points."),
    ],
)
def test_everyday_wording_is_said_back_in_ours_and_takes_no_counters_name(typed, said):
    assert say(read(typed, USUAL), USUAL) == said


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("dragon", "the Dragon"),
        ("the 1 of wolves", "the one of wolf"),
        ("elder-lions", "the Elder of Lions"),
        ("lion", "a Lion"),
        ("wolves", "a wolf"),
        ("an elder", "an Elder"),
        ("the queen of spades", "the queen of spades"),
    ],
)
def test_the_names_of_a_designers_deck_are_read(typed, said):
    sentence = read(f"A player may not take {typed}", ANIMALS)
    assert say(sentence, ANIMALS) == f"A player may not take {said}."


@pytest.mark.parametrize(
    ("text", "word", "told"),
    [
        ("When a player calls, they loose 5 points.", "loose", "Did you mean “lose”?"),
        ("When a player takes the Dragon, they lose 1 point", "Dragon", "no card, rank or suit"),
        ("When a player calls, they gain 99999 points", "99999", "from −10,000 to 10,000"),
        ("When a player calls, they gain 2 hearts", "hearts", "a counter of your own"),
        ("When a player calls, they gain 2 squares", "squares", "a counter of your own"),
        ("When a player takes this card, they lose 1 point", "this", "a card, a rank or a suit"),
        ("Jokers are wild. Twos are wild.", "Twos", "the end of the sentence"),
        ("Everyone passes their hand left.", "Everyone", "Say when it happens"),
        ("When you call, the leader swaps hands with your partner", "your", "another player acts"),
        ("When you call, the leader draws a card and they go again", "they", "could mean you"),
        ("When you call, you loose 5 points", "loose", "Did you mean “lose”?"),
        ("Swap hands with any player", "Swap", "Say when it happens"),
        ("When a player", "", "“calls”"),
        ("", "", "empty"),
        ("x" * 401, "x", "at most 400"),
    ],
)
def test_a_sentence_is_refused_at_the_word_where_reading_stopped(text, word, told):
    with pytest.raises(UnreadableError, match=told) as refusal:
        read(text, USUAL)
    assert text[refusal.value.start : refusal.value.end] == word


@pytest.mark.parametrize(
    ("typed", "whole"),
    [
        ("Wh", "when"),
        ("When you ", "When you play"),
        ("When a player takes the queen of sp", "When a player takes the queen of spades"),
        ("When a player calls, the next player ", "When a player calls, the next player loses"),
        ("When a player calls, they lose 5 ", "When a player calls, they lose 5 points"),
    ],
)
def test_a_half_typed_sentence_is_completed(typed, whole):
    assert whole in [typed[: each.start] + each.text for each in completions(typed, USUAL)]


@st.composite
def said_of_a_deck(draw):
    rows = draw(decks(st.sampled_from(AWKWARD_NAMES) | st.text(min_size=1, max_size=12)))
    deck = deck_of(rows) if rows else Deck()
    card = draw(st.sampled_from(["", *deck.cards[:1]]))
    language = Language(deck, USUAL.contracts, card, on_event=draw(st.booleans()))
    return language, draw(st.lists(sentences(language), min_size=4, max_size=4))


@settings(max_examples=25)
@given(said_of_a_deck())
def test_any_sentence_of_any_deck_is_read_back_as_it_was_said(made):
    language, written = made
    for sentence in written:
        text = say(sentence, language)
        assert read(text, language) == sentence, text
