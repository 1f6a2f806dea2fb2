"""The arguments that commands share: GAME with its change flags, and --json."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from builder.cli.launch import opened
from builder.cli.output import note, warn
from builder.decks import read_file
from builder.document import CardRow, Design, EventRow, GameFile, json_text
from builder.document.errors import Fault
from builder.document.json_repair import parse_or_repair
from builder.document.parts import AnyRow
from builder.errors import UsageError
from builder.games import SETTINGS
from builder.games.changes import Changes
from builder.games.finding import where_flags_fit
from builder.games.list_settings import holds_entries

GAME_HELP = "A game file, a share link, or a name from `builder games`, such as kemps."

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
WithoutState = Annotated[
    bool, typer.Option("--without-state", help="Leave out a damaged saved state.")
]


@dataclass(frozen=True)
class Chosen:
    """GAME, opened."""

    file: GameFile
    saved: Design
    changes: Changes

    @functools.cached_property
    def design(self) -> Design:
        """With the change flags applied."""
        return self.changes.applied_to(self.saved)


def playable(file: GameFile) -> Design:
    """The design to play. Plain rules text is played with its suggested blocks, and says so."""
    for warning in file.warnings:
        warn(f"{file.name}: {warning}")
    if not (file.suggestion and file.suggestion.blocks):
        return file.design
    note(f"Using the blocks that its text suggests: {', '.join(file.suggestion.blocks)}.")
    return file.suggestion.accepted(file.design)


def takes_game(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command GAME and the change flags. Its first parameter receives a `Chosen`."""
    return _with_game(command, playable)


def takes_game_as_saved(command: Callable[..., None]) -> Callable[..., None]:
    """The same, for a command that reports warnings itself and accepts no suggestion unasked."""
    return _with_game(command, lambda file: file.design)


def refusing_missing(command: Callable[..., None]) -> Callable[..., None]:
    """Some pairs of typer and click versions pass None for a required option that was left out."""
    parameters = inspect.signature(command).parameters.values()
    required = [each for each in parameters if each.default is each.empty]

    @functools.wraps(command)
    def checked(**given: Any) -> None:
        for parameter in required:
            if given.get(parameter.name) in (None, ..., [], ()):
                raise UsageError(f"Missing {_as_typed(parameter)}.")
        command(**given)

    return checked


def _as_typed(parameter: inspect.Parameter) -> str:
    declared = get_args(parameter.annotation)[1]
    if isinstance(declared, typer.models.ArgumentInfo):
        return f"argument '{declared.metavar}'"
    return f"option '--{parameter.name.replace('_', '-')}'"


def _flag(name: str, metavar: str, text: str) -> Any:
    return typer.Option(name, metavar=metavar, help=text, show_default=False)


def _choose(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)],
    add: Annotated[list[str] | None, _flag("--add", "BLOCK", "Add a block.")] = None,
    remove: Annotated[list[str] | None, _flag("--remove", "BLOCK", "Remove a block.")] = None,
    feel: Annotated[list[str] | None, _flag("--feel", "ID", "Add a target feeling.")] = None,
    unfeel: Annotated[list[str] | None, _flag("--unfeel", "ID", "Remove a feeling.")] = None,
    answers: Annotated[
        list[str] | None, _flag("--answer", "QUESTION=OPTION", "Answer a block's question.")
    ] = None,
    settings: Annotated[
        list[str] | None, _flag("--set", "KEY=VALUE", "Change a setting. VALUE is JSON or text.")
    ] = None,
    on: Annotated[str | None, _flag("--on", "GAME", "Play it on that bundled game.")] = None,
    rule: Annotated[
        list[str] | None, _flag("--rule", "SENTENCE", "Add a house rule that plays.")
    ] = None,
    unrule: Annotated[
        list[int] | None, _flag("--unrule", "N", "Remove the Nth house rule.")
    ] = None,
    deck: Annotated[
        Path | None, _flag("--deck", "FILE", "Take the deck from CSV or a workbook.")
    ] = None,
    events: Annotated[
        Path | None, _flag("--events", "FILE", "Take the event deck from CSV or a workbook.")
    ] = None,
    without_state: WithoutState = False,
) -> tuple[GameFile, Changes]:
    changes = Changes(
        add or (),
        remove or (),
        feel or (),
        unfeel or (),
        dict(pair("--answer", each) for each in answers or ()),
        dict(_setting(*pair("--set", each)) for each in settings or ()),
        on,
        rule or (),
        unrule or (),
        _rows_in(deck, CardRow) if deck else (),
        _rows_in(events, EventRow) if events else (),
        [
            w
            for flag, path in (("--deck", deck), ("--events", events))
            if path
            for w in (flag, str(path))
        ],
    )
    return opened(game, without_state), changes


def _rows_in(path: Path, kind: type[AnyRow]) -> tuple[AnyRow, ...]:
    imported = read_file(path, kind)
    for warning in imported.warnings:
        warn(f"{path.name}: {warning}")
    return imported.faultless()


def pair(flag: str, text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise UsageError(f"{flag} takes NAME=VALUE, not '{text}'.")
    return name.strip(), value


def _setting(key: str, text: str) -> tuple[str, Any]:
    """JSON, else the text itself. A list of entries may have single quotes, as shells allow."""
    try:
        return key, parse_or_repair(text).value if holds_entries(key) else json_text.parse(text)
    except Fault:
        return key, text


def _asked_for(changes: Changes, given: dict[str, Any]) -> list[tuple[str, Any]]:
    """Every value of a setting, those of a sweep included."""
    from builder.lab.sweep import values_in

    varied = (pair("--vary", each) for each in given.get("vary") or ())
    swept = ((key, value) for key, text in varied if key in SETTINGS for value in values_in(text))
    return [*swept, *changes.settings.items()]


def _with_game(
    command: Callable[..., None], start: Callable[[GameFile], Design]
) -> Callable[..., None]:
    game, *flags = inspect.signature(_choose).parameters.values()
    _, *own = inspect.signature(command, eval_str=True).parameters.values()
    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (game, *own, *flags)]

    @functools.wraps(command)
    def with_game(**given: Any) -> None:
        file, changes = _choose(**{each.name: given.pop(each.name) for each in (game, *flags)})
        design = start(file)
        if design.former_game and not changes.on:
            design = where_flags_fit(
                design, _asked_for(changes, given), 1 + given.get("bots", "").count(",")
            )
        command(Chosen(file, design, changes), **given)

    # Typer builds a command's options from these two.
    vars(with_game)["__signature__"] = inspect.Signature(parameters)
    with_game.__annotations__ = {each.name: each.annotation for each in parameters}
    return with_game
