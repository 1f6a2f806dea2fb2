"""What house rules are worth to a bot at the track."""

from functools import cached_property

from builder.bots.turn_bot import TurnWeigher
from builder.bots.weighing import Case, Gains, Weigher
from builder.bots.weighing.forecast import Named
from builder.house_rules.phrase import Phrase
from builder.house_rules.played import in_force
from builder.tables.track.board import TrackView, state_seen
from builder.tables.track.effects import MOVES, is_chosen, swapped, targets
from builder.tables.track.state import TrackState

_TURN = Weigher.rough_worths["another-turn"]
"""In stakes."""


class TrackWeigher(TurnWeigher):
    view: TrackView

    @classmethod
    def weighs(cls, sentence: Phrase) -> bool:
        others = (e for e in sentence.effects if e.word not in (*MOVES, "swap-places"))
        return all(Weigher.weighs(Phrase("when", effect=effect)) for effect in others)

    def rank_of(self, seat: int) -> int:
        position = self._state.position
        return position.steps_made(seat % len(position.lines))

    def done(self, case: Case, effect: Phrase, seat: int, other: int, among: Named) -> Gains:
        position, sentence = self._state.position, case.rule.sentence
        side, moment = seat % len(position.lines), sentence.moment
        if effect.word == "swap-places":
            pair = swapped(position, side, other % len(position.lines))
            return [
                (s, self._worth_of(*step)) for s, step in zip((seat, other), pair, strict=False)
            ]
        if effect.word not in MOVES:
            return super().done(case, effect, seat, other, among)
        if moment and moment.word == "lands-on" and seat == case.they:
            line = position.lines[side]
            place = line.rests[line.place_of.get(moment.number or 0, 0)]
            places = (*position.places[:side], (place,), *position.places[side + 1 :])
            position = position._replace(places=places)
        worths = [self._worth_of(side, *step) for step in targets(position, effect, side).items()]
        by_a_rival = is_chosen(sentence, sentence.effects.index(effect))
        return [(seat, (min if by_a_rival else max)(worths, default=0))]

    @cached_property
    def _state(self) -> TrackState:
        return state_seen(self.view)

    def _worth_of(self, side: int, source: int, target: int) -> float:
        turns = self._state.evaluator.outlooks[side].turns
        return _TURN * (turns[source] - turns[target])


def delays_by_square(view: TrackView) -> dict[int, float]:
    """The turns that landing on each square costs, beyond what the pieces then show."""
    delays = dict.fromkeys(view.rules.miss_squares, 1.0)
    if view.rules.house_rules:
        weigher = TrackWeigher(view)
        for rule in in_force(view.rules, "when"):
            if (moment := rule.sentence.moment) and moment.word == "lands-on" and moment.number:
                saved = weigher.net(weigher.fired(rule)) / _TURN
                delays[moment.number] = delays.get(moment.number, 0) - saved
    return delays
