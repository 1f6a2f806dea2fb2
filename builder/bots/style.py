"""A bot's style: the habits that nobody has measured in people, so that the lab can vary them."""

from typing import Any, NamedTuple

from builder.errors import UsageError, unknown


class Style(NamedTuple):
    boldness: float = 0
    hits_leader: float = 1
    reaction: float = 1
    jumpiness: float = 1
    memory: float = 1
    # The rest place a bot on the ladder of skill.
    care: float = 1
    """The share of its moves that it thinks about. It makes the others at random."""
    slips: bool = True
    """Whether it misjudges cards on purpose, where its level does so to be a fair opponent."""
    search: float = 1
    """The share of its level's budget for looking ahead."""

    def over(self, other: "Style") -> "Style":
        """The other, with whatever is unusual in this one."""
        return other._replace(**self.unusual)

    @property
    def unusual(self) -> dict[str, Any]:
        return {
            name: value for name, value in self._asdict().items() if value != getattr(USUAL, name)
        }


class Trait(NamedTuple):
    label: str
    low: float
    high: float
    about: str


USUAL = Style()
TRAITS = {
    "boldness": Trait("Boldness", -2, 2, "How readily it doubles, raises, bluffs or throws again."),
    "hits_leader": Trait(
        "Hits the leader", 0, 1, "How often it picks on the leader, and not on any rival."
    ),
    "reaction": Trait("Reaction time", 0.25, 4, "In a race for cards: times the usual."),
    "jumpiness": Trait(
        "Jumpiness",
        0,
        4,
        "How readily it calls on a gesture that may mean nothing: times the usual.",
    ),
    "memory": Trait("Memory", 0, 2, "For the cards that pass in a race: times the usual."),
}
"""Those that a designer may adjust."""
STYLES = {
    "usual": USUAL,
    "bold": Style(boldness=1),
    "careful": Style(boldness=-1),
    "hits-anyone": Style(hits_leader=0),
    "quick": Style(reaction=0.5),
    "slow": Style(reaction=2),
    "jumpy": Style(jumpiness=2),
    "calm": Style(jumpiness=0.25),
}


def bots_of(style: str) -> str:
    """A named style, as the subject of a sentence."""
    return "bots that hit anyone" if style == "hits-anyone" else f"{style} bots"


def style_from(text: str) -> Style:
    """Styles and traits, with commas between them: `bold,reaction=1.5`."""
    style = USUAL
    for part in text.lower().split(","):
        name, equals, value = (each.strip() for each in part.partition("="))
        if equals:
            name = name.replace("-", "_")
            style = style._replace(**{name: _level_of(name, value)})  # type: ignore[arg-type]
        elif name in STYLES:
            style = STYLES[name].over(style)
        else:
            raise unknown("style", name, STYLES)
    return style


def style_text(style: Style) -> str:
    """As `style_from` reads it."""
    traits = ",".join(f"{name}={value:g}" for name, value in style.unusual.items())
    return next((name for name, each in STYLES.items() if each == style), traits)


def _level_of(name: str, text: str) -> float:
    if name not in TRAITS:
        raise unknown("trait", name, TRAITS)
    _, low, high, _ = TRAITS[name]
    try:
        level = float(text)
    except ValueError:
        level = high + 1
    if not low <= level <= high:
        raise UsageError(f"'{name}' must be a number from {low:g} to {high:g}, not '{text}'.")
    return level
