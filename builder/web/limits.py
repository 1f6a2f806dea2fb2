"""How much any one device may ask of the host."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Hashable
from typing import NamedTuple, cast

from aiohttp import web


class RateLimit(NamedTuple):
    at_once: int
    each_second: float


class Limits(NamedTuple):
    """An address may be a whole class, behind one router."""

    connections: int = 600
    connections_of_an_address: int = 100
    tabs: int = 4
    requests: RateLimit = RateLimit(1500, 50)
    """Of an address. A phone fetches some 200 pictures as it sits down."""
    messages: RateLimit = RateLimit(40, 15)
    """Of a socket."""
    codes: RateLimit = RateLimit(5, 1 / 20)
    """Wrong ones, from an address."""
    all_codes: RateLimit = RateLimit(30, 1 / 4)
    silence_s: float = 8
    """A locked phone drops its socket without a word, so the page speaks every two seconds."""


class Allowance:
    """A token bucket for each key."""

    def __init__(self, rate: RateLimit, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._spent: dict[Hashable, tuple[float, float]] = {}

    def has_room(self, key: Hashable = None) -> bool:
        return self._owed(key) + 1 <= self._rate.at_once

    def spend(self, key: Hashable = None) -> bool:
        """False, and nothing is spent, if there is no room."""
        if not self.has_room(key):
            return False
        if key not in self._spent:
            self._spent = {other: at for other, at in self._spent.items() if self._owed(other)}
        self._spent[key] = self._owed(key) + 1, self._clock()
        return True

    def _owed(self, key: Hashable) -> float:
        spent, then = self._spent.get(key, (0, 0))
        return max(0, spent - (self._clock() - then) * self._rate.each_second)


class Connections:
    """Counts connections, which aiohttp does not, and drops those that never ask for anything."""

    def __init__(self, server: web.Server, limits: Limits) -> None:
        self._server, self._limits = server, limits
        self._addresses: dict[asyncio.Transport, str] = {}
        self._silent: set[asyncio.BaseTransport] = set()

    def protocol(self) -> asyncio.Protocol:
        return _Arrival(self._admit)

    def heard_from(self, transport: asyncio.BaseTransport | None) -> None:
        self._silent.discard(cast(asyncio.BaseTransport, transport))

    def drop_all(self) -> None:
        for transport in self._addresses:
            transport.abort()

    def _admit(self, transport: asyncio.Transport) -> None:
        address, limits = (transport.get_extra_info("peername") or [""])[0], self._limits
        self._addresses = {
            each: at for each, at in self._addresses.items() if not each.is_closing()
        }
        from_there = Counter(self._addresses.values())[address]
        if (
            len(self._addresses) >= limits.connections
            or from_there >= limits.connections_of_an_address
        ):
            transport.abort()
            return
        self._addresses[transport] = address
        self._silent.add(transport)
        asyncio.get_running_loop().call_later(limits.silence_s, self._drop_if_silent, transport)
        handler = self._server()
        transport.set_protocol(handler)
        handler.connection_made(transport)

    def _drop_if_silent(self, transport: asyncio.Transport) -> None:
        if transport in self._silent:
            self._silent.remove(transport)
            transport.abort()


class _Arrival(asyncio.Protocol):
    def __init__(self, admit: Callable[[asyncio.Transport], None]) -> None:
        self._admit = admit

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._admit(cast(asyncio.Transport, transport))
