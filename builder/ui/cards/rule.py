"""The place of a card's sentence, for the editors that the Design tab uses too."""

from dataclasses import dataclass, replace
from typing import Any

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


def rule_on(sheet: AnySheet, row: int) -> CardRule:
    return CardRule(sheet.session, sheet.source, row, sheet)
