"""House rules at the tricks table: its words, and why some others cannot play here."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from builder.bots.weighing import Weigher
from builder.engine.cards import Card
from builder.engine.turn_order import order_in
from builder.engine.turns import TURN_STARTS
from builder.house_rules.effects import EFFECTS, HAND_EFFECTS
from builder.house_rules.firing import SCORED, Firing
from builder.house_rules.phrase import CARD, TRICK, Phrase
from builder.house_rules.played import PlayedRule
from builder.house_rules.players import CONDITIONS
from builder.house_rules.table import (
    ROUND_TRIGGERS,
    TableHouseRules,
    Trigger,
    for_each_card,
    for_the_actor,
)
from builder.house_rules.vocabulary import MOVES_HANDS, WORDS, meaning_of, words_in
from builder.tables.tricks.deal_rules import deals_of_each_size, tricks_in
from builder.tables.tricks.facts import HANDS_MOVED
from builder.tables.tricks.masks import count
from builder.tables.tricks.round import CARD_PLAYED, TRICK_WON, TrickRound
from builder.tables.tricks.rule_kinds import (
    AFTER_A_TRICK,
    AFTER_PLAY,
    LOOKS_AT_HANDS,
    WITHIN_A_TRICK,
    is_during_play,
)
from builder.tables.tricks.rules import TrickRules

_ONE_CARD_A_TRICK = "Everyone needs one card for each trick, so no hand can grow or shrink."
_ONE_TURN_A_TRICK = "Everyone plays one card to each trick, so no turn can be missed or added."
_NEVER = {
    "draw": _ONE_CARD_A_TRICK,
    "discard": _ONE_CARD_A_TRICK,
    "miss-turns": _ONE_TURN_A_TRICK,
    "another-turn": _ONE_TURN_A_TRICK,
    "take": "A trick's winner must take all its cards. Ban leading or playing the card instead.",
}
_PRICED_MOMENTS = ("leads", *AFTER_A_TRICK, "round-ends")
_NOT_PRICED = frozenset(
    {"ahead", "behind", "take-pot", "draw-event", *MOVES_HANDS, *LOOKS_AT_HANDS}
)
"""What these come to depends on how the match stands."""


def _for_the_lead(round_: TrickRound, rule: PlayedRule) -> Iterable[int]:
    return for_each_card(round_, rule) if round_.actor == round_.leader else ()


def _for_the_last_trick(round_: TrickRound, rule: PlayedRule) -> Iterable[int]:
    is_last = round_.trick_number == tricks_in(round_.rules, round_.number)
    return for_the_actor(round_, rule) if is_last else ()


def _is_under(firing: Firing, condition: Phrase, seat: int) -> bool:
    round_: TrickRound = firing.round
    return round_.rules.contract_with(round_.variant).name == condition.name


def _reverse(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    round_: TrickRound = firing.round
    round_.backwards = not round_.backwards
    firing.tell(f"play turned to the {'right' if round_.backwards else 'left'} for the next trick.")


class TrickHouseRules(TableHouseRules):
    triggers: ClassVar = {
        **ROUND_TRIGGERS,
        "turn-starts": Trigger(TURN_STARTS, for_the_actor),
        "plays": Trigger(CARD_PLAYED, for_each_card),
        "leads": Trigger(CARD_PLAYED, _for_the_lead),
        "turn-ends": Trigger(CARD_PLAYED, for_the_actor),
        "takes": Trigger(TRICK_WON, for_each_card),
        "wins-trick": Trigger(TRICK_WON, for_the_actor),
        "wins-last-trick": Trigger(TRICK_WON, _for_the_last_trick),
    }
    conditions: ClassVar = {
        **CONDITIONS,
        "in-trick": lambda firing, condition, seat: firing.round.trick_number == condition.number,
        "under-contract": _is_under,
    }
    effects: ClassVar = {**EFFECTS, **HAND_EFFECTS, "play-reverses": _reverse}
    moves = ("lead", "play")
    periods = ("turn", "round", "match")
    own_things = (TRICK,)
    has_wild_cards = True
    counts_hands = False
    ready = (
        "When a player takes the queen of spades, they lose 100 points.",
        "When a player takes the jack of diamonds, they gain 50 points.",
        "When a player wins the last trick, they gain 50 points.",
        "When a player wins a trick, if they have at least 5 tricks, they gain 10 points.",
        "When a round ends, if they have exactly 0 tricks, they gain 75 points.",
        "When a player wins a trick, they gain 1 coin.\nEach coin is worth 5 points.",
        "Each ace is worth 15 points.",
        "When a player leads an ace, they lose 20 points.",
        "A player may not lead a club unless they hold no diamonds.",
        "Sevens are wild.",
        "When a player takes a king, they give 20 points to a player they choose.",
        "When a player wins a trick, if it is trick 6, everyone passes their hand left.",
        "Once a match, a player may swap hands with a player they choose.",
        "When a player plays an ace, play reverses.",
        "When a round starts, everyone passes their hand left.",
        "When a player takes the queen of spades, they show their hand.",
        "When a player wins a trick, if it is trick 10, the round ends.",
        "When a player takes an ace, they swap hands with the next player.",
        "A player may not lead an ace.",
        "A player may not play a king unless they hold no queens.",
        "When a player wins a trick, if it is trick 9, everyone shows their hand.",
    )

    def lacks(self, rules: TrickRules, sentence: Phrase, part: Phrase) -> str:
        word, moment = meaning_of(part.word), sentence.moment_word
        is_over = moment in (*AFTER_PLAY, "wins-last-trick")
        needs_hands = word in MOVES_HANDS | LOOKS_AT_HANDS or (
            part.thing == CARD and WORDS[word].kind == "condition"
        )
        deals = deals_of_each_size(rules)
        reasons = (
            (word in _NEVER, _NEVER.get(word, "")),
            (needs_hands and is_over, "By then the cards have been played, and no hand is left."),
            (
                word in MOVES_HANDS and moment in WITHIN_A_TRICK,
                "Hands are level only between tricks. Move them when a trick is won instead.",
            ),
            (
                word in MOVES_HANDS and rules.secret_partners,
                "The black queens make the secret sides, so hands must stay where they are.",
            ),
            (word == "play-reverses" and is_over, "By then no trick is left to play."),
            (
                word == "play-reverses" and rules.follow_together,
                "After the lead all play at once, so play has no direction.",
            ),
            (
                word == "in-trick" and not is_during_play(sentence),
                "No trick is being played at that moment.",
            ),
            (
                word == "in-trick" and all(tricks_in(rules, n) < (part.number or 0) for n in deals),
                f"A deal never reaches trick {part.number}.",
            ),
        )
        return next((why for applies, why in reasons if applies), "")

    def notes(self, rules: TrickRules, sentence: Phrase) -> list[str]:
        words, parts = words_in(sentence), sentence.parts
        reads_the_score = words & {"ahead", "behind"} or any(
            part.thing in SCORED and WORDS[part.word].kind in ("condition", "each")
            for part in parts
        )
        only_the_leader = words & MOVES_HANDS or rules.follow_together
        stops_play = is_during_play(sentence) and words & {"round-stops", "win-round", "lose-round"}
        applying = {
            "A player takes the cards of each trick that they win.": "takes" in words,
            "The cards in the tricks that a player has won in this deal count.": words
            & {"each-card", "values"},
            "Tricks are those of this deal, with any that has just been won.": any(
                part.thing == TRICK for part in parts
            ),
            "The contract's points count only once the deal is scored.": reads_the_score
            and sentence.moment_word != "round-starts"
            and sentence.word != "event",
            "Following suit and the contract come first: the ban binds among the cards that they "
            "allow.": sentence.word == "ban",
            "A wild card may be played to any trick, and the first in a trick wins it, even over a "
            "trump. In all else it belongs to its suit.": sentence.word == "wild",
            f"Use it on your turn, before you {'lead' if only_the_leader else 'play'}.": "once"
            in words,
            "It changes from the next trick, until the deal ends.": "play-reverses" in words,
            "The tricks won so far are scored. An unfinished one goes to nobody.": stops_play,
        }
        return [note for note, applies in applying.items() if applies]

    def foresees(self, rules: TrickRules, sentence: Phrase) -> bool:
        """It follows `bots/prices.py`. Bots keep to a ban, but do not plan round it."""
        moment, words = sentence.moment_word, words_in(sentence)
        if sentence.word in ("wild", "start"):
            return True
        if sentence.word == "ban" or not (rules.contract_scores and Weigher.weighs(sentence)):
            return False
        if moment in ("", "round-starts"):
            return sentence.word == "once" or not words & {"hold", "hold-no", "holder"}
        counted = [p for p in sentence.parts if WORDS[p.word].kind in ("condition", "each")]
        is_priced = all(_is_priced(part, moment, words) for part in counted)
        return moment in _PRICED_MOMENTS and is_priced and not words & _NOT_PRICED

    def contracts(self, rules: TrickRules) -> tuple[str, ...]:
        return tuple(dict.fromkeys(contract.name for contract in rules.contracts))

    def own_amount(self, round_: TrickRound, seat: int, thing: str) -> int:
        return count(round_.taken[seat]) // round_.rules.players

    def turn_number(self, round_: TrickRound, seat: int) -> int:
        return round_.trick_number

    def cards_counted(self, round_: TrickRound, seat: int) -> Sequence[Card]:
        return round_.rules.places.cards_in(round_.taken[seat])

    def order_from(self, round_: TrickRound, seat: int) -> Sequence[int]:
        return order_in(round_.context.fact, round_.rules).seats_from(seat)

    def move_hands(self, firing: Firing, takers: Mapping[int, int], text: str) -> None:
        """An event card can be drawn at any time, even when hands are empty or not level."""
        round_: TrickRound = firing.round
        sizes = set(map(len, round_.hands))
        if len(sizes) > 1:
            firing.tell("hands stayed where they were, since a trick was under way.")
        elif any(sizes):
            super().move_hands(firing, takers, text)
            played = sum(taken.bit_count() for taken in round_.taken)
            round_.context.note(HANDS_MOVED, None, played)


def _is_priced(part: Phrase, moment: str, words: set[str]) -> bool:
    """Whether the deal's prices can hold a condition, or what "for each" counts."""
    if part.thing == TRICK:
        is_own = part.who is None or part.who.word == "they"
        return is_own and moment in ("wins-trick", "round-ends") and "in-trick" not in words
    at = {"in-trick": "wins-trick", "each-card": "round-ends"}
    return (
        part.word in ("under-contract", "in-round", "in-last-round") or at.get(part.word) == moment
    )
