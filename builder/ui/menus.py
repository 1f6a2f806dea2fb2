"""The menu bar, which holds every command and its shortcut."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from builder.ui import about
from builder.ui.design import DesignTab, changes
from builder.ui.fields import EXPORT_KEYS
from builder.ui.files.file_actions import FileActions
from builder.ui.files.recent import recent_files
from builder.ui.header import TABS
from builder.ui.session import Session
from builder.ui.widgets import literal, run_dialog

_Standard = QKeySequence.StandardKey
_Keys = QKeySequence.StandardKey | str
_TAB_LABELS = {"Cards": "C&ards"}
"""Where another item of the menu has the tab's first letter."""


class WindowCommands(Protocol):
    """What the menus need of their window."""

    session: Session
    file_actions: FileActions

    def ask_for_a_table(self) -> None: ...
    def ask_for_a_link(self) -> None: ...
    def ask_for_a_replay(self) -> None: ...
    def ask_for_a_deck(self) -> None: ...
    def export(self) -> None: ...
    def invite(self) -> None: ...
    def play_at_a_real_table(self) -> None: ...
    def show_start(self) -> None: ...
    def show_tab(self, name: str) -> QWidget: ...
    def toggle_full_screen(self) -> None: ...
    def design_tab(self) -> DesignTab: ...
    def close(self) -> bool: ...


