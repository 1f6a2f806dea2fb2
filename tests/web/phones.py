"""`builder host` on loopback, and people who use its page in Chromium at a phone's size."""

import json
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random

BUILDER = [sys.executable, "-m", "builder"]
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
BETWEEN_TAPS_S = 0.36
"""Sooner, and it would count as a double tap."""
_ANSWERS = (
    "main button[data-use=take]",
    "main:not(.race) button[data-use=pick]",
    "main:not(.race) .answers button:enabled[aria-label]:not(.chosen, [aria-label='Play again'])",
    "main button[data-cell]",
    "main button[data-use=select]",
    "main .gestures button:enabled",
)


@contextmanager
def hosting(*arguments):
    """Gives the process, whose `invitation` is its first line."""
    command = [*BUILDER, "host", *map(str, arguments)]
    command += ["--bind", "127.0.0.1", "--port", "0", "--json"]
    piped = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **piped) as host, ThreadPoolExecutor() as readers:
        try:
            host.invitation = json.loads(host.stdout.readline() or host.stderr.read())
            # A full pipe would stop the host.
            printed = [readers.submit(stream.read) for stream in (host.stdout, host.stderr)]
            yield host
        finally:
            host.terminate()
    host.output, host.errors = (each.result() for each in printed)


class Player:
    def __init__(self, browser, url, name="", height=640):
        self.context = browser.new_context(
            viewport={"width": 360, "height": height}, is_mobile=True, has_touch=True
        )
        self.context.set_default_timeout(30_000)
        self.errors, self.rng, self._tapped_at = [], Random(name), 0
        self.page = self.open(url)
        if name:
            self.join(name)

    def open(self, url):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.goto(url)
        return page

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Sit down")
        self.page.locator("form.centred").wait_for(state="detached")

    def tap(self, target, **options):
        time.sleep(max(0, self._tapped_at + BETWEEN_TAPS_S - time.monotonic()))
        target.tap(**options)
        self._tapped_at = time.monotonic()

    def click_at(self, x, y, when):
        """The page is told that it happened then, however late a busy computer delivers it."""
        session = self.context.new_cdp_session(self.page)
        click = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": when}
        for kind in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", {"type": kind, **click})

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press(self, name):
        self.tap(self.button(name).last)

    def sees(self, text):
        self.page.get_by_text(text).first.wait_for()

    def names_of(self, selector):
        script = "all => all.map(each => each.getAttribute('aria-label'))"
        return self.page.locator(selector).evaluate_all(script)

    def move(self):
        """Taps something that the page offers, if it offers anything."""
        from playwright.sync_api import Error

        for selector in _ANSWERS:
            if count := (targets := self.page.locator(selector)).count():
                try:
                    self.tap(targets.nth(self.rng.randrange(count)), timeout=1500)
                except Error:
                    return False  # It went while the finger was on its way.
                return True
        return False

    def rate(self, rating, note=""):
        for mark in self.page.locator(f".rating input[value='{rating}']").all():
            mark.check()
        self.page.get_by_label("Anything else?").fill(note)
        self.press("Send")
        self.page.locator("form.sheet").wait_for(state="detached")

    def overflowing(self):
        """Buttons that reach past a side of the screen, or that are too small for a thumb."""
        return self.page.evaluate(
            """() => [...document.querySelectorAll('main button:not([data-cell], .seat)')]
                .filter(each => {
                    const box = each.getBoundingClientRect();
                    const least = Math.min(box.width, box.height);
                    return box.left < 0 || box.right > innerWidth || least < 32;
                }).map(each => each.ariaLabel ?? each.textContent)"""
        )


def play_to_the_end(players, look=lambda player: None, seconds=240):
    until = time.monotonic() + seconds
    while not all(player.button("Rate it").count() for player in players):
        assert time.monotonic() < until, [player.page.inner_text("body") for player in players]
        for player in players:
            look(player)
            if not player.button("Rate it").count() and not player.move():
                time.sleep(0.05)
