"""As much of macOS as can be shown anywhere: what we tell Qt, and how we answer what it sends."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QFileOpenEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QToolButton

from bridgecalc.cli import main
from bridgecalc.ui import app, keys
from bridgecalc.ui.actions import ADD_TO_HANDOUT, BUTTONS
from bridgecalc.ui.help import HelpPage
from bridgecalc.ui.window import Window
from tests.ui.driving import click, headline, press, settle, wait_until

# Close, hide, minimise, settings, switching, logging out, screenshots and the search of the menus.
TAKEN_BY_MACOS = (
    "Ctrl+W Ctrl+Alt+W Ctrl+H Ctrl+Alt+H Ctrl+M Ctrl+, Ctrl+Space Ctrl+Tab Ctrl+` Ctrl+Shift+Q "
    "Ctrl+Shift+3 Ctrl+Shift+4 Ctrl+Shift+5 Ctrl+Shift+/ Ctrl+? Ctrl+Alt+D"
)


@pytest.fixture
def mac(launch, monkeypatch):
    hints = QApplication.styleHints()
    usual = hints.tabFocusBehavior()
    hints.setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    monkeypatch.setattr(keys, "MAC", True)
    monkeypatch.setattr(QMenuBar, "isNativeMenuBar", lambda _: True)
    window = launch()
    window.menuBar().setMaximumHeight(0)  # as it is not in the window there
    settle(window.tabs.current)
    yield window
    hints.setTabFocusBehavior(usual)


def test_only_about_and_quit_move_to_the_application_menu(window):
    roles = {
        action.iconText(): action.menuRole()
        for menu in window.menuBar().findChildren(QMenu)
        for action in menu.actions()
        if action.menuRole() is not QAction.MenuRole.NoRole
        and not (action.isSeparator() or action.menu())
    }
    assert roles == {
        "Quit": QAction.MenuRole.QuitRole,
        "About bridgecalc": QAction.MenuRole.AboutRole,
    }


def test_the_buttons_show_without_a_menu_bar(mac):
    buttons = {each.defaultAction(): each for each in mac.findChildren(QToolButton)}
    shown = [buttons[mac.commands[command]] for command in BUTTONS]
    assert all(each.visibleRegion().boundingRect() == each.rect() for each in shown)
    click(shown[BUTTONS.index(ADD_TO_HANDOUT)])
    wait_until((mac.settings.folder / "handout.json").exists)


def test_no_command_has_a_key_that_macos_uses_or_shares_one(mac):
    ours = [key for action in mac.commands.values() for key in action.shortcuts()]
    assert len(ours) == len(set(ours))
    assert not set(ours) & set(map(QKeySequence, TAKEN_BY_MACOS.split()))


def test_cmd_w_closes_the_window_in_front_and_cmd_j_shows_the_working(mac):
    press(mac, "Ctrl+J")
    assert mac.tabs.current.answer.working_button.isChecked()
    press(mac, "F1")
    wait_until(lambda: isinstance(QApplication.activeWindow(), HelpPage))
    press(mac, "Ctrl+W")
    wait_until(lambda: not any(page.isVisible() for page in mac.findChildren(HelpPage)))
    mac.activateWindow()
    wait_until(mac.isActiveWindow)
    press(mac, "Ctrl+W")
    assert not mac.isVisible()


def test_the_help_promises_no_alt_keys_and_tab_reaches_every_control(mac):
    press(mac, "Ctrl+/")
    page = mac.findChild(HelpPage).page.toPlainText()
    assert "Alt" not in page
    assert f"Working\n{keys.named('Ctrl+J')}\n" in page
    assert QApplication.styleHints().tabFocusBehavior() is Qt.TabFocusBehavior.TabFocusAllControls


def test_files_opened_together_in_the_finder_are_audited_together(tmp_path, capsys):
    for seed in ("1", "2"):
        main(["sample", "-n", "20", "--seed", seed])
        (tmp_path / f"{seed}.pbn").write_text(capsys.readouterr().out, "utf-8", newline="")
    environment = os.environ | {"BRIDGECALC_HOME": str(tmp_path / "home")}
    command = [sys.executable, "-m", "tests.ui.test_macos", *tmp_path.glob("*.pbn")]
    result = subprocess.run(command, env=environment, capture_output=True, timeout=120)
    assert result.stdout.split() == [b"40"], result.stderr


def open_from_the_finder(paths):
    """Run the app, with the events waiting as it starts, and print how many boards it opens."""
    start = app.start_application

    def report():
        (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, Window))
        wait_until(lambda: window.tabs.key == "audit")
        headline(window.tabs.current)
        print(len(window.tabs.current.form.deals.boards), flush=True)
        window.close()

    def start_with_events():
        application = start()
        for path in paths:
            application.postEvent(application, QFileOpenEvent(path))
        QTimer.singleShot(0, report)
        return application

    app.start_application = start_with_events
    app.run()


if __name__ == "__main__":
    open_from_the_finder(sys.argv[1:])
