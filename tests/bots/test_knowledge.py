from copy import copy
from dataclasses import replace

import pytest

from builder.bots.knowledge import holds_one_of_each, known_hands, known_to_hold, known_to_lack
from builder.engine.decisions import NO_SEAT
from builder.engine.match import Match
from builder.engine.phases import exchanges, information, trades
from builder.engine.view import Views
from builder.games.matches import runner_for
from tests.engine.phases.pausing import played
from tests.engine.phases.support import HANDS, dealt
from tests.scripted import rules

_EVERY_WAY = "spare-hand passing-cards swapping-cards chance-with-mitigation ask-for-cards"


def view_of(round_, seat):
    return round_.context.views.seats[seat]


def test_only_the_giver_knows_where_passed_cards_went():
    round_ = dealt("passing-cards")
    played(exchanges.pass_cards(round_), *((s, (HANDS[s][:2],)) for s in range(4)))
    assert [known_to_hold(view_of(round_, seat), 1) for seat in (0, 2, 3)] == [{"2C"}, set(), set()]


def test_answers_and_asks_in_vain_are_known_to_all():
    round_ = dealt("deduction")
    questions = (0, 3), (0, "A"), (1, 0), (1, "C"), (2, 0), (2, "A"), (3, 0), (3, "A")
    played(information.ask_questions(round_), *questions)
    played(exchanges.ask_for_rank(round_), (0, 1), (0, "K"), *((s, NO_SEAT) for s in (1, 2, 3)))
    view = view_of(round_, 2)
    assert holds_one_of_each(view, 3) == [{"AC", "AD", "AH", "AS"}]
    assert known_to_hold(view, 0) == {"5C"}
    assert {"6C", "AH"} < known_to_lack(view, 0)
    assert known_to_lack(view, 1) == {"KC", "KD", "KH", "KS"}


def test_a_blind_trade_by_others_undoes_a_peek():
    round_ = dealt("deduction")
    trades.peek(round_, 0, 1)
    view = view_of(round_, 0)
    assert (known_to_hold(view, 1), len(known_to_lack(view, 1))) == ({*HANDS[1].split()}, 48)
    trades.trade_blind(round_, 1, 2, ("6D",))
    assert known_to_hold(view, 1) == known_to_lack(view, 1) == set()


def test_a_view_that_is_asked_after_every_event_knows_as_much_as_one_asked_once():
    crowded = replace(rules("king", f"{_EVERY_WAY} deduction"), max_rounds=1)
    events = runner_for(Match(crowded, 1), ["casual"] * 4).finish().events
    often, once = Views(crowded), Views(crowded)
    for event in events:
        often.fold(event)
        once.fold(event)
        assert known_hands(often.seats[0]) == known_hands(copy(once.seats[0]))
    assert any(hand.holds or hand.lacks for hand in known_hands(often.seats[0]))


@pytest.mark.parametrize(
    ("game", "remedy"), [("kemps", "reroll"), ("kemps", "plan"), ("king", "trade")]
)
def test_whatever_a_seat_knows_when_play_starts_is_true(game, remedy):
    answers = {"chance-with-mitigation": {"mitigation": remedy}, "drafting": {"format": "open"}}
    crowded = rules(game, f"{_EVERY_WAY} drafting negotiation deduction", answers=answers)
    match = Match(replace(crowded, max_rounds=2), 1)
    runner_for(match, ["casual"] * 4).finish()
    views, hands, checked = Views(crowded), {}, 0
    for event in match.events:
        views.fold(event)
        if event.type == "hand":
            hands[event.data["seat"]] = set(event.data["cards"])
        is_first_middle = event.type == "middle" and event.data["number"] == 1
        is_answer = event.data.get("fact", "").startswith("answered")
        if is_first_middle if game == "kemps" else is_answer:
            for view in views.seats:
                for seat, hand in hands.items():
                    assert known_to_hold(view, seat) <= hand
                    assert not known_to_lack(view, seat) & hand
                    assert all(cards & hand for cards in holds_one_of_each(view, seat))
                    checked += seat != view.seat and bool(known_to_hold(view, seat))
    assert checked > 10
