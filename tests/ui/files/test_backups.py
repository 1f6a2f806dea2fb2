"""What the window writes over, it keeps a copy of."""

import shutil

import pytest

from builder.blocks.looks import PLAIN
from builder.export.page import Page
from builder.export.request import Export, Format
from builder.games.open_game import open_game
from builder.paths import EXAMPLES
from builder.ui.export import ExportDialog
from builder.ui.files.file_actions import FileActions
from builder.ui.session import Session

KING = (EXAMPLES / "king.md").read_bytes()


def copies(folder):
    return [path.read_bytes() for path in folder.glob("*.bak")]


@pytest.fixture
def dialog(qtbot, person, own_kemps):
    dialog = ExportDialog(Session(open_game(own_kemps)))
    qtbot.addWidget(dialog)
    yield dialog
    dialog.reject()


def test_export_keeps_a_copy_of_a_change_that_another_program_made(dialog, person, own_kemps):
    outside = own_kemps.read_bytes().replace(b"Attention is", b"Time is")
    own_kemps.write_bytes(outside)
    person.paths.append(own_kemps)
    dialog.save()
    assert copies(own_kemps.parent) == [outside]
    assert "mine.md.1.bak" in person.reads(dialog)


@pytest.mark.parametrize(("old", "kept"), [(KING, [KING]), (b"# An old rulebook\n", [])])
def test_a_rulebook_keeps_a_copy_of_a_design_that_it_replaces(dialog, person, tmp_path, old, kept):
    dialog.choices.kinds.setCurrentRow(1)
    dialog.export = Export(Format.MARKDOWN, Page("Rules", "", (), (), PLAIN))
    (tmp_path / "other.md").write_bytes(old)
    person.paths.append(tmp_path / "other.md")
    dialog.save()
    assert (tmp_path / "other.md").read_bytes() == b"# Rules\n"
    assert copies(tmp_path) == kept


def test_save_as_keeps_a_copy_of_another_design_and_save_keeps_none(person, own_kemps, tmp_path):
    session, notices = Session(open_game(own_kemps)), []
    session.notice.connect(notices.append)
    actions = FileActions(session, None)
    session.edit("Add", session.design.with_block("fun-tension"))
    assert actions.save() and copies(tmp_path) == []
    shutil.copy(EXAMPLES / "king.md", tmp_path / "other.md")
    person.paths.append(tmp_path / "other.md")
    assert actions.save_as() and copies(tmp_path) == [KING]
    assert "other.md.1.bak" in notices[-1]
