"""A table's spec: all that the rest of the program may know about it."""

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from builder.blocks.declaration import TableBlocks
from builder.engine.table import Table

if TYPE_CHECKING:
    from builder.bots import TableBots
    from builder.tables.editors import TableEditors
    from builder.tables.measures import TableMeasures
    from builder.tables.paper import TablePaper
    from builder.tables.screen import Screen


@dataclass(frozen=True)
class TableSpec:
    """Compiling a design needs only the fields. Each other part is loaded when first asked for,
    from the module of its name in the table's package."""

    table: type[Table]
    """Its id is its package's name."""
    about: str
    """Such as "a game of tricks"."""
    blocks: TableBlocks

    @property
    def id(self) -> str:
        return self.table.id

    @property
    def name(self) -> str:
        return f"{self.id.capitalize()} table"

    @property
    def bots(self) -> "TableBots":
        bots: TableBots = self._part("bots")
        return bots

    @cached_property
    def measures(self) -> "TableMeasures":
        measures: TableMeasures = self._part_or_default("measures")
        return measures

    @cached_property
    def editors(self) -> "TableEditors":
        editors: TableEditors = self._part_or_default("editors")
        return editors

    @cached_property
    def paper(self) -> "type[TablePaper]":
        paper: type[TablePaper] = self._part_or_default("paper")
        return paper

    @cached_property
    def screen(self) -> "Screen[Any]":
        screen: Screen[Any] = self._part_or_default("screen")
        return screen

    def _part_or_default(self, name: str) -> Any:
        """A table may leave this part out. The module of that name beside this one stands in."""
        if find_spec(f"{__package__}.{self.id}.{name}"):
            return self._part(name)
        return getattr(import_module(f"{__package__}.{name}"), name.upper())

    def _part(self, name: str) -> Any:
        return getattr(import_module(f"{__package__}.{self.id}.{name}"), name.upper())
