"""The page in Chromium, at a phone's size, against `builder host` on loopback."""

import json
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from builder.games.open_game import open_game
from builder.lab.people import people_on
from builder.web.server import PAGE
from tests.web.phones import (
    BETWEEN_TAPS_S,
    BUILDER,
    CHROMIUM,
    QUIET,
    Player,
    hosting,
    play_to_the_end,
)

ROOT = Path(__file__).resolve().parents[3]
HAND, MIDDLE = "main .hand .piece", "main .is-middle .piece"
WATCH_FOR_A_WINK = """() => new MutationObserver(() => {
    window.saw ||= !!document.querySelector("[data-seat='0'][data-pose='wink']");
}).observe(document.body, {subtree: true, attributes: true})"""
SHORT_GAMES = {
    "tricks": ["oh-hell", "--set", "players=2", "--set", "hand_sizes=[2]", "--set", "rounds=1"],
    "piles": ["crazy-eights", "--set", "players=2", "--set", "hand_size=1", "--set", "stuck=until"],
    "dice": ["pig", "--set", "target_score=10"],
    "grid": ["tic-tac-toe"],
    "track": ["ur", "--set", "pieces=1"],
}


@pytest.fixture(scope="module")
def chromium():
    playwright = pytest.importorskip("playwright.sync_api")
    if CHROMIUM is None:
        pytest.skip("Chromium is not on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def browser(chromium):
    yield chromium
    for context in chromium.contexts:
        context.close()


def start_a_race(players):
    players[0].press("Start")
    players[0].sees("A word with")
    while not players[0].page.locator("main.race [data-use=take]").count():
        for player in players:
            if not player.page.locator("main.race").count():
                player.move()


def test_four_people_play_kemps_to_a_call_one_reloads_all_rate_it_and_the_lab_shows_it(
    browser, window_on, own_kemps, person, qtbot
):
    settings = "--set", "word=K", "--set", "idle_pass_s=30"
    subprocess.run([*BUILDER, "edit", own_kemps, "-o", own_kemps, *settings], check=True)
    with hosting(own_kemps) as host:
        url, names = host.invitation["url"], ("Ana", "<i>Bo</i>", "Cy")
        players = [Player(browser, url, name) for name in names]
        players.append(Player(browser, host.invitation["address"]))
        ana, bo, cy, di = players
        di.page.get_by_label("Type the code").fill(host.invitation["code"].lower())
        di.press("Join")
        di.join("Di")
        start_a_race(players)
        ana.sees("<i>Bo</i>")
        assert not ana.overflowing() and len({tuple(p.names_of(HAND)) for p in players}) == 4

        time.sleep(BETWEEN_TAPS_S)
        held, [wanted, *_] = ana.names_of(HAND), ana.names_of(MIDDLE)
        box = ana.page.locator(MIDDLE).first.bounding_box()
        x, y, now = box["x"] + 20, box["y"] + 40, time.time()
        ana.click_at(x, y, now)
        ana.page.locator(f"{HAND}[aria-label='{wanted}']").wait_for()
        ana.click_at(x, y, now + 0.1)  # A double tap must not take the card that lies there now.
        [given] = set(held) - set(ana.names_of(HAND))
        di.page.locator(f"{MIDDLE}[aria-label='{given}']").wait_for()

        held = bo.names_of(HAND)
        bo.page.reload()
        bo.page.locator("main.race").wait_for()
        assert bo.names_of(HAND) == held and wanted in ana.names_of(HAND)
        second_tab = bo.open(url)
        second_tab.locator(f"{HAND}[aria-label='{held[0]}']").wait_for()
        second_tab.close()

        cy.page.evaluate(WATCH_FOR_A_WINK)
        ana.press("Wink")
        cy.page.wait_for_function("() => window.saw")
        cy.tap(cy.page.get_by_role("button", name="K!", exact=True))
        for player, rating in zip(players, (5, 4, 4, 3), strict=True):
            player.sees("won the match")
            player.press("Rate it")
            player.rate(rating, f"=note {rating}")
        assert [player.errors for player in players] == [[]] * 4
        host.kill()
    window = window_on(own_kemps)
    qtbot.waitUntil(lambda: bool(window.session.design.played))
    people = people_on(window.session.design)
    assert (people.tables, people.players, people.ratings["tense"].mean) == (1, 4, 4)
    lab = window.show_tab("Lab")
    lab.show_page("People")
    assert "tense 3 4 4 5" in person.reads(lab) and "=note 5" in person.reads(lab)
    person.press(lab, "Replay")
    qtbot.waitUntil(lambda: window.tabs["Play"].playback is not None, timeout=30_000)


@pytest.mark.parametrize("table", SHORT_GAMES)
def test_a_game_of_each_other_table_is_played_and_rated(browser, table, tmp_path):
    def fits(player):
        assert not player.overflowing()

    out = tmp_path / "played.md"
    with hosting(*SHORT_GAMES[table], "-o", out) as host:
        players = [Player(browser, host.invitation["url"], name) for name in ("Ana", "Bo")]
        players[0].press("Start")
        play_to_the_end(players, fits)
        for player in players:
            player.press("Rate it")
            player.rate(4)
        assert [player.errors for player in players] == [[], []]
    players[0].sees("The host has closed the room")
    assert host.returncode == 0 and "Traceback" not in host.errors
    [record] = open_game(out).design.played
    assert json.loads(host.output.splitlines()[-1])["playtest"] == record
    assert {*map(tuple, record["tables"][0]["ratings"].values())} == {(4, 4)}


def test_a_phone_whose_network_drops_gets_its_seat_back_by_itself(browser):
    with hosting("king") as host:
        ana, sockets = Player(browser, host.invitation["url"]), []
        ana.page.route_web_socket("**/socket", lambda s: sockets.append((s, s.connect_to_server())))
        ana.page.reload()
        ana.join("Ana")
        ana.press("Start")
        ana.page.locator(HAND).first.wait_for()
        held = ana.names_of(HAND)
        for end in sockets[0]:  # Nothing is closed, and nothing gets through.
            end.on_message(lambda message: None)
        ana.sees("Reconnecting")
        ana.page.locator(".offline").wait_for(state="detached")
        assert ana.names_of(HAND) == held and len(sockets) == 2


def test_a_companion_keeps_score_on_every_phone_and_ends_with_the_form(browser):
    with hosting("king", "--companion") as host:
        ana, bo = (Player(browser, host.invitation["url"], name) for name in ("Ana", "Bo"))
        ana.press("Bo +10")
        bo.page.locator(".pad-row", has_text="Bo").get_by_text("10", exact=True).wait_for()
        bo.press("We have finished")
        bo.press("Yes, it is over")
        ana.sees("Talk about it")
        ana.press("Rate it")
        ana.rate(2)
    assert not json.loads(host.output.splitlines()[-1])["playtest"]["on_screen"]


def test_a_half_filled_form_outlives_a_reload_and_the_next_deal(browser):
    def filled(player):
        player.page.locator("form.sheet").wait_for()
        marks = player.names_of(".rating :checked")
        return marks, player.page.get_by_label("Anything else?").input_value()

    with hosting("king", "--companion", "--feel", "tense", "--feel", "silly") as host:
        ana, bo = (Player(browser, host.invitation["url"], name) for name in ("Ana", "Bo"))
        for label in ("Start the clock", "We have finished", "Yes, it is over", "Rate it"):
            ana.press(label)
        ana.page.get_by_label("Tense: 4").check()
        ana.page.get_by_label("Anything else?").press_sequentially("<b>So far")
        bo.press("Play again")
        bo.press("Not now")
        bo.page.locator("form.sheet").wait_for(state="detached")
        for player in (ana, bo):
            player.page.reload()
            player.sees("Start the clock")
        assert filled(ana) == (["Tense: 4"], "<b>So far")
        assert not bo.page.locator("form.sheet").count()

        ana.page.get_by_label("Tense: 2").check()
        for label in ("Not now", "More", "Rate the last game"):
            ana.press(label)
        assert filled(ana) == (["Tense: 2"], "<b>So far")
        ana.press("Send")
        ana.page.locator("form.sheet").wait_for(state="detached")
        assert "So far" not in ana.page.evaluate("JSON.stringify(localStorage)")
        assert ana.errors == bo.errors == []
    [table] = json.loads(host.output.splitlines()[-1])["playtest"]["tables"]
    assert (table["ratings"], table["notes"]) == ({"tense": [2]}, "<b>So far")


def test_the_page_passes_its_linter_and_its_type_checker():
    if not (ROOT / "node_modules").is_dir() or not (npm := shutil.which("npm")):
        pytest.skip("run `npm install` for these")
    checked = subprocess.run([npm, "run", "check"], cwd=ROOT, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_the_page_names_no_other_site():
    assert not [path.name for path in PAGE.iterdir() if "http" in path.read_text("utf-8")]


def test_a_cards_rule_can_be_read_and_the_page_says_how(browser, tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text('name,copies,rule\nRat,30,"When you play this card, draw a card."\n')
    with hosting("crazy-eights", "--deck", deck, "--add", "bluffing", "--set", "players=2") as host:
        players = [Player(browser, host.invitation["url"], name) for name in ("One", "Two")]
        players[0].press("Start")
        players[0].sees("Hold a card to read it.")
        cards = "main .hand button[data-use=select]"
        while not (movers := [each for each in players if each.page.locator(cards).count()]):
            time.sleep(0.05)
        movers[0].tap(movers[0].page.locator(cards).first)
        movers[0].sees("When a player plays this card, they draw a card.")
