"""How much a traitor dares in a deal."""

from builder.bots.traitor import can_afford_blame, is_traitor, table_is_about_to_win
from builder.engine.view import View

BOLD, WARY = 70, 110
"""How much it minds a blame chip, where 100 is as much as it wants a failure. So when it is wary
it spoils a task only if the blame will fall on others."""


def caution(view: View, seat: int) -> int:
    return BOLD if can_afford_blame(view, seat) or table_is_about_to_win(view) else WARY


def spoils_own_task(view: View, seat: int) -> bool:
    return is_traitor(view, seat) and caution(view, seat) == BOLD
