"""What a plain rules text seems to describe, with the sentence that suggests each thing."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from builder.catalog import BLOCKS, GAMES
from builder.document.cues import CUES, IMPLIED_BY_TRICKS, PLAYER_COUNTS, Cue, mentions
from builder.document.design import Design
from builder.document.likeness import likely_blocks
from builder.document.parts import as_line
from builder.document.state import one_per_single_group

# No rules are longer, and the rest of a huge file would only cost time.
_LONGEST_TEXT = 100_000
_LONGEST_SENTENCE = 400
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z\s])|(?<=[.!?][\"”’)])\s+(?=[A-Z])|\n")
_WRAPPED_LINE = re.compile(r"(?<=[^\s.!?:])[ \t]?\n[ \t]?(?=[a-z])")
_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBER = re.compile(rf"\b(?:{'|'.join(_NUMBER_WORDS)})\b")
_SEATS = {"swap": range(4, 13, 2), "tricks": range(3, 7)}
_USUAL_PLAYERS = 4
_IMPLYING = ("trick-taking", "change-the-rules", "set-collection")


@dataclass(frozen=True)
class Clue:
    kind: Literal["block", "players", "table"]
    value: str | int
    """A block's id, a number of players, or the id of the game whose table it is."""
    label: str
    sentence: str


@dataclass(frozen=True)
class Suggestion:
    clues: tuple[Clue, ...]
    game: str
    stand_in: bool

    @property
    def blocks(self) -> tuple[str, ...]:
        return tuple(str(clue.value) for clue in self.clues if clue.kind == "block")

    def accepted(self, design: Design, clues: Iterable[Clue] | None = None) -> Design:
        """The design with these of the clues applied, or with all of them."""
        for clue in self.clues if clues is None else clues:
            if clue.kind == "block":
                design = design.with_block(str(clue.value))
            elif clue.kind == "table":
                design = replace(design, game=self.game, stand_in=self.stand_in)
            else:
                design = design.with_fact("Players", clue.label)
                if clue.value != _USUAL_PLAYERS and clue.value in _SEATS[GAMES[self.game].table]:
                    design = design.with_setting("players", clue.value)
        return design


def suggest(text: str, infer_game: Callable[[tuple[str, ...]], tuple[str, bool]]) -> Suggestion:
    sentences = {_plainly(sentence): sentence for sentence in _sentences(text)}
    evidence: dict[str, str] = {}
    for cue in CUES:
        if cue.block not in evidence and (sentence := _evidence(cue, sentences, evidence)):
            evidence[cue.block] = sentence
    likely = likely_blocks(sentences, evidence)
    evidence |= {block: said for block, said in likely.items() if said and block not in evidence}
    if "change-the-rules" in evidence:
        evidence.pop("trump-suit", None)  # Trumps belong to some of the contracts.
    implied = IMPLIED_BY_TRICKS if "trick-taking" in {*evidence, *likely} else ()
    blocks = one_per_single_group((*evidence, *likely, *implied))
    game, stand_in = infer_game(blocks)
    clues = [_block_clue(block, evidence) for block in blocks]
    clues += _players(sentences)
    table = GAMES[game].table
    if core := evidence.get("trick-taking" if table == "tricks" else "set-collection"):
        clues.append(Clue("table", game, f"{GAMES[game].name}'s {table} table", core))
    describes_no_known_game = bool(sentences) and not blocks
    return Suggestion(tuple(clues), game, stand_in or describes_no_known_game)


def _block_clue(block: str, evidence: dict[str, str]) -> Clue:
    """A block that no sentence supports says so, and quotes the one that names the kind of game."""
    name = BLOCKS[block].name
    if block in evidence:
        return Clue("block", block, name, evidence[block])
    core = next(evidence[each] for each in _IMPLYING if each in evidence)
    return Clue("block", block, f"{name} (implied)", core)


def _sentences(text: str) -> Iterator[str]:
    for sentence in _SENTENCE_END.split(_WRAPPED_LINE.sub(" ", text[:_LONGEST_TEXT])):
        if words := as_line(" ".join(sentence.split())).lstrip("#-*• "):
            yield words[:_LONGEST_SENTENCE]


def _plainly(sentence: str) -> str:
    """In lower case, with digits for numbers, and no quotes, emphasis or hyphens."""
    words = re.sub(r"[\"“”*_]", "", sentence.lower()).replace("’", "'")
    words = re.sub(r"(?<=[a-z]{2})[-‑](?=[a-z])|(?<=\ba)-(?=[a-z]{2})", " ", words)
    words = re.sub(r"\bcan't|\bcannot", "can not", words).replace("n't", " not")
    return _NUMBER.sub(lambda number: str(_NUMBER_WORDS.index(number[0]) + 1), words)


def _evidence(cue: Cue, sentences: dict[str, str], found: dict[str, str]) -> str | None:
    if (cue.needs and cue.needs not in found) or any(block in found for block in cue.not_with):
        return None
    if not all(any(mentions(words, plain) for plain in sentences) for words in cue.elsewhere):
        return None
    return next((said for plain, said in sentences.items() if cue.fits(plain)), None)


def _players(sentences: dict[str, str]) -> list[Clue]:
    for pattern in PLAYER_COUNTS:
        for plain, said in sentences.items():
            if (count := re.search(pattern, plain)) and int(count["least"]):
                least, most = int(count["least"]), count.groupdict().get("most")
                label = (
                    f"{least} to {most} players" if most else f"{least} player{'s' * (least > 1)}"
                )
                return [Clue("players", least, label, said)]
    return []
