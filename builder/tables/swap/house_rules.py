"""House rules at the swap table: its moments and effects, and where they cannot play."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import ClassVar

from builder.engine import moments
from builder.engine.phases.perks import EXCHANGE, perks_of
from builder.engine.turns import TURN_ENDS, TURN_STARTS
from builder.engine.words import who
from builder.house_rules.effects import EFFECTS, HAND_EFFECTS, Effect
from builder.house_rules.firing import Firing
from builder.house_rules.phrase import Phrase
from builder.house_rules.played import PlayedRule
from builder.house_rules.table import (
    ROUND_TRIGGERS,
    TableHouseRules,
    Trigger,
    for_each_card,
    for_the_actor,
    house_rules_at,
)
from builder.house_rules.vocabulary import MOVES_HANDS, meaning_of, words_in
from builder.tables.swap import hand_effects, turn_order
from builder.tables.swap.referee import partners_of
from builder.tables.swap.round import CALL_MADE, CARD_TAKEN, SwapRound
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.tasks import sets_called, task_calls

_CALLS = ("calls", "calls-rightly", "calls-wrongly")
_OF_TURNS = ("turn-starts", "turn-ends", "miss-turns", "another-turn", "play-reverses")
_ONLY_IN_PLAY = (*MOVES_HANDS, "show-hand", "draw", "discard", "play-reverses", "round-stops")


def _for_a_call(was_right: bool, round_: SwapRound, rule: PlayedRule) -> Iterable[int]:
    return for_the_actor(round_, rule) if round_.call_was_right is was_right else ()


def _for_each_card_drawn(round_: SwapRound, rule: PlayedRule) -> Iterator[int]:
    """A card that the rule names was drawn in secret, so its drawer owns up to it."""
    cards = rule.sentence.moment.cards if rule.sentence.moment else None
    for seat, card in round_.drawn:
        if cards and card in rule.cards(cards):
            if cards.sort != "any":
                firing = Firing(house_rules_at(round_.rules), round_, rule, seat)
                firing.tell(f"{who(seat)} drew the {round_.rules.deck.name(card)}.")
            yield seat


class SwapHouseRules(TableHouseRules):
    triggers: ClassVar[Mapping[str, Trigger]] = {
        **ROUND_TRIGGERS,
        "turn-starts": Trigger(TURN_STARTS, for_the_actor),
        "turn-ends": Trigger(TURN_ENDS, for_the_actor),
        "draws": Trigger(moments.DEALT, _for_each_card_drawn, "before-play"),
        "takes": Trigger(CARD_TAKEN, for_each_card),
        "calls": Trigger(CALL_MADE, for_the_actor, "call"),
        "calls-rightly": Trigger(CALL_MADE, partial(_for_a_call, True), "call"),
        "calls-wrongly": Trigger(CALL_MADE, partial(_for_a_call, False), "call"),
    }
    effects: ClassVar[Mapping[str, Effect]] = {
        **EFFECTS,
        **HAND_EFFECTS,
        "draw": hand_effects.draw,
        "discard": hand_effects.discard,
        "miss-turns": turn_order.miss_turns,
        "another-turn": turn_order.another_turn,
        "play-reverses": turn_order.reverse,
    }
    moves = ("take",)
    periods = ("turn", "round", "match")
    has_wild_cards = True
    ready = (
        "Jokers are wild.",
        "When a player calls, whoever holds the queen of spades takes a letter.",
        "Once a round, a player may swap hands with their partner.",
        "When a player calls wrongly, they lose 1 stake.",
        "When a player takes a two, the next player misses a turn.",
        "When a player takes an eight, play reverses.",
        "When a player takes the jack of diamonds, they may swap hands with a player they choose.",
        "When a player calls rightly, if they hold an ace, they gain 1 stake.",
        "When a player takes a king, they show their hand.",
        "When a player takes the ace of spades, everyone passes their hand left.",
        "When a player takes the seven of hearts, the next player discards a card.",
        "A player may not take an ace unless they hold an ace.",
        "When a round starts, whoever is behind may draw 2 cards.",
        "Once a match, a player may draw 3 cards.",
        "When a player calls rightly, they gain 1 coin.\n"
        "Once a round, a player may pay 1 coin to draw 2 cards.",
    )

    def lacks(self, rules: SwapRules, sentence: Phrase, part: Phrase) -> str:
        word = meaning_of(part.word)
        if rules.by_lot and word in (*_CALLS, *_OF_TURNS, "once"):
            return "Here chance makes every move: nobody calls, chooses or has a turn of their own."
        if word in _OF_TURNS and rules.clock != "turns":
            return "Here everyone plays at once, so there are no turns. “Take turns” brings them."
        if word == "calls-wrongly" and not _calls_can_be_wrong(rules):
            return "Here a player calls only a set of their own, so no call is wrong."
        if word == "draws" and not _cards_are_drawn(rules):
            return "Nobody draws from the stock here: cards are taken from the middle."
        if word in _ONLY_IN_PLAY and self._comes_after_play(rules, sentence):
            return "By then play is over, and all hands are shown."
        return ""

    def _comes_after_play(self, rules: SwapRules, sentence: Phrase) -> bool:
        trigger = self.triggers.get(sentence.moment_word)
        at = trigger.moment if trigger else None
        return at is moments.ROUND_JUDGED or (at is CALL_MADE and task_calls(rules) == 1)

    def notes(self, rules: SwapRules, sentence: Phrase) -> list[str]:
        words = words_in(sentence)
        in_turns = rules.clock == "turns"
        applying = {
            "A wild card stands for whichever card a set lacks.": "wild" in words,
            "Any call counts, right or wrong, and so does a stop call.": "calls" in words
            and rules.stop_calls
            and rules.sides != "together",
            "A call that nobody backs is neither right nor wrong.": rules.seconded_calls
            and words.intersection(_CALLS[1:]),
            "Only cards from the middle count.": words & {"takes", "take"},
            "A pass is a move, so it may be all that is left.": "take" in words,
            "It counts cards drawn from the stock before play, once all have drawn. Name any that "
            "it is about.": "draws" in words,
            "Use it in your turn, before you swap or pass.": "once" in words and in_turns,
            "Use it at any time during play.": "once" in words and rules.clock == "real-time",
            "Use it before you choose your move.": "once" in words and rules.clock == "together",
            "There are no turns, so that is once for each middle.": "turn" in words
            and not in_turns,
            "A player who gets another's hand gives up any move under way, and may not call until "
            "the next middle is dealt.": words.intersection(MOVES_HANDS) and not rules.by_lot,
            "Draw from the stock, at most four, then put as many cards under it, so that you "
            "still hold four.": "draw" in words,
            "Put them under the stock and draw as many, so that you still hold four.": "discard"
            in words,
            "It is their next turn that they miss, even in the next round, and it counts as a "
            "pass.": "miss-turns" in words,
            "It follows their present turn, or else their next.": "another-turn" in words,
            "Each round starts clockwise.": "play-reverses" in words,
            "Nobody wins a round that ends so.": "round-stops" in words,
        }
        return [note for note, applies in applying.items() if applies]

    def foresees(self, rules: SwapRules, sentence: Phrase) -> bool:
        # Not at the top: a table loads its bots only when they are first needed.
        from builder.tables.swap.bots.foresight import foresees

        return foresees(rules, sentence)

    def turn_number(self, round_: SwapRound, seat: int) -> int:
        return round_.turns[seat]

    def partners(self, round_: SwapRound, seat: int) -> Sequence[int]:
        return partners_of(seat, round_.standings.side_of(seat), round_.rules)

    def order_from(self, round_: SwapRound, seat: int) -> Sequence[int]:
        return turn_order.order_from(round_, seat)

    def move_hands(self, firing: Firing, takers: Mapping[int, int], text: str) -> None:
        """A set that was put aside for the task stays where it is, or it could count again."""
        if any(seat in takers for seat in sets_called(firing.round)):
            firing.tell("no hands moved, since one of them was put aside.")
            return
        super().move_hands(firing, takers, text)
        hand_effects.hands_moved(firing.round, takers)


def _calls_can_be_wrong(rules: SwapRules) -> bool:
    return rules.allows_stop_calls or rules.caller in ("partner", "claim")


def _cards_are_drawn(rules: SwapRules) -> bool:
    by_perk = (rules.has_perks or rules.auction) and EXCHANGE.id in perks_of(rules)
    return bool(rules.cards_redrawn or rules.mend == "reroll" or by_perk)
