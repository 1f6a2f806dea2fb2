"""The page of one contract, on which all that it scores and demands can be changed."""

from collections.abc import Iterator, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.blocks.looks import Look
from builder.blocks.setting import choice, number, switch
from builder.document import Design
from builder.engine.cards import DECK, RANK_NAMES, RANKS, SUIT_NAMES, SUITS, card_name
from builder.tables.tricks.contract import LONGEST_NAME, MOST_DEALS, MOST_POINTS, MOST_TRICKS
from builder.tables.tricks.words import describe
from builder.ui.design import subjects
from builder.ui.design.pages.controls import SettingRow
from builder.ui.design.pages.parts import adder, caption, card, masthead
from builder.ui.design.pages.stores import OneContract, contracts_of, with_contracts
from builder.ui.design.words import capital
from builder.ui.fields import LineField
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer, buttons
from builder.ui.session import Session

_points = partial(number, default=0, low=-MOST_POINTS, high=MOST_POINTS)
_FIRST_POINTS = -10
_TRICKS = (
    {"-1": "The last trick", "1": "The first trick"}
    | {f"-{place}": f"Trick {place} from the end" for place in range(2, MOST_TRICKS + 1)}
    | {f"{place}": f"Trick {place}" for place in range(2, MOST_TRICKS + 1)}
)
_TRUMPS = {
    "none": "None",
    "optional": "The dealer names one, or none",
    "named": "The dealer must name one",
    "turned": "A card is turned up",
}
_WHEN_VOID = {
    "anything": "Any card",
    "penalty": "A penalty card, if held",
    "trump": "A trump, if held",
}


def page(session: Session, index: int) -> Iterator[Recipe]:
    store, count, rules = (
        OneContract(session, index),
        len(contracts_of(session)),
        session.compiled.rules,
    )
    look = session.compiled.look
    place = f"Contract {index + 1} of {count}"
    yield partial(masthead, "score", "accent", place, store.contract.name, session)
    yield partial(card, "rule", "Its rule", look.dress(describe(store.contract, rules)))
    yield partial(_name, store)
    yield partial(SettingRow, store, number("deals", "Played for", 1, 1, MOST_DEALS, "deals"))
    yield from _scoring(store, look)
    yield from _special_rules(store, look)
    yield caption("In the list")
    moves = [
        Offer(label, _move, (session, index, by), glyph)
        for label, by, glyph in (("Earlier", -1, "up"), ("Later", 1, "down"))
        if 0 <= index + by < count
    ]
    if count > 1:
        yield partial(buttons, *moves, Offer("Remove", _remove, (session, index), "trash"))
    yield partial(buttons, Offer("All the contracts", session.select, (None,), "left"))


def _scoring(store: OneContract, look: Look) -> Iterator[Recipe]:
    cards = (
        {suit: f"Each {SUIT_NAMES[suit][:-1]}" for suit in SUITS}
        | {rank: f"Each {RANK_NAMES[rank]}" for rank in reversed(RANKS)}
        | {each: f"The {card_name(each)}" for each in reversed(DECK)}
    )
    cards = {key: look.dress(label) for key, label in cards.items()}
    yield caption("Points")
    yield partial(SettingRow, store, _points("per_trick", "Each trick"))
    for field, labels in (("tricks", _TRICKS), ("cards", cards)):
        for entry in getattr(store.contract, field):
            yield partial(SettingRow, store, _points(f"{field}.{entry}", labels[entry]))
    yield partial(_scorer, store, "cards", "Score a suit, rank or card", cards)
    yield partial(_scorer, store, "tricks", "Score a certain trick", _TRICKS)
    yield partial(SettingRow, store, switch("pool", "Penalties go to whoever paid least"))
    yield partial(SettingRow, store, switch("predict", "Players predict their tricks"))


def _special_rules(store: OneContract, look: Look) -> Iterator[Recipe]:
    suits = {suit: capital(look.suit_names[suit]) for suit in SUITS}
    contract = store.contract
    yield caption("Special rules")
    yield partial(SettingRow, store, choice("trump", "Trump", _TRUMPS | suits))
    yield partial(
        SettingRow, store, choice("no_lead", "Suit that may not be led", {"": "None"} | suits)
    )
    if contract.no_lead:
        yield partial(SettingRow, store, switch("ban_lifts", "The ban lifts once one is played"))
    yield partial(SettingRow, store, choice("when_void", "Unable to follow suit, play", _WHEN_VOID))
    for forced in contract.forced:
        label = look.dress(f"Forced: the {card_name(forced)}")
        yield partial(buttons, Offer(label, _toggle_forced, (store, forced), "trash"))
    free = {
        each: capital(look.dress(card_name(each)))
        for each in reversed(DECK)
        if each not in contract.forced
    }
    yield partial(_forcer, store, free)


def _name(store: OneContract) -> QWidget:
    def write(design: Design, name: str) -> Design:
        return store.changed(name=name) if name.strip() and name.isprintable() else design

    field = LineField(store.session, "Name of the contract", lambda _: store.contract.name, write)
    field.setMaxLength(LONGEST_NAME)
    return field


def _scorer(store: OneContract, field: str, label: str, entries: Mapping[str, str]) -> QWidget:
    def add(entry: str) -> None:
        setting = _points(f"{field}.{entry}", label)
        store.write(setting, store.read(setting) or _FIRST_POINTS)

    return adder(label, entries, add)


def _forcer(store: OneContract, cards: Mapping[str, str]) -> QWidget:
    return adder("Force a card out at the first chance", cards, partial(_toggle_forced, store))


def _toggle_forced(store: OneContract, forced: str) -> None:
    before = store.contract.forced
    after = (
        tuple(each for each in before if each != forced) if forced in before else (*before, forced)
    )
    store.session.edit("Edit a contract", store.changed(forced=after))


def _move(session: Session, index: int, by: int) -> None:
    contracts = list(contracts_of(session))
    contracts.insert(index + by, contracts.pop(index))
    if session.edit("Reorder the contracts", with_contracts(session.design, contracts)):
        session.select(subjects.key(subjects.CONTRACT, index + by))


def _remove(session: Session, index: int) -> None:
    contracts = list(contracts_of(session))
    del contracts[index]
    if session.edit("Remove a contract", with_contracts(session.design, contracts)):
        session.select(None)
