"""`check`, `show` and `edit`."""

import json
from pathlib import Path

import pytest

from builder.cli import run
from builder.games.open_game import open_game
from tests.document.support import FROZEN, KEMPS, STATE_LINE, kemps_with

KENT_IN_WORDS = str(FROZEN.parent / "rules_texts" / "kent-club.txt")


@pytest.fixture
def shown(capsys):
    def show(*arguments):
        capsys.readouterr()
        assert run(["show", *arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return show


def written(name, text):
    Path(name).write_bytes(text.encode())
    return name


def test_check_goes_on_after_a_bad_file_and_fails_at_the_end(capsys):
    assert run(["check", written("cut.md", KEMPS[:-30]), "king"]) == 1
    printed = capsys.readouterr()
    assert printed.out == "king: ok\n"
    assert f"cut.md, line {STATE_LINE}," in printed.err


def test_a_clash_is_a_warning_and_warnings_leave_the_status_0(capsys):
    assert run(["edit", "kemps", "--add", "take-turns", "-o", "clash.md"]) == 0
    assert run(["check", "clash.md", "--json"]) == 0
    (result,) = json.loads(capsys.readouterr().out)
    assert result["ok"]
    assert "take-turns" in result["warnings"][0] and "clash" in result["warnings"][0]


def test_show_gives_what_the_file_holds_with_the_change_flags_applied(shown):
    flags = "--add race-to-finish --remove no-turns --feel tense --feel fast --answer length=short"
    result = shown("kemps", *flags.split(), "--set", "word=OWL", "--set", "players=6")
    assert result["title"].startswith("Kemps")
    assert result["blocks"] == [
        "set-collection",
        "race-to-finish",
        "team-vs-team",
        "one-knows-cannot-say",
    ]
    assert result["feelings"] == ["tense", "fast"]
    assert result["answers"] == {"race-to-finish": {"length": "short"}}
    assert result["settings"] == {"word": "OWL", "players": 6}
    assert (result["game"], result["suggested"], result["warnings"]) == ("kemps", [], [])


def test_trick_taking_moves_the_table_unless_a_game_is_chosen(shown):
    assert shown("kemps", "--add", "trick-taking")["game"] == "king"
    assert shown("kemps", "--add", "trick-taking", "--on", "kent")["game"] == "kent"


def test_plain_rules_are_suggested_by_show_and_accepted_only_when_asked(shown):
    result = shown(KENT_IN_WORDS)
    assert result["blocks"] == []
    assert set(result["suggested"]) == set(shown("kent")["blocks"])
    assert run(["edit", KENT_IN_WORDS, "--accept", "-o", "mine.md"]) == 0
    assert shown("mine.md")["blocks"] == result["suggested"]


def test_a_share_link_goes_out_and_comes_back(capsys, shown):
    assert run(["show", "king", "--link"]) == 0
    assert shown(capsys.readouterr().out.strip())["blocks"] == shown("king")["blocks"]


def test_a_files_text_cannot_drive_the_terminal(capsys):
    assert run(["show", written("loud.md", kemps_with(narrative="\x1b[2J[bold]hi"))]) == 0
    assert "\ufffd[2J[bold]hi" in capsys.readouterr().out


def test_edit_with_no_flag_gives_the_same_bytes_and_a_flag_never_touches_the_input():
    text = KEMPS.replace("\n", "\r\n")
    assert run(["edit", written("in.md", text), "-o", "same.md"]) == 0
    assert run(["edit", "in.md", "--feel", "in charge", "-o", "felt.md"]) == 0
    assert Path("in.md").read_bytes() == Path("same.md").read_bytes() == text.encode()
    assert open_game("felt.md").design.feelings == ("in charge",)


def test_a_refused_edit_writes_nothing():
    assert run(["edit", "kemps", "--set", "players=99", "-o", "out.md"]) == 2
    assert not Path("out.md").exists()


def test_a_complete_design_is_changed_only_after_develop_further(capsys):
    edit = ["edit", written("done.md", kemps_with(locked=True)), "--feel", "fast", "-o", "done.md"]
    assert run(edit) == 2
    assert "--develop-further" in capsys.readouterr().err
    assert run([*edit, "--develop-further"]) == 0
    assert not open_game("done.md").design.locked


def test_a_damaged_state_comes_with_the_offer_to_leave_it_out(capsys):
    edit = ["edit", written("cut.md", KEMPS[:-30]), "-o", "mended.md"]
    assert run(edit) == 1
    assert "--without-state" in capsys.readouterr().err
    assert run([*edit, "--without-state"]) == 0
    assert Path("mended.md").read_bytes() == KEMPS.encode()


def test_the_designer_is_told_once_about_our_key_and_can_restore_it(capsys, shown):
    assert run(["edit", "kemps", "--set", "word=OWL", "-o", "a.md"]) == 0
    assert "drops them" in capsys.readouterr().err
    assert run(["edit", "a.md", "--set", "players=6", "-o", "a.md"]) == 0
    assert "drops them" not in capsys.readouterr().err
    assert run(["edit", "kemps", "--restore-from", "a.md", "-o", "b.md"]) == 0
    assert shown("b.md")["settings"] == {"word": "OWL", "players": 6}
    assert run(["edit", "a.md", "--restore-from", "kent", "-o", "c.md"]) == 2


def test_a_file_in_the_folder_comes_before_a_bundled_name(shown):
    written("king", KEMPS)
    assert shown("king")["game"] == "kemps"
