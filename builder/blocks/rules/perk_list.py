"""The list of perks, for any design in which one can be had."""

from dataclasses import replace

from builder.blocks.compiled import Step
from builder.blocks.declaration import TableSentence
from builder.blocks.wording import Words
from builder.engine import moments
from builder.engine.phases.auction import auction_a_perk
from builder.engine.phases.perk_grants import powers_to_deal
from builder.engine.phases.perks import Perk, perks_of
from builder.engine.rules import Rules


def perks_in_play(rules: Rules) -> list[Perk]:
    phases = rules.table.phases.get(moments.DEALT, ())
    auctioned = rules.auction and any(phase.run is auction_a_perk for phase in phases)
    if auctioned or rules.powers == "chosen" or replace(rules, powers="").has_perks:
        return list(perks_of(rules).values())
    return list(powers_to_deal(rules).values()) if rules.powers else []


def _listed(w: Words) -> str:
    lines = [f"\n- {perk.name}: {w.look.dress(perk.rule)}" for perk in perks_in_play(w.rules)]
    return f"These are the perks:{''.join(lines)}" if lines else ""


SENTENCES = (TableSentence(Step.SET_UP, _listed, closes_step=True, title="The perks"),)
