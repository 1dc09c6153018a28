"""What must hold after any step. Each check raises AssertionError, and counts what it compared."""

import time
from collections import Counter, deque

from PySide6.QtCore import QSignalBlocker

from bridgecalc.errors import InputError
from bridgecalc.model.progress import Cancelled, Progress
from bridgecalc.reports.falsecards import Candid
from bridgecalc.reports.respelling import respelt
from bridgecalc.ui.form import Form
from bridgecalc.ui.tens import ten
from bridgecalc.ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField
from bridgecalc.ui.widgets.segments import Segments
from tests.ui.monkey.texts import to_type

TOO_SLOW = "too slow to compare"


class _Deadline(Progress):
    def __init__(self, seconds):
        super().__init__()
        self._end = time.monotonic() + seconds

    def step(self, done=None):
        self.cancelled = time.monotonic() > self._end
        super().step(done)


def _gist(report):
    return report.headline, report.given, report.table, report.deals


def _asked(form):
    """The question, or else the complaint."""
    try:
        form.check_numbers()
        return form.question()
    except InputError as error:
        return str(error)


class Checks:
    def __init__(self, window, random, patience):
        """`patience` is the seconds that a fresh answer may take."""
        self.window, self.random, self.patience = window, random, patience
        self.counts = Counter()
        self._compared = None

    def focus_stays_in(self, box):
        assert box.isVisible(), f"“{box.accessibleName()}” went away as it was typed in"
        holder = box.window().focusWidget()
        assert holder is box or box.isAncestorOf(holder), f"“{box.accessibleName()}” lost the focus"
        self.counts["keys that kept the focus"] += 1

    def nothing_is_stale(self):
        tab = self.window.tabs.current
        if tab.report is None and tab.isVisible() and not tab.busy:
            assert tab.answer.is_grey, "an old answer is not greyed"
            assert tab.problem.text(), "there is no answer, and no word of why"

    def answer_is_fresh(self):
        tab = self._tab_at_rest()
        if tab is None:
            return
        asked = _asked(tab.form)
        if (asked, tab.report) != self._compared:
            fresh = self._answer(asked)
            if fresh is TOO_SLOW:
                self.counts[f"answers {TOO_SLOW}"] += 1
            else:
                held = _gist(tab.report) if tab.report else tab.problem.text()
                assert held == fresh, f"a stale answer: {held!s:.200} for {fresh!s:.200}"
                self.counts["answers equal to fresh ones"] += 1
            self._compared = asked, tab.report
        if tab.report:
            style, view = tab.answer.number_style, tab.answer
            wanted = style.prose(respelt(view.shown, style.ten).headline)
            assert view.shown in (tab.report, *tab.report.related), "another answer is on screen"
            assert view.headline.text().replace("\u200b", "") == wanted, "a stale headline"

    def hidden_field_has_no_effect(self):
        tab = self._tab_at_rest()
        if tab is None:
            return
        hidden = [
            (name, field)
            for form in (tab.form, *tab.form.findChildren(Form))
            for name, field in form.fields.items()
            if not field.isVisibleTo(tab.form)
        ]
        if not hidden:
            return
        name, field = self.random.choice(hidden)
        before, state = _asked(tab.form), field.state()
        with QSignalBlocker(field):
            self._disturb(field)
            after = _asked(tab.form)
            field.restore(state)
        if before != after:
            answers = [self._answer(before), self._answer(after)]
            assert TOO_SLOW in answers or answers[0] == answers[1], f"hidden “{name}” has an effect"
        self.counts["hidden fields with no effect"] += 1

    def _tab_at_rest(self):
        tab = self.window.tabs.current
        is_cancelled = tab.again_button.isVisible()
        return tab if tab.isVisible() and not (tab.busy or is_cancelled) else None

    def _answer(self, asked):
        if isinstance(asked, str):
            return ten().after_suits(asked)
        try:
            return _gist(deque(Candid(asked).stages(_Deadline(self.patience)), maxlen=1)[0])
        except InputError as error:
            return ten().after_suits(str(error))
        except Cancelled:
            return TOO_SLOW

    def _disturb(self, field):
        match field:
            case CheckField():
                field.toggle()
            case ChoiceField():
                field.setCurrentIndex((field.currentIndex() + 1) % field.count())
            case NumberField():
                field.setValue(field.value() - 1 if field.value() > 1 else 2)
            case TextField():
                field.setText(to_type(field, self.random))
            case Segments():
                field.choose(self.random.choice(list(field.buttons)))
