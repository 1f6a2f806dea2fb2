"""A match played twice: the second time, what one seat cannot see is dealt differently.

That seat's bot plays afresh. The others repeat their moves with the cards renamed, which is
possible only if the new deal still fits all that the seat has seen them do.
"""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from builder.bots import Bot
from builder.engine.match import Match
from builder.games.matches import runner_for
from builder.tables import spec_of
from tests.leaks import verdicts

_TRIES = 12
_WORD = r"[^\s:]+"
"""A card's id has neither, and those of goals and kinds have colons between their parts."""


class DoesNotFitError(Exception):
    """With this deal, the others could not have done what they did."""


class ArrivedError(Exception):
    """Stops the second match at the moment to be compared."""


class Call(NamedTuple):
    """One call from the runner to a bot."""

    method: str
    decision: Any
    answer: Any
    legal: bool
    wakes_at: int
    events: int
    """How many the match had by then."""
    view: Any


class _Recorder:
    def __init__(self, bot, match, stop_after=None):
        self._bot, self._match, self._stop_after = bot, match, stop_after
        self.calls = []

    def __getattr__(self, name):
        return getattr(self._bot, name)

    def hear(self, event):
        self._bot.hear(event)
        self._record("hear", None, None)

    def thinking_ms(self, decision):
        return self._record("thinking_ms", decision, self._bot.thinking_ms(decision))

    def decide(self, decision):
        return self._record("decide", decision, self._bot.decide(decision))

    def act(self, decision, now):
        return self._record("act", decision, self._bot.act(decision, now))

    def _record(self, method, decision, answer):
        answers = method in ("decide", "act")
        legal = answers and self._match.wait.allows(self.seat, answer)
        view = _contents(self._bot.view) if answers else None
        when = len(self._match.events)
        self.calls.append(Call(method, decision, answer, legal, self.wakes_at, when, view))
        if self._stop_after == len(self.calls):
            raise ArrivedError
        return answer


def _contents(view):
    seats = range(view.rules.players)
    hands, scores = [view.hand_of(s)[:] for s in seats], [view.score_of(s) for s in seats]
    return hands, scores, view.board.facts | view.private.facts


class _Repeater(Bot):
    def __init__(self, recorder, match, renamed):
        super().__init__("repeater", match.view(recorder.seat), 0)
        self.heard, self._calls = recorder.heard, iter(recorder.calls)
        self._match, self._renamed = match, renamed

    def hear(self, event):
        self._next("hear")

    def thinking_ms(self, decision):
        return self._next("thinking_ms").answer

    def decide(self, decision):
        return self._answer(self._next("decide"))

    def act(self, decision, now):
        return self._answer(self._next("act"))

    def _next(self, method):
        call = next(self._calls, None)
        if call is None or call.method != method:
            raise DoesNotFitError
        self.wakes_at = call.wakes_at
        return call

    def _answer(self, call):
        answer = self._renamed(call.answer)
        if self._match.wait.allows(self.seat, answer) != call.legal:
            raise DoesNotFitError
        return answer


class _Redeal:
    """The second match's chance: the first's, with cards renamed in one round."""

    def __init__(self, first, seat, round_number, names, seed=None):
        self.match = Match(first.rules, seed or first.seed, first.index, chance=self)
        self._first = first
        self._outcomes = (e.data["outcome"] for e in first.events if e.type == "chance")
        self._seat, self._round, self._names = seat, round_number, names

    def renamed(self, value):
        if self.match.round is None or self.match.round.number != self._round:
            return value
        if isinstance(value, str):
            return re.sub(_WORD, lambda word: self._names.get(word[0], word[0]), value)
        if isinstance(value, tuple):
            items = map(self.renamed, value)
            return value._make(items) if hasattr(value, "_make") else tuple(items)
        return value

    def was_dealt_again(self):
        """Whether a rule threw in a hand of one deal, and not of the other."""
        deals = [[e.data for e in m.events if e.type == "round"] for m in (self._first, self.match)]
        if len(deals[1]) < self._round:
            return False
        first, second = (each[self._round - 1].get("stock", []) for each in deals)
        return [self._names.get(card, card) for card in first] != second

    def shuffled(self, what, cards):
        outcome = str(self.renamed(next(self._outcomes, ""))).split()
        if sorted(outcome) != sorted(cards):
            raise DoesNotFitError
        return outcome

    def draw(self, what, lots):
        outcome = self.renamed(next(self._outcomes, None))
        if what == "traitor" and outcome != self._seat:
            outcome = next(lot for lot in lots if lot not in (outcome, self._seat))
        if outcome not in lots:
            raise DoesNotFitError
        return lots.index(outcome)


class Repeat(NamedTuple):
    """A second match that has not begun, in which every seat repeats its moves."""

    match: Match
    players: list
    fits: Any
    """To call once it has been played: whether the seat was truly told nothing else."""


