"""Adding imported playtests to a design, so that no table is counted twice."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

from builder.document import Design
from builder.lab.playtests import PlaytestRecord, TableRecord, playtests_of, recorded


class StoredTable(NamedTuple):
    record: int
    place: int
    """Among that record's tables."""
    table: TableRecord


@dataclass(frozen=True)
class ImportPlan:
    """Each imported table is new, or already in the file, or seems to correct one that is."""

    design: Design
    new: tuple[PlaytestRecord, ...]
    corrections: tuple[tuple[StoredTable, PlaytestRecord], ...]
    """Each of these playtests has one table."""
    repeated: tuple[tuple[StoredTable, TableRecord], ...]

    def replacing(self) -> Design:
        design = self._with_names()
        for stored, corrected in self.corrections:
            (table,) = corrected.to_json()["tables"]
            design = _with_fields(design, stored, table, without=asdict(stored.table))
        return recorded(design, *self.new)

    def keeping_both(self, group: str = "") -> Design:
        """With a `group`, these are other people than those who had the same table numbers."""
        joined: dict[tuple[str, str], PlaytestRecord] = {}
        for each in (*(corrected for _, corrected in self.corrections), *self.new):
            key = each.date, each.version.code
            earlier = joined[key].tables if key in joined else ()
            joined[key] = replace(each, tables=(*earlier, *each.tables), group=group)
        return recorded(self._with_names(), *joined.values())

    def _with_names(self) -> Design:
        """A table that was stored with no name takes the sheet's."""
        design = self.design
        for stored, table in self.repeated:
            if table.name and not stored.table.name:
                design = _with_fields(design, stored, {"name": table.name})
        return design


def plan_import(design: Design, playtests: Iterable[PlaytestRecord]) -> ImportPlan:
    new: list[PlaytestRecord] = []
    repeated: list[tuple[StoredTable, TableRecord]] = []
    corrections: list[tuple[StoredTable, PlaytestRecord]] = []
    for playtest in playtests:
        stored, tables = list(_of_the_same_day(design, playtest)), list(playtest.tables)
        repeated += _take_pairs(stored, tables, _report_the_same)
        for match in (_have_one_name, _lack_a_name):
            pairs = _take_pairs(stored, tables, match)
            corrections += [(old, replace(playtest, tables=(table,))) for old, table in pairs]
        if tables:
            new.append(replace(playtest, tables=tuple(tables)))
    return ImportPlan(design, tuple(new), tuple(corrections), tuple(repeated))


def _of_the_same_day(design: Design, playtest: PlaytestRecord) -> Iterator[StoredTable]:
    """Real tables that played the same rules."""
    for record, each in enumerate(playtests_of(design)):
        same_rules = playtest.version.plays_as(each.version)
        if same_rules and each.date == playtest.date and not each.on_screen:
            yield from (StoredTable(record, *numbered) for numbered in enumerate(each.tables))


def _take_pairs(
    stored: list[StoredTable],
    tables: list[TableRecord],
    match: Callable[[TableRecord, TableRecord], bool],
) -> list[tuple[StoredTable, TableRecord]]:
    """Those that match are taken out of both lists."""
    pairs = []
    for table in list(tables):
        if old := next((each for each in stored if match(each.table, table)), None):
            stored.remove(old)
            tables.remove(table)
            pairs.append((old, table))
    return pairs


def _report_the_same(a: TableRecord, b: TableRecord) -> bool:
    return (_have_one_name(a, b) or _lack_a_name(a, b)) and replace(a, name=b.name) == b


def _have_one_name(a: TableRecord, b: TableRecord) -> bool:
    return bool(a.name) and a.name.casefold() == b.name.casefold()


def _lack_a_name(a: TableRecord, b: TableRecord) -> bool:
    return not (a.name and b.name)


def _with_fields(
    design: Design, stored: StoredTable, fields: Mapping[str, Any], without: Container[str] = ()
) -> Design:
    """Whatever else the record holds stays, even what cannot be read."""
    played = list(design.played)
    tables = list(played[stored.record]["tables"])
    at = [at for at, each in enumerate(tables) if type(each) is dict][stored.place]
    tables[at] = {**{key: v for key, v in tables[at].items() if key not in without}, **fields}
    played[stored.record] = {**played[stored.record], "tables": tables}
    return replace(design, played=tuple(played))
