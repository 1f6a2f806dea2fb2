"""House rules at the piles table: cards that are played, drawn and taken, and effects on hands."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from builder.engine.decisions import Flow, pick_cards
from builder.engine.goals import goal_of
from builder.engine.turns import RealWorld, TurnRound
from builder.engine.words import counted, who
from builder.house_rules.effects import HAND_EFFECTS, Effect
from builder.house_rules.firing import Firing
from builder.house_rules.phrase import Phrase
from builder.house_rules.played import PlayedRule
from builder.house_rules.table import Trigger, for_each_card, for_the_actor, house_rules_at
from builder.house_rules.vocabulary import MOVES_HANDS, meaning_of
from builder.tables.piles.rules import PilesRules
from builder.tables.piles.state import (
    CARD_DRAWN,
    CARD_PLAYED,
    CARDS_TAKEN,
    MELDED,
    Owed,
    PilesState,
)
from builder.tables.turns.house_rules import NO_POINTS, Remarks, TurnTableRules, lacks_points

_ON_HANDS = (*HAND_EFFECTS, "draw", "discard")


def stacks(rules: PilesRules, sentence: Phrase) -> bool:
    """Whether its draws may be passed on: it is "When a player plays…, the next player draws…"."""
    effect, moment = sentence.effect, sentence.moment
    return bool(
        rules.stacks_draws
        and moment
        and moment.word == "plays"
        and effect
        and effect.who
        and (effect.word, effect.who.word, effect.may) == ("draw", "next", False)
    )


def _misses_too(sentence: Phrase) -> bool:
    more = sentence.and_effect
    return bool(more and (more.word, more.number or 1, more.who) == ("miss-turns", 1, None))


def _settle(round_: TurnRound) -> None:
    """What it reaches is dropped, since an effect never sets off another house rule."""
    round_.state.settle(RealWorld(round_))


def _draw(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    state: PilesState = firing.round.state
    rule, count = firing.rule, effect.number or 1
    firing.show_found()
    if firing.effect == 0 and rule.sentence.moment and stacks(state.rules, rule.sentence):
        count += state.owed.cards
        owed = Owed(count, rule.cards(rule.sentence.moment.cards), _misses_too(rule.sentence))
        text = f"{who(*seats)} had to draw {counted(count, 'card')}, or pass that on."
        state.owe(owed, firing.named(text))
        return
    for seat in seats:
        if not state.cards.draw(seat, count, text=firing.named("{}")):
            firing.tell(f"the stock had no card for {who(seat)}.")
    _settle(firing.round)


def _discard(firing: Firing, effect: Phrase, seats: Sequence[int]) -> Flow[None]:
    round_ = firing.round
    firing.show_found()
    for seat in seats:
        if count := min(effect.number or 1, len(round_.hands[seat])):
            prompt = firing.named(f"set aside {counted(count, 'card')}, face up.")
            question = pick_cards(seat, "give-cards", prompt, round_.hands[seat], count, count)
            cards = yield from round_.context.ask(question)
            round_.state.cards.set_aside(seat, cards, text=firing.named("{}"))
    _settle(round_)


def _miss_turns(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    """Where draws stack, it is whoever draws them in the end who misses the turn."""
    sentence = firing.rule.sentence
    if not (stacks(firing.round.rules, sentence) and _misses_too(sentence)):
        TurnTableRules.effects["miss-turns"](firing, effect, seats)


def _for_each_card_drawn(round_: TurnRound, rule: PlayedRule) -> Iterator[int]:
    """A card that the rule names was drawn in secret, so its drawer owns up to it."""
    seat, wanted = round_.actor, rule.sentence.moment.cards if rule.sentence.moment else None
    assert seat is not None and wanted
    for card in (card for card in round_.cards if card in rule.cards(wanted)):
        if wanted.sort != "any":
            firing = Firing(house_rules_at(round_.rules), round_, rule, seat)
            firing.tell(f"{who(seat)} drew the {round_.rules.deck.name(card)}.")
        yield seat


class PilesHouseRules(TurnTableRules):
    triggers: ClassVar[Mapping[str, Trigger]] = {
        **TurnTableRules.triggers,
        "plays": Trigger(CARD_PLAYED, for_each_card),
        "draws": Trigger(CARD_DRAWN, _for_each_card_drawn),
        "takes": Trigger(CARDS_TAKEN, for_each_card),
        "melds": Trigger(MELDED, for_the_actor),
    }
    effects: ClassVar[Mapping[str, Effect]] = {
        **TurnTableRules.effects,
        **HAND_EFFECTS,
        "draw": _draw,
        "discard": _discard,
        "miss-turns": _miss_turns,
    }
    moves = ("play", "take")
    has_wild_cards = True
    ready = (
        "When a player plays a two, the next player draws 2 cards and misses a turn.",
        "When a player plays an ace, play reverses.",
        "When a player plays a queen, the next player misses a turn.",
        "When a player plays a king, they take another turn.",
        "When a player plays the queen of spades, the next player draws 5 cards.",
        "When a player plays a seven, they may swap hands with a player they choose.",
        "When a player plays a ten, everyone passes their hand left.",
        "When a player plays a jack, everyone else draws a card.",
        "Jokers are wild.",
        "A player may not play an ace unless they have at least 2 cards.",
        "When a player melds, the next player draws a card.",
        "When a player melds, they take another turn.",
        "When a player melds, they gain 1 stake.",
        "When a player takes a king, the next player misses a turn.",
        "When a player draws an ace, they take another turn.",
        "When a player draws the queen of spades, they show their hand.",
        "When a player draws a jack, the next player draws a card.",
        "When a player draws a seven, they may swap hands with a player they choose.",
        "When a player ends a turn, if they have exactly 1 card, they show their hand.",
        "When a round starts, whoever holds the ace of spades draws 2 cards.",
        "Once a round, a player may discard a card.",
        "Once a match, a player may swap hands with a player they choose.",
        "When a player draws a heart, they gain 1 coin.\n"
        "Once a turn, a player may pay 2 coins to take another turn.",
    )

    def rank_of(self, round_: TurnRound, seat: int) -> int:
        if round_.standings.goal.length != 1 or round_.state is None:
            return super().rank_of(round_, seat)
        return int(round_.state.board.progress(seat, len(round_.hands[seat])))

    def move_hands(self, firing: Firing, takers: Mapping[int, int], text: str) -> None:
        super().move_hands(firing, takers, text)
        moved = {"moves": [[giver, taker] for giver, taker in takers.items()]}
        firing.round.state.cards.tell("hands-moved", moved, "")

    def own_lacks(self, rules: PilesRules, sentence: Phrase, part: Phrase) -> Remarks:
        word = meaning_of(part.word)
        from_pile = rules.has_pile and (rules.take_top or rules.takes_pile)
        draws = rules.draws_first or rules.asks or rules.stuck not in ("pass", "pile")
        return {
            "No card is played to a pile in this game.": (
                word in ("plays", "play") and not rules.plays_a_card
            ),
            "Nobody draws from the stock in this game.": word == "draws" and not draws,
            "No card is taken in this game, from the pile or from a player.": (
                word == "takes" and not (from_pile or rules.asks)
            ),
            "Nobody chooses to take from the pile in this game.": (
                word == "take" and not (from_pile and rules.draws_first)
            ),
            "Nothing is laid down in this game. Add “melding” to the canvas.": (
                word == "melds" and not rules.lays_down
            ),
            "Wild cards are for matching or for melding, and this game has neither.": (
                word == "wild" and not (rules.matches or rules.meld_size)
            ),
            "By then play is over, and all hands are shown.": (
                word in _ON_HANDS and self.is_after_play(sentence)
            ),
            NO_POINTS: lacks_points(rules, part),
        }

    def own_notes(self, rules: PilesRules, sentence: Phrase, words: set[str]) -> Remarks:
        best = "the most laid down" if rules.scoring == "books" else "the fewest cards"
        return {
            "Rather than draw, that player may play another such card. The next player then owes "
            "the sum, and may do the same.": stacks(rules, sentence),
            "A discard counts as played.": words & {"plays", "play"} and not rules.matches,
            "A card that is played face down does not count.": words & {"plays", "play"}
            and rules.bluff_penalty,
            "Whoever gets an empty hand goes out.": words & MOVES_HANDS
            and sentence.moment_word in ("plays", "melds", "turn-ends")
            and not rules.plays_on,
            "It counts the one card that you draw in your turn. Show it if the rule is about "
            "it.": "draws" in words,
            "Adding to a meld does not count.": "melds" in words and rules.meld_size,
            "Set them aside, face up: they do not go on the pile.": "discard" in words,
            f"Ahead is whoever has {best}.": words & {"ahead", "behind"}
            and goal_of(rules).length == 1,
        }

    def foresees(self, rules: PilesRules, sentence: Phrase) -> bool:
        # Not at the top: a table loads its bots only when they are first needed.
        from builder.tables.piles.bots.weigher import foresees

        return foresees(sentence)
