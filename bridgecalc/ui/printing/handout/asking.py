"""Taking an answer from the window with how it was asked, and asking it again."""

from collections.abc import Callable, Mapping
from typing import cast

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QWidget

from bridgecalc.errors import InputError
from bridgecalc.files.handouts.file import as_stored
from bridgecalc.reports.handouts.items import Asking, KeptAnswer
from bridgecalc.reports.practice_set import SetReport
from bridgecalc.ui.printing.answer import report_in_view
from bridgecalc.ui.tab_strip import KEYS
from bridgecalc.ui.widgets.labels import Text, small_button
from bridgecalc.ui.workspace import Workspace

PUT_BACK_KEYS = "Ctrl+Return"

_FILES_TAB = "audit"
_STILL_PRINTS = "It still prints as it is. To change it, ask it afresh and add the new answer."


def answer_in_view(window: Workspace) -> KeptAnswer:
    """Raises InputError if there is none yet."""
    report, key, form = report_in_view(window), window.tabs.key, window.tabs.current.form
    known = window.known.state() if form.follows_known or isinstance(report, SetReport) else None
    asking = Asking(key, form.as_asked(), known, report.title)
    return cast(KeptAnswer, as_stored(KeptAnswer(report, asking)))


def why_not_again(answer: KeptAnswer) -> str:
    """Empty if it can be opened in the window."""
    if answer.asking is None:
        cause = "An earlier bridgecalc kept this answer without its question"
    elif answer.asking.tab not in KEYS:
        cause = "This answer is from a tab that this bridgecalc does not have"
    elif answer.asking.tab == _FILES_TAB and not answer.asking.form:
        cause = "This answer is about deal files, which a handout does not keep"
    else:
        return ""
    return f"{cause}, so it cannot be opened in the window. {_STILL_PRINTS}"


class ChangingBar(QFrame):
    """Across the window while an answer from a handout is being changed. Undo takes it away."""

    def __init__(self, window: Workspace) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setBackgroundRole(self.palette().ColorRole.AlternateBase)
        self.setAutoFillBackground(True)
        self._window = window
        self._put: Callable[[], None] | None = None
        self.message = Text("Handout")
        keys = QKeySequence(PUT_BACK_KEYS)
        written = keys.toString(QKeySequence.SequenceFormat.NativeText)
        self.put_button = small_button("Put it back", self._put_back, f"Put it back ({written})")
        self.leave_button = small_button(
            "Leave it as it was", lambda: self._offer("", None), "Leave the handout as it was"
        )
        QShortcut(keys, self).activated.connect(self._put_back)
        row = QHBoxLayout(self)
        row.addWidget(self.message, 1)
        row.addWidget(self.put_button)
        row.addWidget(self.leave_button)
        cast(QBoxLayout, cast(QWidget, window.centralWidget()).layout()).insertWidget(0, self)
        self.hide()

    @classmethod
    def of(cls, window: Workspace) -> "ChangingBar":
        return window.findChild(cls) or cls(window)

    def ask_again(self, asking: Asking, handout: str, put: Callable[[], None]) -> None:
        """Set the window as it was, in one step of undo. `put` may raise an InputError."""
        window = self._window
        form = window.tabs.tab(asking.tab).form
        with window.known.history.replacing(window.known, form, self):
            if asking.known is not None:
                window.known.restore(asking.known)
                window.known.opened.emit()
            if asking.known:
                window.dock.show()
            tab = window.tabs.open(asking.tab)
            form.ask_again(asking.form)
            tab.answer.turn_to(asking.view)
            self._offer(f"Change this answer, then put it back in the handout “{handout}”.", put)

    def _offer(self, words: str, put: Callable[[], None] | None) -> None:
        self._put = put
        self.message.say(words)
        self.setVisible(put is not None)

    def _put_back(self) -> None:
        try:
            if self._put:
                self._put()
            self._offer("", None)
        except InputError as error:
            self._window.notice.say(str(error))

    def state(self) -> dict[str, object]:
        return {"tab": self._window.tabs.key, "words": self.message.text(), "put": self._put}

    def restore(self, state: Mapping[str, object]) -> None:
        self._window.tabs.open(str(state["tab"]))
        self._offer(str(state["words"]), cast(Callable[[], None] | None, state["put"]))
