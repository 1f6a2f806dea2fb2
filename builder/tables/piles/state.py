"""A round of the piles table as it stands: the steps of a turn, and the moves of each."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from builder.engine.cards import Card
from builder.engine.moments import Moment
from builder.engine.round import Round
from builder.engine.turns import TurnState, World
from builder.engine.words import who
from builder.house_rules.moves import banned
from builder.house_rules.table import house_rules_at
from builder.tables.piles import notation as moves
from builder.tables.piles import scoring
from builder.tables.piles.cards import Cards
from builder.tables.piles.notation import move_of

CARD_DRAWN = Moment("card-drawn", "a player draws from the stock")
CARDS_TAKEN = Moment("cards-taken", "a player takes cards from the pile, or from a player")
CARD_PLAYED = Moment("card-played", "a player plays a card face up")
MELDED = Moment("melded", "a player lays down a meld or a book")
_IDLE_LAPS = 3
"""House rules can keep a player from ever having a turn in which to pass."""


class Step(StrEnum):
    """In the order of a turn."""

    DOUBT = "doubt"
    OWED = "owed"
    DRAW = "draw"
    ASK = "ask"
    PLAY = "play"
    SUIT = "suit"
    LIMIT = "limit"


class Owed(NamedTuple):
    """Draws that have been stacked up for whoever is next."""

    cards: int = 0
    passed_on_by: frozenset[Card] = frozenset()
    costs_the_turn: bool = False


class PilesState(TurnState):
    def __init__(self, round_: Round) -> None:
        self._round, self.cards = round_, Cards(round_)
        self.rules, self.board = self.cards.rules, self.cards.board
        self.seat, self.turns = round_.seats[0], 0
        self.steps: list[Step] = []
        """What is left of this turn."""
        self.owed = Owed()
        self.just_taken: Card = ""
        self._played: Card = ""
        self._has_drawn = False
        self._moves_before = 0
        self._idle: list[int] = []
        """Whose each turn was, since the last card moved."""
        self._is_exhausted = False

    @property
    def hand(self) -> list[Card]:
        return self.cards.hands[self.seat]

    def begin(self, world: World) -> None:
        self.just_taken = self._played = ""
        self._has_drawn, self._moves_before = False, self.cards.moves
        if self.board.doubted == self.seat:
            self.cards.believe(self.seat)
        self.settle(world)
        self.steps = list(Step)
        self._skip_empty_steps()

    def settle(self, world: World) -> None:
        """Books are laid down, and empty hands filled, without anybody being asked."""
        rules, cards = self.rules, self.cards
        for seat in rules.seats_from(self.seat) if rules.book_size or rules.refill else ():
            while True:
                for _ in range(cards.lay_books(seat)):
                    world.reach(MELDED, seat)
                if cards.hands[seat] or seat == self.board.doubted:
                    break
                if not (rules.refill and cards.draw(seat, rules.refill, "table")):
                    break

    # What may be done

    def legal(self) -> Sequence[str]:
        """A house rule may have taken away what the step was for."""
        return self._moves_of(self.steps[0]) or (moves.PASS,)

    def bans(self) -> Mapping[Card, str]:
        """By card of the hand, the rule against playing it."""
        if not self.rules.house_rules:
            return {}
        part, must = house_rules_at(self.rules), not self.rules.matches
        found = banned(part, self._round, self.seat, "play", self._discardable(), keep_one=must)
        return {card: f"{rule.name}: {rule.text}" for card, rule in found.items()}

    def _moves_of(self, step: Step) -> list[str]:
        deck = self.rules.deck
        match step:
            case Step.DOUBT:
                return [moves.BELIEVE, moves.CHALLENGE]
            case Step.OWED:
                return [*self._plays(self.owed.passed_on_by), moves.DRAW]
            case Step.DRAW:
                return self._draws()
            case Step.ASK:
                held = {deck.rank_of[card] for card in self.hand}
                ranks = [rank for rank in deck.ranks if rank in held]
                return [move_of(moves.ASK, s, rank) for s in self._askable() for rank in ranks]
            case Step.PLAY:
                return [*self._melds(), *self._last_moves()]
            case Step.SUIT:
                return [move_of(moves.NAME, suit) for suit in deck.suits]
        return [move_of(moves.SHED, card) for card in dict.fromkeys(self.hand)]

    def _draws(self) -> list[str]:
        rules, top = self.rules, self.board.top
        if top and rules.house_rules:
            top *= not banned(house_rules_at(rules), self._round, self.seat, "take", [top])
        takes_all = rules.takes_pile and (self.board.pile[1:] or not rules.take_top)
        return [
            *[moves.DRAW] * self.cards.can_draw,
            *[moves.TAKE_TOP] * bool(top and rules.take_top),
            *[moves.TAKE_PILE] * bool(top and takes_all),
        ]

    def _askable(self) -> list[int]:
        own, hands = self.rules.standing_side_of(self.seat), self.cards.hands
        return [seat for seat in self._round.others(self.seat) if hands[seat] and seat not in own]

    def _melds(self) -> list[str]:
        if not self.rules.meld_size:
            return []
        melding, hand = self.rules.melding, self.hand
        found = [move_of(moves.MELD, *meld) for meld in melding.in_hand(hand)]
        for place, meld in enumerate(self.board.melds if self.rules.adds_to_melds else ()):
            fits = melding.additions(meld)
            found += [move_of(moves.ADD, place, c) for c in dict.fromkeys(hand) if c in fits]
        return found

    def _discardable(self) -> list[Card]:
        hand = list(dict.fromkeys(self.hand))
        return [card for card in hand if card != self.just_taken] or hand

    def _plays(self, fitting: frozenset[Card] | None) -> list[str]:
        bans = self.bans()
        cards = (card for card in self._discardable() if fitting is None or card in fitting)
        return [f"{moves.PLAY} {card}" for card in cards if card not in bans]

    def _last_moves(self) -> list[str]:
        """Those that end the playing."""
        rules = self.rules
        if not rules.matches:
            return self._plays(None) if rules.discards else [moves.PASS]
        found = self._plays(self.board.fitting(rules))
        is_stuck = not found or rules.may_hold_back
        if rules.bluff_penalty and self.board.top and not self._round.is_face_up(self.seat):
            found += [move_of(moves.BLUFF, card) for card in self._discardable()]
        return found + [self._when_stuck()] * is_stuck

    def _when_stuck(self) -> str:
        stuck = self.rules.stuck
        if stuck == "pile":
            return moves.TAKE_PILE if self.board.pile else moves.PASS
        may_draw = stuck != "pass" and not (self._has_drawn and stuck == "draw-play")
        return moves.DRAW if may_draw and self.cards.can_draw else moves.PASS

    # Doing it

    def apply(self, move: str, world: World) -> None:
        (verb, *words), step = move.split(" "), self.steps[0]
        goes_on = self._make(verb, words, step, world)
        if not goes_on and step in self.steps:
            self.steps.remove(step)
        self.settle(world)
        self._skip_empty_steps()

    def _make(self, verb: str, words: Sequence[str], step: Step, world: World) -> bool:
        """Whether the step goes on."""
        cards, seat = self.cards, self.seat
        match verb:
            case moves.DRAW:
                return self._draw(step, world)
            case moves.TAKE_TOP | moves.TAKE_PILE:
                taken = cards.take(seat, whole=verb == moves.TAKE_PILE)
                self.just_taken = taken[-1]
                world.reach(CARDS_TAKEN, seat, taken)
            case moves.ASK:
                return self._ask(int(words[0]), words[1], world)
            case moves.MELD:
                cards.meld(seat, tuple(words))
                world.reach(MELDED, seat)
            case moves.ADD:
                cards.add(seat, int(words[0]), words[1])
            case moves.PLAY:
                self._play(words[0], step, world)
            case moves.NAME:
                text = f"{who(seat)} named {self.rules.deck.plural(words[0])}."
                cards.tell("suit", {"seat": seat, "suit": words[0]}, text, "wild_twos", "wild")
            case moves.BLUFF:
                cards.bluff(seat, words[0])
            case moves.BELIEVE:
                cards.believe(seat)
            case moves.CHALLENGE:
                cards.draw(cards.challenge(seat), self.rules.bluff_penalty, "bluff_penalty")
            case moves.SHED:
                cards.set_aside(seat, words, "hand_limit")
            case _:
                is_stuck = step is Step.PLAY and bool(self.rules.matches)
                text = f"{who(seat)} passed." * is_stuck
                cards.tell("pass", {"seat": seat, "stuck": is_stuck}, text, "table")
        return verb in (moves.MELD, moves.ADD, moves.SHED)

    def _draw(self, step: Step, world: World) -> bool:
        count, is_stuck = 1, step is Step.PLAY
        if step is Step.OWED:
            count, self.steps = (
                self.owed.cards,
                self.steps[: 1 if self.owed.costs_the_turn else None],
            )
            self.owe(Owed())
        drawn = self.cards.draw(self.seat, count, "table", stuck=is_stuck)
        if step is not Step.OWED:
            world.reach(CARD_DRAWN, self.seat, drawn)
        self._has_drawn |= is_stuck
        return is_stuck and self.rules.stuck != "draw"

    def owe(self, owed: Owed, text: str = "") -> None:
        self.owed = owed
        self.cards.tell("owed", {"count": owed.cards}, text)

    def _ask(self, other: int, rank: str, world: World) -> bool:
        cards, seat, rules = self.cards, self.seat, self.rules
        cards.moves += self._asking_can_help()
        if got := cards.ask(seat, other, rank):
            world.reach(CARDS_TAKEN, seat, got)
            said = ""
        else:
            drawn = cards.draw(seat, 1, "asks")
            world.reach(CARD_DRAWN, seat, drawn)
            if not (rules.asks_again and rules.deck.of_kind(rank, drawn)):
                return False
            said = f"{who(seat)} fished {cards.named(drawn)}, and so went again."
        if rules.asks_again:
            cards.tell("again", {"seat": seat}, said, "asks_again")
        return rules.asks_again

    def _asking_can_help(self) -> bool:
        """Whether some ask could bring a book nearer. If none can, the turn counts as a pass."""
        rank_of, hands = self.rules.deck.rank_of, self.cards.hands
        shared = {rank_of[card] for card in self.hand}
        shared &= {rank_of[card] for seat in self._askable() for card in hands[seat]}
        held = [rank_of[card] for hand in hands for card in hand]
        return any(held.count(rank) >= self.rules.book_size > 0 for rank in shared)

    def _play(self, card: Card, step: Step, world: World) -> None:
        self.cards.play(self.seat, card)
        self._played = card
        world.reach(CARD_PLAYED, self.seat, (card,))
        if step is Step.OWED:
            self.steps = [Step.OWED, Step.SUIT, Step.LIMIT]

    def _has_a_use(self, step: Step) -> bool:
        rules, board = self.rules, self.board
        match step:
            case Step.DOUBT:
                return board.doubted is not None
            case Step.OWED:
                return self.owed.cards > 0
            case Step.DRAW:
                self._is_exhausted |= rules.draws_first and not self.cards.can_draw
                return rules.draws_first
            case Step.ASK:
                return rules.asks and bool(self.hand and self._askable())
            case Step.PLAY:
                return bool(self.hand and (rules.plays_a_card or rules.meld_size))
            case Step.SUIT:
                return self._played in rules.wild_cards and rules.matching.names_suits
        return 0 < rules.hand_limit < len(self.hand)

    def _skip_empty_steps(self) -> None:
        while self.steps and not self._has_a_use(self.steps[0]):
            del self.steps[0]
        if not self.steps:
            is_idle = self.cards.moves == self._moves_before
            self._idle = [*self._idle, self.seat] if is_idle else []
            self.break_off(self.rules.left_of(self.seat))

    # The result

    @property
    def gone_out(self) -> list[int]:
        """The seats that have ended the round by having no cards."""
        if self.rules.plays_on or all(self.cards.hands):
            return []
        empty = (seat for seat, hand in enumerate(self.cards.hands) if not hand)
        return [seat for seat in empty if seat != self.board.doubted]

    @property
    def is_blocked(self) -> bool:
        players, idle = self.rules.players, self._idle
        return self._is_exhausted or len(set(idle)) == players or len(idle) > _IDLE_LAPS * players

    def result(self) -> Sequence[int] | None:
        has_cards = any(self.cards.hands) or self.cards.face_down or self.rules.draws_first
        return self.leaders() if self.gone_out or self.is_blocked or not has_cards else None

    def leaders(self) -> Sequence[int]:
        if self.rules.first_out_wins and self.gone_out:
            return self.gone_out
        return scoring.leaders(self.rules, self.cards.hands, self.board, self.gone_out)

    def standing(self) -> Sequence[float]:
        return scoring.chances(self.rules, self.cards.hands, self.board)
