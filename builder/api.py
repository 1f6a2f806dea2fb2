"""The Python API for notebooks: load a game, change it, simulate it, save it."""

import copy
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from builder.decks import read_file
from builder.document import CardRow, Design, EventRow, GameFile, keeping_replaced
from builder.document.parts import AnyRow
from builder.errors import UsageError
from builder.games import compile_design
from builder.games.changes import Changes
from builder.games.finding import where_flags_fit
from builder.games.open_game import open_game
from builder.games.own_json import deck_json, house_rules_json

Names = str | Iterable[str]
PathName = str | os.PathLike[str]


def load(game: PathName) -> "Game":
    """A game file, a share link, or a bundled name such as "kemps".

    Plain rules text comes with the blocks that it suggests.
    """
    source = os.path.expanduser(game)  # noqa: PTH111 (a link or a bundled name is no path)
    file = open_game(source if isinstance(game, str) else Path(source))
    return Game(file, file.suggestion.accepted(file.design) if file.suggestion else file.design)


class Game:
    """One version of a design, from `load`. It never changes: `change` gives a new one."""

    def __init__(self, file: GameFile, design: Design, of_sheets: tuple[str, ...] = ()) -> None:
        self._file = file
        self._design = design
        self._sheet_warnings = of_sheets

    def __repr__(self) -> str:
        return f"<Game {self.title!r}: {', '.join(self.blocks) or 'no blocks'}>"

    @property
    def title(self) -> str:
        return self._design.title

    @property
    def blocks(self) -> tuple[str, ...]:
        return self._design.blocks

    @property
    def feelings(self) -> tuple[str, ...]:
        return self._design.feelings

    @property
    def settings(self) -> dict[str, Any]:
        """Every setting that applies to this design, with the value in force."""
        return copy.deepcopy(dict(compile_design(self._design).settings))

    @property
    def house_rules(self) -> list[dict[str, Any]]:
        """As `builder rules --json` has them."""
        return house_rules_json(self._design, compile_design(self._design))

    @property
    def deck(self) -> list[dict[str, Any]]:
        """The cards that are played with, as `builder rules --json` has them."""
        return deck_json(compile_design(self._design))

    @property
    def warnings(self) -> tuple[str, ...]:
        """About the files, and about any block, rule or deck that is not played as it was given."""
        cautions = compile_design(self._design).cautions
        return (*self._file.warnings, *self._sheet_warnings, *cautions)

    def change(
        self,
        *,
        add: Names = (),
        remove: Names = (),
        feel: Names = (),
        unfeel: Names = (),
        answers: Mapping[str, str] | None = None,
        settings: Mapping[str, Any] | None = None,
        on: str | None = None,
        rule: Names = (),
        unrule: int | Iterable[int] = (),
        deck: PathName | None = None,
        events: PathName | None = None,
        title: str | None = None,
    ) -> "Game":
        """A new version, with the changes that the command line's flags of these names make."""
        warnings = list(self._sheet_warnings)
        changes = Changes(
            add=_listed(add),
            remove=_listed(remove),
            feel=_listed(feel),
            unfeel=_listed(unfeel),
            answers=answers or {},
            settings=_as_json(dict(settings or {})),
            on=on,
            rule=_listed(rule),
            unrule=_as_json(list(unrule) if isinstance(unrule, Iterable) else [unrule]),
            deck=_rows_in(deck, CardRow, warnings) if deck else (),
            events=_rows_in(events, EventRow, warnings) if events else (),
        )
        design = changes.applied_to(self._design)
        design = design if title is None else design.with_title(title)
        return Game(self._file, design, tuple(dict.fromkeys(warnings)))

    def simulate(
        self, games: int = 1000, *, seed: int = 1, bots: Names = "casual", workers: int = 1
    ) -> dict[str, Any]:
        """Bots play. The result is what `builder simulate --json` prints."""
        from builder.lab.results import simulate
        from builder.lab.study import Plan
        from builder.lab.workers import workers_for

        plan = Plan(_as_json(games), _as_json(seed), _listed(bots))
        design = where_flags_fit(self._design, (), len(plan.bots))
        with workers_for(workers) as pool:
            return simulate(design, plan, pool).to_json()

    def save(self, path: PathName) -> tuple[str, ...]:
        """Write the game file, and return any notices about it."""
        if not self._file.design.allows(self._design):
            raise UsageError(f"{self._file.name} is marked complete: develop it further first.")
        target = Path(path).expanduser()
        # Versions share the file that they came from, so it must go on watching its own path.
        file = self._file if self._file.is_at(target) else copy.copy(self._file)
        with keeping_replaced(target, file) as replaced:
            notices = file.save(self._design, target)
        return (*notices, *replaced)


def _rows_in(path: PathName, kind: type[AnyRow], warnings: list[str]) -> tuple[AnyRow, ...]:
    imported = read_file(Path(path).expanduser(), kind)
    warnings += (f"{Path(path).name}: {warning}" for warning in imported.warnings)
    return imported.faultless()


def _listed(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _as_json(value: Any) -> Any:
    """A copy in plain types: notebooks hand over tuples and NumPy's numbers."""
    try:
        return json.loads(json.dumps(value, default=lambda other: other.tolist()))
    except AttributeError:
        raise UsageError(f"{value!r} holds something other than numbers, text and lists.") from None
