"""What commands act on: the parts of the window, held together and remembered."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from bridgecalc.errors import InputError
from bridgecalc.files.settings import Settings
from bridgecalc.reports.report import Report
from bridgecalc.reports.style import Notation, Style
from bridgecalc.reports.tens import Ten
from bridgecalc.ui.known.place import PanelPlace
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.notice import Notice
from bridgecalc.ui.runner import cancel_all_work
from bridgecalc.ui.style_switch import StyleSwitch
from bridgecalc.ui.tab_strip import TabStrip
from bridgecalc.ui.tens import apply_ten
from bridgecalc.ui.theme import ZOOMS, apply_theme, apply_zoom
from bridgecalc.ui.widgets.labels import OneLine

if TYPE_CHECKING:
    from bridgecalc.ui.known.dock import KnownDock

FIRST_SIZE = QSize(1180, 760)
SAVE_DELAY_MS = 1500


def _load(settings: Settings) -> str:
    """Returns what to tell the user, if anything."""
    try:
        settings.load()
    except InputError as error:
        return f"{error} bridgecalc has started with its usual settings."
    return ""


class Workspace(QMainWindow):
    """Knows nothing of the commands, so that each of them may import it."""

    commanding = Signal()  # a command is about to act

    def __init__(self, settings: Settings) -> None:
        trouble = _load(settings)
        # Before any widget exists, or each would be laid out twice.
        theme = apply_theme(settings.get("theme", "system"))
        zoom = apply_zoom(settings.get("zoom", 100))
        super().__init__()
        self.setWindowTitle("bridgecalc")
        self.settings = settings
        self.theme: str = theme
        self.zoom = zoom
        self._save_timer = QTimer(self, singleShot=True, interval=SAVE_DELAY_MS)
        self._save_timer.timeout.connect(self.save)
        self._save_failed = bool(trouble)
        self.cover: QWidget | None = None  # the full-screen view, while it is up
        self.notice = Notice()
        self.known: Known = Known(self)
        self.known.restore(settings.get("known", {}))
        self.tabs: TabStrip = TabStrip(
            self.known, settings.get("forms", {}), settings.get("tab", "")
        )
        self.switch: StyleSwitch = StyleSwitch()
        self.status = OneLine()
        self.place = PanelPlace(
            self.known, self.tabs, settings.folder, shown=settings.get("dock", True)
        )
        self._lay_out()
        self._connect()
        self._restore()
        if trouble:
            self.notice.say(trouble)

    def _lay_out(self) -> None:
        centre = QWidget()
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.notice)
        column.addWidget(self.tabs.bar)
        column.addLayout(self.place.with_tabs, 1)
        column.setSpacing(0)
        foot = QHBoxLayout()  # a QStatusBar's grip would have PySide build every style class
        foot.setContentsMargins(2, 3, 2, 2)
        foot.addWidget(self.status, 1)
        foot.addWidget(self.switch)
        column.addLayout(foot)
        self.setCentralWidget(centre)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def _connect(self) -> None:
        self.switch.changed.connect(self._restyle)
        self.place.counted.connect(self.status.say)
        for keys, step in (("Ctrl+Tab", 1), ("Ctrl+Shift+Tab", -1)):
            QShortcut(QKeySequence(keys), self).activated.connect(partial(self.tabs.step, step))
        for signal in (self.switch.changed, self.tabs.edited, self.known.changed):
            signal.connect(self._save_timer.start)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

    def _restore(self) -> None:
        self.place.follow_tab()
        notations = {notation.value: notation for notation in Notation}
        notation = notations.get(self.settings.get("notation", ""), Style().notation)
        ten = Ten.LETTER if self.settings.get("ten", "10") == "T" else Ten.NUMBER
        apply_ten(ten)
        self.switch.set_value(Style(notation, self.settings.get("digits", Style().digits), ten))
        geometry = self.settings.get("geometry", "").encode(errors="replace")
        if not self.restoreGeometry(QByteArray.fromBase64(geometry)):
            self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize() - QSize(0, 30)))

    @property
    def dock(self) -> "KnownDock":
        return self.place.dock

    @property
    def report(self) -> Report | None:
        """The answer in view, unless it is stale."""
        tab = self.tabs.current
        return tab.answer.shown if tab.report else None

    def tell(self, text: str) -> None:
        """Confirm something in passing. What must be read goes to `notice`."""
        self.status.mention(text)

    def set_theme(self, theme: str) -> None:
        self.theme = apply_theme(theme)
        self._save_timer.start()

    def set_zoom(self, percent: int) -> None:
        self.zoom = apply_zoom(percent)
        self._save_timer.start()

    def step_zoom(self, steps: int) -> None:
        self.set_zoom(ZOOMS[max(0, min(ZOOMS.index(self.zoom) + steps, len(ZOOMS) - 1))])

    def _follow_system(self) -> None:
        apply_theme(self.theme)

    def _restyle(self) -> None:
        apply_ten(self.switch.value.ten)
        self.tabs.set_style(self.switch.value)

    def save(self) -> None:
        self._save_timer.stop()
        if not self.cover:  # the next launch is an ordinary window
            self.settings.set("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
        for name, value in {
            "theme": self.theme,
            "zoom": self.zoom,
            "notation": self.switch.value.notation.value,
            "digits": self.switch.value.digits,
            "ten": self.switch.value.ten.value,
            "tab": self.tabs.key,
            "dock": not self.dock.isHidden(),
            "known": self.known.state(),
        }.items():
            self.settings.set(name, value)
        self.settings.set_parts("forms", self.tabs.state())
        try:
            self.settings.save()
            self._save_failed = False
        except InputError as error:
            if not self._save_failed:  # once is enough, until it has worked again
                self.notice.say(f"Settings cannot be saved. {error}")
            self._save_failed = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._fit()

    def _fit(self) -> None:
        self.tabs.bar.fit(self.font(), self.width())
        self.place.fit(self.size())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.place.is_filled:
            QTimer.singleShot(0, self, lambda: self.dock)

    def closeEvent(self, event: QCloseEvent) -> None:
        cancel_all_work()
        self.save()
        super().closeEvent(event)
