"""The fields for matchpoints and IMPs, which stay out of sight until one is played for."""

from dataclasses import replace
from enum import Enum

from bridgecalc.errors import blame
from bridgecalc.model.contracts import parse_contract
from bridgecalc.model.words import counted
from bridgecalc.reports.duels.question import ScoredPlay, contract_of, is_vulnerable
from bridgecalc.reports.duels.views import HEAD_TO_HEAD, Standings
from bridgecalc.reports.suit_play.question import SuitPlay
from bridgecalc.ui.form import Form
from bridgecalc.ui.widgets.fields import CheckField, ChoiceField, TextField

LIKELY = "as likely"
_UNCHOSEN: tuple[dict[str | None, str], ...] = ({None: "the best"}, {None: "the next"})


class Scoring(Enum):
    MATCHPOINTS = "Matchpoints"
    IMPS = "IMPs"


class ScoringFields:
    """A board that has a contract, or a vulnerability, settles it."""

    def __init__(self, form: Form) -> None:
        self._form = form
        self.contract = form.add("contract", "C&ontract", TextField("3NT", letters=6))
        self.vulnerable = form.add("vulnerable", "", CheckField("Vulne&rable"), "Vulnerable")
        form.flow.new_line(for_next=True)
        self.needed: ChoiceField[int | None] = ChoiceField({None: LIKELY})
        form.add("needed", "Nee&ds", self.needed, "Tricks needed from the suit")
        self.first, self.second = (
            form.add(name, label, ChoiceField(choices), spoken)
            for choices, (name, label, spoken) in zip(
                _UNCHOSEN,
                (("compare", "Co&mpare", "Line to compare"), ("with", "with", "The other line")),
                strict=True,
            )
        )
        for field in (self.first, self.second):
            field.edited.connect(lambda: form.view_wanted.emit(HEAD_TO_HEAD))
        self._asked: ScoredPlay | None = None

    def arrange(self, scoring: Scoring | None, most: int | None = None) -> None:
        """`most` is the number of tricks that the suit holds, if that can be told."""
        form, board, imps = self._form, self._form.known.record, scoring is Scoring.IMPS
        form.show_fields(imps and contract_of(board) is None, "contract")
        form.show_fields(imps and is_vulnerable(board) is None, "vulnerable")
        form.show_fields(imps, "needed")
        form.show_fields(scoring is not None, "compare", "with")
        if most is not None:
            self.needed.offer({None: LIKELY} | {n: counted(n, "trick") for n in range(most, 0, -1)})

    def question(self, play: SuitPlay, scoring: Scoring) -> ScoredPlay:
        asked, board = ScoredPlay(play), self._form.known.record
        if scoring is Scoring.IMPS:
            with blame("contract"):
                contract = contract_of(board) or parse_contract(self.contract.text())
            vulnerable = is_vulnerable(board)
            vulnerable = self.vulnerable.isChecked() if vulnerable is None else vulnerable
            asked = ScoredPlay(play, contract, self.needed.value, vulnerable)
        if asked != self._asked:  # the letters now stand for other lines
            self._asked = asked
            self._offer(())
        return replace(asked, pair=(self.first.value, self.second.value))

    def answered(self, report: Standings) -> None:
        self._offer(report.letters)

    def _offer(self, letters: tuple[str, ...]) -> None:
        for field, unchosen in zip((self.first, self.second), _UNCHOSEN, strict=True):
            field.offer(unchosen | {letter: f"line {letter}" for letter in letters})
