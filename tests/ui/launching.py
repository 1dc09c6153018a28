"""A launch in a process of its own, watched from inside. It prints what it saw, as JSON."""

import gc
import json
import os
import sys

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from bridgecalc.cli import main

KEYS = "54654654"


def loaded():
    return sorted({"numpy", "pyqtgraph"} & sys.modules.keys())


def press(key, text=""):
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, text)
        QApplication.postEvent(QApplication.focusWidget(), event)


class Watcher(QObject):
    """Notes the first painted answer, then types until the chart has come."""

    def __init__(self, window):
        super().__init__()
        self.window, self.tab = window, window.tabs.current
        self.seen, self.typed, self.answered = {}, [], []
        self.timer = QTimer(interval=5)
        self.timer.timeout.connect(self.type)
        self.tab.answer.table.viewport().installEventFilter(self)
        if "--type" in sys.argv:
            self.tab.form.missing.textEdited.connect(self.note)

    def places(self):
        answer = self.tab.answer
        parts = (self.window, self.tab.form, answer.headline, answer.table, answer.chart)
        corners = (part.mapTo(self.window, QPoint()) for part in parts)
        return [
            [*corner.toTuple(), *part.size().toTuple()]
            for corner, part in zip(corners, parts, strict=True)
        ]

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and self.tab.report and not self.seen:
            self.seen = {"headline": self.tab.answer.headline.text(), "loaded": loaded()}
            self.seen["places"] = [self.places()]
            self.seen["panel"] = [self.window.place.is_open]
            if "--first" in sys.argv:
                self.tell()
            self.timer.start()
        return False

    def note(self, text):
        if text:
            self.answered.append([text, loaded()])

    def type(self):
        if len(self.answered) < len(self.typed) or not QApplication.focusWidget():
            return
        if self.tab.answer.chart.view:
            self.finish()
        elif "--type" in sys.argv:
            self.typed.append(KEYS[len(self.typed) % len(KEYS)])
            press(Qt.Key.Key_End)
            press(Qt.Key.Key_Backspace)
            press(Qt.Key.Key_0 + int(self.typed[-1]), self.typed[-1])

    def finish(self):
        gc.unfreeze()
        made = [each for each in gc.get_objects() if QObject in type(each).__mro__]
        self.seen["places"].append(self.places())
        self.seen["panel"].append(self.window.place.is_open)
        self.seen |= {
            "typed": self.typed,
            "answered": self.answered,
            "focus": QApplication.focusWidget().accessibleName(),
            "strays": [repr(o) for o in made if isValid(o) and QObject.thread(o) != self.thread()],
        }
        self.tell()

    def tell(self):
        print(json.dumps(self.seen), flush=True)
        os._exit(0)


def watch_and_run(*_, run=QApplication.exec):
    (window,) = (each for each in QApplication.topLevelWidgets() if hasattr(each, "tabs"))
    window.watcher = Watcher(window)
    return run()


if __name__ == "__main__":
    QApplication.exec = watch_and_run
    main([])
