"""A turn table on a screen: its rules in a few lines, its faces, and the prompt for a move."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from builder.blocks.compiled import Step
from builder.blocks.declaration import Rule
from builder.blocks.looks import PLAIN
from builder.engine.decisions import Decision
from builder.engine.events import Event
from builder.engine.goals import goal_of
from builder.engine.rules import Rules, cached_on_rules
from builder.engine.zones import Zone
from builder.tables import spec_of
from builder.tables.frame import Prompt, RoundTerms
from builder.tables.scene import Scene, V
from builder.tables.screen import MOOD_MS, Screen, SeatPose, round_terms
from builder.tables.turns.words import TurnWords


class TurnScreen(Screen[V]):
    moods: ClassVar[Mapping[str, str]] = {}
    """By type of event, the pose that its `seat` takes for a moment. The first that fits wins."""
    ending_event: ClassVar[str] = ""
    """The type of event whose `text` says why play stopped."""

    def terms(self, scene: Scene[V]) -> RoundTerms:
        """A table whose words are not `TurnWords` has its own."""
        view = scene.view
        goal, (aim, lines) = goal_of(view.rules), _summary(view.rules)
        reminder = goal.reminder * (goal.length != 1)
        return round_terms(scene, aim, [reminder, *view.badges(None), *lines])

    def briefs(self, words: Any, playing: Sequence[Rule]) -> list[str]:
        """A line for each rule of play. `playing` are the table's own blocks that are at work."""
        return [words.say(rule.brief) for rule in playing]

    def pose(self, scene: Scene[V], seat: int) -> SeatPose:
        for type_, pose in self.moods.items():
            if (event := scene.recent(type_, MOOD_MS)) and event.data["seat"] == seat:
                return SeatPose(pose)
        return self.other_pose(scene, seat)

    def other_pose(self, scene: Scene[V], seat: int) -> SeatPose:
        """Where none of the `moods` fits."""
        return SeatPose()

    def explanation(self, scene: Scene[V]) -> str:
        end = scene.latest.get(self.ending_event)
        return str(end.data["text"]) if end else ""

    def prompt(self, scene: Scene[V], decision: Decision, zones: Sequence[Zone]) -> Prompt:
        if decision.kind == scene.view.rules.table.move_kind:
            return self.move_prompt(scene, decision, zones)
        return super().prompt(scene, decision, zones)

    def move_prompt(self, scene: Scene[V], decision: Decision, zones: Sequence[Zone]) -> Prompt:
        return super().prompt(scene, decision, zones)


def last_moves(scene: Scene[Any], *types: str) -> list[Event]:
    """The events of these types in the last turn that had any, in their order."""
    found: list[Event] = []
    for event in reversed(scene.events):
        if event.type == "turn" and found:
            break
        if event.type in types:
            found.append(event)
    return found[::-1]


class _Summary(NamedTuple):
    aim: str
    lines: list[str]


@cached_on_rules
def _summary(rules: Rules) -> _Summary:
    """House rules come first, as the least known. One on a card or an event is read there."""
    spec, at_work = spec_of(rules), rules.credited
    words, screen = spec.blocks.words(rules, PLAIN), spec.screen
    assert isinstance(words, TurnWords) and isinstance(screen, TurnScreen)
    playing = [
        rule
        for rule in spec.blocks.rules
        if rule.block in at_work and rule.step in (Step.PLAY, Step.SCORE) and not rule.uses
    ]
    own = (rule.text for rule in rules.house_rules if not (rule.card or rule.event))
    return _Summary(words.aim.rstrip("."), [*own, *screen.briefs(words, playing)])
