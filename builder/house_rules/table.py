"""A table's part in house rules: which words it has, and what they do there."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from builder.engine import moments
from builder.engine.cards import Card
from builder.engine.ledger import Entry
from builder.engine.moments import Moment, Phase, Phases
from builder.engine.phases.clues import Handed, note_moves
from builder.engine.rules import Rules
from builder.house_rules.effects import EFFECTS, Effect
from builder.house_rules.firing import Firing
from builder.house_rules.phrase import Path, Phrase
from builder.house_rules.played import PlayedRule, in_force
from builder.house_rules.players import CONDITIONS, THEIRS, Condition
from builder.house_rules.running import phases_of


class Trigger(NamedTuple):
    moment: Moment
    fires: Callable[[Any, PlayedRule], Iterable[int]]
    """Given the round at that moment: the player of the moment, each time that it fires."""
    step: str = "play"
    """Where it is wired on the canvas."""


def for_the_actor(round_: Any, rule: PlayedRule) -> Iterable[int]:
    return (round_.actor,)


def for_each_card(round_: Any, rule: PlayedRule) -> Iterable[int]:
    """Of those that the table gave to `reach`."""
    wanted = rule.cards(rule.sentence.moment.cards if rule.sentence.moment else None)
    return [round_.actor for card in round_.cards if card in wanted]


def runs_for_each_player(sentence: Phrase) -> bool:
    return any(part.word in THEIRS for path, part in sentence.walk() if _is_subject(path, part))


def _is_subject(path: Path, part: Phrase) -> bool:
    """In "everyone swaps hands with their partner", the partner is each player's own."""
    return path[-1:] == ("who",) or part.word == "they"


def _for_the_round(round_: Any, rule: PlayedRule) -> Iterable[int]:
    if not runs_for_each_player(rule.sentence):
        return (round_.dealer,)
    return [seat for seat in round_.seats if seat not in round_.standings.out]


ROUND_TRIGGERS = {
    # Once there are hands to look at.
    "round-starts": Trigger(moments.PLAY_STARTS, _for_the_round, "before-play"),
    # After the verdict, and in time for the round's ledger.
    "round-ends": Trigger(moments.ROUND_JUDGED, _for_the_round, "score"),
    "wins-round": Trigger(moments.ROUND_JUDGED, lambda round_, rule: sorted(round_.won), "score"),
    "loses-round": Trigger(moments.ROUND_JUDGED, lambda round_, rule: sorted(round_.lost), "score"),
}


class TableHouseRules:
    """As it stands it suits any table. A table's subclass adds its own words, and is that table's
    `house_rules`. Where a method takes a round or rules, they are the table's own types."""

    triggers: ClassVar[Mapping[str, Trigger]] = ROUND_TRIGGERS
    conditions: ClassVar[Mapping[str, Condition]] = CONDITIONS
    effects: ClassVar[Mapping[str, Effect]] = EFFECTS
    """All three are by the id of a word in `vocabulary.py`."""
    moves: ClassVar[tuple[str, ...]] = ()
    """Those that its play lets a rule ban, with `moves.banned`."""
    periods: ClassVar[tuple[str, ...]] = ()
    """Of the "Once a…" rules that its play offers, with `moves.usable` and `moves.use`."""
    own_things: ClassVar[tuple[str, ...]] = ()
    """What it counts itself, such as tricks."""
    has_wild_cards: ClassVar[bool] = False
    counts_hands: ClassVar[bool] = True
    """Whether `cards_counted` are hidden ones."""
    score_moments: ClassVar[tuple[Moment, ...]] = (moments.ROUND_ENDS,)
    """When "The first to N points" is looked at."""
    ready: ClassVar[tuple[str, ...]] = ()
    """Sentences to start from. One entry may hold two that go together, on two lines."""

    def phases(self, rules: Rules) -> Phases:
        found: dict[Moment, tuple[Phase, ...]] = {}
        for rule in in_force(rules):
            for moment, phase in phases_of(self, rule):
                found[moment] = (*found.get(moment, ()), phase)
        return found

    def lacks(self, rules: Any, sentence: Phrase, part: Phrase) -> str:
        """Why one phrase of a sentence cannot play under these rules, beyond the general reasons.
        It is asked first, also about words that the table does not have."""
        return ""

    def notes(self, rules: Any, sentence: Phrase) -> list[str]:
        """How it plays here, where the words alone do not say. The rulebook prints them."""
        return []

    def foresees(self, rules: Any, sentence: Phrase) -> bool:
        """Whether casual and expert bots take it into account, and do not merely undergo it."""
        return False

    def contracts(self, rules: Any) -> tuple[str, ...]:
        """The names that "the contract is…" may use."""
        return ()

    def score_of(self, round_: Any, seat: int) -> int:
        """The running score, with what house rules have added in this round."""
        pending = sum(line.amount for line in round_.ledger.additions if line.seat == seat)
        return int(round_.standings.scores[seat] + pending)

    def add_score(self, firing: Firing, seat: int, amount: int) -> bool:
        """For the seat's side, in the units of the score. False if nothing came of it."""
        round_, why = firing.round, firing.rule.name
        side = round_.standings.side_of(seat)
        lines = [Entry(member, amount, why, round_.context.cause) for member in side]
        if firing.at_once:
            round_.score_now(lines)
        else:
            round_.ledger.additions += lines
        return True

    def own_amount(self, round_: Any, seat: int, thing: str) -> int:
        raise NotImplementedError

    def add_own(self, firing: Firing, seat: int, amount: int) -> bool:
        """As `add_score`, at a table that has points among its `own_things`."""
        raise NotImplementedError

    def rank_of(self, round_: Any, seat: int) -> int:
        """For whoever is ahead or behind: higher is better."""
        return int(round_.standings.scale.favour * self.score_of(round_, seat))

    def turn_number(self, round_: Any, seat: int) -> int:
        """For "Once a turn": any number that differs from one of the seat's turns to the next."""
        raise NotImplementedError

    def cards_counted(self, round_: Any, seat: int) -> Sequence[Card]:
        """The cards that "for each" counts, and that are worth points when a round ends."""
        hand: list[Card] = round_.hands[seat]
        return hand

    def partners(self, round_: Any, seat: int) -> Sequence[int]:
        return [other for other in round_.standings.side_of(seat) if other != seat]

    def order_from(self, round_: Any, seat: int) -> Sequence[int]:
        """Every seat, in the order of play."""
        seats: list[int] = round_.rules.seats_from(seat)
        return seats

    def move_hands(self, firing: Firing, takers: Mapping[int, int], text: str) -> None:
        """By seat, who gets its hand. Everyone sees it happen."""
        round_ = firing.round
        firing.show_found()
        moves = [Handed(giver, taker, round_.hands[giver][:]) for giver, taker in takers.items()]
        for move in moves:
            round_.hands[move.taker][:] = move.cards
        note_moves(round_, "hands", moves, firing.named(text))
        round_.show_hands(takers)
        round_.log_hands()


_ANY_TABLE = TableHouseRules()


def house_rules_at(rules: Rules) -> TableHouseRules:
    found = rules.table.house_rules
    return found if isinstance(found, TableHouseRules) else _ANY_TABLE
