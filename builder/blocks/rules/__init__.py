"""The shared blocks: each has a rule at every table that has the features which it uses."""

from dataclasses import replace

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Need, Rule, TableBlocks
from builder.blocks.rules import (
    clock,
    exchanges,
    goals,
    perk_list,
    perks,
    personal_goals,
    sides,
    sight,
    stakes,
    tasks,
    variants,
)
from builder.blocks.setting import Setting
from builder.document import EventRow
from builder.engine.phases.variants import event_cards

_BEFORE_A_TABLES_OWN = (*variants.RULES, *exchanges.RULES, *perks.RULES)
_AFTER = (
    *sight.RULES,
    *clock.RULES,
    *goals.RULES,
    *personal_goals.RULES,
    *sides.RULES,
    *tasks.RULES,
    *stakes.RULES,
)

SEVERAL_GAMES = ("one-loser", "last-standing", "best-of-several-games")
SHARED = {rule.block: rule for rule in (*_BEFORE_A_TABLES_OWN, *_AFTER)}
SHARED_SENTENCES = (
    *variants.SENTENCES,
    *goals.SENTENCES,
    *stakes.SENTENCES,
    *tasks.SENTENCES,
    *perk_list.SENTENCES,
)


def victory(block: str, **sets: object) -> Rule:
    """For a table whose words say all that decides one game: `winning`, and in brief `aim`."""
    return Rule(block, Step.END, "{winning}", sets=sets, brief="{aim}", title="The result")


def game_after_game(block: str, one_game: str, *settings: Setting) -> Rule:
    """A shared goal that counts games won and lost, with the table's words for one of them."""
    rule = SHARED[block]
    also_says = {**rule.also_says, Step.PLAY: one_game}
    return replace(rule, settings=(*rule.settings, *settings), also_says=also_says)


def own_events_only(to_start_from: tuple[EventRow, ...]) -> Rule:
    """The event deck, for a table that has no event cards of its own."""
    why = "It needs event cards of your own, since this game has no usual ones."
    need = Need(event_cards, why, Fix("Add some event cards", events=to_start_from))
    return replace(SHARED["events-and-shocks"], step=Step.SET_UP, needs=(need,), opens_step=False)


def rules_at(table: TableBlocks) -> list[Rule]:
    """Every rule block of a table, in the order in which their sentences are read."""
    own = {rule.block: rule for rule in table.rules}
    added = [rule for rule in table.rules if rule.block not in SHARED]
    found = []
    for shared in SHARED.values():
        if shared is _AFTER[0]:
            found += [rule for rule in added if not rule.read_before]
        found += [rule for rule in added if rule.read_before == shared.block]
        if shared.block in own or table.features.issuperset(shared.uses):
            found.append(own.get(shared.block, shared))
    return found
