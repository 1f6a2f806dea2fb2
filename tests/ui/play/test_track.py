"""Racing on a track, with mouse and keys."""


def at_a_choice(player):
    while len(player.at_my_move().frame["prompt"].get("board", {}).get("moves", ())) < 2:
        player.keys("Space")
        player.tick()
    return player.frame["prompt"]["board"]


def race_to_the_end(player):
    while not player.at_my_move().button("Replay"):
        if board := player.frame["prompt"].get("board"):
            player.click_cells(board["moves"][-1]["cells"][0])
        else:
            player.keys("Space")
        player.tick()


def test_the_first_turn_teaches_and_a_piece_walks_once_the_die_lies_still(sit_down):
    player = sit_down("snakes-and-ladders").at_my_move()
    assert player.frame["advice"].startswith("You are red. Throw the die")
    motion = player.tab.table.motion
    player.keys("Space")
    player.tick(1)
    (red,) = (sprite for sprite in motion.sprites if sprite.face == "red")
    began, (roll,) = red.way[0], player.seen("roll")
    assert len(red.way) > roll.data["dice"][0]
    motion.advance(200)
    assert (motion.is_rolling, red.centre) == (True, began)
    for _ in range(100):
        motion.advance(40)
    assert red.centre == red.spot.centre != began


def test_a_piece_is_moved_by_a_click_on_it_or_on_where_it_would_end(sit_down):
    player = sit_down("ur")
    for touch in (lambda move: move["cells"][0], lambda move: move["ends"]):
        move = at_a_choice(player)["moves"][-1]
        player.click_cells(touch(move))
        assert f'"{player.my_moves[-1]}"' == move["option"]


def test_a_rivals_piece_is_explained_and_space_takes_the_hint(sit_down):
    player = sit_down("ur")
    board, made = at_a_choice(player), len(player.my_moves)
    player.click_cells("blue start")
    assert (player.frame["advice"], len(player.my_moves)) == ("You move red.", made)
    player.keys("H")
    player.until(lambda: "hint" in player.frame["prompt"]["board"], player.tick)
    hint = player.frame["prompt"]["board"]["hint"]
    player.keys("Space")
    player.tick()
    (hinted,) = (move["option"] for move in board["moves"] if move["cells"] == hint)
    assert f'"{player.my_moves[-1]}"' == hinted


def test_the_arrows_walk_only_the_pieces_that_can_move(sit_down):
    player = sit_down("ur")
    sources, reached = {move["cells"][0] for move in at_a_choice(player)["moves"]}, set()
    for _ in range(5):
        player.keys("Right")
        reached.add(player.tab.table.pointed_cell)
    assert reached == sources


def test_a_whole_race_is_played(sit_down):
    player = sit_down("ludo", players=2, pieces=2, squares=25, own_end=1)
    race_to_the_end(player)
    assert player.frame["status"] == "match-over"
