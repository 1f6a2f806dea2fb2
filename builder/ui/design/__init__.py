"""The Design tab: palette, canvas, target feelings and inspector."""

from builder.ui.design.tab import DesignTab

__all__ = ["DesignTab"]
