"""What a viewer has learnt of each hand, lying in front of its owner."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from builder.bots.knowledge import known_hands
from builder.engine.cards import HIDDEN, Card
from builder.engine.deck import Deck
from builder.engine.events import Event
from builder.engine.phases.clues import AWAY, Answered, Moved, clues_in, facts_of_clue
from builder.engine.phases.draft import DRAFTING
from builder.engine.phases.pauses import LOOK_MS
from builder.engine.words import counted, who
from builder.engine.zones import Piece, Tile, Zone
from builder.tables.scene import Scene
from builder.tables.things.pieces import as_pieces, in_front_of, offer, tile


def zones(scene: Scene[Any], middle_is_free: bool) -> Iterator[Zone]:
    view, deck = scene.view, scene.view.rules.deck
    if not (clues := list(clues_in(view.fact, scene.anchor))):
        return
    gone, drafting = _gone_in_play(scene), view.fact(DRAFTING)
    for seat, known in enumerate(known_hands(view)):
        answers = {
            clue.kind: tile(
                f"answer {at}", _answer(deck, clue), spent=_is_stale(scene, clues, at, clue)
            )
            for at, clue in enumerate(clues)
            if isinstance(clue, Answered) and clue.seat == seat
        }
        yield in_front_of(seat, "answers", answers.values())
        # Drafted cards are picked up when the draft ends, and an answer has its own tile.
        unshown = ("answer",) if drafting and drafting.left else ("answer", "draft")
        held = [card for card, why in known.holds.items() if why not in unshown]
        held = deck.by_suit((Counter(held) - gone[seat]).elements())
        if HIDDEN in view.hand_of(seat):
            yield in_front_of(seat, "seen", _labelled(seat, held, "holds"))
        elif shown := [card for card in held if known.holds[card] == "show"]:
            yield in_front_of(seat, "seen", _labelled(seat, shown, "shown"))
    last, facts = clues[-1], facts_of_clue(len(clues) - 1)
    is_free = middle_is_free and (isinstance(last, Answered) or not any(gone))
    if is_free and any(scene.just_noted(fact, LOOK_MS - 1) for fact in facts):
        if isinstance(last, Answered):
            words = tile("last answer", _answer(deck, last), markers=(last.seat,))
            yield offer("answer", f"Answer from {who(last.seat)}", [words])
        elif scene.decision is None or len(scene.decision.tiles) <= 2:
            yield from _just_moved(scene, last)


def reminders(id_: str, cards: Iterable[Card]) -> list[Piece]:
    """With ids of their own, since the cards themselves are somewhere else."""
    pieces = enumerate(as_pieces(cards))
    return [piece._replace(id=f"{id_} {piece.face} {slot}") for slot, piece in pieces]


def _labelled(seat: int, cards: list[Card], tag: str) -> list[Piece]:
    """The last card carries the word, since other blocks lay cards there too."""
    pieces = reminders(f"seen {seat}", cards)
    return [*pieces[:-1], *(last._replace(tag=tag) for last in pieces[-1:])]


def _gone_in_play(scene: Scene[Any]) -> list[Counter[Card]]:
    """By seat, the cards that it has played or swapped away."""
    rules = scene.view.rules
    gone = [Counter[Card]() for _ in range(rules.players)]
    for event in scene.events:
        if event.type in rules.table.giving_events:
            gone[event.data["seat"]].update(_given(event))
    return gone


def _given(event: Event) -> Sequence[Card]:
    data = event.data
    return [data["card"]] if "card" in data else [*data.get("give", ()), *data.get("cards", ())]


def _answer(deck: Deck, clue: Answered) -> Tile:
    asked, kinds = f"Asked by {who(clue.asker)}.", deck.plural(clue.kind)
    if isinstance(clue.answer, str):
        top, name = deck.short_name(clue.answer), deck.name(clue.answer)
        return Tile(f"Top {top}", f"Held no {kinds} above the {name}. {asked}")
    if clue.answer:
        title = counted(clue.answer, deck.singular(clue.kind), kinds)
        return Tile(title, f"Held exactly {title}. {asked}", tone="good")
    return Tile(f"No {kinds}", f"Held no {kinds}. {asked}", tone="bad")


def _is_stale(
    scene: Scene[Any], clues: Sequence[Moved | Answered], at: int, clue: Answered
) -> bool:
    """Whether a card that could change the answer has since come or gone."""
    of_kind = scene.view.rules.deck.of_kind(clue.kind)
    told_of = {clue.answer} if isinstance(clue.answer, str) else set(of_kind)
    name, giving = facts_of_clue(at)[1].name, scene.view.rules.table.giving_events
    for event in takewhile(lambda event: event.data.get("fact") != name, reversed(scene.events)):
        data = event.data
        is_theirs = event.type in giving and data["seat"] == clue.seat
        if is_theirs and told_of.intersection((*_given(event), *data.get("take", ()))):
            return True
    moves = (move for each in clues[at:] if isinstance(each, Moved) for move in each.moves)
    return any(
        card == HIDDEN or card in of_kind
        for giver, taker, cards, _ in moves
        if giver != taker and clue.seat in (giver, taker)
        for card in cards
    )


def _just_moved(scene: Scene[Any], moved: Moved) -> Iterator[Zone]:
    """For a moment, in the middle. Of many moves at once, only the viewer's."""
    if moved.why in ("draft", "bury", "hands", "laid", "show"):
        return
    for slot, (giver, taker, cards, _) in enumerate(moved.moves):
        if len(moved.moves) > 2 and scene.anchor not in (giver, taker):
            continue
        if giver == taker:
            caption = f"Held by {who(giver)}"
            if HIDDEN in cards or giver == scene.view.seat:
                continue
        elif AWAY in (giver, taker):
            caption = f"{who(giver)} gave up" if taker == AWAY else f"{who(taker)} got"
        else:
            caption = f"{who(giver)} to {who(taker)}"
        faces = cards if HIDDEN in cards else scene.view.rules.deck.by_suit(cards)
        yield offer(f"moved-{slot}", caption, reminders(f"moved {slot}", faces))
