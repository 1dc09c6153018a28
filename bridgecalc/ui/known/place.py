"""Where the Known panel stands: beside the tab, folded above it, or unfolded in its stead."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from bridgecalc.ui.known.state import Known
from bridgecalc.ui.tab_strip import KEYS, TabStrip
from bridgecalc.ui.widgets.flow import ACROSS, DOWN
from bridgecalc.ui.widgets.tab_order import put_in_tab_order

if TYPE_CHECKING:
    from bridgecalc.ui.known.dock import KnownDock

# In line heights: the panel's width, and the least window with room for it beside a tab.
DOCK_LINES = 18
BESIDE = QSize(48, 31)
NARROWEST_DOCK = 324  # pixels, which its targets need however small the text


class PanelPlace(QWidget):
    """The panel is hidden by the user alone. On a tab that ignores it, this place is.

    The first answer does not wait for the panel, so until that is wanted this keeps its room.
    """

    counted = Signal(str)  # a line for the status bar
    save_wanted = Signal()
    open_wanted = Signal()
    script_wanted = Signal()

    def __init__(self, known: Known, tabs: TabStrip, folder: Path, *, shown: bool) -> None:
        super().__init__()
        self._known, self._tabs, self._folder, self._shown = known, tabs, folder, shown
        self._bridge_tab = KEYS[0]  # the last in view that had the panel
        self._room, self._may_cover = QSize(), True
        self._inside = QVBoxLayout(self)
        self._inside.setContentsMargins(0, 0, 0, 0)
        self.with_tabs = QBoxLayout(ACROSS)
        self.with_tabs.addWidget(self)
        self.with_tabs.addWidget(tabs, 1)
        tabs.edited.connect(self.follow_tab)
        known.changed.connect(self.follow_tab)

    @cached_property
    def dock(self) -> "KnownDock":
        from bridgecalc.ui.known.dock import KnownDock

        dock = self.dock = KnownDock(
            self._known, self._folder, self.save_wanted.emit, self.open_wanted.emit
        )
        self._inside.addWidget(dock)
        self.setMinimumWidth(0)
        dock.counted.connect(self.counted)
        dock.script.edit_wanted.connect(self.script_wanted)
        dock.refolded.connect(self._rearrange)
        dock.wanted.connect(self._leave_aloof_tab)
        self._tabs.opened.connect(dock.fold)
        self.fit(self._room)
        dock.setVisible(self._shown)
        dock.follow()
        put_in_tab_order(dock, after=self._tabs.bar)
        return dock

    @property
    def is_filled(self) -> bool:
        return self._inside.count() > 0

    @property
    def is_open(self) -> bool:
        return self.is_filled and self.dock.isVisible() and not self.dock.is_folded

    def fit(self, room: QSize) -> None:
        """To a window of this size, which is invalid until it has been shown."""
        self._room, line = room, self.fontMetrics().height()
        least, width = BESIDE * line, max(NARROWEST_DOCK, DOCK_LINES * line)
        folds = room.isValid() and room.expandedTo(least) != room
        if not (folds or self.is_filled):
            self.setMinimumWidth(width * self._shown)
            return
        self.dock.set_folds(folds)
        if folds:
            self.dock.setMinimumWidth(0)
            self.dock.setMaximumWidth(self.maximumWidth())
        else:
            self.dock.setFixedWidth(width)

    def keep_tab_in_view(self, kept: bool) -> None:
        """Under the full-screen view the tab has to be there to be asked."""
        self._may_cover = not kept
        self._rearrange()

    def _rearrange(self) -> None:
        dock, was_covered = self.dock, self._tabs.isHidden()
        covers = dock.folds and not dock.is_folded and self._may_cover
        self.with_tabs.setDirection(DOWN if dock.folds else ACROSS)
        self._tabs.setVisible(not covers)
        self._tabs.bar.setVisible(not covers)
        self.follow_tab()
        if was_covered and dock.is_folded:
            self._tabs.current.form.take_focus()

    def follow_tab(self) -> None:
        tab = self._tabs.current
        needs_known = tab.form.needs_known()
        if needs_known:
            self._bridge_tab = self._tabs.key
        elif self.is_filled:
            self.dock.fold()
        self.setVisible(needs_known)
        is_summed_up = self.is_filled and self.dock.is_folded and not self.dock.isHidden()
        tab.answer.leave_out_given(
            is_summed_up and not self._known.is_blank and tab.form.follows_known
        )

    def _leave_aloof_tab(self) -> None:
        if not self._tabs.current.form.needs_known():
            is_still_so = self._tabs.tab(self._bridge_tab).form.needs_known()
            self._tabs.open(self._bridge_tab if is_still_so else KEYS[0])
