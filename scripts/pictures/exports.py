"""The Export dialog, and what it makes."""

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from builder.document import CardRow
from builder.export import export_jobs
from builder.export.card_pictures import card_pictures
from builder.export.request import ExportRequest, Format, Kind
from builder.ui.export import ExportDialog
from pictures.stage import Stage, tiled

_ANIMALS = tuple(
    CardRow(suit=suit, rank=rank)
    for suit in ("Lions", "Foxes", "Bears", "Pandas", "Cats")
    for rank in "234567JQKA"
)
_TAKES_A_LETTER = "When a player calls, whoever holds this card takes a letter."
_SAMPLES = (
    CardRow(suit="Lions", rank="7"),
    CardRow(suit="Lions", rank="K"),
    CardRow(suit="Owls", rank="10", value=5),
    CardRow(suit="Foxes", rank="Elder"),
    CardRow("Joker"),
    CardRow("Black Maria", "spades", "Q", value=-13, rule=_TAKES_A_LETTER),
    CardRow("青龍の王", symbol="東", colour="teal", text="次のプレイヤーは二枚引きます。"),
    CardRow("ملك الصحراء", symbol="🐪", colour="goldenrod", text="اسحب ورقتين ثم مرر الدور."),
    CardRow("מלכת הלילה", symbol="moon", colour="navy", text="קח שני קלפים!"),
    CardRow("Old Dragon", symbol="🐉"),
    CardRow("राजकुमारी", symbol="crown", colour="deeppink"),
    CardRow("Skip", "Blue"),
)


def export_dialog(stage: Stage) -> QWidget:
    window = stage.open("kemps", deck=(*_ANIMALS, CardRow("Joker", copies=2)))
    dialog = ExportDialog(window.session, window)
    dialog.show()
    dialog.choices.kinds.setCurrentRow(list(Kind).index(Kind.CARDS))
    stage.wait_until(lambda: dialog.export and dialog.export.format is Format.FOLDER)
    return dialog


def export_kit(stage: Stage) -> QImage:
    design = stage.open("kemps", add=["fantasy", "events-and-shocks"]).session.design
    request = ExportRequest(Kind.KIT, Format.PDF, people=30)
    _, kit = export_jobs.make_with_previews(lambda *_: None, design, request, None)
    pages = [QImage.fromData(kit.previews[page]) for page in (0, 1, 3, 5, -6, -4, -2, -1)]
    return tiled(pages, columns=4, behind="#ebe6d8", width=380)


def cards(stage: Stage) -> QImage:
    design = stage.open("kemps", deck=_SAMPLES).session.design
    made = card_pictures(design, ExportRequest(Kind.CARDS, Format.FOLDER)).content
    assert isinstance(made, tuple)
    fronts = [QImage.fromData(picture.png) for picture in made[-len(_SAMPLES) :]]
    return tiled(fronts, columns=6, behind="#226b4f", width=196)
