"""The product's colours, light and dark: paper and ink, felt green, and a little brass."""

from collections.abc import Mapping
from dataclasses import dataclass

from builder.catalog import GROUPS


@dataclass(frozen=True)
class Palette:
    dark: bool
    window: str
    """Behind everything, and the canvas."""
    panel: str
    raised: str
    """Cards, fields and buttons."""
    line: str
    ink: str
    muted: str
    accent: str
    on_accent: str
    brass: str
    """Feelings, and whatever lights up."""
    good: str
    warning: str
    danger: str
    series: tuple[str, ...]
    """Nine hues that can be told apart, for groups, seats and chart lines."""

    @property
    def groups(self) -> Mapping[str, str]:
        return dict(zip(GROUPS, self.series, strict=True))


def _hues(text: str) -> tuple[str, ...]:
    return tuple(text.split())


LIGHT = Palette(
    dark=False,
    window="#f1ece1",
    panel="#faf7f0",
    raised="#ffffff",
    line="#dcd4c3",
    ink="#22252c",
    muted="#676257",
    accent="#126b59",
    on_accent="#ffffff",
    brass="#8f6008",
    good="#27713a",
    warning="#9a5200",
    danger="#b8302b",
    series=_hues("#2563b0 #c2417a #b36a00 #12806b #7250b8 #c2502a #0e7c9b #5f7d16 #64708a"),
)

DARK = Palette(
    dark=True,
    window="#14171d",
    panel="#1b1f27",
    raised="#272c37",
    line="#373e4c",
    ink="#eeeae0",
    muted="#a3a7b1",
    accent="#5ccfb0",
    on_accent="#0b211b",
    brass="#ecbd5c",
    good="#7bd389",
    warning="#f2a950",
    danger="#ff857a",
    series=_hues("#74aef5 #f287b5 #f0b24e #52cbb0 #b29af0 #f5926b #5cc6e4 #aecb5f #a4b0c9"),
)


def mix(base: str, other: str, share: float) -> str:
    """`base` blended with a share of `other`."""
    pairs = zip(bytes.fromhex(base[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
