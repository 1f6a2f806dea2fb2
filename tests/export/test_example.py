import re

import pytest

from builder.export.example import worked_example
from builder.export.page import Items, Paragraph, TextTable, ZoneTable, plain
from builder.export.sample_matches import SampleMatches, play_samples
from builder.games import compile_design
from builder.games.matches import play_match
from tests.export.support import design


def told(parts):
    texts = [part.text for part in parts if isinstance(part, Paragraph)]
    texts += [item for part in parts if isinstance(part, Items) for item in part.items]
    return " ".join(map(plain, texts))


def faces(zone):
    return {piece["face"] for piece in zone.pieces}


def first_round(chosen):
    """Its example, and the events of each type."""
    compiled = compile_design(chosen)
    events = play_samples(compiled.rules).first_rounds[0]
    by_type = {e.type: [o.data for o in events if o.type == e.type] for e in events}
    return worked_example(compiled, SampleMatches(1, (events,))), by_type


def test_the_example_shows_the_hands_that_were_dealt_and_shown():
    parts, events = first_round(design())
    opening, closing = (part.zones for part in parts if isinstance(part, ZoneTable))
    dealt = [*events["round"][0]["hands"], events["middle"][0]["cards"]]
    assert list(map(faces, opening)) == [set(cards) for cards in dealt]
    assert list(map(faces, closing)) == list(map(set, events["reveal"][0]["hands"]))


def test_the_example_names_the_caller_and_says_whether_the_call_was_right():
    parts, events = first_round(design())
    call = events["reveal"][0]["call"]
    assert f"{('Fox', 'Bear', 'Rabbit', 'Cat')[call['seat']]} called “" in told(parts)
    assert f"the call was {'right' if call['right'] else 'wrong'}" in told(parts)


def score_table(parts):
    table = next(part for part in parts if type(part) is TextTable)
    return {row[0]: [int(cell.replace("−", "-")) for cell in row[1:]] for row in table.rows}


def test_the_tricks_of_an_example_add_up_to_its_score():
    parts, events = first_round(design("king"))
    tricks, *_, points = score_table(parts).values()
    assert sum(tricks) == 13
    assert points == events["round-end"][0]["scores"]


@pytest.mark.parametrize(
    ("game", "blocks"),
    [
        ("king", "scoring-cards handicap calling-a-contract"),
        ("king", "team-vs-team doubling-the-stakes handicap"),
        ("kemps", "last-standing"),
    ],
)
def test_an_example_has_a_row_for_each_reason_in_the_ledger_and_they_add_up(game, blocks):
    chosen = design(game, add=blocks, max_rounds=1)
    parts, events = first_round(chosen)
    rows, sides = score_table(parts), len(compile_design(chosen).rules.standing_sides())
    rows.pop("Tricks won", None)
    total = rows.pop("Total")
    assert len(rows) == len({line["why"] for line in events["score"]})
    assert total == list(map(sum, zip(*rows.values(), strict=True)))
    assert total == events["round-end"][0]["scores"][:sides]


def test_an_example_speaks_in_the_themes_words():
    story = told(first_round(design("king", add="poetic negotiation"))[0])
    assert not {"clubs", "diamonds", "hearts", "spades", "queen", "king"} & set(story.split())
    assert any(suit in story for suit in ("leaves", "suns", "raindrops", "moons"))


@pytest.mark.parametrize(
    ("game", "blocks"),
    [
        ("kemps", "chance-alone-decides"),
        ("kemps", "solo-in-parallel stop-on-a-signal hidden-hands"),
        ("kemps", "bluffing direct-confrontation shared-cards change-the-rules"),
        ("kent", "traitor shared-objective events-and-shocks drafting"),
        ("kent", "last-standing doubling-the-stakes map-revealed-as-you-go"),
        ("king", "hidden-personal-goal wild-cards team-vs-team"),
        ("king", "fully-cooperative shared-objective"),
        ("king", "one-loser hidden-identity bidding hand-management"),
    ],
)
def test_a_changed_game_gets_a_whole_example(game, blocks):
    story = told(first_round(design(game, add=blocks, max_rounds=2))[0])
    assert "dealt." in story
    assert "That left" in story
    assert "{" not in story
    assert "None" not in story


def test_the_playing_time_is_that_of_real_matches():
    rules = compile_design(design(word="NO")).rules
    lengths = [play_match(rules, ["casual"] * 4, 1, index).table_ms for index in range(2)]
    assert play_samples(rules).minutes == pytest.approx(sum(lengths) / 2 / 60_000)


@pytest.mark.parametrize("game", ["kemps", "king"])
@pytest.mark.parametrize("block", ["hidden-personal-goal", "conflicting-goals"])
def test_an_example_tells_each_players_goal_once(game, block):
    parts, _ = first_round(design(game, block))
    told = str(parts)
    assert len(re.findall(r"had this goal: \w", told)) == 4
