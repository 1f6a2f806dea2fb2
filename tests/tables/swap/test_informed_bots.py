"""What blocks show a bot changes which cards it takes and gives, and when it calls."""

import pytest

from builder.bots.bot import NEVER
from builder.engine.events import Event
from builder.engine.phases.clues import Answered, note_answer
from builder.tables.swap.actions import PASS, Action
from builder.tables.swap.bots.bot import SwapBot
from builder.tables.swap.bots.evaluator import CollectingAim
from builder.tables.swap.bots.ranks import ranks_in
from builder.tables.swap.sets import Target
from tests.scripted import rules
from tests.tables.swap.support import table

OTHERS = {1: "3C 5C 7C JC", 2: "3D 5D 7D JD", 3: "4D 6D 8D QD"}


def seated(hand, middle, *answers, add="", others=None):
    """The bot of seat 0 early in play, having just heard how many of a rank some seats hold."""
    game = table("deduction" if answers else add, {**OTHERS, **(others or {}), 0: hand}, middle)
    bot = SwapBot("casual", game.match.view(0), 1)
    bot.hear(game.logged("middle")[0])
    for seat, rank, count in answers:
        note_answer(game.match.round, Answered(0, seat, rank, count), "")
        bot.hear(game.logged("note")[-1])
        bot.hear(Event("note", 0, {"text": "", "paused": 1}, None, ()))
    return bot, game.middle


def test_it_takes_the_card_that_a_rival_is_known_to_need():
    cards = ("2H 2S 6H TH", "KS AS 4S 8S")
    bot, middle = seated(*cards)
    assert bot.collector.best_swap(middle) == PASS
    bot, middle = seated(*cards, (1, "K", 3))
    assert bot.collector.best_swap(middle).take == ("KS",)


@pytest.mark.parametrize(("holder", "given"), [(2, True), (1, False)], ids=["partner", "rival"])
@pytest.mark.parametrize("hand", ["2H 2S KH TH", "2H 2S TH KH"])
def test_it_feeds_a_partner_and_not_a_rival(hand, holder, given):
    bot, middle = seated(hand, "2C AS 4S 8S", (holder, "K", 2))
    assert (bot.collector.best_swap(middle).give == ("KH",)) == given


def test_it_does_not_collect_a_rank_of_which_a_rival_holds_two():
    cards = ("KH 6H TH 2S", "KS AS 4S 8S")
    bot, middle = seated(*cards)
    assert bot.collector.best_swap(middle).take == ("KS",)
    bot, middle = seated(*cards, (1, "K", 2))
    assert bot.collector.best_swap(middle) == PASS


def test_it_sees_a_face_up_partners_need():
    bot, middle = seated(
        "2H 2S TH KH", "2C AS 4S 8S", add="full-information", others={2: "KC KD KS 3D"}
    )
    assert bot.collector.best_swap(middle).give == ("KH",)


def test_it_stops_a_rival_who_takes_the_fourth_of_a_rank_that_it_was_told_of():
    bot, _ = seated("2H 2S 6H TH", "KS AS 4S 8S", (1, "K", 3))
    bot.hear(Event("swap", 500, {"seat": 1, "take": ["KS"], "give": ["3C"]}, None, ()))
    assert bot.call_at < NEVER
    assert bot.call == Action("stop", side=1)


@pytest.mark.parametrize(("hand", "calls"), [("2H 2S 6H TH", True), ("2H 2S 6H KH", False)])
def test_it_ignores_a_signal_while_it_holds_a_card_of_its_partners_rank(hand, calls):
    bot, _ = seated(hand, "QS AS 4S 8S")
    bot.watcher.was_shown(2, ["KC", "KD"])
    for ms in range(20):
        bot.hear(Event("gesture", ms, {"seat": 2, "gesture": "wink"}, None, ()))
    assert (bot.call_at < NEVER) == calls


def test_five_of_a_rank_weigh_as_much_as_four():
    aim = CollectingAim(Target("matching"), ranks_in(rules()), extras=(("9", (0, 1, 2, 3, 4)),))
    plain, five = aim._replace(extras=()), ["9C", "9D", "9H", "9S", "9C"]
    assert aim.strength(five) - plain.strength(five) == 4
