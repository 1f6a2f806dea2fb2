"""What a frame says of a round's lines, and of the final standings."""

import pytest

from builder.blocks.looks import PLAIN
from builder.engine.events import EVERYONE, Event
from builder.engine.match import Match
from builder.games.matches import runner_for
from builder.live.frames import frame_of
from builder.live.ledgers import Ledgers
from builder.live.seat_feed import SeatFeed
from builder.live.wording import Wording
from tests.scripted import casual_match, design, rules


def played(compiled, rounds=1):
    match = Match(compiled, 1)
    runner = runner_for(match, ["random"] * compiled.players)
    for _ in range(rounds):
        runner.next_round()
        while not match.resting and match.result is None:
            runner.advance(60_000)
        if match.result:
            break
    return match


def public(type_, data):
    return Event(type=type_, ms=0, data=data, seen_by=EVERYONE)


def seen_by(seat, match, events=None):
    feed = SeatFeed(match.rules, Wording(PLAIN, match.rules.players, seat), seat)
    feed.watch(match.events if events is None else events)
    return frame_of(feed, match.now)


def column(ledger, side, *kinds):
    rows = (row for row in ledger["rows"] if row["kind"] in kinds and row["cells"][side])
    return [(row["why"], int(row["cells"][side].replace("−", "-"))) for row in rows]


def test_each_sides_column_holds_its_lines_in_order_and_adds_up():
    match = played(rules("king", add="doubling-the-stakes shared-pot hidden-identity"), rounds=2)
    frame = seen_by(0, match)
    ledgers = [row["ledger"] for row in frame["score"]["rounds"][:2]]
    assert frame["reveal"]["ledger"] == ledgers[-1]
    for seat in range(4):
        lines = [line for line in frame["score"]["lines"] if line["seat"] == seat]
        shown = [line for ledger in ledgers for line in column(ledger, seat, "line")]
        assert shown == [(line["why"], line["amount"]) for line in lines]
        last = sum(line["amount"] for line in lines if line["round"] == 2)
        totals = [("This deal", last), ("Total", match.standings.scores[seat])]
        assert column(ledgers[-1], seat, "sum", "total") == totals


def test_sides_share_a_row_only_where_that_keeps_the_order_of_each():
    match = played(rules("king"))
    end = next(at for at, event in enumerate(match.events) if event.type == "score")
    lines = [(0, "Bet"), (0, "Pot"), (1, "Pot"), (1, "Bet"), (1, "Bet")]
    scored = [public("score", {"seat": s, "amount": 5, "why": why}) for s, why in lines]
    frame = seen_by(0, match, [*match.events[:end], *scored, match.events[-1]])
    rows = [(row["why"], row["cells"][:2]) for row in frame["reveal"]["ledger"]["rows"][:-2]]
    both, second = ["+5", "+5"], ["", "+5"]
    assert rows == [("Bet", ["+5", ""]), ("Pot", both), ("Bet", second), ("Bet", second)]


def test_a_starting_score_is_a_line_but_no_part_of_the_rounds_sum():
    match = played(rules("king", add="last-standing"))
    frame = seen_by(0, match)
    assert column(frame["reveal"]["ledger"], 0, "start") == [
        ("Starting score (before the deal)", match.rules.lives)
    ]
    changes = [int(cell.replace("−", "-")) for cell in frame["score"]["rounds"][0]["cells"]]
    assert changes == match.round.changes


def test_secret_scores_show_only_the_viewers_own_lines_to_eye_and_ear():
    match = played(rules("king", add="secret-scores"))
    seat = match.round.changes.index(min(match.round.changes))
    frame = seen_by(seat, match)
    ledger = frame["reveal"]["ledger"]
    [(why, _), *_] = column(ledger, seat, "line")
    assert f"You: {why} −" in frame["narration"]
    others = {c for row in ledger["rows"] for at, c in enumerate(row["cells"]) if at != seat}
    assert others == {"", "?"}


def test_those_who_are_out_are_placed_by_how_long_they_lasted():
    match = played(rules("king", add="last-standing"), rounds=60)
    frame = seen_by(0, match)
    ends = [event.data["scores"] for event in match.events if event.type == "round-end"]
    places = frame["reveal"]["standings"]
    lasted = [sum(scores[place["seats"][0]] > 0 for scores in ends) for place in places]
    assert lasted == sorted(lasted, reverse=True)
    assert len({place["label"] for place in places}) == len(set(lasted)) > 2


@pytest.mark.parametrize(
    ("winners", "scores", "expected"),
    [
        ([2], [5, -10, 30, 5], [("1st", 2), ("2nd", 0), ("2nd", 3), ("4th", 1)]),
        ([1], [5, -10, 30, 0], [("1st", 1), ("2nd", 2), ("3rd", 0), ("4th", 3)]),
        ([], [5, -10, 30, 0], [("", 0), ("", 1), ("", 2), ("", 3)]),
    ],
    ids=["a tie", "a winner who is behind", "no winner"],
)
def test_final_standings_put_winners_first_and_then_go_by_score(winners, scores, expected):
    match = played(rules("king"))
    end = {"winners": winners, "losers": [], "scores": scores, "unfinished": False, "rounds": 1}
    frame = seen_by(0, match, [*match.events, public("match-end", end)])
    assert [(each["label"], *each["seats"]) for each in frame["reveal"]["standings"]] == expected


def test_chips_in_a_stack_are_itemised_down_to_what_is_held():
    match = casual_match(design("kemps", "betting-on-your-hand shared-pot"), max_rounds=1)
    ledgers, view = Ledgers(str), match.view(0)
    for event in match.events:
        ledgers.fold(event, view)
    cells = (row["cells"][0] for row in ledgers.by_round[1]["rows"] if "Chips" in row["why"])
    *lines, held = (int(cell.replace("−", "-") or 0) for cell in cells)
    assert len(lines) > 1
    assert 4 + sum(lines) == held
