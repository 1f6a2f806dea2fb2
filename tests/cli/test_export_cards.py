import json
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from builder.cli import run
from builder.decks import USUAL_ROWS, csv_of, read_file
from builder.document import CardRow
from builder.export import card_pictures
from builder.export.picture_folder import NamedPicture, write_pictures


@pytest.fixture(autouse=True)
def small_exports(qapp, monkeypatch):
    monkeypatch.setattr(card_pictures, "_ALONE", 20)
    monkeypatch.setattr(card_pictures, "_ON_A_SHEET", 20)


@pytest.fixture
def export(capsys):
    def exported(line, *rows):
        if rows:
            Path("in.csv").write_bytes(csv_of(rows, CardRow))
        assert run(["export", *line.split(), *["--deck", "in.csv"] * bool(rows), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return exported


def test_there_is_a_picture_of_each_card_and_the_sheets_hold_every_copy(export):
    result = export("kemps --as cards -o new/out", CardRow("Guard", copies=71), CardRow("Spy"))
    images = {Path(file).stem: QImage(file) for file in result["files"]}
    assert {name: image.size().toTuple() for name, image in images.items()} == {
        "sheet-1-10x7-70-cards": (200, 196),
        "sheet-2-2x2-2-cards": (40, 56),
        **dict.fromkeys(("back", "guard", "spy"), (20, 28)),
    }
    first, second = images["sheet-1-10x7-70-cards"], images["sheet-2-2x2-2-cards"]
    assert first.copy(2, 2, 16, 24) == second.copy(2, 2, 16, 24) != second.copy(22, 2, 16, 24)


def test_any_names_make_safe_and_distinct_files(tmp_path):
    names = (
        "../up",
        "a/b",
        "A?B",
        "CON",
        "🦊",
        "?",
        "青龍",
        "é",
        "e\u0301",
        "क़ी",
        "🦊x" + "龍" * 90,
    )
    files, _ = write_pictures([NamedPicture(name, b"") for name in names], tmp_path / "out")
    assert sorted(files) == sorted((tmp_path / "out").iterdir())
    assert [file.stem for file in files[:9]] == [
        *("up", "a-b", "a-b-2", "con-card", "fox-face", "question-mark", "青龍", "é", "é-2")
    ]
    assert len(files) == len(names)


def test_only_pictures_from_an_earlier_export_are_replaced(export):
    export("kemps --as cards -o out", CardRow("Guard"), CardRow("Spy"))
    before = Path("out/guard.png").read_bytes()
    for name in ("notes.txt", "back.png"):
        Path("out", name).write_text("mine")
    result = export("kemps --as cards -o out", CardRow("Guard", value=2), CardRow("Thief"))
    assert Path("out/notes.txt").read_text() == Path("out/back.png").read_text() == "mine"
    assert Path("out/guard.png").read_bytes() != before
    assert Path("out/spy.png").exists()
    assert not QImage("out/back-2.png").isNull()
    kept, left = result["warnings"][-2:]
    assert "back.png" in kept
    assert "spy.png" in left


def test_a_deck_that_the_table_cannot_play_is_still_drawn(export):
    assert "out/spy.png" in export("pig --as cards -o out", CardRow("Spy"))["files"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pig --as cards -o out", "no cards"),
        ("pig --as deck -o out.csv", "no cards"),
        ("kemps --as cards -o out.pdf", "a folder"),
        ("kemps --as cards -o taken", "it is a file"),
        ("kemps --as deck -o out.md", ".csv"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(tmp_path, capsys, line, cause):
    Path("taken").write_text("mine")
    assert run(["export", *line.split()]) != 0
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_the_deck_reads_back_and_a_replaced_spreadsheet_is_kept(export):
    export("king --as deck -o out.csv")
    assert read_file(Path("out.csv"), CardRow).rows == USUAL_ROWS
    usual, rows = Path("out.csv").read_bytes(), (CardRow("=1+1", text="狐, “so”", copies=3),)
    export("king --as deck -o out.csv", *rows)
    assert read_file(Path("out.csv"), CardRow).rows == rows
    assert Path("out.csv.1.bak").read_bytes() == usual
