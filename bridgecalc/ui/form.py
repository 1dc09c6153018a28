"""The top of a tab: named fields that yield a question."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QSpinBox, QWidget

from bridgecalc.errors import InputError, MalformedError
from bridgecalc.model.board.seating import Seating
from bridgecalc.reports.report import Question, Report
from bridgecalc.reports.style import Style
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.widgets.fields import Field, NumberField, TextField
from bridgecalc.ui.widgets.flow import Flow
from bridgecalc.ui.widgets.overlays import ring

Control = TypeVar("Control", bound=QWidget)


class Form(QWidget):
    """Subclasses add their fields, and override `question` and any hooks that they need."""

    changed = Signal()
    view_wanted = Signal(str)  # open the coming answer on the related report of this title
    commanded = Signal(object)  # a button here stands for this Command of the window
    follows_known = True  # a change in the Known dock asks the question again
    refines = False  # each stage is an answer, only rougher, so stopping early spoils nothing

    def __init__(self, known: Known) -> None:
        super().__init__()
        self.known = known
        self.flow = Flow(self)
        self._controls: dict[str, QWidget] = {}
        self._boxes: dict[str, QWidget] = {}
        self._captions: dict[QLabel, str] = {}  # as they read with declarer South
        self._marked: QWidget | None = None
        self._batching = False

    # Hooks

    def question(self) -> Question:
        """What the fields ask now. May raise InputError."""
        raise NotImplementedError

    def arrange(self) -> None:
        """Show, hide and refill fields to suit the others. Runs before each `question`."""

    def needs_known(self) -> bool:
        """Whether the Known panel has any business beside this form."""
        return self.follows_known

    def staged(self, report: Report) -> None:
        """An answer is going on screen, and may not be the whole one yet."""

    def answered(self, report: Report) -> None:
        """A whole answer is on screen."""

    def used(self) -> None:
        """The answer is being printed or saved."""

    def set_style(self, style: Style) -> None:
        """The user has chosen how chances are to be written."""

    def dragged(self, report: Report, rows: tuple[int, ...]) -> None:
        """The user dragged across these rows' bars on the chart."""

    def chose_rows(self, rows: tuple[int, ...]) -> None:
        """The user selected these rows."""

    def ticked(self, report: Report, row: int, column: int) -> None:
        """The user clicked a tick box in the table."""

    def chose_deal(self, index: int | None) -> None:
        """This diagram is the selected one; None while no current answer shows any."""

    def activated_deal(self) -> None:
        """The user pressed Enter on the selected diagram, or double-clicked it."""

    # Building

    def add(self, name: str, label: str, control: Control, spoken: str = "") -> Control:
        """Place a control after its label. `name` is how errors and stored settings know it."""
        box = QWidget()
        row = QHBoxLayout(box)
        row.setContentsMargins(0, 0, 0, 0)
        if label:
            caption = QLabel(label)
            caption.setBuddy(control)
            self._captions[caption] = label
            row.addWidget(caption)
        row.addWidget(control)
        self.flow.addWidget(box)
        self._boxes[name] = box
        return self.register(name, control, spoken or label)

    def register(self, name: str, control: Control, spoken: str = "") -> Control:
        """Watch, mark and remember a control that the subclass has placed by itself."""
        self._controls[name] = control
        if spoken:
            control.setAccessibleName(spoken.replace("&", ""))
        if isinstance(control, Field):
            control.edited.connect(self.edit)
        return control

    def show_fields(self, shown: bool, *names: str) -> None:
        for name in names:
            if self._boxes[name].isHidden() == shown:
                self._boxes[name].setVisible(shown)

    def caption(self, name: str, label: str) -> None:
        """Reword a field's label, as when the field that it ran on from has gone."""
        if (caption := self._boxes[name].findChild(QLabel)) and self._captions[caption] != label:
            self._captions[caption] = label
            caption.setText(label)

    def name_seats(self, seating: Seating) -> None:
        """Put the real seats' names in the captions, for a question that turns the table."""
        for caption, label in self._captions.items():
            plain = label.replace("&", "")
            caption.setText(label if seating.words(plain) == plain else seating.words(plain))

    # Editing

    def edit(self) -> None:
        if not self._batching:
            self.changed.emit()

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Set fields without asking the question again."""
        before, self._batching = self._batching, True
        try:
            yield
        finally:
            self._batching = before

    @contextmanager
    def one_edit(self) -> Iterator[None]:
        """Set several fields, and ask the question once."""
        with self.quietly():
            yield
        self.edit()

    def check_numbers(self) -> None:
        """Raises MalformedError while a number box in view holds something else."""
        for field in self.findChildren(NumberField):
            if field.fault and field.isVisibleTo(self) and field.window() is self.window():
                names = (name for name, control in self._controls.items() if control is field)
                raise MalformedError(field.fault, field=next(names, None))

    def mark(self, error: InputError | None) -> None:
        """Ring the field at fault, and no other."""
        at_fault = self._controls.get(error.field or "") if error else None
        for control in {self._marked, at_fault}:
            fault = error if control is at_fault else None
            if control:
                ring(control, str(fault or ""))
            if isinstance(control, TextField):
                control.underline(fault.span if fault else None)
        self._marked = at_fault

    def first_field(self) -> QWidget | None:
        usable = (c for c in self._controls.values() if c.isVisibleTo(self) and c.isEnabled())
        return next((control for control in usable if isinstance(control, Field)), None)

    def take_focus(self) -> None:
        """Be ready for a value that replaces the first one."""
        if field := self.first_field():
            field.setFocus(Qt.FocusReason.TabFocusReason)
            if isinstance(field, QLineEdit | QSpinBox):
                field.selectAll()

    # Remembering

    @property
    def fields(self) -> dict[str, Field]:
        return {name: each for name, each in self._controls.items() if isinstance(each, Field)}

    def state(self) -> dict[str, object]:
        return {name: field.state() for name, field in self.fields.items()}

    def as_asked(self) -> dict[str, object]:
        """All that the question depends on, and nothing private, for a handout to keep."""
        return self.state()

    def ask_again(self, asked: Mapping[str, object]) -> None:
        self.restore(asked)

    def restore(self, state: Mapping[str, object]) -> None:
        """Set the fields that `state` names, in the order that they were added."""
        with self.one_edit():
            for name, field in self.fields.items():
                if name in state:
                    self.arrange()
                    field.restore(state[name])
