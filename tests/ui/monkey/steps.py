"""The steps: every command of the menus, and every control of whatever window is in front."""

import time
from collections import Counter

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QSpinBox,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from bridgecalc.ui.actions import PASTE_DEALS
from bridgecalc.ui.tab_strip import KEYS
from bridgecalc.ui.theme import ZOOMS
from tests.plays import random_board
from tests.ui.driving import click, press
from tests.ui.monkey.checks import Checks
from tests.ui.monkey.texts import NUMBERS, to_paste, to_type

BOXES = (QLineEdit, QPlainTextEdit, QSpinBox)
KINDS = (*BOXES, QAbstractButton, QComboBox, QTabBar, QAbstractScrollArea)
LEFT, KEY = Qt.MouseButton.LeftButton, Qt.Key
STROKES = (KEY.Key_Up, KEY.Key_Down, KEY.Key_Right, KEY.Key_Space, KEY.Key_Return, KEY.Key_Delete)
PATIENCE = 0.04  # seconds: slower work is mostly cancelled
SLOW_TABS = ("suit-play", "tricks")


def _is_control(widget):
    if not (widget.isVisible() and widget.isEnabled()) or isinstance(widget, QScrollArea):
        return False
    if isinstance(widget, KINDS):
        return not (isinstance(widget, QLineEdit) and isinstance(widget.parent(), QSpinBox))
    own = vars(type(widget)) if type(widget).__module__.startswith("bridgecalc") else {}
    return "mousePressEvent" in own or "mouseReleaseEvent" in own


