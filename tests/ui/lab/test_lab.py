import json
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QDoubleSpinBox, QLabel, QLayout

from builder.blocks.rules.goals import UNPAID
from builder.lab import comparison
from builder.lab.edits import Edit, Versions
from builder.lab.feelings import about_figure
from builder.lab.people import people_on
from builder.lab.playtests import Version, playtests_of
from builder.lab.study import Plan
from builder.lab.version_code import version_code
from builder.lab.workers import Workers
from builder.ui.design import shelf
from builder.ui.lab import FiguresStrip, LabTab, monitor
from builder.ui.lab.forms import PlaytestForm
from builder.ui.lab.picker import LabPicker
from builder.ui.lab.style_picker import TraitsForm
from builder.ui.replay_point import ReplayPoint
from tests.house_rules.support import with_rules

GAMES = 10


@pytest.fixture
def short(session, monkeypatch):
    """Kemps to one letter, measured in small batches in this process."""
    monkeypatch.setattr(monitor, "USUAL_PLAN", Plan(GAMES))
    monkeypatch.setattr(monitor, "Processes", lambda count: Workers())
    session.file.design = session.design.with_setting("word", "A")
    session.open(session.file)
    return session


def shown(made, qtbot, height):
    qtbot.addWidget(made)
    made.layout().setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
    made.resize(1280, height)
    made.show()
    yield made
    made.shut_down()


@pytest.fixture
def strip(short, qtbot):
    yield from shown(FiguresStrip(short), qtbot, 62)


@pytest.fixture
def tab(short, qtbot):
    yield from shown(LabTab(short), qtbot, 640)


@pytest.fixture
def settle(qtbot, session):
    def wait():
        lab = monitor.Monitor.of(session)
        qtbot.waitUntil(
            lambda: not any(task.progress for task in (lab.background, lab.foreground, lab.timing)),
            timeout=60_000,
        )
        return lab

    return wait


def cell(strip, heading):
    return next(each for each in strip.cells if each.heading == heading and each.isVisible())


def run(tab, person, name, settle):
    page = tab.show_page(name)
    page.games.offer({GAMES: "a few"})
    person.press(page, name)
    settle()
    return page


def test_an_edit_gets_its_arrows_only_at_the_planned_size(strip, short, settle):
    lab, early = settle(), []
    assert (strip.status.figure, cell(strip, "Rounds").figure) == ("10", "1.0")
    lab.changed.connect(lambda: early.append((strip.status.figure, cell(strip, "Rounds").remark)))
    short.edit("Longer", short.design.with_setting("word", "ABC"))
    settle()
    assert cell(strip, "Rounds").remark.startswith("▲")
    assert strip.cells[0].remark == "no clear change"
    assert strip.status.remark == "since you set word to ABC"
    assert {remark for played, remark in early if played != "10"} == {"was 1.0"}


def test_a_length_that_moved_by_less_than_is_shown_says_so(strip, short, settle, monkeypatch):
    settle()
    monkeypatch.setattr(type(about_figure("minutes")), "amount", lambda *_: "about 1 min")
    short.edit("Longer", short.design.with_setting("word", "ABC"))
    settle()
    assert cell(strip, "Mean length").remark == "▲ slightly"


def test_the_strip_leads_with_what_an_edit_did_to_the_target_feeling(strip, short, settle):
    settle()
    short.edit("Double", short.design.with_feeling("daring").with_block("doubling-the-stakes"))
    change, first = settle().comparison.feelings["daring"], strip.cells[0]
    assert (first.heading, first.figure) == ("Feels daring", f"{change.b * 100:.0f} of 100")
    assert change.b and first.remark.startswith(change.word[0])


def test_a_new_edit_cancels_the_batch_and_undo_needs_no_new_one(strip, short, settle):
    lab = settle()
    short.edit("Far longer", short.design.with_setting("word", "ABCDEFGH"))
    short.edit("Longer", short.design.with_setting("word", "AB"))
    settle()
    assert 2 <= lab.results.metrics["rounds"].value <= 3 and lab.before.metrics["rounds"].value == 1
    short.undo_stack.setIndex(1)
    short.undo_stack.undo()
    assert lab.background.progress is None and cell(strip, "Rounds").remark.startswith("▼")


