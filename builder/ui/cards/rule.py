"""The place of a card's sentence, for the editors that the Design tab uses too."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from builder.house_rules.card_names import THIS_CARD
from builder.house_rules.language import Language
from builder.house_rules.phrase import Cards, Phrase
from builder.house_rules.reading import read
from builder.house_rules.saying import say
from builder.house_rules.table import house_rules_at
from builder.ui.cards.sheets import AnySheet
from builder.ui.design.own_rules import RulePlace


@dataclass(frozen=True)
class CardRule(RulePlace):
    """It may be on one of the usual cards, which are not in the design until one is changed."""

    sheet: AnySheet

    @property
    def row(self) -> Any:
        return self.sheet.row(self.place)

    def reword(self, text: str, merge: str = "") -> None:
        column = self.sheet.sentence_column
        row = replace(self.row, **{column: text})
        self.sheet.change(f"Edit a card’s {column}", {self.place: row}, merge)

    def ready(self) -> list[str]:
        menus = self.menus
        table = house_rules_at(menus.rules).ready if self.source == "card" else ()
        return [text for text, said in _of_this_card(table).items() if not menus.faults(said)]


@cache
def _of_this_card(ready: tuple[str, ...]) -> dict[str, Phrase]:
    """Those of a table's ready rules that name some cards once, said of this card instead."""
    language, found = Language(card="any"), {}
    for sentence in (read(text, language) for text in ready if "\n" not in text):
        places = [path for path, part in sentence.walk() if part.cards not in (None, Cards())]
        if len(places) == 1:
            own = sentence.with_part((*places[0], "cards"), THIS_CARD)
            found[say(own, language)] = own
    return found


def rule_on(sheet: AnySheet, row: int) -> CardRule:
    return CardRule(sheet.session, sheet.source, row, sheet)
