"""The Patterns tab."""

from bridgecalc.reports.patterns import By, Patterns
from bridgecalc.reports.report import Question
from bridgecalc.ui.form import Form
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.widgets.fields import CheckField, ChoiceField, TextField

VIEWS = {
    By.PATTERN: "The 39 patterns",
    By.TYPE: "By hand type",
    By.LONGEST: "By longest suit",
    By.SHORTEST: "By shortest suit",
    By.SHAPE: "The 560 exact shapes",
}


class PatternsForm(Form):
    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self.view = self.add("view", "&Show", ChoiceField(VIEWS))
        self.filter = self.add("filter", "F&ilter", TextField(hint="5-4, 7+, void", grows=True))
        self.log = self.add("log", "", CheckField("&Log scale"), "Log scale")

    def question(self) -> Question:
        return Patterns(self.view.value, self.filter.text(), self.log.isChecked())
