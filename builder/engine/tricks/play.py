"""Playing a deal's tricks: card by card, or in one go for a batch."""

from typing import NamedTuple

from builder.engine.cards import Card
from builder.engine.decisions import Decision, Flow, Pick
from builder.engine.events import NOBODY
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.table import Shortcut
from builder.engine.tricks import kernel
from builder.engine.tricks.kernel import ACTED, DONE, POINTS, TURN, State
from builder.engine.tricks.law import Terms, new_state
from builder.engine.tricks.masks import BIT, COURTS_AND_ACES, PLACE, mask_of


class Played(NamedTuple):
    state: State
    options: int
    """The legal cards that there were to choose among, added up over every play."""


def play_tricks(round_: Round, terms: Terms, shortcut: Shortcut | None) -> Flow[Played]:
    stage, rules = round_.stage, round_.rules
    leader = stage.fact("leader", None, rules.left_of(round_.dealer))
    if shortcut:
        state, options, ms = shortcut(terms, [mask_of(hand) for hand in round_.hands], leader)
        stage.now += ms
        stage.emit("skipped", {}, _credits(rules, terms, state), NOBODY)
    else:
        state, options = new_state(leader), 0
        while not kernel.is_over(terms.law, state):
            options += yield from _play_trick(round_, terms, state)
    if state[DONE] < terms.law.tricks:
        stage.tell("Nothing was left to score, so the deal stopped.")
    return Played(state, options)


def _play_trick(round_: Round, terms: Terms, state: State) -> Flow[int]:
    stage, rules, options = round_.stage, round_.rules, 0
    order = rules.seats_from(state[TURN])
    points_before = state[POINTS : POINTS + rules.players]
    for seats in (order[:1], order[1:]) if rules.follow_together else ([seat] for seat in order):
        decisions = [_decision(round_, terms, state, seat) for seat in seats]
        together = len(seats) > 1
        stage.cause = rules.cause("follow_together") if together else ()
        cards: dict[int, Card] = yield from stage.ask_all(decisions, logged=together)
        for decision in decisions:
            seat, card = decision.seat, cards[decision.seat]
            options += len(decision.options)
            round_.hands[seat].remove(card)
            kernel.play(terms.law, terms.prices, state, seat, PLACE[card])
            stage.emit("play", {"seat": seat, "card": card}, stage.cause or rules.cause("clock"))
    stage.cause, winner = (), state[TURN]
    taken = {"seat": winner, "points": state[POINTS + winner] - points_before[winner]}
    stage.emit("trick", taken, rules.cause(*_at_work(rules, terms, state, state[DONE] - 1)))
    return options


def _decision(round_: Round, terms: Terms, state: State, seat: int) -> Decision:
    hand = round_.hands[seat]
    legal = kernel.legal(terms.law, state, mask_of(hand))
    prompt = "Play a card." if state[ACTED] else "Lead a card."
    return Decision(seat, "play", prompt, Pick.CARD, tuple([c for c in hand if BIT[c] & legal]))


def _at_work(rules: Rules, terms: Terms, state: State, trick: int) -> list[str]:
    """The options that shaped a trick, judged from its cards alone so that no hand is betrayed."""
    best, lead = 1 << state[kernel.PAST_BEST + trick], 1 << state[kernel.PAST_LEAD + trick]
    shaped = {
        "table": True,
        "wild_twos": best & terms.law.wild,
        "trump": best & terms.law.trumps and not lead & terms.law.trumps,
        "must_beat": best != lead,
        "court_points": state[kernel.PAST_CARDS + trick] & COURTS_AND_ACES,
    }
    return [option for option, did in shaped.items() if did and getattr(rules, option)]


def _credits(rules: Rules, terms: Terms, state: State) -> tuple[str, ...]:
    """Each block once for every `play` and `trick` event that would have carried it."""
    tricks = state[DONE]
    plays = rules.cause("clock") * (tricks * rules.players)
    if not (rules.wild_twos or rules.trump or rules.must_beat or rules.court_points):
        return plays + rules.cause("table") * tricks
    return sum((rules.cause(*_at_work(rules, terms, state, n)) for n in range(tricks)), plays)