class Original:
    def __init__(self, rules, levels, seed):
        self.match = match = Match(rules, seed)
        self._levels, self.recorders = levels, {}

        def recorded(view, seed):
            self.recorders[view.seat] = _Recorder(self._bot(view, seed), match)
            return self.recorders[view.seat]

        runner_for(match, [recorded] * rules.players).finish()
        self._verdicts = list(verdicts(match))
        self._starts = [at for at, e in enumerate(match.events) if e.type == "round-start"]

    def _bot(self, view, seed):
        return spec_of(view.rules).bots.seated(self._levels[view.seat], view, seed)

    def moments(self, seat, round_number):
        """The places among its calls at which it answered, from this round's deal to its end."""
        deals = [at for at, event in enumerate(self.match.events) if event.type == "round"]
        ends = [at for at, event in enumerate(self.match.events) if event.type == "round-end"]
        if len(deals) < round_number:
            return []
        span = range(deals[round_number - 1] + 1, ends[round_number - 1] + 1)
        calls = enumerate(self.recorders[seat].calls)
        return [at for at, call in calls if call.legal and call.events in span]

    def unseen(self, seat, round_number, moment):
        """By the leak check's word, not the engine's. Cards in its own options count as seen."""
        calls, start = self.recorders[seat].calls[: moment + 1], self._starts[round_number - 1]
        shown = (each for each in self._verdicts[start : calls[-1].events] if seat in each.seats)
        seen = {card for verdict in shown for card in verdict.cards}
        for call in calls:
            if call.events > start and call.decision:
                given = (*call.decision.options, *(call.decision.about.get("incoming") or ()))
                seen.update(re.findall(_WORD, " ".join(map(str, _flat(given)))))
        return [card for card in self.match.rules.deck.cards if card not in seen]

    def both_ways(self, seat, round_number, moment, rng):
        """What the seat saw and did up to this moment, in the first match and in a redealt one.
        None if no other deal was found that fits."""
        unseen, calls = self.unseen(seat, round_number, moment), self.recorders[seat].calls
        first = _seen(self._verdicts[: calls[moment].events], seat)
        for attempt in range(_TRIES):
            if not (names := _renaming(self.match.rules.deck, unseen, attempt, rng)):
                continue
            redeal = _Redeal(self.match, seat, round_number, names)
            again = self._play_again(redeal, seat, moment)
            second = _seen(verdicts(redeal.match), seat)
            if redeal.was_dealt_again() or _differ_by_rule(first, second):
                continue
            arrived = len(again) > moment
            as_far = first if arrived else first[: len(second)]
            stories = _story(as_far, calls[: len(again)]), _story(second, again)
            # One that broke off counts only if the seat had already seen or done something else.
            if arrived or stories[0] != stories[1]:
                return stories
        return None

    def repeated(self, seat, moment, names, seed):
        """Its first round is redealt with these names. It raises `ArrivedError` at the moment."""
        redeal = _Redeal(self.match, seat, 1, names, seed)

        def seated(view, seed):
            repeater = _Repeater(self.recorders[view.seat], redeal.match, redeal.renamed)
            return _Recorder(repeater, redeal.match, moment + 1 if view.seat == seat else None)

        def fits():
            first, second = _seen(self._verdicts, seat), _seen(verdicts(redeal.match), seat)
            return not (redeal.was_dealt_again() or _differ_by_rule(first, second))

        return Repeat(redeal.match, [seated] * self.match.rules.players, fits)

    def repeated_with_other_secrets(self, seat, moment, rng):
        """Other deals to try, or where no card is hidden, another seed."""
        seed, has_cards = self.match.seed, self.match.rules.deck.cards
        unseen = self.unseen(seat, 1, moment) if has_cards and self.recorders[seat].calls else []
        if not unseen[1:]:
            yield self.repeated(seat, moment, {}, seed + 1)
        for attempt in range(_TRIES):
            if names := _renaming(self.match.rules.deck, unseen, attempt, rng):
                yield self.repeated(seat, moment, names, seed)

    def _play_again(self, redeal, seat, moment):
        match, fresh = redeal.match, []

        def seated(view, seed):
            if view.seat != seat:
                return _Repeater(self.recorders[view.seat], match, redeal.renamed)
            fresh.append(_Recorder(self._bot(view, seed), match, stop_after=moment + 1))
            return fresh[0]

        with suppress(ArrivedError, DoesNotFitError):
            runner_for(match, [seated] * match.rules.players).finish()
        return fresh[0].calls


def _flat(values):
    for value in values:
        yield from _flat(value) if isinstance(value, tuple | list) else (value,)


def _renaming(deck, cards, attempt, rng):
    """Each attempt is gentler: all cards, then within suits, within ranks, and then just two.
    A card can only take the place of one with as many copies."""
    way = attempt if attempt < 4 else (3, 1)[attempt % 2]
    groups, names = {}, {}
    for card in cards:
        kind = ("", deck.suit_of[card], deck.suit_of[card], deck.rank_of[card])[way]
        groups.setdefault((kind, deck.face[card].copies), []).append(card)
    if attempt > 3:
        chosen = rng.choice(cards) if cards else ""
        alike = next((group for group in groups.values() if chosen in group), [])
        pair = rng.sample(alike, 2) if alike[1:] else []
        return dict(zip(pair, reversed(pair), strict=True))
    for group in groups.values():
        names |= zip(group, rng.sample(group, len(group)), strict=True)
    return {old: new for old, new in names.items() if old != new}


def _seen(judged, seat):
    return [verdict for verdict in judged if verdict.event.reaches(seat)]


def _differ_by_rule(first, second):
    """Whether the first difference is a true answer about the hidden cards."""
    for one, other in zip(first, second, strict=False):
        if one.event != other.event:
            return one.tells_of_hands or other.tells_of_hands
    return False


def _choices(calls):
    return [(call.method, call.decision, call.answer, call.wakes_at) for call in calls]


def _story(seen, calls):
    return [each.event for each in seen], [call.view for call in calls], _choices(calls)
