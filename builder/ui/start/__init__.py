"""Where a design begins: the start page, and the choice of table for a new one."""

from builder.ui.start.page import StartPage
from builder.ui.start.table_dialog import TableDialog

__all__ = ["StartPage", "TableDialog"]
