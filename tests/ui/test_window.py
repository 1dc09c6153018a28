import json
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QTabBar,
)

from bridgecalc.model.cards import Seat
from bridgecalc.ui.actions import MENUS
from bridgecalc.ui.apology import apologise
from bridgecalc.ui.help import HelpPage
from bridgecalc.ui.keys import named
from bridgecalc.ui.tab_strip import KEYS
from bridgecalc.ui.theme import DARK, LIGHT, colours
from tests.double_dummy import needs_solver
from tests.ui.driving import click, describe, headline, press, settle, type_into

VERSION_1 = {
    "version": 1,
    "theme": "dark",
    "zoom": 115,
    "notation": "odds",
    "digits": 1,
    "tab": "points",
    "dock": False,
    "known": {"S": ["", "0 hcp"]},
    "forms": {"points": {"strength": "HCP", "holder": "NORTH", "low": 13, "high": 13}},
}

ANSWERING = [pytest.param(key, marks=[needs_solver] * (key == "tricks")) for key in KEYS]


def store(tmp_path, content):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "settings.json").write_text(content)


def test_version_1_of_the_settings_opens(launch, tmp_path):
    store(tmp_path, json.dumps(VERSION_1))
    window = launch()
    assert headline(window.tabs.current) == "North has 13 points at odds of 9.8 to 1 against."
    assert (colours(), window.zoom, window.dock.isHidden()) == (DARK, 115, True)


def test_state_survives_a_restart(launch):
    window = launch()
    type_into(window.tabs.current.form.missing, 7)
    describe(window, Seat.EAST, "6 spa")
    for keys in ("F2", "Ctrl+=", "Ctrl+3"):
        press(window, keys)
    window.close()
    window = launch()
    assert (window.tabs.key, window.zoom, window.switch.value.notation.value) == (
        "points",
        115,
        "one-in",
    )
    assert window.known.drafts[Seat.EAST].description == "6 spa"
    assert window.tabs.open("splits").form.missing.text() == "7"


def test_damaged_settings_are_set_aside(launch, tmp_path):
    store(tmp_path, '{"version": 1, "tab')
    window = launch()
    assert headline(window.tabs.current).startswith("Five cards")
    assert "damaged" in window.notice.message.text()
    assert (tmp_path / "home" / "settings.damaged-1.json").exists()


@pytest.mark.parametrize("junk", [None, -(10**30), 2.5, "♠\ud800", [[1]], {"a": []}], ids=ascii)
def test_any_value_in_the_settings_is_survived(launch, tmp_path, junk):
    window = launch()
    forms = {key: dict.fromkeys(window.tabs.tab(key).form.state(), junk) for key in KEYS}
    window.close()
    path = tmp_path / "home" / "settings.json"
    stored = dict.fromkeys(json.loads(path.read_text()), junk) | {"version": 1, "forms": forms}
    path.write_text(json.dumps(stored))
    window = launch()
    for key in KEYS:
        tab = settle(window.tabs.open(key))
        assert tab.report or tab.problem.text()


def test_the_theme_follows_the_system(window, monkeypatch):
    hints = QApplication.styleHints()
    for scheme, expected in ((Qt.ColorScheme.Dark, DARK), (Qt.ColorScheme.Light, LIGHT)):
        monkeypatch.setattr(type(hints), "colorScheme", lambda _, scheme=scheme: scheme)
        hints.colorSchemeChanged.emit(scheme)
        assert colours() == expected


@pytest.mark.parametrize("key", ANSWERING)
def test_each_tab_opens_on_an_answer_fits_and_is_named(window, key):
    tab = window.tabs.open(key)
    assert headline(tab)
    assert tab.verticalScrollBar().maximum() == tab.horizontalScrollBar().maximum() == 0
    for kind in (QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QAbstractItemView):
        for control in window.findChildren(kind):
            is_part = isinstance(control.parent(), QAbstractSpinBox | QTabBar | QAbstractItemView)
            if control.isVisible() and not is_part and not isinstance(control, QHeaderView):
                assert control.accessibleName() or control.text(), control
    press(window, "F1")
    assert (
        window.findChild(HelpPage)
        .page.toPlainText()
        .startswith(window.tabs.bar.tabText(KEYS.index(key)))
    )


@pytest.mark.parametrize("key", KEYS)
def test_no_two_controls_share_an_alt_key(window, key):
    settle(window.tabs.open(key))
    labelled = [*window.findChildren(QAbstractButton), *window.findChildren(QLabel)]
    texts = [*MENUS, *(each.text() for each in labelled if each.isVisible())]
    letters = Counter(QKeySequence.mnemonic(text).toString() for text in texts if "&" in text)
    assert [letter for letter, uses in letters.items() if letter and uses > 1] == []


def test_the_shortcut_list_has_every_key_once(window):
    commands = [command for menu in MENUS.values() for command in menu if command]
    keys = [key for command in commands for key in command.keys.split()]
    assert len(keys) == len(set(keys))
    press(window, "Ctrl+/")
    page = window.findChild(HelpPage).page.toPlainText()
    assert all(named(key) in page for key in keys)


def test_an_unexpected_error_offers_details_and_the_window_carries_on(window, qtbot, monkeypatch):
    tab = window.tabs.current
    with monkeypatch.context() as patch, qtbot.captureExceptions() as caught:
        patch.setattr(tab.form, "question", lambda: 1 // 0)
        type_into(tab.form.missing, 6)
    assert tab.report is None
    assert tab.answer.is_grey
    apology = apologise(caught[0][1])
    click(apology.copy)
    apology.close()
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    type_into(tab.form.missing, 4)
    assert headline(tab).startswith("Four cards")
