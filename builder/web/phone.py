"""One open page: what it asks for, and what it is sent."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from builder.room.guests import Guest
from builder.room.requests import Leave, RefusedError
from builder.room.room import Room
from builder.web.changes import changes
from builder.web.limits import Allowance, Limits
from builder.web.messages import Hello, Join, Message, Ping, read_message
from builder.web.phone_screen import PhoneScreen, PhoneView

ROOM_CLOSED, TOO_MANY_TABS = 4000, 4001
"""After these the page does not try again."""
_CLOSING_S = 1
_MOST_UNSENT_ANSWERS = 100
_COMPACT = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class Phone:
    """It is only ever owed the newest screen, so one that stalls holds up nobody, and nothing
    piles up for it."""

    def __init__(
        self,
        socket: web.WebSocketResponse,
        room: Room,
        view: PhoneView,
        limits: Limits,
        acted: Callable[["Phone"], None],
    ) -> None:
        self.guest: Guest | None = None
        self._socket, self._room, self._view, self._acted = socket, room, view, acted
        self._allowance, self._silence_s = Allowance(limits.messages), limits.silence_s
        self._notice, self._last_number = "", 0
        self._sent: PhoneScreen | None = None
        self._newest: PhoneScreen | None = None
        self._answers: list[tuple[int, str]] = []
        """Each message's number, and why it was refused, if it was."""
        self._has_news = asyncio.Event()
        self._closing = asyncio.get_running_loop().create_future()

    async def serve(self) -> None:
        """Until the socket has closed."""
        self.refresh()
        tasks = [asyncio.create_task(job) for job in (self._receive(), self._send())]
        try:
            await asyncio.wait([*tasks, self._closing], return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._set_guest(None)
            for task in tasks:
                task.cancel()
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception) and not isinstance(outcome, OSError | TimeoutError):
                self._room.faults.append(outcome)
        with suppress(OSError, TimeoutError):
            async with asyncio.timeout(_CLOSING_S):
                await self._socket.close(
                    code=self._closing.result() if self._closing.done() else 1000
                )

    def close(self, code: int) -> None:
        if not self._closing.done():
            self._closing.set_result(code)

    def refresh(self) -> bool:
        if self.guest and self.guest not in self._room.guests:
            self._set_guest(None)
            self._notice = "The host has removed you from the room."
        screen = self._view.screen(self.guest, self._notice)
        if is_new := screen != self._newest:
            self._newest = screen
            self._has_news.set()
        return is_new

    async def _receive(self) -> None:
        while not self._closing.done():
            received = await self._socket.receive(self._silence_s)
            if received.type not in (WSMsgType.TEXT, WSMsgType.PING, WSMsgType.PONG):
                return
            if not self._allowance.spend() or len(self._answers) > _MOST_UNSENT_ANSWERS:
                self.close(WSCloseCode.POLICY_VIOLATION)
            elif received.type is WSMsgType.PING:
                await self._socket.pong(received.data)
            elif received.type is WSMsgType.TEXT:
                self._answer(received)

    def _answer(self, received: WSMessage) -> None:
        number, why, message = 0, "", None
        try:
            number, message = read_message(received.data)
            if number <= self._last_number:
                raise RefusedError("That message has come before.")
            self._last_number = number
            self._do(message)
        except RefusedError as refusal:
            why = str(refusal)
        self._answers.append((number, why))
        self._has_news.set()
        if message is not None and not isinstance(message, Ping):
            self._acted(self)

    def _do(self, message: Message) -> None:
        match message:
            case Ping():
                pass
            case Hello() | Join() if self.guest:
                raise RefusedError("You have joined already.")
            case Join(name):
                self._set_guest(self._room.join(name))
            case Hello(secret):
                if (guest := self._room.guest_with(secret)) is None:
                    raise RefusedError("You are no longer in this room.")
                self._set_guest(guest)
            case _:
                if self.guest is None or self.guest not in self._room.guests:
                    raise RefusedError("Join first.")
                self._room.take(self.guest, message)
                if isinstance(message, Leave):
                    self._set_guest(None)

    def _set_guest(self, guest: Guest | None) -> None:
        if self.guest:
            self._room.close_screen(self.guest)
        self.guest, self._notice = guest, ""
        if guest:
            self._room.open_screen(guest)

    async def _send(self) -> None:
        while await self._has_news.wait():
            self._has_news.clear()
            news = {"answers": self._answers, "changes": changes(self._sent, self._newest)}
            self._sent, self._answers = self._newest, []
            await self._socket.send_str(_COMPACT.encode(news))
