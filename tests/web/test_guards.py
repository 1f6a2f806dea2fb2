"""What the server refuses, while a game at it goes on."""

import asyncio
import functools
import json
import re
import socket

import aiohttp
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.errors import BuilderError
from builder.room.requests import RefusedError
from builder.room.room import Room
from builder.web import addresses
from builder.web.changes import changes
from builder.web.limits import Allowance, Limits, RateLimit
from builder.web.messages import KINDS, read_message
from builder.web.server import Server
from tests.room.rooms import hosted
from tests.web.scripted import ScriptedPhone, with_value

LOOPBACK = "127.0.0.1"


async def until(holds):
    async with asyncio.timeout(30):
        while not holds():
            await asyncio.sleep(0.01)


class Game:
    """Two people at five in a row."""

    async def begin(self, session, limits):
        self.server = Server(Room([hosted("five-in-a-row")], lambda report: None), limits)
        await self.server.listen(LOOPBACK, 0)
        self.session, self.room, self.origin = (
            session,
            self.server.room,
            self.server.origin(LOOPBACK),
        )
        self.link = self.origin + self.server.path
        self.port = int(self.origin.rpartition(":")[2])
        self.players = [await self.phone(name) for name in ("Ana", "Bo")]
        assert await self.players[0].command("start") == ""
        await self.goes_on()

    async def phone(self, name=""):
        return await ScriptedPhone.open(self.session, self.link, name)

    async def turn(self):
        """Who is to move, who is not, and a legal move."""
        await until(lambda: sum("decision" in phone.prompt for phone in self.players) == 1)
        waiting, mover = sorted(self.players, key=lambda phone: "decision" in phone.prompt)
        return (
            mover,
            waiting,
            (mover.prompt["decision"], [mover.prompt["board"]["moves"][0]["option"]]),
        )

    async def goes_on(self):
        mover, waiting, move = await self.turn()
        assert await mover.move(*move) == ""
        await until(lambda: "decision" in waiting.prompt)

    async def status(self, path, method="GET", **options):
        url = self.origin + path
        async with self.session.request(method, url, allow_redirects=False, **options) as response:
            return response.status


def during_a_game(**limits):
    def decorate(test):
        async def run(**given):
            game = Game()
            async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
                try:
                    await game.begin(session, Limits(**{"silence_s": 120, **limits}))
                    await test(game, **given)
                    await game.goes_on()
                    assert not game.room.faults
                finally:
                    await game.server.close()

        @functools.wraps(test, assigned=("__name__", "__doc__"))
        def plain(qapp):
            asyncio.run(run())

        del plain.__wrapped__
        return plain

    return decorate


@during_a_game()
async def test_a_wrong_or_missing_link_gets_no_page_no_socket_and_no_picture(game):
    art = f"art/{game.players[0].screen['art']['deck']}/stone?of=black"
    assert await game.status(game.server.path + art) == 200
    for path in ("/r/wrong/", "/r//", "/r/é/", game.server.path[:-2] + "/", "/"):
        assert await game.status(path + art) == 404
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await game.session.ws_connect(f"{game.origin}{path}socket", origin=game.origin)
    async with game.session.get(f"{game.origin}/r/wrong/") as response:
        text = await response.text()
    assert (
        "no longer good" in text and game.server.path not in text and game.server.code not in text
    )


@during_a_game()
async def test_a_wrong_or_missing_seat_secret_gets_no_seat(game):
    mover, _, (decision, options) = await game.turn()
    stranger = await game.phone()
    for secret in ("", "wrong", mover.screen["secret"][:-1], "\ud800", game.server.path[3:-1]):
        assert "no longer in this room" in await stranger.ask("hello", secret=secret)
    move = {"game": mover.game, "decision": decision, "options": options, "pieces": []}
    assert await stranger.ask("move", **move) == "Join first."
    assert {key for key, value in stranger.screen.items() if value} == {"title"}


@during_a_game()
async def test_another_seats_move_a_stale_one_and_a_repeat_are_refused(game):
    mover, waiting, (decision, options) = await game.turn()
    assert await waiting.move(decision, options) == "Too late!"
    assert await mover.move(decision - 1, options) == "Too late!"
    assert await mover.move(decision, ['"z99"']) == "Too late!"
    old = {"decision": decision, "options": options, "pieces": []}
    assert await mover.ask("move", game="0" * 16, **old) == "That game is over."
    assert "joined already" in await waiting.ask("hello", secret=mover.screen["secret"])
    assert await mover.move(decision, options) == ""
    again = json.dumps({"n": mover.count, "do": "move", "game": mover.game, **old})
    assert "come before" in await mover.send(again, mover.count)
    assert await mover.move(decision, options) == "Too late!"
    assert len(mover.screen["board"]["stones"]) == 2