def test_a_measure_block_gets_its_verdict_from_the_batch_already_played(strip, short, settle):
    lab = settle()
    short.edit("Claim", short.design.with_block("fun-easy-fun").with_feeling("silly"))
    assert lab.background.progress is None
    assert short.block_readings["fun-easy-fun"].verdict == "met"
    assert short.feeling_readings["silly"].level is None
    assert "Bots: " in short.feeling_readings["tense"].detail


def test_measuring_waits_while_a_person_plays(strip, short, settle, qtbot):
    lab = settle()
    short.playing_changed.emit(True)
    short.edit("Longer", short.design.with_setting("word", "AB"))
    qtbot.waitUntil(lambda: lab.background.progress.done > 0)
    qtbot.wait(200)
    assert lab.background.progress.done == 1 and "paused" in strip.status.aside
    short.playing_changed.emit(False)
    assert settle().results.games == GAMES


def test_a_finding_opens_its_replay(tab, short, person, settle, qtbot):
    settle()
    with qtbot.waitSignal(short.replay_requested, timeout=20_000) as asked:
        person.press(tab, "Watch")
    [moment] = asked.args
    assert isinstance(moment, ReplayPoint) and moment.caption in person.reads(tab)


def test_charts_and_figures_are_saved(tab, person, settle, tmp_path):
    settle()
    person.paths += [tmp_path / name for name in ("a.png", "a.json", "a.csv")]
    person.press(tab, "Save this chart as PNG")
    page = tab.show_page("Figures")
    person.press(page, "Save JSON")
    person.press(page, "Save CSV")
    assert not QImage(str(tmp_path / "a.png")).isNull()
    assert json.loads((tmp_path / "a.json").read_text())["games"] == GAMES
    assert "rounds,1.0" in (tmp_path / "a.csv").read_text()
    assert "number of rounds" in page.grid.item(0, 0).toolTip()


def test_a_feeling_is_made_a_target_from_its_scale(tab, short, person, settle):
    settle()
    person.press(tab.show_page("Feelings"), "Aim for sneaky")
    assert short.design.feelings == ("sneaky",) and "target" in person.reads(tab)


def test_a_comparison_says_when_the_rules_have_moved_on(tab, short, person, settle):
    short.edit("Longer", short.design.with_setting("word", "AB"))
    page = run(tab, person, "Compare", settle)
    assert (
        page.differences.text() == "You set word to AB." and "all 8 styles" in page.summary.text()
    )
    assert "length rose" in page.summary.text() and "Run it again" not in person.reads(page)
    short.undo_stack.undo()
    assert "Run it again" in person.reads(page)


def test_a_comparison_uses_the_batches_already_played(tab, short, person, settle, monkeypatch):
    settle()
    short.edit("Longer", short.design.with_setting("word", "AB"))
    measured = settle().comparison
    monkeypatch.setattr(comparison, "Study", None)
    tab.show_page("Compare").styles.setChecked(False)
    assert run(tab, person, "Compare", settle).found.metrics == measured.metrics


def test_a_page_shows_that_it_is_running_and_is_not_stopped_in_silence(tab, short, person, qtbot):
    page = tab.show_page("Suggest")
    with qtbot.waitSignal(short.notice) as told:
        person.press(page, "Suggest")
    assert told.args[0].startswith("Pick a feeling")
    person.press(page, "tense")
    person.press(page, "Suggest")
    assert "Bots are playing" in person.reads(page)
    with qtbot.waitSignal(short.notice) as told:
        person.press(tab.show_page("Sweep"), "Sweep")
    assert told.args == ["Suggest was stopped to make way for Sweep."]
    assert "Bots are playing" not in person.reads(tab.show_page("Suggest"))


def test_a_sweep_is_charted_and_a_bad_value_is_named(tab, short, person, settle, qtbot):
    dial = tab.show_page("Sweep").first
    person.picks(dial.setting, "Players")
    dial.values.setText("4, 6")
    page = run(tab, person, "Sweep", settle)
    assert page.card.chart.categories == ("4", "6")
    assert page.grid.columnCount() == 5 and page.grid.item(0, 0).text() == "4 (in use)"
    second = page.grid.visualItemRect(page.grid.item(1, 1)).center()
    qtbot.mouseClick(page.grid.viewport(), Qt.MouseButton.LeftButton, pos=second)
    assert short.compiled.rules.players == 6 and "Run it again" not in person.reads(page)
    page.grid.setCurrentCell(0, 0)
    qtbot.keyClick(page.grid, Qt.Key.Key_Return)
    assert short.compiled.rules.players == 4
    dial.values.setText("5")
    with qtbot.waitSignal(short.notice) as told:
        person.press(page, "Sweep")
    assert "'players' must be" in told.args[0]


