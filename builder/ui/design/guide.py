"""The guide: a banner above the canvas with what needs attention, and what to do about it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.blocks import Compiled, Setting
from builder.catalog import GAMES
from builder.document import Design
from builder.engine.goals import scale_of
from builder.games.declared import RULES
from builder.tables import spec_of
from builder.ui.design import changes
from builder.ui.design.pages.parts import offers_of
from builder.ui.design.suggestions import SuggestionDialog
from builder.ui.design.words import quoted
from builder.ui.fields import ChoiceField
from builder.ui.live_column import LiveColumn, Recipe
from builder.ui.notes import Offer, banner
from builder.ui.session import Session

_DONE = "first-steps-done"
_FIRST_CHANGES = {
    ("one-loser", "letter"): ("race-to-finish", "letters become prizes"),
    ("race-to-finish", "letter"): ("one-loser", "letters become penalties"),
    ("race-to-finish", "point"): ("most-points", "the race becomes a contest of totals"),
    ("most-points", "point"): ("play-to-lose", "every bad score becomes a good one"),
}
"""For a block that a bundled game has, and its score's unit: a rival to try, and what that does."""
_PLAIN_TEXT = "This is plain rules text. Its blocks, players and table can be read from its words."
_EMPTY = "Dashed blocks are the table’s defaults, so it already plays. Drag in blocks of your own."


class Guide(LiveColumn):
    def __init__(self, session: Session) -> None:
        super().__init__(spacing=4, margin=8, snug=True)
        self._session = session
        self._follow()
        session.changed.connect(self._follow)
        session.playtest_requested.connect(self._played)

    def restart(self) -> None:
        self._set_done(False)

    def review_suggestion(self) -> None:
        session = self._session
        if suggestion := session.file.suggestion:
            dialog = SuggestionDialog(suggestion, self)
            if dialog.exec():
                accepted = suggestion.accepted(session.design, dialog.ticked())
                session.edit("Accept the suggestions", accepted)
            dialog.deleteLater()

    def check_the_rules(self) -> None:
        from builder.ui.design.checking import CheckingDialog  # It loads the exports.

        dialog = CheckingDialog(self._session, self)
        dialog.finished.connect(dialog.deleteLater)
        dialog.show()

    def _played(self) -> None:
        if self._changed_a_block():
            self._set_done(True)

    def _changed_a_block(self) -> bool:
        return self._session.design.blocks != self._session.file.design.blocks

    def _set_done(self, done: bool) -> None:
        self._session.preferences.remember(_DONE, done)
        self._follow()

    def _follow(self) -> None:
        self.describe(list(self._notices()) or list(self._first_steps()))

    def _notices(self) -> Iterator[Recipe]:
        session = self._session
        design, compiled, suggestion = session.design, session.compiled, session.file.suggestion
        if not design.blocks and suggestion and suggestion.clues:
            review = Offer("See the suggestions", self.review_suggestion)
            yield partial(banner, "note", " ".join(suggestion.notices) or _PLAIN_TEXT, review)
        elif not design.blocks and suggestion and suggestion.notices:
            yield partial(banner, "note", " ".join(suggestion.notices))
        elif not design.blocks:
            label = f"Add the blocks of {GAMES[design.game].name}"
            yield partial(banner, "note", _EMPTY, Offer(label, changes.add_all, (session, label)))
        elif design.like:
            check = Offer("Compare the rules", self.check_the_rules)
            yield partial(banner, "note", " ".join(compiled.stand_in_notes), check)
        elif compiled.stand_in:
            presets = next((s for s in compiled.table_settings if s.key == "preset"), None)
            preset = compiled.settings.get("preset")
            yield partial(_stand_in, session, _stand_in_text(compiled), presets, preset)
        if compiled.deck_fault:
            cards = Offer("Open the cards", changes.show_cards, (session, "card", -1))
            yield partial(banner, "caution", f"Your deck is idle. {compiled.deck_fault}", cards)
        for clash in compiled.clashes[:1]:
            others = f" ({len(compiled.clashes) - 1} more to come.)" if compiled.clashes[1:] else ""
            yield partial(banner, "alarm", clash.why + others, *offers_of(session, clash.fixes[:2]))

    def _first_steps(self) -> Iterator[Recipe]:
        session = self._session
        if session.preferences.recall(_DONE, False) or session.design.locked:
            return
        skip = Offer("Skip", self._set_done, (True,))
        ideas = list(_first_changes(session.design, session.compiled))
        if self._changed_a_block():
            play = Offer("Playtest", self._playtest, glyph="play")
            yield partial(
                banner,
                "note",
                "Step 2 of 2: the game has changed. Play it, and feel the difference.",
                play,
                skip,
            )
        elif ideas:
            block, effect = ideas[0]
            text = (
                f"Step 1 of 2: every block is a live rule. Drag {quoted(block)} "
                f"from the palette onto the canvas, and {effect}."
            )
            yield partial(
                banner, "note", text, Offer("Do it for me", changes.add, (session, block)), skip
            )
        else:
            yield partial(
                banner, "note", "Step 1 of 2: drag a block from the palette onto the canvas.", skip
            )

    def _playtest(self) -> None:
        self._session.playtest_requested.emit()


def _first_changes(design: Design, compiled: Compiled) -> Iterator[tuple[str, str]]:
    """Those whose block has a rule at this table, and whose words fit what the score counts."""
    unit, rules = scale_of(compiled.rules).unit, RULES[compiled.rules.table.id]
    for block in design.blocks:
        change = _FIRST_CHANGES.get((block, unit))
        if change and change[0] in rules:
            yield change


def _stand_in_text(compiled: Compiled) -> str:
    game = GAMES[compiled.game]
    label = f"A stand-in: your blocks, tried on {game.name}, {spec_of(compiled.rules).about}."
    return " ".join([label, *compiled.stand_in_notes, "The figures are not your game’s."])


def _stand_in(session: Session, text: str, presets: Setting | None, preset: str | None) -> QWidget:
    claim = Offer("This is my game", changes.claim, (session,))
    if presets is None:
        return banner("caution", text, claim)
    pick = partial(changes.set_setting, session, presets.key, presets.label)
    choice = ChoiceField(presets.label, presets.choices, pick)
    choice.show_value(preset)
    choice.setFixedWidth(130)
    return banner("caution", text, choice, claim)
