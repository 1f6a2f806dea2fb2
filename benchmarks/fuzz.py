"""Feeds mutated input to one of our readers. Only a clean refusal may come back.

    .venv/bin/python benchmarks/fuzz.py files|logs|decks|workbooks|sentences|messages
        [--minutes 10]

The first input that shows each fault is written to a temporary folder.
"""

import argparse
import io
import json
import random
import re
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import suppress
from dataclasses import astuple, replace
from functools import cache, partial
from itertools import count
from pathlib import Path
from zipfile import ZipFile

from openpyxl import Workbook

from builder.catalog import GAMES
from builder.decks import USUAL_ROWS, csv_of, deck_of, pasted_cells, read_pasted
from builder.decks.columns import columns_of
from builder.decks.sheets import read_data
from builder.document import CardRow, EventRow, GameFile, HouseRule, share_link, tags, upstream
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
from builder.house_rules import reading
from builder.house_rules.language import Language
from builder.house_rules.saying import say
from builder.house_rules.templates import language_words
from builder.room.hosted import HostedDesign
from builder.room.room import Room
from builder.web.messages import Hello, Join, Ping, read_message

ROOT = Path(__file__).resolve().parent.parent
PIECES = [
    *"\n\r\t \\\"{}[],:;#`~-*<“”'@\0\ufeff\u00a0\u2028",
    *("\n\n", "```", "```json\n", "\n```\n", "~~~", "## ", "# ", "\n===\n", "\n---\n", "\\ud800"),
    *("\n## Its blocks\n", "\n## Saved state\n", "\n## Our game\n", "\n- Timing: take turns\n"),
    *('"playtest": {}, ', '"mechanics": {}, ', "null", "//", "NaN", "눈치"),
]
VALUES = [None, True, 0, -1, 1, 2, 3, 13, 1.0, 2.5, 10**30, "", "x", "drafting", "AS", "\ud800"]
VALUES += [[], [[]], [None], [0], ["poetic"], [{}], {}, {"": ""}, {"a": {}}]
CELLS = [
    "",
    "0",
    "-1",
    "2.0",
    "1e9",
    "1,000",
    "9" * 30,
    "٣",
    "²",
    "=A1",
    "'",
    "'=",
    "#REF!",
    "Total",
]
CELLS += [
    "name",
    "Count",
    "effect",
    "Joker",
    "QS",
    "the",
    "{0}",
    "<b>",
    "龍",
    "🐉",
    "ß",
    "\u2060",
    ".",
]
XML = [
    "0",
    "-1",
    "1e999",
    "nan",
    "99999999999",
    "A1",
    "XFD1048576",
    "A1:A9999999",
    "s",
    "b",
    "e",
    "d",
]
XML += [
    "",
    "str",
    "inlineStr",
    "hidden",
    "&#0;",
    "&amp;",
    "rId1",
    "/xl/styles.xml",
    "Total",
    "name",
]
SENTENCES = (
    "Jokers are wild.",
    "When a player calls, whoever holds the queen of spades takes a letter.",
    "Once a round, a player may pay 2 coins to swap hands with their partner.",
    "When a player wins a trick, if they have at least 5 tricks, they gain 10 points.",
    "A player may not lead a club unless they hold no diamonds and it is trick 2.",
    "When a round ends, if the contract is “No hearts”, everyone loses 3 points for each heart.",
    "When a player plays a two, the next player draws 2 cards and misses a turn.",
    "When a player lands on square 9, a player they choose moves 3 back.",
    "When a player rolls 6 three times running, they may go back to the start and play reverses.",
    "When a player takes this card, whoever is ahead gives 2 gems to the pot.",
    "When a player draws the King Cobra, everyone else discards a card.",
    "If it is the last round, whoever holds an owl wins the match.",
    "Each player starts with 3 coins.",
    "Each lion is worth −5 points.",
    "The first to 10 coins wins.",
)
ZOO = (
    *(CardRow(suit=suit, rank=rank) for suit in ("Lions", "Owls") for rank in ("1", "2", "Elder")),
    CardRow("King Cobra", "Snakes", "9", 3, -10, 'It says "hiss",\nthen bites', "🐍", "#008000"),
    CardRow("=龍", copies=4, rule=SENTENCES[9]),
    CardRow("Joker", copies=2),
)
EVENTS = (EventRow("Storm", 2, "Everyone loses 1 point."), EventRow("Calm"))
LANGUAGES = (
    Language(),
    Language(contracts=("No hearts", "Trumps"), on_event=True),
    Language(deck_of(ZOO), card="king-cobra"),
)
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
    kemps = open_game("kemps")
    rules = tuple(HouseRule(text, plays=True) for text in SENTENCES[:3])
    files += [kemps.bytes_for(replace(kemps.design, deck=ZOO, events=EVENTS, house_rules=rules))]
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


