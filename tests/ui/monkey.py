"""Seeded random use of the whole window, checking after each step that no answer is stale."""

import random
from contextlib import suppress
from unittest import mock

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QTabBar,
    QWidget,
)

from bridgecalc.errors import InputError
from bridgecalc.ui.answer.chart import ChartView
from bridgecalc.ui.known.play.cards import CardRows
from bridgecalc.ui.tab_strip import KEYS
from tests.plays import random_board
from tests.ui.driving import click, type_into, wait_until

JUNK = ["", " ", "0", "14", "-1", "<b>x", "((", "999999999999", "=1+1", "not", "x"]
TEXTS = {
    "cards": ["", "AKQ2.K73.J52.Q84", "JT987.A2.KQ3.A32", "AQ...", ".Kxx..", "AA...", "AK"],
    "description": [
        *("", "15-17 hcp, balanced", "5+ spades", "6 hearts, 5-10 hcp", "0-11 hcp", "37 hcp"),
        *("8+ fit", "has SA", "13 clubs", "5 spdes", "4+ diamonds or 4+ clubs", "2 aces"),
    ],
    "contract": ["4S", "3nt", "6hx", "9S"],
    "the cards played": ["h5 2 6 a", "sk x x", "East dropped the SJ", "W followed to two hearts"],
    "event": ["N: 12+ hcp", "NS: 8+ fit", "W: has HQ", "N: 38 hcp", "E: 5431; W: balanced"],
    "calls": ["", "1nt p 2c", "1h x 2h 2s", "p 1d 1s x", "2s ap", "1nt-2c", "1s 1c", "ap"],
    "shows": ["", "12-14 hcp, balanced", "5+ spades", "37 hcp", "5 spdes"],
    "missing": ["1", "2", "4", "5", "8", "13", "QJxx", "Kxx", "Qxxxx"],
    "": ["AQ2", "543", "Kxx", "AJ9x", "KQT32", "xx", "J", "1NT P 2C X", "5-4", "Ks Kh", "A K Q"],
}
KINDS = (
    QAbstractButton,
    QSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QAbstractItemView,
    QTabBar,
    ChartView,
    CardRows,
)
LEFT = Qt.MouseButton.LeftButton


class Monkey:
    def __init__(self, window, seed):
        self.window, self.random = window, random.Random(seed)
        self.compared = 0

    def step(self):
        window, pick = self.window, self.random.choice
        rare = (
            lambda: window.tabs.open(pick(KEYS)),
            lambda: window.tabs.open(pick(KEYS)),
            window.tabs.current.cancel,
            window.known.clear,
            window.switch.next_notation,
            self._restyle,
            self._open_a_board,
            self._compare_with_a_fresh_answer,
        )
        with mock.patch.object(QFileDialog, "exec", lambda _: 0):
            (pick(rare) if self.random.random() < 0.2 else self._use_a_control)()
            QApplication.processEvents()
        for dialog in window.findChildren(QDialog):
            dialog.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self._check_not_stale()

    def _open_a_board(self):
        board = random_board(self.random, self.random.randint(0, 52))
        self.window.known.open_board(board.at(self.random.randint(0, 52)))

    def _restyle(self):
        if self.random.random() < 0.2:
            self.window.set_theme(self.random.choice(("light", "dark")))
            self.window.set_zoom(self.random.choice((100, 100, 130, 200)))

    def _use_a_control(self):
        popup = QApplication.activePopupWidget()
        if popup and self.random.random() < 0.3:
            popup.close()
            return
        area = popup or (
            self.window.dock if self.random.random() < 0.2 else self.window.tabs.current
        )
        controls = [
            each
            for each in area.findChildren(QWidget)
            if isinstance(each, KINDS)
            and each.isVisible()
            and each.isEnabled()
            and not isinstance(each.parent(), QSpinBox)
            and not (hasattr(each, "menu") and each.menu())  # its own event loop would block
        ]
        if controls:
            self._use(self.random.choice(controls))

    def _use(self, control):
        pick = self.random.choice
        if isinstance(control, QAbstractButton):
            click(control)
        elif isinstance(control, QSpinBox):
            type_into(control, pick((0, 1, 2, 3, 4, 5, 5, 7, 11, 13, 13, 20, 40)))
        elif isinstance(control, QComboBox):
            for _ in range(pick((1, 1, 2, 4))):
                QTest.keyClick(control, pick((Qt.Key.Key_Up, Qt.Key.Key_Down)))
        elif isinstance(control, QLineEdit | QPlainTextEdit):
            name = control.accessibleName().lower()
            likely = next(texts for ending, texts in TEXTS.items() if name.endswith(ending))
            type_into(control, pick(JUNK if self.random.random() < 0.15 else likely))
        else:
            surface = control if isinstance(control, QTabBar | CardRows) else control.viewport()
            start, end = (
                QPoint(*(self.random.randint(1, max(1, n)) for n in surface.size().toTuple()))
                for _ in range(2)
            )
            QTest.mousePress(surface, LEFT, pos=start)
            QTest.mouseMove(surface, end)
            QTest.mouseRelease(surface, LEFT, pos=end)

    def _check_not_stale(self):
        tab = self.window.tabs.current
        if not tab.isVisible():
            return
        if tab.report is None:
            assert tab.busy or (tab.answer.is_grey and tab.problem.text())
        elif tab.form.follows_known and tab.report.given:
            assert not self.window.known.is_blank or self.window.tabs.key in ("odds", "tricks")

    def _compare_with_a_fresh_answer(self):
        tab = self.window.tabs.current
        with suppress(AssertionError):
            wait_until(lambda: not tab.busy, seconds=0.5)
        if tab.busy or tab.again_button.isVisible() or not tab.isVisible():
            return
        try:
            fresh = tab.form.question().answer()
        except InputError as error:
            assert (tab.report, tab.problem.text()) == (None, str(error))
        else:
            assert tab.report.table == fresh.table
            shown = tab.answer.number_style.prose(tab.answer.shown.headline)
            assert tab.answer.headline.text().replace("\u200b", "") == shown
        self.compared += 1
