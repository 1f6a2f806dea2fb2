"""Makes a rulebook, a report or a kit. This is the slow part: it plays matches and draws."""

from builder.document import Design
from builder.engine.words import counted
from builder.export.example import worked_example
from builder.export.kit import kit
from builder.export.page import Page
from builder.export.paper.booklet import booklet
from builder.export.paper.sheets import as_pdf, as_png, size_of, start_qt
from builder.export.paper.zones import with_zones_drawn
from builder.export.request import Export, ExportRequest, Format, Kind
from builder.export.rulebook import rulebook
from builder.export.sample_matches import play_samples
from builder.games import compile_design
from builder.lab.results import simulate
from builder.lab.study import Plan, Watch, unwatched
from builder.lab.workers import Workers

_MOST_PREVIEWS = 60


def compose(
    design: Design, request: ExportRequest, workers: Workers | None = None, watch: Watch = unwatched
) -> Page:
    """Plays the matches, and says what the export says. A kit's page is its rulebook."""
    start_qt()
    if request.kind is Kind.REPORT:
        from builder.export.report import report  # Its charts are slow to load.

        plan = Plan(request.games, request.seed, request.bots, request.full)
        return report(design, simulate(design, plan, workers, watch))
    compiled = compile_design(design)
    if compiled.stand_in:
        return rulebook(design, compiled, opened=request.opened)
    samples = play_samples(compiled.rules, request.seed)
    example = worked_example(compiled, samples)
    return rulebook(design, compiled, example, samples.minutes, request.opened)


def render(page: Page, design: Design, request: ExportRequest, previews: bool = False) -> Export:
    """Gives a composed page the format that was requested."""
    start_qt()
    if request.format is not Format.MARKDOWN:
        page = with_zones_drawn(page, request.four_colour)
    if request.format is not Format.PDF:
        return Export(request.format, page)
    if request.kind is Kind.KIT:
        sheets, summary = kit(design, compile_design(design), page, request)
    else:
        sheets = booklet(page, request.paper)
        summary = f"{counted(len(sheets), 'page')}."
    pdf = as_pdf(sheets, request.paper, f"{page.title}: {request.kind}")
    shown = sheets[:_MOST_PREVIEWS] if previews else ()
    pictures = tuple(as_png(sheet, size_of(request.paper)) for sheet in shown)
    return Export(Format.PDF, pdf, pictures, summary)
