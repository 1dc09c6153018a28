"""The Suit splits tab."""

from bridgecalc.errors import MalformedError, blame
from bridgecalc.model.splits import Split, Vacant, all_splits, check_missing
from bridgecalc.reports.report import Question
from bridgecalc.reports.splits import Splits, SplitsOverview
from bridgecalc.reports.two_suits import TwoSuits
from bridgecalc.ui.form import Form
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField

VIEWS = {"one": "One suit", "two": "Two suits", "overview": "2 to 8 missing"}


class SplitsForm(Form):
    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self.missing = self.add("missing", "&Missing", TextField("5", letters=5), "Cards missing")
        self.west = self.add(
            "west", "Vacant places: &West", NumberField(0, 13, 13), "West's vacant places"
        )
        self.east = self.add("east", "Ea&st", NumberField(0, 13, 13), "East's vacant places")
        self.directed = self.add("directed", "", CheckField("&By side"), "By side")
        self.view = self.add("view", "", ChoiceField(VIEWS), "Show")
        self.flow.new_line()
        self.second = self.add("second", "Second suit missing", NumberField(1, 13, 6))
        self.first_split = self.add("first_split", "Hope for", _split_choice(), "First split")
        self.second_split = self.add("second_split", "or", _split_choice(), "Second split")

    def arrange(self) -> None:
        view = self.view.value
        self.show_fields(view != "overview", "missing")
        self.show_fields(view == "two", "second", "first_split", "second_split")

    def question(self) -> Question:
        vacant, directed = Vacant(self.west.value(), self.east.value()), self.directed.isChecked()
        if self.view.value == "overview":
            return SplitsOverview(vacant, directed)
        missing = self._missing()
        if self.view.value == "one":
            return Splits(missing, vacant, directed)
        check_missing(self.second.value(), "second")
        first = _hoped(self.first_split, missing, directed)
        return TwoSuits(
            first, _hoped(self.second_split, self.second.value(), directed), vacant, directed
        )

    def _missing(self) -> int:
        text = self.missing.text().strip()
        with blame("missing"):
            if not (text.isascii() and text.isdigit() and len(text) < 10):
                raise MalformedError("Type how many cards are missing, from 1 to 13.")
        check_missing(int(text))
        return int(text)


def _split_choice() -> ChoiceField[Split]:
    return ChoiceField({Split(3, 2): "3-2"})


def _hoped(choice: ChoiceField[Split], missing: int, directed: bool) -> Split:
    """Offer the splits of so many cards, and return the one chosen."""
    evenest = all_splits(missing, directed=False)[0]
    choice.offer({split: str(split) for split in all_splits(missing, directed)}, evenest)
    return choice.value
