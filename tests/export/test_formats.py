"""Typed text stays text, in every format."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.blocks.looks import PLAIN
from builder.document import HouseRule
from builder.export import as_markdown, as_rich_text, rulebook
from builder.export.html import as_html
from builder.export.page import Aside, Heading, Items, Page, Paragraph, TextTable, led
from builder.export.render import render
from builder.export.request import ExportRequest, Format, Kind
from builder.games import compile_design
from builder.ui.text_view import TextView
from tests.export.support import AWKWARD, Seen, design, pages_of, quick_rulebook, stand_in

PDF = ExportRequest(Kind.RULEBOOK, Format.PDF)


def everywhere(text):
    parts = (
        Heading(text),
        Paragraph(text),
        Items((text,)),
        Items((led("Lead.", text),), first=1),
        Aside(text),
        TextTable((text, "b"), ((text, "b"),)),
    )
    return Page(text, "", (text,), parts, PLAIN)


def books_with(text):
    """The designer's words in each place where a rulebook takes them."""
    house = replace(design(), house_rules=(HouseRule(text, "play"),)).with_title(text)
    prose = stand_in(f"Before.\n\n{text}\n\nAfter.").with_title(text)
    return [rulebook(each, compile_design(each)) for each in (house, prose)]


@settings(max_examples=150)
@given(st.text("\\`*_[]()<>|~#&;=+-.!1a \n", min_size=1).filter(str.strip))
def test_any_text_reads_back_from_markdown_as_typed(text):
    seen, plain = (Seen.in_markdown(as_markdown(everywhere(t))) for t in (text, "§"))
    assert seen.tags == plain.tags
    assert seen.text == plain.text.replace("§", " ".join(text.split()))


@pytest.mark.parametrize("text", AWKWARD)
def test_titles_and_prose_add_no_element_to_a_page(text):
    for book, harmless in zip(books_with(text), books_with("§"), strict=True):
        for read in (
            lambda page: Seen.in_markdown(as_markdown(page)),
            lambda page: Seen(as_html(page)),
            lambda page: Seen(as_rich_text(page)),
        ):
            assert read(book).tags == read(harmless).tags
            assert read(book).text == read(harmless).text.replace("§", text)
            assert not read(book).sources


def test_the_window_and_the_pdf_show_awkward_prose_as_typed():
    own = stand_in("\n\n".join(AWKWARD)).with_title("<b>=A|B</b>")
    book = rulebook(own, compile_design(own))
    view = TextView("Rulebook")
    view.setHtml(as_rich_text(book))
    for shown in (view.toPlainText(), " ".join(pages_of(render(book, own, PDF).content))):
        assert [text for text in ("<b>=A|B</b>", *AWKWARD) if text not in shown] == []


def test_prose_that_names_an_image_on_disk_does_not_bring_it_into_a_pdf(tmp_path):
    secret = tmp_path / "secret.png"
    secret.write_bytes(render(everywhere("a"), stand_in(), PDF, previews=True).previews[0])
    own = stand_in(f'<img src="{secret}">\n\n![a]({secret.as_uri()})')
    assert b"/Subtype /Image" not in render(rulebook(own, compile_design(own)), own, PDF).content


def test_lists_and_emphasis_in_prose_are_kept():
    own = stand_in("3. **Roll** a *die*.\n4. Hop.\n   - far")
    html = as_html(rulebook(own, compile_design(own)))
    assert '<ol start="3"><li><strong>Roll</strong> a <em>die</em>.</li><li>Hop. • far</li>' in html


def test_a_list_that_starts_at_zero_keeps_its_numbers():
    assert "0. Sit down.\n1. Hop." in quick_rulebook(stand_in("0. Sit down.\n1. Hop."))


def test_no_text_is_lost_between_the_tables_of_a_long_pdf():
    parts = []
    for number in range(24):
        rows = tuple((f"row{number}x{row}", "cell") for row in range(1 + number % 5))
        parts += [
            Heading(f"head{number}x"),
            Heading(f"sub{number}x", 3),
            TextTable(("a", "b"), rows),
        ]
        parts += [Items((f"item{number}x " + "word " * 7 * number,))]
    pages = pages_of(render(replace(everywhere("a"), parts=tuple(parts)), design(), PDF).content)
    assert len(pages) > 4
    for number in range(24):
        assert any(f"item{number}x" in page for page in pages)
        together = (f"head{number}x", f"sub{number}x", f"row{number}x0")
        assert any(all(word in page for word in together) for page in pages), together
