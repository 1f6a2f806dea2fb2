"""The swap table's own phrases, for its sentences and those of the shared blocks."""

from builder.blocks.wording import Words
from builder.engine.words import listed, sentences
from builder.tables.swap.blocks import tasks
from builder.tables.swap.personal_goals import cards_to_outdo
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.sets import TARGET_NAMES

_POINTS = {
    "most": "Winning a round scores a point, and a wrong call costs one.",
    "fewest": "Losing a round adds a point, and winning one takes a point off.",
}
_GOAL_MENU = (
    "one card of a rank that you lack, drawn by lot (1 stake)",
    "two of another such rank (3)",
    "all four of a rank drawn from your hand (4)",
)


class SwapWords(Words):
    rules: SwapRules

    closed_to_those_out = "call or win"
    only_goals = "Only goals score, though a wrong call costs a point."
    harder_task = tasks.HARDER
    secret_goal = "hold two cards of a certain rank when the round ends"
    goal_menu = f"hold when the round ends: {listed(_GOAL_MENU, 'or')}"
    variants = f"targets ({listed(TARGET_NAMES.values(), 'or')})"

    @property
    def a_set(self) -> str:
        varies = self.rules.changing_terms or self.rules.terms_chooser
        return "the round's set" if varies else TARGET_NAMES[self.rules.target]

    @property
    def has_stakes_of_its_own(self) -> bool:
        return bool(self.rules.promise_middles)

    @property
    def open_goal(self) -> str:
        return f"hold {cards_to_outdo(self.rules)} cards of a rank when the round ends, for a stake"

    @property
    def task(self) -> str:
        return tasks.task_in_words(self.rules)

    @property
    def scoring(self) -> str:
        if self.together:
            return self.goal.scoring
        if self.rules.goal == "race":
            return sentences(self.goal.scoring, *self._costs_of_wrong_calls())
        return _POINTS.get(self.rules.goal, self.goal.scoring)

    def _costs_of_wrong_calls(self) -> list[str]:
        rules, calls = self.rules, {}
        if rules.caller == "partner":
            calls[rules.partner_call_name] = rules.wrong_partner_call_costs
        if rules.stop_calls and rules.face_up != "all":
            calls[rules.stop_call_name] = rules.wrong_stop_call_costs
        outcomes = {True: "costs a letter, if you have one", False: "only ends the round"}
        return [f"A wrong “{name}” {outcomes[costly]}." for name, costly in calls.items()]
