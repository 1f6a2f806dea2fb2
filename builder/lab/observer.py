"""Turns the events of matches into a tally. It runs once for every match, so it is kept lean."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import comb
from operator import attrgetter
from typing import Any

from builder.engine.decisions import NO_SEAT, YES
from builder.engine.events import Event
from builder.engine.goals import scale_of
from builder.engine.rules import Rules
from builder.lab.tally import LENGTH_STEP_S, Example, Sums, Tally
from builder.tables.swap.sets import SET_SIZE

MOST_OPTIONS = 20
"""Nobody weighs more, and one choice of three cards from thirteen would swamp the mean."""
SWING = "swing_"

_READ = frozenset(
    {"round-start", "choice", "note", "swap", "pass", "middle", "reveal", "round-end"}
)
_NOT_MOVES = frozenset({"act", "keep-signal", "signals", "decoys"})
_WAGERS = frozenset({"confident", "redouble", "use-double", "promise", "ride"})
_SECRETS = frozenset({"goal", "role", "queens"})
_blocks_of = attrgetter("blocks")

Data = dict[str, Any]


class _Round:
    __slots__ = ("end", "gamble", "middles", "moves", "ms", "options", "reveal", "secret")
    end: Data
    reveal: Data
    ms: int

    def __init__(self) -> None:
        self.moves = self.options = self.middles = 0
        self.gamble = self.secret = False


class Observer:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._sides = len(rules.standing_sides())
        scale = scale_of(rules)
        self._favour = scale.favour
        self._stake = 1 if scale.counts_rounds else rules.stake
        self._takes = 1 + sum(comb(SET_SIZE, n + 1) for n in range(rules.cards_per_take))
        self._tally = Tally()
        self._pairs: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
        self._strongest: dict[str, int] = {}
        self._causes: Counter[tuple[str, ...]] = Counter()
        self._index = 0

    def finish(self) -> Tally:
        for blocks, events in self._causes.items():
            for block, times in Counter(blocks).items():
                self._tally.fired[block] += events * times
        self._tally.ratios = {name: Sums.of(pairs) for name, pairs in self._pairs.items()}
        return self._tally

    def watch(self, index: int, events: Sequence[Event]) -> None:
        """Matches must come in the order of their indices."""
        self._index = index
        self._causes.update(filter(None, map(_blocks_of, events)))
        rounds, dealer = self._rounds_of(events)
        result = events[-1].data
        self._count_result(result, dealer)
        self._count_play(rounds)
        if self._rules.table.id == "swap":
            self._count_calls(rounds)
        elif self._sides > 1:
            self._count_swings(rounds)
        if self._sides > 1 and self._rules.goal != "none":
            self._count_race(rounds, result, dealer)

    def count(self, name: str, top: int, bottom: int = 1) -> None:
        if bottom:
            self._pairs[name].append((top, bottom))

    def show(self, name: str, strength: int, round_: int = 1, index: int | None = None) -> None:
        """Offer this match as the example of something."""
        if strength > self._strongest.get(name, 0):
            self._strongest[name] = strength
            match = self._index if index is None else index
            self._tally.keep(name, Example(int(strength), -match, round_))

    def _rounds_of(self, events: Sequence[Event]) -> tuple[list[_Round], int]:
        rounds: list[_Round] = []
        now, dealers = _Round(), []
        for event in [event for event in events if event.type in _READ]:
            kind, data = event.type, event.data
            if kind == "pass" or kind == "swap":
                now.moves += 1
                now.options += self._takes
            elif kind == "middle":
                now.middles += 1
            elif kind == "choice":
                self._count_choice(now, data)
            elif kind == "note":
                fact = data.get("fact")
                now.secret |= fact == "claim" or (fact in _SECRETS and event.seen_by is not None)
            elif kind == "round-start":
                dealers.append(data["dealer"])
            elif kind == "reveal":
                now.reveal, now.ms = data, event.ms
                now.moves += data.get("plays", 0)
                now.options += data.get("options", 0)
            else:
                now.end = data
                rounds.append(now)
                now = _Round()
        return rounds, dealers[0]

    def _count_choice(self, now: _Round, data: Data) -> None:
        kind, answer = data["kind"], data["answer"]
        self._tally.questions[kind] += 1
        if kind not in _NOT_MOVES:
            now.moves += 1
            now.options += min(MOST_OPTIONS, data["choices"])
            now.gamble |= (
                (answer == YES and kind in _WAGERS)
                or (kind == "bet" and answer == "raise")
                or (kind == "double-rival" and answer != NO_SEAT)
            )

    def _count_result(self, result: Data, dealer: int) -> None:
        tally, rules, winners = self._tally, self._rules, result["winners"]
        tally.winners[tuple(winners)] += 1
        from_dealer = sorted((seat - dealer) % rules.players for seat in winners)
        tally.winners_from_dealer[tuple(from_dealer)] += 1
        for seat, score in enumerate(result["scores"]):
            tally.scores[seat] += score
        tally.lengths[result["table_ms"] // (1000 * LENGTH_STEP_S)] += 1
        self.count("rounds", result["rounds"])
        self.count("minutes", result["table_ms"], 60_000)
        self.count("unfinished", result["unfinished"])
        self.show("any", 1)
        self.show("longest", result["table_ms"])
        self.show("unfinished", result["unfinished"])
        if (rules.common_task or self._sides == 1) and rules.goal not in ("none", "streak"):
            won = table_won(rules, winners)
            self.count("table_wins", won)
            self.show("table_wins" if won else "table_loses", 1, result["rounds"])

    def _count_play(self, rounds: list[_Round]) -> None:
        moves = options = ms = gambles = secrets = setbacks = 0
        against = min if self._favour > 0 else max
        for each in rounds:
            moves += each.moves
            options += each.options
            ms += each.ms
            gambles += each.gamble
            secrets += each.secret or bool(each.reveal.get("signalled"))
            setbacks += self._favour * against(each.end["changes"]) < 0
        played = len(rounds)
        self.count("choices", moves if self._rules.by_lot else options, moves)
        self.count("idle_seconds", ms * self._rules.players, moves * 1000)
        self.count("gambles", gambles, played)
        self.count("secrets", secrets, played)
        self.count("setbacks", setbacks, played)

    def _count_calls(self, rounds: list[_Round]) -> None:
        seen: Counter[str] = Counter()
        for number, each in enumerate(rounds, 1):
            outcomes = self._outcomes_of(each)
            seen.update(outcomes)
            for outcome in outcomes:
                self.show(outcome, 1, number)
        played, pools = len(rounds), self._rules.players if self._rules.own_middles else 1
        for name in ("calls_right", "calls_wrong", "drawn_rounds"):
            self.count(name, seen[name], played)
        self.count("signals_read", seen["signals_read"], seen["signalled"])
        self.count("signals_caught", seen["signals_caught"], seen["signalled"])
        sweeps = sum(max(0, each.middles - pools) for each in rounds)
        self.count("sweeps", sweeps, played * pools)

    def _outcomes_of(self, played: _Round) -> list[str]:
        call = played.reveal["call"]
        signallers = {seat % self._sides for _, seat in played.reveal["signalled"]}
        outcomes = ["signalled"] if signallers else []
        if played.end["reason"] == "drawn":
            outcomes.append("drawn_rounds")
        if call:
            outcomes.append("calls_right" if call["right"] else "calls_wrong")
        if call and call["right"]:
            if call.get("side") in signallers:
                outcomes.append("signals_caught")
            elif call["call"] != "stop" and call["seat"] % self._sides in signallers:
                outcomes.append("signals_read")
        return outcomes

    def _count_swings(self, rounds: list[_Round]) -> None:
        swings: dict[str, tuple[int, int]] = {}
        for number, each in enumerate(rounds, 1):
            changes, name = each.end["changes"], f"{SWING}{each.end['terms']}"
            swing, (before, deals) = max(changes) - min(changes), swings.get(name, (0, 0))
            swings[name] = (before + swing, deals + 1)
            self.show(name, swing, number)
        for name, pair in swings.items():
            self._pairs[name].append(pair)

    def _count_race(self, rounds: list[_Round], result: Data, dealer: int) -> None:
        sides = self._sides
        table = [each.end["scores"][:sides] for each in rounds]
        if self._favour < 0:
            table = [[-score for score in scores] for scores in table]
        self._count_leads(rounds, table)
        winners = [seat for seat in result["winners"] if seat < sides]
        self.count("first_dealer_wins", dealer % sides in winners)
        for side in winners:
            self.show(f"seat {side}", 1)
            self.show(f"place {(side - dealer) % sides}", 1)
        if result["unfinished"]:
            return
        shared = not winners if self._rules.goal == "loser" else len(winners) > 1
        self.count("draws", shared)
        self.show("draws", shared, len(rounds))
        if 0 < len(winners) < sides:
            self._count_finish(table, winners)

    def _count_leads(self, rounds: list[_Round], table: list[list[int]]) -> None:
        leader = trailer = None
        changes = upsets = chances = 0
        for each, scores in zip(rounds, table, strict=True):
            if trailer is not None:
                chances += 1
                upsets += trailer in each.end["won"]
            best, worst = max(scores), min(scores)
            if scores.count(best) == 1:
                ahead = scores.index(best)
                changes += leader is not None and ahead != leader
                leader = ahead
            trailer = scores.index(worst) if scores.count(worst) == 1 else None
        self.count("lead_changes", changes)
        self.count("upsets", upsets, chances)
        self.show("lead_changes", changes)

    def _count_finish(self, table: list[list[int]], winners: list[int]) -> None:
        played, losers = len(table), [side for side in range(self._sides) if side not in winners]

        def lead(scores: list[int]) -> int:
            score = scores.__getitem__
            return min(map(score, winners)) - max(map(score, losers))

        settled = played
        while settled > 1 and lead(table[settled - 2]) > 0:
            settled -= 1
        deficit = worst_round = 0
        for number in range((played + 1) // 2, settled):
            scores = table[number - 1]
            own = min(scores[side] for side in winners)
            ahead = sum(score > own for score in scores)
            if ahead >= max(len(winners), self._sides / 2) and max(scores) - own > deficit:
                deficit, worst_round = max(scores) - own, number
        self.count("settled", settled, played)
        self.count("margin", max(0, lead(table[-1])), self._stake)
        self.count("comebacks", deficit > 0)
        self.show("comebacks", deficit, worst_round + 1)
        self.show("runaway", played - settled)


def table_won(rules: Rules, winners: Sequence[int]) -> bool:
    """A traitor who wins, wins alone."""
    return len(winners) > bool(rules.traitor)
