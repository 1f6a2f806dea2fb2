"""Which game a text is taken for, and when that is only a stand-in."""

import pytest

from builder.catalog import GAMES
from builder.document import Design
from builder.document.known_games import KNOWN_GAMES
from builder.games import compile_design
from builder.games.open_game import open_game, restore_settings
from tests.document.support import load, state_in
from tests.document.test_plain_rules import TEXTS

KING = (TEXTS / "king-club.txt").read_text()
KEMPS = (TEXTS / "kemps-plain.txt").read_text()
GRAB_A_CORK = (
    "Take the aces, twos, threes and fours, and deal them out. When the dealer indicates, all "
    "slide one card to the left. With four of a kind, grab a cork. Whoever has no cork gets a "
    "letter, and whoever spells CORK is out."
)
TWENTY_DEALS = (
    "Four players follow suit. There are six negative contracts and a positive one. Each queen "
    "costs 100, each heart costs 30, and the king of hearts costs 320. The highest total wins."
)
BLACK_LADY = (
    "Pass three of your cards to a neighbour. Follow suit. Every heart is one point, and the "
    "queen of spades is 13. The game ends when a player reaches 50. The lowest score wins."
)
FIRST_TO = (
    "Kemps is played in pairs, each with a secret gesture. Swap cards with the middle until one "
    "of your team has four of a kind, and draw new ones from the pile when nobody wants them. "
    "A right call scores a point, and a wrong call costs a point. "
    "Whoever first gets {} points wins."
)
SPANISH = "{} se juega entre cuatro. Hay que asistir al palo, y gana quien tenga más puntos."
AVOID_HEARTS = "Follow suit. Each heart in your tricks costs a chip."
PREDICT = "Say how many tricks you will take. You score only for exactly what you bid."


def accepted(text, name="rules.txt"):
    file = load(text, name)
    return file.suggestion.accepted(file.design)


def tricks_file(title, how_to_play, players="4 players"):
    return (
        f"# {title}\n\n- From: {title}, a card game\n- Players: {players}\n\n"
        f"## How to play\n\n{how_to_play}\n\n"
        "## Its blocks\n\n- Core mechanic: trick-taking\n- Theme: abstract\n"
    )


def test_twos_are_no_teams_and_a_dealer_who_indicates_is_no_signal():
    design = accepted(GRAB_A_CORK)
    assert (GAMES[design.game].table, design.stand_in) == ("swap", True)
    assert not {"team-vs-team", "one-knows-cannot-say"} & set(design.blocks)
    assert "passing-cards" in design.blocks


@pytest.mark.parametrize(
    "text",
    [
        KING.replace("hearts 160", "hearts 80"),
        KING.replace("costs 20", "costs 2"),
        KING + "A revoke scores -75.",
        KING + "The match lasts 28 deals.",
        KING.replace("full pack of 52", "32-card pack"),
        KING + "The dealer chooses the contract.",
        KING + "The last contract is dominoes.",
        KING.replace("Four people", "Nine people"),
        KEMPS + "Deal five cards to each player.",
        KEMPS.replace("Four players", "14 players"),
    ],
    ids=range(10),
)
def test_a_text_with_a_bundled_games_blocks_and_other_numbers_is_a_stand_in(text):
    design = accepted(text)
    assert set(design.blocks) == GAMES[design.game].blocks
    assert design.stand_in


def test_turkish_king_is_known_by_its_scores_and_labelled():
    design = accepted(TWENTY_DEALS)
    assert (design.game, design.stand_in) == ("king", True)
    assert design.settings == {"preset": "turkish-king"}


def test_a_hearts_text_gets_its_passing_its_queen_and_its_limit():
    design = accepted(BLACK_LADY)
    rules = compile_design(design).rules
    (contract,) = rules.contracts
    assert (contract.cards, contract.per_trick, contract.trump) == ({"H": -1, "QS": -13}, 0, "none")
    assert (rules.goal, rules.target_score, rules.cards_passed) == ("fewest", 50, 3)
    assert design.stand_in


@pytest.mark.parametrize("points", [3, 4, 5, 7])
def test_first_to_so_many_points_is_a_race_of_that_length(points):
    design = accepted(FIRST_TO.format(points))
    rules = compile_design(design).rules
    assert (design.game, design.stand_in, design.fact("Players")) == ("kemps", True, None)
    assert (rules.goal, len(rules.word), rules.wrong_partner_call_costs) == ("race", points, True)


@pytest.mark.parametrize(
    "text",
    [
        "Tell one of your friends.",
        "One player shuffles.",
        "The cards are dealt by one person.",
        "If two players tie, they share.",
    ],
)
def test_some_of_the_players_are_not_the_player_count(text):
    assert load(text).suggestion.clues == ()


def test_a_game_for_one_is_still_read_as_that():
    assert accepted("A game for one.").fact("Players") == "1 player"


@pytest.mark.parametrize(
    ("text", "name", "game", "settings"),
    [
        (SPANISH.format("El King"), "reglas.txt", "king", {}),
        (SPANISH.format("Esto"), "reglas-kent.txt", "kent", {}),
        (SPANISH.format("Oh Hell"), "reglas.txt", "king", {"preset": "oh-hell"}),
    ],
)
def test_another_language_is_known_by_its_title_alone_and_says_so(text, name, game, settings):
    design = accepted(text, name)
    assert (design.game, design.stand_in, design.settings) == (game, True, settings)
    assert design.blocks
    assert "Only English" in load(text, name).warnings[1]


