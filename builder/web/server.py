"""Serves a room: the page, its pictures and its sockets, to those who have the link."""

import asyncio
import errno
import html
import logging
import secrets
from ipaddress import ip_address
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from builder.errors import BuilderError
from builder.lab.version_code import CLEAR_CHARACTERS
from builder.paths import RESOURCES
from builder.room.room import Room
from builder.web.limits import Allowance, Connections, Limits
from builder.web.messages import LONGEST_MESSAGE
from builder.web.phone import ROOM_CLOSED, TOO_MANY_TABS, Phone
from builder.web.phone_screen import PhoneView
from builder.web.pictures import Pictures

PAGE = Path(__file__).with_name("page")
USUAL_PORT = 8420
_KINDS = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
}
_TICK_S = 0.08
_CODE_LENGTH = 5
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'{}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Playtest Builder",
}
_QUIET = logging.Logger("web", logging.CRITICAL)
"""aiohttp would print a traceback for each request that is not HTTP."""


class Server:
    def __init__(self, room: Room, limits: Limits | None = None) -> None:
        self.room, self._limits = room, limits or Limits()
        self.code = "".join(secrets.choice(CLEAR_CHARACTERS) for _ in range(_CODE_LENGTH))
        self.phones: list[Phone] = []
        self.has_had_a_visit = False
        self._secret = secrets.token_urlsafe(16)
        self._pictures = Pictures()
        self._files = {
            path.name: path.read_text("utf-8") for path in PAGE.iterdir() if path.suffix in _KINDS
        }
        self._files["icon.svg"] = (RESOURCES / "icon.svg").read_text("utf-8")
        self._requests = Allowance(self._limits.requests)
        self._codes, self._all_codes = (
            Allowance(self._limits.codes),
            Allowance(self._limits.all_codes),
        )
        self._listeners: dict[str, asyncio.Server] = {}
        self._runner = web.AppRunner(
            self._app(), access_log=None, logger=_QUIET, keepalive_timeout=2, shutdown_timeout=2
        )
        self._connections: Connections | None = None
        self._ticking: asyncio.Task[None] | None = None

    async def listen(self, address: str, port: int | None = None) -> None:
        """It may listen at several. With no port, at the usual one, or else at any."""
        if self._connections is None:
            await self._runner.setup()
            assert self._runner.server is not None
            self._connections = Connections(self._runner.server, self._limits)
            self._ticking = asyncio.create_task(self._tick())
        if address in self._listeners:
            return
        loop, protocol = asyncio.get_running_loop(), self._connections.protocol
        ports = (USUAL_PORT, 0) if port is None else (port,)
        for each in ports:
            try:
                self._listeners[address] = await loop.create_server(protocol, address, each)
                return
            except (OSError, UnicodeError) as error:
                if each == ports[-1]:
                    raise BuilderError(_why_not(address, each, error)) from None

    def origin(self, address: str, shown_as: str = "") -> str:
        port, host = self._listeners[address].sockets[0].getsockname()[1], shown_as or address
        return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    @property
    def path(self) -> str:
        """Of the link, after its origin."""
        return f"/r/{self._secret}/"

    async def close(self) -> None:
        for listener in self._listeners.values():
            listener.close()
        for phone in self.phones:
            phone.close(ROOM_CLOSED)
        if self._ticking and self._connections:
            self._ticking.cancel()
            await self._runner.cleanup()
            self._connections.drop_all()
            await asyncio.sleep(0)

    def refresh(self, phones: list[Phone]) -> bool:
        """Whether any has something new to show."""
        has_news = False
        for phone in phones:
            try:
                has_news |= phone.refresh()
            except Exception as fault:
                self.room.faults.append(fault)
        return has_news

    async def _tick(self) -> None:
        while True:
            self.room.tick()
            for phone in self.phones[:]:
                if phone in self.phones and self.refresh([phone]):
                    await asyncio.sleep(0)  # A tap does not wait for the other phones' frames.
            await asyncio.sleep(_TICK_S)

    def _acted(self, phone: Phone) -> None:
        """Its own table hears at once, and the rest at the next tick."""
        table = self.room.table_of(phone.guest) if phone.guest else None
        guests = table.guests if table else []
        self.refresh([phone, *(p for p in self.phones if p is not phone and p.guest in guests)])
        tabs = [each for each in self.phones if phone.guest and each.guest is phone.guest]
        for oldest in tabs[: -self._limits.tabs]:
            oldest.close(TOO_MANY_TABS)

    def _app(self) -> web.Application:
        app = web.Application(middlewares=[self._guard], client_max_size=1024)
        app.router.add_get("/", self._ask_for_the_code)
        app.router.add_post("/", self._check_the_code)
        app.router.add_get("/page/{name}", self._file)
        app.router.add_get("/r/{secret}/", self._page)
        app.router.add_get("/r/{secret}/socket", self._socket)
        app.router.add_get("/r/{secret}/art/{deck}/{kind}", self._picture)
        app.on_response_prepare.append(self._add_headers)
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        assert self._connections is not None
        self._connections.heard_from(request.transport)
        if not self._requests.spend(request.remote):
            raise web.HTTPTooManyRequests
        origin = request.headers.get("Origin")
        needs_origin = request.method == "POST" or "Upgrade" in request.headers
        is_foreign = (origin is not None or needs_origin) and origin != f"http://{request.host}"
        if is_foreign or not self._is_our_host(request):
            raise web.HTTPForbidden
        self.has_had_a_visit = True
        if "secret" in request.match_info and not _same(request.match_info["secret"], self._secret):
            return self._code_page("That link is no longer good.", 404)
        return await handler(request)

    def _is_our_host(self, request: web.Request) -> bool:
        """Another site could point a name of its own at this computer, but not a number."""
        host, _, port = request.headers.get("Host", "").rpartition(":")
        if not (host and port.isascii() and port.isdigit()):
            host = request.headers.get("Host", "")
        try:
            return host in ("localhost", *self._listeners) or bool(ip_address(host.strip("[]")))
        except ValueError:
            return False

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        # Older Safari does not take 'self' to cover sockets.
        socket = f" ws://{request.host}" if self._is_our_host(request) else ""
        response.headers.update({**_HEADERS, "Content-Security-Policy": _POLICY.format(socket)})
        response.headers.setdefault("Cache-Control", "no-store")

    async def _ask_for_the_code(self, request: web.Request) -> web.Response:
        return self._code_page("", 200)

    async def _check_the_code(self, request: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(self._limits.silence_s):
                typed = (await request.read()).decode(errors="replace").removeprefix("code=")
        except TimeoutError:
            raise web.HTTPRequestTimeout from None
        if not (self._codes.has_room(request.remote) and self._all_codes.has_room()):
            return self._code_page("Too many wrong codes. Wait a minute, or scan the QR code.", 429)
        if _same(typed.replace("+", "").upper(), self.code):
            raise web.HTTPSeeOther(self.path)
        self._codes.spend(request.remote)
        self._all_codes.spend()
        return self._code_page("That is not the code.", 403)

    def _code_page(self, notice: str, status: int) -> web.Response:
        text = self._files["code.html"].replace("NOTICE", html.escape(notice))
        return web.Response(text=text, content_type="text/html", status=status)

    async def _page(self, request: web.Request) -> web.Response:
        return web.Response(text=self._files["index.html"], content_type="text/html")

    async def _file(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"]) not in self._files or name.endswith(".html"):
            raise web.HTTPNotFound
        return web.Response(text=self._files[name], content_type=_KINDS[Path(name).suffix])

    async def _picture(self, request: web.Request) -> web.Response:
        wanted = request.match_info["deck"], request.match_info["kind"], request.query.get("of", "")
        if (picture := self._pictures.picture(*wanted)) is None:
            raise web.HTTPNotFound
        kept = {"Cache-Control": "private, max-age=86400, immutable"}
        return web.Response(body=picture.data, content_type=picture.kind, headers=kept)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=LONGEST_MESSAGE, compress=False, autoping=False)
        await socket.prepare(request)
        view = PhoneView(self.room, self._pictures, self.code)
        phone = Phone(socket, self.room, view, self._limits, self._acted)
        self.phones.append(phone)
        try:
            await phone.serve()
        finally:
            self.phones.remove(phone)
            if request.transport and request.transport.get_write_buffer_size():
                request.transport.abort()  # It would otherwise wait to send what is left.
        return socket


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def _why_not(address: str, port: int, error: Exception) -> str:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        return f"Port {port} is in use by another program. Choose another, or 0 for any."
    if number == errno.EACCES:
        return f"This computer does not let you use port {port}. Choose one above 1023."
    return f"Phones cannot be hosted at {address}: it is not one of this computer's addresses."
