"""Makes a rulebook, a report or a kit. This is the slow part: it plays matches and draws."""

from collections.abc import Sequence
from dataclasses import replace

from builder.blocks import Compiled, compile_design
from builder.document import Design
from builder.engine.events import counted
from builder.export.example import worked_example
from builder.export.kit import kit
from builder.export.order import Export, Format, Kind, Order
from builder.export.page import Page
from builder.export.paper.booklet import booklet
from builder.export.paper.hands import with_hands_drawn
from builder.export.paper.sheets import Sheet, as_pdf, as_png, size_of, wake_qt
from builder.export.rehearsal import rehearse
from builder.export.rulebook import rulebook
from builder.lab.results import simulate
from builder.lab.study import Plan, Watch, unwatched
from builder.lab.workers import Workers

_MOST_PROOFS = 60


def make(
    design: Design,
    order: Order,
    workers: Workers | None = None,
    watch: Watch = unwatched,
    proofs: bool = False,
) -> Export:
    """`workers` and `watch` serve a report's batch."""
    wake_qt()
    compiled = compile_design(design)
    if order.kind is Kind.REPORT:
        from builder.export.report import report  # Its charts are slow to load.

        plan = Plan(order.games, order.seed, order.bots, order.full)
        page = report(design, simulate(design, plan, workers, watch))
    else:
        page = _full_rulebook(design, compiled, order)
    if order.kind is Kind.KIT:
        sheets, summary = kit(design, compiled, page, order)
        return replace(_printed(sheets, page, order, proofs), summary=summary)
    if order.format is Format.PDF:
        return _printed(booklet(page, order.paper, not design.stand_in), page, order, proofs)
    return Export(order.format, page)


def _full_rulebook(design: Design, compiled: Compiled, order: Order) -> Page:
    if compiled.stand_in:
        return rulebook(design, compiled)
    rehearsal = rehearse(compiled.rules, order.seed)
    page = rulebook(design, compiled, worked_example(compiled, rehearsal), rehearsal.minutes)
    return page if order.format is Format.MARKDOWN else with_hands_drawn(page, order.four_colour)


def _printed(sheets: Sequence[Sheet], page: Page, order: Order, proofs: bool) -> Export:
    pdf = as_pdf(sheets, order.paper, f"{page.title}: {order.kind}")
    shown = sheets[:_MOST_PROOFS] if proofs else ()
    pictures = tuple(as_png(sheet, size_of(order.paper)) for sheet in shown)
    return Export(Format.PDF, pdf, pictures, f"{counted(len(sheets), 'page')}.")
