"""Blocks that give each player a goal of their own."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Rule, Text
from builder.blocks.rules.goals import ENDING, USUAL_ROUNDS
from builder.blocks.rules.needs import RIVALS
from builder.blocks.wording import Words
from builder.engine.words import sentences


def _with_the_cards(w: Words, how: str) -> str:
    *kinds, remarks = w.look.dress(w.rules.table.goal_cards.in_words(w.rules)).split("\n")
    if len(kinds) == 1:
        return f"{how}\nThe goal cards are all of one kind. {kinds[0].removeprefix('- ')} {remarks}"
    return "\n".join((f"{how} The goal cards are:", *kinds, remarks))


def _secret_goals(w: Words) -> str:
    return _with_the_cards(
        w,
        f"For each {w.round}, shuffle all the goal cards and deal two to each player. Look at "
        "them and at your hand, lay one face down in front of you, and put the other back unseen.",
    )


def _chosen_goals(w: Words) -> str:
    return _with_the_cards(
        w,
        f"Every player has the same goal cards. In each {w.round}, look at your hand and lay one "
        "of them face down in front of you; all choose at once. You may choose the same one "
        "again, or the same as another player.",
    )


def _open_goals(w: Words) -> str:
    odd = " The dealer, who is left over, shares the last." if w.rules.players % 2 else ""
    return _with_the_cards(
        w,
        f"For each {w.round}, shuffle all the goal cards. Turn one up between the two players on "
        "the dealer's left, another between the next two, and so on round the table. Each is the "
        f"goal of both its players.{odd}",
    )


def _scoring(w: Words) -> str:
    rules = w.rules
    usual = shown = ""
    if rules.personal_goals != "open":
        usual = "" if rules.only_goals_score else w.scoring
        shown = "When play ends, all turn their goals up."
    payee = "your team" if rules.sides == "teams" else "you"
    paid = f"A goal that you met brings {payee} what its card says; a missed one costs nothing."
    if rules.only_goals_score:
        how = f"Those are your points for the {w.round}, in place of what the contract would score."
    else:
        how = (
            "Its stakes come from nobody, and are added later, with the other payments. They are "
            f"no part of the {w.round}'s {'points' if rules.table.scores_points else 'result'}."
        )
    return sentences(usual, shown, paid, how)


def _way_to_win(block: str, way: str, dealing: Text, taking: str) -> Rule:
    return Rule(
        block,
        Step.END,
        ENDING,
        uses=(Feature.PERSONAL_GOALS,),
        also_says={Step.BEFORE_PLAY: dealing, Step.SCORE: _scoring},
        brief=f"{taking} each {{round}}; it pays if met. Highest total wins.",
        sets={"goal": "most", "personal_goals": way},
        settings=(USUAL_ROUNDS,),
        needs=(RIVALS,),
        title="Goals",
        revision=1,
    )


RULES = (
    _way_to_win("hidden-personal-goal", "secret", _secret_goals, "Keep a secret goal"),
    _way_to_win("set-your-own-goal", "chosen", _chosen_goals, "Secretly choose a goal"),
    Rule(
        "conflicting-goals",
        Step.BEFORE_PLAY,
        _open_goals,
        uses=(Feature.PERSONAL_GOALS,),
        also_says={Step.SCORE: _scoring},
        brief="Neighbours contest a face-up goal, which pays on top of the score.",
        sets={"personal_goals": "open"},
        needs=(RIVALS,),
        title="Goals",
        revision=1,
    ),
)
