"""A view of formatted text that can neither fetch an image nor read a file."""

from PySide6.QtCore import QByteArray, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget


class _SealedDocument(QTextDocument):
    def loadResource(self, kind: int, name: QUrl | str) -> object:  # noqa: N802
        url = QUrl(name)
        if url.scheme() == "data":
            return super().loadResource(kind, url)
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return QByteArray()
        # Given nothing, Qt would look for the image on disk by itself.
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(0)
        return blank


class TextView(QTextBrowser):
    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.setDocument(_SealedDocument(self))
