from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.decks import USUAL_ROWS, deck_of, faults_in
from builder.decks.shape import as_list, makeup, names_in, names_on, with_jokers, with_names
from builder.document import CardRow
from builder.errors import UsageError


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("lions, owls and foxes", ["lions", "owls", "foxes"]),
        (" lions ,, owls, and  sand cats, ", ["lions", "owls", "sand cats"]),
        ("1-3; 7 to 8, elder", ["1", "2", "3", "7", "8", "elder"]),
        ('"salt and pepper", "1-3", 龙、虎', ["salt and pepper", "1-3", "龙", "虎"]),
    ],
)
def test_a_list_of_names_is_read_as_people_type_it(text, names):
    assert names_in(text) == names
    assert names_in(as_list(names)) == names


def test_a_suit_that_takes_anothers_place_keeps_its_cards():
    queen = CardRow("Witch", "spades", "Q", text="Boo")
    rows = [queen if (row.suit, row.rank) == ("spades", "Q") else row for row in USUAL_ROWS]
    shaped = with_names(rows, "suit", ["clubs", "lions", "hearts", "owls", "frogs"])
    assert shaped.became[queen] == replace(queen, suit="owls")
    assert [row.name for row in shaped.rows if row.name] == ["Witch"]
    assert makeup(deck_of(shaped.rows)) == "65 cards: 5 suits of 13"


def test_a_rank_dropped_at_one_end_does_not_become_one_added_at_the_other():
    shaped = with_names(USUAL_ROWS, "rank", [*names_on(USUAL_ROWS, "rank")[1:], "elder"])
    assert not shaped.became
    assert deck_of(shaped.rows).ordered_ranks[-2:] == ("A", "rank:elder")


def test_new_cards_follow_the_pattern_of_the_others():
    rows = [
        CardRow(suit="sun", rank=rank, copies=copies, colour="gold")
        for rank, copies in (("1", 3), ("2", 1))
    ]
    assert with_names(rows, "suit", ["sun", "moon"]).rows[2] == CardRow("", "moon", "1", 3)
    assert with_names(rows, "rank", ["1", "2", "3"]).rows[2] == CardRow(
        "", "sun", "3", colour="gold"
    )


def test_too_many_cards_are_refused():
    with pytest.raises(UsageError, match="more than 1,000 cards"):
        with_names(USUAL_ROWS, "rank", names_in("1-251"))


SUITS = st.lists(
    st.sampled_from(["clubs", "hearts", "lions", "owls", "龙"]), min_size=1, unique=True
)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(SUITS, SUITS, st.integers(0, 5))
def test_any_list_of_suits_is_what_the_deck_then_has(first, second, jokers):
    rows = with_jokers(with_names(USUAL_ROWS, "suit", first).rows, jokers)
    rows = with_names(rows, "suit", second).rows
    assert names_on(rows, "suit") == second
    assert not faults_in(rows)
    assert len(deck_of(rows).every_copy) == 13 * len(second) + jokers


def test_jokers_are_taken_from_the_last_of_their_rows():
    rows = (CardRow("Red Joker"), CardRow("Fool"), CardRow("Black Joker", copies=2))
    assert with_jokers(rows, 2) == (*rows[:2], CardRow("Black Joker"))
    assert with_jokers(rows, 0) == (CardRow("Fool"),)
    assert makeup(deck_of((*USUAL_ROWS[1:], *rows))) == (
        "55 cards: 4 suits of 12 to 13, 3 jokers and 1 other card"
    )
