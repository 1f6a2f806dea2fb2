"""What house rules are worth to a seat, judged from its own view. All figures are in stakes."""

from builder.bots.weighing.forecast import Case, Forecast
from builder.bots.weighing.things import worth_of_one
from builder.bots.weighing.weigher import Gains, Weigher

__all__ = ["Case", "Forecast", "Gains", "Weigher", "worth_of_one"]
