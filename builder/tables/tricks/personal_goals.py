"""Personal goals at the tricks table: to capture a card, or to take exactly so many tricks."""

from collections import Counter

from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.engine.facts import Fact, Known
from builder.engine.phases.personal_goals import GoalCards, PersonalGoal, paying
from builder.engine.words import capitalised, counted, listed, sentences, who
from builder.engine.zones import Tone
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.deal_rules import deals_of_each_size, tricks_in
from builder.tables.tricks.round import TrickRound
from builder.tables.tricks.rules import TrickRules

_CAPTURED_RANKS = slice(-5, -2)
"""Whoever is dealt a card of the two highest ranks would nearly always capture it."""
_CAPTURE_STAKES = 2
_MOST_ABOVE_SHARE = 2


class TrickGoal(PersonalGoal):
    def words(self, deck: Deck) -> str:
        if self.kind == "capture":
            return f"capture the {deck.name(self.what)}"
        return f"take exactly {counted(self.number, 'trick')}" if self.number else "take no tricks"

    def name(self, deck: Deck) -> str:
        if self.kind == "capture":
            return f"Win {deck.short_name(self.what)}"
        return counted(self.number, "trick")

    def is_met(self, round_: TrickRound, seat: int) -> bool:
        if self.kind == "capture":
            return bool(round_.taken[seat] & round_.rules.places.bit[self.what])
        return round_.tricks[seat] == self.number

    def progress(self, view: TrickView, seat: int) -> tuple[str, Tone]:
        if self.kind == "capture":
            for taker in range(view.rules.players):
                if self.what in view.table.captured(taker):
                    return f"It went to {who(taker)}.", "good" if taker == seat else "bad"
            return "", ""
        short = self.number - view.table.tricks_won[seat]
        if short < 0:
            return f"{-short} too many.", "bad"
        return (f"{short} to go.", "") if short else ("Take no more.", "good")


GOAL = Fact("goal", Known.TO_OWNER, from_json=TrickGoal._make)


def _share(rules: TrickRules, deal: int) -> int:
    return max(1, tricks_in(rules, deal) // rules.players)


def _ranks_to_capture(rules: TrickRules) -> tuple[str, ...]:
    """All of them in a deck so small that the pile would run out."""
    deck, ranks = rules.deck, rules.deck.ranks[_CAPTURED_RANKS]
    return ranks if sum(len(deck.of_kind(r)) for r in ranks) >= 2 * rules.players else deck.ranks


def _cards_to_capture(rules: TrickRules) -> list[Card]:
    ranks = _ranks_to_capture(rules)
    return [card for card in rules.deck.cards if rules.deck.rank_of[card] in ranks]


def _own_goals(rules: TrickRules, share: int) -> list[TrickGoal]:
    queen = rules.places.meant.get("QS", "")
    card = queen if queen in rules.deck.cards else _cards_to_capture(rules)[-1]
    return [
        TrickGoal("tricks", "", share, 2),
        TrickGoal("capture", card, 1, 2),
        TrickGoal("tricks", "", 0, 3),
        TrickGoal("tricks", "", 2 * share, 4),
    ]


class TrickGoalCards(GoalCards[TrickGoal]):
    fact = GOAL

    def in_round(self, rules: TrickRules, number: int) -> list[TrickGoal]:
        share, tricks = _share(rules, number), tricks_in(rules, number)
        if rules.personal_goals == "chosen":
            return [goal for goal in _own_goals(rules, share) if goal.number <= tricks]
        cards = _cards_to_capture(rules)
        captures = [TrickGoal("capture", card, 1, _CAPTURE_STAKES) for card in cards]
        if rules.personal_goals == "open":
            return captures
        counts = range(min(tricks, share + _MOST_ABOVE_SHARE) + 1)
        return captures + [TrickGoal("tricks", "", count, 2) for count in counts] * 2

    def printed(self, rules: TrickRules) -> list[TrickGoal]:
        needed = Counter[TrickGoal]()
        for deal in deals_of_each_size(rules):
            needed |= Counter(self.in_round(rules, deal))
        return self._pile_or_sets(rules, list(needed.elements()))

    def in_words(self, rules: TrickRules) -> str:
        way, sizes = (
            rules.personal_goals,
            {tricks_in(rules, deal) for deal in deals_of_each_size(rules)},
        )
        varies = len(sizes) > 1 and way != "open"
        lines = self._own_in_words(rules, varies) if way == "chosen" else self._pile(rules, varies)
        undealt = min(sizes) * rules.players < len(rules.deck.cards)
        remarks = sentences(
            "The share is the deal's tricks divided by the players, rounded down, but at least 1. "
            "Leave out any card that asks for more tricks than the deal has."
            if varies
            else "",
            "You capture a card by winning the trick that it is in, whoever played it.",
            "A card that is never played cannot be captured." if undealt else "",
            "Only your own tricks count for your goal." if rules.sides != "alone" else "",
        )
        return "\n".join((*lines, remarks))

    def _own_in_words(self, rules: TrickRules, varies: bool) -> list[str]:
        shares = {1: "take exactly the share", 2: "take exactly twice the share"} if varies else {}
        lines = []
        for goal in _own_goals(rules, 1) if varies else self.in_round(rules, 1):
            words = goal.words(rules.deck)
            words = shares.get(goal.number, words) if goal.kind == "tricks" else words
            lines.append(f"- {capitalised(words)}: {paying(goal.stakes, rules)}.")
        return lines

    def _pile(self, rules: TrickRules, varies: bool) -> list[str]:
        cards, ranks = _cards_to_capture(rules), map(rules.deck.singular, _ranks_to_capture(rules))
        lines = [
            f"- Capture the card named ({len(cards)} cards, one for each {listed(ranks)}): "
            f"{paying(_CAPTURE_STAKES, rules)}."
        ]
        if rules.personal_goals == "secret":
            last = self.in_round(rules, 1)[-1]
            most = f"{_MOST_ABOVE_SHARE} above the share" if varies else last.number
            lines.append(
                "- Take exactly the number of tricks named (two cards for each number from 0 to "
                f"{most}): {paying(last.stakes, rules)}."
            )
        return lines


GOAL_CARDS = TrickGoalCards()
