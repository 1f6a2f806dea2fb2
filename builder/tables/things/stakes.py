"""Bets, pots and bonuses, as things on the table. Chips keep their ids, and so are seen to move."""

from collections.abc import Iterator
from typing import Any

from builder.engine.facts import BET, POT, RIDING
from builder.engine.goals import scale_of
from builder.engine.phases.bets import BETS, BETTING
from builder.engine.phases.chips import STACK, TAKEN, chips_in_words, chips_to_a_stake, has_stacks
from builder.engine.phases.luck import BONUS, LOST_BONUS
from builder.engine.phases.pot import CLAIMS
from builder.engine.rules import Rules
from builder.engine.view import View
from builder.engine.zones import Piece, Tile, Zone
from builder.tables.scene import Scene
from builder.tables.things import standings
from builder.tables.things.pieces import aside, chips, in_front_of, offer, tile


def zones(scene: Scene[Any]) -> Iterator[Zone]:
    yield from standings.zones(scene)
    view, rules = scene.view, scene.view.rules
    if not rules.has_chips:
        return
    for side in view.board.sides:
        yield in_front_of(standings.keeper(scene, side), "chips", _chips_of(view, side[0]))
    lying = list(_pot(view))
    if scene.asked("pot"):
        yield offer("pot", "", lying)
        lying = []
    if view.fact(BETTING):
        bets = sum(bet.stakes for side in view.board.sides if (bet := view.fact(BET, side[0])))
        yield offer("bets", "", [chips("bets", bets, "All bets")])
    elif bets := view.fact(BETS, None, 0):
        lying.append(chips("bets", bets, "All bets"))
    yield aside("chips", "", [tile("chip-rate", _rate(rules)), *lying])


def _rate(rules: Rules) -> Tile:
    scale, rate = scale_of(rules), chips_to_a_stake(rules)
    if not has_stacks(rules):
        return Tile(f"A chip is {scale.amount(rules.stake)}", emblem="coin")
    gain, loss = ("gain", "give up") if scale.favour > 0 else ("rub out", "take")
    text = f"Reach {2 * rate} to {gain} one. Go into debt, and you {loss} one."
    return Tile(f"{rate} chips are a {scale.unit}", text, "coin")


def _pot(view: View) -> Iterator[Piece]:
    if pot := view.fact(POT, None, 0):
        yield chips("pot", pot, "Pot", markers=tuple(view.fact(CLAIMS, None, list[int]())))


def _chips_of(view: View, seat: int) -> Iterator[Piece]:
    bet, betting = view.fact(BET, seat), view.fact(BETTING)
    won = view.fact(TAKEN, seat, 0)
    if has_stacks(view.rules):
        held = view.fact(STACK, seat, chips_to_a_stake(view.rules))
        held -= bet.stakes if bet and betting else 0
        # Winnings lie beside the stack until the next round, unless the bank has had some.
        won = won if won <= held else 0
        held -= won
        yield chips(f"stack {seat}", held, "Debt" if held < 0 else "Chips")
    if bet and not bet.still_in:
        cost = f"Lost {chips_in_words(view.rules, bet.stakes)}"
        yield tile(f"folded {seat}", Tile("Folded", "", "flag", cost, "bad"))
    elif bet and (betting or view.fact(BETS)):
        yield chips(f"bet {seat}", bet.stakes, "Bet")
    if won:
        yield chips(_source_of_winnings(view, seat), won, "Won")
    if lost := view.fact(LOST_BONUS, seat, 0):
        yield chips(f"lost {seat}", lost, "Lost", spent=True)
    for fact, tag in ((RIDING, "Riding"), (BONUS, "Bonus")):
        if count := view.fact(fact, seat, 0):
            yield chips(f"{fact.name} {seat}", count, tag)


def _source_of_winnings(view: View, seat: int) -> str:
    """A pile that was taken gives its id to the side that won most, and so glides there."""
    richest = max(view.board.sides, key=lambda side: view.fact(TAKEN, side[0], 0))
    if seat in richest:
        for pile in (POT, BETS):
            if view.fact(pile) == 0:
                return pile.name
    return f"won {seat}"
