"""An edit to a saved design changes its own lines, and keeps the words of all the others."""

import json
from dataclasses import replace
from difflib import ndiff

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.document import Report
from tests.document.boardgame_builder import upstream_open
from tests.document.support import load

STORY = "# Harbour\n\nBoats race with @no turns, and it is @tense.\n\n## Tides\n<i>Ebb</i> first."
NOTE = "fewer boats; more fog\n- and a bell"
STATE = {
    "mechanics": {
        "core-mechanic": ["set-collection", "hand-management"],
        "kind-of-fun": ["fun-competition"],
        "victory-condition": "most-points",
        "player-interaction": "team-vs-team",
        "information": "hidden-hands",
        "timing": ["no-turns"],
    },
    "chosenFeelings": ["tense", "in charge"],
    "turnNumber": 2,
    "turnHistory": [
        {"turn": 1, "narration": "Try <fewer> boats.", "source": "empty", "kind": "turn"},
        {"turn": 2, "narration": "Fog helps.", "source": "empty", "kind": "turn"},
    ],
    "answers": {
        "team-vs-team": {"team-size": "pairs"},
        "most-points": {"sources": "several", "visibility": "hidden"},
        "set-collection": {"set-type": "matching"},
        "hand-management": {"hand-size": "tight"},
    },
    "tests": {
        "team-vs-team": {"feelings": ["together", "fast"], "match": "partly", "note": NOTE},
        "hidden-hands": {"feelings": [], "match": None, "note": ""},
    },
    "narrative": STORY,
}
# In boardgameBuilder's form, with words for the answers and tests that neither app would choose.
HARBOUR = f"""# A board game designed in boardgameBuilder

Saved 3 March 2026 at 10:00, at boardgame.example.

## What we want our game to feel like

- tense
- in charge

## Our game

- Core mechanic: set collection; hand management
- Kind of fun: competition (agon)
- Victory condition: most points
- Player interaction: team vs team
- Information visibility: hidden hands
- Timing: no turns

## How our blocks work

- team vs team: crews of two
- most points: from all over, kept under a hat
- set collection: boats of a colour
- hand management: a small hold

## How our game plays

{STORY}

Tagged, by box:

- Feelings: tense
- Timing: no turns

## What we tested

- The team puzzle: we felt together, fast; as hoped: partly; our tweak: {NOTE}
- The asymmetry test:{" "}

## Feedback

### Turn 1

Try <fewer> boats.

### Turn 2

Fog helps.

## Saved state

```json
{json.dumps(STATE, separators=(",", ":"))}
```
"""


def reported(design, test, **changes):
    return design.with_report(test, replace(design.tests.get(test, Report()), **changes))


def told(design, more):
    return replace(design, narrative=design.narrative.rstrip() + more)


# Each edit, with how the lines of prose begin that may go, and those that must come.
EDITS = {
    "add a block": (
        lambda d: d.with_block("bidding"),
        ["- Core mechanic: set collection; hand"],
        ["- Core mechanic: set collection; hand management; bidding"],
    ),
    "add a group's first block": (lambda d: d.with_block("fantasy"), [], ["- Theme"]),
    "remove a block": (
        lambda d: d.without_block("hand-management"),
        ["- Core mechanic: set collection; hand", "- hand management:"],
        ["- Core mechanic: set collection"],
    ),
    "remove a tagged block": (lambda d: d.without_block("no-turns"), ["- Timing: no turns"], []),
    "add a feeling": (lambda d: d.with_feeling("clever"), [], ["- clever"]),
    "remove a feeling": (lambda d: d.without_feeling("in charge"), ["- in charge"], []),
    "remove a tagged feeling": (
        lambda d: d.without_feeling("tense"),
        ["- tense", "- Feelings: tense", "Tagged, by box:"],
        [],
    ),
    "add an answer": (
        lambda d: d.with_answer("hidden-hands", "reveal", "end"),
        [],
        ["- hidden hands: "],
    ),
    "change an answer": (
        lambda d: d.with_answer("set-collection", "set-type", "running"),
        ["- set collection:"],
        ["- set collection: "],
    ),
    "remove an answer": (
        lambda d: d.with_answer("team-vs-team", "team-size", None),
        ["- team vs team:"],
        [],
    ),
    "add a part test": (
        lambda d: reported(d, "bidding", note="less money"),
        [],
        ["- The auction: to change next time: less money"],
    ),
    "fill in a part test": (
        lambda d: reported(d, "hidden-hands", match="yes"),
        ["- The asymmetry test:"],
        ["- The asymmetry test: did it match our aim: yes"],
    ),
    "remove the last part test": (
        lambda d: d.with_report("hidden-hands", None),
        ["- The asymmetry test:"],
        [],
    ),
    "remove the first part test": (
        lambda d: d.with_report("team-vs-team", None),
        ["- The team puzzle:", "- and a bell"],
        [],
    ),
    "add to the narrative": (lambda d: told(d, "\n## Storms"), [], ["\\## Storms"]),
    "tag a block": (
        lambda d: told(d, "\nIn @team vs team."),
        [],
        ["In @team vs team.", "- Player interaction: team vs team"],
    ),
    "change a setting": (lambda d: d.with_setting("players", 6), [], []),
    "iterate": (lambda d: d.iterated("Calmer."), [], ["### Turn 3", "Calmer."]),
    "remove a turn": (
        lambda d: replace(d, history=(d.history[0], *d.history[2:])),
        ["### Turn 2", "Fog helps.", "Placeholder feedback —"],
        [],
    ),
}


