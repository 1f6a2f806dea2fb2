"""Makes a rulebook, a report or a kit. This is the slow part: it plays matches and draws."""

from builder.document import Design
from builder.engine.words import counted
from builder.export.example import worked_example
from builder.export.kit import kit
from builder.export.order import Export, Format, Kind, Order
from builder.export.page import Page
from builder.export.paper.booklet import booklet
from builder.export.paper.hands import with_hands_drawn
from builder.export.paper.sheets import as_pdf, as_png, size_of, wake_qt
from builder.export.rehearsal import rehearse
from builder.export.rulebook import rulebook
from builder.games import compile_design
from builder.lab.results import simulate
from builder.lab.study import Plan, Watch, unwatched
from builder.lab.workers import Workers

_MOST_PROOFS = 60


def compose(
    design: Design, order: Order, workers: Workers | None = None, watch: Watch = unwatched
) -> Page:
    """Plays the matches, and says what the export says. A kit's page is its rulebook."""
    wake_qt()
    if order.kind is Kind.REPORT:
        from builder.export.report import report  # Its charts are slow to load.

        plan = Plan(order.games, order.seed, order.bots, order.full)
        return report(design, simulate(design, plan, workers, watch))
    compiled = compile_design(design)
    if compiled.stand_in:
        return rulebook(design, compiled)
    rehearsal = rehearse(compiled.rules, order.seed)
    example = worked_example(compiled, rehearsal)
    return rulebook(design, compiled, example, rehearsal.minutes, order.opened)


def bind(page: Page, design: Design, order: Order, proofs: bool = False) -> Export:
    """Gives a composed page the format that was ordered."""
    wake_qt()
    if order.format is not Format.MARKDOWN:
        page = with_hands_drawn(page, order.four_colour)
    if order.format is not Format.PDF:
        return Export(order.format, page)
    if order.kind is Kind.KIT:
        sheets, summary = kit(design, compile_design(design), page, order)
    else:
        sheets = booklet(page, order.paper, with_cards=not design.stand_in)
        summary = f"{counted(len(sheets), 'page')}."
    pdf = as_pdf(sheets, order.paper, f"{page.title}: {order.kind}")
    shown = sheets[:_MOST_PROOFS] if proofs else ()
    pictures = tuple(as_png(sheet, size_of(order.paper)) for sheet in shown)
    return Export(Format.PDF, pdf, pictures, summary)
