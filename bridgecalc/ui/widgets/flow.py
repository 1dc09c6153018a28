"""A layout that wraps like words in a paragraph, so that large text never clips a form."""

from collections.abc import Iterator

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget


class Flow(QLayout):
    """Items that expand horizontally share what is left of their line."""

    def __init__(self, parent: QWidget | None = None, across: int = 14, down: int = 6) -> None:
        super().__init__(parent)
        self.setContentsMargins(0, 0, 0, 0)
        self._items: list[QLayoutItem] = []
        self._line_starts: set[int] = set()
        self._across, self._down = across, down

    def new_line(self) -> None:
        self._line_starts.add(len(self._items))

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        places = self._places(QRect(0, 0, width, 0))
        return max((place.bottom() + 1 for _, place in places), default=0)

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in list(self._places(area)):
            item.setGeometry(place)

    def _lines(self, width: int) -> Iterator[list[tuple[QLayoutItem, int]]]:
        line: list[tuple[QLayoutItem, int]] = []
        used = 0
        for index, item in enumerate(self._items):
            wanted = 0 if item.isEmpty() else min(width, item.sizeHint().width())
            if line and (index in self._line_starts or (wanted and used + wanted > width)):
                yield line
                line, used = [], 0
            if wanted:
                line.append((item, wanted))
                used += wanted + self._across
        if line:
            yield line

    def _places(self, area: QRect) -> Iterator[tuple[QLayoutItem, QRect]]:
        top = area.top()
        for line in self._lines(area.width()):
            spare = area.width() + self._across - sum(width + self._across for _, width in line)
            grows = [
                bool(item.expandingDirections() & Qt.Orientation.Horizontal) for item, _ in line
            ]
            sizes = [
                _size_at(item, width + (spare // sum(grows) if grow else 0))
                for (item, width), grow in zip(line, grows, strict=True)
            ]
            left, height = area.left(), max(size.height() for size in sizes)
            for (item, _), size in zip(line, sizes, strict=True):
                middle = top + (height - size.height()) // 2
                yield item, QRect(left, middle, size.width(), size.height())
                left += size.width() + self._across
            top += height + self._down


def _size_at(item: QLayoutItem, width: int) -> QSize:
    tall = item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()
    return QSize(width, tall)
