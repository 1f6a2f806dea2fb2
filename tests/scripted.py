"""Designs, and tables that a test sets up card by card."""

import json
from dataclasses import replace

from builder.blocks import Standing
from builder.catalog import GAMES
from builder.document import Design
from builder.engine import log, replay
from builder.engine.chance import SeededChance
from builder.engine.context import MatchContext
from builder.engine.decisions import Move
from builder.engine.match import Match
from builder.engine.standings import Standings
from builder.games import compile_design
from builder.games.declared import first_game_at
from builder.games.logs import record_of
from builder.games.matches import play_match
from builder.tables.swap.actions import Action

_ROOM = {"grid": {"columns": 5, "rows": 5, "line": 5}, "piles": {"hand_size": 7}}
"""Settings that leave room for blocks to act, where a table's first game has too little."""
NINES, KINGS = "9C 9D 9H 9S", "KC KD KH KS"


def design(game="kemps", add="", remove="", answers=None, **settings):
    made = Design(game=game, settings=settings)
    for block in (*sorted(GAMES[game].blocks - set(remove.split())), *add.split()):
        made = made.with_block(block)
    return replace(made, answers=answers or {})


def rules(*args, **kwargs):
    return compile_design(design(*args, **kwargs)).rules


def with_companions(block, table):
    """A design in which this block plays: the block, and whatever it needs."""
    made = Design(blocks=(block,), game=first_game_at(table), settings=_ROOM.get(table, {}))
    for _ in range(3):
        wire = compile_design(made).wires[block]
        if wire.standing is Standing.ACTIVE:
            return made
        made = wire.fixes[0].applied_to(made)
    raise AssertionError(f"no fix wakes {block}")


def at_a_full_table(made):
    """The same design with as many players as any game of its table seats."""
    games = [game.id for game in GAMES.values() if game.table == GAMES[made.game].table]
    most, game = max(
        (max(setting.choices, default=setting.high), game)
        for game in games
        for setting in compile_design(Design(game=game)).table_settings
        if setting.key == "players"
    )
    return replace(made, game=game).with_setting("players", most)


def casual_match(made, index=0, **changes):
    """Of a design, with these changes to its compiled rules."""
    compiled = replace(compile_design(made).rules, **changes)
    return play_match(compiled, ["casual"] * compiled.players, index=index)


def answered(match, seat, answer, ms=None):
    """Whether the match takes this as the answer to the seat's present decision."""
    return match.answer(seat, match.context.decision_ids.get(seat), answer, ms)


class Table:
    """A swap match whose every round is dealt the given cards. The last seat deals first."""

    def __init__(self, rules, hands=None, stock="", lots=None):
        self.rules, self._lots = rules, {"first dealer": rules.players - 1, **(lots or {})}
        self.hands, self.stock = hands or {}, stock
        self._chance = SeededChance(1, 0)
        self.match = Match(rules, chance=self)
        self.next_round()

    def draw(self, what, lots):
        return self._lots[what] if what in self._lots else self._chance.draw(what, lots)

    def shuffled(self, what, cards):
        if what == "first dealer":
            return ["2C"] * (self.rules.players - 1) + ["AS"]
        if what != "deck":
            return self._chance.shuffled(what, cards)
        hands = {seat: hand.split() for seat, hand in self.hands.items()}
        spare = list(cards)
        for card in (*self.stock.split(), *(card for hand in hands.values() for card in hand)):
            spare.remove(card)
        dealer = self.match.round.dealer
        order = self.rules.seats_from(dealer)[1:]
        order = [*(order[::-1] if self.rules.deal_anticlockwise else order), dealer]
        for seat in order:
            if seat not in hands:
                # Every third card: four ranks that are neither alike nor in a row.
                hands[seat] = [spare.pop(place) for place in (0, 2, 4, 6)]
        return [hands[seat][turn] for turn in range(4) for seat in order] + [
            *self.stock.split(),
            *spare,
        ]

    def next_round(self, hands=None):
        self.hands = self.hands if hands is None else hands
        self.match.go_on()
        usual = {"keep-signal": "yes", "signals": ("wink",), "decoys": ()}
        while asked := [d for d in self.decisions() if d.kind in usual]:
            self.say(asked[0].seat, usual[asked[0].kind])
        if self.events[-1].type == "face-down" and self.rules.countdown:
            self.match.go_on()

    def decisions(self):
        return [d for seat in range(self.rules.players) if (d := self.match.decision(seat))]

    def say(self, seat, answer, ms=None):
        assert answered(self.match, seat, answer, ms), f"seat {seat} may not answer {answer}"

    def swap(self, seat, take, give, ms=None):
        return answered(
            self.match, seat, Action("swap", tuple(take.split()), tuple(give.split())), ms
        )

    def call(self, seat, kind, side=None):
        self.say(seat, Action(kind, side=side))

    def calls(self, seat):
        return {option.kind for option in self.match.decision(seat).options} & {
            "partner", "stop", "own", "double",
        }  # fmt: skip

    def all_pass(self):
        for seat in range(self.rules.players):
            self.say(seat, Action("pass"))

    def run_out(self):
        while not (self.match.resting or self.match.result):
            self.match.go_on()

    def play_rounds(self, *callers):
        """In each round, this seat's team makes a right partner call."""
        for caller in callers:
            if self.match.resting:
                self.next_round({self.rules.opposite(caller): NINES})
            self.call(caller, "partner")

    def logged(self, kind):
        return [event for event in self.events if event.type == kind]

    @property
    def events(self):
        return self.match.events

    @property
    def scores(self):
        return self.match.standings.scores

    @property
    def middle(self):
        return self.match.view(0).table.middles[0].cards

    def hand(self, seat):
        return self.match.round.hands[seat]


def staged(rules, hands=(), stock="", number=1, scores=None, points=None, **state):
    """A round in mid-air, for trying one phase. The last seat deals."""
    standings = Standings(rules)
    standings.scores = scores or [standings.goal.starting_score] * rules.players
    context = MatchContext(rules, SeededChance(1, 0))
    round_ = rules.table.round_type(context, standings, number, rules.players - 1)
    set_points(round_, points or ())
    round_.hands = [hand.split() for hand in hands] or [[] for _ in range(rules.players)]
    round_.stocks = [stock.split()] * rules.players
    for name, value in state.items():
        setattr(round_, name, value)
    return round_


def set_points(round_, points):
    round_.set_points(points, "Set by the test")


def stakes_of(round_):
    """Per seat, the stakes that it has won or paid."""
    stakes = round_.ledger.stakes
    return [sum(e.amount for e in stakes if e.seat == seat) for seat in range(round_.rules.players)]


def settled(round_):
    """Adds the round to the standings, and returns the scores."""
    result = round_.rules.table(round_.context).result_entries(round_)
    round_.score_now(round_.ledger.settled(result, round_.standings.in_favour))
    return round_.standings.scores


def drive(flow, *answers):
    """Run a phase with these (seat, answer) pairs, all of which it must ask for."""
    asked, move, left = [], None, list(answers)
    try:
        while flow is not None:
            wait = flow.send(move)
            assert left, f"still asking: {wait.decisions}"
            move = Move(*left.pop(0))
            assert wait.allows(*move), f"{move} is not among {wait.decisions}"
            asked.append(wait.decision(move.seat))
    except StopIteration:
        pass
    assert not left, f"never asked for {left}"
    return asked


def replayed(match):
    return replay.confirm(record_of(json.loads(json.dumps(log.lines_of(match)))))
