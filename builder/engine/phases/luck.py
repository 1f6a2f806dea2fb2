"""A winner's bonus, which is banked or risked once the next hand has been seen."""

from builder.engine.decisions import NO, YES, Decision, Flow, pick_tile
from builder.engine.facts import RIDING, Fact, Known
from builder.engine.phases.bets import result_of
from builder.engine.phases.chips import chips_in_words, give_chips
from builder.engine.round import Round
from builder.engine.rules import Rules, Side
from builder.engine.words import counted, who
from builder.engine.zones import Tile

BONUS = Fact[int]("bonus", Known.TO_ALL, lasting=True)
"""Chips that are neither banked nor riding yet."""
LOST_BONUS = Fact[int]("lost-bonus", Known.TO_ALL)

_LIMIT_IN_BONUSES = 8


def ride_factor(rules: Rules) -> int:
    """Where one call decides among many sides, few finish ahead, so a ride pays more."""
    many = rules.sides != "dealer-alone" and len(rules.standing_sides()) > 2
    return 3 if many and not rules.table.scores_points else 2


def ride_verb(rules: Rules) -> str:
    return {2: "doubled", 3: "tripled"}[ride_factor(rules)]


def bonus_limit(rules: Rules) -> int:
    """So many chips are banked at once."""
    return _LIMIT_IN_BONUSES * rules.luck_bonus


def ride_condition(rules: Rules) -> str:
    """Follows "if you"."""
    if len(rules.standing_sides()) == 2:
        return f"do better than the other {rules.side_noun}"
    return "beat more rivals than beat you"


def bank_or_ride(round_: Round) -> Flow[None]:
    context, rules = round_.context, round_.rules
    for side in round_.sides_in_turn():
        if not (chips := context.fact(BONUS, side[0], 0)):
            continue
        forced = rules.must_ride and chips == rules.luck_bonus
        if forced or (yield from context.side_agrees(side, _question(rules, chips))):
            context.note(BONUS, side[0], 0)
            let = "had to let" if forced else "let"
            text = f"{who(*side)} {let} a bonus of {chips_in_words(rules, chips)} ride."
            context.note(RIDING, side[0], chips, text=text)
        else:
            _bank(round_, side, chips, "banked a bonus")


def settle_bonuses(round_: Round) -> None:
    context, rules, standings = round_.context, round_.rules, round_.standings
    sides = dict.fromkeys(standings.side_of(s) for s in round_.seats if s not in standings.out)
    for side in sides:
        chips = context.fact(BONUS, side[0], 0) + _end_ride(round_, side, list(sides))
        text = ""
        if side[0] in round_.won:
            chips += rules.luck_bonus
            text = f"{who(*side)} won a bonus of {chips_in_words(rules, rules.luck_bonus)}."
        if chips:
            context.note(BONUS, side[0], chips, text=text)
        if chips >= bonus_limit(rules):
            _bank(round_, side, chips, "reached the limit, and banked a bonus")
        elif chips and round_.number == standings.goal.length:
            _bank(round_, side, chips, "banked the last bonus")


def _end_ride(round_: Round, side: Side, sides: list[Side]) -> int:
    """The chips that are left of those that rode."""
    context, rules = round_.context, round_.rules
    if not (rode := context.fact(RIDING, side[0], 0)):
        return 0
    own = result_of(round_, side)
    rivals = [result_of(round_, each) for each in sides if each[0] not in round_.side_of(side[0])]
    beat, beaten = sum(own > each for each in rivals), sum(own < each for each in rivals)
    chips, outcome = rode, "stayed as it was"
    if beat > beaten:
        chips = rode * ride_factor(rules)
        outcome = f"was {ride_verb(rules)}, to {chips_in_words(rules, chips)}"
    elif beat < beaten:
        chips, outcome = 0, f"of {chips_in_words(rules, rode)} was lost"
        context.note(LOST_BONUS, side[0], rode)
    place = f"ahead of {counted(beat, 'rival')} and behind {beaten}"
    if len(rivals) == 1:
        place = "ahead" if beat else "behind" if beaten else "level"
    text = f"{who(*side)} finished {place}, so the riding bonus {outcome}."
    context.note(RIDING, side[0], 0, text=text)
    return chips


def _question(rules: Rules, chips: int) -> Decision:
    noun, prize = rules.table.round_noun, chips_in_words(rules, chips * ride_factor(rules))
    held, condition = chips_in_words(rules, chips), ride_condition(rules)
    tiles = {
        NO: Tile("Bank it", "It is yours, whatever happens.", "shield", f"Keep {held}", "good"),
        YES: Tile(
            "Let it ride",
            f"It grows if you {condition}, but may be lost.",
            "flame",
            f"For {prize}",
            "bad",
        ),
    }
    prompt = (
        f"Bank your bonus of {held}, or risk it on this hand? It is {ride_verb(rules)} if you "
        f"{condition} in this {noun}, kept if level, and otherwise lost."
    )
    return pick_tile(0, "ride", prompt, tiles, bonus=chips)


def _bank(round_: Round, side: Side, chips: int, deed: str) -> None:
    give_chips(round_, [side], chips, deed.capitalize())
    text = f"{who(*side)} {deed} of {chips_in_words(round_.rules, chips)}."
    round_.context.note(BONUS, side[0], 0, text=text)
