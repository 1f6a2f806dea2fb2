"""Exporting from the window."""

from builder.ui.export.dialog import ExportDialog
from builder.ui.export.prose_banner import ProseBanner

__all__ = ["ExportDialog", "ProseBanner"]
