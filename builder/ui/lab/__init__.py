"""The strip of figures under the canvas, and the Lab tab."""

from typing import TYPE_CHECKING, Any

from builder.ui.lab.strip import FiguresStrip

if TYPE_CHECKING:
    from builder.ui.lab.tab import LabTab

__all__ = ["FiguresStrip", "LabTab"]


def __getattr__(name: str) -> Any:
    """The tab brings the chart library with it, which the strip must not wait for."""
    if name == "LabTab":
        from builder.ui.lab.tab import LabTab

        return LabTab
    raise AttributeError(name)
