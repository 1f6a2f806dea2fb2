"""Keeping dice and filling a score card, with mouse and keys."""


def touch(player, piece):
    (spot,) = (spot for spot in player.tab.table.spots if spot.id == piece)
    player.click_card(spot)
    player.tick()


def rolled(player):
    player.at_my_move().keys("Space")
    player.tick()
    player.until(lambda: not player.tab.table.motion.is_rolling)
    return [spot.piece["face"] for spot in player.at_my_move().spots("middle")]


def fill_the_card(player):
    while not player.at_my_move().button("Replay"):
        uses = player.frame["prompt"].get("pieces", {})
        if picks := [piece for piece, use in uses.items() if use["use"] == "pick"]:
            touch(player, picks[0])
        else:
            player.keys("Space")
            player.tick()


def test_dice_are_held_by_click_or_key_and_stay_held_for_the_next_roll(sit_down):
    player = sit_down("yacht")
    faces = rolled(player)
    assert "to keep it" in player.frame["advice"]
    for piece in ("die-0", "die-2", "die-2"):
        touch(player, piece)
    player.keys("5")
    rolled(player)
    kept = sorted((faces[0], faces[4]))
    assert player.my_moves[-1] == "keep-{}-{}".format(*kept)
    held = (
        s.piece["face"] for s in player.spots("middle") if s.id in player.tab.live.selection.chosen
    )
    assert sorted(held) == kept


def test_a_hasty_second_press_does_not_roll_again(sit_down):
    player = sit_down("yacht").at_my_move()
    for _ in range(2):
        player.keys("Space")
        player.tick(1)
    assert player.my_moves == ["roll"]


def test_holding_every_die_is_explained(sit_down):
    player = sit_down("yacht")
    rolled(player)
    player.keys("1", "2", "3", "4", "5", "Space")
    player.tick()
    assert (player.frame["advice"], player.my_moves) == ("Let go of at least one first.", ["roll"])


def test_a_box_shows_what_it_would_score_and_is_filled_by_keys(sit_down):
    player = sit_down("yacht", boxes=["sixes", "choice"])
    total = sum(rolled(player))
    assert player.spots("board")[2].piece["tile"]["cells"] == [f"+{total}", ""]
    player.keys("Up", "Return")
    player.tick()
    assert player.spots("board")[2].piece["tile"]["cells"][0] == str(total)


def test_a_hint_marks_the_dice_to_keep_or_the_box(sit_down):
    player = sit_down("yacht", boxes=["choice"])
    faces = rolled(player)
    player.keys("H")
    hinted = lambda: [p for p, use in player.frame["prompt"]["pieces"].items() if use.get("hinted")]  # noqa: E731
    player.until(hinted, player.tick)
    assert hinted() == [f"die-{at}" for at, face in enumerate(faces) if face > 4]


def test_the_card_adds_up_with_a_head_start_and_says_which_key_fills_a_box(sit_down):
    player = sit_down("yacht", "handicap", boxes=["choice"])
    rolled(player)
    lines = [spot.piece["tile"]["cells"] for spot in player.spots("board")]
    assert lines[-2:] == [["-20", ""], ["-20", "0"]]
    assert player.tab.bar.how.text().endswith("Enter")


def test_a_whole_game_is_played_from_a_pool(sit_down):
    player = sit_down("yacht", "drafting", dice=3, boxes=["sixes", "choice", "a-pair"])
    fill_the_card(player)
    assert any(move.startswith("take-") for move in player.my_moves)
    assert player.frame["status"] == "match-over"
