"""boardgameBuilder's Open and wiki importer as they are documented, apart from our own reader."""

import json
import re

from builder.catalog import BLOCKS, FEELINGS, GROUPS

REQUIRED = ["what it shows a designer", "what you need", "how to play", "after playing, talk about"]
ALLOWED = [*REQUIRED, "where the rules are written down", "its blocks", "saved state"]
JUDGING = (
    "should|must|good|bad|better|worse|best|worst|great|well done|amazing|perfect|excellent|awesome"
)


def _no_constant(word):
    raise ValueError(word)


def upstream_open(data):
    """The blocks and feelings that Open would show. An error if it would refuse or break later."""
    fence = re.search(r"```json\n(.*)\n```\s*\Z", data.decode("utf-8-sig", "replace"), re.S)
    assert fence, "no fence at the end of the file"
    state = json.loads(fence[1], parse_constant=_no_constant)
    assert isinstance(state, dict)
    for given in state.get("answers", {}).values():
        assert all(isinstance(option, str) for option in given.values())
    assert all(isinstance(each.get("feelings"), list) for each in state.get("tests", {}).values())
    if state.get("locked"):
        assert any(entry["kind"] == "complete" for entry in state["turnHistory"])
    blocks = set()
    for group, held in state.get("mechanics", {}).items():
        if group in GROUPS:
            held = held if isinstance(held, list) else [held]
            blocks |= set(held if GROUPS[group].multi else held[:1]) & BLOCKS.keys()
    feelings = state.get("chosenFeelings", [])
    return blocks, [each for each in feelings if each in FEELINGS]


def wiki_import(data):
    """The blocks that the importer would list. An error if it would reject the file."""
    assert len(data) <= 60_000
    head, *rest = re.split(r"^## ", data.decode(), flags=re.M)
    sections = {part.partition("\n")[0].lower(): part.partition("\n")[2].strip() for part in rest}
    assert set(sections) <= set(ALLOWED)
    assert all(sections.get(heading) for heading in [*REQUIRED, "its blocks"])
    assert re.match(r"# \S", head)
    for label in ("From", "Players", "Time", "Made by"):
        assert re.search(rf"^- {label}: \S", head, re.M)
    intro = re.sub(r"^(# |- |Made with boardgameBuilder).*", "", head, flags=re.M).strip()
    for text in (intro, sections["after playing, talk about"]):
        assert 0 < len(text) <= 4000
        assert not re.search(rf"\b({JUDGING})\b", text, re.I)
    steps = sections["how to play"].splitlines()
    assert len(steps) >= 2
    assert all(re.fullmatch(r"\d+\. \*\*[^*]+[.?!]\*\* \S.*", step) for step in steps)
    blocks = set()
    for row in sections["its blocks"].splitlines():
        label, names = row.removeprefix("- ").split(": ")
        (group,) = (each for each in GROUPS.values() if each.label == label)
        known = {each.name: each.id for each in BLOCKS.values() if each.group == group.id}
        assert group.multi or ";" not in names
        blocks |= {known[name] for name in names.split("; ")}
    return blocks
