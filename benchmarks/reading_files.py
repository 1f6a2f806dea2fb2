"""Time and peak memory of opening, editing and saving game files, up to the 10 MB limit.

Each kind of file is measured at three sizes. Linear growth shows as a steady cost per byte.

    .venv/bin/python benchmarks/reading_files.py [KIND...]
"""

import json
import sys
import tempfile
import time
import tracemalloc
from contextlib import suppress
from pathlib import Path

from builder.document.storage import LARGEST_FILE
from builder.errors import BuilderError
from builder.games.open_game import open_game

KEMPS = open_game("kemps").saved_bytes.decode()
SIZES = (70_000, 1_000_000, LARGEST_FILE - 10_000)
SENTENCE = "Each player takes a card from the middle, and puts one back in its place.\n"
ENTRY = json.dumps({"turn": 1, "narration": SENTENCE * 3, "source": "empty", "kind": "turn"})


def filled(before, unit):
    """Kemps, with `unit` repeated in front of `before` until the file has a given size."""

    def file_of(size):
        count = (size - len(KEMPS.encode())) // len(unit.encode())
        return KEMPS.replace(before, unit * count + before, 1)

    return file_of


def history(size):
    entries = ", ".join([ENTRY] * ((size - len(KEMPS)) // (len(ENTRY) + 2)))
    return KEMPS.replace('"turnHistory": []', f'"turnHistory": [{entries}]')


KINDS = {
    "prose": filled("\n## How to play", SENTENCE),
    "sections": filled("## Its blocks", f"## A variant\n\n{SENTENCE}\n"),
    "history": history,
    "repaired": lambda size: history(size).replace('"tests": {}', '"tests": {},'),
    "plain-text": lambda size: SENTENCE * (size // len(SENTENCE)),
    "stray-fences": filled("\n## How to play", "```x\n"),
    "backslashes": filled("\n## How to play", "\\"),
    "blank-lines": filled("\n## How to play", "\r\n"),
    "block-rows": filled("- Timing", "- Timing: no turns; juggling\n"),
    "too-deep": filled('"one-loser"', "["),
}


def open_edit_save(path):
    """Seconds to open, and seconds for the rest."""
    start = opened = time.process_time()
    with suppress(BuilderError):
        file = open_game(path)
        opened = time.process_time()
        file.save(file.design.with_block("drafting"), path.with_name("out.md"))
        return opened - start, time.process_time() - opened
    return time.process_time() - start, 0.0


def main(kinds):
    print(f"{'kind':13}{'bytes':>11}{'open s':>9}{'save s':>9}{'µs/byte':>9}{'peak/byte':>11}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.md"
        for kind in kinds:
            for size in SIZES:
                size = path.write_bytes(KINDS[kind](size).encode())
                opening, saving = open_edit_save(path)
                tracemalloc.start()
                open_edit_save(path)
                peak = tracemalloc.get_traced_memory()[1]
                tracemalloc.stop()
                cost = (opening + saving) / size * 1e6
                print(
                    f"{kind:13}{size:11,}{opening:9.3f}{saving:9.3f}{cost:9.2f}{peak / size:11.0f}"
                )


if __name__ == "__main__":
    main(sys.argv[1:] or KINDS)
