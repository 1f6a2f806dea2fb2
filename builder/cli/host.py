"""`builder host`: seat phones, with no window."""

import asyncio
import gc
import json
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.cli.launch import opened
from builder.cli.options import AsJson, Chosen, playable, takes_game
from builder.cli.output import complain, complain_of_a_fault, note, say, warn
from builder.document import Design, keeping_replaced
from builder.errors import BuilderError, UsageError
from builder.games.stand_in import cannot_be_simulated
from builder.room import MOST_TABLES

if TYPE_CHECKING:
    from builder.room.room import Report, Room
    from builder.web.server import Server

_WATCH_S, _ADVISE_AFTER_S = 0.25, 45
_EVERY_ADDRESS = ("0.0.0.0", "::", "")


@takes_game
def command(
    chosen: Chosen,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="8420 if it is free. 0 is any free one.")
    ] = None,
    bind: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="This computer's Wi-Fi address by default."),
    ] = None,
    tables: Annotated[int, typer.Option(min=1, max=MOST_TABLES, help="How many tables.")] = 1,
    versus: Annotated[
        str | None, typer.Option(metavar="OTHER", help="A game for every second table to play.")
    ] = None,
    real_faces: Annotated[
        bool, typer.Option("--real-faces", help="Gestures are made in the room, not by button.")
    ] = False,
    companion: Annotated[
        bool | None,
        typer.Option("--companion/--on-phones", help="Play at a real table, or on the phones."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="OUT", help="Save the game here, with its playtests."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Let people play on their phones, and rate the game. Ctrl+C stops it."""
    from builder.lab.background import Worker
    from builder.room import inbox
    from builder.room.hosted import HostedDesign
    from builder.room.room import Room
    from builder.web.server import Server

    if versus and tables < 2:
        raise UsageError("--versus needs --tables 2 or more.")
    other = opened(versus) if versus else None
    designs = [chosen.design, *([playable(other)] if other else [])]
    is_real = any(map(cannot_be_simulated, designs)) if companion is None else companion
    versions = [
        HostedDesign(each, inbox.home_of(chosen.file, chosen.saved), is_real) for each in designs
    ]
    for caution in () if is_real else (c for each in versions for c in each.compiled.cautions):
        warn(caution)
    if is_real and companion is None:
        note("This game cannot be simulated, so the phones are its companion at a real table.")
    recorder, worker = _Recorder(chosen, out, as_json), Worker()
    room = Room(versions, recorder.keep, tables, worker=worker)
    room.real_faces = real_faces
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(Server(room), bind, port, as_json))
    finally:
        room.close()
        worker.shutdown()
    recorder.sum_up(room)


class _Recorder:
    """Writes each playtest down as it grows, so that a kill loses nothing."""

    def __init__(self, chosen: Chosen, out: Path | None, as_json: bool) -> None:
        self._file, self._design, self._out, self._as_json = (
            chosen.file,
            chosen.design,
            out,
            as_json,
        )
        if out:
            with keeping_replaced(out, chosen.file) as replaced:
                warnings = chosen.file.save(chosen.design, out)
            for warning in (*warnings, *replaced):
                warn(warning)

    def keep(self, report: "Report") -> None:
        from builder.lab.playtests import with_hosted
        from builder.room import inbox

        record = report.record
        try:
            if not self._saved(with_hosted(self._design, record)):
                inbox.keep_record(report.hosted.home, record)
            inbox.keep_log(record, report.log)
        except BuilderError as failure:
            complain(str(failure))
        if self._as_json:
            log = inbox.log_of(record)
            _print_line({"playtest": record.to_json(), "log": log and str(log)})

    def _saved(self, design: Design) -> bool:
        self._design = design
        try:
            if self._out:
                self._file.save(design, self._out)
        except BuilderError as failure:
            warn(f"{failure} The playtest waits for the window instead.")
            return False
        return bool(self._out)

    def sum_up(self, room: "Room") -> None:
        for gap in room.comparison():
            note("{}: A {}, B {}; B less A: {}".format(*gap.cells))
        if room.records:
            where = (
                f"in {self._out}" if self._out else "kept: open this game in the window to see them"
            )
            note(f"The playtests are {where}.")


async def _serve(server: "Server", bind: str | None, port: int | None, as_json: bool) -> None:
    from builder.web import addresses

    best, stopped = addresses.found()[0], asyncio.Event()
    address = best.ip if bind is None else bind
    try:
        await server.listen(address, port)
        gc.freeze()  # Or every full collection walks all that was loaded, while taps wait.
        with suppress(NotImplementedError):  # Windows has only Ctrl+C.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
        _invite(server, server.origin(address, best.ip * (address in _EVERY_ADDRESS)), as_json)
        if bind is None and best.is_this_computer_only:
            warn(addresses.NO_NETWORK)
        await _watch(server, stopped, addresses.NOBODY_CAME)
    finally:
        await server.close()


def _invite(server: "Server", origin: str, as_json: bool) -> None:
    import segno

    link = origin + server.path
    if as_json:
        _print_line({"url": link, "address": origin, "code": server.code})
        return
    say(link)
    if sys.stdout.isatty():
        segno.make_qr(link).terminal(compact=True)
    sys.stdout.flush()
    note(f"Or open {origin} and type the code {server.code}. Ctrl+C stops hosting.")


async def _watch(server: "Server", stopped: asyncio.Event, advice: str) -> None:
    """Tells who has come, and any fault of ours, once."""
    room, names, faults, waited = server.room, set[str](), set[str](), 0.0
    while not stopped.is_set():
        await asyncio.sleep(_WATCH_S)
        waited += _WATCH_S
        for name in (guest.name for guest in room.guests if guest.name not in names):
            note(f"{name} has joined.")
        names = {guest.name for guest in room.guests}
        while room.faults:
            if repr(fault := room.faults.pop()) not in faults:
                faults.add(repr(fault))
                complain_of_a_fault(fault)
        if waited == _ADVISE_AFTER_S and not server.has_had_a_visit:
            note(advice)


def _print_line(value: object) -> None:
    with suppress(BrokenPipeError):  # A script may read only the first.
        print(json.dumps(value), flush=True)
