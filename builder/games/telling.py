"""The sentences of a design's rules, in the order in which things happen."""

from collections.abc import Sequence

from builder.blocks.compiled import HouseWire, Sentence, Step
from builder.blocks.declaration import MULTIPLIERS, STAKES, VERDICT, Rule, TableSentence
from builder.blocks.rules import SHARED_SENTENCES
from builder.blocks.wording import Words
from builder.catalog import BLOCKS
from builder.document import Design
from builder.engine import moments
from builder.engine.rules import Rules
from builder.tables.spec import TableSpec

_STEPS = tuple(Step)
_TABLES_OWN, _LAST = "table's own", "last"
"""Places among the phases: for what a table does itself, and for what closes a step."""


def sentences_of(
    design: Design,
    playing: Sequence[Rule],
    words: Words,
    spec: TableSpec,
    wires: Sequence[HouseWire],
) -> tuple[Sentence, ...]:
    own = (*spec.blocks.sentences, *SHARED_SENTENCES)
    placed = [
        *((s, "") for rule in playing if rule.opens_step for s in told(rule, words)),
        *((_said(each, words), each.phase) for each in own if not each.closes_step),
        *((s, "") for rule in playing if not rule.opens_step for s in told(rule, words)),
        *((_said(each, words), each.phase or _LAST) for each in own if each.closes_step),
    ]
    orders = _orders(words.rules)

    def place(sentence: Sentence, phase: str) -> int:
        if (order := orders.get(sentence.step)) is None:
            return 0
        blocks = set(sentence.blocks)
        its = (each for each in order if blocks.intersection(words.rules.cause(each)))
        return order.index(phase if phase in order else next(its, _TABLES_OWN))

    by_name: dict[str, Step] = {step.value: step for step in spec.blocks.steps}
    sentences = [sentence for sentence, _ in sorted(placed, key=lambda each: place(*each))]
    sentences += (_house_rule(wire) for wire in wires if _is_told(wire, words.rules))
    sentences += (
        Sentence(by_name.get(house.step, Step.PLAY), house.text, simulated=False, gist=house.text)
        for house in design.house_rules
        if not house.plays
    )
    return tuple(sorted((s for s in sentences if s.text), key=lambda s: _STEPS.index(s.step)))


def _is_told(wire: HouseWire, rules: Rules) -> bool:
    """The block that turns event cards lists them itself."""
    if wire.source == "event":
        return wire.plays and not rules.shocks
    return wire.plays or wire.source != "values"


def _house_rule(wire: HouseWire) -> Sentence:
    """An idle one is still the designer's rule, so it is printed as plain text is."""
    text = wire.text if wire.source in ("list", "values") else f"{wire.name}: {wire.text}"
    if not wire.plays:
        return Sentence(wire.step, text, simulated=False, gist=text)
    lead = {"list": f"{wire.name}: ", "event": "Event card, "}.get(wire.source, "")
    full = " ".join((lead + text, *wire.notes))
    return Sentence(wire.step, full, (wire.id,), title=wire.name, gist=text)


def told(rule: Rule, words: Words) -> list[Sentence]:
    """A brief stands for them all, under the rule's own step unless that is the set-up."""
    texts = {rule.step: rule.says, **rule.also_says}
    said = {step: text for step in _STEPS if step in texts and (text := words.say(texts[step]))}
    gists = said
    if said and (brief := words.say(rule.brief)):
        later = [step for step in said if step is not Step.SET_UP]
        gists = {rule.step if rule.step in later else next(iter(later or said)): brief}
    title = rule.title or BLOCKS[rule.block].name
    return [
        Sentence(step, said[step], (rule.block,), title=title, gist=gists.get(step, ""))
        for step in said
    ]


def _said(sentence: TableSentence, words: Words) -> Sentence:
    text = words.say(sentence.says)
    gist = text if sentence.brief is None or not text else words.say(sentence.brief)
    return Sentence(sentence.step, text, title=sentence.title, gist=gist)


def _orders(rules: Rules) -> dict[Step, list[str]]:
    """The options at work in each step that has an order, as `engine/match.py` runs them."""

    def at(moment: moments.Moment) -> list[str]:
        return [phase.option for phase in rules.table.phases.get(moment, ()) if phase.option]

    points = [*at(moments.PLAY_ENDS), "sides", *at(moments.POINTS_SHARED), VERDICT, "goal"]
    # Where play brings no points, a table's own rule of scoring can only multiply the result.
    result = [_TABLES_OWN, *points] if rules.table.scores_points else [*points, _TABLES_OWN]
    return {
        Step.BEFORE_PLAY: [*at(moments.DEALT), _TABLES_OWN, *at(moments.PLAY_STARTS), _LAST],
        Step.SCORE: [
            *result,
            MULTIPLIERS,
            *at(moments.ROUND_JUDGED),
            STAKES,
            *at(moments.ROUND_ENDS),
            _LAST,
        ],
    }
