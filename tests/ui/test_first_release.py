"""What 1.0.0 stored gives the same forms and the same figures in today's window."""

import json

from PySide6.QtWidgets import QApplication

from bridgecalc.model.situation import parse_situation
from bridgecalc.reports.style import Notation, Style
from tests.pages import assert_tidy
from tests.release import SHOWN, install, leaves, written
from tests.ui.driving import click, press, settle, wait_until


def assert_holds(state, stored):
    """A form may have gained fields, but has each stored one as it was."""
    for name, value in stored.items():
        if isinstance(value, dict):
            assert_holds(state[name], value)
        else:
            assert state[name] == value, name


def assert_shows(tab, shown, case):
    report = settle(tab).report
    assert report, (case, tab.problem.text())
    if shown:
        assert set(shown["headline"]) <= set(map(str, leaves(report.headline))), case
        assert set(shown["chances"]) <= set(map(str, leaves(report.table))), case


def test_the_settings_fill_every_tab(launch, tmp_path):
    install(tmp_path / "home", "settings")
    stored, window = written("settings"), launch()
    try:
        assert window.notice.isHidden()
        assert (window.tabs.key, window.theme, window.zoom) == ("odds", "dark", 115)
        assert window.switch.value == Style(Notation.ODDS, 3)
        assert window.known.situation == parse_situation(SHOWN["known"])
        for key, form in stored["forms"].items():
            tab = window.tabs.open(key)
            assert_shows(tab, SHOWN["settings"].get(key), key)
            assert_holds(tab.form.state(), form)
        window.save()
        saved = json.loads((tmp_path / "home" / "settings.json").read_text(encoding="utf-8"))
        assert_holds(saved, {name: stored[name] for name in ("forms", "page", "sheets")})
    finally:
        window.set_zoom(100)
        window.set_theme("system")


def test_each_saved_situation_gives_its_answer(launch, tmp_path):
    install(tmp_path / "home", "situations")
    window = launch()
    for name, saved in written("situations")["situations"].items():
        press(window, "Ctrl+I")
        dialog = QApplication.activeModalWidget()
        dialog.name.setText(name)
        click(dialog.go)
        window.activateWindow()
        QApplication.processEvents()
        assert window.known.situation == parse_situation(saved["given"]), name
        if saved["form"]:
            assert window.tabs.key == saved["tab"]
            assert_shows(window.tabs.current, SHOWN["situations"][name], name)
            assert_holds(window.tabs.current.form.state(), saved["form"])


def test_the_handout_is_laid_out(launch, tmp_path):
    install(tmp_path / "home", "handout")
    press(launch(), "Ctrl+Shift+D")
    dialog = QApplication.activeModalWidget()
    wait_until(lambda: not dialog.busy)
    assert dialog.items.count() == len(SHOWN["handout"])
    assert_tidy(dialog.preview.document)
    dialog.reject()
