"""The choice of question and of example, above the form that they select."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QSizePolicy

from bridgecalc.errors import InputError
from bridgecalc.files.presets import draw_examples
from bridgecalc.reports.report import Question
from bridgecalc.ui.form import Form
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.tabs.draws import modes
from bridgecalc.ui.tabs.draws.any_draw import AnyDrawForm
from bridgecalc.ui.widgets.fields import ChoiceField
from bridgecalc.ui.widgets.tab_order import put_in_tab_order

MODES: dict[str, tuple[str, Callable[[Known], Form]]] = {
    "yarborough": ("Yarborough", modes.YarboroughForm),
    "draw": ("Any draw", AnyDrawForm),
    "poker": ("Poker hands", modes.PokerForm),
    "discard": ("Poker discards", modes.DiscardForm),
    "binomial": ("C(n, k)", modes.BinomialForm),
    "population": ("Any population", modes.PopulationForm),
}


class DrawsForm(Form):
    """Each mode's form is built when it is first wanted, and keeps its own values."""

    follows_known = False

    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self._examples = {example.name: example for example in draw_examples()}
        self._forms: dict[str, Form] = {}
        self._defaults: dict[str, dict[str, object]] = {}
        titles = {mode: title for mode, (title, _) in MODES.items()}
        self.mode = self.add("mode", "&Question", ChoiceField(titles))
        names = {"": "Choose one to fill in the form…"} | {name: name for name in self._examples}
        self.example = ChoiceField(names)
        self.add("example", "E&xample", self.example)
        self.example.edited.disconnect(self.edit)
        self.example.activated.connect(self._fill_in)
        self.arrange()

    @property
    def current(self) -> Form:
        return self._form(self.mode.value)

    def question(self) -> Question:
        return self.current.question()

    def arrange(self) -> None:
        current = self.current
        for form in self._forms.values():
            form.setVisible(form is current)
        current.arrange()

    def edit(self) -> None:
        self.example.choose("")  # the form is no longer as the example left it
        super().edit()

    def mark(self, error: InputError | None) -> None:
        self.current.mark(error)

    def state(self) -> dict[str, object]:
        return {"mode": self.mode.state()} | {m: form.state() for m, form in self._forms.items()}

    def restore(self, state: Mapping[str, object]) -> None:
        """An `example`, by name, stands for all its fields."""
        if (name := str(state.get("example"))) in self._examples:
            self.example.choose(name)
            self._fill_in()
            return
        with self.one_edit():
            self.mode.restore(state.get("mode"))
            for mode in MODES:
                if isinstance(fields := state.get(mode), Mapping):
                    self._form(mode).restore(fields)

    def _form(self, mode: str) -> Form:
        if mode not in self._forms:
            form = self._forms[mode] = MODES[mode][1](self.known)
            self._defaults[mode] = form.state()
            form.hide()
            form.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
            form.changed.connect(self.edit)
            self.flow.new_line()
            self.flow.addWidget(form)
            put_in_tab_order(self)
        return self._forms[mode]

    def _fill_in(self) -> None:
        if example := self._examples.get(self.example.value):
            self.view_wanted.emit(example.view)
            self._form(example.mode)
            fields = self._defaults[example.mode] | dict(example.fields)
            with self.known.history.replacing(self):
                self.restore({"mode": example.mode, example.mode: fields})
            self.example.choose(example.name)
