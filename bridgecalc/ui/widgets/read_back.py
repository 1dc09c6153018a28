"""Under a box: what its text was understood to say, with other readings of it to click."""

from collections.abc import Sequence
from functools import partial
from textwrap import shorten

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from bridgecalc.errors import AmbiguousError, InputError, Reading
from bridgecalc.model.words import capital
from bridgecalc.ui.targets import TARGET
from bridgecalc.ui.theme import colours
from bridgecalc.ui.widgets.fields import TextField
from bridgecalc.ui.widgets.flow import Flow
from bridgecalc.ui.widgets.labels import ACCENT, QUIET, Text
from bridgecalc.ui.widgets.text_box import TextBox

MOST_OFFERED = 3  # where the text must be settled
LONGEST = 300  # characters
LAYOUT_MS = (30, 200)  # nested layouts settle over several turns of the event loop


def is_typed_in(box: QWidget) -> bool:
    """`hasFocus` may be false for a moment while a pop-up list opens or closes."""
    return box.window().focusWidget() is box and box.isVisible()


def bring_into_view(widget: QWidget) -> None:
    """Scroll to it, once the layouts have made room for it."""
    if area := _area_of(widget):
        for wait in LAYOUT_MS:
            QTimer.singleShot(wait, widget, partial(_scroll, area, widget))


def _area_of(widget: QWidget) -> QScrollArea | None:
    parent = widget.parentWidget()
    return parent if parent is None or isinstance(parent, QScrollArea) else _area_of(parent)


def _scroll(area: QScrollArea, widget: QWidget) -> None:
    if (page := area.widget()) and widget.isVisible():
        area.ensureVisible(0, widget.mapTo(page, widget.rect().bottomLeft()).y(), 0, 4)


class Sentence(Text):
    """Wraps only where a whole line is too short for it."""

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(self.text()) + 4, metrics.height())


class TextLink(Sentence):
    """Wrapping text that works like a button."""

    clicked = Signal()

    def __init__(self) -> None:
        super().__init__(ink=ACCENT)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(TARGET)
        font = QFont()  # of no size, so that it follows the page's
        font.setUnderline(True)
        self.setFont(font)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.clicked.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setPen(QColor(colours().accent))
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))


class ReadBack(QWidget):
    """Takes no room while there is nothing to say."""

    def __init__(self) -> None:
        super().__init__()
        self.sentence = Sentence("Understood as", QUIET)
        self.links = [TextLink() for _ in range(MOST_OFFERED)]
        self._box: TextField | TextBox | None = None
        self._readings: Sequence[Reading] = ()
        self._follows_scrolling = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        flow = Flow(self, across=12, down=1)
        flow.addWidget(self.sentence)
        for place, link in enumerate(self.links):
            flow.addWidget(link)
            link.clicked.connect(partial(self._take, place))
        self.hide()

    def say(self, box: TextField | TextBox, words: str, others: Sequence[Reading] = ()) -> None:
        """Read the text back, with the likeliest of its other readings."""
        self._show(box, words and f"{capital(words)}.", others[:1], "Or did you mean {}?")

    def ask(self, box: TextField | TextBox, error: InputError | None) -> None:
        """Offer the readings of a text that has several. For any other fault, say nothing."""
        readings = error.readings if isinstance(error, AmbiguousError) else ()
        self._show(box, "Which do you mean?" if readings else "", readings, "{}")

    def offer(self, box: TextField | TextBox, readings: Sequence[Reading]) -> None:
        """For a text that is refused, but whose intent is plain enough to ask about."""
        self._show(box, "", readings, "Use the usual meaning of {}")

    def _show(
        self, box: TextField | TextBox, sentence: str, readings: Sequence[Reading], wording: str
    ) -> None:
        self._box, self._readings = box, readings
        self.sentence.say(shorten(sentence, LONGEST, placeholder=" …"))
        texts = [capital(wording.format(reading.words)) for reading in readings]
        for link, text in zip(self.links, texts + [""] * MOST_OFFERED, strict=False):
            link.say(shorten(text, LONGEST, placeholder=" …"))
        self.setVisible(bool(sentence or readings))
        self._stay_in_view()

    def _stay_in_view(self) -> None:
        if self._box and self.isVisible() and is_typed_in(self._box):
            bring_into_view(self)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._follows_scrolling and (area := _area_of(self)):
            self._follows_scrolling = True  # on a busy machine the page may grow late
            area.verticalScrollBar().rangeChanged.connect(self._stay_in_view)

    def _take(self, place: int) -> None:
        if self._box and place < len(self._readings):
            self._box.setFocus()
            self._box.setText(self._readings[place].applied_to(self._box.text()))
