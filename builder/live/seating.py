"""Who may sit at one screen, and what they may choose to play."""

from collections.abc import Callable, Sequence

from builder.bots import PERSON
from builder.engine.rules import Rules
from builder.engine.seat_names import SEAT_NAMES
from builder.live.host import USUAL_BOT
from builder.tables import spec_of


class GameSetup:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        screen = spec_of(rules).screen
        self.lesson = screen.lesson
        self.shares_a_screen = screen.shares_a_screen(rules)
        self.has_hands = bool(rules.deck.cards)

    @property
    def seat_labels(self) -> list[str]:
        rules, names = self._rules, SEAT_NAMES[: self._rules.players]
        if rules.sides != "teams":
            return list(names)
        teams = len(rules.standing_sides())
        return [f"{name}, team {seat % teams + 1}" for seat, name in enumerate(names)]

    @property
    def practices(self) -> dict[str, str]:
        """Their labels, by id."""
        practices = spec_of(self._rules).screen.practices(self._rules)
        return {id_: practice.label for id_, practice in practices.items()}

    @property
    def warm_up(self) -> Callable[[], None] | None:
        """A job that makes the expert's first move quick."""
        return spec_of(self._rules).bots.warm_up

    def rules_for(self, practice: str) -> Rules:
        """The whole match's, unless this is the id of a practice."""
        chosen = spec_of(self._rules).screen.practices(self._rules).get(practice)
        return chosen.rules if chosen else self._rules

    def seated(self, wishes: Sequence[str]) -> list[str]:
        """A line-up, as far as these rules allow, and never without a person."""
        count = self._rules.players
        players = [*wishes, *[USUAL_BOT] * count][:count]
        people = [seat for seat, player in enumerate(players) if player == PERSON]
        if not people:
            players[0] = PERSON
        for seat in () if self.shares_a_screen else people[1:]:
            players[seat] = USUAL_BOT
        return players
