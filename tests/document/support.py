"""Files and helpers that the tests of game files share."""

import json
import re
from pathlib import Path

from builder.document import GameFile
from builder.games.open_game import KNOWLEDGE
from builder.paths import EXAMPLES

FROZEN = Path(__file__).parent / "frozen"
KEMPS = (EXAMPLES / "kemps.md").read_bytes().decode()
KEMPS_STATE = KEMPS.split("```json\n")[1].split("\n```")[0]
LIST_ONLY = KEMPS.split("\n## Saved state")[0]
SAVED_DESIGN = (FROZEN / "saved-design-0.26.md").read_bytes().decode()
STATE_LINE = KEMPS.count("\n", 0, KEMPS.index(KEMPS_STATE)) + 1


def load(content, name="game.md", **options):
    data = content.encode() if isinstance(content, str) else content
    return GameFile(data, Path(name), KNOWLEDGE, **options)


def kemps_with(**keys):
    return KEMPS.replace(KEMPS_STATE, json.dumps({**json.loads(KEMPS_STATE), **keys}))


def state_in(data):
    return json.loads(re.findall(r"```json\n(.*?)\n```", data.decode(), re.S)[-1])


def changed_lines(before, after):
    """The lines that went, and the lines that came."""
    old, new = before.splitlines(keepends=True), after.splitlines(keepends=True)
    return [line for line in old if line not in new], [line for line in new if line not in old]