@during_a_game()
async def test_a_malformed_message_is_refused_and_its_sender_plays_on(game):
    for text in (
        "",
        "{",
        "[" * 20_000,
        "9" * 9000,
        '{"n": 1}',
        '{"n": true, "do": "ping"}',
        '{"n": 90, "do": ["ping"]}',
        '{"n": 90, "do": "ping", "seat": 0}',
        '{"n": 90, "do": "sit", "table": NaN, "seat": 0}',
        '{"n": 90, "do": "move", "game": "", "decision": 1, "options": [[]], "pieces": []}',
    ):
        assert "could not be read" in await game.players[0].send(text)


@during_a_game()
async def test_an_oversized_a_binary_or_a_flooding_sender_is_cut_off(game):
    large, binary, flooding, pinging = [await game.phone() for _ in range(4)]
    await large.socket.send_str(json.dumps({"n": 9, "do": "join", "name": "x" * 40_000}))
    await binary.socket.send_bytes(b"\x00")
    for number in range(2, 200):
        await flooding.socket.send_str(json.dumps({"n": number, "do": "ping"}))
        await pinging.socket.ping()
    await asyncio.wait_for(
        asyncio.wait([p.reading for p in (large, binary, flooding, pinging)]), 30
    )
    await until(lambda: len(game.server.phones) == 2)
    assert len(game.room.guests) == 2


