"""Record the sentences that a release wrote, so that its exports are still known as ours.

    python scripts/released_sentences.py CHECKOUT

It asks that checkout for the rules of each block, of each answer and of random canvases.
"""

import json
import subprocess
import sys

from builder.catalog import BLOCKS
from builder.export.file_prose.sentence_checksums import (
    RELEASED,
    SENTENCE_END,
    checksum_of_pattern,
)
from builder.games.declared import RULES

_ASK = """
import contextlib, io, json, random, sys
from builder.cli import run

chance, texts, blocks = random.Random(1), set(), json.load(sys.stdin)
games = ["kemps", "kent", "king", "pig"]
games += [f"king --set preset={preset}" for preset in ("hearts", "oh-hell", "turkish-king")]
canvases = [(game, [block]) for game in games for block in blocks]
canvases += [(chance.choice(games), chance.sample(list(blocks), 5)) for _ in range(2500)]
for number, (game, added) in enumerate(canvases):
    flags = [f"--add={block}" for block in added]
    if number >= len(games) * len(blocks):
        flags += [f"--answer={chance.choice(blocks[each])}" for each in added if blocks[each]]
        flags += chance.choice([[], [], ["--set", f"players={chance.choice([3, 5, 6, 8, 10])}"]])
    with contextlib.redirect_stdout(io.StringIO()) as out:
        with contextlib.redirect_stderr(io.StringIO()):
            failed = run(["rules", *game.split(), *flags, "--json"])
    texts |= {rule["text"] for rule in ([] if failed else json.loads(out.getvalue())["rules"])}
print(json.dumps(sorted(texts)))
"""


def main(checkout: str) -> None:
    answers = {
        block: [f"{q.id}={option.id}" for q in BLOCKS[block].questions for option in q.options]
        for table in RULES.values()
        for block in table
    }
    command = [sys.executable, "-c", _ASK]
    texts = subprocess.check_output(command, input=json.dumps(answers), cwd=checkout, text=True)
    lines = (text.replace("\n- ", " ") for text in json.loads(texts))
    found = {checksum_of_pattern(each) for line in lines for each in SENTENCE_END.split(line)}
    known = RELEASED.read_text(encoding="utf-8").split() if RELEASED.exists() else []
    RELEASED.write_text("\n".join(sorted({*known, *found})) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1])