def test_another_language_with_no_known_title_gets_only_the_notice():
    file = load("四个人玩这个游戏，每人十三张牌，必须跟花色出牌，最后得分最高的人获胜。")
    assert file.suggestion.clues == ()
    assert "Only English" in file.warnings[1]


def test_no_english_text_is_taken_for_another_language():
    assert len(load("4 ppl. 52 deck. Signal partner, shout, score letter.").warnings) == 1
    assert {len(open_game(path).warnings) for path in TEXTS.glob("*.txt")} == {1}


@pytest.mark.parametrize(
    ("title", "text", "preset"),
    [
        ("Red Peril", AVOID_HEARTS, "hearts"),
        ("Red Peril", "Try not to take hearts.", "hearts"),
        ("Promises", PREDICT, "oh-hell"),
        ("Oh Hell! — a promise", "Follow suit.", "oh-hell"),
        ("Oh Hell", AVOID_HEARTS, "hearts"),
        ("Lonely Hearts Club", "Follow suit.", None),
        ("Many Perils", AVOID_HEARTS + " Then avoid the queens.", None),
    ],
)
def test_a_file_opens_on_the_preset_that_its_text_or_else_its_title_shows(title, text, preset):
    source = tricks_file(title, text)
    file = load(source)
    assert (file.design.settings.get("preset"), file.design.stand_in) == (preset, True)
    assert file.bytes_for(file.design) == source.encode()


def test_the_label_names_the_preset():
    compiled = compile_design(load(tricks_file("Red Peril", AVOID_HEARTS)).design)
    assert compiled.cautions == ["The stand-in uses the Hearts preset."]


@pytest.mark.parametrize(
    "edit",
    [
        lambda design: design.with_feeling("tense"),
        lambda design: design.with_pin("trick-taking"),
        lambda design: design.with_setting("players", 3),
        lambda design: design.with_setting("preset", None),
        lambda design: design.with_section("How to play", "Follow suit."),
    ],
)
def test_a_preset_from_the_text_comes_back_as_it_was_saved(edit):
    file = load(tricks_file("Red Peril", AVOID_HEARTS))
    assert file.design.settings == {"preset": "hearts"}
    assert load(file.bytes_for(edit(file.design))).design == edit(file.design)


def test_a_file_that_names_its_game_gets_no_preset_from_its_text():
    state = (
        '{"mechanics": {"core-mechanic": ["trick-taking"], "theme": "abstract"}, "playtest": '
        '{"version": 1, "game": "king", "stand_in": true, "settings": {"players": 3}}}'
    )
    file = load(f"{tricks_file('Hearts', AVOID_HEARTS)}\n## Saved state\n\n```json\n{state}\n```\n")
    assert file.design.settings == {"players": 3}
    saved = file.bytes_for(file.design.with_feeling("tense"))
    assert state_in(saved)["playtest"]["settings"] == {"players": 3}


def test_a_preset_from_the_text_can_be_restored_to_a_copy_without_prose(tmp_path):
    old = tmp_path / "old.md"
    old.write_text(tricks_file("Red Peril", AVOID_HEARTS), encoding="utf-8")
    bare = load(tricks_file("A game", "")).design
    assert restore_settings(bare, old).settings == {"preset": "hearts"}


def test_a_theme_keeps_the_suits_that_the_games_own_text_names():
    compiled = compile_design(load(tricks_file("Red Peril", AVOID_HEARTS)).design)
    assert list(compiled.look.suit_names.values()) == ["squares", "triangles", "hearts", "hexagons"]
    assert compiled.look.emblems["H"] == "heart"
    assert "names hearts, so they stay" in compiled.wires["abstract"].text
    assert "circle" not in " ".join(sentence.text for sentence in compiled.sentences)


def test_a_theme_renames_every_suit_of_a_bundled_game():
    themed = open_game("king").design.with_block("abstract")
    assert compile_design(themed).look.suit_names["H"] == "circles"


@pytest.mark.parametrize(
    ("fact", "said"),
    [
        ("9 players", "9"),
        ("Nine", "9"),
        ("8–10 players in 2 teams", "8 to 10"),
        ("8 or more players", "8 or more"),
        ("8, 2 teams", "8"),
        ("2 players", None),
        ("3–7 players", None),
        ("2+", None),
        ("a crowd", None),
    ],
)
def test_a_stand_in_says_when_it_seats_another_number_than_the_file(fact, said):
    cautions = compile_design(load(tricks_file("Duel", "Follow suit.", fact)).design).cautions
    expected = [f"The stand-in seats 4 players, but the file says {said}."] if said else []
    assert cautions == expected


def test_every_known_game_plays_as_it_is_declared():

    for known in KNOWN_GAMES:
        design = Design(blocks=known.blocks, game=known.game, settings=known.settings)
        compiled = compile_design(design)
        assert compiled.cautions == [], known.name
        assert known.settings.items() <= compiled.settings.items(), known.name


@pytest.mark.parametrize("name", ["hearts", "oh-hell"])
def test_the_published_files_open_on_their_presets(shared, name):
    path = shared / "format" / "samples" / f"{name}.md"
    file = open_game(path)
    assert (file.design.settings, file.design.stand_in) == ({"preset": name}, True)
    assert file.bytes_for(file.design) == path.read_bytes()
