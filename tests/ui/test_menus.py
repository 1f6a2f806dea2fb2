from PySide6.QtGui import QAction


def test_macos_may_move_only_quit_and_about_out_of_their_menus(window):
    actions = window.menus.actions
    roles = {name: actions[name].menuRole() for name in ("settings", "restore", "quit", "about")}
    assert roles == {
        "settings": QAction.MenuRole.NoRole,
        "restore": QAction.MenuRole.NoRole,
        "quit": QAction.MenuRole.QuitRole,
        "about": QAction.MenuRole.AboutRole,
    }
