"""The tables. Each is a package with one `SPEC`, and other code asks that, never its name."""

from importlib import import_module

from builder.engine.rules import Rules
from builder.tables.spec import TableSpec

_PACKAGES = ("swap", "tricks", "piles", "dice", "grid", "track")

TABLES: dict[str, TableSpec] = {
    package: import_module(f"{__name__}.{package}").SPEC for package in _PACKAGES
}


def spec_of(rules: Rules) -> TableSpec:
    return TABLES[rules.table.id]
