"""Blocks that say who plays with whom."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Rule
from builder.blocks.rules.needs import EVEN_PLAYERS
from builder.blocks.wording import Words


def _teams(w: Words) -> str:
    count, size = len(w.rules.standing_sides()), w.rules.team_size
    seating = "Partners sit opposite" if size == 2 else "Teammates sit evenly round the table"
    pooled = "What its members score is added together. " if w.rules.table.scores_points else ""
    return (
        f"Form {count} teams of {size}, for the whole match. {seating}, and share a score. {pooled}"
        "A team wins or loses as one, and whatever it wins or pays counts once."
    )


def _alone(w: Words) -> str:
    if w.rules.players == 1:
        return "You play alone."
    if w.rules.has_secret_sides:
        return "Everyone keeps a score of their own, though partners change from deal to deal."
    own_score = "" if w.goal.is_one_win else ", and keeps a score of their own"
    return f"Everyone plays for themselves{own_score}."


def _one_against_the_rest(w: Words) -> str:
    return (
        f"In each {w.round} the dealer plays alone against all the others, who are one side for "
        f"that {w.round} only, and not one another's rivals. Everyone keeps their own score."
    ) + (" The deal passes over anyone who is out." if w.goal.eliminates else "")


def _scoring_one_against_the_rest(w: Words) -> str:
    if not w.rules.table.scores_points:
        return (
            "In calls the rest count as one team: they win or lose together, unless a rule leaves "
            "some of them out. Where a rule only says that one side loses, the other does not win."
        )
    halves = " (a half goes to the even number)" if w.rules.players % 2 else ""
    return (
        f"Take the average of the other players' points, to the nearest whole point{halves}. The "
        "dealer's points less that average are the margin. From here on, the dealer's points for "
        f"the {w.round} are the margin, and each other player's are its opposite: their own count "
        "no further."
    )


RULES = (
    Rule(
        "direct-confrontation",
        Step.SET_UP,
        _alone,
        sets={"sides": "alone"},
        default_for=("sides",),
        opens_step=True,
    ),
    Rule(
        "team-vs-team",
        Step.SET_UP,
        _teams,
        sets={"sides": "teams"},
        answers={"team-size": {"small": {"team_size": 3}, "large": {"team_size": 4}}},
        needs=(EVEN_PLAYERS,),
        brief="Teams of {team_size} share a score.",
        opens_step=True,
    ),
    Rule(
        "one-against-the-rest",
        Step.SET_UP,
        _one_against_the_rest,
        uses=(Feature.ROUNDS,),
        sets={"sides": "dealer-alone"},
        also_says={Step.SCORE: _scoring_one_against_the_rest},
        brief="The dealer plays alone against the rest, and settles with each.",
        revision=1,
    ),
)
