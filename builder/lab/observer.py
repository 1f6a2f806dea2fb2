"""The observer turns the events of matches into a tally. It runs for every match: keep it lean."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any

from builder.engine.decisions import YES
from builder.engine.events import Event
from builder.engine.facts import ROLE
from builder.engine.goals import goal_of
from builder.engine.rules import Rules
from builder.engine.turns import TurnTable
from builder.lab.tally import LENGTH_STEP_S, Example, Sums, Tally
from builder.tables import spec_of
from builder.tables.measures import PlayedRound

MOST_OPTIONS = 20
"""Nobody weighs more, and one choice of three cards from thirteen would swamp the mean."""
HURRIED_S = 15
FIRES = "fires: "
"""Before a house rule's id, it names the ratio of the matches in which that rule fired."""

BY_CHANCE = " by chance"
"""Ends the name of the ratio that says what a side would win if it were no better."""

_READ = frozenset({"round-start", "choice", "note", "reveal", "round-end", "chance"})
_READ_IN_TURNS = _READ | {"turn", "standing"}
_GAMBLES: dict[str, Callable[[Any], bool]] = {
    "ride": lambda answer: answer == YES,
    "bet": lambda answer: answer == "raise",
}
_SECRET_IF_HIDDEN = frozenset({"goal", ROLE.name})
_CERTAIN = 1000
"""A standing is in thousandths."""

Data = dict[str, Any]


def plays_in_turns(rules: Rules) -> bool:
    """Whether it is a turn table, which gives each side's standing after every turn."""
    return issubclass(rules.table, TurnTable)


def has_dealer(rules: Rules) -> bool:
    """Without cards people know no dealer, only who goes first: the seat on the dealer's left."""
    return bool(rules.deck.cards)


def first_seat_wins(rules: Rules) -> str:
    """The name of the metric for the seat from which the order of play is counted."""
    return "first_dealer_wins" if has_dealer(rules) else "first_player_wins"


