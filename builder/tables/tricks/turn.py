"""A player's turn: the cards that they may play, and the house rules that they may use first."""

from collections.abc import Sequence
from dataclasses import replace

from builder.engine.cards import Card
from builder.engine.decisions import Decision, Flow, Pick
from builder.engine.turns import USES
from builder.house_rules import moves
from builder.house_rules.played import PlayedRule
from builder.house_rules.table import house_rules_at
from builder.house_rules.vocabulary import MOVES_HANDS, words_in
from builder.tables.tricks import kernel
from builder.tables.tricks.deal_rules import DealTerms
from builder.tables.tricks.facts import HELD_BACK
from builder.tables.tricks.kernel import ACTED, State
from builder.tables.tricks.round import TrickRound
from builder.tables.tricks.rules import TrickRules

USE = "house-use"
"""The kind of the `choice` event that records a use."""


def without_uses(turn: Decision) -> Decision:
    """With only its cards as options."""
    if not (uses := turn.about.get(USES)):
        return turn
    return replace(turn, options=turn.options[: -len(uses)])


def use_of(rule: PlayedRule) -> str:
    """The answer that uses it. No card's id has a space."""
    return f"use {rule.id}"


def take_turn(
    round_: TrickRound, terms: DealTerms, state: State, seat: int
) -> Flow[tuple[Decision, Card] | None]:
    """The card, and the question that it answered. None if a rule was used that ended the deal."""
    context, rules = round_.context, round_.rules
    while not round_.cut_short:
        turn = turn_of(round_, terms, state, seat)
        uses = _usable(round_, state, seat) if rules.house_rules else {}
        if uses:
            turn.options, turn.about = (*turn.options, *uses), {**turn.about, USES: tuple(uses)}
            turn.labels = {use: moves.use_label(rule) for use, rule in uses.items()}
        answer = (yield from context.ask_all([turn], logged=False))[seat]
        if answer not in uses:
            return without_uses(turn), answer
        used = {"seat": seat, "kind": USE, "answer": answer, "choices": len(turn.options)}
        context.emit("choice", used, (seat,), rules.cause(uses[answer].id))
        yield from moves.use(house_rules_at(rules), round_, seat, uses[answer])
    return None


def turn_of(round_: TrickRound, terms: DealTerms, state: State, seat: int) -> Decision:
    rules, hand = round_.rules, round_.hands[seat]
    bit = rules.places.bit
    legal = kernel.legal(terms.play_rules, state, rules.places.mask_of(hand))
    prompt = _prompt(rules, state) if state[ACTED] else "Lead a card."
    turn = Decision(seat, "play", prompt, Pick.CARD, tuple([c for c in hand if bit[c] & legal]))
    if rules.house_rules and (banned := _banned(round_, state, seat, turn.options)):
        turn.options = tuple(card for card in turn.options if card not in banned)
        turn.about = {"banned": banned}
    return turn


def _banned(round_: TrickRound, state: State, seat: int, legal: Sequence[Card]) -> dict[Card, str]:
    """With the reasons. A ban binds last, among the cards that the table allows, so a card off the
    suit led still shows that its player has none of that suit."""
    table, move = house_rules_at(round_.rules), "play" if state[ACTED] else "lead"
    banned = moves.banned(table, round_, seat, move, legal, keep_one=True)
    for rule in dict.fromkeys(banned.values()):
        round_.context.note(HELD_BACK, seat, round_.trick_number, because=rule.id)
    return {card: f"{rule.name}: {rule.text}" for card, rule in banned.items()}


def _usable(round_: TrickRound, state: State, seat: int) -> dict[str, PlayedRule]:
    """Hands are level only before the lead."""
    rules = moves.usable(house_rules_at(round_.rules), round_, seat)
    return {
        use_of(rule): rule
        for rule in rules
        if not (state[ACTED] and words_in(rule.sentence) & MOVES_HANDS)
    }


def _prompt(rules: TrickRules, state: State) -> str:
    prompt = "Play a card face down, as the others do." if rules.follow_together else "Play a card."
    if rules.must_beat:
        best = rules.places.card_at[state[kernel.BEST]]
        prompt += f" Beat the {rules.deck.name(best)} if you can."
    return prompt
