"""The swap table's own phrases, for its sentences and those of the shared blocks."""

from builder.blocks.wording import Words
from builder.engine.words import listed, sentences
from builder.tables.swap.blocks import tasks
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.sets import TARGET_NAMES

_POINTS = {
    "most": "Winning a round scores a point, and a wrong call costs one.",
    "fewest": "Losing a round adds a point, and winning one takes a point off.",
}


class SwapWords(Words):
    rules: SwapRules

    closed_to_those_out = "call or win"
    harder_task = tasks.HARDER
    variants = f"targets ({listed(TARGET_NAMES.values(), 'or')})"

    @property
    def a_set(self) -> str:
        varies = self.rules.changing_terms or self.rules.terms_chooser
        return "the round's set" if varies else TARGET_NAMES[self.rules.target]

    @property
    def has_multipliers_of_its_own(self) -> bool:
        rules = self.rules
        wagers = rules.doubling or rules.promise_middles or rules.caller == "claim"
        return bool(wagers or rules.double_call or rules.court_sets_double)

    @property
    def has_stakes_of_its_own(self) -> bool:
        return bool(self.rules.promise_middles or self.rules.doubling)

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
