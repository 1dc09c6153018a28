"""A page that stays whole on a small screen: large text gives way before anything scrolls."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFont, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea, QWidget

from bridgecalc.ui.theme import reduced

# Shares of the chosen size of text: for the page, and for the part of it that gives way first.
STEPS = (
    (1.0, 1.0),
    (1.0, 0.87),
    (1.0, 0.75),
    (0.87, 0.75),
    (0.87, 0.65),
    (0.75, 0.65),
    (0.65, 0.58),
    (0.58, 0.5),
    (0.5, 0.5),
)
NESTING = 4  # layouts within layouts, each of which hears of a change in its turn


class FittedArea(QScrollArea):
    """Text never drops below the normal size: a page too long even for that scrolls.

    Nor does it grow back while the page is in use, which would move what is being typed in.
    """

    def __init__(self, yields_first: QWidget | None = None) -> None:
        super().__init__(widgetResizable=True)
        self._yields_first = yields_first
        self._step = 0
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._fit)
        self._afresh = False
        self._fitted_to = self.size()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for bar in (self.verticalScrollBar(), self.horizontalScrollBar()):
            bar.rangeChanged.connect(self._fit_if_scrolling)

    @property
    def may_scroll(self) -> bool:
        """Whether the user has asked for more than a page."""
        return False

    def fit_afresh(self) -> None:
        """The page or its room is another, so larger text may fit again."""
        self._afresh = True
        self._soon.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.size() != self._fitted_to:  # scroll bars that come and go resize it too
            self._fitted_to = self.size()
            self.fit_afresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.fit_afresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.fit_afresh()

    def _fit_if_scrolling(self, _least: int, most: int) -> None:
        if most:
            self._soon.start()

    def _fit(self) -> None:
        if not self.isVisible():
            return
        afresh, self._afresh = self._afresh, False
        if afresh and self._step:
            self._take_step(0)
        if reduced(self.font(), 0) == self.font() or self.may_scroll:
            return
        while self._step < len(STEPS) - 1 and self._overflows():
            self._take_step(self._step + 1)

    def _take_step(self, step: int) -> None:
        self._step = step
        for part, share in zip((self.widget(), self._yields_first), STEPS[step], strict=True):
            if part:
                part.setFont(reduced(self.font(), share) if step else QFont())

    def _overflows(self) -> bool:
        for _ in range(NESTING):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        page, room = self.widget(), self.maximumViewportSize()
        if page is None:
            return False
        least = page.minimumSizeHint()
        height = max(least.height(), page.heightForWidth(self.viewport().width()))
        return height > room.height() or least.width() > room.width()
