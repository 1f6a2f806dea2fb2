"""The piles table on a screen: the stock, the pile, the melds and the hands."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from builder.blocks.looks import PLAIN
from builder.engine.cards import Card
from builder.engine.decisions import Decision
from builder.engine.events import EVERYONE, NOBODY, Event
from builder.engine.words import capitalised, counted, sentences
from builder.engine.zones import Piece, Shape, Transfer, Zone
from builder.tables.frame import Prompt, RoundTerms
from builder.tables.piles import asking, notation
from builder.tables.piles.board import PilesView
from builder.tables.piles.rules import PilesRules
from builder.tables.piles.state import Step
from builder.tables.piles.words import PilesWords
from builder.tables.scene import Scene
from builder.tables.screen import MOOD_MS, SeatPose, Tip, hand_id
from builder.tables.things.clues import reminders
from builder.tables.things.pieces import as_pieces, in_front_of
from builder.tables.turns.screen import TurnScreen

PilesScene = Scene[PilesView]
_STOCK_SHOWN, _PILE_SHOWN, _OPEN_PILE_SHOWN = 3, 3, 12
_PILE = "pile"
_MOVING = ("play", "meld", "add", "pick-up", "give")


class PilesScreen(TurnScreen[PilesView]):
    news_events = ("note", "ask", "again", "book", "challenge", "drew", "owed", "suit", "pass")
    follow_ups = frozenset({"give", "draw", "again", "owed", "hands-moved"})
    moods: ClassVar = {"book": "happy", "meld": "happy", "give": "sad"}
    ending_event = "stop"

    def zones(self, scene: PilesScene) -> list[Zone]:
        rules, board = scene.view.rules, scene.view.table
        laid = [(f"meld-{place}", meld) for place, meld in enumerate(board.melds)]
        laid += [(f"row-{suit}", tuple(dict.fromkeys(row))) for suit, row in board.rows.items()]
        if not laid and (rules.meld_size or rules.matches == "rows"):
            laid = [("meld-0", ())]
        return [
            *super().zones(scene),
            *_piles(scene),
            *(Zone(id_, "hand", "laid", EVERYONE, as_pieces(cards)) for id_, cards in laid),
        ]

    def held_in_order(self, rules: PilesRules, cards: Iterable[Card]) -> list[Card]:
        """By rank, unless suits matter."""
        by_rank = sorted(
            super().held_in_order(rules, cards), key=lambda c: rules.heights.get(c, 999)
        )
        has_runs = rules.meld_size and rules.melding.runs
        if not (has_runs or rules.matches in ("suit-or-rank", "suit", "rows")):
            return by_rank
        suits = [rules.deck.suit_of[card] for card in super().held_in_order(rules, by_rank)]
        return sorted(by_rank, key=lambda card: suits.index(rules.deck.suit_of[card]))

    def things(self, scene: PilesScene) -> list[Zone]:
        """A book shows as its last card."""
        books = [
            in_front_of(seat, "books", reminders(f"book {seat}", (book[-1] for book in own)))
            for seat, own in enumerate(scene.view.table.books)
        ]
        return [*books, *super().things(scene)]

    def transfers(self, scene: PilesScene, event: Event) -> Iterable[Transfer]:
        data, board = event.data, scene.view.table
        hand = hand_id(data["seat"]) if event.type in _MOVING else ""
        match event.type:
            case "play":
                suit = scene.view.rules.deck.suit_of[data["card"]]
                return [Transfer(data["card"], hand, _PILE if board.pile else f"row-{suit}")]
            case "meld" | "add":
                place = data.get("place", len(board.melds) - 1)
                return [Transfer(card, hand, f"meld-{place}") for card in data["cards"]]
            case "pick-up":
                return [Transfer(card, _PILE, hand) for card in data["cards"]]
            case "give":
                return [Transfer(card, hand, hand_id(data["to"])) for card in data["cards"]]
        return ()

    def terms(self, scene: PilesScene) -> RoundTerms:
        terms, deck = super().terms(scene), scene.view.rules.deck
        if suit := scene.view.table.suit:
            terms["suit"] = suit
            terms["suit_text"] = f"{capitalised(deck.plural(suit))} must follow"
        return terms

    def seat_tag(self, scene: PilesScene, seat: int) -> str:
        held = scene.view.board.sizes[seat]
        cards = (
            "last card!" if held == 1 and not scene.view.rules.plays_on else counted(held, "card")
        )
        books = len(scene.view.table.books[seat])
        return f"{cards} · {counted(books, 'book')}" if books else cards

    def other_pose(self, scene: PilesScene, seat: int) -> SeatPose:
        drew = scene.recent("drew", MOOD_MS)
        if drew and drew.data["seat"] == seat and (drew.data["stuck"] or drew.data["count"] > 1):
            return SeatPose("sad")
        return SeatPose()

    def move_prompt(self, scene: PilesScene, decision: Decision, zones: Sequence[Zone]) -> Prompt:
        return asking.prompt_for(scene.view, decision, zones)

    def tip(self, scene: PilesScene, decision: Decision, has_moved: bool) -> Tip:
        """It stays for the whole of the first turn."""
        rules, step = scene.view.rules, decision.about.get("step")
        if step is None or scene.view.table.turns > rules.players:
            return Tip()
        words = PilesWords(rules, PLAIN)
        if step is Step.PLAY and rules.meld_size:
            return Tip(f"{words.melds_in_brief} Select cards, and buttons appear.")
        if step is Step.PLAY and rules.matches:
            bright = {card for move in decision.options for card in notation.cards_in(move)}
            stand_out = bool(bright) and bright != set(scene.view.hand) and not has_moved
            return Tip(sentences(words.matching_in_brief, "Pick a bright card." * stand_out))
        return Tip(f"{words.aim} {words.a_turn_in_brief}" * (not has_moved))

    def dwell_ms(self, event: Event) -> int:
        if event.type in ("ask", "challenge"):
            return MOOD_MS
        return 0 if event.type == "draw" else super().dwell_ms(event)


def _piles(scene: PilesScene) -> Iterator[Zone]:
    view, board = scene.view, scene.view.table
    rules, left = view.rules, view.board.stock
    offered = (
        scene.decision.options if scene.asked(rules.table.move_kind) and scene.decision else ()
    )
    # Discards that would be shuffled back can still be drawn, so a back stands for them.
    shown = max(min(left, _STOCK_SHOWN), notation.DRAW in offered)
    backs = [Piece(None, id=f"stock {place}") for place in range(shown)]
    if rules.hand_size or rules.draft or left:
        caption = f"Stock: {left}" if left else "Shuffle" if shown else "No stock"
        yield Zone("stock", "pile", "stock", NOBODY, _offering(backs, notation.DRAW), None, caption)
    if rules.has_pile:
        is_open = rules.takes_pile and rules.draws_first
        cards = list(as_pieces(board.pile[-(_OPEN_PILE_SHOWN if is_open else _PILE_SHOWN) :]))
        take = notation.TAKE_TOP if rules.take_top else notation.TAKE_PILE
        caption = f"Pile: {len(board.pile)}"
        if board.suit:
            cards[-1] = cards[-1]._replace(tag=rules.deck.plural(board.suit))
        shape: Shape = "hand" if is_open else "pile"
        yield Zone(_PILE, shape, "middle", EVERYONE, _offering(cards, take), None, caption)
    if rules.bluff_penalty:
        back = [Piece(None, id="face down")] * (board.doubted is not None)
        yield Zone("face-down", "pile", "middle", NOBODY, tuple(back), None, "Face down")


def _offering(pieces: Sequence[Piece], option: str) -> tuple[Piece, ...]:
    """A touch on the top one gives this option."""
    return (*pieces[:-1], *(top._replace(option=option) for top in pieces[-1:]))


SCREEN = PilesScreen()
