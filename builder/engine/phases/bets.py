"""Bets that are made before play, and settled after it."""

from dataclasses import replace

from builder.engine.decisions import Decision, Flow, pick_seat, pick_tile
from builder.engine.facts import BET, Bet, Fact, Known
from builder.engine.goals import scale_of
from builder.engine.phases.chips import chips_in_words, give_chips, has_stacks, move_chips
from builder.engine.round import Round
from builder.engine.rules import Rules, Side
from builder.engine.words import counted, who
from builder.engine.zones import Tile

BETTING = Fact[bool]("betting", Known.TO_ALL)
BETS = Fact[int]("bets", Known.TO_ALL)
"""The chips that wait for the end of the round."""
RAISES = Fact[int]("raises", Known.TO_ALL)
ROUNDS_RAISED = Fact[int]("rounds-raised", Known.TO_ALL, lasting=True)


def pick_side(
    round_: Round, kind: str, prompt: str, seats: list[int], decline: str = ""
) -> Decision:
    """A side is picked by its first seat, and labelled with all its members."""
    question = pick_seat(0, kind, prompt, seats, decline)
    members = {seat: who(*round_.standings.side_of(seat)) for seat in seats}
    return replace(question, labels={**members, **question.labels})


def folders_sit_out(rules: Rules) -> bool:
    """Not where every hand is needed, for the points of play or for the table's task."""
    return not (rules.table.scores_points or rules.common_task)


def winning_counts(rules: Rules) -> bool:
    """Whether anything depends on who won a round, and not only on its points."""
    rewarded = rules.pot_ante or rules.luck_bonus or rules.winner_takes or rules.perk_for_winning
    return bool(rewarded or scale_of(rules).counts_rounds or not rules.table.scores_points)


def bet(round_: Round) -> Flow[None]:
    context, rules = round_.context, round_.rules
    if round_.judged:
        return
    paid = dict.fromkeys(round_.sides_in_turn(), 1)
    for side in paid:
        context.note(BET, side[0], Bet(1, True))
    context.note(
        BETTING, None, True, text=f"Each {rules.side_noun} in play put in a chip, to open the bets."
    )
    still_in, to_speak = list(paid), list(paid)
    while to_speak and _are_rivals(round_, still_in):
        side, level = to_speak.pop(0), max(paid.values())
        answer = yield from context.ask_side(side, _question(rules, paid, side))
        if answer == "fold":
            still_in.remove(side)
            deed = "folded"
        elif answer == "raise":
            place = still_in.index(side)
            to_speak = still_in[place + 1 :] + still_in[:place]
            _count_raise(round_, side[0])
            paid[side], deed = level + 1, f"raised to {level + 1} chips"
        else:
            deed = "checked" if paid[side] == level else f"matched {level} chips"
            paid[side] = level
        context.note(BET, side[0], Bet(paid[side], side in still_in), text=f"{who(*side)} {deed}.")
    _close_betting(round_, paid, still_in)


def settle_bets(round_: Round) -> None:
    folded = {seat for seat in round_.seats if has_folded(round_, seat)}
    if winning_counts(round_.rules) and (barred := sorted(round_.won & folded)):
        noun = round_.rules.table.round_noun
        round_.context.announce(f"{who(*barred)} had folded, and so could not win the {noun}.")
        round_.won -= folded
    if round_.context.fact(BETS):
        sides = dict.fromkeys(map(round_.standings.side_of, round_.seats))
        results = {s: result_of(round_, s) for s in sides if round_.context.fact(BET, s[0])}
        best = [side for side in results if results[side] == max(results.values())]
        _take_bets(round_, best, "with the best result of those still in")


def has_folded(round_: Round, seat: int) -> bool:
    own = round_.context.fact(BET, round_.standings.side_of(seat)[0])
    return own is not None and not own.still_in


def result_of(round_: Round, side: Side) -> tuple[int, ...]:
    """How well a side did in the round. Greater is better, and having left it is worst."""
    seat, sign = side[0], round_.rules.point_sign
    if has_folded(round_, seat) or seat in round_.withdrawn:
        return (0,)
    return 1, (seat in round_.won) - (seat in round_.lost), sign * round_.points[seat]


def _are_rivals(round_: Round, sides: list[Side]) -> bool:
    return len({round_.side_of(side[0]) for side in sides}) > 1


def _question(rules: Rules, paid: dict[Side, int], side: Side) -> Decision:
    level, pot, noun = max(paid.values()), sum(paid.values()), rules.table.round_noun
    owed, left = level - paid[side], rules.raises + 1 - level
    tiles = {"match": Tile("Check", "Stay in, and add nothing.", "circle", "Free")}
    if owed:
        price = f"Pay {chips_in_words(rules, owed)}"
        tiles = {
            "match": Tile(
                "Match", f"Stay in, and play for {pot + owed} chips or more.", "coin", price
            )
        }
    if left:
        price = f"Pay {chips_in_words(rules, owed + 1)}"
        text = f"The others must bet {level + 1} too, or fold."
        tiles["raise"] = Tile("Raise", text, "flame", price, "good")
    if owed:
        text = "You cannot win the bets, but still play and score."
        if winning_counts(rules):
            text = f"You cannot win the bets or the {noun}."
        if folders_sit_out(rules):
            text = f"Leave the {noun}: you neither win nor lose it."
        tiles["fold"] = Tile(
            "Fold", text, "flag", f"Lose {chips_in_words(rules, paid[side])}", "bad"
        )
    prompt = (
        f"The bets stand at {chips_in_words(rules, pot)}. Of those who stay in, whoever does best "
        f"in this {noun} takes them all. Raises left: {left}."
    )
    return pick_tile(0, "bet", prompt, tiles)


def _count_raise(round_: Round, seat: int) -> None:
    context = round_.context
    raises = context.fact(RAISES, seat, 0)
    context.note(RAISES, seat, raises + 1)
    if not raises:
        context.note(ROUNDS_RAISED, seat, context.fact(ROUNDS_RAISED, seat, 0) + 1)


def _close_betting(round_: Round, paid: dict[Side, int], still_in: list[Side]) -> None:
    context, sit_out = round_.context, folders_sit_out(round_.rules)
    for side, chips in paid.items():
        folded = "" if side in still_in else ", and folded"
        why = "Bet" if has_stacks(round_.rules) else f"Bet {counted(chips, 'chip')}{folded}"
        move_chips(round_, side, -chips, why)
        if folded and sit_out:
            round_.withdrawn.update(side)
    context.note(BETTING, None, False)
    context.note(BETS, None, sum(paid.values()))
    if not _are_rivals(round_, still_in):
        _take_bets(round_, still_in, "when all rivals folded")
        if sit_out:
            context.announce("After the fold, the hands were thrown in.")
            round_.decide()


def _take_bets(round_: Round, takers: list[Side], how: str) -> None:
    pot, verb = round_.context.fact(BETS, None, 0), "shared" if takers[1:] else "took"
    give_chips(round_, takers, pot, f"{verb.capitalize()} the bets")
    names = who(*(seat for side in takers for seat in side))
    text = f"{names} {verb} the bets, {chips_in_words(round_.rules, pot)}, {how}."
    round_.context.note(BETS, None, 0, text=text)
