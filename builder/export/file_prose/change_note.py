"""The note that ends prose which is kept, such as teaching sections, once the rules change."""

from dataclasses import replace

from builder.blocks import Compiled
from builder.document import Design
from builder.export.file_prose.authorship import Opened, game_named_by, sources_of
from builder.export.file_prose.differences import differences_from, differences_in
from builder.export.file_prose.mark import bundled_design
from builder.export.file_prose.pieces import ProsePiece

CHANGE_NOTE = "*The rules have changed from the original game's, so some of this may not apply.*"


def with_change_notes(design: Design, compiled: Compiled, opened: Opened) -> Design:
    """On the other sections, and on an introduction of the designer's own."""
    if game := game_named_by(design):
        changed = bool(differences_from(bundled_design(game), design, compiled))
    elif not (changed := bool(differences_in(design, compiled, opened))):
        return design  # A note from an earlier rewrite still holds.

    def noted(text: str) -> str:
        words = without_change_note(text)
        return f"{words}\n\n{CHANGE_NOTE}" if changed and words else words

    sections = tuple(
        each if each.states_the_rules else replace(each, text=noted(each.text))
        for each in design.sections
    )
    is_own = ProsePiece.INTRODUCTION not in sources_of(design, opened)
    return replace(design, sections=sections, intro=noted(design.intro) if is_own else design.intro)


def without_change_note(text: str) -> str:
    return text.replace(f"\n\n{CHANGE_NOTE}", "")
