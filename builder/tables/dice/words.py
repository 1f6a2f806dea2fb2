"""The dice table's rules in words. Each property is one sentence or a few, for any set of rules."""

from builder.blocks.wording import Words
from builder.engine.words import counted, listed, sentences
from builder.tables.dice.rules import DiceRules


class DiceWords(Words):
    rules: DiceRules

    @property
    def the_dice(self) -> str:
        return "the die" if self.rules.dice == 1 else "the dice"

    @property
    def total(self) -> str:
        return "your team's total" if self.rules.sides == "teams" else "your total"

    @property
    def the_start(self) -> str:
        rules, count = self.rules, max(self.rules.dice, self.rules.pool)
        kind = "" if len(rules.die) == 6 or rules.die_faces else f"{rules.faces}-sided "
        dice = f"one {kind}die" if count == 1 else f"{count} {kind}dice"
        dice += f" with the faces {listed(map(str, rules.die))}" * bool(rules.die_faces)
        if rules.players == 1:
            return f"Take {dice}."
        later = "In each later game, the next player to the left starts."
        return sentences(f"Take {dice}, and choose who starts.", later * (self.goal.length != 1))

    @property
    def a_turn(self) -> str:
        """Where throws do not add up, how one begins."""
        rules = self.rules
        return "" if rules.adds_throws or rules.pool else f"On your turn, roll {self.the_dice}."

    @property
    def drafting(self) -> str:
        rules, dice = self.rules, counted(self.rules.dice, "die", "dice")
        is_safe = " They cannot bust." * (rules.pushes and rules.adds_throws)
        return (
            f"Begin your turn by taking {dice} from the pool, without rolling. "
            f"They take the place of your first roll.{is_safe} If the pool is empty, first roll "
            f"all {rules.pool} dice to make a new one."
        )

    @property
    def keeping(self) -> str:
        return (
            f"You have up to {counted(self.rules.throws_each, 'roll')} a turn. Before each further "
            "one, keep any of the dice and roll the others. You may roll a kept die later."
        )

    @property
    def pushing(self) -> str:
        rules = self.rules
        if not rules.adds_throws:
            again = "After those, you may roll on in the same way"
            again = (
                again if rules.keeps else f"{self.a_turn} You may roll all your dice afresh".strip()
            )
            loss = "cross out an empty box, for no points" if rules.boxes else "score nothing"
            return (
                f"{again}, as often as you dare. If a die that you then roll shows a "
                f"{rules.bust_face}, you go bust: {loss}, and end your turn."
            )
        shows, adds = (
            ("it shows", "what it shows") if rules.dice == 1 else ("any shows", "their sum")
        )
        begin = f"On your turn, roll {self.the_dice}. If {shows}"
        if rules.pool:
            begin = f"What you take starts the points of this turn. If you roll on, and {shows}"
        return (
            f"{begin} a {rules.bust_face}, you go bust: you lose the points of this turn, and it "
            f"ends. Otherwise add {adds} to the points of this turn, and choose: roll again, or "
            f"bank. To bank, add those points to {self.total} and end your turn."
        )

    @property
    def pushing_in_brief(self) -> str:
        rules = self.rules
        if rules.adds_throws:
            return f"Roll to add points, or bank them. A {rules.bust_face} loses the turn's points."
        loss = "crosses out a box" if rules.boxes else "scores nothing"
        when = "Roll on after that" if rules.keeps else "Roll afresh"
        return f"{when} if you dare, but then a {rules.bust_face} {loss}."

    @property
    def banking(self) -> str:
        """Where no card says what the dice score."""
        if self.rules.boxes:
            return ""
        ending = f"When you stop, bank the sum of the dice: add it to {self.total}."
        safe = "Banked points are never lost." * (not self.rules.exact)
        return sentences(ending * self.rules.keeps, "Write down each new total.", safe)

    @property
    def the_card(self) -> str:
        whose = "your team's" if self.rules.sides == "teams" else "your"
        fill = (
            f"When you stop, fill one empty box of {whose} score card. If the dice do not fit it, "
            "it scores 0."
        )
        return "\n".join((fill, *(f"{box.name}: {box.about}." for box in self.rules.boxes)))

    @property
    def racing(self) -> str:
        full = "If the cards fill up first, the highest total wins."
        return sentences(
            self.goal.ending,
            "Points count only once they are banked." * self.rules.adds_throws,
            full * bool(self.rules.boxes),
        )

    @property
    def hitting_the_target(self) -> str:
        stop = "You must bank once you reach or pass it." * self.rules.adds_throws
        exact = "It must be hit exactly: if a turn would take you past it, count the rest back."
        return sentences(self.racing, exact, stop)

    @property
    def most_points(self) -> str:
        rules, turns = self.rules, counted(self.rules.turns_each, "turn")
        if rules.players == 1:
            play = "Fill the card" if rules.boxes else f"Play {turns}"
            return f"{play}, and see how high a total you can reach."
        when = "When the cards are full" if rules.boxes else f"After {turns} each"
        return f"{when}, the highest total wins; equal totals share the win."

    @property
    def one_game(self) -> str:
        """Of several."""
        if self.rules.boxes:
            return f"Each game is one score card. {self.most_points}"
        return (
            f"The first {self.side} to bank {self.rules.target_score} points wins the game, and "
            "all others lose it. Each game starts from nothing."
        )
