"""The row of tabs. Each is built when first wanted, so that start-up pays for one only."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from bridgecalc.reports.style import Style
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.tab import Tab
from bridgecalc.ui.tabs import TABS
from bridgecalc.ui.theme import colours, reduced

KEYS = [entry.key for entry in TABS]
SHARES = (1.0, 0.9, 0.8, 0.7, 0.6, 0.5)  # of the size of text
MARGINS = 26  # pixels round a title


class _Titles(QTabBar):
    """Always whole: where large text has no room, the titles get shorter, and then smaller."""

    def __init__(self) -> None:
        super().__init__(documentMode=True, expanding=False, usesScrollButtons=False)
        self.setAccessibleName("Tabs")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for entry in TABS:
            self.setAccessibleTabName(self.addTab(entry.title), entry.title)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Fusion hardly marks the tab in view, least of all in the dark."""
        super().paintEvent(event)
        title = self.tabRect(self.currentIndex())
        with QPainter(self) as painter:
            painter.fillRect(
                title.x() + 1, title.y(), title.width() - 2, 3, QColor(colours().accent)
            )

    def fit(self, font: QFont, width: int) -> None:
        long = [entry.title for entry in TABS]
        short = [entry.short_title or entry.title for entry in TABS]
        for titles, share in ((long, 1.0), *((short, share) for share in SHARES)):
            metrics = QFontMetrics(smaller := reduced(font, share))
            if sum(metrics.horizontalAdvance(title) + MARGINS for title in titles) <= width:
                break
        self.setFont(smaller)
        for index, title in enumerate(titles):
            if self.tabText(index) != title:
                self.setTabText(index, title)


class TabStrip(QStackedWidget):
    """The pages. Their `bar` is placed apart, to span the Known panel too."""

    opened = Signal()  # a tab was asked for, perhaps the one in view
    edited = Signal()
    commanded = Signal(object)
    settled = Signal()  # the current answer has changed

    def __init__(self, known: Known, stored: Mapping[str, object], first: str) -> None:
        super().__init__()
        self.built: dict[str, Tab] = {}
        self._known = known
        self._stored = stored
        self._as_built: dict[str, object] = {}  # the forms that have not changed since
        self._style = Style()
        self.bar = _Titles()
        for _ in TABS:
            page = QWidget()
            QVBoxLayout(page).setContentsMargins(0, 0, 0, 0)
            self.addWidget(page)
        self.bar.currentChanged.connect(self.setCurrentIndex)
        self.bar.setCurrentIndex(KEYS.index(first) if first in KEYS else 0)
        self.currentChanged.connect(self._arrive)
        self._arrive()

    @property
    def key(self) -> str:
        return KEYS[self.currentIndex()]

    @property
    def current(self) -> Tab:
        return self.tab(self.key)

    def tab(self, key: str) -> Tab:
        if key not in self.built:
            index = KEYS.index(key)
            form = TABS[index].build(self._known)
            if isinstance(state := self._stored.get(key), dict):
                form.restore(state)
            self.built[key] = tab = Tab(form)
            tab.set_style(self._style)
            form.changed.connect(self.edited)
            form.commanded.connect(self.commanded)
            tab.settled.connect(self.settled)
            tab.answer.views.currentChanged.connect(self.settled)
            if (page := self.widget(index)) and (layout := page.layout()):
                layout.addWidget(tab)
                tab.show()
            with form.quietly():
                form.arrange()
            self._as_built[key] = form.state()
        return self.built[key]

    def open(self, key: str) -> Tab:
        """Go to a tab, ready to type."""
        self.bar.setCurrentIndex(KEYS.index(key))
        self.opened.emit()
        self.current.form.take_focus()
        return self.current

    def step(self, tabs: int) -> None:
        self.open(KEYS[(self.currentIndex() + tabs) % len(KEYS)])

    def set_style(self, style: Style) -> None:
        self._style = style
        for tab in self.built.values():
            tab.set_style(style)

    def state(self) -> dict[str, object]:
        """Leaves out a form that was only looked at: another copy may have saved a later one."""
        states = {key: tab.form.state() for key, tab in self.built.items()}
        self._as_built = {
            key: first for key, first in self._as_built.items() if first == states[key]
        }
        return {key: state for key, state in states.items() if key not in self._as_built}

    def _arrive(self) -> None:
        self.tab(self.key)
        self.settled.emit()
        self.edited.emit()
