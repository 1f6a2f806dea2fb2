def test_the_note_asks_what_to_change_since_boardgamebuilder_prints_it_as_that(window_on, person):
    sheet = window_on("king").show_tab("Rules").show_sheet("Part tests")
    assert "What would you change next time?" in person.reads(sheet)
