"""Phases for a round's winner: the pot, a bonus to risk, and a rival to charge."""

from builder.engine.decisions import Flow, yes_or_no
from builder.engine.facts import POT, RIDING
from builder.engine.phases.bets import pick_side, result_of
from builder.engine.round import Round
from builder.engine.rules import Side
from builder.engine.words import counted, who

MOST_DOUBLINGS = 3


def shared_pot(round_: Round) -> None:
    context, ante, sides = round_.context, round_.rules.pot_ante, round_.sides_in_turn()
    pot = context.fact(POT, None, 0) + ante * len(sides)
    for side in sides:
        round_.pay(side[0], -ante, "Ante")
    winners = _winning_sides(round_)
    if len(winners) == 1:
        round_.pay(winners[0][0], pot, "Took the pot")
        text, pot = f"{who(*winners[0])} took the pot of {counted(pot, 'stake')}.", 0
    else:
        text = f"The pot of {counted(pot, 'stake')} was carried over."
    context.note(POT, None, pot, f"Pot: {pot}", text)


def push_luck(round_: Round) -> Flow[None]:
    context, rules = round_.context, round_.rules
    for side in round_.sides_in_turn():
        riding = context.fact(RIDING, side[0], 0)
        if riding and not _in_top_half(round_, side):
            text, riding = f"{who(*side)} lost {counted(riding, 'riding stake')}.", 0
            context.note(RIDING, side[0], riding, text=text)
        bonus = 2 * riding + (rules.luck_bonus if side[0] in round_.won else 0)
        if not bonus:
            continue
        stakes = counted(bonus, "stake")
        if rules.must_ride:
            rides = not riding
        else:
            prompt = f"A bonus of {stakes}. Let it ride, for double or nothing?"
            question = yes_or_no(0, "ride", prompt, "Let it ride", "Bank it", bonus=bonus)
            rides = bonus < rules.luck_bonus << MOST_DOUBLINGS and (
                yield from context.side_agrees(side, question)
            )
        round_.pay(side[0], 0 if rides else bonus, "Banked a bonus")
        text = f"{who(*side)} {f'let {stakes} ride' if rides else f'banked {stakes}'}."
        riding, label = (bonus, f"{bonus} riding") if rides else (0, "")
        context.note(RIDING, side[0], riding, label, text)


def choose_target(round_: Round) -> Flow[None]:
    cost = round_.rules.winner_takes
    for side in _winning_sides(round_):
        rivals = [other[0] for other in round_.sides_in_turn() if other != side]
        if rivals:
            prompt = f"You won the round. Who loses {counted(cost, 'stake')}?"
            question = pick_side(round_, "target", prompt, rivals)
            rival = yield from round_.context.ask_side(side, question)
            round_.pay(rival, -cost, "Was the winner's target")
            round_.context.announce(f"{who(*side)} made {who(rival)} pay {counted(cost, 'stake')}.")


def _winning_sides(round_: Round) -> list[Side]:
    return [side for side in round_.sides_in_turn() if side[0] in round_.won]


def _in_top_half(round_: Round, side: Side) -> bool:
    """A side that is level with others has to share their places."""
    own = result_of(round_, side)
    results = [result_of(round_, other) for other in round_.sides_in_turn()]
    return 2 * sum(result >= own for result in results) <= len(results) + 1
