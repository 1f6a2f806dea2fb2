"""One prompt bar serves every rule, and the felt shows no more than the seat may know."""

import pytest

from builder.engine.decisions import Pick
from tests.ui.play.player import face

CHANGED_GAMES = {
    "kemps take-turns -no-turns": {Pick.ACTION},
    "kemps drafting deduction bidding": {Pick.CARD, Pick.SEAT, Pick.OPTION},
    "kemps traitor map-revealed-as-you-go": {Pick.ACTION},
    "king team-vs-team passing-cards doubling-the-stakes": {Pick.CARD, Pick.SEAT},
    "king calling-a-contract everyone-at-once": {Pick.NUMBER},
}


@pytest.mark.parametrize(("game", "picks"), CHANGED_GAMES.items())
def test_a_changed_game_is_played_through_the_same_bar_and_leaks_no_hand(sit_down, game, picks):
    player, prompts, met = sit_down(*game.split()), set(), set()
    player.keys("Plus", "Plus", "Plus")

    def look_and_move():
        theirs = {face(spot) for spot in player.spots("hand") if spot.zone["owner"]}
        assert player.frame["reveal"] or theirs <= {None}
        assert "{" not in player.question + player.tab.table.accessibleDescription()
        if player.decision and player.question not in prompts:
            prompts.add(player.question)
            met.add(player.decision.pick)
            player.tab.table.repaint()
        player.move()

    player.until(lambda: player.button("Replay"), look_and_move)
    assert picks <= met


def test_several_cards_are_confirmed_only_once_there_are_enough(sit_down):
    player = sit_down("king", "passing-cards")
    player.until(lambda: player.decision)
    places = player.open[:4]
    given = {face(place) for place in places[1:]}
    player.keys("Right", "Space", "Right", "Space")
    assert not player.button("Done").isEnabled()
    for place in places[2:]:
        player.click_card(place)
    player.click("Done")
    assert set(player.seen("choice", kind="give-cards")[0].data["answer"]) == given


def test_a_key_meant_for_a_card_does_not_answer_a_question_that_breaks_in(sit_down):
    player = sit_down("kemps", "direct-confrontation", "bluffing")
    player.until(lambda: player.thing("Challenge"), player.answer)
    player.keys("1")
    assert player.thing("Challenge")
    player.wait(600)
    player.keys("1")
    player.play_the_round()
    assert "challenged. The claim was" in player.question
    assert player.seen("choice", seat=0, kind="challenge", answer="yes")


def test_a_number_is_its_own_key_and_the_arrows_reach_the_rest(sit_down, qtbot, person):
    player = sit_down("king", "calling-a-contract")
    with qtbot.waitActive(player.tab):
        player.tab.activateWindow()
    player.until(lambda: player.thing("13"))
    person.keys("Left", "Left", "Return")
    assert player.seen("choice", seat=0, answer=12)
    player.tab.playtest(1)
    player.until(lambda: player.thing("13"))
    person.keys("3")
    assert player.seen("choice", seat=0, answer=3)


TOGETHER = "king fully-cooperative -direct-confrontation"


@pytest.mark.parametrize(
    ("game", "settings", "caption", "aim"),
    [
        ("kemps", {}, "Round 1", "Spell K-E-M-P-S and you lose."),
        ("kemps most-points", {"rounds": 4}, "Round 1 of 4", "The highest total wins."),
        ("kemps last-standing", {}, "Round 1", "The last with a life wins."),
        ("king", {"target_score": 300}, "Deal 1", "Play to ±300. The highest total wins."),
        (TOGETHER, {"target_score": 100}, "Deal 1 of 10", "needs 4 tasks, and loses on failing 7"),
        (f"{TOGETHER} cooperative-survival", {}, "Deal 1 of 8", "must keep a life to the end."),
    ],
)
def test_the_felt_says_how_the_match_is_won(sit_down, game, settings, caption, aim):
    player = sit_down(*game.split(), **settings)
    player.until(lambda: player.view.board.round_number, player.answer)
    assert player.frame["terms"]["caption"] == caption
    assert aim in player.terms


def marked_new(player):
    return {face(spot) for spot in player.spots("hand") if spot.piece["tag"] == "new"}


def test_cards_that_were_passed_to_you_are_marked_until_you_play(sit_down):
    player = sit_down("king", "passing-cards")
    player.until(lambda: player.decision)
    dealt = set(player.view.hand)
    assert not marked_new(player)
    player.reach_my_turn()
    marked = marked_new(player)
    assert len(marked) == 3
    assert marked == set(player.view.hand) - dealt
    player.move()
    assert not marked_new(player)


def test_the_bar_says_who_has_a_head_start_while_the_middle_is_barred(sit_down):
    player = sit_down("kent", "different-powers", players=12)
    player.until(lambda: player.marked("key") and player.marked("dimmed"), player.answer)
    assert "may grab first" in player.question
    player.reach_the_middle()
    assert "Pick a middle card" in player.question


@pytest.mark.parametrize("players", range(3, 7))
def test_open_hands_stay_clear_of_things_and_of_the_near_hand(sit_down, players):
    player = sit_down("king", "calling-a-contract", players=players)
    player.tab.resize(1280, 610)
    player.reach_my_turn()
    player.tab.sidebar.replay.click()
    player.keys("End")
    held = player.spots("hand")
    near = min(spot.rect.top() for spot in held if spot.zone["owner"] == 0)
    assert all(player.spots("front", seat) for seat in range(players))
    assert max(spot.rect.bottom() for spot in held if spot.zone["owner"]) <= near
    things = player.spots("front")
    assert not any(thing.rect.intersects(spot.rect) for thing in things for spot in held)
