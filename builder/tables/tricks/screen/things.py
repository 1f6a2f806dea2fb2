"""What players have said, shown and put by, as things on the tricks table."""

from collections.abc import Callable, Iterable, Iterator

from builder.engine.cards import HIDDEN, Card
from builder.engine.facts import EVENT_CARD
from builder.engine.phases.variants import all_event_cards
from builder.engine.words import counted, who
from builder.engine.zones import Piece, Tile, Tone, Zone
from builder.tables.scene import Scene
from builder.tables.things.pieces import as_pieces, aside, in_front_of, tile
from builder.tables.tricks.bids import is_nil
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.deal_rules import BURIED_CARDS, cards_each, prediction_pays, tricks_in
from builder.tables.tricks.declarations import declared_points_in, name_of
from builder.tables.tricks.facts import (
    BAGS,
    BURIED,
    DECLARED,
    DOUBLE,
    EXCHANGED,
    PREDICTED,
    SIGNAL,
)
from builder.tables.tricks.masks import count
from builder.tables.tricks.partners import known_partners
from builder.tables.tricks.reading import cards_placed
from builder.tables.tricks.words import only_twos_are_wild, which_are_wild


def zones(scene: Scene[TrickView]) -> Iterator[Zone]:
    view, table = scene.view, scene.view.table
    yield aside("ways-of-play", "Special rules", _ways_of_play(view))
    yield aside("bids", "Tricks and bids", _bids_of_sides(view))
    if view.seat is not None and view.rules.secret_partners and (view.hand or table.plays):
        yield aside(
            "secret-side", "Your secret side", [tile("secret side", _role(view, view.seat))]
        )
    if view.seat is not None and view.rules.cards_kept:
        # Their place is kept from the start, so that the felt does not move when they come.
        caption = "Yours next deal" if view.rules.takes_back_buried else "You bury"
        waiting = tile("to bury", Tile(f"{BURIED_CARDS} cards", "Still to be buried.", "hourglass"))
        yield aside("buried", caption, as_pieces(view.fact(BURIED, view.seat, ())) or [waiting])
    if table.turned and table.turned_from is None:
        yield aside("turned", "Turned for trumps", copies("turned", [table.turned]))
    for seat in range(view.rules.players):
        for name, pieces in _IN_FRONT.items():
            if found := tuple(pieces(view, seat)):
                yield in_front_of(seat, name, found)


def copies(name: str, cards: Iterable[Card]) -> list[Piece]:
    """Reminders of cards that are also somewhere else, such as in a hand."""
    return [Piece(card, id=f"{name} {card}") for card in cards]


def with_tags(zones: list[Zone], tag_for: Callable[[Card], str]) -> list[Zone]:
    """The same zones, with a tag on cards in a hand or in the trick that have none yet."""

    def tagged(piece: Piece) -> Piece:
        return piece if piece.tag else piece._replace(tag=tag_for(str(piece.face)))

    return [
        zone._replace(pieces=tuple(map(tagged, zone.pieces)))
        if zone.role in ("hand", "middle")
        else zone
        for zone in zones
    ]


def _ways_of_play(view: TrickView) -> Iterator[Piece]:
    """An event card that makes twos wild says so itself."""
    turned = (card for card in all_event_cards(view.rules) if card.id == view.fact(EVENT_CARD))
    is_told = only_twos_are_wild(view.rules) and any("wild_twos" in card.change for card in turned)
    if view.rules.wild_cards and not is_told:
        text = "Play one at any time. The first in a trick wins it, wanted or not."
        words = Tile("Wild cards", f"{which_are_wild(view.rules)} {text}", "star")
        twos = Tile("Wild twos", text, "star")
        yield tile("wild twos", twos if only_twos_are_wild(view.rules) else words)
    if view.rules.follow_together:
        text = "After the lead, all choose at once, face down."
        yield tile("at once", Tile("All at once", text, "hourglass"))


def _role(view: TrickView, seat: int) -> Tile:
    queens = count(cards_placed(view, seat) & view.rules.black_queens)
    title = ("Against the queens", "A black queen", "Both black queens")[queens]
    text = (
        "With all who hold no black queen.",
        "With whoever holds the other, if anyone.",
        "Alone against the rest.",
    )[queens]
    if partners := known_partners(view):
        text = f"With {who(*partners)}."
    return Tile(title, f"{text} Beat the other side's average.", "key")


def _turned(view: TrickView, seat: int) -> Iterator[Piece]:
    """Until play begins, since the card may change hands."""
    table = view.table
    if table.turned and table.turned_from == seat and not table.winners:
        suit = view.rules.deck.suit_of[table.turned]
        yield tile("turned", Tile("Turned up", "Its suit is trumps.", suit))
        yield from copies("turned", [table.turned])


def _exchange(view: TrickView, seat: int) -> Iterator[Piece]:
    if (namer := view.fact(EXCHANGED, seat)) is not None and not view.table.winners:
        text = f"Took the hand of {who(namer)}, who named the trump."
        yield tile("exchanged", Tile("Exchanged", text, "eye"))


