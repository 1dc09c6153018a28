"""A cover over the whole window. The focus stays beneath it, so every key works as before."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from bridgecalc.reports.poster import Poster, poster
from bridgecalc.ui.actions import BACK, FIND, FORWARD
from bridgecalc.ui.full_screen.lettering import paint_poster, write_large
from bridgecalc.ui.tens import ten
from bridgecalc.ui.theme import colours, scaled
from bridgecalc.ui.widgets.labels import OneLine, small_button
from bridgecalc.ui.workspace import Workspace

LOOK_MS = 100  # for what gives no signal, such as the focus's text or the end of a count
WAITING = "Working it out…"
_VEIL = 205  # of 255


class OnShow(NamedTuple):
    poster: Poster = Poster()
    is_stale: bool = False
    warning: str = ""  # why it is stale, or else what must be said with it
    top: int = 0  # below the Find box, if that is open


class FullScreen(QWidget):
    def __init__(self, window: Workspace) -> None:
        super().__init__(window)
        self._window = window
        self._state_before = window.windowState()
        self._source: object = None  # what the poster was made from
        self.showing = OnShow()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.typing = OneLine()
        self.typing.setFont(scaled(self.font(), 1.4))
        self.back, self.forward, find = (
            small_button(text, partial(window.tabs.commanded.emit, command), command.name)
            for text, command in (("◄ Back", BACK), ("Forward ►", FORWARD), ("Find", FIND))
        )
        self.leave = small_button("Leave", self.close, "Leave the full screen (Esc)")
        column, self._foot = QVBoxLayout(self), QHBoxLayout()
        column.addStretch()
        column.addLayout(self._foot)
        self._foot.addWidget(self.typing, 1)
        for button in (self.back, self.forward, find, self.leave):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._foot.addWidget(button)
        looking = QTimer(self, interval=LOOK_MS)
        looking.timeout.connect(self.follow)
        looking.start()
        for signal in (window.tabs.settled, window.tabs.edited, window.switch.changed):
            signal.connect(self.follow)

    def enter(self) -> None:
        window = self._window
        window.save()  # with the size that it has now
        window.cover = self
        window.place.keep_tab_in_view(True)
        window.setWindowState(self._state_before | Qt.WindowState.WindowFullScreen)
        window.installEventFilter(self)
        self.setGeometry(window.rect())
        self.follow()
        self.show()
        self.raise_()

    def closeEvent(self, event: QCloseEvent) -> None:
        window = self._window
        window.removeEventFilter(self)
        window.cover = None
        window.setWindowState(self._state_before)
        window.place.keep_tab_in_view(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._window.rect())
        elif event.type() == QEvent.Type.WindowStateChange and not self._window.isFullScreen():
            self.close()  # the system's own button or key was used
        return False

    def follow(self) -> None:
        window, tab = self._window, self._window.tabs.current
        answer, shown = tab.answer, self.showing.poster
        report, style = window.report, window.switch.value
        if report:
            source = report, style, answer.table.selected_rows(), answer.chosen_deal
            shown = shown if source == self._source else poster(*source)
            self._source = source
        notice = "" if window.notice.isHidden() else window.notice.message.text()
        waiting = WAITING if tab.busy or not report else ""
        box = window.findChild(QToolBar, "find")
        showing = OnShow(
            shown,
            report is None,
            tab.problem.text() or waiting or notice,
            box.geometry().bottom() if box and box.isVisible() else 0,
        )
        if showing != self.showing:
            self.showing = showing
            self.setAccessibleName(showing.warning if showing.is_stale else shown.headline)
            self.update()
        for button in (self.back, self.forward):
            button.setVisible(window.known.record.steps > 0 and tab.form.follows_known)
        if (typing := "" if showing.top else _read_out(window.focusWidget())) != self.typing.text():
            self.typing.say(typing)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, showing, margin = colours(), self.showing, self.width() // 40
        area = self.rect().adjusted(margin, showing.top + margin // 2, -margin, 0)
        area.setBottom(self._foot.geometry().top() - margin // 4)
        ink = theme.quiet if showing.warning == WAITING else theme.red
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.base))
            if showing.warning:  # on a line of its own, and never over the answer
                share = 5 if showing.is_stale and showing.warning != WAITING else 12
                line = QRect(area)
                has_answer = bool(showing.poster.headline)
                line.setTop(area.bottom() - int(area.height() / (share if has_answer else 1.5)))
                write_large(
                    painter, showing.warning, ink, showing.is_stale, line, area.height() // 14
                )
                area.setBottom(line.top())
            paint_poster(painter, showing.poster, area)
            if showing.is_stale:
                veil = QColor(theme.base)
                veil.setAlpha(_VEIL)
                painter.fillRect(0, 0, self.width(), area.bottom(), veil)


def _read_out(focus: QWidget | None) -> str:
    """The control that the keys go to, which is out of sight."""
    match focus:
        case QLineEdit() | QAbstractSpinBox():
            value = f"{focus.text()}▏"
        case QPlainTextEdit():
            value = f"{' '.join(focus.toPlainText().split())}▏"
        case QComboBox():
            value = focus.currentText()
        case QAbstractButton() if focus.isCheckable() and not focus.group():
            value = "on" if focus.isChecked() else "off"
        case _:
            value = ten().words(focus.accessibleDescription()) if focus else ""
    text = focus.text().replace("&", "") if isinstance(focus, QAbstractButton) else ""
    return ": ".join(filter(None, ((focus.accessibleName() if focus else "") or text, value)))


def toggle_full_screen(window: Workspace) -> None:
    if window.cover:
        window.cover.close()
    else:
        FullScreen(window).enter()
