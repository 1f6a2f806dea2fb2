"""Only a table's own package may know which table it is."""

import ast
from pathlib import Path

import pytest

import builder
from builder.tables import TABLES

SOURCE = Path(builder.__file__).parent


def faults_in(source, own=None):
    """The lines that import another table, or compare something with a table's id."""
    others = TABLES.keys() - {own}
    for node in ast.walk(ast.parse(source)):
        if _tables_imported(node) & others or _compares_a_table(node, others):
            yield node.lineno


def _tables_imported(node):
    if isinstance(node, ast.ImportFrom):
        modules = [f"{node.module}.{each.name}" for each in node.names]
    elif isinstance(node, ast.Import):
        modules = [each.name for each in node.names]
    else:
        modules = [node.value] if isinstance(node, ast.Constant) else []
    return {str(m).split(".")[2] for m in modules if str(m).startswith("builder.tables.")}


def _compares_a_table(node, ids):
    """An id is also an ordinary word, as in an event of type "swap", so the other side counts."""
    if isinstance(node, ast.Dict):
        return len(_constants(*filter(None, node.keys)) & TABLES.keys()) > 1
    if isinstance(node, ast.Compare):
        sides = [node.left, *node.comparators]
    elif isinstance(node, ast.Match):
        sides = [node.subject, *(case.pattern for case in node.cases)]
    elif isinstance(node, ast.Subscript):
        sides = [node.value, node.slice]
    else:
        return False
    names = " ".join(ast.unparse(side) for side in sides if not _constants(side) & ids).lower()
    return bool(_constants(*sides) & ids) and ("table" in names or "spec" in names)


def _constants(*trees):
    nodes = (node for tree in trees for node in ast.walk(tree))
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def test_no_code_outside_a_table_imports_it_or_compares_its_id():
    faults = []
    for path in sorted(SOURCE.rglob("*.py")):
        place = path.relative_to(SOURCE)
        own = place.parts[1] if place.parts[0] == "tables" else None
        faults += [f"{place}:{line}" for line in faults_in(path.read_text(encoding="utf-8"), own)]
    assert faults == []


@pytest.mark.parametrize(
    "source",
    [
        "from builder.tables.swap.sets import Target",
        "from builder.tables import tricks",
        "import builder.tables.swap",
        "import_module('builder.tables.swap.bots')",
        "rules.table.id == 'swap'",
        "'tricks' != game.table",
        "spec.id in ('swap', 'other')",
        "match table:\n case 'swap': pass",
        "TABLES['swap']",
        "NOUNS = {'swap': 'round', 'tricks': 'deal'}",
    ],
)
def test_each_way_of_naming_a_table_is_refused(source):
    assert list(faults_in(source)) == [1]
