"""What commands act on: the parts of the window, held together and remembered."""

from functools import partial

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from bridgecalc.errors import InputError
from bridgecalc.files.settings import Settings
from bridgecalc.reports.report import Report
from bridgecalc.reports.style import Notation, Style
from bridgecalc.reports.tens import Ten
from bridgecalc.ui.known.dock import KnownDock
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.notice import Notice
from bridgecalc.ui.runner import cancel_all_work
from bridgecalc.ui.style_switch import StyleSwitch
from bridgecalc.ui.tab_strip import KEYS, TabStrip
from bridgecalc.ui.tens import apply_ten
from bridgecalc.ui.theme import ZOOMS, apply_theme, apply_zoom
from bridgecalc.ui.widgets.flow import ACROSS, DOWN
from bridgecalc.ui.widgets.labels import OneLine

FIRST_SIZE = QSize(1180, 760)
# In line heights: the Known panel's width, and the least window with room for it beside a tab.
DOCK_LINES = 18
BESIDE = QSize(48, 31)
NARROWEST_DOCK = 324  # pixels, which its targets need however small the text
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

    save_wanted = Signal()
    open_wanted = Signal()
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
        self.dock: KnownDock = KnownDock(
            self.known, settings.folder, self.save_wanted.emit, self.open_wanted.emit
        )
        self._dock_place, self._middle = QWidget(), QHBoxLayout()
        self._bridge_tab = KEYS[0]  # the last in view that had the panel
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
        column.addLayout(self._middle, 1)
        column.setSpacing(0)
        # The panel is hidden by the user alone. On a tab that ignores it, its place is.
        place = QVBoxLayout(self._dock_place)
        place.setContentsMargins(0, 0, 0, 0)
        place.addWidget(self.dock)
        self._middle.addWidget(self._dock_place)
        self._middle.addWidget(self.tabs, 1)
        self.setCentralWidget(centre)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().addWidget(self.status, 1)
        self.statusBar().addPermanentWidget(self.switch)

    def _connect(self) -> None:
        self.switch.changed.connect(self._restyle)
        self.dock.counted.connect(self.status.say)
        self.dock.refolded.connect(self._place_dock)
        self.dock.wanted.connect(self._leave_aloof_tab)
        self.tabs.opened.connect(self.dock.fold)
        self.tabs.edited.connect(self._follow_tab)
        self.known.changed.connect(self._follow_tab)
        for keys, step in (("Ctrl+Tab", 1), ("Ctrl+Shift+Tab", -1)):
            QShortcut(QKeySequence(keys), self).activated.connect(partial(self.tabs.step, step))
        for signal in (self.switch.changed, self.tabs.edited, self.known.changed):
            signal.connect(self._save_timer.start)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

    def _restore(self) -> None:
        self.dock.setVisible(self.settings.get("dock", True))
        self.dock.follow()
        self._follow_tab()
        notations = {notation.value: notation for notation in Notation}
        notation = notations.get(self.settings.get("notation", ""), Style().notation)
        ten = Ten.LETTER if self.settings.get("ten", "10") == "T" else Ten.NUMBER
        apply_ten(ten)
        self.switch.set_value(Style(notation, self.settings.get("digits", Style().digits), ten))
        geometry = self.settings.get("geometry", "").encode(errors="replace")
        if not self.restoreGeometry(QByteArray.fromBase64(geometry)):
            self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize() - QSize(0, 30)))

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
        line = self.fontMetrics().height()
        self.tabs.bar.fit(self.font(), self.width())
        least = BESIDE * line
        self.dock.set_folds(self.width() < least.width() or self.height() < least.height())
        if self.dock.folds:
            self.dock.setMinimumWidth(0)
            self.dock.setMaximumWidth(self.maximumWidth())
        else:
            self.dock.setFixedWidth(max(NARROWEST_DOCK, DOCK_LINES * line))

    def _place_dock(self) -> None:
        """Beside the tab; or folded above it; or unfolded in its stead."""
        dock, was_covered = self.dock, self.tabs.isHidden()
        covers = dock.folds and not dock.is_folded and not self.cover
        self._middle.setDirection(DOWN if dock.folds else ACROSS)
        self.tabs.setVisible(not covers)
        self.tabs.bar.setVisible(not covers)
        self._follow_tab()
        if was_covered and dock.is_folded:
            self.tabs.current.form.take_focus()

    def _follow_tab(self) -> None:
        tab, dock = self.tabs.current, self.dock
        needs_known = tab.form.needs_known()
        if needs_known:
            self._bridge_tab = self.tabs.key
        else:
            dock.fold()
        self._dock_place.setVisible(needs_known)
        is_summed_up = dock.is_folded and not dock.isHidden() and not self.known.is_blank
        tab.answer.leave_out_given(is_summed_up and tab.form.follows_known)

    def _leave_aloof_tab(self) -> None:
        if not self.tabs.current.form.needs_known():
            is_still_so = self.tabs.tab(self._bridge_tab).form.needs_known()
            self.tabs.open(self._bridge_tab if is_still_so else KEYS[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        cancel_all_work()
        self.save()
        super().closeEvent(event)
