"""What a house rule's firing would bring each seat, and so what a move or a hand is worth."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import ClassVar

from builder.bots.judgement import Worth
from builder.bots.weighing.forecast import Case, Forecast, Named
from builder.bots.weighing.things import SIGNS, worth_of_one, worth_of_verdict
from builder.engine.cards import Card
from builder.engine.view import View
from builder.house_rules.facts import HOUSE_POT
from builder.house_rules.firing import SCORED
from builder.house_rules.phrase import LETTER, POINT, THINGS, Phrase
from builder.house_rules.played import PlayedRule, in_force
from builder.house_rules.running import drawable_events
from builder.house_rules.table import runs_for_each_player

Gains = list[tuple[int, float]]
"""Seats, each with stakes that it can expect. A seat may come several times."""
_VERDICTS = ("win-round", "lose-round", "win-match", "lose-match")
_WEIGHED = (*SIGNS, *_VERDICTS, "take-pot", "swap-hands", "pass-hand", "draw-event")


class Weigher(Forecast):
    """`hand` is always what the bot would hold at that moment, and by default what it holds now."""

    rough_worths: ClassVar[Mapping[str, float]] = {
        "another-turn": 0.1,
        "miss-turns": -0.1,
        "show-hand": -0.1,
    }
    """To its subject, for each effect that is not worked out, times the effect's number."""

    def __init__(self, view: View, worth: Worth = lambda hand: 0.0) -> None:
        super().__init__(view)
        self._worth = worth

    @classmethod
    def weighs(cls, sentence: Phrase) -> bool:
        """Whether it can put a figure on every effect."""
        return all(e.word in _WEIGHED or e.word in cls.rough_worths for e in sentence.effects)

    def at(
        self,
        *moments: str,
        they: int | None = None,
        card: Card | None = None,
        hand: Sequence[Card] | None = None,
    ) -> float:
        """To its side, of reaching these moments, such as "takes" with a `card`."""
        return sum(
            self.net(self.fired(rule, they, hand))
            for rule in in_force(self.view.rules, "when")
            if (moment := rule.sentence.moment) and moment.word in moments
            if card is None or moment.cards is None or card in rule.cards(moment.cards)
        )

    def ending_with(self, hand: Sequence[Card]) -> float:
        """To its side, of ending the round with these cards, whoever wins it."""
        return sum(self.at_round_end(rule, hand) for rule in in_force(self.view.rules))

    def keeping(self, card: Card) -> float:
        """What one card adds to `ending_with`."""
        return self.ending_with([card]) - self.ending_with([])

    def using(self, rule: PlayedRule) -> float:
        """To its side, of using a "Once a…" rule now, with its price paid."""
        gains = self.fired(rule)
        if price := rule.sentence.price:
            case = Case(rule, self.seat, self.view.hand)
            gains += self._change(case, self.seat, price.thing, -(price.number or 0), 1)
        return self.net(gains)

    def after_verdict(
        self, won: Sequence[int], lost: Sequence[int], hand: Sequence[Card] | None = None
    ) -> float:
        """To its side, of the rules for these seats' winning and losing the round."""
        seats = {"wins-round": won, "loses-round": lost}
        return sum(
            self._for_each(rule, seats[moment.word], hand)
            for rule in in_force(self.view.rules, "when")
            if (moment := rule.sentence.moment) and moment.word in seats
        )

    def at_round_end(self, rule: PlayedRule, hand: Sequence[Card]) -> float:
        """One rule's part in `ending_with`."""
        sentence, rules, seats = rule.sentence, self.view.rules, self.seats_from(self.seat)
        case, point = Case(rule, self.seat, hand), worth_of_one(rules, POINT)
        if sentence.word == "values":
            return point * sum(rules.deck.face[card].value for card in hand)
        if sentence.each and not sentence.each.counter:
            each = point * (sentence.number or 0)
            return self.net([(s, each * self.how_many(case, sentence.each, s)) for s in seats])
        moment = sentence.moment_word
        if moment not in ("round-ends", "wins-round", "loses-round"):
            return 0.0
        if moment == "round-ends" and not runs_for_each_player(sentence):
            # It counts from the dealer, which matters so seldom that any seat is taken to deal.
            return fmean(self.net(self.fired(rule, seat, hand)) for seat in seats)
        wins = 1 / len(self.view.board.sides)
        chance = {"wins-round": wins, "loses-round": 1 - wins}.get(moment, 1)
        return chance * self._for_each(rule, seats, hand)

    def fired(
        self, rule: PlayedRule, they: int | None = None, hand: Sequence[Card] | None = None
    ) -> Gains:
        """With `they`, or else the bot, as the player of the moment."""
        they = self.seat if they is None else they
        case = Case(rule, they, self.view.hand if hand is None else hand)
        odds = self.odds(case)
        return _times(odds, self._from_effect(case, 0, {they: 1})) if odds else []

    def net(self, gains: Gains, seat: int | None = None) -> float:
        """What one seat's side gains, less what its rivals gain on average. By default, its own."""
        if not gains:
            return 0.0
        side = self.view.side_of(self.seat if seat is None else seat)
        rivals = max(1, len(self.view.board.sides) - 1)
        return sum([gain if each in side else -gain / rivals for each, gain in gains])

    def done_by(self, case: Case, place: int, seats: Named, other: int | None = None) -> Gains:
        """The effect at this place in the sentence, with these as its subject, and what follows."""
        effect = case.rule.sentence.effects[place]
        gains: Gains = []
        for seat, share in self._once_a_side(effect, seats).items():
            gains += _times(share, self._with_others(case, effect, seat, seats, other))
        return gains + self._from_effect(case, place + 1, seats)

    def done(self, case: Case, effect: Phrase, seat: int, other: int, among: Named) -> Gains:
        """One effect, for one seat `among` its subjects. A table adds its own effects."""
        word, rules = effect.word, self.view.rules
        if word in SIGNS:
            thing, number = effect.thing or LETTER, SIGNS[word] * (effect.number or 0)
            times = self.how_many(case, effect.each, seat)
            gains = self._change(case, seat, thing, number, times)
            return gains + [(other, -gain) for _, gain in gains if word == "give"]
        if word in _VERDICTS:
            return [(seat, worth_of_verdict(rules, word))]
        if word == "take-pot":
            pot = self.view.fact(HOUSE_POT, None, dict[str, int]())
            whole = sum(held * worth_of_one(rules, thing) for thing, held in pot.items())
            return [(seat, whole / max(1, sum(among.values())))]
        if word in ("swap-hands", "pass-hand"):
            other = rules.left_of(seat) if word == "pass-hand" else other
            if other in self.view.side_of(seat):
                return []
            own, theirs = self.hand_worth(case, seat), self.hand_worth(case, other)
            if other in among and word == "pass-hand":
                return [(seat, -own), (other, own)]
            return _times(
                0.5 if other in among else 1, [(seat, theirs - own), (other, own - theirs)]
            )
        if word == "draw-event":
            events = [] if case.rule.event else drawable_events(rules)
            drawn = {rule: events.count(rule) / len(events) for rule in dict.fromkeys(events)}
            return _joined(
                _times(p, self.fired(rule, seat, case.hand)) for rule, p in drawn.items()
            )
        return [(seat, self.rough_worths.get(word, 0) * (effect.number or 1))]

    def hand_worth(self, case: Case, seat: int) -> float:
        """Above an average hand, which it takes a hidden one to be."""
        hand = case.hand if seat == self.seat else self.known_in(seat)
        return self._worth(hand) if len(hand) == self.view.board.sizes[seat] > 0 else 0.0

    def can_lose(self, case: Case, seat: int, counter: str) -> float:
        return self.amount(case, seat, counter)

    def _for_each(
        self, rule: PlayedRule, seats: Sequence[int], hand: Sequence[Card] | None
    ) -> float:
        """For several players of one moment, at which a side takes a letter only once."""
        nets = {seat: self.net(self.fired(rule, seat, hand)) for seat in seats}
        if not any(map(self._is_once_a_side, rule.sentence.effects)):
            return sum(nets.values())
        sides = ([nets[seat] for seat in side if seat in nets] for side in self.view.board.sides)
        return sum(max(each, key=abs, default=0) for each in sides)

    def _from_effect(self, case: Case, place: int, last: Named) -> Gains:
        """Whoever has a choice is taken to make the best one for their own side."""
        effects = case.rule.sentence.effects
        if place == len(effects):
            return []
        who = effects[place].who

        def if_willing(seats: Named) -> Gains:
            if effects[place].may:
                alone = {seat: self.done_by(case, place, {seat: 1}) for seat in seats}
                seats = {s: share for s, share in seats.items() if self.net(alone[s], s) > 0}
                if not seats:
                    return []
            return self.done_by(case, place, seats)

        if who and who.word == "chosen":
            options = (if_willing({seat: 1}) for seat in self.seats_from(case.they)[1:])
            return self._best_for(case.they, options)
        return if_willing(self.named(case, who, case.they, last) if who else last)

    def _with_others(
        self, case: Case, effect: Phrase, seat: int, among: Named, chosen: int | None
    ) -> Gains:
        if effect.other is None or chosen is not None:
            return self.done(case, effect, seat, seat if chosen is None else chosen, among)
        if effect.other.word == "chosen":
            others = self.seats_from(seat)[1:]
            return self._best_for(seat, (self.done(case, effect, seat, o, among) for o in others))
        named = self.named(case, effect.other, seat, {seat: 1})
        shares = [(other, share) for other, share in named.items() if other != seat]
        if effect.word == "swap-hands" and shares:
            shares = [max(shares, key=lambda each: each[1])]
        return _joined(_times(p, self.done(case, effect, seat, o, among)) for o, p in shares)

    def _best_for(self, seat: int, options: Iterable[Gains]) -> Gains:
        """Where several are as good, it may take any."""
        nets = [(self.net(gains, seat), gains) for gains in options]
        most = max((net for net, _ in nets), default=0)
        best = [gains for net, gains in nets if net == most]
        return _times(1 / len(best), _joined(best)) if best else []

    def _is_once_a_side(self, effect: Phrase) -> bool:
        is_scored = effect.word == "take-letters" or effect.thing in SCORED
        is_a_count = is_scored and self._goal.scale.counts_rounds and not effect.each
        return is_a_count or effect.word in _VERDICTS

    def _once_a_side(self, effect: Phrase, seats: Named) -> Named:
        if len(seats) < 2 or not self._is_once_a_side(effect):
            return seats
        left, kept = dict[int, float](), {}
        for seat, share in seats.items():
            side = seat % len(self.view.board.sides)
            kept[seat] = share * left.get(side, 1)
            left[side] = left.get(side, 1) - kept[seat]
        return kept

    def _change(self, case: Case, seat: int, thing: str, number: int, times: float) -> Gains:
        rules, amount = self.view.rules, number * times
        if thing in THINGS:
            return [(seat, amount * worth_of_one(rules, thing))]
        held = self.amount(case, seat, thing)
        gain = max(amount, -self.can_lose(case, seat, thing)) * worth_of_one(rules, thing)
        for race in in_force(rules, "first-to"):
            if race.sentence.thing == thing and held < (race.sentence.number or 0) <= held + amount:
                gain += worth_of_verdict(rules, "win-match")
        return [(seat, gain)]


def _times(factor: float, gains: Gains) -> Gains:
    return gains if factor == 1 else [(seat, factor * gain) for seat, gain in gains]


def _joined(several: Iterable[Gains]) -> Gains:
    return [each for gains in several for each in gains]
