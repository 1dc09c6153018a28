"""Working the window as a user does."""

import time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit


def type_into(field, text):
    """Replace a field's content by keystrokes. QTest can type ASCII only."""
    field.setFocus()
    QTest.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    if text == "":
        QTest.keyClick(field, Qt.Key.Key_Backspace)
    QTest.keyClicks(field, str(text))


def choose(combo, text):
    """Walk to an entry with the arrow keys."""
    wanted = combo.findText(text)
    assert wanted >= 0, f"{text} is not offered"
    key = Qt.Key.Key_Down if wanted > combo.currentIndex() else Qt.Key.Key_Up
    for _ in range(abs(wanted - combo.currentIndex())):
        QTest.keyClick(combo, key)
    assert combo.currentText() == text


def toggle(button):
    QTest.keyClick(button, Qt.Key.Key_Space)


def click(button):
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def press(window, keys):
    QTest.keySequence(QApplication.focusWidget() or window, QKeySequence(keys))


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    QApplication.processEvents()
    while not condition():
        assert time.monotonic() < deadline, "the window never settled"
        time.sleep(0.002)  # QTest.qWait would hold the interpreter and starve the worker
        QApplication.processEvents()


def settle(tab):
    """Wait for the tab's answer, or its refusal."""
    wait_until(lambda: not tab.busy)
    return tab


def headline(tab):
    settle(tab)
    assert tab.report, tab.problem.text()
    assert not tab.answer.is_grey
    return tab.answer.headline.text()


def problem(tab):
    """The complaint, checking that the old answer cannot pass for a new one."""
    settle(tab)
    assert tab.report is None
    assert tab.answer.is_grey
    return tab.problem.text()


def chart_of(tab):
    """The chart in view, once its libraries have loaded."""
    wait_until(lambda: settle(tab).answer.chart.view)
    return tab.answer.chart.view


def table_texts(tab):
    model = settle(tab).answer.table.model()
    columns = range(model.columnCount())
    return [[model.index(row, c).data() for c in columns] for row in range(model.rowCount())]


def describe(window, holder, description="", cards=""):
    click(window.dock.compass.tiles[holder])
    type_into(window.dock.editor.cards, cards)
    type_into(window.dock.editor.description, description)


def will_name(path):
    """Answer the file dialog that is about to open."""

    def answer():
        dialog = QApplication.activeModalWidget()
        if not isinstance(dialog, QFileDialog):
            QTimer.singleShot(5, answer)
            return
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.setOption(dialog.Option.DontConfirmOverwrite)
        dialog.accept()

    QTimer.singleShot(0, answer)
