"""What house rules make of a player's moves: the "Once a…" rules to use, and the bans."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from builder.engine.cards import Card
from builder.engine.decisions import Flow
from builder.engine.words import capitalised, who
from builder.house_rules.effects import change_and_tell
from builder.house_rules.facts import last_use
from builder.house_rules.firing import Firing
from builder.house_rules.phrase import STAKE
from builder.house_rules.played import PlayedRule, in_force
from builder.house_rules.players import conditions_hold
from builder.house_rules.running import check_counters, fire
from builder.house_rules.saying import say_part

if TYPE_CHECKING:
    from builder.house_rules.table import TableHouseRules


def usable(table: "TableHouseRules", round_: Any, seat: int) -> list[PlayedRule]:
    """The "Once a…" rules that a seat may use now. It depends on nothing hidden from it."""

    def is_open(rule: PlayedRule) -> bool:
        if round_.context.fact(last_use(rule.id), seat) == _period(table, round_, rule, seat):
            return False
        if not (price := rule.sentence.price):
            return True
        firing, cost = Firing(table, round_, rule, seat), price.number or 0
        if price.thing == STAKE:
            return _can_lose_stakes(firing, seat, cost)
        return firing.can_spare(seat, price.thing, cost) == cost

    is_in = seat not in round_.standings.out and not round_.cut_short
    return [rule for rule in in_force(round_.rules, "once") if is_in and is_open(rule)]


def _can_lose_stakes(firing: Firing, seat: int, stakes: int) -> bool:
    """A count stops at none, so a stake that cannot be lost would cost nothing."""
    scale = firing.round.standings.scale
    return not scale.counts_rounds or scale.favour < 0 or firing.amount(seat, STAKE) >= stakes


def use(table: "TableHouseRules", round_: Any, seat: int, rule: PlayedRule) -> Flow[None]:
    firing, context = Firing(table, round_, rule, seat), round_.context
    with context.because(rule.id):
        text = firing.named(f"{who(seat)} used it.")
        context.note(last_use(rule.id), seat, _period(table, round_, rule, seat), text=text)
        if price := rule.sentence.price:
            change_and_tell(firing, seat, price.thing, -(price.number or 0))
        yield from fire(firing)
    check_counters(table, round_)


def use_label(rule: PlayedRule) -> str:
    """For its button, such as "Swap hands with your partner"."""
    sentence = replace(rule.sentence, and_effect=None)
    words = [say_part(sentence, (field,), rule.language) for field in ("price", "effect")]
    label = " to ".join(filter(None, words)).replace("their ", "your ").replace("they ", "you ")
    return capitalised(label)


def _period(table: "TableHouseRules", round_: Any, rule: PlayedRule, seat: int) -> list[int]:
    period = rule.sentence.period.word if rule.sentence.period else "match"
    turn = table.turn_number(round_, seat) if period == "turn" else 0
    return [0 if period == "match" else round_.number, turn]


def banned(
    table: "TableHouseRules",
    round_: Any,
    seat: int,
    move: str,
    cards: Iterable[Card],
    keep_one: bool = False,
) -> dict[Card, PlayedRule]:
    """Those of `cards` that the seat may not lead, play or take, each with the first rule against
    it. To lead is also to play. With `keep_one`, a ban that would leave none is lifted."""
    found: dict[Card, PlayedRule] = {}
    cards = list(cards)
    for rule in in_force(round_.rules, "ban"):
        sentence = rule.sentence
        if sentence.move and sentence.move.word in (move, "play" if move == "lead" else move):
            hit = [card for card in cards if card in rule.cards(sentence.cards)]
            if keep_one and {*hit, *found}.issuperset(cards):
                continue
            firing = Firing(table, round_, rule, seat)
            if hit and not (sentence.condition and conditions_hold(firing, sentence)):
                found = dict.fromkeys(hit, rule) | found
    return found
