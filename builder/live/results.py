"""The scores of a frame: the score sheet, and the reveal that follows a round."""

from collections.abc import Sequence
from typing import Any

from builder.engine.goals import goal_of
from builder.engine.words import sentences, signed, who
from builder.tables import commentary
from builder.tables.frame import FrameScore, Reveal, RevealRow, ScoreRow
from builder.tables.scene import Scene
from builder.tables.screen import Screen
from builder.tables.things import tasks


def score_sheet(screen: Screen[Any], scene: Scene[Any]) -> FrameScore:
    """Without its `lines`, which the feed keeps."""
    view, board = scene.view, scene.view.board
    firsts = [side[0] for side in board.sides]
    rows = [ScoreRow(label=label, cells=[]) for label in screen.round_labels(scene)]
    for row, end in zip(rows, board.history, strict=False):
        row["cells"] = [signed(end["changes"][seat]) for seat in firsts]
    totals: Sequence[int | None] = [view.score_of(seat) for seat in firsts]
    if board.round_number and not scene.round_over:
        running = [each["value"] for seat in firsts if (each := screen.progress(scene, seat))]
        if running and goal_of(view.rules).length == 1:
            totals = running
    return FrameScore(
        sides=[list(side) for side in board.sides],
        headings=[who(*side) for side in board.sides],
        rounds=rows,
        totals=["?" if total is None else signed(total).lstrip("+") for total in totals],
        lines=[],
    )


def reveal(screen: Screen[Any], scene: Scene[Any]) -> Reveal:
    rules, timeline = scene.view.rules, screen.timeline(scene)
    end, finish = scene.latest.get("round-end"), scene.latest.get("match-end")
    # A timeline leaves no room for each seat's points, so they are told in words.
    changes = commentary.score_changes(end, rules) if end and timeline else ""
    title, text = screen.verdict(scene), changes
    if finish:
        # In a match of one round, who won that round is no news.
        repeats = finish.data["rounds"] == 1 and rules.sides != "together" and not timeline
        text = "" if repeats else sentences(title, changes)
        title = commentary.match_verdict(finish, rules)
    rows = [_row(scene, seat) for side in scene.view.board.sides for seat in side]
    return Reveal(
        title=title, text=sentences(tasks.outcome(scene), text), rows=rows, timeline=timeline
    )


def _row(scene: Scene[Any], seat: int) -> RevealRow:
    total = commentary.score_words(scene.view.rules, scene.view.score_of(seat))
    row = RevealRow(seat=seat, change="", tone="", text=f"now {total}")
    if end := scene.latest.get("round-end"):
        row["change"] = signed(end.data["changes"][seat])
        if seat in end.data["won"]:
            row["tone"] = "good"
        elif seat in end.data["lost"]:
            row["tone"] = "bad"
    return row
