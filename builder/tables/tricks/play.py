"""Playing a deal's tricks: card by card, or in one go for a batch."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from builder.engine.cards import Card
from builder.engine.decisions import Decision, Flow
from builder.engine.events import EVERYONE, NOBODY
from builder.engine.turn_order import TURN_ORDER, order_in
from builder.engine.turns import TURN_STARTS
from builder.engine.words import listed, who
from builder.tables.tricks import kernel
from builder.tables.tricks.deal_rules import DealTerms, new_state
from builder.tables.tricks.dealing import draw_after_a_trick
from builder.tables.tricks.duties import is_settled
from builder.tables.tricks.facts import FACE_DOWN, LEADER
from builder.tables.tricks.kernel import CAPTURED, DONE, PAST_CARDS, POINTS, TURN, State
from builder.tables.tricks.masks import lowest
from builder.tables.tricks.round import CARD_PLAYED, TRICK_WON, TrickRound
from builder.tables.tricks.rule_kinds import cards_watched, leave_play_alone
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.tasks import duties_that_end_play
from builder.tables.tricks.turn import take_turn, turn_of
from builder.tables.tricks.words import cards_in_words

_WILD = ("wild_twos", "wild", "event_turned")
"""The options that can make a card wild."""


class Shortcut(Protocol):
    """Plays a deal's cards out in one go, for a batch that needs no `Decision` during play."""

    def __call__(self, terms: DealTerms, hands: list[int], leader: int) -> tuple[State, int, int]:
        """The state at the end, the legal cards added up over every play, and the time taken."""


class Played(NamedTuple):
    state: State
    options: int
    """The legal cards that there were to choose among, added up over every play."""


def play_tricks(round_: TrickRound, terms: DealTerms, shortcut: Shortcut | None) -> Flow[Played]:
    context, rules = round_.context, round_.rules
    leader = _first_leader(round_, terms.play_rules.opening)
    round_.backwards ^= rules.anticlockwise  # A house rule may have reversed it already.
    if shortcut and not round_.cut_short and leave_play_alone(rules):
        state, options, ms = shortcut(terms, [*map(rules.places.mask_of, round_.hands)], leader)
        context.now += ms
        context.emit("skipped", {}, NOBODY, _credits(rules, terms, state))
        if TRICK_WON in round_.phases:
            yield from _go_over_tricks(round_, state)
        round_.taken = state[CAPTURED : CAPTURED + rules.players]
    else:
        state, options = new_state(leader), 0
        duties = duties_that_end_play(round_)
        while not (
            round_.cut_short or kernel.is_over(terms.play_rules, state) or is_settled(state, duties)
        ):
            options += yield from _play_trick(round_, terms, state)
    if state[DONE] < terms.play_rules.tricks and rules.sides != "together" and not round_.cut_short:
        context.announce("Nothing was left to score, so the deal stopped.")
    return Played(state, options)


def _first_leader(round_: TrickRound, openers: int) -> int:
    rules = round_.rules
    held = [rules.places.mask_of(hand) & openers for hand in round_.hands] if openers else []
    if any(held):
        return min((seat for seat in round_.seats if held[seat]), key=lambda s: lowest(held[s]))
    return round_.context.fact(LEADER, None, rules.first_leader(round_.dealer))


def _go_over_tricks(round_: TrickRound, state: State) -> Flow[None]:
    """After a shortcut, house rules run for each trick as they would have when it was won."""
    rules, watched = round_.rules, cards_watched(round_.rules)
    taken = round_.taken = [0] * rules.players
    for place in range(state[DONE]):
        cards, winner = state[PAST_CARDS + place], 0
        while not state[CAPTURED + winner] & cards:
            winner += 1
        taken[winner] |= cards
        if cards & watched or place + 1 == state[DONE]:
            round_.trick_number = place + 1
            yield from round_.reach(TRICK_WON, winner, rules.places.cards_in(cards))


def _play_trick(round_: TrickRound, terms: DealTerms, state: State) -> Flow[int]:
    """If a house rule ends the deal first, the cards on the table go to nobody."""
    context, rules, options = round_.context, round_.rules, 0
    round_.trick_number, round_.leader = state[DONE] + 1, state[TURN]
    order, points_before = _order_of_play(round_, state), state[POINTS : POINTS + rules.players]
    for seats in (order[:1], order[1:]) if rules.follow_together else ([seat] for seat in order):
        cause = rules.cause("follow_together") if seats[1:] else ()
        for decision, card in (yield from _cards_from(round_, terms, state, seats)):
            seat = decision.seat
            options += len(decision.options)
            round_.hands[seat].remove(card)
            kernel.play(terms.play_rules, terms.prices, state, seat, rules.places.of[card])
            context.emit(
                "play", {"seat": seat, "card": card}, EVERYONE, cause or rules.cause("clock")
            )
            if rules.secret_partners and rules.places.bit[card] & rules.black_queens:
                context.announce(f"{who(seat)} proved to be on the side of the black queens.")
            yield from round_.reach(CARD_PLAYED, seat, (card,))
    if state[DONE] == round_.trick_number:
        yield from _award_trick(round_, terms, state, points_before)
        if state[DONE] <= terms.play_rules.draws and not round_.cut_short:
            draw_after_a_trick(round_, state[TURN])
    return options


