"""What the prompt bar shows, as a value."""

from collections.abc import Callable
from dataclasses import dataclass, field

ENTER, SPACE, ESCAPE = "Enter", "Space", "Esc"


@dataclass(frozen=True)
class Choice:
    label: str
    key: str
    act: Callable[[], object] = field(compare=False)
    primary: bool = False
    enabled: bool = True
    checked: bool | None = None
    """None unless it is one of several that can be ticked."""
    face: tuple[int, str] | None = None
    """A seat and a pose."""
    suit: str = ""
    caption: str | None = None
    """Written on the button in place of the label, which still names it."""
    apart: bool = False
    """Starts a new group."""
    is_answer: bool = True
    """The arrows pass by any other, since they may have been meant for a card."""


@dataclass(frozen=True)
class Prompt:
    text: str
    choices: tuple[Choice, ...] = ()
