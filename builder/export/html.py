"""A page as HTML: one self-contained file for a browser, or the subset that Qt lays out."""

import re
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import asdict
from html import escape
from importlib.resources import files
from string import Template
from typing import assert_never

from builder.art.palette import LIGHT, Palette, mix
from builder.export.page import (
    Aside,
    Command,
    Heading,
    Items,
    Page,
    Paragraph,
    Part,
    Picture,
    RichText,
    TextTable,
    spans,
)

USUAL_TEXT_SIZE = 14
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def as_html(page: Page) -> str:
    style = _style("browser.css", LIGHT, page.look.felt)
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(page.title)}</title>\n<style>\n{style}</style>\n</head>\n<body>\n"
        f"<header>\n{_masthead(page)}\n</header>\n<main>\n{_body(page.parts)}\n</main>\n"
        "</body>\n</html>\n"
    )


def as_rich_text(page: Page, palette: Palette = LIGHT) -> str:
    """For a view in the window, in the window's colours."""
    style = _style("qt.css", palette, palette.accent)
    return f"<style>{style}</style>{_masthead(page)}{_body(page.parts)}"


def table_as_rich_text(table: TextTable, palette: Palette) -> str:
    return f"<style>{_style('qt.css', palette, palette.accent)}</style>{_block(table)}"


def parts_as_rich_text(parts: Iterable[Part], accent: str, size: int) -> str:
    """For paper, where the title is drawn. `size` is that of ordinary text, in pixels."""

    def scaled(length: re.Match[str]) -> str:
        return f"{max(1, round(int(length[1]) * size / USUAL_TEXT_SIZE))}px"

    style = re.sub(r"(\d+)px", scaled, _style("qt.css", LIGHT, accent))
    return f"<style>{style}</style>{_body(parts)}"


def _style(sheet: str, palette: Palette, accent: str) -> str:
    template = Template((files(__package__) / "styles" / sheet).read_text(encoding="utf-8"))
    return template.substitute(
        asdict(palette),
        accent=accent,
        shade=mix(accent, "#000000", 0.35),
        wash=mix(palette.raised, accent, 0.09),
    )


def _masthead(page: Page) -> str:
    lines = (
        ("h1", "title", page.title),
        ("p", "tagline", page.tagline),
        ("p", "facts", page.facts_line),
    )
    return "\n".join(f'<{t} class="{role}">{escape(text)}</{t}>' for t, role, text in lines if text)


def _body(parts: Iterable[Part]) -> str:
    return "\n".join(map(_block, parts))


def _inline(text: RichText) -> str:
    return "".join(
        f"<{style}>{escape(words, False)}</{style}>" if style else escape(words, False)
        for words, style in spans(text)
    )


def _each(tag: str, texts: Iterable[RichText]) -> str:
    return "".join(f"<{tag}>{_inline(text)}</{tag}>" for text in texts)


def _block(part: Part) -> str:
    match part:
        case Heading():
            return _each(f"h{part.level}", [part.text])
        case Paragraph(role=""):
            return _each("p", [part.text])
        case Paragraph():
            return f'<p class="{part.role}">{_inline(part.text)}</p>'
        case Items(first=None):
            return f"<ul>{_each('li', part.items)}</ul>"
        case Items():
            return f'<ol start="{part.first}">{_each("li", part.items)}</ol>'
        case Aside():
            return _box("aside", _inline(part.text))
        case Command():
            return _box("command", f"<code>{escape(part.line)}</code>")
        case TextTable():
            rows = "\n".join(f"<tr>{_each('td', row)}</tr>" for row in part.rows)
            return f'<table class="grid" width="100%">{_head(part)}\n{rows}</table>'
        case Picture():
            source = f"data:image/png;base64,{b64encode(part.png).decode()}"
            image = f'<img alt="{escape(part.description)}" width="{part.width}" src="{source}">'
            caption = f'<br><span class="small">{escape(part.caption)}</span>'
            return f'<p class="picture">{image}{caption if part.caption else ""}</p>'
        case _:
            assert_never(part)


def _head(table: TextTable) -> str:
    widths = [f' width="{share}%"' for share in table.shares] or [""] * len(table.head)
    cells = (
        f"<th{wide}>{escape(name)}</th>" for wide, name in zip(widths, table.head, strict=True)
    )
    return f"<thead><tr>{''.join(cells)}</tr></thead>"


def _box(role: str, content: str) -> str:
    """A table, because Qt pads nothing else."""
    cell = f'<td class="{role}">{content}</td>'
    return f'<table class="box" role="presentation" width="100%"><tr>{cell}</tr></table>'
