"""Reading the text of a saved state as a checked value, or an error that names the line."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from builder.document import json_text
from builder.document.encoding import DecodedText
from builder.document.errors import DamagedState, Fault, excerpt
from builder.document.json_repair import Repaired, parse_or_repair
from builder.document.outline import StatePlace
from builder.document.playtest_key import ROWS, VERSION, Knowledge
from builder.document.state import Json
from builder.document.storage import is_bundled
from builder.document.validation import violations
from builder.errors import UsageError


@dataclass(frozen=True)
class SavedState:
    text: str
    """Valid JSON: as written, but for any repairs."""
    value: Json
    playtest: Json
    """As much of our key as this release can read."""
    warnings: tuple[str, ...]


def read_state(
    source: DecodedText, place: StatePlace, name: str, knowledge: Knowledge
) -> SavedState:
    start = place.json.start
    try:
        found = parse_or_repair(source.text[start : place.json.end])
    except Fault as fault:
        at = start + fault.offset
        raise DamagedState(
            f"{name}, line {source.line(at)}, column {source.column(at)}: "
            f"the saved state cannot be read as JSON: {fault.why}."
        ) from None
    try:
        # The tests validate the examples, so that the first window need not load jsonschema.
        trusted = is_bundled(Path(name)) and "playtest" not in found.value
        playtest, warnings = ({}, []) if trusted else _checked(found, knowledge)
    except Fault as fault:
        line = source.line(start) + found.text.count("\n", 0, fault.offset)
        raise DamagedState(f"{name}, line {line}: {fault.why}") from None
    if found.mended:
        where = (
            f"{damage} on line {source.line(start + at)}" for damage, at in found.mended.items()
        )
        warnings.append(f"Repaired the saved state: it had {', '.join(where)}.")
    if not place.fenced:
        warnings.append("The saved state is whole, but a ``` fence around it is missing.")
    return SavedState(found.text, found.value, playtest, tuple(warnings))


def _checked(found: Repaired, knowledge: Knowledge) -> tuple[Json, list[str]]:
    for path, rule in violations("state", found.value):
        raise _wrong(found, path, rule)
    playtest = dict(found.value.get("playtest", {}))
    version = playtest.get("version")
    newer = isinstance(version, int) and version > VERSION
    # A flaw in a deck's rows, or in whether a rule plays, is only a warning.
    strict = {name: each for name, each in playtest.items() if name not in ROWS}
    for path, rule in violations("playtest", strict):
        if path[-1] == "plays":
            continue
        if not newer:
            raise _wrong(found, ("playtest", *path), rule)
        playtest.pop(path[0], None)
    for setting, value in playtest.get("settings", {}).items():
        try:
            if setting in knowledge.settings and value is not None:
                knowledge.check_setting(setting, value)
        except UsageError as error:
            at = json_text.offset_of(found.text, ("playtest", "settings", setting))
            raise Fault(str(error)[:300], at) from None
    note = "A newer Playtest Builder wrote this file. What this one cannot read in it is kept."
    return playtest, [note] if newer else []


def _wrong(found: Repaired, path: Iterable[str | int], rule: str) -> Fault:
    steps = list(path)
    named = "".join(f"[{step}]" if isinstance(step, int) else f".{excerpt(step)}" for step in steps)
    what = f"in the saved state, '{named.lstrip('.')}'" if steps else "the saved state"
    return Fault(f"{what} {rule}.", json_text.offset_of(found.text, steps))
