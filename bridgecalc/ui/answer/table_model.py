"""A Report's table as Qt sees it: only text, for Qt mangles big integers and Fractions."""

from fractions import Fraction

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QPixmap

from bridgecalc.model.estimates import Estimate, EstimatedMean, centre
from bridgecalc.reports.report import Table
from bridgecalc.reports.style import Cell, Dressed, Scientific, Style, is_vast
from bridgecalc.ui.widgets.labels import as_tooltip

Index = QModelIndex | QPersistentModelIndex

_ROLE = Qt.ItemDataRole
_TEXT, _TICK, _TIP = _ROLE.DisplayRole.value, _ROLE.CheckStateRole.value, _ROLE.ToolTipRole.value
_ALIGNMENT, _DECORATION = _ROLE.TextAlignmentRole.value, _ROLE.DecorationRole.value
_LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
_RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value
INDENT = 10  # pixels
_ROOT = QModelIndex()


def brief(cell: Cell, has_chances: bool) -> Cell:
    """Beside a chance, a vast count gives way. The tooltip, working and exports have it whole."""
    return Scientific(cell) if has_chances and isinstance(cell, int) and is_vast(cell) else cell


class TableModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table = Table((), ())
        self.texts: list[list[str]] = []
        self.order: list[int] = []  # the table row at each place on screen
        self.is_words: list[bool] = []
        self.titles: list[str] = []  # the view may break them over two lines
        self._style = Style()
        self._blank = QPixmap(INDENT, 1)
        self._blank.fill(Qt.GlobalColor.transparent)

    def fill(self, table: Table, style: Style, order: list[int]) -> None:
        columns = (
            style.column(
                [None if isinstance(cell, bool) else cell for cell in cells],
                briefly=table.has_chances,
            )
            for cells in zip(*(row.cells for row in table.rows), strict=True)
        )
        texts = list(map(list, zip(*columns, strict=True)))
        is_words = [table.is_words(place) for place in range(len(table.columns))]
        self.beginResetModel()
        self._style = style
        self.table, self.order, self.texts, self.is_words = table, order, texts, is_words
        self.titles = [column.title for column in table.columns]
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.order)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.is_words)

    def data(self, index: Index, role: int = _TEXT) -> object:
        """For screen readers and tooltips; `rows` does the painting."""
        row, column = self.order[index.row()], index.column()
        text, cell = self.texts[row][column], self.table.rows[row].cells[column]
        if role == _TIP:
            whole = text if isinstance(cell, bool) else self._style.cell(cell)
            return as_tooltip(whole) if len(whole) > 16 or whole != text else None
        if role == _TICK and isinstance(cell, bool):
            return Qt.CheckState.Checked if cell else Qt.CheckState.Unchecked
        return text if role == _TEXT else None

    def indent(self, column: int) -> int:
        """Words would otherwise touch the numbers to their left."""
        return INDENT * (column > 0 and self.is_words[column] and not self.is_words[column - 1])

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> object:
        if orientation is Qt.Orientation.Vertical:
            return None
        if role == _ALIGNMENT:
            return _LEFT if self.is_words[section] else _RIGHT
        if role == _DECORATION and self.indent(section):
            return self._blank
        return self.titles[section] if role == _TEXT else None


def sort_key(cell: Cell) -> tuple[int, Fraction | float, str]:
    if isinstance(cell, Dressed):
        return 1, cell[0], ""
    if isinstance(cell, int | Fraction | Estimate | EstimatedMean):
        return 1, centre(cell), ""
    return (0, 0, "") if cell is None else (2, 0, cell)
