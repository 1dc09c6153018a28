"""The dialog for one item: its fields, beside a picture of it as it will print."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QMessageBox,
    QVBoxLayout,
    QWidget,
)

from bridgecalc.errors import InputError
from bridgecalc.model.cards import Suit
from bridgecalc.paper.drawing import Drawing
from bridgecalc.paper.figures import draw_shown_board, draw_suit
from bridgecalc.paper.options import PageOptions
from bridgecalc.paper.painting import paint
from bridgecalc.paper.text import without_a_font
from bridgecalc.reports.handouts.items import Item, Quiz, ShownBoard, ShownSuit, quiz_of, with_quiz
from bridgecalc.reports.handouts.wording import usual_wording
from bridgecalc.ui.printing.handout.item_forms import (
    BoardForm,
    HeadingForm,
    ItemForm,
    OwnBox,
    OwnLine,
    SuitForm,
)
from bridgecalc.ui.widgets.fields import CheckField
from bridgecalc.ui.widgets.fitted import FittedArea
from bridgecalc.ui.widgets.labels import ACCENT, RED, Text, button, small_button
from bridgecalc.ui.widgets.overlays import ring

_PAUSE_MS = 700  # before half-typed text is called wrong
_PICTURE = 350.0  # points across
_NARROW_PICTURE = 240.0  # the auction goes under the hands
_MOST_ZOOM = 2.0
_BORDER = 12


class ItemPicture(QWidget):
    def __init__(self, colour: bool) -> None:
        super().__init__()
        self.drawing = Drawing()
        self._colour = colour
        self.setAccessibleName("The diagram as it will print")

    def show_drawing(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            if self.drawing.height:
                room = QRectF(self.rect()).adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER)
                spare = max(0, room.height() - _MOST_ZOOM * self.drawing.height) / 2
                room.adjust(0, spare, 0, -spare)
                paint(painter, self.drawing, room, colour=self._colour)


class ItemDialog(QDialog):
    """Stays open, with the cause, while the item is wrong or `keep` raises an InputError."""

    def __init__(
        self,
        parent: QWidget,
        form: ItemForm,
        item: Item | None,
        options: PageOptions,
        keep: Callable[[Item], None],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Edit the {form.noun}" if item else f"New {form.noun}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.form, self._options, self._keep = form, options, keep
        quiz = quiz_of(item) if item else None
        self.question = CheckField("Set as a &question", quiz is not None)
        self.wording = OwnBox("", 2)
        self.wording.setText(quiz.wording if quiz else "")
        self.solution = OwnBox("Optional", 3)
        self.solution.setText(quiz.solution if quiz else "")
        self.picture = ItemPicture(options.colour)
        self.problem, self.remark = Text("Problem", RED), Text(ink=ACCENT)
        self.ok_button = button("OK", self.accept)
        self.ok_button.setDefault(True)
        self.symbols = {suit: self._symbol_button(suit) for suit in Suit}
        self._quiz_rows: list[QWidget] = []
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._lay_out(parent)
        self._pause.timeout.connect(self._checked)
        form.changed.connect(self._follow)
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self.accept)
        self._at_first = self._typed()
        next(iter(form.fields.values())).setFocus()

    def _symbol_button(self, suit: Suit) -> QWidget:
        keys, insert = QKeySequence(f"Ctrl+{suit + 1}"), partial(self._insert, suit.symbol)
        QShortcut(keys, self).activated.connect(insert)
        written = keys.toString(QKeySequence.SequenceFormat.NativeText)
        made = small_button(suit.symbol, insert, f"Type the {suit.singular} symbol ({written})")
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it types in the box that has the focus
        return made

    def _lay_out(self, parent: QWidget) -> None:
        page, scroller = QWidget(), FittedArea()
        column, top = QVBoxLayout(page), QHBoxLayout()
        column.setContentsMargins(0, 0, 4, 0)
        column.addLayout(top, 3 * (not self.form.words_question))
        top.addWidget(self.form, 5)
        has_picture = isinstance(self.form, SuitForm | BoardForm)
        if has_picture:
            top.addWidget(self.picture, 4)
        if not isinstance(self.form, HeadingForm):
            self._lay_out_quiz(column)
        scroller.setWidget(page)
        foot = QHBoxLayout()
        for widget in (QLabel("Suit symbols"), *self.symbols.values()):
            foot.addWidget(widget)
        foot.addStretch()
        foot.addWidget(self.ok_button)
        foot.addWidget(button("Cancel", self.reject))
        whole = QVBoxLayout(self)
        whole.addWidget(scroller, 1)
        whole.addWidget(self.remark)
        whole.addWidget(self.problem)
        whole.addLayout(foot)
        line = self.fontMetrics().height()
        height = page.sizeHint().height() + 6 * line
        width = (50 if has_picture else 36) * line
        self.resize(min(width, parent.width()), min(height, parent.height()))

    def _lay_out_quiz(self, column: QVBoxLayout) -> None:
        column.addWidget(self.form.watch("question", self.question, "Set as a question"))
        boxes = {"solution": ("&Your words for the answers page", self.solution)}
        if self.form.words_question:
            boxes = {"wording": ("What the student &is asked", self.wording), **boxes}
        for name, (words, box) in boxes.items():
            label = QLabel(words)
            label.setBuddy(box)
            self._quiz_rows += [label, self.form.watch(name, box, words)]
        for widget in self._quiz_rows:
            column.addWidget(widget, isinstance(widget, OwnBox))

    def _insert(self, symbol: str) -> None:
        box = self.focusWidget()
        if isinstance(box, OwnLine):
            box.insert(symbol)
        elif isinstance(box, OwnBox):
            box.insertPlainText(symbol)

    def _typed(self) -> list[str]:
        boxes = self.form.fields.values()
        return [box.text() for box in boxes if isinstance(box, OwnLine | OwnBox)]

    def _item(self) -> Item:
        item, is_asked = self.form.item(), self.question.isChecked()
        return with_quiz(
            item, Quiz(self.wording.text(), self.solution.text()) if is_asked else None
        )

    def _follow(self) -> None:
        for widget in self._quiz_rows:
            widget.setEnabled(self.question.isChecked())
        self._mark(None)
        try:
            item = self._item()
        except InputError:
            self.picture.show_drawing(Drawing())
            self.remark.say("")
            self._pause.start()
            return
        self.wording.setPlaceholderText(usual_wording(item))
        self.wording.viewport().update()  # Qt leaves the old hint on the screen
        self.remark.say(f"{self.form.remark()} {without_a_font(self._typed())}".strip())
        if isinstance(item, ShownSuit):
            self.picture.show_drawing(draw_suit(item, _PICTURE, self._options.style.ten))
        elif isinstance(item, ShownBoard):
            width = _PICTURE if self.picture.width() >= self.picture.height() else _NARROW_PICTURE
            self.picture.show_drawing(draw_shown_board(item, width, self._options.style.ten))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow()  # now that the picture has its shape
        self._pause.stop()

    def _checked(self) -> Item | None:
        try:
            return self._item()
        except InputError as error:
            self._mark(error)
            return None

    def _mark(self, error: InputError | None) -> None:
        self.problem.say(str(error or ""))
        for name, control in self.form.fields.items():
            fault = error if error and error.field == name else None
            ring(control, str(fault or ""))
            if isinstance(control, OwnLine):
                control.underline(fault.span if fault else None)

    def accept(self) -> None:
        if item := self._checked():
            try:
                self._keep(item)
            except InputError as error:
                self._mark(error)
            else:
                super().accept()

    def reject(self) -> None:
        """A stray Esc must not cost a page of typing."""
        if self._typed() == self._at_first or not self.isVisible():
            super().reject()
            return
        asking = QMessageBox(self)
        asking.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        asking.setWindowTitle(self.windowTitle())
        asking.setText("Throw away what you have typed?")
        discard = asking.addButton("&Throw it away", QMessageBox.ButtonRole.DestructiveRole)
        asking.setDefaultButton(
            asking.addButton("&Keep editing", QMessageBox.ButtonRole.RejectRole)
        )
        discard.clicked.connect(lambda: self.done(QDialog.DialogCode.Rejected))
        asking.open()
