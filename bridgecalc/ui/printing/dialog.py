"""What every printing dialog has: choices on the left, the pages on the right, and two ways out."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from bridgecalc.errors import InputError
from bridgecalc.files.settings import Settings
from bridgecalc.model.progress import Progress
from bridgecalc.paper.composer import Document
from bridgecalc.ui.printing.page_options import PageOptionsPanel
from bridgecalc.ui.printing.preview import Preview
from bridgecalc.ui.printing.sending import send_to_pdf, send_to_printer
from bridgecalc.ui.runner import Runner
from bridgecalc.ui.widgets.fields import CheckField
from bridgecalc.ui.widgets.fitted import FittedArea
from bridgecalc.ui.widgets.labels import ACCENT, RED, OneLine, Text, button
from bridgecalc.ui.workspace import Workspace

_BLANK_AFTER = 0.3  # seconds: pages that are ready sooner replace the old ones with no blink
_STEPS = 1000

Send = Callable[[QWidget, Settings, Document], str]


class PrintingDialog(QDialog):
    """A subclass adds its own choices to `choices`, and makes the pages in `refresh`."""

    def __init__(self, window: Workspace, title: str, *, options_below: bool = False) -> None:
        """`options_below` leaves the whole side to the choices."""
        super().__init__(window)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.settings = window.settings
        self.side = QVBoxLayout()
        self.choices = QVBoxLayout()
        self.options = PageOptionsPanel(window, in_a_row=options_below)
        self.preview = Preview()
        self.problem = Text("Problem", RED)
        self.news = Text(ink=ACCENT)
        self.position = OneLine()
        self.whole_page = CheckField("Whole pa&ge")
        self.print_button = button("&Print…", self._print)
        self.pdf_button = button("&Save as PDF…", self._save_pdf)
        self.close_button = button("Close", self.reject)
        self._scroller = FittedArea()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName("Progress")
        self.cancel_button = button("Cancel", self._cancel)
        self.again_button = button("Start again", self.refresh)
        self._maker = Runner(self)
        self._awaits_pages = False
        self._sending: Send | None = None  # asked for before the pages were ready
        self._lay_out(options_below)
        self._show_waiting(False)
        self._maker.produced.connect(self._take)
        self._maker.waiting.connect(self._keep_waiting)
        self._maker.failed.connect(self._give_up)
        self.finished.connect(self._maker.cancel)
        self.options.edited.connect(self.refresh)
        self.whole_page.toggled.connect(self.preview.fit_whole_page)
        self.preview.turned.connect(self._show_position)
        self.finished.connect(window.save)
        line = self.fontMetrics().height()
        self.resize(min(60 * line, window.width() - 24), window.height() - 40)

    def _lay_out(self, options_below: bool) -> None:
        panel = QWidget()
        panel.setLayout(self.side)
        self.side.setContentsMargins(0, 0, 4, 0)
        self.side.addLayout(self.choices)
        self._scroller.setWidget(panel)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        middle = QHBoxLayout()
        middle.addWidget(self._scroller)
        middle.addWidget(self.preview, 1)
        foot = QHBoxLayout()
        foot.addWidget(self.whole_page)
        foot.addSpacing(12)
        foot.addWidget(self.position, 1)
        foot.addWidget(self.bar, 1)
        waiting = (self.cancel_button, self.again_button)
        for each in (*waiting, self.print_button, self.pdf_button, self.close_button):
            foot.addWidget(each)
        whole = QVBoxLayout(self)
        whole.addLayout(middle, 1)
        whole.addWidget(self.problem)  # above the options, or they would move under the pointer
        whole.addWidget(self.news)
        (whole if options_below else self.side).addWidget(self.options)
        self.side.addStretch()
        whole.addLayout(foot)

    def begin(self, focus: QWidget) -> None:
        """Open over the window, once the subclass has added its choices."""
        self._order_tabs()
        self.open()
        self.side.invalidate()
        bar = self._scroller.verticalScrollBar().sizeHint().width()
        self._scroller.setFixedWidth(self.side.sizeHint().width() + bar)
        self.refresh()
        focus.setFocus()

    def _order_tabs(self) -> None:
        """The subclass's choices were made last, but come first."""
        own = [
            child
            for child in self._scroller.findChildren(QWidget)
            if child.focusPolicy() & Qt.FocusPolicy.TabFocus
            and child.window() is self
            and not self.options.isAncestorOf(child)
        ]
        for first, second in pairwise([self.close_button, *own]):
            self.setTabOrder(first, second)

    def refresh(self) -> None:
        """Call `compose` or `offer` with the pages for what is chosen now."""
        raise NotImplementedError

    def composed(self) -> None:
        """What `compose` was asked for is on show."""

    @property
    def busy(self) -> bool:
        return self._awaits_pages

    def compose(self, make: Callable[[Progress], Document | str]) -> None:
        """Offer what `make` returns. It runs on a worker, so it must touch no widget."""
        self._awaits_pages = True
        self.again_button.hide()
        self._maker.start(lambda progress: [make(progress)])

    def _take(self, pages: Document | str) -> None:
        send = self._sending
        self.offer(pages)
        self.composed()
        if send:
            QTimer.singleShot(0, self, lambda: self._send(send))

    def _keep_waiting(self, seconds: float, done: float | None) -> None:
        if seconds > _BLANK_AFTER and self._awaits_pages:
            self.bar.setMaximum(0 if done is None else _STEPS)
            self.bar.setValue(round(_STEPS * (done or 0)))
            if self.bar.isHidden():
                self._show_pages("Making the pages…")
                self._show_waiting(True)

    def _show_waiting(self, waiting: bool) -> None:
        self.position.setVisible(not waiting)
        self.bar.setVisible(waiting)
        self.cancel_button.setVisible(waiting)
        self.again_button.hide()

    def _cancel(self) -> None:
        self.offer("Cancelled.")
        self.again_button.show()
        self.again_button.setFocus()

    def _give_up(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            self.offer("Something went wrong, so there are no pages.")
            raise error
        self.offer(str(error))

    def offer(self, pages: Document | str) -> None:
        """Show the pages, or the reason why there are none."""
        self._maker.cancel()
        self._awaits_pages, self._sending = False, None
        self._show_waiting(False)
        self._show_pages(pages)

    def _show_pages(self, pages: Document | str) -> None:
        if isinstance(pages, str):
            self.preview.show_message(pages)
        else:
            self.preview.show_document(pages)
        for each in (self.print_button, self.pdf_button):
            each.setEnabled(self.preview.document is not None)
        self.news.say("")

    def attempt(self, work: Callable[[], str | None]) -> None:
        """Do something that may fail, and say how it went."""
        try:
            news, problem = work() or "", ""
        except InputError as error:
            news, problem = "", str(error)
        self.news.say(news)
        self.problem.say(problem)

    def _print(self) -> None:
        self._send(send_to_printer)

    def _save_pdf(self) -> None:
        self._send(send_to_pdf)

    def _send(self, send: Send) -> None:
        """The pages on show may be about to give way to those for what is chosen now."""
        if self._awaits_pages:
            self._sending = send
        elif document := self.preview.document:
            self.attempt(lambda: send(self, self.settings, document))

    def _show_position(self) -> None:
        self.position.say(self.preview.position)
