"""A quick pass of the app's main job, by the `builder` installed beside this Python.

It opens, edits, simulates, exports and hosts a game in the current folder, and shows the window.
Given the path of the double-click app, it uses that instead.
"""

import asyncio
import json
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import aiohttp

APP = sys.argv[1] if sys.argv[1:] else None
BUILDER = APP or Path(sys.executable).with_name("builder")
ONE_OF_EACH_TABLE = ("kemps", "king", "crazy-eights", "pig", "tic-tac-toe", "ur")
EXPORTS = {
    "design": (".md",),
    "rulebook": (".md", ".html", ".pdf"),
    "report": (".md", ".html", ".pdf"),
    "kit": (".pdf",),
}
BEGINNINGS = {".md": b"# ", ".html": b"<!doctype html", ".pdf": b"%pdf"}

# Runs the real command. Once the event loop has turned, it draws each tab and prints the title.
SHOW_THE_WINDOW = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
from builder.cli import main

def visit():
    (window,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow))
    for tab in ("Play", "Lab", "Rules", "Design"):
        window.show_tab(tab)
        QApplication.processEvents()
        window.grab()
    window.session.playtest_requested.emit()
    QTimer.singleShot(1000, lambda: print(window.windowTitle()) or QApplication.exit(0))

def fail(*fault):
    sys.__excepthook__(*fault)
    QApplication.exit(1)

def start(*_):
    sys.excepthook = fail
    QTimer.singleShot(1000, visit)
    return run_loop()

run_loop, QApplication.exec = QApplication.exec, start
main()
"""

PLAY_ON_A_CLUSTER = """
from distributed import LocalCluster
from builder.cli import run

local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None, "processes": False}
with LocalCluster(1, scheduler_kwargs={"dashboard_address": "127.0.0.1:0"}, **local) as cluster:
    address = cluster.scheduler_address
    status = run(["simulate", "mine.md", "--games", "4", "--json", "--scheduler", address])
raise SystemExit(status)
"""


def run(*command: str | Path, status: int = 0, cwd: str = ".") -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=300)
    if done.returncode != status or "Traceback" in done.stderr:
        words = " ".join(str(word) for word in command if "\n" not in str(word))
        sys.exit(f"{done.stdout}{done.stderr}\nExit status {done.returncode} from: {words}")
    return done.stdout


def builder(words: str, status: int = 0, cwd: str = ".") -> str:
    return run(BUILDER, *words.split(), status=status, cwd=cwd)


def require(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(otherwise)


def open_and_edit() -> None:
    require("simulate" in builder("--help"), "The help lists no commands.")
    require("--link" in builder("show --help"), "The help lists no flags.")
    require(builder("show kemps").startswith("Kemps"), "`show` did not print Kemps as text.")
    builder("edit kemps --add race-to-finish --feel tense -o mine.md")
    shown = json.loads(builder("show mine.md --json"))
    require("race-to-finish" in shown["blocks"], "The edit was not saved.")
    saved = Path("mine.md").read_bytes()
    builder("edit mine.md --add bluffing", status=2)
    require(Path("mine.md").read_bytes() == saved, "An edit with no -o changed its input.")


def simulate() -> None:
    for game in ONE_OF_EACH_TABLE:
        played = json.loads(builder(f"simulate {game} --games 2 --workers 1 --json"))
        require(not played["unfinished"], f"{game} did not finish: {played}")
    here = builder("simulate mine.md --games 4 --workers 2 --json --log mine.jsonl")
    builder("replay mine.jsonl")
    if find_spec("distributed"):
        there = run(sys.executable, "-c", PLAY_ON_A_CLUSTER)
        require(there == here, "A Dask cluster gave other figures.")


def search_from_two_folders() -> None:
    """The expert's search, which gives King's hints, is compiled only once."""
    caches = []
    for folder in ("here", "there"):
        Path(folder).mkdir()
        builder("simulate oh-hell --set rounds=1 --bots expert --games 1 --workers 1", cwd=folder)
        caches.append(set(Path().rglob("*.nbi")))
    # Only on Linux can the app be told to keep its files in the current folder.
    require(caches[0] or sys.platform != "linux", "The app did not keep its compiled bots.")
    require(caches[0] == caches[1], "The app compiled its bots again in another folder.")


def export() -> None:
    for kind, suffixes in EXPORTS.items():
        for suffix in suffixes:
            builder(f"export mine.md --as {kind} --games 4 -o {kind}{suffix}")
            written = Path(kind + suffix).read_bytes().lower()
            require(written.startswith(BEGINNINGS[suffix]), f"{kind}{suffix} is not what it says.")


def host() -> None:
    command = [str(BUILDER), "host", "mine.md", "--bind", "127.0.0.1", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout is not None
            invitation = json.loads(server.stdout.readline())
            asyncio.run(_sit_down(invitation["address"], invitation["url"]))
        finally:
            server.terminate()


async def _sit_down(address: str, link: str) -> None:
    async with asyncio.timeout(120), aiohttp.ClientSession(raise_for_status=True) as phone:
        for url in (link, f"{address}/page/main.js", f"{address}/page/icon.svg"):
            (await phone.get(url)).close()
        async with phone.ws_connect(f"{link}socket", origin=address) as socket:
            await socket.send_json({"n": 1, "do": "join", "name": "Ana"})
            while "Start, with" not in await socket.receive_str():
                pass


def show_the_window() -> None:
    if APP:
        # Nothing can look inside the app, so this only sees that it stays open and logs no fault.
        with subprocess.Popen([APP, "mine.md"]) as window:
            with suppress(subprocess.TimeoutExpired):
                sys.exit(f"The window closed by itself, with status {window.wait(15)}.")
            window.terminate()
        require(not any(Path().rglob("errors.log")), "The window met a fault.")
        return
    title = run(sys.executable, "-c", SHOW_THE_WINDOW)
    require("Kemps" in title, f"The window did not open on Kemps: {title}")


if __name__ == "__main__":
    open_and_edit()
    simulate()
    if APP:
        search_from_two_folders()
    export()
    host()
    show_the_window()
