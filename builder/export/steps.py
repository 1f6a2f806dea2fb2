"""The steps of a rulebook: the compiled sentences, gathered under their headings."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from builder.blocks import Compiled, Sentence, Step
from builder.blocks.wording import Words
from builder.catalog import BLOCKS
from builder.export.deck_list import deck_list
from builder.export.markdown import inline
from builder.export.page import Aside, Items, Paragraph, RichText, led
from builder.lab.metrics import metric
from builder.tables import spec_of
from builder.tables.paper import Cover, TablePaper

THE_DECK = "The deck"
_HOUSE_RULE = "House rule (not simulated):"
_LONGEST_NAME = 60
"""Longer words before a colon are a sentence, and not the name of an entry."""
_SHORT_STEP, _LONG_STEP = 25, 120
"""In words."""


class ToldStep(NamedTuple):
    step: Step
    title: str
    sentences: tuple[Sentence, ...]

    @property
    def table_rules(self) -> tuple[Sentence, ...]:
        """Those of the table and its blocks."""
        return tuple(each for each in self.sentences if not is_house_rule(each))

    @property
    def house_rules(self) -> tuple[Sentence, ...]:
        return tuple(filter(is_house_rule, self.sentences))

    def parts(self) -> Iterator[Paragraph | Items | Aside]:
        """Lines of a rule that start with a dash make a list. House rules come last."""
        lines = (line for s in self.table_rules for line in s.text.splitlines())
        for is_list, run in groupby(lines, key=lambda line: line.startswith("- ")):
            if is_list:
                yield Items(tuple(_entry(line[2:]) for line in run))
            else:
                yield from map(Paragraph, run)
        yield from (Aside(_house_rule(sentence)) for sentence in self.house_rules)

    def texts(self) -> Iterator[RichText]:
        return _texts_of(self.parts())


def is_house_rule(sentence: Sentence) -> bool:
    return not sentence.simulated or any(block not in BLOCKS for block in sentence.blocks)


def _house_rule(sentence: Sentence) -> RichText:
    """One that plays is led by its name, which its text may already hold."""
    if not sentence.simulated:
        return led(_HOUSE_RULE, sentence.text)
    before, name, rest = sentence.text.partition(f"{sentence.title}: ")
    return led(before + name.rstrip(), rest) if name else led(f"{sentence.title}:", before)


def _entry(line: str) -> RichText:
    name, colon, rest = line.partition(": ")
    return led(f"{name}:", rest) if colon and len(name) <= _LONGEST_NAME else line


def told_steps(compiled: Compiled) -> list[ToldStep]:
    with_blocks = frozenset(each.step for each in compiled.sentences if each.blocks)
    titles = paper_of(compiled).step_titles(with_blocks)
    return [
        ToldStep(step, titles.get(step, step.label), tuple(sentences))
        for step, sentences in groupby(compiled.sentences, key=lambda sentence: sentence.step)
    ]


def at_a_glance(compiled: Compiled) -> list[ToldStep]:
    """The steps of a round and the end, with each rule cut to its gist."""
    gists = (
        replace(s, text=s.gist) for s in compiled.sentences if s.gist and s.step is not Step.SET_UP
    )
    return told_steps(replace(compiled, sentences=tuple(gists)))


def numbered_steps(compiled: Compiled) -> str:
    """As Markdown, in the form of a game file's How to play, which has one line to a step."""
    lines = []
    for told in told_steps(compiled):
        steps = _split(told._replace(sentences=told.table_rules))
        lines += [_titled(each.title, each.texts()) for each in steps if each.sentences]
        # A house rule's name is its title.
        lines += [inline(_house_rule(sentence)) for sentence in told.house_rules]
    if deck := deck_texts(compiled):
        lines.insert(1, _titled(THE_DECK, deck))
    return "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))


def _titled(title: str, texts: Iterable[RichText]) -> str:
    return f"**{title}.** {' '.join(map(inline, texts))}"


def deck_texts(compiled: Compiled) -> list[RichText]:
    return list(_texts_of(deck_list(compiled.rules.deck, compiled.look)))


def _texts_of(parts: Iterable[Paragraph | Items | Aside]) -> Iterator[RichText]:
    for part in parts:
        yield from part.items if isinstance(part, Items) else (part.text,)


def _split(told: ToldStep) -> Iterator[ToldStep]:
    """Rules that are followed in order get a step each, as does a table's list in the set-up."""
    if told.step is Step.SET_UP:
        lists = tuple(each for each in told.sentences if each.title and not each.blocks)
        if rest := tuple(each for each in told.sentences if each not in lists):
            yield told._replace(sentences=rest)
        yield from (_named(told, each.title, (each,)) for each in lists)
    elif told.step in (Step.BEFORE_PLAY, Step.SCORE) and len(told.sentences) > 1:
        for title, run in groupby(told.sentences, key=lambda sentence: sentence.title):
            yield _named(told, title, tuple(run))
    elif _words_in(told.sentences) > _LONG_STEP:
        yield from _divided(told)
    else:
        yield told


def _divided(told: ToldStep) -> Iterator[ToldStep]:
    """A long step, at its named rules. A short rule stays with the one that follows it."""
    runs: list[list[Sentence]] = [[]]
    for sentence in told.sentences:
        if sentence.title and _words_in(runs[-1]) >= _SHORT_STEP:
            runs.append([])
        runs[-1].append(sentence)
    yield told._replace(sentences=tuple(runs[0]))
    yield from (_named(told, run[0].title, tuple(run)) for run in runs[1:])


def _words_in(sentences: Iterable[Sentence]) -> int:
    return sum(len(sentence.text.split()) for sentence in sentences)


def _named(told: ToldStep, name: str, sentences: tuple[Sentence, ...]) -> ToldStep:
    # Names such as "Double and Insurance" keep their capitals.
    name = name.lower() if name[1:].islower() else name
    return ToldStep(told.step, f"{told.title}: {name}" if name else told.title, sentences)


def words_of(compiled: Compiled) -> Words:
    return spec_of(compiled.rules).blocks.words(compiled.rules, compiled.look)


def paper_of(compiled: Compiled) -> TablePaper:
    return spec_of(compiled.rules).paper(words_of(compiled))


def cover_of(compiled: Compiled) -> Cover | None:
    cover = paper_of(compiled).own_cover()
    return cover if (cover.cards or cover.dice or cover.board) and not compiled.stand_in else None


def who_plays(compiled: Compiled) -> str:
    """What follows the number of players."""
    rules = compiled.rules
    if rules.players == 1:
        return "playing alone"
    if rules.traitor:
        return f"one of whom {'may be' if rules.traitor == 'maybe' else 'is'} a traitor"
    if rules.has_secret_sides:
        return "with secret partners"
    return {
        "teams": f"in {len(rules.standing_sides())} teams",
        "together": "all on one side",
        "dealer-alone": "the dealer against the rest" if rules.deck.cards else "one against all",
    }.get(rules.sides, "each for themselves")


def players_in_words(compiled: Compiled) -> str:
    return f"{compiled.rules.players}, {who_plays(compiled)}"


def about_minutes(minutes: float) -> str:
    """As the lab and the report say it."""
    return metric("minutes").amount(minutes)
