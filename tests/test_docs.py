import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def links_in(page):
    """Each as the file that it leads to, and the heading there."""
    prose = re.sub(r"`[^`]*`", "", page.read_text(encoding="utf-8"))
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_in_the_manual_leads_to_a_file_and_to_its_heading(page):
    for target, anchor in links_in(page):
        assert target.exists()
        assert not anchor or anchor in anchors_in(target), f"{target.name}#{anchor}"


def test_the_readme_leads_to_every_page_and_some_page_shows_every_picture():
    assert set(PAGES[1:]) <= {target for target, _ in links_in(PAGES[0])}
    shown = {target for page in PAGES for target, _ in links_in(page)}
    assert set(ROOT.glob("docs/images/*")) <= shown
