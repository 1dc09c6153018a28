"""A layout that wraps like words in a paragraph, so that large text never clips a form."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QLayout, QLayoutItem, QWidget

ACROSS, DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom


class _Piece(NamedTuple):
    """An item as measured once. Qt asks for the height at many widths."""

    item: QLayoutItem
    width: int
    height: int | None  # None if it depends on the width
    grows: bool
    starts_line: bool


class Flow(QLayout):
    """Items that expand horizontally share what is left of their line."""

    _measured: list[_Piece] | None = None  # set here, as Qt invalidates during construction

    def __init__(self, parent: QWidget | None = None, across: int = 14, down: int = 6) -> None:
        super().__init__(parent)
        self.setContentsMargins(0, 0, 0, 0)
        self._items: list[QLayoutItem] = []
        self._line_starts: dict[int, bool] = {}
        self._across, self._down = across, down

    def new_line(self, *, for_next: bool = False) -> None:
        """With `for_next`, only while the very next item is in view."""
        self._line_starts[len(self._items)] = for_next

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._measured = None
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def invalidate(self) -> None:
        self._measured = None
        super().invalidate()

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((top + tall for _, (_, top, _, tall) in self._places(width)), default=0)

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for piece in self._pieces():
            size = size.expandedTo(piece.item.minimumSize())
        return size

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in list(self._places(area.width())):
            item.setGeometry(QRect(*place).translated(area.topLeft()))

    def _pieces(self) -> list[_Piece]:
        if self._measured is None:
            pieces, starts_line = [], False
            for index, item in enumerate(self._items):
                if index in self._line_starts:
                    starts_line |= not (self._line_starts[index] and item.isEmpty())
                if not item.isEmpty():
                    hint = item.sizeHint()
                    height = None if item.hasHeightForWidth() else hint.height()
                    grows = Qt.Orientation.Horizontal in item.expandingDirections()
                    pieces.append(_Piece(item, hint.width(), height, grows, starts_line))
                    starts_line = False
            self._measured = pieces
        return self._measured

    def _lines(self, width: int) -> Iterator[list[_Piece]]:
        line: list[_Piece] = []
        used = 0
        for piece in self._pieces():
            if line and (piece.starts_line or used + piece.width > width):
                yield line
                line, used = [], 0
            line.append(piece)
            used += piece.width + self._across
        if line:
            yield line

    def _places(self, width: int) -> Iterator[tuple[QLayoutItem, tuple[int, int, int, int]]]:
        """Each item's left, top, width and height."""
        top = 0
        for line in self._lines(width):
            spare = width + self._across - sum(piece.width + self._across for piece in line)
            share = spare // max(1, sum(piece.grows for piece in line))
            widths = [min(width, piece.width + share * piece.grows) for piece in line]
            heights = [
                piece.item.heightForWidth(wide) if piece.height is None else piece.height
                for piece, wide in zip(line, widths, strict=True)
            ]
            left, tallest = 0, max(heights)
            for piece, wide, tall in zip(line, widths, heights, strict=True):
                yield piece.item, (left, top + (tallest - tall) // 2, wide, tall)
                left += wide + self._across
            top += tallest + self._down
