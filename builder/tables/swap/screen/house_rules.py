"""House rules in the prompt of a standing decision: their buttons, bans and penalties."""

from collections.abc import Collection, Iterator

from builder.engine.cards import Card
from builder.engine.decisions import Decision
from builder.house_rules.moves import use_label
from builder.house_rules.played import PlayedRule, in_force
from builder.tables.frame import PromptButton, PromptMenu
from builder.tables.prompts import option_id
from builder.tables.swap.actions import Action
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.prices import Prices

_KEYS, _MENU_KEYS = "ULZV", "567890"
_WORTH_SHEDDING = 0.05
"""In stakes."""


def use_button(
    view: SwapView, decision: Decision, taken: Collection[str]
) -> Iterator[PromptButton]:
    """For the "Once a…" rules, if there are any. Several share a menu, to leave room for calls."""
    rules = in_force(view.rules, "once")
    key = next((key for key in _KEYS if key not in taken), "")
    if len(rules) == 1:
        yield _button(rules[0], key, decision)
    elif rules:
        button = PromptButton(label="House rules…", key=key)
        keys = iter(_MENU_KEYS)
        offered = (_button(rule, next(keys, ""), decision) for rule in rules)
        if usable := [each for each in offered if "option" in each]:
            button["menu"] = PromptMenu(text="Use which house rule?", buttons=usable)
        yield button


def why_banned(view: SwapView, decision: Decision, card: object) -> str:
    """Empty if it may be taken."""
    by = decision.about.get("banned", {}).get(card)
    if by is None:
        return ""
    return next((f"{r.name}: {r.text}" for r in in_force(view.rules, "ban") if r.id == by), "")


def costly_cards(view: SwapView) -> frozenset[Card]:
    """Those that the viewer had better not hold."""
    return Prices(view).costly_cards(_WORTH_SHEDDING) if view.rules.house_rules else frozenset()


def _button(rule: PlayedRule, key: str, decision: Decision) -> PromptButton:
    button, action = PromptButton(label=use_label(rule), key=key), Action("use", rule=rule.id)
    if action in decision.options:
        button["option"] = option_id(action)
    return button
