"""The items of a handout, two lines each, in their order on the page."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QDropEvent, QKeyEvent, QPainter, QPalette, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from bridgecalc.reports.handouts.handout import Handout
from bridgecalc.reports.handouts.items import KeptAnswer
from bridgecalc.reports.handouts.wording import gist, kind_in_words
from bridgecalc.reports.style import Style

_LONGEST_GIST = 120  # characters: more than a row shows
_PADDING = 3

_Index = QModelIndex | QPersistentModelIndex


class _TwoLines(QStyledItemDelegate):
    """The kind in bold, and under it as much of the gist as fits."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, 2 * (option.fontMetrics.height() + _PADDING))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view = option.widget
        view.style().drawPrimitive(
            QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, view
        )
        is_chosen = option.state & QStyle.StateFlag.State_Selected
        ink = QPalette.ColorRole.HighlightedText if is_chosen else QPalette.ColorRole.Text
        area = option.rect.adjusted(2 * _PADDING, _PADDING, -_PADDING, 0)
        painter.save()
        painter.setPen(option.palette.color(ink))
        for number, line in enumerate(index.data().split("\n")):
            font = view.font()
            font.setBold(number == 0)
            painter.setFont(font)
            shown = painter.fontMetrics().elidedText(
                line, Qt.TextElideMode.ElideRight, area.width()
            )
            painter.drawText(area.translated(0, number * option.fontMetrics.height()), 0, shown)
        painter.restore()


class ItemList(QListWidget):
    edit_wanted = Signal()
    dragged = Signal(int)  # the chosen item, to this place

    def __init__(self) -> None:
        super().__init__()
        self._tags: list[str] = []
        self.setAccessibleName("Items in the handout")
        self.setItemDelegate(_TwoLines(self))
        self.setAlternatingRowColors(True)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.itemDoubleClicked.connect(self.edit_wanted)

    def minimumSizeHint(self) -> QSize:
        """Two items and a half, however large the text."""
        return QSize(1, 5 * (self.fontMetrics().height() + _PADDING))

    @property
    def tag(self) -> str:
        """Of the chosen item, if there is one."""
        return self._tags[self.currentRow()] if self.currentRow() >= 0 else ""

    def show_handout(self, handout: Handout, style: Style, tag: str) -> None:
        """At the item so tagged; failing that, at the same item or place as before."""
        wanted, place, top = tag or self.tag, self.currentRow(), self.verticalScrollBar().value()
        numbers, self._tags = handout.questions, list(handout.items)
        self.clear()
        for key, item in handout.items.items():
            words = " ".join(gist(item, style).split())[:_LONGEST_GIST]
            if isinstance(item, KeptAnswer):
                words = style.ten.words(words, item.report.own_words)
            number = f"Question {numbers[key]}: " if key in numbers else ""
            self.addItem(f"{number}{kind_in_words(item)}\n{words}")
        place = self._tags.index(wanted) if wanted in self._tags else max(0, place)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(top)
        self.setCurrentRow(min(place, self.count() - 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())  # a message under the list may have covered it

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.edit_wanted.emit()
        else:
            super().keyPressEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        """The handout is moved and listed afresh, so Qt must not move the row too."""
        point, start = event.position().toPoint(), self.currentRow()
        index = self.indexAt(point)
        is_under = point.y() > self.visualRect(index).center().y()
        gap = index.row() + is_under if index.isValid() else self.count()
        event.ignore()
        self.stopAutoScroll()
        self.setState(QListWidget.State.NoState)
        if (place := gap - (gap > start)) != start:
            self.dragged.emit(place)
