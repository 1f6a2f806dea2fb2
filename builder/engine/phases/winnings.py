"""A round's winners, and the rival that each of them charges."""

from builder.engine.decisions import Flow
from builder.engine.facts import Fact, Known
from builder.engine.goals import scale_of
from builder.engine.phases.bets import pick_side
from builder.engine.round import Round
from builder.engine.rules import Rules, Side
from builder.engine.words import who

TARGETED_BY = Fact[list[int]]("targeted-by", Known.TO_ALL)
LAST_ATTACKER = Fact[int]("last-attacker", Known.TO_ALL, lasting=True)


def winning_sides(round_: Round) -> list[Side]:
    return [side for side in round_.sides_in_turn() if side[0] in round_.won]


def cost_of_being_target(rules: Rules) -> str:
    """Follows "must", as in "take 1 letter"."""
    scale = scale_of(rules)
    amount = scale.amount(rules.winner_takes * (1 if scale.counts_rounds else rules.stake))
    return f"{'give up' if scale.favour > 0 else 'take'} {amount}"


def choose_target(round_: Round) -> Flow[None]:
    context, rules, standings = round_.context, round_.rules, round_.standings
    cost = cost_of_being_target(rules)
    for side in winning_sides(round_):
        allies = round_.side_of(side[0])
        rivals = [s[0] for s in standings.sides if s[0] not in allies and s[0] not in standings.out]
        if not rivals:
            continue
        prompt = f"You won the {rules.table.round_noun}. Pick a rival, who must {cost}."
        rival = yield from context.ask_side(side, pick_side(round_, "target", prompt, rivals))
        round_.pay(rival, -rules.winner_takes, f"Picked as a target by {who(*side)}")
        text = f"{who(*side)} picked {who(*standings.side_of(rival))}, who had to {cost}."
        earlier = context.fact(TARGETED_BY, rival, list[int]())
        context.note(TARGETED_BY, rival, [*earlier, side[0]], text=text)
        context.note(LAST_ATTACKER, rival, side[0])