class Monkey:
    """It must be `fenced` in."""

    def __init__(self, window, random, patience=PATIENCE):
        self.window, self.random, self._patience = window, random, patience
        self.checks = Checks(window, random, patience)
        self.commands = [
            each for each in window.commands if each.role is not QAction.MenuRole.QuitRole
        ]
        self.performed, self.visited = set(), Counter()
        self.last = ""  # what was done, to tell of a fault
        self._to_perform = []
        self._usual_parts = self._parts()
        self._slow_steps = 0
        self._moves = {
            self.use_a_control: 85,
            self.perform_a_command: 3,
            self._go_to_a_tab: 4,
            self._clear: 2.5,
            self._open_a_board: 0.7,
            self._paste: 0.3,
            self._zoom: 0.1,
            self._strike_a_key: 2,
        }

    def step(self, move=None):
        front = self.front
        if not front.isActiveWindow() and front is not QApplication.activePopupWidget():
            front.activateWindow()
            QApplication.processEvents()
        self.visited[self.window.tabs.key if front is self.window else type(front).__name__] += 1
        if move is None and front is self.window:
            (move,) = self.random.choices(list(self._moves), list(self._moves.values()))
        elif move is None:
            moves = (self.use_a_control, self._strike_a_key, self.leave)
            (move,) = self.random.choices(moves, (78, 10, 12))
        self.last = move.__name__
        move()
        self._settle()
        self.checks.nothing_is_stale()
        self.checks.answer_is_fresh()
        if self._chance(0.3):
            self.checks.hidden_field_has_no_effect()

    @property
    def front(self):
        """A pop-up, a dialog, what a command has laid over the window, or else the window."""
        if top := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            return top
        kinds = (Qt.WindowType.Window, Qt.WindowType.Dialog, Qt.WindowType.Tool)
        others = [each for each in QApplication.topLevelWidgets() if each.windowType() in kinds]
        others += [each for each in self._parts() if each not in self._usual_parts]
        shown = (each for each in others if each.isVisible() and each is not self.window)
        return next(shown, self.window)

    def _parts(self):
        return [c for c in self.window.children() if isinstance(c, QWidget) and not c.isWindow()]

    def _chance(self, share):
        return self.random.random() < share

    def _settle(self):
        """Quick work is waited for. Slow work is cancelled, or now and then left to race."""
        window, end = self.window, time.monotonic() + self._patience
        QApplication.processEvents()
        while window.tabs.current.busy and time.monotonic() < end:
            time.sleep(0.002)
            QApplication.processEvents()
        if window.tabs.current.busy and self._chance(0.8):
            window.tabs.current.cancel()
        is_slow = window.dock.busy or window.tabs.current.again_button.isVisible()
        self._slow_steps = self._slow_steps + 1 if is_slow else 0
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    # Moves

    def perform_a_command(self):
        """Each in its turn, so that a short run meets them all."""
        self._to_perform = self._to_perform or self.random.sample(self.commands, len(self.commands))
        command = self._to_perform.pop()
        self.last = command.name
        self.window.update_actions()
        if (action := self.window.commands[command]).isEnabled():
            self.performed.add(command)
            action.trigger()

    def leave(self):
        if (front := self.front) is not self.window:
            if front.isWindow():
                front.close()
            else:
                press(self.window, "Esc")

    def _strike_a_key(self):
        focus = self.front.window().focusWidget()
        if focus and not getattr(focus, "menu", lambda: None)():
            QTest.keyClick(focus, self.random.choice((*STROKES, KEY.Key_Tab, KEY.Key_5)))

    def _go_to_a_tab(self):
        (key,) = self.random.choices(KEYS, [0.5 if key in SLOW_TABS else 1 for key in KEYS])
        self.window.tabs.open(key)

    def _clear(self):
        self.window.known.clear()

    def _open_a_board(self):
        board = random_board(self.random, self.random.randint(0, 52))
        self.window.known.open_board(board.at(self.random.randint(0, 52)))

    def _paste(self):
        QApplication.clipboard().setText(to_paste(self.random))
        self.window.perform(PASTE_DEALS)

    def _zoom(self):
        self.window.set_zoom(self.random.choice(ZOOMS))

    def use_a_control(self):
        area = window = self.window
        if self.front is not window:
            area = self.front
        elif self._slow_steps > 2:
            self._slow_steps = 0
            self.random.choice((self._clear, self._go_to_a_tab))()
            return
        elif not self._chance(0.04):  # else anywhere
            tab = window.tabs.current
            in_dock = window.dock.isVisible() and (self._chance(0.25) or not tab.isVisible())
            area = window.dock if in_dock else tab
        controls = [each for each in (area, *area.findChildren(QWidget)) if _is_control(each)]
        if controls:
            self.use(self.random.choice(controls))
        else:
            self.leave()

    def use(self, control):
        pick = self.random.choice
        self.last = f"{type(control).__name__} “{control.accessibleName()}”"
        if isinstance(control, QAbstractButton):
            if menu := getattr(control, "menu", lambda: None)():
                self._choose_from(menu)  # shown, it would run an event loop of its own
            else:
                click(control)
        elif isinstance(control, QComboBox):
            index = self.random.randrange(max(1, control.count()))
            control.setCurrentIndex(index)
            control.activated.emit(index)
        elif isinstance(control, BOXES) and not control.isReadOnly():
            is_number = isinstance(control, QSpinBox)
            self.type_in(control, pick(NUMBERS) if is_number else to_type(control, self.random))
        elif self._chance(0.25):
            control.setFocus()
            QTest.keyClick(control, pick(STROKES))
        else:
            self._drag(control.viewport() if isinstance(control, QAbstractScrollArea) else control)

    def type_in(self, box, text):
        """Most texts are pasted but for the last key, as every key asks a question."""
        self.last += f": {text!r}"
        box.setFocus()
        box.selectAll()
        keys = len(text) if len(text) < 3 or self._chance(0.05) else 1
        if start := text[: len(text) - keys]:
            box.insert(start) if isinstance(box, QLineEdit) else box.insertPlainText(start)
        for key in text[len(text) - keys :] or [KEY.Key_Backspace]:
            QTest.keyClick(box, KEY.Key_Space if key == "\n" else key)
            QApplication.processEvents()
            self.checks.focus_stays_in(box)
        self._settle()
        self.checks.focus_stays_in(box)
        if self.front is not self.window and self._chance(0.3):
            QTest.keyClick(box, KEY.Key_Return)

    def _choose_from(self, menu):
        menu.aboutToShow.emit()
        entries = [a for a in menu.actions() if a.isVisible() and a.isEnabled() and a.text()]
        if entries:
            entry = self.random.choice(entries)
            self.last += f" > {entry.text()}"
            self._choose_from(entry.menu()) if entry.menu() else entry.trigger()

    def _drag(self, surface):
        start, end = (
            QPoint(*(self.random.randint(1, max(1, n)) for n in surface.size().toTuple()))
            for _ in range(2)
        )
        end = self.random.choice((start, end))
        for act in (
            lambda: QTest.mousePress(surface, LEFT, pos=start),
            lambda: QTest.mouseMove(surface, end),
            lambda: QTest.mouseRelease(surface, LEFT, pos=end),
        ):
            if isValid(surface):
                act()
