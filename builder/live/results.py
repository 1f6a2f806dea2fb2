"""The scores of a frame: the score sheet, and the reveal that follows a round."""

from collections.abc import Mapping, Sequence
from typing import Any

from builder.engine.goals import goal_of, scale_of
from builder.engine.words import sentences, who, with_minus
from builder.tables import commentary
from builder.tables.frame import FinalPlace, FrameScore, Reveal, RoundLedger, ScoreRow
from builder.tables.scene import Scene
from builder.tables.screen import Screen
from builder.tables.things import tasks

_ORDINALS = {1: "st", 2: "nd", 3: "rd"}


def score_sheet(
    screen: Screen[Any], scene: Scene[Any], ledgers: Mapping[int, RoundLedger]
) -> FrameScore:
    """Without its `lines`, which the feed keeps."""
    view, board = scene.view, scene.view.board
    firsts = [side[0] for side in board.sides]
    rows = [
        ScoreRow(label=label, cells=_changes(ledgers.get(number)), ledger=ledgers.get(number))
        for number, label in enumerate(screen.round_labels(scene), 1)
    ]
    totals: Sequence[int | None] = [view.score_of(seat) for seat in firsts]
    if board.round_number and not scene.round_over:
        running = [each["value"] for seat in firsts if (each := screen.progress(scene, seat))]
        if running and goal_of(view.rules).length == 1:
            totals = running
    return FrameScore(
        sides=[list(side) for side in board.sides],
        headings=[who(*side) for side in board.sides],
        rounds=rows,
        totals=["?" if total is None else with_minus(total) for total in totals],
        lines=[],
    )


def reveal(screen: Screen[Any], scene: Scene[Any], ledgers: Mapping[int, RoundLedger]) -> Reveal:
    rules, timeline = scene.view.rules, screen.timeline(scene)
    end, finish = scene.latest.get("round-end"), scene.latest.get("match-end")
    # A timeline may push a ledger of one line on to another page, so words tell that too.
    ledger = ledgers.get(scene.view.board.round_number)
    if goal_of(rules).is_one_win and not timeline:
        ledger = None
    is_short = ledger is not None and len(ledger["rows"]) <= 2
    changes = commentary.score_changes(end, rules) if end and timeline and is_short else ""
    title, text = screen.verdict(scene), changes
    if finish:
        # In a match of one round, who won that round is no news.
        repeats = finish.data["rounds"] == 1 and rules.sides != "together" and not timeline
        text = "" if repeats else sentences(title, changes)
        title = commentary.match_verdict(finish, rules)
    return Reveal(
        title=title,
        text=sentences(screen.explanation(scene), tasks.outcome(scene), text),
        ledger=ledger,
        timeline=timeline,
        standings=_standings(scene, finish.data) if finish else [],
    )


def _changes(ledger: RoundLedger | None) -> list[str]:
    """The row above the total is the round's sum, or else its only line."""
    return [cell or "0" for cell in ledger["rows"][-2]["cells"]] if ledger else []


def _standings(scene: Scene[Any], finish: Mapping[str, Any]) -> list[FinalPlace]:
    """Winners come first whatever their score, and a side that won only in part is split."""
    rules, winners, scores = scene.view.rules, finish["winners"], finish["scores"]
    groups = [
        seats
        for side in scene.view.board.sides
        for won in (True, False)
        if (seats := [seat for seat in side if (seat in winners) == won])
    ]

    has_no_scores = rules.traitor or goal_of(rules).is_one_win

    def rank(seats: Sequence[int]) -> tuple[bool, int, int]:
        """Of those who are out, whoever lasted longer is the better placed."""
        seat, history = seats[0], scene.view.board.history
        if seat in winners:
            return False, 0, 0
        lasted = sum(end["scores"][seat] > 0 for end in history if goal_of(rules).eliminates)
        return True, -scale_of(rules).favour * scores[seat], -lasted

    def place(seats: list[int]) -> FinalPlace:
        number = 1 + sum(rank(other) < rank(seats) for other in groups)
        return FinalPlace(
            label=f"{number}{_ORDINALS.get(number, 'th')}" if winners and groups[1:] else "",
            seats=seats,
            name=commentary.side_words(seats, rules),
            score="" if has_no_scores else commentary.score_words(rules, scores[seats[0]]),
            won=seats[0] in winners,
        )

    return [place(seats) for seats in (sorted(groups, key=rank) if winners else groups)]