def sheets():
    plain = [csv_of(ZOO, CardRow), csv_of(USUAL_ROWS[:20], CardRow), csv_of(EVENTS, EventRow)]
    titled = b"sep=;\nMy deck;;\n\n;Qty;Card name;Notes\n;2.0;Fox;x\n;x3;Owl;\nTotal;5;;\n"
    return [*plain, titled, plain[0].replace(b",", b"\t")]


def mutated_sheet(data, corpus, rng):
    cells = list(re.finditer(rb"[^,;\t\r\n]*", data))
    return swapped(data, cells, CELLS, rng) if rng.random() < 0.6 else mutated(data, corpus, rng)


def swapped(data, places, texts, rng):
    start, end = rng.choice(places).span() if places else (0, 0)
    return data[:start] + rng.choice(texts).encode() + data[end:]


def try_deck(data, rng):
    """What is read must come back from CSV and from a game file as it was, and compile."""
    kind, field = (CardRow, "deck") if rng.random() < 0.8 else (EventRow, "events")
    if rng.random() < 0.1 and not data.startswith(b"PK"):
        text = data.decode(errors="replace")
        pasted_cells(text), read_pasted(text, kind)
    rows, file = read_data(data, "fuzzed", kind).rows, open_game(rng.choice(list(GAMES)))
    design = replace(file.design, **{field: rows})
    try:
        assert read_data(csv_of(rows, kind), "written", kind).rows == rows
        assert GameFile(file.bytes_for(design), None, KNOWLEDGE).design == design
        compile_design(design)
    except BuilderError as error:
        raise AssertionError("it was read, but does not come back") from error


def workbooks():
    book, data = Workbook(), io.BytesIO()
    book.active.append(["Notes", "=1+1"])
    for title, kind, rows in (("Deck", CardRow, ZOO[:-2]), ("Events", EventRow, EVENTS)):
        sheet = book.create_sheet(title)
        for row in (["A title"], [], columns_of(kind), *map(astuple, rows)):
            sheet.append(row)
    book["Deck"].merge_cells("B4:B6")
    book.save(data)
    return [data.getvalue()]


def mutated_workbook(data, corpus, rng):
    """Mostly inside one of its parts, since an archive's checksums stop any other change."""
    if rng.random() < 0.05:
        return mutated(data, corpus, rng)
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        name = rng.choice([*parts, *(each for each in parts if "sheet" in each.lower())])
    except Exception:
        return data
    values = list(re.finditer(rb'(?<==")[^"]*|(?<=>)[^<]+', parts[name]))
    if rng.random() < 0.8:
        parts[name] = swapped(parts[name], values, [*XML, *CELLS], rng)
    else:
        parts[name] = mutated(parts[name], corpus, rng)
    with ZipFile(out := io.BytesIO(), "w") as archive:
        for each, part in parts.items():
            archive.writestr(each, part)
    return out.getvalue()


def mutated_sentence(data, corpus, rng):
    if rng.random() < 0.1:
        return mutated(data, corpus, rng)
    if rng.random() < 0.2:
        return completed(data.split()[: rng.randrange(12)], rng)
    words, other = data.split(), rng.choice(corpus).split()
    at, start = rng.randint(0, len(words)), rng.randrange(len(other))
    new = rng.choice(
        [
            other[start : start + rng.choice([1, 2, 3, 30])],
            [rng.choice(sorted(language_words())).encode()],
            [rng.choice(CELLS).encode()],
        ]
    )
    return b" ".join([*words[:at], *new, *words[at + rng.choice([0, 1, 1, 2, 30]) :]])


def completed(words, rng):
    """Few chance edits can be read, so these words go on as the editor's completions offer."""
    text, language = b" ".join(words).decode(errors="replace") + " ", rng.choice(LANGUAGES)
    for _ in range(20):
        with suppress(reading.UnreadableError):
            if reading.read(text, language) and rng.random() < 0.6:
                break
        if offered := reading.completions(text, language):
            start, words = rng.choice(offered)
            text = f"{text[:start]}{words} "
        elif reading.completions(numbered := f"{text}{rng.choice([1, 2, 9, 99])} ", language):
            text = numbered
        else:
            break
    return text.encode()


