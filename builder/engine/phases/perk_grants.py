"""The ways of coming by a perk for which nobody competes: dealt, built, earned or bought."""

from collections.abc import Iterable, Mapping
from typing import Any

from builder.engine.decisions import Decision, Flow, Pick
from builder.engine.facts import EARNED_PERKS, POWER, PURSE, UNUSED_PERKS, Fact, Known
from builder.engine.phases.perks import Perk, perks_of, take, use
from builder.engine.round import Round
from builder.engine.rules import Rules, Side
from builder.engine.words import counted, who
from builder.engine.zones import Tile

NO_PERK = "none"
BUILD_STARS = 3
"""What a player may spend on building a side. A perk costs its price in stars."""

BUILT = Fact[list[str]]("built", Known.TO_ALL, lasting=True)
HAS_EARNED = Fact[bool]("has-earned", Known.TO_ALL, lasting=True)
"""Whether a seat won the last round, and is still to choose its perk for that."""


def powers_to_deal(rules: Rules) -> dict[str, Perk]:
    """The dearest would decide the match by the luck of one draw, so they are the last resort."""
    perks = perks_of(rules)
    modest = {id_: perk for id_, perk in perks.items() if perk.price < BUILD_STARS}
    return modest if len(modest) >= rules.players else perks


def assign_powers(round_: Round) -> Flow[None]:
    context, perks = round_.context, powers_to_deal(round_.context.rules)
    left: list[str] = []
    for seat in round_.seats:
        if round_.rules.powers == "chosen":
            yield from _build(round_, seat)
            continue
        left = left or context.lots("powers", perks, len(perks))
        perk = perks[left.pop()]
        context.note(POWER, seat, perk.id, text=f"{who(seat)} got {perk.name} for the match.")


def _build(round_: Round, seat: int) -> Flow[None]:
    context, perks = round_.context, perks_of(round_.context.rules)
    built, stars = list[str](), BUILD_STARS
    while left := [p for p in perks.values() if p.id not in built and p.price <= stars]:
        tiles = {perk.id: perk.tile(counted(perk.price, "star")) for perk in left}
        prompt = (
            f"Choose your perks: you have {counted(stars, 'star')} to spend. "
            f"What you take is yours in every {round_.rules.table.round_noun}."
        )
        perk = perks[(yield from context.ask(_question(seat, prompt, tiles, stars=stars)))]
        built, stars = [*built, perk.id], stars - perk.price
        context.note(BUILT, seat, built, text=f"{who(seat)} chose {perk.name} for the match.")


def use_powers(round_: Round) -> Flow[None]:
    context = round_.context
    for seat in round_.seats:
        dealt = context.fact(POWER, seat)
        for perk in [dealt] if dealt else context.fact(BUILT, seat, list[str]()):
            yield from use(round_, seat, perk)


def earn(round_: Round) -> None:
    """The perk is chosen in the next round, so that nobody is asked once the match is over."""
    for seat in sorted(round_.won):
        round_.context.note(HAS_EARNED, seat, True)


def use_earned(round_: Round) -> Flow[None]:
    context, noun = round_.context, round_.rules.table.round_noun
    for seat in round_.seats:
        held = context.fact(EARNED_PERKS, seat, list[str]())
        if context.fact(HAS_EARNED, seat):
            context.note(HAS_EARNED, seat, False)
            if tiles := {p.id: p.tile() for p in _of_use(round_, seat) if p.id not in held}:
                prompt = f"You won the last {noun}: take a perk, free, for this and every {noun}."
                perk = yield from context.ask(_question(seat, prompt, tiles, kept=True))
                held = [*held, perk]
                text = f"{who(seat)} won the last {noun}, and took {tiles[perk].title} for good."
                context.note(EARNED_PERKS, seat, held, text=text)
        for perk in held:
            yield from use(round_, seat, perk)


def help_the_last(round_: Round) -> Flow[None]:
    levels = round_.standings.ranked()
    yield from _grant(round_, levels[-1] if levels[1:] else [], "in last place")


def reward_the_leader(round_: Round) -> Flow[None]:
    levels = round_.standings.ranked()
    yield from _grant(round_, levels[0] if levels[1:] else [], "in the lead")


def _grant(round_: Round, sides: Iterable[Side], where: str) -> Flow[None]:
    seats = {seat for side in sides for seat in side}
    prompt = f"You are {where}: take a perk, free, for this {round_.rules.table.round_noun} only."
    for seat in filter(seats.__contains__, round_.seats):
        tiles = {perk.id: perk.tile() for perk in _of_use(round_, seat)}
        perk = yield from round_.context.ask(_question(seat, prompt, tiles))
        take(
            round_, seat, perk, f"{who(seat)} took the {tiles[perk].title} perk, for being {where}."
        )
        yield from use(round_, seat, perk)


def use_once(round_: Round) -> Flow[None]:
    context, noun = round_.context, round_.rules.table.round_noun
    prompt = f"Use a perk in this {noun}? It is then gone for the rest of the match."
    for seat in round_.seats:
        # Sorted, so that a log does not depend on the order of the table's list.
        left = context.fact(UNUSED_PERKS, seat, sorted(perks_of(context.rules)))
        tiles = {p.id: p.tile("Once a match") for p in _of_use(round_, seat) if p.id in left}
        if not tiles:
            continue
        question = _question(seat, prompt, tiles, "Save them", turns_left=len(left))
        if (perk := (yield from context.ask(question))) != NO_PERK:
            context.note(UNUSED_PERKS, seat, [other for other in left if other != perk])
            take(round_, seat, perk, f"{who(seat)} used up {tiles[perk].title}.")
            yield from use(round_, seat, perk)


def buy(round_: Round) -> Flow[None]:
    context, rules = round_.context, round_.rules
    for seat in round_.seats:
        purse, perks = purse_of(round_, seat), _of_use(round_, seat)
        costs = {perk.id: perk.price * rules.perk_price for perk in perks}
        tiles = {p.id: p.tile(counted(costs[p.id], "coin")) for p in perks if costs[p.id] <= purse}
        if not tiles:
            continue
        prompt = (
            f"Buy a perk for this {rules.table.round_noun}? You have {counted(purse, 'coin')} "
            "for the rest of the match. Coins left over are worth nothing."
        )
        question = _question(seat, prompt, tiles, "Keep my coins", coins=purse)
        if (perk := (yield from context.ask(question))) != NO_PERK:
            spend(round_, seat, costs[perk])
            text = f"{who(seat)} bought {tiles[perk].title} for {tiles[perk].foot}."
            take(round_, seat, perk, text)
            yield from use(round_, seat, perk)


def purse_of(round_: Round, seat: int) -> int:
    return round_.context.fact(PURSE, seat, round_.rules.purse)


def spend(round_: Round, seat: int, coins: int) -> None:
    round_.context.note(PURSE, seat, purse_of(round_, seat) - coins)


def _of_use(round_: Round, seat: int) -> list[Perk]:
    """One that is in force for a seat would do nothing more."""
    context = round_.context
    perks = perks_of(context.rules).values()
    return [p for p in perks if not (p.in_force and context.fact(p.in_force, seat))]


def _question(
    seat: int, prompt: str, tiles: Mapping[str, Tile], decline: str = "", **about: Any
) -> Decision:
    labels = {id_: tile.title for id_, tile in tiles.items()}
    labels |= {NO_PERK: decline} if decline else {}
    return Decision(
        seat, "perk", prompt, Pick.OPTION, tuple(labels), labels=labels, about=about, tiles=tiles
    )
