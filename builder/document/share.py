"""boardgameBuilder's share links, which carry blocks, answers, feelings and questions."""

import base64
import re
from typing import Any

from builder.catalog import BLOCKS, FEELINGS
from builder.document import json_text, state
from builder.document.design import Design
from builder.document.errors import BadFile, Fault, excerpt
from builder.document.parts import TALK_ABOUT, as_line
from builder.document.validation import violations

SITE = "https://boardgame.syntax.prayasabhinav.net/"
_PLAY = "#play/"
_BULLET = re.compile(r"^[-*+] (.*)", re.M)
_MOST_QUESTIONS = 12
_LONGEST_QUESTION = 300
_USUAL_QUESTIONS = (
    "Which choice did you think about longest?",
    "When did your attention wander?",
    "Which rule did you have to guess at?",
    "What would you try differently in a second game?",
)


def is_share_link(text: str) -> bool:
    return _PLAY in text and text.strip().startswith(("http://", "https://", "boardgame.", _PLAY))


def share_link(design: Design) -> str:
    """Its playtest questions are the bullets of "After playing, talk about", or else our own."""
    groups: dict[str, list[str]] = {}
    for block in design.blocks:
        groups.setdefault(BLOCKS[block].group, []).append(block)
    payload = {
        "b": groups,
        "a": {block: dict(given) for block, given in design.answers.items()},
        "f": design.feelings,
        "q": _questions(_BULLET.findall(design.section(TALK_ABOUT) or "")) or _USUAL_QUESTIONS,
    }
    code = base64.urlsafe_b64encode(json_text.COMPACT.dump(payload).encode())
    return SITE + _PLAY + code.decode().rstrip("=")


def read_share_link(link: str) -> Design:
    """As in boardgameBuilder, unknown and misplaced ids are dropped. Nothing is fetched."""
    payload = _payload(link)
    blocks = state.one_per_single_group(
        block
        for group, names in payload.get("b", {}).items()
        for block in names
        if block in BLOCKS and BLOCKS[block].group == group
    )
    answers = state.design_fields({"answers": payload.get("a", {})})["answers"]
    design = Design(
        title="Shared design",
        blocks=blocks,
        feelings=tuple(dict.fromkeys(each for each in payload.get("f", ()) if each in FEELINGS)),
        answers={block: given for block, given in answers.items() if block in blocks},
    )
    bullets = "\n".join(f"- {question}" for question in _questions(payload.get("q", [])))
    return design.with_section(TALK_ABOUT, bullets or None)


def _payload(link: str) -> Any:
    code = "".join(link.partition(_PLAY)[2].split()).replace("%3D", "").rstrip("=.,)>/")
    try:
        data = base64.b64decode(code + "=" * (-len(code) % 4), b"-_", validate=True)
        payload = json_text.parse(data.decode())
    except (ValueError, Fault):
        raise BadFile("This share link is cut short or damaged. Copy all of it again.") from None
    for path, rule in violations("share-link", payload):
        named = excerpt(".".join(map(str, path))) or "its content"
        raise BadFile(f"This share link cannot be read: '{named}' {rule}.")
    return payload


def _questions(written: list[str]) -> list[str]:
    questions = (as_line(question)[:_LONGEST_QUESTION] for question in written)
    return list(filter(None, questions))[:_MOST_QUESTIONS]
