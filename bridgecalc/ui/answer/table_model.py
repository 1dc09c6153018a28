"""A Report's table as Qt sees it: only text, for Qt mangles big integers and Fractions."""

from fractions import Fraction

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QPixmap

from bridgecalc.reports.report import Table
from bridgecalc.reports.style import Cell, Dressed, Scientific, Style
from bridgecalc.ui.widgets.labels import as_tooltip

Index = QModelIndex | QPersistentModelIndex

# Qt asks for seven roles of every cell at every paint, so these are looked up once.
_TEXT = Qt.ItemDataRole.DisplayRole.value
_ALIGNMENT = Qt.ItemDataRole.TextAlignmentRole.value
_TICK = Qt.ItemDataRole.CheckStateRole.value
_TIP = Qt.ItemDataRole.ToolTipRole.value
_INDENT = Qt.ItemDataRole.DecorationRole.value
_ROLES = frozenset({_TEXT, _INDENT, _ALIGNMENT, _TICK, _TIP})
_LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
_RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value
INDENT = 8  # pixels
VAST = 10**13
_ROOT = QModelIndex()


def brief(cell: Cell, has_chances: bool) -> Cell:
    """Beside a chance, a vast count gives way. The tooltip, working and exports have it whole."""
    return Scientific(cell) if has_chances and isinstance(cell, int) and cell >= VAST else cell


class TableModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table = Table((), ())
        self.texts: list[list[str]] = []
        self.order: list[int] = []  # the table row at each place on screen
        self.is_words: list[bool] = []
        self._blank = QPixmap(INDENT, 1)
        self._blank.fill(Qt.GlobalColor.transparent)

    def fill(self, table: Table, style: Style, order: list[int]) -> None:
        self.beginResetModel()
        self.table, self.order = table, order
        has_chances = table.has_chances
        self.texts = [
            [
                "" if isinstance(cell, bool) else style.cell(brief(cell, has_chances))
                for cell in row.cells
            ]
            for row in table.rows
        ]
        self.is_words = [table.is_words(place) for place in range(len(table.columns))]
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.order)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.is_words)

    def data(self, index: Index, role: int = _TEXT) -> object:
        if role not in _ROLES:
            return None
        row, column = self.order[index.row()], index.column()
        if role == _TEXT:
            return self.texts[row][column]
        if role in (_ALIGNMENT, _INDENT):
            return self._placing(column, role)
        cell = self.table.rows[row].cells[column]
        if role == _TIP:
            whole = f"{cell:,}" if isinstance(cell, int) else self.texts[row][column]
            return as_tooltip(whole) if len(whole) > 16 else None
        if isinstance(cell, bool):
            return Qt.CheckState.Checked if cell else Qt.CheckState.Unchecked
        return None

    def is_indented(self, column: int) -> bool:
        """Words would otherwise touch the numbers to their left."""
        return column > 0 and self.is_words[column] and not self.is_words[column - 1]

    def _placing(self, column: int, role: int) -> object:
        if role == _INDENT:
            return self._blank if self.is_indented(column) else None
        return _LEFT if self.is_words[column] else _RIGHT

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> object:
        if role not in _ROLES or orientation is Qt.Orientation.Vertical:
            return None
        if role in (_ALIGNMENT, _INDENT):
            return self._placing(section, role)
        return self.table.columns[section].title if role == _TEXT else None


def sort_key(cell: Cell) -> tuple[int, Fraction | float, str]:
    if isinstance(cell, Dressed):
        return 1, cell[0], ""
    if isinstance(cell, int | Fraction):
        return 1, cell, ""
    return (0, 0, "") if cell is None else (2, 0, cell)
