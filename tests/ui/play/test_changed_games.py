"""One prompt bar serves every rule, and the felt shows no more than the seat may know."""

from itertools import combinations

import pytest
from PySide6.QtCore import QSizeF

from builder.engine.cards import HIDDEN
from builder.engine.decisions import Pick
from builder.tables import TABLES
from builder.ui.play.floor import Floor
from builder.ui.play.plates import describe_seat
from builder.ui.play.terms import terms_of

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
        spots = player.tab.table.spots
        theirs = {spot.card for spot in spots if spot.place.zone == "hand" and spot.place.seat}
        assert player.scene.round_over or theirs <= {HIDDEN}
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
    places = player.scene.marks.open[:4]
    given = {player.card_at(place) for place in places[1:]}
    player.keys("Right", "Space", "Right", "Space")
    assert not player.button("Done").isEnabled()
    for place in places[2:]:
        player.click_card(place)
    player.click("Done")
    assert set(player.seen("choice", kind="give-cards")[0].data["answer"]) == given


def test_a_secret_goal_is_a_badge_on_its_own_seat_alone(sit_down):
    player = sit_down("king", "hidden-personal-goal")
    player.reach_my_turn()
    [goal] = player.view.badges(0)
    assert goal in describe_seat(player.scene, 0)
    assert player.view.badges(1) == []


@pytest.mark.parametrize("size", [(732, 440), (988, 560), (1600, 900), (2200, 700)])
@pytest.mark.parametrize(
    ("table", "players"),
    [*(("swap", n) for n in range(2, 13)), *(("tricks", n) for n in range(3, 7))],
)
def test_seats_the_middle_and_the_terms_never_overlap(size, table, players):
    floor = Floor(QSizeF(*size), rules_at(table, players), 0)
    parts = [*floor.plates.values(), floor.centre, floor.notes]
    parts += [floor.last_trick] * (table == "tricks")
    assert all(floor.whole.contains(part) for part in parts)
    assert [pair for pair in combinations(parts, 2) if pair[0].intersects(pair[1])] == []


def test_a_key_meant_for_a_card_does_not_answer_a_question_that_breaks_in(sit_down):
    player = sit_down("kemps", "direct-confrontation", "bluffing")
    player.until(lambda: player.button("Challenge"), player.answer)
    player.keys("1")
    assert player.button("Challenge")
    player.wait(600)
    player.keys("1")
    player.play_the_round()
    assert "challenged. The claim was" in player.question
    assert player.seen("choice", seat=0, kind="challenge", answer="yes")


def test_a_number_is_its_own_key_and_the_arrows_reach_the_rest(sit_down, qtbot, person):
    player = sit_down("king", "calling-a-contract")
    with qtbot.waitActive(player.tab):
        player.tab.activateWindow()
    player.until(lambda: player.button("13"))
    person.keys("Left", "Left", "Return")
    assert player.seen("choice", seat=0, answer=12)
    player.tab.playtest(1)
    player.until(lambda: player.button("13"))
    person.keys("3")
    assert player.seen("choice", seat=0, answer=3)


@pytest.mark.parametrize("size", [(732, 440), (988, 540), (1600, 900)])
@pytest.mark.parametrize("players", range(2, 13))
def test_a_badge_has_room_and_never_covers_a_team_tag(size, players):
    floor = Floor(QSizeF(*size), rules_at("swap", players), 0)
    lines = [line for seat in floor.plates for line in floor.badge_lines(seat)]
    assert min(line.width() for line in lines) > 110
    assert not any(line.intersects(floor.team_tag(s)) for line in lines for s in floor.plates)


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
    terms = terms_of(player.scene)
    assert terms.caption == caption
    assert aim in terms.text


def test_cards_that_were_passed_to_you_are_marked_until_you_play(sit_down):
    player = sit_down("king", "passing-cards")
    player.until(lambda: player.decision)
    dealt = set(player.view.hand)
    assert not player.scene.marks.received
    player.reach_my_turn()
    marked = {player.card_at(place) for place in player.scene.marks.received}
    assert len(marked) == 3
    assert marked == set(player.view.hand) - dealt
    player.move()
    assert not player.scene.marks.received


def test_the_bar_says_who_has_a_head_start_while_the_middle_is_barred(sit_down):
    player = sit_down("kent", "different-powers", players=12)
    player.until(lambda: player.scene.marks.keys and player.scene.marks.barred, player.answer)
    assert "may grab first" in player.question
    player.reach_the_middle()
    assert "Click a card in the middle" in player.question


@pytest.mark.parametrize("players", range(3, 7))
def test_open_hands_stay_clear_of_badges_and_of_the_near_hand(sit_down, players):
    player = sit_down("king", "calling-a-contract", players=players)
    player.tab.resize(1280, 610)
    player.reach_my_turn()
    player.tab.sidebar.replay.click()
    player.keys("End")
    held = [spot for spot in player.tab.table.spots if spot.place.zone == "hand"]
    near = min(spot.rect.top() for spot in held if spot.place.seat == 0)
    assert all(player.view.badges(seat) for seat in range(players))
    assert max(spot.rect.bottom() for spot in held if spot.place.seat) <= near
    floor = Floor(QSizeF(player.tab.table.size()), player.scene.rules, 0)
    lines = [floor.badge_line_among_open_hands(seat) for seat in floor.plates]
    assert not any(line.intersects(spot.rect) for line in lines for spot in held)


def rules_at(name, players):
    table = TABLES[name].table
    return table.rules_type(table=table, players=players)
