"""Which version each row of a spreadsheet played, by the code on its paper form."""

from collections.abc import Iterable, Mapping

from builder.document.spreadsheet import tidy
from builder.engine.words import capitalised, listed
from builder.lab.cells import AmbiguousError, Answers, CellError, Doubt, settled
from builder.lab.playtests import Version
from builder.lab.version_code import is_a_code

_MOST_OFFERED = 3
_NO_CODES = (
    "The sheet names no version, so all its tables are filed under one. If they played several, "
    "put the code from each form in a column headed Version."
)


class SheetVersions:
    def __init__(self, column: Iterable[str], offered: Mapping[str, Version], answers: Answers):
        self._answers = answers
        self._known = {each.code: each for each in offered.values() if each.code}
        self._of_table: dict[object, Version] = {}
        self._of_all: Version | None = None
        if not any(map(tidy, column)):
            likeliest = {capitalised(k): offered[k] for k in list(offered)[:_MOST_OFFERED]}
            self._of_all = settled("Which version was played?", likeliest, answers, _NO_CODES)

    def at(self, table: object, cell: str) -> Version:
        """With a row for each person, only the table's first needs the code."""
        if tidy(cell):
            self._of_table[table] = self._named(cell)
        if version := self._of_table.get(table, self._of_all):
            return version
        raise CellError("Version is blank, though other tables have one. Give its form's code.")

    def _named(self, cell: str) -> Version:
        code = tidy(cell).removeprefix("version").strip().upper()
        if code in self._known:
            return self._known[code]
        said, known = f"Version: “{cell.strip()[:40]}”", listed(self._known) or "none"
        if not is_a_code(code):
            raise CellError(
                f"{said} is not a code from a kit. Each form has one of four letters or digits "
                f"at its top. Your file knows {known}."
            )
        doubt = Doubt(f"Is {code} the code on the form?", (f"Yes, file it under {code}",))
        if self._answers.get(doubt.question) not in doubt.choices:
            raise AmbiguousError(
                f"{said} is unknown: your file knows {known}. If it is mistyped, cancel and "
                "correct the sheet. If that kit was printed before you changed the rules, its "
                "tables can still be kept, and compared with these.",
                doubt,
            )
        return Version.known_only_as(code)
