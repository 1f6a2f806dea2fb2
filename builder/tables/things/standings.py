"""How the sides stand, as things on the table: lives, wins, head starts and secret totals."""

from collections.abc import Iterator
from typing import Any

from builder.engine.facts import ALONE
from builder.engine.goals import goal_of
from builder.engine.phases.openings import DRAWN_START, START, shortened_limit_ms
from builder.engine.phases.records import RECORD
from builder.engine.phases.winnings import GRUDGE, REVENGE_TIMES, TARGETED_BY, cost_of_being_target
from builder.engine.rules import Rules, Side
from builder.engine.view import View
from builder.engine.words import signed, who
from builder.engine.zones import Piece, Tile, Zone
from builder.tables.scene import Scene
from builder.tables.things.pieces import aside, in_front_of, offer, tile

_MOST_TOKENS = 5


def zones(scene: Scene[Any]) -> Iterator[Zone]:
    view, rules = scene.view, scene.view.rules
    if not view.board.round_number:
        return
    yield from _targets(scene)
    if _has_tokens(rules):
        for side in view.board.sides:
            pieces = (*_count(view, side[0]), *_start(view, side[0]), *_marks(view, side[0]))
            yield in_front_of(keeper(scene, side), "standing", pieces)
    if (
        rules.secret_scores
        or rules.speed_up_percent
        or rules.by_lot
        or rules.sides == "dealer-alone"
    ):
        yield aside("standing", "", _reminders(view))


def keeper(scene: Scene[Any], side: Side) -> int:
    """The seat by which a side's things lie."""
    return scene.anchor if scene.anchor in side else side[0]


def _has_tokens(rules: Rules) -> bool:
    return rules.sides != "together" and bool(
        rules.goal in ("lives", "best-of")
        or rules.sides == "dealer-alone"
        or rules.handicap
        or rules.start_spread
        or rules.winner_takes
    )


def _count(view: View, seat: int) -> Iterator[Piece]:
    """A token for each life or win, and a faint one for each that is lost or still to be won."""
    goal, held = goal_of(view.rules), view.score_of(seat)
    if held is None or view.rules.goal not in ("lives", "best-of") or goal.length == 1:
        return
    if goal.eliminates and not held:
        yield tile(f"out {seat}", Tile("Out", "Plays on, but cannot win.", "flag", tone="bad"))
        return
    token, places = Tile("", emblem="star", tone="good"), max(held, goal.rounds // 2 + 1)
    if goal.eliminates:
        token, places = Tile("", emblem="heart", tone="bad"), max(held, view.rules.lives)
    if places > _MOST_TOKENS:
        yield tile(f"count {seat}", token._replace(title=goal.scale.amount(held)))
        return
    for place in range(places):
        yield tile(f"count {seat} {place}", token, spent=place >= held)


def _start(view: View, seat: int) -> Iterator[Piece]:
    scale = goal_of(view.rules).scale
    if change := view.fact(START, seat, 0):
        ahead = scale.favour * change > 0
        text = f"Started {scale.amount(abs(change))} {'ahead' if ahead else 'behind'}."
        title = "Head start" if ahead else "Handicap"
        yield tile(f"handicap {seat}", Tile(title, text, "flag", tone="good" if ahead else "bad"))
    drawn = view.fact(DRAWN_START, seat)
    if drawn is not None and view.board.round_number == 1:
        start = goal_of(view.rules).starting_score + drawn
        text = f"Drew a starting score of {scale.amount(start)}."
        yield tile(f"start {seat}", Tile(f"Drew {signed(start).lstrip('+')}", text, "flag"))


def _marks(view: View, seat: int) -> Iterator[Piece]:
    if view.fact(ALONE, seat):
        yield tile("alone", Tile("Alone", "Plays against all the others.", "sword"))
    if attackers := view.fact(TARGETED_BY, seat):
        words = Tile("Target", f"Picked by {who(*attackers)}.", "sword", tone="bad")
        yield tile(f"target {seat}", words, markers=tuple(attackers))
    elif (rival := view.fact(GRUDGE, seat)) is not None:
        cost = cost_of_being_target(view.rules, REVENGE_TIMES)
        text = f"If picked in revenge, {who(*view.rules.standing_side_of(rival))} must {cost}."
        yield tile(f"target {seat}", Tile("Grudge", text, "flame"), markers=(rival,))


def _targets(scene: Scene[Any]) -> Iterator[Zone]:
    """The question's own tiles, with each rival's face on them."""
    if question := scene.asked("target"):
        side_of = scene.view.rules.standing_side_of
        pieces = (
            tile(f"rival {seat}", words, option=seat, markers=side_of(seat))
            for seat, words in question.tiles.items()
        )
        yield offer("targets", "", pieces)


def _records(view: View) -> Iterator[Piece]:
    """All that there is to go on, for the totals that the viewer cannot see."""
    told = [
        f"{who(seat)} {seen.won}–{seen.lost}"
        for seat, *_ in view.board.sides
        if (seen := view.fact(RECORD, seat)) and view.score_of(seat) is None
    ]
    if told:
        yield tile("records", Tile("Won–lost", ", ".join(told), "book"))


def _reminders(view: View) -> Iterator[Piece]:
    rules, number = view.rules, view.board.round_number
    noun, total = rules.table.round_noun, None if view.seat is None else view.score_of(view.seat)
    if rules.secret_scores and total is not None and view.board.result is None:
        seen_by = "your team sees" if rules.sides == "teams" else "you see"
        amount = goal_of(rules).scale.amount(total)
        yield tile("own-total", Tile("Your total", f"Only {seen_by} it.", "eye", amount))
    yield from _records(view)
    if rules.sides == "dealer-alone" and (dealer := view.board.dealer) is not None:
        times = f"Dealer: ×{rules.players - 1}"
        text = f"{who(dealer)} against the rest, in this {noun}."
        yield tile("one-against-all", Tile("One against all", text, "sword", times))
    if rules.speed_up_percent:
        now, then = (f"{shortened_limit_ms(rules, n) / 1000:g} s" for n in (number, number + 1))
        text = f"{then} in the next {noun}." if then != now else "It gets no shorter."
        yield tile("limit", Tile(f"{now} to decide", text, "hourglass"))
    if rules.by_lot:
        yield tile("by-lot", Tile("By lot", "Chance makes every choice, yours too.", "hexagon"))