def try_sentence(data, rng):
    """What is read must be said in words that read the same, and compile at any table."""
    text, language = data.decode(errors="replace"), rng.choice(LANGUAGES)
    typed = text[: rng.randint(0, len(text))]
    assert all(0 <= each.start <= len(typed) for each in reading.completions(typed, language))
    try:
        sentence = reading.read(text, language)
    except reading.UnreadableError as error:
        assert 0 <= error.start <= error.end <= len(text)
        raise
    design = open_game(rng.choice(list(GAMES))).design
    try:
        assert reading.read(say(sentence, language), language) == sentence
        deck = ZOO if language.deck.faces else ()
        compile_design(replace(design, deck=deck, house_rules=(HouseRule(text, plays=True),)))
    except BuilderError as error:
        raise AssertionError("it was read, but what is said back is not") from error


def messages():
    """GAME and DECISION stand for the ids that the phone has been sent."""
    game = {"game": "GAME"}
    sent = [
        {"do": "hello", "secret": "abc"},
        {"do": "join", "name": "Bo"},
        {"do": "ping"},
        {"do": "move", **game, "decision": "DECISION", "options": ["0"], "pieces": []},
        {"do": "move", **game, "decision": "DECISION", "options": [], "pieces": ["AS", "2H"]},
        *({"do": "command", **game, "name": name} for name in ("start", "hint", "finish", "10 s")),
        {"do": "sit", "table": 2, "seat": 1},
        {"do": "score", **game, "row": 0, "amount": 1},
        {"do": "add-row", **game, "name": "Reds"},
        {"do": "rate", **game, "ratings": {"sneaky": 3}, "answers": {}, "note": "Fun"},
        {"do": "leave"},
    ]
    return [json.dumps({"n": 1, **each}).encode() for each in sent]


@cache
def hosted(game, at_a_real_table):
    return HostedDesign(open_game(game).design, "fuzzed", at_a_real_table)


def try_message(data, rng):
    """What is read is put to a room in play, which may refuse it but must go on."""
    read_message(data.decode(errors="replace").replace('"DECISION"', "1"))
    version = hosted(rng.choice(["kemps", "king", "pig", "reversi"]), rng.random() < 0.3)
    room = Room([version], lambda report: None, 2, partial(next, count(0, 200)))
    room.open_screen(guest := room.join("Ana"))
    if rng.random() < 0.8:
        room.tables[0].start()
    for _ in range(rng.randrange(6)):
        room.tick()
    asked = room.screen(guest).get("frame", {}).get("prompt", {}).get("decision", 0)
    text = data.decode(errors="replace").replace('"DECISION"', str(asked))
    _, message = read_message(text.replace("GAME", room.tables[0].id))
    if isinstance(message, Hello | Join):
        (room.join if isinstance(message, Join) else room.guest_with)(message[0])
    elif not isinstance(message, Ping):
        room.take(guest, message)
    room.tick()
    json.dumps([room.screen(each) for each in room.guests], ensure_ascii=False).encode()
    assert not room.faults


TARGETS = {
    "messages": (messages, mutated, try_message),
    "files": (game_files, mutated, try_game_file),
    "logs": (match_logs, mutated, try_match_log),
    "decks": (sheets, mutated_sheet, try_deck),
    "workbooks": (workbooks, mutated_workbook, try_deck),
    "sentences": (lambda: [text.encode() for text in SENTENCES], mutated_sentence, try_sentence),
}


def seconds(attempt, data, luck):
    start = time.process_time()
    attempt(data, random.Random(luck))
    return time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    seeds, mutate, attempt = TARGETS[options.target]
    corpus, rng, outcomes = seeds(), random.Random(options.seed), Counter()
    folder = Path(tempfile.mkdtemp(prefix="fuzz-"))
    deadline = time.monotonic() + options.minutes * 60
    while time.monotonic() < deadline:
        data = rng.choice(corpus)
        try:
            for _ in range(rng.choice([1, 1, 2, 3, 6])):
                data = mutate(data, corpus, rng)
            # The first hint compiles a bot, so an input is slow only if it is slow twice.
            luck = rng.random()
            assert any(seconds(attempt, data, luck) < SLOW_SECONDS for _ in range(2))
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
