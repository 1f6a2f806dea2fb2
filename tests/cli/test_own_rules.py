"""House rules and decks, by flag and by the Python API."""

import json

import pytest

import builder as api
from builder.games.open_game import open_game

QUEEN = "When a player calls, whoever holds the queen of spades takes a letter."
COINS = ["When a player wins a trick, they gain 1 coin.", "Each coin is worth 5 points."]
IDLE = "When a player rolls 6, they take another turn."
SPECIFIED = [
    ("kemps", ["Jokers are wild."]),
    ("kemps", [QUEEN]),
    ("kemps", ["Once a round, a player may swap hands with their partner."]),
    ("king", ["When a player takes the queen of spades, they lose 100 points."]),
    ("king", ["When a player wins a trick, if they have at least 5 tricks, they gain 10 points."]),
    ("king", ["A player may not lead a club unless they hold no diamonds."]),
    ("king", COINS),
]
SUITS = ("Lions", "Owls", "Foxes", "Bears", "Frogs")


@pytest.fixture
def zoo(tmp_path):
    cards = [f";{suit};{rank};;" for suit in SUITS for rank in range(1, 9)]
    lines = ["Name;Suit;Rank;Count;Artist", *cards, "Dragon;;;1;", "Joker;;;2;"]
    (tmp_path / "zoo.csv").write_text("\n".join(lines))
    return tmp_path / "zoo.csv"


def flags(sentences):
    return [word for sentence in sentences for word in ("--rule", sentence)]


@pytest.mark.parametrize(("game", "sentences"), SPECIFIED)
def test_a_sentence_plays_by_flag_as_by_the_api_and_changes_the_game(builder, game, sentences):
    typed = [sentence.lower().rstrip(".") for sentence in sentences]
    listed = json.loads(builder("rules", game, *flags(typed), "--json").out)["house_rules"]
    assert [(each["text"], each["plays"]) for each in listed] == [(s, True) for s in sentences]
    usual = api.load(game)
    assert usual.change(rule=typed).house_rules == listed
    # Casual bots shed a card that costs a letter so well that its rule seldom fires.
    bots = "random" if sentences == [QUEEN] else "casual"
    batch = ("--games", 1, "--bots", bots, "--json")
    figures = json.loads(builder("simulate", game, *flags(typed), *batch).out)
    assert usual.change(rule=typed).simulate(1, bots=bots) == figures
    assert all(figures["fired"][each["id"]] for each in listed)
    before = usual.simulate(1, bots=bots)
    assert (figures["mean_scores"], figures["metrics"]) != (
        before["mean_scores"],
        before["metrics"],
    )


def test_a_deck_comes_before_the_rules_that_name_it_and_another_keeps_them(builder, zoo, tmp_path):
    rule, out = "When a player calls, whoever holds the Dragon takes a letter.", tmp_path / "zoo.md"
    saved = builder("edit", "kemps", "--rule", rule, "--deck", zoo, "--set", "word=ZOO", "-o", out)
    assert "left out: “Artist”" in saved.err
    rules = json.loads(builder("rules", out, "--json").out)
    assert rules["deck"][-1] == {
        "id": "joker",
        "name": "Joker",
        "suit": "",
        "rank": "",
        "copies": 2,
    }
    assert (len(rules["deck"]), rules["house_rules"][0]["plays"]) == (42, True)
    game = api.load("kemps").change(rule=rule, deck=zoo)
    assert game.deck == rules["deck"]
    assert "Artist" in game.change(add="drafting").warnings[0]
    assert f"1. {rule}" in (shown := builder("show", out).out)
    assert "43 cards, in Lions, Owls" in shown
    zoo.write_text(zoo.read_text().replace("Dragon", "Whale"))
    assert "“Dragon”, which is no card" in builder("edit", out, "--deck", zoo, "-o", out).err
    design = open_game(out).design
    assert (design.house_rules[0].text, design.settings) == (rule, {"word": "ZOO"})


def test_an_event_deck_is_taken_from_a_file(builder, tmp_path):
    (events := tmp_path / "events.csv").write_text("Name,Effect\nStorm,Everyone takes a letter")
    printed = builder("rules", "kemps", "--add", "events-and-shocks", "--events", events, "--json")
    assert [(r["id"], r["plays"]) for r in json.loads(printed.out)["card_rules"]] == [
        ("event-rule-storm", True)
    ]


def test_rules_are_removed_by_their_numbers_before_any_change():
    game = api.load("king").change(rule=[*COINS, IDLE]).change(unrule=[1, 2], rule=COINS[::-1])
    assert [rule["text"] for rule in game.house_rules] == [IDLE, *COINS[::-1]]
    assert len(game.change(unrule=1).house_rules) == 2
    with pytest.raises(api.BuilderError, match="no house rule 0: this game has 3"):
        game.change(unrule=0)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["--rule", "When a player sneezes, they lose."], "stopped at “sneezes”"),
        (["--rule", "Dragons are wild."], "“Dragons”"),
        (["--rule", ""], "is empty"),
        (flags([QUEEN] * 201), "at most 200 rules"),
        (["--unrule", "1"], "no house rule 1: this game has none"),
    ],
)
def test_wrong_usage_names_its_cause_and_saves_nothing(builder, tmp_path, arguments, why):
    assert why in builder("edit", "kemps", *arguments, "-o", tmp_path / "a.md", status=2).err
    assert not list(tmp_path.iterdir())


def test_a_faulty_deck_is_a_bad_file(builder, zoo):
    zoo.write_text(zoo.read_text() + "\n\ndragon")
    assert (
        "row 45: it has the same id as row 42"
        in builder("rules", "kemps", "--deck", zoo, status=1).err
    )


@pytest.mark.parametrize(
    "command",
    [
        ["check"],
        ["show"],
        ["rules"],
        ["simulate", "--games", 1],
        ["compare", "--games", 1],
        ["sweep", "--games", 1, "--vary", "word=A"],
    ],
)
def test_an_idle_rule_and_an_idle_deck_are_warned_of(builder, tmp_path, command):
    (deck := tmp_path / "few.csv").write_text("name,copies\nFox,4")
    api.load("kemps").change(rule=IDLE, deck=deck, settings={"word": "A"}).save(tmp_path / "a.md")
    printed = "".join(builder(command[0], tmp_path / "a.md", *command[1:]))
    assert "Your deck is idle." in printed
    assert "House rule 1 is idle." in printed