class Menus:
    def __init__(self, bar: QMenuBar, window: WindowCommands) -> None:
        self._window = window
        self.actions: dict[str, QAction] = {}
        self._need_a_design: list[QAction] = []
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._game(bar.addMenu("&Game"))
        self._view(bar.addMenu("&View"))
        self._help(bar.addMenu("&Help"), bar.window())

    def allow_design_commands(self, allowed: bool) -> None:
        for action in self._need_a_design:
            action.setEnabled(allowed)

    def _add(
        self,
        menu: QMenu,
        name: str,
        text: str,
        do: Callable[[], object],
        *keys: _Keys,
        always: bool = False,
    ) -> QAction:
        action = self.actions[name] = menu.addAction(text)
        # Or macOS would move an item to the application's menu for its name, such as Settings.
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.triggered.connect(self._window.session.command_coming)
        action.triggered.connect(lambda: do())
        action.setShortcuts(_sequences(*keys))
        if not always:
            self._need_a_design.append(action)
        return action

    def _file(self, menu: QMenu) -> None:
        window, file_actions = self._window, self._window.file_actions
        add = partial(self._add, menu)
        add("new", "&New…", window.ask_for_a_table, _Standard.New, always=True)
        add("open", "&Open…", file_actions.browse, _Standard.Open, always=True)
        self.recent = menu.addMenu("Open &recent")
        self.recent.aboutToShow.connect(self._list_recent)
        add("link", "Open a share &link…", window.ask_for_a_link, always=True)
        add("replay", "Open a re&play…", window.ask_for_a_replay, always=True)
        add("start", "S&tart page", window.show_start, "Ctrl+Shift+H", always=True)
        menu.addSeparator()
        add("save", "&Save", file_actions.save, _Standard.Save)
        add("save-as", "Save &As…", file_actions.save_as, _Standard.SaveAs, "Ctrl+Shift+S")
        add("export", "&Export…", window.export, EXPORT_KEYS)
        add("import-deck", "&Import a deck…", window.ask_for_a_deck)
        add("share", "&Copy share link", file_actions.copy_share_link)
        add("restore", "Restore settin&gs from a file…", file_actions.restore_settings)
        menu.addSeparator()
        quit_ = add("quit", "&Quit", window.close, _Standard.Quit, "Ctrl+Q", always=True)
        quit_.setMenuRole(QAction.MenuRole.QuitRole)

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in recent_files(self._window.session.preferences):
            label = literal(f"{path.name}  —  {path.parent}")
            self.recent.addAction(label, partial(self._window.file_actions.open, path))
        if self.recent.isEmpty():
            self.recent.addAction("Files that you open or save will be listed here").setEnabled(
                False
            )

    def _edit(self, menu: QMenu) -> None:
        window, stack = self._window, self._window.session.undo_stack
        self.actions["undo"] = stack.createUndoAction(menu, "&Undo")
        self.actions["undo"].setShortcuts(_Standard.Undo)
        self.actions["redo"] = stack.createRedoAction(menu, "&Redo")
        self.actions["redo"].setShortcuts(_sequences(_Standard.Redo, "Ctrl+Shift+Z"))
        menu.addActions([self.actions["undo"], self.actions["redo"]])
        menu.addSeparator()
        add = partial(self._add, menu)
        add("find", "&Find a block", lambda: window.design_tab().find_block(), _Standard.Find)
        add("feel", "Pick a fee&ling…", lambda: window.design_tab().feelings.pick(), "Ctrl+L")
        add(
            "house-rule",
            "Write a &house rule",
            lambda: window.design_tab().write_house_rule(),
            "Ctrl+R",
        )

    def _game(self, menu: QMenu) -> None:
        window, session = self._window, self._window.session
        add = partial(self._add, menu)
        add("playtest", "&Playtest", session.playtest_requested.emit, "F5", "Ctrl+Return")
        add("invite", "&Invite friends", window.invite, "Ctrl+I")
        add("companion", "Play at a real &table", window.play_at_a_real_table)
        add("settings", "&Settings", lambda: window.design_tab().inspect(None), "Ctrl+,")
        add("feedback", "&Rate a playtest…", session.feedback_requested.emit)
        menu.addSeparator()
        complete = add("complete", "Mark &complete", partial(changes.mark_complete, session))
        further = add("further", "&Develop further", partial(changes.develop_further, session))

        def offer_one() -> None:
            complete.setVisible(not session.design.locked)
            further.setVisible(session.design.locked)

        menu.aboutToShow.connect(offer_one)

    def _view(self, menu: QMenu) -> None:
        window, preferences = self._window, self._window.session.preferences
        add = partial(self._add, menu)
        for number, tab in enumerate(TABS, 1):
            add(
                tab,
                _TAB_LABELS.get(tab, f"&{tab}"),
                partial(window.show_tab, tab),
                f"Ctrl+{number}",
            )
        menu.addSeparator()
        add(
            "zoom-in",
            "Zoom &in",
            lambda: window.design_tab().canvas.zoom_in(),
            _Standard.ZoomIn,
            "Ctrl+=",
        )
        add(
            "zoom-out",
            "Zoom &out",
            lambda: window.design_tab().canvas.zoom_out(),
            _Standard.ZoomOut,
        )
        add("tidy", "Tid&y the canvas", lambda: window.design_tab().canvas.tidy())
        add(
            "two",
            "T&wo versions side by side",
            lambda: window.design_tab().show_side_by_side(),
            "Ctrl+T",
        )
        add("fit", "Fi&t the canvas", lambda: window.design_tab().canvas.fit(), "Ctrl+0")
        menu.addSeparator()
        appearances = QActionGroup(menu)
        for name, text in (
            ("system", "Follow the &system"),
            ("light", "Li&ght"),
            ("dark", "Dar&k"),
        ):
            action = add(name, text, partial(setattr, preferences, "appearance", name), always=True)
            action.setCheckable(True)
            action.setChecked(preferences.appearance == name)
            appearances.addAction(action)
        menu.addSeparator()
        for name, text in (
            ("four_colour_deck", "&Four-colour deck"),
            ("reduced_motion", "Reduced &motion"),
            ("sound", "Sou&nd"),
            ("play_forced_cards", "Play for&ced cards for me"),
        ):
            action = self.actions[name] = menu.addAction(text)
            action.setCheckable(True)
            action.setChecked(getattr(preferences, name))
            action.toggled.connect(partial(setattr, preferences, name))
        sound = self.actions["sound"]  # The table has a button for it too.
        preferences.changed.connect(lambda: sound.setChecked(preferences.sound))
        menu.addSeparator()
        keys = ("F11", _Standard.FullScreen)
        add(
            "full-screen", "F&ull screen", window.toggle_full_screen, *keys, always=True
        ).setCheckable(True)

    def _help(self, menu: QMenu, parent: QWidget) -> None:
        window = self._window
        add = partial(self._add, menu, always=True)
        add(
            "keys",
            "&Keyboard shortcuts",
            lambda: run_dialog(about.Shortcuts(parent, self.actions)),
            "F1",
        )
        add(
            "tour",
            "Show the first &steps again",
            lambda: window.design_tab().guide.restart(),
            always=False,
        )
        action = add("about", "&About Playtest Builder", lambda: run_dialog(about.About(parent)))
        action.setMenuRole(QAction.MenuRole.AboutRole)


def _sequences(*keys: _Keys) -> list[QKeySequence]:
    """The platform's own keys first. A repeat would make a shortcut ambiguous, and so dead."""
    found: list[QKeySequence] = []
    for key in keys:
        bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        found += [sequence for sequence in bound if sequence not in found]
    return found
