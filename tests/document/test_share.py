from builder.document import Design, share_link
from builder.document.share import read_share_link

TALK = "After playing, talk about"


def test_a_link_from_a_design_with_no_talking_points_still_asks_its_players_something():
    asked = read_share_link(share_link(Design())).section(TALK).splitlines()
    assert len(asked) == 4 and all(question.endswith("?") for question in asked)


def test_a_designs_own_talking_points_are_its_only_questions():
    design = Design().with_section(TALK, "- Too long?")
    assert read_share_link(share_link(design)).section(TALK) == "- Too long?"
