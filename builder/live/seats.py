"""The seats of a frame."""

from typing import Any

from builder.bots import PERSON
from builder.engine.goals import goal_of
from builder.engine.words import who
from builder.live.seat_feed import SeatFeed
from builder.tables.commentary import score_words
from builder.tables.frame import FrameSeat, SeatLetters, SeatProgress
from builder.tables.scene import Scene
from builder.tables.screen import Screen, SeatPose


def frame_seat(
    feed: SeatFeed, scene: Scene[Any], seat: int, player: str, is_asked: bool
) -> FrameSeat:
    screen, is_over = feed.screen, scene.round_over
    pose = SeatPose(_mood(scene, seat)) if is_over else screen.pose(scene, seat)
    is_active = is_asked or (not is_over and screen.has_turn(scene, seat))
    shown = player, pose, screen.seat_tag(scene, seat), is_active
    return feed.kept.get(
        ("seat", seat),
        (feed.slow_stamp, shown),
        scene.now,
        lambda: feed.wording.applied_to(_seat(screen, scene, seat, *shown)),
    )


def _seat(
    screen: Screen[Any],
    scene: Scene[Any],
    seat: int,
    player: str,
    pose: SeatPose,
    tag: str,
    is_active: bool,
) -> FrameSeat:
    view, begun = scene.view, scene.view.board.round_number > 0
    progress = screen.progress(scene, seat) if begun else None
    # In a match of one round, the progress is the score.
    goal = goal_of(view.rules)
    has_score = begun and not (goal.length == 1 and (progress or goal.is_one_win))
    has_score &= view.rules.secret_scores or view.score_of(seat) is not None
    made = FrameSeat(
        name=who(seat),
        player=player,
        score=score_words(view.rules, view.score_of(seat)) if has_score else "",
        letters=_letters(scene, seat) if has_score else None,
        progress=progress,
        team=screen.team(scene, seat),
        role=_role(scene, seat),
        tag=tag,
        piece=screen.seat_piece(scene, seat),
        badges=list(dict.fromkeys(reversed(view.badges(seat)))),
        active=is_active,
        pose=pose.name,
        pose_since=pose.since,
        description="",
    )
    made["description"] = _description(made)
    return made


def _mood(scene: Scene[Any], seat: int) -> str:
    for type_, glad, sorry in (("match-end", "winners", "losers"), ("round-end", "won", "lost")):
        if end := scene.latest.get(type_):
            if seat in end.data[glad]:
                return "happy"
            return "sad" if seat in end.data[sorry] else "rest"
    return "rest"


def _letters(scene: Scene[Any], seat: int) -> SeatLetters | None:
    rules, held = scene.view.rules, scene.view.score_of(seat)
    scale = goal_of(rules).scale
    if held is None or scale.unit != "letter":
        return None
    return SeatLetters(word=rules.word, held=held, tone="good" if scale.favour > 0 else "bad")


def _role(scene: Scene[Any], seat: int) -> str:
    rules, dealer = scene.view.rules, scene.view.board.dealer
    if rules.deck.cards:
        return "dealer" if seat == dealer else ""
    goes_first = dealer is not None and rules.players > 1 and seat == rules.left_of(dealer)
    return "first" if goes_first else ""


def _description(seat: FrameSeat) -> str:
    """All that its place at the table shows, or has no room for."""
    level, team, progress = seat["player"], seat["team"], seat["progress"]
    parts = [
        seat["name"],
        f"{level} bot" if level not in ("", PERSON) else "",
        team["label"] if team else "",
        seat["role"],
        seat["score"],
        _progress_words(progress) if progress else "",
        seat["tag"],
        *seat["badges"],
    ]
    return ", ".join(filter(None, parts))


def _progress_words(progress: SeatProgress) -> str:
    value, target = progress["value"], progress["target"]
    return f"{value} of {target}" if target else str(value)
