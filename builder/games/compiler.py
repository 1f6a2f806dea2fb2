"""`compile_design`: the rules that a design plays by, and how to tell them."""

from functools import cache

from builder.blocks.compiled import Clash, Compiled, Connection, Fix, Standing, Wire
from builder.blocks.declaration import Rule
from builder.blocks.looks import look_of
from builder.blocks.resolution import Resolution, Resolver
from builder.blocks.wording import Words
from builder.catalog import BLOCKS
from builder.document import Design
from builder.games.connections import plain_wire
from builder.games.declared import (
    CATALOGUE_ORDER,
    READING_ORDER,
    RULES,
    first_game_at,
    spec_of_game,
)
from builder.games.own_parts import resolved
from builder.games.stand_in import stand_in_notes
from builder.games.telling import sentences_of, told
from builder.tables.spec import TableSpec

_AT_ISSUE = {
    "changing_terms": "whether the rules change between rounds",
    "clock": "whose move it is",
    "face_up": "which hands are face up",
    "personal_goals": "whether goals are secret",
    "powers": "whether perks are dealt or chosen",
    "sides": "who plays against whom",
    "terms_chooser": "who chooses the next round's rules",
}


def compile_design(design: Design) -> Compiled:
    look = look_of(design)
    spec = spec_of_game(design.game)
    resolver, found, own, deck_fault = resolved(design, look, spec)
    words, table = spec.blocks.words(found.rules, look), spec.id
    clashes = {block: _clash(spec, block, *cause) for block, cause in found.left_out.items()}
    wires = {block: plain_wire(block, table, look) for block in design.blocks}
    for rule in resolver.declared(*wires, *(each.block for each in found.defaults)):
        wires[rule.block] = _wire(rule, resolver, found, words, clashes.get(rule.block))
    wires = dict(sorted(wires.items(), key=lambda entry: CATALOGUE_ORDER[entry[0]]))
    in_force = {rule.block for rule in (*found.active, *found.defaults)}
    playing = [rule for rule in READING_ORDER[table] if rule.block in in_force]
    supplies = (line for rule in playing for line in words.say(rule.supplies).splitlines())
    return Compiled(
        rules=found.rules,
        game=design.game,
        stand_in=design.stand_in,
        steps=spec.blocks.steps,
        wires=wires,
        clashes=tuple(clashes.values()),
        sentences=sentences_of(design, playing, words, spec, own.wires),
        table_settings=resolver.settings_of(None),
        settings=found.settings,
        look=look,
        menus=own.menus,
        house_rules=own.wires,
        warnings=(*found.warnings.values(), *spec.blocks.warnings(found.rules)),
        stand_in_notes=tuple(stand_in_notes(design, found.settings)) if design.stand_in else (),
        supplies=tuple(supplies),
        deck_fault=deck_fault,
    )


@cache
def connection_of(block: str, table: str) -> tuple[Connection, str]:
    """How a block by itself is connected to a table, and its words there."""
    if block not in RULES[table]:
        wire = plain_wire(block, table)
    else:
        wire = compile_design(Design(blocks=(block,), game=first_game_at(table))).wires[block]
    return wire.connection, wire.text


def _wire(
    rule: Rule, resolver: Resolver, found: Resolution, words: Words, clash: Clash | None
) -> Wire:
    standing, why, fixes = Standing.ACTIVE, "", tuple[Fix, ...]()
    if rule in found.defaults:
        standing = Standing.DEFAULT
    elif clash:
        standing, why, fixes = Standing.LEFT_OUT, clash.why, clash.fixes
    elif need := found.idle.get(rule.block):
        standing, why, fixes = Standing.IDLE, need.why, (need.fix,)
    if why:
        words = type(words)(resolver.as_if_playing(rule, found), words.look)
    text = "\n".join(sentence.text for sentence in told(rule, words))
    settings = resolver.settings_of(rule)
    for setting in settings:
        resolver.value_of(setting, found)
    return Wire(
        rule.block,
        Connection.RULE,
        standing,
        text,
        rule.step,
        why,
        fixes,
        settings,
        tuple(rule.answers),
        words.say(rule.brief),
    )


def _clash(spec: TableSpec, later: str, earlier: str, option: str) -> Clash:
    first, second = BLOCKS[earlier].name, BLOCKS[later].name
    at_issue = {**_AT_ISSUE, **spec.blocks.disputes}.get(option, "the same rule")
    why = f"“{first}” and “{second}” disagree about {at_issue}."
    fixes = (
        Fix(f"Remove “{second}”", remove=(later,)),
        Fix(f"Remove “{first}”", remove=(earlier,)),
    )
    return Clash((earlier, later), why, fixes)