def prose_changes(before, after):
    """The lines that went and those that came, in order, less the state and blank lines."""
    old, new = (
        [line for line in text.decode().split("\n") if line and not line.startswith('{"')]
        for text in (before, after)
    )
    changes = list(ndiff(old, new))
    return ([line[2:] for line in changes if line[0] == sign] for sign in "-+")


def harbour_after(edit):
    file = load(HARBOUR)
    return file.bytes_for(edit(file.design)).decode()


@pytest.fixture(params=["harbour", "in-progress.md", "locked.md", "markdown-narrative.md"])
def file(request):
    if request.param == "harbour":
        return load(HARBOUR)
    folder = request.getfixturevalue("shared") / "format" / "saved-designs"
    return load((folder / request.param).read_bytes())


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_changes_only_its_own_lines(file, name):
    edit, may_go, must_come = EDITS[name]
    design = edit(file.design.developed_further())
    saved = file.bytes_for(design)
    went, came = prose_changes(file.saved_bytes, saved)
    assert all(line.startswith(tuple(may_go)) for line in went), went
    assert bool(went) == bool(may_go)
    assert len(came) == len(must_come), came
    assert all(map(str.startswith, came, must_come)), came
    again = load(saved)
    assert (again.design, again.warnings) == (design, ())
    assert upstream_open(saved) == (set(design.blocks), list(design.feelings))


def test_a_changed_row_keeps_the_words_of_its_other_answers():
    saved = harbour_after(lambda d: d.with_answer("most-points", "sources", None))
    assert "\n- most points: kept under a hat\n" in saved


@pytest.mark.parametrize(
    ("change", "row"),
    [
        ({"match": "no"}, f"we felt together, fast; as hoped: no; our tweak: {NOTE}"),
        ({"feelings": ()}, f"as hoped: partly; our tweak: {NOTE}"),
        ({"note": "<b>fog"}, "we felt together, fast; as hoped: partly; our tweak: \\<b>fog"),
    ],
)
def test_a_changed_part_test_keeps_its_lead_ins(change, row):
    saved = harbour_after(lambda d: reported(d, "team-vs-team", **change))
    assert f"\n- The team puzzle: {row}\n- The asymmetry test: \n" in saved


def test_a_remark_typed_into_a_list_by_hand_stays():
    file = load(HARBOUR.replace("a small hold\n", "a small hold\n\nAsk about the hold.\n"))
    saved = file.bytes_for(file.design.with_answer("hidden-hands", "reveal", "end")).decode()
    assert saved.index("hold\n- hidden hands: ") < saved.index("\n\nAsk about the hold.\n")


def test_the_last_feeling_gives_way_to_a_line_that_says_so_and_comes_back():
    empty = harbour_after(lambda d: replace(d, feelings=()))
    assert "feel like\n\nNothing chosen yet.\n\n## Our game" in empty
    file = load(empty)
    assert file.bytes_for(load(HARBOUR).design).decode() == HARBOUR


def test_removing_the_narrative_removes_its_section_and_nothing_else():
    start, end = HARBOUR.index("## How our game plays"), HARBOUR.index("## What we tested")
    saved = harbour_after(lambda d: replace(d, narrative=""))
    assert saved.partition("```json")[0] == (HARBOUR[:start] + HARBOUR[end:]).partition("```")[0]


LINES = [*STORY.split("\n"), "```", "```json", "---", "## Saved state", "Tagged, by box:", "\x01"]


@settings(max_examples=60)
@given(st.lists(st.lists(st.sampled_from(LINES), max_size=8), min_size=1, max_size=3))
def test_any_run_of_edits_to_a_narrative_with_headings_opens_again(stories):
    file = load(HARBOUR)
    for lines in stories:
        design = replace(file.design, narrative="\n".join(lines))
        file = load(file.bytes_for(design))
        assert (file.design, file.warnings) == (design, ())
        assert upstream_open(file.saved_bytes)[0] == set(design.blocks)