@pytest.mark.parametrize(
    ("label", "typed", "shown"),
    [("Time limit", "none, 2", ("none", "2 min")), (UNPAID.label, "no, true", ("no", "yes"))],
)
def test_a_sweep_says_its_values_in_words(tab, short, person, settle, label, typed, shown):
    dial = tab.show_page("Sweep").first
    person.picks(dial.setting, label)
    assert dial.values.text().startswith(f"{shown[0]}, ")
    dial.values.setText(typed)
    page = run(tab, person, "Sweep", settle)
    assert page.card.chart.categories == shown and page.grid.item(1, 0).text() == shown[1]


def test_house_rules_are_listed_swept_and_compared(tab, strip, short, person, settle, monkeypatch):
    monkeypatch.setattr(type(short.compiled.rules.table.house_rules), "foresees", lambda *_: False)
    short.edit("Add", with_rules(short.design, "When a player loses a round, they take a letter."))
    settle()
    texts = [label.text() for label in tab.findChildren(QLabel) if label.isVisible()]
    assert any(text.startswith("Fires in 100%") for text in texts)
    assert any(text.startswith("Bots cannot foresee “House rule 1”") for text in texts)
    assert "cannot foresee 1 rule" in strip.status.accessibleName()
    dial = tab.show_page("Sweep").first
    person.picks(dial.setting, "Number in house rule 1")
    assert run(tab, person, "Sweep", settle).card.chart.categories == ("1", "2", "3")
    summary = run(tab, person, "Compare", settle).differences.text()
    assert summary.startswith("You added house rule 1 (“When a player loses")


def test_cancel_keeps_the_best_so_far(tab, person, settle, qtbot):
    lab, page = settle(), tab.show_page("Suggest")
    person.press(page, "tense")
    person.press(page, "Suggest")
    qtbot.waitUntil(lambda: page.found is not None, timeout=60_000)
    person.press(tab, "Cancel")
    assert lab.foreground.progress is None and "not confirmed" in person.reads(page)
    assert person.finds(page, f"Use this: {page.found.candidates[0].title}").isEnabled()


def test_a_candidate_is_played_or_used_in_place_of_another(
    tab, short, person, settle, monkeypatch, qtbot
):
    edits = [Edit("doubling-the-stakes"), Edit("betting-on-your-hand")]
    titles = ["Add “doubling the stakes”", "Add “betting on your hand”"]
    monkeypatch.setattr(Versions, "single_edits", lambda _: iter(edits))
    tab.suggest_for("daring")
    person.picks(tab.pages["Suggest"].form.players, "6 players")
    page, before = run(tab, person, "Suggest", settle), short.design
    with qtbot.waitSignal(short.trial_requested) as asked:
        person.press(page, f"Play it: {titles[0]}")
    assert edits[0].add in asked.args[0].blocks and short.design is before
    for title in titles:
        person.press(page, f"Use this: {title}")
    assert set(short.design.blocks) - set(before.blocks) == {edits[1].add}
    assert short.compiled.rules.players == 6 and "Run it again" not in person.reads(page)
    assert not person.finds(page, f"Use this: {titles[1]}").isEnabled()


def test_the_brief_pins_blocks_on_the_canvas_and_settings_for_the_search(tab, short):
    form = tab.show_page("Suggest").form
    form.longest.setValue(25)
    form.pins.aboutToShow.emit()
    for action in form.pins.actions():
        action.setChecked(action.text() in ("No turns", "Word"))
    assert short.design.pinned == ("no-turns",)
    assert (form.brief.pinned, form.brief.minutes) == ({"word"}, (10, 25))


def test_play_it_deals_another_version_and_leaves_the_design(window_on):
    window = window_on("kemps")
    window.session.trial_requested.emit(window.session.design.with_setting("players", 6))
    assert window.show_tab("Play").live.host.rules.players == 6
    assert window.session.compiled.rules.players == 4


def test_each_rule_is_weighed(tab, person, settle):
    page = tab.show_page("Worth")
    page.games.offer({GAMES: "a few"})
    person.press(page, "Weigh the rules")
    settle()
    assert "Without it a side wins" in person.reads(page) and "Binds everyone" in person.reads(page)


