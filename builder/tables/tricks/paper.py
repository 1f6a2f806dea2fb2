"""The tricks table on paper."""

from collections.abc import Iterator
from typing import ClassVar

from builder.engine.words import counted
from builder.tables.paper import (
    HOUSE_POINTS,
    Cover,
    ExtraCard,
    PosterText,
    ProseTopics,
    ScoreSheetPlan,
    TablePaper,
    Token,
    doubling_tokens,
)
from builder.tables.tricks.deal_rules import cards_each, is_predicted
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.schedule import Schedule
from builder.tables.tricks.story import TrickStory
from builder.tables.tricks.tasks import high_cards
from builder.tables.tricks.words import describe, scoring_in_brief, scoring_of

_LONGEST_SCORING = 40
"""For a line of the score sheet."""

_CONTRACTS = (
    "change-the-rules trick-taking preset contracts contract rounds target_score most-points "
    "schedule"
)
_MOST_OPEN_LINES = 40
"""More than a sheet holds."""


class TrickPaper(TablePaper):
    tallies_a_round = True
    cover = Cover("#6d2b3a", ("JC", "QS", "KH"), players=((1, "sad"), (6, "happy")))
    poster = PosterText(
        "Each plays one card, and the best card takes the trick.", "Like King and Hearts"
    )
    game_posters: ClassVar = {
        "king": PosterText(
            "Ten deals, and what you must avoid changes with every one.",
            "4 players · tricks, in turns",
        )
    }
    prose_topics: ClassVar = {
        "king": ProseTopics(_CONTRACTS, f"{_CONTRACTS} players stake hand_sizes {HOUSE_POINTS}")
    }
    story = TrickStory

    rules: TrickRules

    def idea(self) -> str:
        return (
            "A match is played in deals, and each deal in tricks. "
            "A trick is one card from each player, and its winner captures those cards."
        )

    def tokens(self) -> list[Token]:
        return doubling_tokens(len(self.rules.standing_sides())) if self.rules.doubling else []

    def extra_cards(self) -> Iterator[ExtraCard]:
        rules = self.rules
        deck = rules.deck
        for card in deck.by_suit(high_cards(deck.cards, deck)) if rules.common_task else ():
            duty = f"Capture the {deck.name(card)}"
            yield ExtraCard("task", duty, "", "tower", "For whoever takes it")
        if rules.terms_chooser or rules.schedule == "dealer":
            for contract in rules.contracts:
                yield ExtraCard("contract", contract.name, describe(contract, rules), "book")

    def score_sheet(self) -> ScoreSheetPlan:
        rules, plan = self.rules, super().score_sheet()
        if any(is_predicted(rules, contract) for contract in rules.contracts):
            plan = plan._replace(corner="bid")
        if rules.changing_terms or rules.terms_chooser or len(rules.hand_sizes) > 1:
            deals = range(1, (plan.lines or _MOST_OPEN_LINES) + 1)
            plan = plan._replace(variant="Contract", planned=tuple(map(self._planned, deals)))
        return plan

    def _planned(self, deal: int) -> tuple[str, str]:
        rules, dress = self.rules, self.words.look.dress
        contract = Schedule(rules).planned(deal)
        if rules.terms_chooser or not contract:
            return "", ""
        if len(rules.hand_sizes) > 1:
            return dress(contract.name), f"{counted(cards_each(rules, deal), 'card')} each"
        told = scoring_of(contract, rules)
        fits = len(told) <= _LONGEST_SCORING
        return dress(contract.name), dress(told if fits else scoring_in_brief(contract, rules))


PAPER = TrickPaper
