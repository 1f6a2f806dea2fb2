"""A table's spec: all that the rest of the program may know about it."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from builder.blocks.declaration import TableBlocks
from builder.engine.table import Table

if TYPE_CHECKING:
    from builder.bots import TableBots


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

    def _part(self, name: str) -> Any:
        return getattr(import_module(f"{__package__}.{self.id}.{name}"), name.upper())
