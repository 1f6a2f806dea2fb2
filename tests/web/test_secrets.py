"""Every byte that one phone is sent, with what its seat cannot see dealt two ways."""

import asyncio
import json
import secrets
from contextlib import suppress
from random import Random

import pytest
from aiohttp import WSMessage, WSMsgType

from builder.catalog import GAMES
from builder.games.declared import RULES
from builder.games.matches import runner_for
from builder.live import host
from builder.room import screen_table
from builder.room.hosted import HostedDesign
from builder.room.requests import Sit
from builder.room.room import Room
from builder.web.limits import Limits
from builder.web.phone import Phone
from builder.web.phone_screen import PhoneView
from builder.web.pictures import Pictures
from tests.redeals import ArrivedError, DoesNotFitError, Original
from tests.room.rooms import hosted
from tests.scripted import with_companions

SEED, SEAT, MOMENT = 0xC0FFEE_1234_5678_9A, 1, 5
SAMPLE = [
    (block, table)
    for table, blocks in RULES.items()
    for block in list(blocks)[:: 4 if table in ("swap", "tricks", "piles") else 12]
]


class Socket:
    def __init__(self):
        self.sent, self.inbox = [], asyncio.Queue()

    async def receive(self, timeout):
        return WSMessage(WSMsgType.TEXT, await self.inbox.get(), None)

    async def send_str(self, text):
        self.sent.append(text)

    async def close(self, code):
        pass


async def sent_to_the_seat(design, match, players, monkeypatch):
    """With the time of each message. The seat is a person's, and its moves are made for it."""
    runner, now, timed = runner_for(match, players), [0], []
    runner.seat = lambda seat, player: None
    monkeypatch.setattr(screen_table, "new_match", lambda rules: match)
    monkeypatch.setattr(host, "runner_for", lambda *_: runner)
    for name in ("token_hex", "token_urlsafe"):
        monkeypatch.setattr(secrets, name, lambda size: "0" * size)
    room, socket = Room([design], print, clock=lambda: now[0]), Socket()
    phone = Phone(socket, room, PhoneView(room, Pictures(), "CODE"), Limits(), Phone.refresh)
    serving = asyncio.create_task(phone.serve())
    socket.inbox.put_nowait(json.dumps({"n": 1, "do": "join", "name": "Ana"}))
    try:
        while not phone.guest:
            await asyncio.sleep(0)
        room.take(phone.guest, Sit(1, SEAT))
        [table] = room.tables
        table.host.speed = 3
        table.start()
        with suppress(ArrivedError):
            for now[0] in range(0, 10**6, 250):
                table.tick()
                phone.refresh()
                for _ in range(2):
                    await asyncio.sleep(0)
                timed += [(now[0], socket.sent.pop(0)) for _ in range(len(socket.sent))]
                if table.host.between_rounds or table.stage == "over":
                    break
    finally:
        phone.close(1000)
        await serving
    return timed


def both_ways(design, monkeypatch):
    """In a game with no hidden cards, all that a seat cannot see is the seed."""
    rules = design.compiled.rules
    level = "casual" if rules.deck.cards else "random"

    def sent(again):
        return asyncio.run(sent_to_the_seat(design, again.match, again.players, monkeypatch))

    for seed in range(SEED, SEED + 8):
        first = Original(rules, [level] * rules.players, seed)
        moments = first.moments(SEAT, 1)[: MOMENT + 1] or [len(first.recorders[SEAT].calls) // 2]
        for moment in dict.fromkeys((moments[-1], moments[0])):
            for again in first.repeated_with_other_secrets(SEAT, moment, Random(seed)):
                with suppress(DoesNotFitError):
                    second = sent(again)
                    if again.fits():
                        return sent(first.repeated(SEAT, moment, {}, seed)), second
    raise AssertionError("No other deal fits.")


def check(design, monkeypatch):
    first, second = both_ways(design, monkeypatch)
    assert first == second
    assert len(first) > 2 and not any(str(SEED)[:-2] in text for _, text in first)


@pytest.mark.parametrize("game", GAMES)
def test_in_every_game_a_phone_is_sent_the_same_bytes_whatever_it_cannot_see(
    qapp, game, monkeypatch
):
    check(hosted(game, max_rounds=1), monkeypatch)


@pytest.mark.parametrize(("block", "table"), SAMPLE)
def test_and_under_a_sample_of_blocks(qapp, block, table, monkeypatch):
    design = with_companions(block, table).with_setting("max_rounds", 1)
    check(HostedDesign(design, "home"), monkeypatch)


@pytest.mark.parametrize(
    ("game", "secret"),
    [("king", lambda match: match.view(0).hand), ("ludo", lambda match: [str(match.seed % 7)])],
)
def test_the_check_fails_when_a_secret_reaches_the_phone(qapp, game, secret, monkeypatch):
    honest = screen_table.ScreenTable._frame

    def leaking(table, *given):
        return {**honest(table, *given), "advice": " ".join(secret(table.host.match))}

    monkeypatch.setattr(screen_table.ScreenTable, "_frame", leaking)
    first, second = both_ways(hosted(game, max_rounds=1), monkeypatch)
    assert first != second
