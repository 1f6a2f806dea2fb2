"""A setting: a value that a designer may change, with its range and its words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from builder.errors import UsageError

_LONGEST_CARD_LIST = 400
_ABBREVIATIONS = ("s", "ms")
Kind = Literal[
    "number",
    "switch",
    "choice",
    "word",
    "numbers",
    "lists",
    "ranks",
    "contracts",
    "boxes",
    "cards",
    "board",
    "squares",
]


@dataclass(frozen=True)
class Setting:
    key: str
    label: str
    kind: Kind
    default: Any
    help: str = ""
    low: int = 0
    high: int = 0
    """Bounds a number, or the length of a word."""
    unit: str = ""
    choices: Mapping[Any, str] = field(default_factory=dict)
    """Each allowed value, and its label."""
    parse: Callable[[Any], Any] | None = None
    """Checks a structured value and turns it into what the engine reads."""
    matters: Callable[[Any], object] | None = field(default=None, compare=False)
    """Takes the rules. The inspector leaves it out while it could change nothing."""
    zero_means: str = ""
    """What 0, or an empty list, is called where it is not meant as an amount."""

    def only_if(self, matters: Callable[[Any], object]) -> Self:
        return replace(self, matters=matters)

    def with_zero_as(self, meaning: str) -> Self:
        return replace(self, zero_means=meaning)

    def in_words(self, value: Any) -> str:
        """A value as it is stored, for people to read. It need not be one that is allowed."""
        if isinstance(value, bool):
            return "yes" if value else "no"
        if self.zero_means and not value:
            return self.zero_means
        if self.kind in ("contracts", "boxes"):
            return "a list of its own"
        if isinstance(value, Mapping):
            return "a layout of its own" if value else "plain"
        if isinstance(value, list | tuple):
            if any(isinstance(each, list | tuple) for each in value):
                return "; ".join(map(self.in_words, value))
            return ", ".join(map(str, value)) or "none"
        if value in self.choices:
            return self.choices[value]
        is_singular = value == 1 and self.unit not in _ABBREVIATIONS
        return f"{value} {self.unit.removesuffix('s') if is_singular else self.unit}".rstrip()

    def checked(self, value: Any) -> Any:
        """The value as the engine takes it, or a UsageError that states the range."""
        if self.parse:
            return self.parse(value)
        if not self._allows(value):
            raise UsageError(f"The setting '{self.key}' must be {self.allowed}, not {value!r}.")
        return value.upper() if self.kind == "word" else value

    def _allows(self, value: Any) -> bool:
        match self.kind:
            case "number":
                return type(value) is int and self.low <= value <= self.high
            case "switch":
                return type(value) is bool
            case "word":
                fits = isinstance(value, str) and self.low <= len(value) <= self.high
                return fits and value.isprintable() and " " not in value
            case "cards":
                return isinstance(value, str) and 0 < len(value.strip()) <= _LONGEST_CARD_LIST
            case _:
                return any(type(value) is type(each) and value == each for each in self.choices)

    @property
    def allowed(self) -> str:
        match self.kind:
            case "number":
                return f"a whole number from {self.low} to {self.high}"
            case "switch":
                return "true or false"
            case "word":
                return f"one word of {self.low} to {self.high} letters"
            case "cards":
                return "words for some cards, such as twos or jokers"
            case _:
                return "one of " + ", ".join(map(str, self.choices))


def number(
    key: str, label: str, default: int, low: int, high: int, unit: str = "", help: str = ""
) -> Setting:
    return Setting(key, label, "number", default, help, low, high, unit)


def switch(key: str, label: str, default: bool = False, help: str = "") -> Setting:
    return Setting(key, label, "switch", default, help)


def choice(key: str, label: str, choices: Mapping[Any, str], help: str = "") -> Setting:
    """The first of the choices is the default."""
    return Setting(key, label, "choice", next(iter(choices)), help, choices=choices)
