"""The Rules tab: the rulebook as it stands, beside everything that the file says in words."""

from builder.ui.rules.tab import RulesTab

__all__ = ["RulesTab"]
