"""Running house rules: the phases that they hang on a match's moments."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from builder.engine import moments
from builder.engine.decisions import YES, Flow, yes_or_no
from builder.engine.moments import Moment, Phase
from builder.engine.words import capitalised, who
from builder.house_rules.effects import change_and_tell, decide, how_many
from builder.house_rules.facts import MAY
from builder.house_rules.firing import Firing
from builder.house_rules.language import amount_of
from builder.house_rules.phrase import POINT, Phrase
from builder.house_rules.played import PlayedRule, all_rules, in_force
from builder.house_rules.players import conditions_hold, seats_chosen
from builder.house_rules.saying import say_part
from builder.house_rules.vocabulary import WORDS, meaning_of

if TYPE_CHECKING:
    from builder.house_rules.table import TableHouseRules

_Run = Callable[["TableHouseRules", PlayedRule, Any], Flow[None] | None]


def phases_of(table: "TableHouseRules", rule: PlayedRule) -> Iterator[tuple[Moment, Phase]]:
    sentence = rule.sentence
    run: _Run
    match sentence.word:
        case "when" | "event":
            trigger = table.triggers[sentence.moment_word or "round-starts"]
            at, run = [trigger.moment], partial(_at_moment, trigger.fires)
        case "start":
            at, run = [moments.MATCH_STARTS], _start
        case "worth" if sentence.each and sentence.each.counter:
            at, run = [moments.LAST_SCORING], _pay_worth
        case "worth":
            at, run = [moments.ROUND_JUDGED], _pay_worth
        case "values":
            at, run = [moments.ROUND_JUDGED], _pay_values
        case "first-to":
            at = [*table.score_moments] if sentence.thing == POINT else [moments.PLAY_STARTS]
            run = _check_first_to
        case _:
            return
    yield from ((moment, Phase(rule.id, partial(run, table, rule))) for moment in at)


def _at_moment(
    fires: Callable[[Any, PlayedRule], Iterable[int]],
    table: "TableHouseRules",
    rule: PlayedRule,
    round_: Any,
) -> Flow[None] | None:
    seats = list(fires(round_, rule))
    return _fire_for(table, rule, round_, seats) if seats else None


def _fire_for(
    table: "TableHouseRules", rule: PlayedRule, round_: Any, seats: Sequence[int]
) -> Flow[None]:
    paid: set[tuple[int, int]] = set()
    for place, seat in enumerate(seats):
        # The same seat again is another card, and so another moment.
        paid = set() if seat in seats[:place] else paid
        yield from fire(Firing(table, round_, rule, seat, paid))
    check_counters(table, round_)


def fire(firing: Firing) -> Flow[None]:
    """Its conditions, then its effects. If all decline an effect, what follows is off too."""
    sentence, seats = firing.rule.sentence, [firing.they]
    if not conditions_hold(firing, sentence):
        return
    for firing.effect, effect in enumerate(sentence.effects):
        if effect.who:
            seats = firing.last = yield from seats_chosen(firing, effect.who)
        if effect.may and seats and not (seats := (yield from _willing(firing, seats))):
            return
        acting = seats if WORDS[effect.word].has_subject else [firing.they]
        if acting:
            word = meaning_of(effect.word)
            run = _draw_event if word == "draw-event" else firing.table.effects[word]
            yield from run(firing, effect, acting) or ()


def _willing(firing: Firing, seats: Sequence[int]) -> Flow[list[int]]:
    firing.show_found()
    rule, field = firing.rule, ("effect", "and_effect")[firing.effect]
    yes = capitalised(say_part(rule.sentence, (field,), rule.language))
    about = {"rule": rule.id, "effect": firing.effect, "they": firing.they}
    answers = yield from firing.round.context.ask_all(
        yes_or_no(seat, MAY, firing.named(rule.text), yes, "No", **about) for seat in seats
    )
    return [seat for seat in seats if answers[seat] == YES]


def drawable_events(rules: Any) -> list[PlayedRule]:
    """The event cards whose effect is over at once, each as often as it has copies."""
    copies = {event.id: event.copies for event in rules.own_events}
    at_once = (rule for rule in all_rules(rules) if rule.sentence.word == "event")
    return [rule for rule in at_once for _ in range(copies.get(rule.event, 0))]


def _draw_event(firing: Firing, effect: Phrase, seats: Sequence[int]) -> Flow[None]:
    round_, cards = firing.round, drawable_events(firing.round.rules)
    for seat in seats if cards and not firing.rule.event else ():
        card: PlayedRule = round_.context.lot("drawn event", cards, attrgetter("event"))
        firing.tell(f"{who(seat)} drew the event “{card.name}”. {card.text}")
        with round_.context.because(card.id):
            yield from fire(Firing(firing.table, round_, card, seat))


def _start(table: "TableHouseRules", rule: PlayedRule, round_: Any) -> None:
    firing, sentence = Firing(table, round_, rule, round_.dealer, at_once=True), rule.sentence
    number, thing = sentence.number or 0, sentence.thing
    if [
        seat
        for seat in firing.once_a_side(firing.seats, thing)
        if firing.change(seat, thing, number)
    ]:
        firing.tell(f"everyone started with {amount_of(number, thing)}.")


def _pay_worth(table: "TableHouseRules", rule: PlayedRule, round_: Any) -> None:
    each = rule.sentence.each
    firing = Firing(table, round_, rule, round_.dealer, at_once=bool(each and each.counter))
    amounts = {seat: how_many(firing, each, seat) for seat in firing.seats}
    for seat, amount in amounts.items():
        change_and_tell(firing, seat, POINT, amount * (rule.sentence.number or 0))


def _pay_values(table: "TableHouseRules", rule: PlayedRule, round_: Any) -> None:
    firing, faces = Firing(table, round_, rule, round_.dealer), round_.rules.deck.face
    for seat in firing.seats:
        cards = table.cards_counted(round_, seat)
        change_and_tell(firing, seat, POINT, sum(faces[card].value for card in cards))


def _check_first_to(table: "TableHouseRules", rule: PlayedRule, round_: Any) -> None:
    """Of several who get there together, those with the most win."""
    firing, sentence = Firing(table, round_, rule, round_.dealer), rule.sentence
    amounts = {seat: firing.amount(seat, sentence.thing) for seat in firing.seats}
    if amounts and (most := max(amounts.values())) >= (sentence.number or 0):
        with round_.context.because(rule.id):
            decide(firing, [seat for seat in amounts if amounts[seat] == most], True, True)


def check_counters(table: "TableHouseRules", round_: Any) -> None:
    """A race to some number of a counter is looked at whenever a rule has run."""
    for rule in in_force(round_.rules, "first-to"):
        if rule.sentence.counter:
            _check_first_to(table, rule, round_)
