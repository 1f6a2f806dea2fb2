"""A phone that is a script: it speaks the page's messages, and keeps the screen that it is sent."""

import asyncio
import json
from urllib.parse import urlsplit


def with_value(whole, path, value):
    if not path:
        return value
    whole[path[0]] = with_value(whole[path[0]], path[1:], value)
    return whole


class ScriptedPhone:
    def __init__(self, socket):
        self.socket, self.screen, self.count, self.answers = socket, None, 0, {}
        self.watchers = set()
        """Each is called with the phone after every message from the host."""
        self.reading = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, session, link, name=""):
        origin = f"http://{urlsplit(link).netloc}"
        phone = cls(await session.ws_connect(f"{link}socket", origin=origin))
        assert await (phone.ask("join", name=name) if name else phone.ask("ping")) == ""
        return phone

    @property
    def prompt(self):
        return self.screen["frame"]["prompt"]

    @property
    def game(self):
        return self.screen["seating"]["game"]

    async def ask(self, do, **fields):
        """Gives why it was refused, if it was."""
        self.count += 1
        return await self.send(json.dumps({"n": self.count, "do": do, **fields}), self.count)

    async def send(self, text, number=0):
        answer = self.answers[number] = asyncio.get_running_loop().create_future()
        await self.socket.send_str(text)
        return await asyncio.wait_for(answer, 30)

    async def move(self, decision, options=(), pieces=()):
        return await self.ask(
            "move", game=self.game, decision=decision, options=options, pieces=pieces
        )

    async def command(self, name):
        return await self.ask("command", game=self.game, name=name)

    async def _read(self):
        async for message in self.socket:
            news = json.loads(message.data)
            for path, value in news["changes"]:
                self.screen = with_value(self.screen, path, value)
            for number, why in news["answers"]:
                if number in self.answers:
                    self.answers.pop(number).set_result(why)
            for watcher in self.watchers:
                watcher(self)
