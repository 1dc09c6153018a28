"""Paint laid over another widget: rings round bad input and the focus, and a veil."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton, QToolButton, QWidget
from shiboken6 import isValid

from bridgecalc.ui.theme import colours


class Overlay(QWidget):
    def __init__(self, covered: QWidget) -> None:
        super().__init__(covered)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def cover(self, on: bool) -> None:
        covered = self.parentWidget()
        if covered is None or on != self.isHidden():
            return
        if on:
            covered.installEventFilter(self)
            self.setGeometry(covered.rect())
            self.raise_()
        else:
            covered.removeEventFilter(self)
        self.setVisible(on)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False


class Veil(Overlay):
    def paintEvent(self, event: QPaintEvent) -> None:
        mist = QColor(colours().window)
        mist.setAlpha(195)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), mist)


def _draw_ring(overlay: Overlay, ink: str) -> None:
    with QPainter(overlay) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(ink), 2))
        painter.drawRoundedRect(QRectF(overlay.rect()).adjusted(1, 1, -1, -1), 3, 3)


class Ring(Overlay):
    def paintEvent(self, event: QPaintEvent) -> None:
        _draw_ring(self, colours().red)


class FocusRing(Overlay):
    """For tables, lists and text boxes, which Qt does not outline when they have the focus."""

    def __init__(self, covered: QWidget) -> None:
        super().__init__(covered)
        self._covered = covered
        application = QApplication.instance()
        if isinstance(application, QApplication):
            application.focusChanged.connect(self._follow)

    def _follow(self) -> None:
        if isValid(self._covered):  # a box that is being destroyed gives up the focus
            self.cover(self._covered.hasFocus())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not is_ringed(self._covered):
            _draw_ring(self, colours().accent)


class _KeyboardRing(Overlay):
    def paintEvent(self, event: QPaintEvent) -> None:
        if (covered := self.parentWidget()) and not is_ringed(covered):
            _draw_ring(self, colours().accent)


def ring_the_focus(left: QWidget | None, reached: QWidget | None) -> None:
    """Qt's own mark on a button or a list of choices is too faint to follow with the Tab key."""
    for control in (left, reached):
        if isinstance(control, QComboBox | QPushButton | QToolButton) and isValid(control):
            by_keys = control.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            found = control.findChild(_KeyboardRing)
            if found or by_keys:
                (found or _KeyboardRing(control)).cover(control is reached)


def _ring_of(widget: QWidget) -> Ring | None:
    return widget.findChild(Ring, options=Qt.FindChildOption.FindDirectChildrenOnly)


def ring(widget: QWidget, cause: str) -> None:
    """Ring `widget` in red and tell screen readers why. An empty cause takes the ring away."""
    widget.setAccessibleDescription(cause)
    if cause or _ring_of(widget):
        (_ring_of(widget) or Ring(widget)).cover(bool(cause))


def is_ringed(widget: QWidget) -> bool:
    found = _ring_of(widget)
    return found is not None and not found.isHidden()
