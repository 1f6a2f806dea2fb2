"""The main window: the start page, or a header over tabs that are made when first shown."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from builder.document import GameFile, is_share_link
from builder.games.open_game import new_game
from builder.games.stand_in import cannot_be_simulated
from builder.ui import theme
from builder.ui.design import DesignTab
from builder.ui.files import choosers
from builder.ui.files.drafts import Drafts
from builder.ui.files.file_actions import FileActions
from builder.ui.files.link_dialog import LinkDialog
from builder.ui.files.notices import FileNotices
from builder.ui.header import HeaderBar
from builder.ui.menus import Menus
from builder.ui.notes import Toast
from builder.ui.session import Session
from builder.ui.widgets import Stretched, column, page, run_dialog

if TYPE_CHECKING:
    from builder.ui.start import StartPage

_GEOMETRY = "window"
_USUAL_SIZE = QSize(1280, 720)
_FRAME = QSize(16, 48)
"""An allowance, since a window's frame cannot be measured until it is shown."""
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
"""With those that cannot be read, for which the deck reader says how to save them."""


class Window(QMainWindow):
    def __init__(self, game: GameFile | None = None) -> None:
        super().__init__()
        self.session = session = Session(game or new_game(), self)
        self.file_actions = FileActions(session, self)
        self.drafts = Drafts(session, self)
        self.menus = Menus(self.menuBar(), self)
        self.header = HeaderBar(session, self.menus.actions)
        self.notices = FileNotices(session, self.file_actions)
        self.tabs: dict[str, QWidget] = {}
        self.start_page: StartPage | None = None
        self._has_design = game is not None
        self._painted = False
        self._tab_stack = QStackedWidget()
        self._workspace = page(
            column(self.header, self.notices, Stretched(self._tab_stack), spacing=0)
        )
        self._screens = QStackedWidget()
        self._screens.addWidget(self._workspace)
        self.setCentralWidget(self._screens)
        self.toast = Toast(self)
        self.setAcceptDrops(True)
        self.setMinimumSize(1024, 600)
        self.resize(_USUAL_SIZE)
        self._placed = self.restoreGeometry(session.preferences.recall(_GEOMETRY, QByteArray()))
        self._connect_signals()
        self._retitle()
        self.file_actions.remember()
        if game is None:
            self.show_start()
        else:
            self.show_tab("Design")
        # Last, because a styled widget is restyled each time it gets a new parent.
        self._apply_theme()

    def _connect_signals(self) -> None:
        session = self.session
        self.header.tab_picked.connect(session.command_coming)
        self.header.tab_picked.connect(self.show_tab)
        session.preferences.changed.connect(self._apply_theme)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        session.changed.connect(self._retitle)
        session.file_changed.connect(self._retitle)
        session.notice.connect(self.toast.say)
        session.opened.connect(lambda: self.show_tab("Design"))
        session.inspect_requested.connect(lambda block: self.design_tab().inspect(block))
        session.cards_requested.connect(lambda *place: self.show_tab("Cards").show_row(*place))
        # Later, since it takes away the page whose button asked for it.
        session.open_requested.connect(self.file_actions.open, Qt.ConnectionType.QueuedConnection)
        session.playtest_requested.connect(self._playtest)
        session.stand_in_requested.connect(lambda: self.show_tab("Play").playtest())
        session.trial_requested.connect(lambda design: self.show_tab("Play").try_out(design))
        session.suggestions_requested.connect(lambda aim: self.show_tab("Lab").suggest_for(aim))
        session.log_requested.connect(lambda path: self.show_tab("Play").open_log(path))
        session.opened.connect(self._add_hosted_playtests)
        session.show_me_requested.connect(lambda block: self.show_tab("Play").show_me(block))
        session.replay_requested.connect(lambda moment: self.show_tab("Play").open_replay(moment))
        session.feedback_requested.connect(lambda: self.show_tab("Lab").ask_for_feedback())

    def _playtest(self) -> None:
        if cannot_be_simulated(self.session.design):
            self.play_at_a_real_table()
        else:
            self.show_tab("Play").playtest()

    def invite(self) -> None:
        self.show_tab("Room").invite()

    def play_at_a_real_table(self) -> None:
        self.show_tab("Room").play_at_a_real_table()

    def _add_hosted_playtests(self) -> None:
        from builder.ui.files.hosted_playtests import add_waiting

        # Later, so that any recovered work is in place first.
        QTimer.singleShot(0, self, lambda: add_waiting(self.session))

    def show_within(self, screen: QSize) -> None:
        """As it was left, or else maximised where its usual size would overhang the screen."""
        fitting = self.size().boundedTo(screen - _FRAME)
        if self._placed or fitting == self.size():
            self.show()
        else:
            self.resize(fitting)
            self.showMaximized()

    def show_tab(self, name: str) -> Any:
        """Shows a tab and returns it. `Play` is `builder.ui.play.PlayTab`, and so on."""
        if name not in self.tabs:
            make = getattr(import_module(f"builder.ui.{name.lower()}"), f"{name}Tab")
            self.tabs[name] = make(self.session)
            self._tab_stack.addWidget(self.tabs[name])
            if name == "Design" and self._painted:
                QTimer.singleShot(0, self, self._mount_figures)
        self._has_design = True
        self.menus.allow_design_commands(True)
        self.header.tabs[name].setChecked(True)
        self.notices.setVisible(name not in ("Play", "Room"))
        arriving = not self.tabs[name].isVisible()
        self._screens.setCurrentWidget(self._workspace)
        self._tab_stack.setCurrentWidget(self.tabs[name])
        self._follow_full_screen()
        if arriving and not self.tabs[name].isAncestorOf(self.focusWidget() or self):
            self.tabs[name].setFocus()
        return self.tabs[name]

    def design_tab(self) -> DesignTab:
        return cast(DesignTab, self.show_tab("Design"))

    def show_start(self) -> None:
        from builder.ui.start import StartPage

        if self.start_page is None:
            self.start_page = StartPage(self.session, self.file_actions, self.menus.actions)
            self.start_page.left.connect(self.design_tab)
            self._screens.addWidget(self.start_page)
        self.menus.allow_design_commands(self._has_design)
        self._screens.setCurrentWidget(self.start_page)
        self.start_page.refresh(self._has_design)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        if self.isFullScreen():
            self.toast.say("Esc leaves the full screen.", on_top=True)

    def _follow_full_screen(self) -> None:
        """There, the table has the header's room too."""
        self.menus.actions["full-screen"].setChecked(self.isFullScreen())
        at_the_table = "Play" in self.tabs and self._tab_stack.currentWidget() is self.tabs["Play"]
        self.header.setVisible(not (at_the_table and self.isFullScreen()))

    def ask_for_a_table(self) -> None:
        from builder.ui.start import TableDialog

        dialog = TableDialog(self.session, self)
        if run_dialog(dialog):
            (self.file_actions.open if dialog.is_a_copy else self.file_actions.new)(dialog.game)

    def ask_for_a_link(self) -> None:
        dialog = LinkDialog(self)
        if run_dialog(dialog) and (link := dialog.link.text().strip()):
            self.file_actions.open(link)

    def ask_for_a_replay(self) -> None:
        if path := choosers.to_open(
            self, "Open a replay", self.file_actions.folder(), choosers.REPLAYS
        ):
            self.show_tab("Play").open_log(path)

    def ask_for_a_deck(self) -> None:
        self.show_tab("Cards").ask_for_a_deck()

    def export(self) -> None:
        from builder.ui.export import ExportDialog

        run_dialog(ExportDialog(self.session, self))

    def shut_down(self) -> None:
        """Stops whatever the tabs have running."""
        while self.tabs:
            if stop := getattr(self.tabs.popitem()[1], "shut_down", None):
                stop()

    def _apply_theme(self) -> None:
        theme.apply(self.session.preferences.appearance)

    def _retitle(self) -> None:
        name = (self.session.design.name or "Your game").replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] — Playtest Builder")
        self.setWindowModified(self.session.modified)

    def _mount_figures(self) -> None:
        if isinstance(tab := self.tabs.get("Design"), DesignTab):
            tab.mount_figures()

    def _finish_starting(self) -> None:
        self._mount_figures()
        self.drafts.offer_abandoned(self.file_actions)
        self._add_hosted_playtests()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:  # Whatever can wait comes after the first paint.
            self._painted = True
            QTimer.singleShot(0, self, self._finish_starting)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self._follow_full_screen()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self.toggle_full_screen()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped(event.mimeData()) is not None:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if (source := _dropped(event.mimeData())) is not None:
            event.acceptProposedAction()
            # Later, so that the program it came from is not held up by our questions.
            QTimer.singleShot(0, self, lambda: self._open_dropped(source))

    def _open_dropped(self, source: Path | str) -> None:
        self.session.command_coming.emit()
        suffix = source.suffix.lower() if isinstance(source, Path) else ""
        if suffix == ".jsonl":
            self.show_tab("Play").open_log(source)
        elif suffix in _SPREADSHEETS:
            self.show_tab("Cards").import_file(source)
        else:
            self.file_actions.open(source)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.command_coming.emit()
        if not self.file_actions.may_leave():
            event.ignore()
            return
        self.session.preferences.remember(_GEOMETRY, self.saveGeometry())
        self.drafts.close()
        self.shut_down()
        event.accept()


def _dropped(data: QMimeData) -> Path | str | None:
    """A file or a share link."""
    for url in data.urls():
        if url.isLocalFile():
            return Path(url.toLocalFile())
    return data.text().strip() if is_share_link(data.text().strip()) else None
