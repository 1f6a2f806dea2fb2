"""The ladder of skill: bots that think more and more, and the duels between them."""

from builder.bots.style import Style
from builder.lab.trials import Duel, Styled

RANDOM = Styled("random")
HASTY = Styled("casual", Style(slips=False, care=0.75))
STEADY = Styled("casual", Style(slips=False))
PLANNER = Styled("expert", Style(search=0.1))
EXPERT = Styled("expert")

SENSE = Duel("sense", STEADY, RANDOM)
SKILL = Duel("skill", STEADY, HASTY)
MASTERY = Duel("mastery", EXPERT, STEADY)
PARTNER = Duel("partner_effect", RANDOM, Styled("casual"), whole_side=False)

QUICK_DUELS = (SENSE, SKILL, PARTNER)
LAST_STEP = Duel("last_step", EXPERT, PLANNER)
SLOW_STEPS = (Duel("first_step", HASTY, RANDOM), Duel("third_step", PLANNER, STEADY), LAST_STEP)
"""With SKILL, which is the second, they are the whole ladder."""
STEPS = {
    "first_step": "Hasty over random",
    "skill": "Steady over hasty",
    "third_step": "Planner over steady",
    "last_step": "Expert over planner",
}