def _buried(view: TrickView, seat: int) -> Iterable[Piece]:
    """The others', for as long as the strip can be spared."""
    rules = view.rules
    if not rules.cards_kept or seat == view.seat or view.table.winners:
        return ()
    played = sum(play.seat == seat for play in view.table.plays)
    has_buried = view.board.sizes[seat] + played == cards_each(rules, view.board.round_number)
    own = view.fact(BURIED, seat if view.seat is None else view.seat)
    if not (has_buried and own):
        return ()
    text = "Out of this deal" + (", and back in the next." if rules.takes_back_buried else ".")
    name = tile(f"buried {seat}", Tile("Buried", text, "hourglass"))
    return name, *as_pieces(view.fact(BURIED, seat, [HIDDEN] * BURIED_CARDS))


def _unplayed(view: TrickView, cards: Iterable[Card]) -> list[Card]:
    played = {play.card for play in view.table.plays}
    return [card for card in cards if card not in played]


def _combination(view: TrickView, seat: int) -> Iterator[Piece]:
    if not (cards := view.fact(DECLARED, seat)):
        return
    points = declared_points_in(view)[seat]
    tone: Tone = "good" if points * view.rules.point_sign > 0 else "bad"
    text = f"Showed {name_of(cards, view.rules.deck)}: {'the best' if points > 0 else 'beaten'}."
    if not view.table.winners:
        yield tile(f"combination {seat}", Tile(view.rules.price(points), text, "star", tone=tone))
    yield from copies("declared", _unplayed(view, cards))


def _prediction(view: TrickView, seat: int) -> Iterator[Piece]:
    if (said := view.fact(PREDICTED, seat)) is None:
        return
    rules, took = view.rules, view.table.tricks_won[seat]
    if rules.sides_bid:
        yield from _bid(view, seat, said)
        return
    left = tricks_in(rules, view.board.round_number) - len(view.table.winners)
    tone: Tone = "good" if took == said else "" if took < said <= took + left else "bad"
    text = f"Predicted {said}, and has taken {took}."
    foot = f"{view.rules.price(prediction_pays(rules, said))} if exact"
    yield tile(f"prediction {seat}", Tile(f"{took} of {said}", text, "flag", foot, tone))


def _bid(view: TrickView, seat: int, said: int) -> Iterator[Piece]:
    rules, won, side = view.rules, view.table.tricks_won, view.rules.standing_side_of(seat)
    bid, took = sum(view.fact(PREDICTED, each, 0) for each in side), sum(won[s] for s in side)
    left = tricks_in(rules, view.board.round_number) - len(view.table.winners)
    tone: Tone = "good" if took >= bid else "" if took + left >= bid else "bad"
    title, text = f"Bid {said}", f"{who(*side)} bid {bid}, and took {took} so far."
    if is_nil(rules, said):
        title, tone = "Nil", "bad" if won[seat] else "good"
    yield tile(f"prediction {seat}", Tile(title, text, "flag", tone=tone))


def _bids_of_sides(view: TrickView) -> Iterator[Piece]:
    rules, won = view.rules, view.table.tricks_won
    for side in rules.standing_sides() if rules.sides_bid and rules.sides == "teams" else ():
        bid = sum(view.fact(PREDICTED, each, 0) for each in side)
        bags = counted(view.fact(BAGS, side[0], 0), "bag") * bool(rules.bag_limit)
        words = Tile(f"{sum(won[s] for s in side)} of {bid}", who(*side), "flag", bags)
        yield tile(f"bid of side {side[0]}", words)


def _signal(view: TrickView, seat: int) -> Iterator[Piece]:
    """It stays once it is played, since what it ruled out is still true."""
    if signal := view.fact(SIGNAL, seat):
        text = f"Shown to their side as their {signal.place} card of that suit."
        yield tile(f"signalled {seat}", Tile(signal.place.capitalize(), text, "eye"))
        yield Piece(signal.card, id=f"signal {seat}", spent=not _unplayed(view, [signal.card]))


def _double(view: TrickView, seat: int) -> Iterator[Piece]:
    if double := view.fact(DOUBLE, seat):
        title, twice = ("Redouble", "twice ") if double.factor > 1 else ("Double", "")
        text = f"Of {who(seat, double.rival)}, whoever does worse pays {twice}the difference."
        yield tile(f"double {seat}", Tile(f"{title}: {who(double.rival)}", text, "sword"))
    doubles = (view.fact(DOUBLE, other) for other in range(view.rules.players))
    if by := [each.doubler for each in doubles if each and each.rival == seat]:
        title = f"Doubled ×{len(by)}" if by[1:] else "Doubled"
        yield tile(f"doubled {seat}", Tile(title, f"By {who(*by)}.", "shield"))


_IN_FRONT = {
    "prediction": _prediction,
    "double": _double,
    "exchanged": _exchange,
    "turned": _turned,
    "buried": _buried,
    "combination": _combination,
    "signal": _signal,
}
