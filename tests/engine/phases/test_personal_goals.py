from builder.tables.tricks.personal_goals import GOAL, GOAL_CARDS, TrickGoal
from tests.engine.phases.support import king
from tests.scripted import drive


def test_hidden_personal_goals_are_secret_and_only_they_score():
    round_ = king("hidden-personal-goal", points=[99] * 4, tricks=[0, 3, 1, 0])
    drive(GOAL_CARDS.hand_out(round_))
    views = round_.context.views.seats
    assert [bool(view.fact(GOAL, 1)) for view in views] == [False, True, False, False]
    for seat in range(4):
        round_.context.note(GOAL, seat, TrickGoal("tricks", "", 3, 1))
    GOAL_CARDS.score(round_)
    assert round_.points == [0, 25, 0, 0]


def test_a_goal_of_your_own_pays_more_when_it_is_harder():
    [menu, *_] = next(GOAL_CARDS.hand_out(king("set-your-own-goal"))).decisions.values()
    offered = menu.about["goals"]
    assert offered["tricks::1"].stakes < offered["tricks::3"].stakes


def test_conflicting_goals_are_face_up_cannot_all_be_met_and_pay_on_top():
    round_ = king("conflicting-goals", points=[10] * 4)
    drive(GOAL_CARDS.hand_out(round_))
    wanted = [round_.context.views.onlooker.fact(GOAL, seat)[1] for seat in range(4)]
    assert wanted[0] == wanted[1] != wanted[2] == wanted[3]
    round_.captured = [[], wanted, [], []]
    GOAL_CARDS.score(round_)
    assert round_.points == [10, 60, 10, 10]
