"""Exports: the design file, the rulebook, the report and the print kit.

These names are light: they load neither Qt nor the bots. `render` does the heavy work.
"""

from builder.export.file_prose.authorship import Opened
from builder.export.file_prose.rewrite import Drift, prose_drift, with_rewritten_prose
from builder.export.file_prose.update import ProseUpdate
from builder.export.html import as_rich_text
from builder.export.markdown import as_markdown
from builder.export.rulebook import rulebook

__all__ = [
    "Drift",
    "Opened",
    "ProseUpdate",
    "as_markdown",
    "as_rich_text",
    "prose_drift",
    "rulebook",
    "with_rewritten_prose",
]