def test_the_bots_traits_are_set_by_hand(tab, person, settle, monkeypatch):
    def fill(form):
        form.findChildren(QDoubleSpinBox)[2].setValue(3)
        return True

    usual = settle().results.metrics["idle_seconds"].value
    monkeypatch.setattr(TraitsForm, "exec", fill)
    person.picks(tab.show_page("Figures").style_picker, "own style…")
    assert settle().results.metrics["idle_seconds"].value > 2 * usual


def test_the_formula_waits_behind_a_question(tab, person, settle):
    settle()
    page = tab.show_page("Feelings")
    assert "It stays open until late" in person.reads(page) and "The mean of" not in person.reads(
        page
    )
    person.press(page, "How is tense measured?")
    assert "The mean of winner settled" in person.reads(page)


def test_iterate_records_what_each_version_changed(tab, short, person, settle):
    page = tab.show_page("Iterate")
    for word in ("AB", "A"):
        short.edit("Word", short.design.with_setting("word", word))
        person.press(page, "Iterate")
        settle()
    first, second = (entry.narration for entry in short.design.history)
    assert (
        "length rose" in first and second.startswith("Set word to A.") and "length fell" in second
    )
    assert first in person.reads(page)


def test_iterate_records_the_version_as_it_was_when_pressed(tab, short, person, settle):
    short.edit("Word", pressed := short.design.with_setting("word", "AB"))
    page = tab.show_page("Iterate")
    page.iterate()
    short.edit("Meanwhile", short.design.with_block("drafting").with_setting("word", "A"))
    settle()
    (entry,) = short.design.history
    assert entry.narration.startswith("Set word to AB.") and "length rose" in entry.narration
    assert short.design.previous_blocks == pressed.blocks != short.design.blocks
    assert "Since turn 1, you added “drafting”; set word to A." in person.reads(page)


def test_a_version_stays_when_its_measuring_is_stopped_by_the_next(tab, short, settle):
    for word in ("AB", "A", "A"):
        short.edit("Word", short.design.with_setting("word", word))
        tab.show_page("Iterate").iterate()
    settle()
    first, second = (entry.narration for entry in short.design.history)
    assert first == "Set word to AB. The bots have not measured this version."
    assert "length fell" in second
    short.undo_stack.undo()
    assert [entry.narration for entry in short.design.history] == [first]


def test_figures_that_cannot_be_added_to_their_version_are_reported(tab, short, settle):
    said = []
    short.notice.connect(said.append)
    tab.show_page("Iterate").iterate()
    short.undo_stack.undo()
    settle()
    assert short.design.history == ()
    assert said[-1] == "The bots’ figures were not added to turn 1: it was edited or removed."


def test_the_sheet_after_a_playtest_is_kept_beside_the_bots_figure(
    tab, short, person, settle, monkeypatch
):
    def fill(form):
        form.show()
        person.press(form, "Keep it")
        assert "Nothing is filled in" in person.reads(form)
        for name in ("Tense: 2", "Tense: 4"):
            person.press(form, name)
        person.finds(form, short.compiled.wires["role-play"].text).setText("<b>Never</b>")
        person.press(form, "Keep it")

    short.edit("Ask", short.design.with_block("role-play"))
    settle()
    monkeypatch.setattr(PlaytestForm, "exec", fill)
    tab.ask_for_feedback()
    assert "<b>Never</b>" in person.reads(tab)
    reading = short.feeling_readings["tense"]
    assert "People: 4.0 of 5 (1 rating)" in reading.detail
    assert (reading.word, reading.level, reading.verdict) == ("people: 4.0 of 5", 0.75, "met")


def test_a_rating_given_after_an_edit_can_be_kept_for_the_rules_played(
    tab, short, person, settle, monkeypatch
):
    def fill(form):
        form.show()
        code = version_code(Version.of(played).rules)
        person.picks(form.findChild(LabPicker), f"the design before your edit (version {code})")
        person.press(form, "Tense: 4")
        person.press(form, "Keep it")

    short.edit("Played", played := short.design.with_setting("word", "AB"))
    settle()
    short.edit("Since then", played.with_block("drafting"))
    monkeypatch.setattr(PlaytestForm, "exec", fill)
    tab.ask_for_feedback()
    [kept] = playtests_of(short.design)
    assert kept.is_of(played) and not kept.is_of(short.design)


