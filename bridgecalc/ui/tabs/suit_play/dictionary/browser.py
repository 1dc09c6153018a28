"""The dialog that searches the dictionary, and hands an entry's cards to the tab."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextOption
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialog,
    QHBoxLayout,
    QLabel,
    QTableView,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from bridgecalc.errors import InputError
from bridgecalc.model.cards import write_ranks
from bridgecalc.model.dictionary.holdings import FAMILIES, MISSING, Headword
from bridgecalc.model.dictionary.lookups import HINT, HoldingSearch, read_lookup
from bridgecalc.model.one_suit.combination import Holding
from bridgecalc.reports.dictionary.contents import look_up, lookup_in_words, missing_in_words
from bridgecalc.reports.dictionary.entries import DictionaryEntry
from bridgecalc.reports.style import Style
from bridgecalc.ui.runner import Runner
from bridgecalc.ui.tabs.suit_play.dictionary.found import FoundEntries, entry_as_html
from bridgecalc.ui.targets import TARGET
from bridgecalc.ui.widgets.fields import ChoiceField, TextField
from bridgecalc.ui.widgets.flow import Flow
from bridgecalc.ui.widgets.labels import QUIET, RED, Text, button
from bridgecalc.ui.widgets.overlays import ring

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_WIDEST = ("AKQJ10xx", "10xxxxx", "Average")


class DictionaryBrowser(QDialog):
    chosen = Signal(object)  # a Headword

    def __init__(self, parent: QWidget, text: str, style: Style, obstacle: str = "") -> None:
        """An `obstacle` says why the tab cannot take an entry now."""
        super().__init__(parent)
        self.setWindowTitle("Dictionary of suit combinations")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._style, self._obstacle = style, obstacle
        self._lookup: HoldingSearch | None = None
        self.search = TextField(style.ten.cards(text), "AJ9x Kxx, missing Q, 9 cards", 26)
        self.missing: ChoiceField[Holding | None] = ChoiceField(
            {None: "Any honours missing"} | {each: missing_in_words(each) for each in MISSING}
        )
        self.held: ChoiceField[int | None] = ChoiceField(
            {None: "Any length"} | {n: f"{n} cards" for n in sorted({f.held for f in FAMILIES})}
        )
        self.status = Text("Found")
        self.found = FoundEntries(style)
        self.table = QTableView()
        self.entry = QTextBrowser()
        self.entry.setWordWrapMode(QTextOption.WrapMode.WordWrap)
        self.use_button = button("&Put in Suit play", self._use)
        self._runner = Runner(self)
        self._set_up_table()
        self._lay_out()
        self.search.installEventFilter(self)
        self.search.edited.connect(self._look_up)
        for choice in (self.missing, self.held):
            choice.activated.connect(self._browse)
        self._runner.produced.connect(self._show)
        self._runner.ended.connect(self._say_how_many)
        self._runner.failed.connect(self._fail)
        self.finished.connect(self._runner.cancel)
        window, line = parent.window(), self.fontMetrics().height()
        self.resize(min(60 * line, window.width() - 24), min(36 * line, window.height() - 40))
        self.search.selectAll()
        self._look_up()

    @property
    def busy(self) -> bool:
        return self._runner.busy

    def _set_up_table(self) -> None:
        table, metrics = self.table, self.fontMetrics()
        self.found.setParent(self)
        table.setModel(self.found)
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        table.setTabKeyNavigation(False)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(max(TARGET, metrics.height() + 6))
        header = table.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        for column, widest in enumerate(_WIDEST):
            table.setColumnWidth(column, metrics.horizontalAdvance(widest) + 14)
        table.selectionModel().currentRowChanged.connect(self._show_entry)
        table.doubleClicked.connect(self._use)

    def _lay_out(self) -> None:
        caption, fields = QLabel("&Find"), QWidget()
        caption.setBuddy(self.search)
        top = Flow(fields)
        for each in (caption, self.search, self.missing, self.held):
            top.addWidget(each)
        for control, name in (
            (self.search, "Find"),
            (self.missing, "Honours missing"),
            (self.held, "Cards held"),
            (self.table, "Entries"),
            (self.entry, "The entry"),
        ):
            control.setAccessibleName(name)
        middle = QHBoxLayout()
        middle.addWidget(self.table, 1)
        middle.addWidget(self.entry, 1)
        remark = Text(ink=QUIET)
        foot = QHBoxLayout()
        foot.addWidget(remark, 1)
        foot.addWidget(self.use_button)
        foot.addWidget(button("Close", self.reject))
        whole = QVBoxLayout(self)
        whole.addWidget(fields)
        whole.addWidget(self.status)
        whole.addLayout(middle, 1)
        whole.addLayout(foot)
        remark.say(self._obstacle or HINT)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows move through the list while the typing goes on."""
        is_press = event.type() is QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in _LIST_KEYS:
            QCoreApplication.sendEvent(self.table, event)
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._use()
        else:
            super().keyPressEvent(event)

    def _browse(self) -> None:
        missing, held = self.missing.value, self.held.value
        terms = [] if missing is None else [f"missing {write_ranks(missing) or 'nothing'}"]
        self.search.setText(", ".join(terms + [f"{held} cards"] * (held is not None)))

    def _look_up(self) -> None:
        self._runner.cancel()
        self.found.clear()
        try:
            self._lookup = lookup = read_lookup(self.search.text())
        except InputError as error:
            self._refuse(str(error))
            return
        ring(self.search, "")
        self.missing.choose(lookup.missing if lookup.missing in MISSING else None)
        self.held.choose(lookup.held if any(f.held == lookup.held for f in FAMILIES) else None)
        self._show_entry()
        self._runner.start(lambda progress: look_up(lookup, progress))
        self._say_how_many()

    def _refuse(self, why: str) -> None:
        self._lookup = None
        self._show_entry()
        ring(self.search, why)
        self.status.setForegroundRole(RED)
        self.status.say(why)

    def _fail(self, error: Exception) -> None:
        self.found.clear()
        self._refuse(str(error) if isinstance(error, InputError) else "Something went wrong.")
        if not isinstance(error, InputError):
            raise error

    def _show(self, entries: tuple[DictionaryEntry, ...]) -> None:
        self.found.grow_to(entries)
        if entries and not self.table.currentIndex().isValid():
            self.table.selectRow(0)
        elif self._lookup and self._lookup.cards:
            self._show_entry()  # the cards typed may have turned out to be an entry
        self._say_how_many()

    def _say_how_many(self) -> None:
        if self._lookup:
            count = len(self.found.entries)
            tally = f"{count:,} so far…" if self.busy else f"{count:,} found."
            self.status.setForegroundRole(self.foregroundRole())
            self.status.say(f"{self._style.ten.words(lookup_in_words(self._lookup))}: {tally}")

    @property
    def _current(self) -> DictionaryEntry | None:
        index = self.table.currentIndex()
        return self.found.entries[index.row()] if index.isValid() else None

    @property
    def _cards(self) -> Headword | None:
        """Cards that were typed need not wait for their entry."""
        if self._current:
            return self._current.headword
        return self._lookup.cards if self._lookup else None

    def _show_entry(self) -> None:
        self.entry.setHtml(entry_as_html(self._current, self._style) if self._current else "")
        self.use_button.setEnabled(bool(self._cards) and not self._obstacle)

    def _use(self) -> None:
        if self.use_button.isEnabled():
            self.chosen.emit(self._cards)
            self.accept()
