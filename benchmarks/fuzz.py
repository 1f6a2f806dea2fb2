"""Feeds mutated game files or match logs to their readers. Only a clean refusal may come back.

    .venv/bin/python benchmarks/fuzz.py files|logs [--minutes 10] [--seed 1]

The first input that shows each fault is written to a temporary folder.
"""

import argparse
import json
import random
import re
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from builder.catalog import GAMES
from builder.document import GameFile, share_link, tags, upstream
from builder.document.reader import read
from builder.engine import log
from builder.engine.replay import confirm, watch
from builder.engine.view import all_seeing_view
from builder.errors import BuilderError
from builder.games import compile_design
from builder.games.changes import Changes
from builder.games.logs import read_log
from builder.games.matches import play_match
from builder.games.open_game import KNOWLEDGE, open_game

ROOT = Path(__file__).resolve().parent.parent
PIECES = [
    *"\n\r\t \\\"{}[],:;#`~-*<“”'@\0\ufeff\u00a0\u2028",
    *("\n\n", "```", "```json\n", "\n```\n", "~~~", "## ", "# ", "\n===\n", "\n---\n", "\\ud800"),
    *("\n## Its blocks\n", "\n## Saved state\n", "\n## Our game\n", "\n- Timing: take turns\n"),
    *('"playtest": {}, ', '"mechanics": {}, ', "null", "//", "NaN", "눈치"),
]
VALUES = [None, True, 0, -1, 1, 2, 3, 13, 1.0, 2.5, 10**30, "", "x", "drafting", "AS", "\ud800"]
VALUES += [[], [[]], [None], [0], ["poetic"], [{}], {}, {"": ""}, {"a": {}}]
SLOW_SECONDS = 5


def mutated_value(value, rng):
    if not value or not isinstance(value, dict | list) or rng.random() < 0.1:
        return rng.choice(VALUES)
    copy = value.copy()
    key = rng.choice(list(copy)) if isinstance(copy, dict) else rng.randrange(len(copy))
    if rng.random() < 0.15:
        del copy[key]
    else:
        copy[key] = mutated_value(copy[key], rng)
    return copy


def mutated_json_line(data, rng):
    lines = list(re.finditer(rb"^\{.*\}$", data, re.M))
    try:
        line = rng.choice([*lines[:1], rng.choice(lines)])
        new = json.dumps(mutated_value(json.loads(line[0]), rng)).encode()
    except (IndexError, ValueError):
        return data
    return data[: line.start()] + new + data[line.end() :]


def mutated(data, corpus, rng):
    edges = [match.end() for match in re.finditer(rb"\n|^", data)]
    at = rng.choice(edges) if rng.random() < 0.5 else rng.randrange(len(data) + 1)
    end = rng.choice([at + rng.choice([1, 2, 10, 100]), *[e for e in edges if e > at][:4]])
    other = rng.choice(corpus).splitlines(keepends=True)
    first = rng.randrange(len(other))
    choices = [
        lambda: data[:at] + data[end:],
        lambda: data[:at] + data[at:end] * 2 + data[end:],
        lambda: data[:at] + rng.choice(PIECES).encode() + data[at:],
        lambda: data[:at] + b"".join(other[first : first + rng.randint(1, 6)]) + data[at:],
        lambda: data[:at] + rng.randbytes(1) + data[at + 1 :],
        lambda: mutated_json_line(data, rng),
        lambda: data[:at],
        lambda: data.decode(errors="replace").encode(rng.choice(["utf-16", "cp1252"]), "replace"),
    ]
    return rng.choices(choices, weights=[4, 2, 6, 4, 1, 8, 0.5, 0.5])[0]()


def game_files():
    folders = (ROOT / "examples", ROOT / "tests" / "document")
    paths = [path for folder in folders for path in sorted(folder.rglob("*.md"))]
    files = [path.read_bytes() for path in (*paths, *sorted(folders[1].rglob("*-club.txt")))]
    return files + [data.partition(b"## Saved state")[0] for data in files[:3]]


def try_game_file(data, rng):
    """What opens must also play, come back from a save as it was, and export."""
    path = Path("fuzzed.md")
    file = GameFile(data, path, KNOWLEDGE, without_state=rng.random() < 0.1)
    design = file.design.with_block(rng.choice(["drafting", "poetic", "most-points"]))
    design = design.without_block("no-turns").with_feeling("fast").developed_further()
    if rng.random() < 0.5:
        design = design.with_title("T").with_fact("Time", "1").with_section("How to play", "## x")
    if rng.random() < 0.5:
        design = design.with_intro("Hello").iterated("Why").with_setting("players", 4)
    compile_design(file.design), share_link(design), tags(design)
    try:
        assert GameFile(file.bytes_for(design), path, KNOWLEDGE).design == design
        assert not upstream.obstacles(read(file.export_bytes(design), path.name, KNOWLEDGE))
    except BuilderError as error:
        raise AssertionError("it opened, but what was saved does not") from error


def match_logs():
    """Short matches of each bundled game, plain and with blocks that add decisions."""
    logs = []
    for game in GAMES:
        for blocks in ((), ("drafting", "bidding"), ("take-turns", "doubling-the-stakes")):
            design = Changes(add=blocks).applied_to(open_game(game).design)
            rules = compile_design(design.with_setting("max_rounds", 2)).rules
            match = play_match(rules, ["casual"] * rules.players)
            logs.append(log.as_text(log.lines_of(match)).encode())
    return logs


def try_match_log(data, rng):
    """What is confirmed, or can be watched, must also be fit to show."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "fuzzed.jsonl"
        path.write_bytes(data)
        for record in read_log(path):
            events = confirm(record).events if rng.random() < 0.5 else watch(record)
            all_seeing_view(record.rules, events)


TARGETS = {"files": (game_files, try_game_file), "logs": (match_logs, try_match_log)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    seeds, attempt = TARGETS[options.target]
    corpus, rng, outcomes = seeds(), random.Random(options.seed), Counter()
    folder = Path(tempfile.mkdtemp(prefix="fuzz-"))
    deadline = time.monotonic() + options.minutes * 60
    while time.monotonic() < deadline:
        data = rng.choice(corpus)
        for _ in range(rng.choice([1, 1, 2, 3, 6])):
            data = mutated(data, corpus, rng)
        start = time.process_time()
        try:
            attempt(data, rng)
            assert time.process_time() - start < SLOW_SECONDS
            outcome = "accepted"
        except BuilderError:
            outcome = "refused"
        except Exception as fault:
            frame = traceback.extract_tb(fault.__traceback__)[-1]
            outcome = f"{type(fault).__name__}-{Path(frame.filename).stem}-{frame.lineno}"
            if outcome not in outcomes:
                (folder / outcome).write_bytes(data)
                print(f"{folder / outcome}: {fault}", flush=True)
        outcomes[outcome] += 1
    print(dict(outcomes))
    return not outcomes.keys() <= {"accepted", "refused"}


if __name__ == "__main__":
    sys.exit(main())
