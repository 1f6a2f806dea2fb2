"""`builder rules`: the rules that a design compiles to."""

import json
from itertools import groupby
from typing import Any

from builder.blocks import Compiled, Standing
from builder.catalog import GAMES
from builder.cli.options import AsJson, Chosen, takes_game
from builder.cli.output import print_json, say, warn, wrapped
from builder.document import Design
from builder.engine.words import counted
from builder.games import compile_design
from builder.games.own_json import card_rules_json, deck_json, house_rules_json
from builder.games.stand_in import stand_in_label


@takes_game
def command(chosen: Chosen, as_json: AsJson = False) -> None:
    """Print the rules that the design compiles to."""
    compiled = compile_design(chosen.design)
    if as_json:
        print_json(_as_json(chosen.design, compiled))
    else:
        _print(compiled)
    for caution in compiled.cautions:
        warn(caution)


def _as_json(design: Design, compiled: Compiled) -> dict[str, Any]:
    wires = compiled.wires.values()
    return {
        "table": compiled.rules.table.id,
        "game": compiled.game,
        "stand_in": compiled.stand_in,
        "like": design.game if design.like else None,
        "players": compiled.rules.players,
        "settings": compiled.settings,
        "rules": [
            {"text": s.text, "blocks": s.blocks, "step": s.step, "simulated": s.simulated}
            for s in compiled.sentences
        ],
        "clashes": [{"blocks": clash.blocks, "why": clash.why} for clash in compiled.clashes],
        "idle": [{"block": w.block, "why": w.why} for w in wires if w.standing is Standing.IDLE],
        "defaults": [wire.block for wire in wires if wire.standing is Standing.DEFAULT],
        "house_rules": house_rules_json(design, compiled),
        "card_rules": card_rules_json(compiled),
        **({"deck": deck} if (deck := deck_json(compiled)) else {}),
        "deck_fault": compiled.deck_fault or None,
    }


def _print(compiled: Compiled) -> None:
    game, rules = GAMES[compiled.game].name, compiled.rules
    place = stand_in_label(compiled.game) if compiled.stand_in else f"Played on {game}"
    say(f"{place}: {counted(rules.players, 'player')} at the {rules.table.id} table.")
    for step, sentences in groupby(compiled.sentences, key=lambda sentence: sentence.step):
        say(f"\n{step.label}")
        for sentence in sentences:
            tags = [
                f"{block}, by default"
                if compiled.wires[block].standing is Standing.DEFAULT
                else block
                for block in sentence.blocks
                if block in compiled.wires  # A house rule's sentence begins with its name.
            ]
            if not sentence.simulated:
                tags.append("house rule, not simulated")
            first, *items = sentence.text.splitlines()
            say(wrapped(first + "".join(f" [{tag}]" for tag in tags), "  - ", " " * 4))
            for item in items:
                say(wrapped(item, " " * 4, " " * 6))
    say("\nSettings (change one with --set KEY=VALUE)")
    for key, value in compiled.settings.items():
        shown = json.dumps(value, ensure_ascii=False)
        say(f"  {key} = {shown if len(shown) <= 70 else '… (see --json)'}")
