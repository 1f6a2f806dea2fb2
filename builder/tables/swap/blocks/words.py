"""The swap table's own phrases, for its sentences and those of the shared blocks."""

from builder.blocks.wording import Words
from builder.engine.words import listed
from builder.tables.swap.blocks import tasks
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.sets import TARGET_NAMES, targets_in


class SwapWords(Words):
    rules: SwapRules

    harder_task = tasks.HARDER

    @property
    def variants(self) -> str:
        return f"targets ({listed((TARGET_NAMES[kind] for kind in targets_in(self.rules)), 'or')})"

    @property
    def closed_to_those_out(self) -> str:  # type: ignore[override]
        rules = self.rules
        deeds = {
            "call": not rules.by_lot,
            "challenge": rules.caller == "claim",
            "slap": rules.caller == "slap",
            "promise": rules.promise_middles,
            "win": True,
        }
        return listed((deed for deed, is_possible in deeds.items() if is_possible), "or")

    @property
    def a_set(self) -> str:
        return "the round's set" if self.rules.set_varies else TARGET_NAMES[self.rules.target]

    @property
    def round_side(self) -> str:
        """The noun for those who win or lose a round together, unless each plays alone."""
        return {"teams": "team", "dealer-alone": "side"}.get(self.rules.sides, "")

    def you(self, verb: str) -> str:
        """Such as "you win" or "your team wins", for a round."""
        return f"your {self.round_side} {verb}s" if self.round_side else f"you {verb}"

    @property
    def has_stop_calls(self) -> bool:
        return self.rules.allows_stop_calls and not self.rules.by_lot

    @property
    def has_multipliers_of_its_own(self) -> bool:
        rules = self.rules
        wagers = rules.doubling or rules.promise_middles or rules.caller == "claim"
        return bool(wagers or rules.double_call or rules.court_sets_double)

    @property
    def has_stakes_of_its_own(self) -> bool:
        may_drop_out = self.rules.doubling and len(self.rules.standing_sides()) > 2
        return bool(self.rules.promise_middles or may_drop_out)

    @property
    def task(self) -> str:
        return tasks.task_in_words(self.rules)

    @property
    def scoring(self) -> str:
        rules, scale = self.rules, self.goal.scale
        if self.together or scale.per_loss:
            return self.goal.scoring
        if rules.goal == "fewest":
            return "Losing a round adds a point, and winning one takes a point off."
        winning = self.goal.scoring if scale.counts_rounds else "Winning a round scores a point."
        if not winning:
            return ""
        costly = [mistake for mistake, costs in self.mistakes.items() if costs]
        if not costly:
            return f"{winning} Losing one costs nothing."
        floor = " No total ends a round below none." if scale.counts_rounds else ""
        return (
            f"{winning} Losing one costs nothing, unless {listed(costly, 'or')}: that costs a "
            f"{scale.unit}.{floor}"
        )

    @property
    def mistakes(self) -> dict[str, bool]:
        """How a side can lose a round by its own fault, and whether each way has a price."""
        rules, mistakes = self.rules, dict[str, bool]()
        priced = not self.goal.scale.counts_rounds
        race = rules.goal == "race"
        if rules.caller == "partner" and not rules.by_lot:
            costs = race and rules.wrong_partner_call_costs
            mistakes[f"by a wrong “{rules.partner_call_name}”"] = priced or costs
        if self.has_stop_calls:
            costs = race and rules.wrong_stop_call_costs
            mistakes[f"by a wrong “{rules.stop_call_name}”"] = priced or costs
        if rules.caller in ("claim", "slap"):
            mistakes["by a caught bluff" if rules.caller == "claim" else "in a slap"] = (
                priced or race
            )
        return mistakes
