"""Playing a deal's tricks: card by card, or in one go for a batch."""

from typing import Any, NamedTuple, Protocol

from builder.engine.cards import Card, card_name
from builder.engine.decisions import Decision, Flow, Pick
from builder.engine.events import EVERYONE, NOBODY
from builder.engine.words import listed, who
from builder.tables.tricks import kernel
from builder.tables.tricks.deal_rules import DealTerms, new_state
from builder.tables.tricks.duties import is_settled
from builder.tables.tricks.facts import FACE_DOWN, LEADER
from builder.tables.tricks.kernel import ACTED, DONE, POINTS, TURN, State
from builder.tables.tricks.masks import (
    BIT,
    BLACK_QUEENS,
    CARD_AT,
    COURTS_AND_ACES,
    PLACE,
    cards_in,
    mask_of,
)
from builder.tables.tricks.round import CARD_PLAYED, TRICK_WON, TrickRound
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.tasks import duties_that_end_play
from builder.tables.tricks.words import cards_in_words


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
    leader = context.fact(LEADER, None, rules.left_of(round_.dealer))
    if shortcut:
        state, options, ms = shortcut(terms, [mask_of(hand) for hand in round_.hands], leader)
        context.now += ms
        context.emit("skipped", {}, NOBODY, _credits(rules, terms, state))
    else:
        state, options = new_state(leader), 0
        duties = duties_that_end_play(round_)
        while not (kernel.is_over(terms.play_rules, state) or is_settled(state, duties)):
            options += yield from _play_trick(round_, terms, state)
    if state[DONE] < terms.play_rules.tricks and rules.sides != "together":
        context.announce("Nothing was left to score, so the deal stopped.")
    return Played(state, options)


def _play_trick(round_: TrickRound, terms: DealTerms, state: State) -> Flow[int]:
    context, rules, options = round_.context, round_.rules, 0
    order = rules.seats_from(state[TURN])
    points_before = state[POINTS : POINTS + rules.players]
    for seats in (order[:1], order[1:]) if rules.follow_together else ([seat] for seat in order):
        decisions = [_decision(round_, terms, state, seat) for seat in seats]
        together = len(seats) > 1
        cause = rules.cause("follow_together") if together else ()
        if together:
            with context.crediting(cause):
                cards: dict[int, Card] = yield from context.ask_all(
                    decisions, on_answer=lambda seat: context.note(FACE_DOWN, seat, state[DONE])
                )
        else:
            cards = yield from context.ask_all(decisions, logged=False)
        for decision in decisions:
            seat, card = decision.seat, cards[decision.seat]
            options += len(decision.options)
            round_.hands[seat].remove(card)
            kernel.play(terms.play_rules, terms.prices, state, seat, PLACE[card])
            context.emit(
                "play", {"seat": seat, "card": card}, EVERYONE, cause or rules.cause("clock")
            )
            if rules.secret_partners and BIT[card] & BLACK_QUEENS:
                context.announce(f"{who(seat)} proved to be on the side of the black queens.")
            yield from round_.reach(CARD_PLAYED, seat)
    winner = state[TURN]
    taken: dict[str, Any] = {
        "seat": winner,
        "points": state[POINTS + winner] - points_before[winner],
    }
    taken["text"] = _told(rules, terms, state, taken["points"])
    context.emit(
        "trick", taken, EVERYONE, rules.cause(*_at_work(rules, terms, state, state[DONE] - 1))
    )
    yield from round_.reach(TRICK_WON, winner)
    return options


def _told(rules: TrickRules, terms: DealTerms, state: State, points: int) -> str:
    """The trick that was just taken: its cards, and those of them that score."""
    place, play_rules = state[DONE] - 1, terms.play_rules
    cards, best = state[kernel.PAST_CARDS + place], 1 << state[kernel.PAST_BEST + place]
    ruffed = (
        best & play_rules.trumps and not play_rules.trumps >> state[kernel.PAST_LEAD + place] & 1
    )
    how = "a wild card, " if best & play_rules.wild else "a trump, " if ruffed else ""
    text = (
        f"{who(state[TURN])} took {cards_in_words(cards_in(cards ^ best))} "
        f"with {how}{cards_in_words(cards_in(best))}"
    )
    # Where totals are secret, whoever wants to know must count.
    if not (points and rules.contract_scores) or rules.secret_scores:
        return f"{text}."
    priced = cards_in(cards & play_rules.priced)
    reasons = ["the trick"] * bool(terms.prices[kernel.TRICK_PRICE + place])
    reasons += [cards_in_words(priced)] if priced else []
    return f"{text}: {rules.price(points)}{f' for {listed(reasons)}' if priced else ''}."


def _decision(round_: TrickRound, terms: DealTerms, state: State, seat: int) -> Decision:
    hand = round_.hands[seat]
    legal = kernel.legal(terms.play_rules, state, mask_of(hand))
    prompt = _prompt(round_.rules, state) if state[ACTED] else "Lead a card."
    return Decision(seat, "play", prompt, Pick.CARD, tuple([c for c in hand if BIT[c] & legal]))


def _prompt(rules: TrickRules, state: State) -> str:
    prompt = "Play a card face down, as the others do." if rules.follow_together else "Play a card."
    if rules.must_beat:
        prompt += f" Beat the {card_name(CARD_AT[state[kernel.BEST]])} if you can."
    return prompt


def _at_work(rules: TrickRules, terms: DealTerms, state: State, trick: int) -> list[str]:
    """The options that shaped a trick, judged from its cards alone so that no hand is betrayed."""
    best, lead = 1 << state[kernel.PAST_BEST + trick], 1 << state[kernel.PAST_LEAD + trick]
    shaped = {
        "table": True,
        "wild_twos": best & terms.play_rules.wild,
        "trump": best & terms.play_rules.trumps and not lead & terms.play_rules.trumps,
        "must_beat": best != lead,
        "court_points": state[kernel.PAST_CARDS + trick] & COURTS_AND_ACES,
    }
    return [option for option, did in shaped.items() if did and getattr(rules, option)]


def _credits(rules: TrickRules, terms: DealTerms, state: State) -> tuple[str, ...]:
    """Each block once for every `play` and `trick` event that would have carried it."""
    tricks = state[DONE]
    plays = rules.cause("clock") * (tricks * rules.players)
    if not (rules.wild_twos or rules.trump or rules.must_beat or rules.court_points):
        return plays + rules.cause("table") * tricks
    return sum((rules.cause(*_at_work(rules, terms, state, n)) for n in range(tricks)), plays)
