from statistics import fmean

import pytest

from builder.engine.facts import ROLE, TASKS_SPOILED, TRAITOR
from builder.games.matches import play_quickly
from builder.tables.tricks.bots import aims
from builder.tables.tricks.bots.bot import TrickBot
from tests.tables.tricks.bots.support import answers
from tests.tables.tricks.deals import Deal, king


class Spoiler(TrickBot):
    """Plays its cards against the task, whatever its role and whoever is blamed."""

    @property
    def aim(self):
        aim = super().aim
        aim[aims.IS_TRAITOR], aim[aims.CAUTION] = 1, 0
        return aim


class LoyalSpoiler(Spoiler):
    @property
    def aim(self):
        is_loyal = self.view.fact(ROLE, self.seat) == "loyal"
        return (Spoiler if is_loyal else TrickBot).aim.fget(self)


def matches(block, player="casual", count=60):
    rules = king(block)
    return [play_quickly(rules, [player] * 4, index=index) for index in range(count)]


def share_done(played):
    done = sum(match.standings.tasks_done for match in played)
    return done / (done + sum(match.standings.tasks_failed for match in played))


def table_wins(played):
    return fmean(len(match.result.winners) > 1 for match in played)


def one_task(*hands):
    return Deal(*hands, add="shared-objective", task_size=1)


def test_it_takes_the_task_that_its_hand_can_do():
    assert answers(one_task("AC 2D", "3C KD", "4C 4D", "5C 5D")) == {"AC"}


def test_it_drops_a_task_card_on_its_owners_winner_and_keeps_it_from_anyone_else():
    hands = "AC 2C", "6C 3D", "7C 4D", "KC 5C"
    assert answers(one_task(*hands).play("KC none AC 6C 7C")) == {"KC"}
    assert answers(one_task(*hands).play("KC none 2C 6C 7C")) == {"5C"}


def test_a_traitor_spoils_by_following_suit_but_never_by_a_trump_or_discard():
    assert answers(one_task("KC 2D", "AC 3C", "4C 4D", "5C 5D").play("KC S KC"), kind=Spoiler) == {
        "AC"
    }
    assert answers(one_task("KC 2D", "AS 3D", "4C 4D", "5C 5D").play("KC S KC"), kind=Spoiler) == {
        "3D"
    }
    hands = "2C AD", "6C 3D", "KD 2H", "5C 5D"
    assert answers(one_task(*hands).play("KD none 2C 6C"), kind=Spoiler) == {"2H"}


def test_a_loyal_bot_plays_and_imagines_the_others_as_loyal():
    deal = Deal(add="traitor")
    traitor = deal.match.context.fact(TRAITOR)
    deal.say(deal.asked.options[0])
    for seat in range(4):
        view = deal.match.view(seat)
        false = [each for each in range(4) if aims.aim_of(view, each)[aims.IS_TRAITOR]]
        assert false == [traitor] * (seat == traitor)


@pytest.mark.parametrize("block", ["shared-objective", "cooperative-survival", "fully-cooperative"])
def test_a_cooperative_game_can_be_won_but_is_not_sure(block):
    assert 0.5 < table_wins(matches(block, count=30)) < 1
    assert share_done(matches(block, "random", 10)) < 0.15


def test_a_traitor_makes_a_contest_and_draws_more_than_its_share_of_blame():
    played = matches("traitor", count=80)
    assert 0.35 < share_done(played) < 0.65 and 0.3 < table_wins(played) < 0.7
    facts = [match.context.fact for match in played]
    own = sum(fact(TASKS_SPOILED, fact(TRAITOR), 0) for fact in facts)
    assert own / sum(fact(TASKS_SPOILED, seat, 0) for fact in facts for seat in range(4)) > 0.27


def test_the_loyal_players_gain_nothing_by_failing_on_purpose():
    played = matches("traitor", lambda view, seed: LoyalSpoiler("casual", view, seed), 40)
    assert table_wins(played) < 0.2
