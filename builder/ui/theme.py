"""The theme: the light or the dark palette, applied to the application."""

from dataclasses import asdict
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from builder.art.palette import DARK, LIGHT, Palette, mix
from builder.paths import RESOURCES

_Role = QPalette.ColorRole
_TEXT_PIXELS = 13


def colours() -> Palette:
    """The palette in force. Ask while painting: every widget is repainted when it changes."""
    return DARK if QGuiApplication.palette().window().color().name() == DARK.window else LIGHT


def font(pixels: int = _TEXT_PIXELS, bold: bool = False) -> QFont:
    chosen = QFont(QGuiApplication.font())
    chosen.setPixelSize(pixels)
    chosen.setBold(bold)
    return chosen


def apply(appearance: str) -> None:
    """`appearance` is system, light or dark."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    palette = {"light": LIGHT, "dark": DARK}.get(appearance, DARK if system_is_dark else LIGHT)
    sheet = _style_sheet(palette)
    if sheet == app.styleSheet():
        return
    if not app.styleSheet():
        app.setStyle("Fusion")
        app.setFont(font())
    app.setPalette(_qt_palette(palette))
    app.setStyleSheet(sheet)


def _style_sheet(palette: Palette) -> str:
    return Template((RESOURCES / "window.qss").read_text(encoding="utf-8")).substitute(
        asdict(palette),
        hover=mix(palette.raised, palette.ink, 0.07),
        edge=mix(palette.line, palette.ink, 0.15),
        faint=_faint(palette),
        accent_hover=mix(palette.accent, palette.ink, 0.18),
        accent_wash=mix(palette.panel, palette.accent, 0.15),
        brass_wash=mix(palette.panel, palette.brass, 0.14),
        danger_wash=mix(palette.panel, palette.danger, 0.11),
        marks=(RESOURCES / "marks").as_posix(),
        mode="dark" if palette.dark else "light",
    )


def _faint(palette: Palette) -> str:
    return mix(palette.muted, palette.panel, 0.4)


def _qt_palette(palette: Palette) -> QPalette:
    result = QPalette(QColor(palette.raised), QColor(palette.window))
    texts = (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText)
    for roles, colour in (
        (texts, palette.ink),
        ((_Role.Base, _Role.ToolTipBase), palette.raised),
        ((_Role.AlternateBase,), palette.panel),
        ((_Role.PlaceholderText,), palette.muted),
        ((_Role.Highlight, _Role.Link, _Role.Accent), palette.accent),
        ((_Role.HighlightedText,), palette.on_accent),
    ):
        for role in roles:
            result.setColor(role, QColor(colour))
    for role in texts:
        result.setColor(QPalette.ColorGroup.Disabled, role, QColor(_faint(palette)))
    return result