@during_a_game()
async def test_another_sites_origin_or_host_name_is_refused(game):
    for origin in (None, "null", "http://example.test", game.origin + "0"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await game.session.ws_connect(f"{game.link}socket", origin=origin)
        headers = {"Origin": origin} if origin else {}
        assert (
            await game.status("/", "POST", data={"code": game.server.code}, headers=headers) == 403
        )
    for host in ("example.test", f"example.test:{game.port}", f"{LOOPBACK}.example.test", ""):
        assert await game.status(game.server.path, headers={"Host": host}) in (400, 403)
    assert await game.status(game.server.path, headers={"Host": f"localhost:{game.port}"}) == 200


@during_a_game()
async def test_only_the_pages_own_files_are_served_and_under_a_strict_policy(game):
    async with game.session.get(game.link) as response:
        policy, text = response.headers["Content-Security-Policy"], await response.text()
    assert policy.startswith("default-src 'none'; script-src 'self';") and "unsafe" not in policy
    for path in re.findall(r'(?:src|href)="(.*?)"', text):
        assert await game.status(path) == 200
    for name in (
        "../server.py",
        "..%2Fserver.py",
        "%2e%2e/server.py",
        "types.d.ts",
        "index.html",
        "",
    ):
        assert await game.status(f"/page/{name}") == 404
    art = f"{game.server.path}art/{game.players[0].screen['art']['deck']}"
    for wanted in ("card?of=ZZ", "face?of=99+rest", "face?of=²+x", "board?of=0", "stone", "log"):
        assert await game.status(f"{art}/{wanted}") == 404


@during_a_game()
async def test_the_short_code_leads_to_the_link_until_too_many_were_wrong(game):
    async def typing(code):
        return await game.status("/", "POST", data={"code": code}, headers={"Origin": game.origin})

    assert await typing(f" {game.server.code.lower()}") == 303
    assert await typing("x" * 5000) == 413
    assert [await typing("WRONG") for _ in range(6)] == [403] * 5 + [429]
    assert await typing(game.server.code) == 429


@during_a_game(connections_of_an_address=5, requests=RateLimit(6, 0.001))
async def test_connections_and_requests_are_capped(game):
    assert [await game.status("/") for _ in range(5)] == [200] * 4 + [429]
    held = [await asyncio.open_connection(LOOPBACK, game.port) for _ in range(6)]
    await until(lambda: sum(reader.at_eof() or bool(reader.exception()) for reader, _ in held) >= 3)
    held[0][1].write(b"\x16\x03 not HTTP \r\n\r\n")
    for _, writer in held:
        writer.close()


@during_a_game()
async def test_a_locked_room_takes_back_its_own_and_a_removed_player_is_out(game):
    late = await game.phone("Cy")
    secret = late.screen["secret"]
    game.room.is_locked = True
    tab = await game.phone()
    assert "locked" in await tab.ask("join", name="Di")
    assert await tab.ask("hello", secret=secret) == ""
    game.room.remove(game.room.guests[2])
    await until(lambda: not late.screen["name"] and not tab.screen["name"])
    assert await tab.ask("hello", secret=secret) and await late.ask("leave") == "Join first."


@during_a_game(tabs=2)
async def test_two_tabs_are_one_player_and_one_too_many_closes_the_oldest(game):
    first = game.players[0]
    for _ in range(2):
        game.players[0] = await game.phone()
        assert await game.players[0].ask("hello", secret=first.screen["secret"]) == ""
        await game.goes_on()
    await asyncio.wait_for(first.reading, 30)
    assert (first.socket.close_code, len(game.room.guests)) == (4001, 2)


@during_a_game()
async def test_a_phone_that_reads_nothing_holds_up_nobody_and_nothing_piles_up_for_it(game):
    tab = await game.phone()
    await tab.ask("hello", secret=game.players[0].screen["secret"])
    stalled, sent, unblocked = game.server.phones[-1]._socket, [], asyncio.Event()
    send = stalled.send_str

    async def blocking(text):
        sent.append(text)
        await unblocked.wait()
        await send(text)

    stalled.send_str = blocking
    for _ in range(4):
        await game.goes_on()
    assert len(sent) == 1
    unblocked.set()
    await until(lambda: tab.screen == game.players[0].screen)


def test_a_silent_phone_is_dropped_and_nothing_listens_once_the_server_has_closed(qapp):
    async def run():
        server = Server(Room([hosted()], print), Limits(silence_s=1))
        await server.listen(LOOPBACK, 0)
        origin = server.origin(LOOPBACK)
        port = int(origin.rpartition(":")[2])
        with pytest.raises(BuilderError, match=f"Port {port} is in use"):
            await (other := Server(server.room)).listen(LOOPBACK, port)
        await other.close()
        reader, writer = await asyncio.open_connection(LOOPBACK, port)
        async with aiohttp.ClientSession() as session:
            await ScriptedPhone.open(session, origin + server.path, "Ana")
            await until(lambda: server.room.guests[0].is_away)
        await until(lambda: reader.at_eof() or reader.exception())
        writer.close()
        await server.close()
        with socket.socket() as again:
            again.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            again.bind((LOOPBACK, port))
            again.listen()

    asyncio.run(run())


def test_an_allowance_comes_back_with_time_and_is_kept_for_each_key():
    now = [0]
    allowance = Allowance(RateLimit(2, 0.5), lambda: now[0])
    assert [allowance.spend(key) for key in "aaab"] == [True, True, False, True]
    now[0] = 2
    assert [allowance.spend("a"), allowance.spend("a")] == [True, False]


def test_wi_fi_comes_before_cables_virtual_adapters_and_this_computer():
    best_first = [
        addresses.Address("10.1.2.3", "Wi-Fi", is_wifi=True),
        addresses.Address("192.168.1.9", "eth0"),
        addresses.Address("192.168.56.1", "vEthernet (WSL)"),
        addresses.Address("169.254.1.1", "eth1"),
        addresses.Address(LOOPBACK, "lo"),
    ]
    assert addresses.ranked(best_first[::-1]) == best_first
    assert (
        addresses.ranked([addresses.Address("172.17.0.1", "docker0"), best_first[1]])[0].name
        == "eth0"
    )


JSON = st.recursive(
    st.none() | st.integers() | st.text("ab", max_size=2),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=8,
)


@given(JSON, JSON)
def test_the_changes_turn_any_screen_into_the_next(old, new):
    made = json.loads(json.dumps(old))
    for path, value in changes(old, new):
        made = with_value(made, path, value)
    assert made == new


@settings(max_examples=200)
@given(st.sampled_from(list(KINDS)), st.lists(JSON, min_size=4, max_size=4))
def test_a_message_is_read_as_its_kind_or_refused(kind, values):
    fields = dict(zip(KINDS[kind]._fields, values, strict=False))
    try:
        assert read_message(json.dumps({"n": 1, "do": kind, **fields})) == (
            1,
            KINDS[kind](**fields),
        )
    except RefusedError:
        assert fields