def _order_of_play(round_: TrickRound, state: State) -> list[int]:
    if not (round_.rules.house_rules or round_.backwards):
        return round_.rules.seats_from(state[TURN])
    before = order_in(round_.context.fact, round_.rules)
    order = before._replace(step=-1 if round_.backwards else 1)
    if order != before:
        round_.context.note(TURN_ORDER, None, order)
    if round_.backwards:
        round_.backward_tricks += (state[DONE],)
    return order.seats_from(state[TURN])


def _cards_from(
    round_: TrickRound, terms: DealTerms, state: State, seats: Sequence[int]
) -> Flow[list[tuple[Decision, Card]]]:
    """From one seat, or from several at once and face down. None once the deal is cut short."""
    context = round_.context
    for seat in seats if TURN_STARTS in round_.phases else ():
        if not round_.cut_short:
            context.emit("turn", {"seat": seat}, EVERYONE)
            yield from round_.reach(TURN_STARTS, seat)
    if round_.cut_short:
        return []
    if not seats[1:]:
        played = yield from take_turn(round_, terms, state, seats[0])
        return [played] if played else []
    turns = [turn_of(round_, terms, state, seat) for seat in seats]
    with context.because("follow_together"):
        cards = yield from context.ask_all(
            turns, on_answer=lambda seat: context.note(FACE_DOWN, seat, state[DONE])
        )
    return [(turn, cards[turn.seat]) for turn in turns]


def _award_trick(
    round_: TrickRound, terms: DealTerms, state: State, points_before: Sequence[int]
) -> Flow[None]:
    rules, winner, place = round_.rules, state[TURN], state[DONE] - 1
    points = state[POINTS + winner] - points_before[winner]
    told: dict[str, Any] = {"seat": winner, "points": points}
    told["text"] = _told(rules, terms, state, points)
    round_.context.emit("trick", told, EVERYONE, rules.cause(*_at_work(rules, terms, state, place)))
    round_.taken = state[CAPTURED : CAPTURED + rules.players]
    if TRICK_WON in round_.phases:
        yield from round_.reach(TRICK_WON, winner, rules.places.cards_in(state[PAST_CARDS + place]))


def _told(rules: TrickRules, terms: DealTerms, state: State, points: int) -> str:
    """The trick that was just taken: its cards, and those of them that score."""

    def in_words(cards: int) -> str:
        return cards_in_words(rules.places.cards_in(cards), rules.deck)

    place, play_rules = state[DONE] - 1, terms.play_rules
    cards, best = state[PAST_CARDS + place], 1 << state[kernel.PAST_BEST + place]
    ruffed = (
        best & play_rules.trumps and not play_rules.trumps >> state[kernel.PAST_LEAD + place] & 1
    )
    how = "a wild card, " if best & play_rules.wild else "a trump, " if ruffed else ""
    text = f"{who(state[TURN])} took {in_words(cards ^ best)} with {how}{in_words(best)}"
    # Where totals are secret, whoever wants to know must count.
    if not (points and rules.contract_scores) or rules.secret_scores:
        return f"{text}."
    priced = cards & play_rules.priced
    reasons = ["the trick"] * bool(terms.prices[kernel.TRICK_PRICE + place])
    reasons += [in_words(priced)] if priced else []
    return f"{text}: {rules.price(points)}{f' for {listed(reasons)}' if priced else ''}."


def _at_work(rules: TrickRules, terms: DealTerms, state: State, trick: int) -> list[str]:
    """The options that shaped a trick, judged from its cards alone so that no hand is betrayed."""
    best, lead = 1 << state[kernel.PAST_BEST + trick], 1 << state[kernel.PAST_LEAD + trick]
    shaped = {
        "table": True,
        **dict.fromkeys(_WILD, best & terms.play_rules.wild),
        "trump": best & terms.play_rules.trumps and not lead & terms.play_rules.trumps,
        "must_beat": best != lead,
        "court_points": rules.court_points and state[PAST_CARDS + trick] & rules.places.courts,
    }
    return [option for option, did in shaped.items() if did and getattr(rules, option)]


def _credits(rules: TrickRules, terms: DealTerms, state: State) -> tuple[str, ...]:
    """Each block once for every `play` and `trick` event that would have carried it."""
    tricks = state[DONE]
    plays = rules.cause("clock") * (tricks * rules.players)
    if not (rules.wild_cards or rules.trump or rules.must_beat or rules.court_points):
        return plays + rules.cause("table") * tricks
    return sum((rules.cause(*_at_work(rules, terms, state, n)) for n in range(tricks)), plays)