def test_a_real_playtest_is_typed_in_against_the_version_played(tab, short, person, monkeypatch):
    def fill(form):
        form.show()
        code = version_code(Version.of(short.file.design).rules)
        person.picks(form.findChild(LabPicker), f"the file as saved (version {code})")
        person.finds(form, "Players").setText("4")
        person.press(form, "Add a table")
        person.finds(form, "Tense").setText("4 9")
        person.press(form, "Keep it")
        assert "“4 9” is not ratings" in person.reads(form)
        person.finds(form, "Tense").setText("4 5")
        person.press(form, "Keep it")

    short.edit("Since then", short.design.with_block("drafting"))
    monkeypatch.setattr(PlaytestForm, "exec", fill)
    person.press(tab.show_page("People"), "Record a playtest")
    assert people_on(short.design).tables == 0
    assert people_on(short.design.without_block("drafting")).tables == 2


def test_a_sheet_is_imported_once_and_asks_about_its_dates(tab, short, person, tmp_path):
    sheet, page = tmp_path / "forms.csv", tab.show_page("People")
    sheet.write_text("Date;Players;Minutes\n01/02/2027;4;12,5\n")
    for _ in range(2):
        person.paths.append(sheet)
        person.answers.append("Day first")
        person.press(page, "Import CSV")
    assert [each.date for each in playtests_of(short.design)] == ["2027-02-01"]
    assert page.grid.item(0, 1).text() == "12.5 min (1 table)"
    person.press(page, "Remove 2027-02-01")
    assert short.design.played == ()


def test_a_corrected_sheet_is_asked_about_and_keeps_its_table_numbers(tab, short, person, tmp_path):
    sheet, page = tmp_path / "forms.csv", tab.show_page("People")
    for ratings, answers in (("4", []), ("4 1", ["Cancel"]), ("4 5", ["Replace"])):
        sheet.write_text(f"Date,Table,tense\n2027-01-31,5,{ratings}\n2027-01-31,7,2\n")
        person.paths.append(sheet)
        person.answers += answers
        person.press(page, "Import CSV")
    (playtest,) = playtests_of(short.design)
    assert [table.ratings["tense"] for table in playtest.tables] == [[4, 5], [2]]
    assert "2027-01-31, table 5" in person.asked[-1]


@pytest.mark.parametrize(("answer", "tables"), [("Keep both", 1), ("Other people", 2)])
def test_a_second_class_on_one_day_has_tables_of_its_own(
    tab, short, person, tmp_path, answer, tables
):
    sheet = tmp_path / "forms.csv"
    for rating, answers in ((4, []), (2, [answer])):
        sheet.write_text(f"Date,Table,tense\n2027-01-31,1,{rating}\n")
        person.paths.append(sheet)
        person.answers += answers
        person.press(tab.show_page("People"), "Import CSV")
    assert people_on(short.design).tables == tables


def test_each_doubt_about_a_sheet_is_asked_once(tab, short, person, tmp_path):
    (sheet := tmp_path / "forms.csv").write_text("Minutes;tense\n12:30:00;3,4\n9:15:00;4,5\n")
    for answers in (["Minutes and seconds", "Cancel"], ["Minutes and seconds", "Decimals"]):
        assert short.design.played == ()
        person.paths.append(sheet)
        person.answers += answers
        person.press(tab.show_page("People"), "Import CSV")
    read = [(table.minutes, table.ratings) for table in playtests_of(short.design)[0].tables]
    assert read == [(12.5, {"tense": [3.4]}), (9.25, {"tense": [4.5]})]


def test_a_stand_in_is_named_over_every_figure(tab, strip, short, person):
    short.edit("Other", replace(short.design, stand_in=True))
    assert "as a stand-in" in person.reads(tab) and "Stand-in" in strip.status.heading


def test_the_strip_says_when_matches_do_not_finish(strip, short, settle):
    stuck = short.design.played_on("pig").with_setting("max_turns", 10)
    short.edit("Never ends", replace(stuck, blocks=()).with_setting("target_score", 1000))
    settle()
    assert cell(strip, "Unfinished").figure == "100%"


def test_a_switch_on_the_shelf_is_measured_apart_from_the_edit_just_before_it(strip, short, settle):
    shelf.put(short, ["wild-cards"])
    settle()
    short.edit("Longer", short.design.with_setting("word", "ABC"))
    shelf.switch(short, "wild-cards")
    settle()
    assert strip.status.remark == "since you added “wild cards”"
