"""A round's winners, and the rival that each of them charges."""

from dataclasses import replace

from builder.engine.decisions import Decision, Flow
from builder.engine.facts import Fact, Known
from builder.engine.goals import scale_of
from builder.engine.phases.bets import pick_side
from builder.engine.round import Round
from builder.engine.rules import Rules, Side
from builder.engine.scoring import totals_so_far
from builder.engine.words import sentences, signed, who
from builder.engine.zones import Tile

TARGETED_BY = Fact[list[int]]("targeted-by", Known.TO_ALL)
GRUDGE = Fact[int | None]("grudge", Known.TO_ALL, lasting=True)
"""Who last picked a side, until it has had its revenge."""
REVENGE_TIMES = 2


def winning_sides(round_: Round) -> list[Side]:
    return [side for side in round_.sides_in_turn() if side[0] in round_.won]


def cost_of_being_target(rules: Rules, times: int = 1) -> str:
    """Follows "must", as in "take 1 letter"."""
    scale, stakes = scale_of(rules), rules.winner_takes * times
    amount = scale.amount(stakes * (1 if scale.counts_rounds else rules.stake))
    return f"{'give up' if scale.favour > 0 else 'take'} {amount}"


def choose_target(round_: Round) -> Flow[None]:
    context, rules, standings = round_.context, round_.rules, round_.standings
    for side in winning_sides(round_):
        allies = round_.side_of(side[0])
        rivals = [s[0] for s in standings.sides if s[0] not in allies and s[0] not in standings.out]
        if not rivals:
            continue
        grudge = context.fact(GRUDGE, side[0])
        rival = yield from context.ask_side(side, _question(round_, side, rivals, grudge))
        times, how = (REVENGE_TIMES, " in revenge") if rival == grudge else (1, "")
        round_.pay(rival, -rules.winner_takes * times, f"Picked by {who(*side)}{how}")
        cost = cost_of_being_target(rules, times)
        text = f"{who(*side)} made {who(*standings.side_of(rival))} {cost}{how}."
        earlier = context.fact(TARGETED_BY, rival, list[int]())
        context.note(TARGETED_BY, rival, [*earlier, side[0]], text=text)
        if rival == grudge:
            context.note(GRUDGE, side[0], None)
        else:
            context.note(GRUDGE, rival, side[0])


def _question(round_: Round, side: Side, rivals: list[int], grudge: int | None) -> Decision:
    rules, standings = round_.rules, round_.standings
    scale, noun = standings.scale, rules.table.round_noun
    totals = {} if rules.secret_scores else dict(enumerate(totals_so_far(round_)))
    if scale.counts_rounds:
        totals = {seat: max(0, total) for seat, total in totals.items()}
    tiles = {}
    for rival in rivals:
        revenge = rival == grudge
        stakes = rules.winner_takes * (REVENGE_TIMES if revenge else 1)
        text = f"Now on {scale.amount(totals[rival])}." if totals else "A secret total."
        tiles[rival] = Tile(
            who(*standings.side_of(rival)),
            sentences(text, "Revenge: double." if revenge else ""),
            "flame" if revenge else "sword",
            signed(standings.in_favour(-stakes)),
            "good" if revenge else "",
        )
    own = f", and are now on {scale.amount(totals[side[0]])}" if totals else ""
    prompt = (
        f"You won the {noun}{own}. Pick a rival, who must {cost_of_being_target(rules)}, and may "
        "later hit back for double."
    )
    return replace(
        pick_side(round_, "target", prompt, rivals), tiles=tiles, about={"totals": totals}
    )
