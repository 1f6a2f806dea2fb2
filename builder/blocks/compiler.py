"""`compile_design`: the rules that a design plays by, and how to tell them."""

from functools import cache

from builder.blocks.compiled import Clash, Compiled, Connection, Fix, Sentence, Standing, Step, Wire
from builder.blocks.connections import plain_wire
from builder.blocks.declaration import Rule, Text
from builder.blocks.looks import look_of
from builder.blocks.registry import CATALOGUE_ORDER, READING_ORDER, RULES, TABLE_RULES
from builder.blocks.resolution import Resolution, Resolver
from builder.blocks.stand_in import stand_in_notes
from builder.blocks.wording import Words
from builder.catalog import BLOCKS, GAMES
from builder.document import Design

_STEPS = tuple(Step)
_AT_ISSUE = {
    "caller": "how a set is called",
    "changing_terms": "whether the rules change between rounds",
    "clock": "whose move it is",
    "face_up": "which hands are face up",
    "personal_goals": "whether goals are secret",
    "powers": "whether perks are dealt or chosen",
    "sides": "who plays against whom",
    "signals": "whether there are gestures",
    "target": "which cards make a set",
    "terms_chooser": "who chooses the next round's rules",
}


def compile_design(design: Design) -> Compiled:
    look = look_of(design)
    resolver = Resolver(design, look)
    found = resolver.resolve()
    words, table = Words(found.rules, look), found.rules.table
    clashes = {block: _clash(block, *cause) for block, cause in found.benched.items()}
    wires = {block: plain_wire(block, table, look) for block in design.blocks}
    for rule in resolver.declared(*wires, *(ghost.block for ghost in found.ghosts)):
        wires[rule.block] = _wire(rule, resolver, found, words, clashes.get(rule.block))
    wires = dict(sorted(wires.items(), key=lambda entry: CATALOGUE_ORDER[entry[0]]))
    steps = tuple(step for step in Step if step is not Step.CALL or table == "swap")
    return Compiled(
        rules=found.rules,
        game=design.game,
        stand_in=design.stand_in,
        steps=steps,
        wires=wires,
        clashes=tuple(clashes.values()),
        sentences=_sentences(design, found, words, steps),
        table_settings=resolver.settings_of(None),
        settings=found.settings,
        look=look,
        warnings=tuple(found.warnings.values()),
        stand_in_notes=tuple(stand_in_notes(design, found.settings)) if design.stand_in else (),
    )


@cache
def connection_of(block: str, table: str) -> tuple[Connection, str]:
    """How a block by itself is connected to a table, and its words there."""
    if block not in RULES[table]:
        wire = plain_wire(block, table)
    else:
        game = next(game.id for game in GAMES.values() if game.table == table)
        wire = compile_design(Design(blocks=(block,), game=game)).wires[block]
    return wire.connection, wire.text


def _wire(
    rule: Rule, resolver: Resolver, found: Resolution, words: Words, clash: Clash | None
) -> Wire:
    standing, why, fixes = Standing.ACTIVE, "", tuple[Fix, ...]()
    if rule in found.ghosts:
        standing = Standing.GHOST
    elif clash:
        standing, why, fixes = Standing.BENCHED, clash.why, clash.fixes
    elif need := found.idle.get(rule.block):
        standing, why, fixes = Standing.IDLE, need.why, (need.fix,)
    if why:
        words = Words(resolver.as_if_playing(rule, found), words.look)
    text = " ".join(sentence.text for sentence in _told(rule, words))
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
    )


def _clash(later: str, earlier: str, option: str) -> Clash:
    first, second = BLOCKS[earlier].name, BLOCKS[later].name
    why = f"“{first}” and “{second}” disagree about {_AT_ISSUE.get(option, 'the same rule')}."
    fixes = (
        Fix(f"Remove “{second}”", remove=(later,)),
        Fix(f"Remove “{first}”", remove=(earlier,)),
    )
    return Clash((earlier, later), why, fixes)


def _sentences(
    design: Design, found: Resolution, words: Words, steps: tuple[Step, ...]
) -> tuple[Sentence, ...]:
    own = [rule for rule in TABLE_RULES if words.rules.table in rule.tables]
    playing = sorted((*found.active, *found.ghosts), key=lambda rule: READING_ORDER[rule.block])
    by_name: dict[str, Step] = {step.value: step for step in steps}
    sentences = [
        *(s for rule in playing if rule.opens_step for s in _told(rule, words)),
        *(Sentence(rule.step, say(rule.says, words)) for rule in own if not rule.closes_step),
        *(s for rule in playing if not rule.opens_step for s in _told(rule, words)),
        *(Sentence(rule.step, say(rule.says, words)) for rule in own if rule.closes_step),
        *(
            Sentence(by_name.get(house.step, Step.PLAY), house.text, simulated=False)
            for house in design.house_rules
        ),
    ]
    return tuple(sorted((s for s in sentences if s.text), key=lambda s: _STEPS.index(s.step)))


def _told(rule: Rule, words: Words) -> list[Sentence]:
    texts = {rule.step: rule.says, **rule.also_says}
    said = ((step, say(texts[step], words)) for step in _STEPS if step in texts)
    return [Sentence(step, text, (rule.block,)) for step, text in said if text]


def say(text: Text, words: Words) -> str:
    return text.format_map(words) if isinstance(text, str) else text(words)
