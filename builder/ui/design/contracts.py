"""The contracts of the tricks table, in the inspector."""

from builder.blocks import Setting
from builder.ui.session import Session
from builder.ui.widgets import Label


class ContractList(Label):
    def __init__(self, session: Session, setting: Setting) -> None:
        super().__init__(setting.label)
