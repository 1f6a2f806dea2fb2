"""The place of a card's sentence, for the editors that the Design tab uses too."""

from dataclasses import dataclass, replace
from typing import Any

from builder.house_rules.card_names import THIS_CARD
from builder.house_rules.phrase import Cards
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
        """The table's ready rules that speak of some cards, said of this card."""
        menus, found = self.menus, []
        for text in (each[0] for each in self.session.compiled.menus.ready if len(each) == 1):
            sentence = menus.read(text)
            places = [path for path, part in sentence.walk() if part.cards not in (None, Cards())]
            if places and self.source == "card":
                own = sentence.with_part((*places[0], "cards"), THIS_CARD)
                found += [] if menus.faults(own) else [menus.say(own)]
        return list(dict.fromkeys(found))


def rule_on(sheet: AnySheet, row: int) -> CardRule:
    return CardRule(sheet.session, sheet.source, row, sheet)
