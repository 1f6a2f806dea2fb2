"""The Room tab, and the page in Chromium at a phone's size. The server binds to loopback."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from builder.room.guests import Guest
from builder.room.requests import Move
from builder.room.room import Room
from builder.ui.fields import Number
from builder.web import addresses
from pictures.stage import Stage, tiled

if TYPE_CHECKING:
    from playwright.sync_api import Browser

_BETWEEN_TAPS_MS = 500
_MOST_LOOKS = 200
_CARD, _CELL = "main:not(.race) button[data-use=pick]", "main button[data-cell]"
_CHOICES = (
    _CARD,
    _CELL,
    "main:not(.race) .answers button:enabled",
    "main:not(.race) .gestures button",
)
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


class _Loopback(addresses.Address):
    """Shown as an address on the Wi-Fi would be, with no warning."""

    is_this_computer_only = False


def _take_the_first_option(opened: Room, guest: Guest) -> None:
    screen: Any = opened.screen(guest)
    prompt = screen["frame"]["prompt"]
    options = [button["option"] for button in prompt["buttons"] if "option" in button]
    if options and "pose" in prompt["buttons"][0]:
        opened.take(guest, Move(screen["seating"]["game"], prompt["decision"], options[:1], []))


def _room_of(stage: Stage, people: int, tables: int) -> QWidget:
    addresses.found = lambda: [_Loopback("127.0.0.1")]
    stage.open("kemps", feel=["tense"]).invite()
    tab = stage.window.show_tab("Room")
    opened = tab.hosting.room
    stage.named("Tables", Number).setValue(tables)
    for number in range(1, people + 1):
        opened.open_screen(opened.join(f"Player {number}"))
    if tables > 1:
        stage.change(add=["wild-cards"])
        tab.hosting.set_versions([*opened.versions, tab.hosting.hosted(at_a_real_table=False)])
    for table in opened.tables:
        table.start()
    for _ in range(4):
        for guest in opened.guests:
            _take_the_first_option(opened, guest)
        stage.wait(2)
    return stage.window


def room(stage: Stage) -> QWidget:
    return _room_of(stage, people=3, tables=1)


def room_class(stage: Stage) -> QWidget:
    return _room_of(stage, people=23, tables=6)


@contextmanager
def _hosted(game: str) -> Iterator[str]:
    command = [sys.executable, "-m", "builder", "host", game, "--bind", "127.0.0.1", "--json"]
    with subprocess.Popen([*command, "--port", "0"], stdout=subprocess.PIPE) as host:
        try:
            assert host.stdout
            yield json.loads(host.stdout.readline())["url"]
        finally:
            host.terminate()


def _phone(browser: "Browser", game: str, moves: int, pose: str) -> QImage:
    """After so many moves, once the page has what `pose` selects."""
    page = browser.new_page(viewport={"width": 360, "height": 700}, is_mobile=True, has_touch=True)
    with _hosted(game) as link:
        page.goto(link)
        page.get_by_label("Your name").fill("Player 1")
        for name in ("Sit down", "Start"):
            page.wait_for_timeout(_BETWEEN_TAPS_MS)
            page.get_by_role("button", name=name).last.tap()
        for _ in range(_MOST_LOOKS):
            page.wait_for_timeout(_BETWEEN_TAPS_MS)
            if moves <= 0 and page.locator(pose).count():
                return QImage.fromData(page.screenshot())
            if choice := next((one for one in map(page.locator, _CHOICES) if one.count()), None):
                choice.first.tap()
                moves -= 1
    raise SystemExit(f"The page of {game} never came to the pose.")


def phones(stage: Stage) -> QImage:
    from playwright.sync_api import sync_playwright

    poses = (("kemps", 0, "main.race [data-use=take]"), ("king", 3, _CARD), ("reversi", 7, _CELL))
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
        return tiled([_phone(browser, *pose) for pose in poses], columns=3, behind="white")
