"""The pages of a Document, one under another. Only those in view are painted."""

from PySide6.QtCore import QMargins, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from bridgecalc.paper.composer import Document
from bridgecalc.paper.painting import paint

_GAP = 10  # pixels round a page
_MARGINS = QMargins(_GAP, _GAP, _GAP, _GAP)


class Preview(QAbstractScrollArea):
    turned = Signal()  # `position` may have changed

    def __init__(self) -> None:
        super().__init__()
        self.document: Document | None = None
        self._message = ""
        self._whole_page = False
        self._page = QSize(1, 1)
        self._pictures: dict[int, QPixmap] = {}
        self.setAccessibleName("Preview")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().valueChanged.connect(self.turned)

    def show_document(self, document: Document) -> None:
        self.document = document
        self._measure()

    def show_message(self, message: str) -> None:
        self.document, self._message = None, message
        self._measure()

    def fit_whole_page(self, whole: bool) -> None:
        self._whole_page = whole
        self._measure()

    def turn_to(self, page: int) -> None:
        self.verticalScrollBar().setValue((page - 1) * self._pitch)

    @property
    def position(self) -> str:
        if self.document is None:
            return ""
        count = len(self.document.pages)
        middle = self.verticalScrollBar().value() + min(self.viewport().height(), self._pitch) // 2
        return f"Page {min(count, middle // self._pitch + 1)} of {count}"

    @property
    def _pitch(self) -> int:
        return self._page.height() + _GAP

    def _measure(self) -> None:
        bar, view = self.verticalScrollBar(), self.viewport().size()
        pages_above = bar.value() / self._pitch
        if self.document:
            room = QSize(view.width(), view.height() if self._whole_page else 9 * view.width())
            room = room.shrunkBy(_MARGINS).expandedTo(QSize(1, 1))
            paper = self.document.options.paper.points.toSize()
            self._page = paper.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
            bar.setMaximum(len(self.document.pages) * self._pitch + _GAP - view.height())
            bar.setValue(round(pages_above * self._pitch))
            bar.setPageStep(min(view.height(), self._pitch))
            bar.setSingleStep(2 * self.fontMetrics().height())
        else:
            bar.setMaximum(0)
        self._pictures = {}
        self.viewport().update()
        self.turned.emit()

    def _picture(self, document: Document, index: int) -> QPixmap:
        ratio = self.devicePixelRatioF()
        picture = QPixmap(self._page * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.white)
        with QPainter(picture) as painter:
            target = QRectF(0, 0, self._page.width(), self._page.height())
            paint(painter, document.pages[index], target, colour=document.options.colour)
        return picture

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self.viewport().rect()
        with QPainter(self.viewport()) as painter:
            if self.document is None:
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(view.adjusted(30, 0, -30, 0), flags, self._message)
                return
            painter.fillRect(view, self.palette().mid())
            top = self.verticalScrollBar().value()
            last = min(len(self.document.pages) - 1, (top + view.height()) // self._pitch)
            self._pictures = {
                index: self._pictures.get(index) or self._picture(self.document, index)
                for index in range(top // self._pitch, last + 1)
            }
            left = (view.width() - self._page.width()) // 2
            for index, picture in self._pictures.items():
                painter.drawPixmap(left, _GAP + index * self._pitch - top, picture)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.verticalScrollBar()
        ends = {Qt.Key.Key_Home.value: 0, Qt.Key.Key_End.value: bar.maximum()}
        if event.key() in ends:
            bar.setValue(ends[event.key()])
        else:
            super().keyPressEvent(event)
