"""The editor of a setting that names some cards: a drop-down for each, of what the deck has."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.blocks.wild import chosen_in
from builder.engine.words import capitalised, listed
from builder.house_rules.card_names import CardNames
from builder.house_rules.menus import LEAVE_OUT
from builder.house_rules.phrase import Cards
from builder.ui.design.pages.parts import adder
from builder.ui.fields import ChoiceField
from builder.ui.live_column import LiveColumn
from builder.ui.session import Session

_JOKERS = Cards("joker")
"""Always offered, since a deck that has none is given two."""


class CardList(LiveColumn):
    def __init__(self, session: Session, name: str, on_pick: Callable[[str], object]) -> None:
        super().__init__(spacing=4, snug=True)
        self._session, self._name, self._on_pick = session, name, on_pick
        self._chosen: list[str] = []

    def show_value(self, words: str) -> None:
        names = self._session.compiled.menus.language.names
        self._chosen = [names.say(each, "plural") for each in chosen_in(words, names.deck)]
        shown = tuple(self._chosen) or (words,)
        choices = [partial(self._choice, names, shown, at) for at in range(len(shown))]
        self.describe([*choices, partial(self._adder, names, shown)])

    def _choice(self, names: CardNames, shown: Sequence[str], at: int) -> QWidget:
        offered = _offered(names, shown, shown[at])
        choices = {"": LEAVE_OUT} | offered if len(shown) > 1 else offered
        choice = ChoiceField(f"{self._name}: {at + 1}", choices, partial(self._put, at))
        choice.setMaxVisibleItems(20)
        choice.show_value(shown[at])
        return choice

    def _adder(self, names: CardNames, shown: Sequence[str]) -> QWidget:
        return adder("More cards", _offered(names, shown), partial(self._put, len(shown)))

    def _put(self, at: int, words: str) -> None:
        self._on_pick(listed(filter(None, [*self._chosen[:at], words, *self._chosen[at + 1 :]])))


def _offered(names: CardNames, shown: Sequence[str], own: str = "") -> dict[str, str]:
    """`own` is among them even if the deck lacks it."""
    said = [names.say(each, "plural") for each in (_JOKERS, *names.offered()) if each != Cards()]
    words = [own] * bool(own and own not in said) + said
    return {each: capitalised(each) for each in words if each == own or each not in shown}
