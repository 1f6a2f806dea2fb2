"""The Design tab: palette, canvas, feelings shelf and inspector."""

from builder.ui.design.tab import DesignTab

__all__ = ["DesignTab"]