class Observer:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._measures = rules, spec_of(rules).measures
        self._sides = len(rules.standing_sides())
        goal = goal_of(rules)
        self._favour, self._has_winners = goal.scale.favour, goal.has_winners
        self._stake = 1 if goal.scale.counts_rounds else rules.stake
        self._in_turns = plays_in_turns(rules)
        self._own_events = self._measures.events
        self._read = self._own_events | (_READ_IN_TURNS if self._in_turns else _READ)
        self._gambles = {**_GAMBLES, **self._measures.gambles}
        self._first_seat_wins = first_seat_wins(rules)
        self._first_after_dealer = 0 if has_dealer(rules) else 1
        self._is_hurried = rules.clock == "real-time" or 0 < rules.decision_limit_s <= HURRIED_S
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
        causes = [event.blocks for event in events if event.blocks]
        self._causes.update(causes)
        if self._rules.house_rules:
            self._count_house_rules({cause for blocks in set(causes) for cause in blocks})
        rounds, dealer = self._rounds_of(events)
        result, first = events[-1].data, dealer + self._first_after_dealer
        if self._measures.count:
            self._measures.count(self._rules, rounds, self)
        self._count_result(result, first)
        self._count_play(rounds)
        if self._sides > 1 and self._rules.goal != "none":
            self._count_race(rounds, result, first)

    def count(self, name: str, top: int, bottom: int = 1) -> None:
        if bottom:
            self._pairs[name].append((top, bottom))

    def note_traits(self, traits: Iterable[str]) -> None:
        self._tally.traits.update(traits)

    def show(self, name: str, strength: int, round_: int = 1, index: int | None = None) -> None:
        """Offer this match as the example of something."""
        if strength > self._strongest.get(name, 0):
            self._strongest[name] = strength
            match = self._index if index is None else index
            self._tally.keep(name, Example(int(strength), -match, round_))

    def _rounds_of(self, events: Sequence[Event]) -> tuple[list[PlayedRound], int]:
        rounds: list[PlayedRound] = []
        now, dealers, mover, read, own = PlayedRound(), list[int](), 0, self._read, self._own_events
        secret_facts, keeps_a_secret, lots = self._measures.secret_facts, False, 0
        for event in [event for event in events if event.type in read]:
            kind, data = event.type, event.data
            if kind in own:
                now.events.append(event)
            elif kind == "chance":
                lots += bool(dealers)
            elif kind == "choice":
                self._count_choice(now, data)
                if data["kind"] == "accuse" and rounds:
                    rounds[-1].exposed = True
            elif kind == "note":
                fact = data.get("fact")
                if fact in secret_facts or (
                    fact in _SECRET_IF_HIDDEN and event.seen_by is not None
                ):
                    now.secret, keeps_a_secret = True, keeps_a_secret or data["lasting"]
            elif kind == "round-start":
                dealers.append(data["dealer"])
            elif kind == "reveal":
                now.reveal, now.ms = data, event.ms
            elif kind == "round-end":
                now.end, now.secret = data, now.secret or keeps_a_secret
                rounds.append(now)
                now = PlayedRound()
            elif kind == "turn":
                mover = data["seat"]
            else:
                now.turns.append((mover, data["chances"]))
        self.count("shuffles", lots)
        return rounds, dealers[0]

    def _count_house_rules(self, causes: set[str]) -> None:
        for rule in self._rules.house_rules:
            if rule.id in causes:
                self.count(FIRES + rule.id, 1)

    def _count_choice(self, now: PlayedRound, data: Data) -> None:
        kind = data["kind"]
        self._tally.questions[kind] += 1
        if kind not in self._measures.not_moves:
            now.moves += 1
            now.options += min(MOST_OPTIONS, data["choices"])
            is_gamble = self._gambles.get(kind)
            if is_gamble and data["choices"] > 1 and is_gamble(data["answer"]):
                now.gambles.add((len(now.turns), data["seat"] % self._sides))

    def _count_result(self, result: Data, first: int) -> None:
        tally, rules, winners = self._tally, self._rules, result["winners"]
        tally.winners[tuple(winners)] += 1
        in_order = sorted((seat - first) % rules.players for seat in winners)
        tally.winners_in_order[tuple(in_order)] += 1
        for seat, score in enumerate(result["scores"]):
            tally.scores[seat] += score
        tally.lengths[result["table_ms"] // (1000 * LENGTH_STEP_S)] += 1
        self.count("rounds", result["rounds"])
        self.count("minutes", result["table_ms"], 60_000)
        self.count("unfinished", result["unfinished"])
        self.show("any", 1)
        self.show("longest", result["table_ms"])
        self.show("unfinished", result["unfinished"])
        as_one = self._sides == 1 and rules.players > 1
        if (rules.common_task or as_one) and self._has_winners:
            won = table_won(rules, winners)
            self.count("table_wins", won)
            self.show("table_wins" if won else "table_loses", 1, result["rounds"])

    def _count_play(self, rounds: list[PlayedRound]) -> None:
        moves = options = ms = gambles = gamblers = secrets = exposed = setbacks = 0
        against = min if self._favour > 0 else max
        for each in rounds:
            moves += each.moves
            options += each.options
            ms += each.ms
            if each.gambles:
                gambles += len({turn for turn, _ in each.gambles})
                gamblers += len(each.gambles)
            secrets += each.secret
            exposed += each.exposed
            setbacks += self._favour * against(each.end["changes"]) < 0
        self.count("choices", moves if self._rules.by_lot else options, moves)
        self.count("idle_seconds", ms * self._rules.players, moves * 1000)
        self.count("hurried", moves * self._is_hurried, moves)
        self.count("secrets", secrets, len(rounds))
        self.count("caught", exposed, len(rounds))
        if self._in_turns:
            self._count_turns(rounds, gambles)
        else:
            self.count("gambles", gambles, len(rounds))
            self.count("own_gambles", gamblers, len(rounds) * self._sides)
            self.count("setbacks", setbacks, len(rounds))

    def _count_turns(self, rounds: list[PlayedRound], gambles: int) -> None:
        turns = sum(len(each.turns) for each in rounds)
        setbacks = [
            after[mover] < before[mover]
            for each in rounds
            for (_, before), (mover, after) in pairwise(each.turns)
        ]
        self.count("turns", turns)
        # A gamble that is made once play is over belongs to no turn.
        self.count("gambles", min(gambles, turns), turns)
        self.count("own_gambles", min(gambles, turns), turns)
        self.count("setbacks", sum(setbacks), len(setbacks))

    def _count_race(self, rounds: list[PlayedRound], result: Data, first: int) -> None:
        sides = self._sides
        scores = [each.end["scores"][:sides] for each in rounds]
        if self._favour < 0:
            scores = [[-score for score in row] for row in scores]
        if self._in_turns:
            positions, numbers = self._positions_by_turn(rounds, scores)
        else:
            positions, numbers = scores, range(1, len(rounds) + 1)
        self._count_leads(positions, numbers, rounds)
        self._count_momentum(scores, rounds)
        winners = [seat for seat in result["winners"] if seat < sides]
        self.count(self._first_seat_wins, first % sides in winners)
        for side in winners:
            self.show(f"seat {side}", 1)
            self.show(f"place {(side - first) % sides}", 1)
        if result["unfinished"]:
            return
        shared = is_a_draw(self._rules, len(winners))
        self.count("draws", shared)
        self.show("draws", shared, len(rounds))
        if 0 < len(winners) < sides:
            self._count_finish(positions, numbers, winners, scores[-1])

    def _positions_by_turn(
        self, rounds: list[PlayedRound], scores: list[list[int]]
    ) -> tuple[list[list[int]], Sequence[int]]:
        """After each turn, each side's score so far plus its chance of this round's stake.
        With them, the number of the round that each turn is in."""
        positions: list[list[int]] = []
        numbers: list[int] = []
        before = [0] * self._sides
        for number, (each, after) in enumerate(zip(rounds, scores, strict=True), 1):
            for _, chances in each.turns[:-1]:
                sides = zip(before, chances, strict=False)
                positions.append([_CERTAIN * had + self._stake * odds for had, odds in sides])
            positions.append([_CERTAIN * score for score in after])
            numbers += [number] * (len(positions) - len(numbers))
            before = after
        return positions, numbers

    def _count_leads(
        self, positions: list[list[int]], numbers: Sequence[int], rounds: list[PlayedRound]
    ) -> None:
        """A position is how well each side stands, after a round or after a turn."""
        leader = trailer = None
        changes = upsets = chances = 0
        for position, number in zip(positions, numbers, strict=True):
            if trailer is not None:
                chances += 1
                upsets += trailer in rounds[number - 1].end["won"]
            best, worst = max(position), min(position)
            if position.count(best) == 1:
                ahead = position.index(best)
                changes += leader is not None and ahead != leader
                leader = ahead
            trailer = position.index(worst) if position.count(worst) == 1 else None
        self.count("lead_changes", changes)
        self.count("upsets", upsets, chances)
        self.show("lead_changes", changes)

    def _count_momentum(self, scores: list[list[int]], rounds: list[PlayedRound]) -> None:
        led = won = winners = 0
        for before, each in zip(scores, rounds[1:], strict=False):
            if before.count(best := max(before)) == 1:
                led += 1
                won += before.index(best) in each.end["won"]
                winners += sum(seat < self._sides for seat in each.end["won"])
        self.count("leader_wins", won, led)
        self.count("leader_wins" + BY_CHANCE, winners, led * self._sides)

    def _count_finish(
        self,
        positions: list[list[int]],
        numbers: Sequence[int],
        winners: list[int],
        final_scores: list[int],
    ) -> None:
        played = len(positions)
        losers = [side for side in range(self._sides) if side not in winners]

        def lead(position: list[int]) -> int:
            of = position.__getitem__
            return min(map(of, winners)) - max(map(of, losers))

        settled = played
        while settled > 1 and lead(positions[settled - 2]) > 0:
            settled -= 1
        deficit = worst = 0
        for step in range((played + 1) // 2, settled):
            position = positions[step - 1]
            own = min(position[side] for side in winners)
            ahead = sum(other > own for other in position)
            if ahead >= max(len(winners), self._sides / 2) and max(position) - own > deficit:
                deficit, worst = max(position) - own, step
        # Someone must be the first to lead, which says nothing of how the rest goes.
        first = next((at for at, each in enumerate(positions, 1) if min(each) < max(each)), played)
        self.count("settled", settled - first, played - first)
        self.count("margin", max(0, lead(final_scores)), self._stake)
        self.count("comebacks", deficit > 0)
        self.show("comebacks", deficit, numbers[worst])
        self.show("runaway", played - settled)


def is_a_draw(rules: Rules, winning_sides: int) -> bool:
    return not winning_sides if rules.goal == "loser" else winning_sides > 1


def table_won(rules: Rules, winners: Sequence[int]) -> bool:
    """A traitor who wins, wins alone."""
    return len(winners) > bool(rules.traitor)
