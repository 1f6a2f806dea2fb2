"""Deduction at the swap table."""

from builder.engine.phases.clues import Answered
from builder.games.matches import play_match
from builder.tables.swap.bots.watcher import Watcher
from tests.engine.phases.support import dealt
from tests.scripted import rules


def answers_by_middle():
    middle, found = 0, []
    for event in play_match(rules("kemps", "deduction"), ["casual"] * 4).events:
        if event.type == "middle":
            middle = event.data["number"]
        elif event.data.get("fact", "").startswith("answered"):
            found.append((middle, Answered._make(event.data["value"])))
    return found


def test_everyone_asks_at_every_third_middle_and_bots_mostly_name_a_rank_that_is_held():
    found = answers_by_middle()
    assert {middle % 3 for middle, _ in found} == {0}
    assert [clue.asker for _, clue in found].count(0) * 4 == len(found)
    assert sum(clue.answer > 0 for _, clue in found) > len(found) / 2


def test_a_bot_that_heard_of_three_is_sure_of_a_set_only_once_the_fourth_is_taken():
    round_ = dealt("deduction")
    round_.show_hands()
    watcher = Watcher(round_.context.views.seats[0])
    watcher.heard_answer(Answered(2, 1, "9", 3))
    assert watcher.rules_out_set(1)
    watcher.saw_swap(1, ["9S"], ["6D"], recall=False)
    assert watcher.odds_of_set(1) == 1
