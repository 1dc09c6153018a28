"""The entries found, one to a row, and one of them in full."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from bridgecalc.model.dictionary.holdings import Family
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.model.words import listed
from bridgecalc.reports.dictionary.contents import missing_in_words
from bridgecalc.reports.dictionary.entries import Advice, DictionaryEntry
from bridgecalc.reports.dictionary.guide import LOWER_BOUND
from bridgecalc.reports.style import Style
from bridgecalc.reports.suit_play.assumptions import ASSUMPTIONS
from bridgecalc.ui.theme import colours

COLUMNS = ("North", "South", "Average", "Play")
_TOP = QModelIndex()


class FoundEntries(QAbstractTableModel):
    def __init__(self, style: Style) -> None:
        super().__init__()
        self.entries: Sequence[DictionaryEntry] = ()
        self._style = style

    def clear(self) -> None:
        self.beginResetModel()
        self.entries = ()
        self.endResetModel()

    def grow_to(self, entries: Sequence[DictionaryEntry]) -> None:
        """The rows that are there stay, and so does the reader's place among them."""
        if len(entries) == len(self.entries):
            self.entries = entries
            return
        self.beginInsertRows(_TOP, len(self.entries), len(entries) - 1)
        self.entries = entries
        self.endInsertRows()

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _TOP) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: QModelIndex | QPersistentModelIndex = _TOP) -> int:
        return len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        is_title = orientation is Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return COLUMNS[section] if is_title else None

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        entry, ten = self.entries[index.row()], self._style.ten
        aims, words = next(each for each in entry.advice if each.aims[-1].tricks is None)
        hands = (ten.cards(str(hand)) for hand in entry.headword)
        return (*hands, aims[-1].text(self._style), ten.words(words))[index.column()]


def entry_as_html(entry: DictionaryEntry, style: Style) -> str:
    theme, family = colours(), Family.of(entry.headword)

    def words(text: str) -> str:
        return escape(style.ten.words(text)).replace("\n", "<br>")

    def quiet(text: str) -> str:
        return f"<p style='color:{theme.quiet}'>{words(text)}</p>"

    def spaced(hand: Cards) -> str:
        return f"<big><b>{style.ten.cards('&nbsp;'.join(str(hand)))}</b></big>"

    def rows(advice: Advice) -> str:
        labels = "<br>".join(f"<b>{aim.label}</b>" for aim in advice.aims)
        figures = "<br>".join(escape(aim.text(style)) for aim in advice.aims)
        cell = f"<td style='border-top:1px solid {theme.line}"
        return (
            f"<tr>{cell}' align=right>{labels}</td>{cell}' align=right><nobr>{figures}</nobr></td>"
            f"{cell}; border-left:2px solid {theme.accent}' width=100%>"
            f"{words(advice.words)}</td></tr>"
        )

    north, south = map(spaced, entry.headword)
    about = [f"{missing_in_words(family.missing)}.", *filter(None, [entry.spots_in_full])]
    parts = [
        f"<table cellpadding=3><tr><td align=center>{north}<br>□<br>{south}</td>"
        f"<td valign=middle style='padding-left:14px'>{words(' '.join(about))}</td></tr></table>",
        "<table cellpadding=5 width=100% style='border-collapse:collapse'>"
        "<tr><td>Tricks</td><td align=right>Chance</td><td>Best play</td></tr>"
        f"{''.join(map(rows, entry.advice))}</table>",
    ]
    at_pairs = style.prose(entry.matchpoints) or "Play as for the average."
    parts.append(f"<p><b>Matchpoints.</b> {words(at_pairs)}</p>")
    if entry.merged:
        parts.append(quiet(f"The same, with the lowest spots: {listed(map(str, entry.merged))}."))
    if not all(aim.proved for aim in entry.aims):
        parts.append(quiet(LOWER_BOUND))
    return "".join((*parts, quiet(f"Each chance is of at least so many tricks. {ASSUMPTIONS}")))
