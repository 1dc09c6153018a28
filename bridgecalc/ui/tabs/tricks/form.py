"""The Tricks tab: contracts, leads and a whole deal, all double dummy."""

from dataclasses import replace

from PySide6.QtWidgets import QSizePolicy

from bridgecalc.errors import MalformedError, blame
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.play import Play
from bridgecalc.model.cards import Seat
from bridgecalc.model.contracts import Vulnerability
from bridgecalc.model.double_dummy.plays import parse_plays
from bridgecalc.model.sample_size import MOST_DEALS
from bridgecalc.model.words import capital
from bridgecalc.reports.report import Question, Report
from bridgecalc.reports.tricks import sample
from bridgecalc.reports.tricks.contracts import Contracts
from bridgecalc.reports.tricks.leads import Leads
from bridgecalc.reports.tricks.whole_deal import WholeDeal
from bridgecalc.ui.form import Form
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.tabs.tricks.examples import EXAMPLES, TricksExample
from bridgecalc.ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField
from bridgecalc.ui.widgets.labels import Text, small_button
from bridgecalc.ui.widgets.segments import Segments

VIEWS = {"contracts": "&Contracts", "leads": "&Leads", "deal": "&Whole deal"}
AIMS = {"contract": "the contract (IMPs)", "tricks": "tricks (matchpoints)"}


class TricksForm(Form):
    refines = True

    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self._was_on_lead = False
        self.view = self.add("view", "", Segments(VIEWS), "Show")
        self.contracts = self.add("contracts", "C&ompare", TextField(letters=16), "Contracts")
        self.contracts.setToolTip("Up to four, such as: 3NT, 4H by North")
        self.contract = self.add("contract", "C&ontract", TextField(letters=10))
        sides = {each: capital(each.words) for each in Vulnerability}
        self.vulnerability = self.add("vulnerability", "", ChoiceField(sides), "Vulnerability")
        self.aim = self.add("aim", "&Play for", ChoiceField(AIMS))
        self.flow.new_line()
        self.deals = self.add("deals", "&Deals", NumberField(1, MOST_DEALS, sample.USUAL_DEALS))
        self.more = self.add("more", "", small_button("&More deals", self._ask_for_more))
        self.seed = self.add("seed", "&Seed", NumberField(0, 99_999, 1))
        self.makes_only = self.add("makes_only", "", CheckField("Ma&kes only (quicker)"))
        self.flow.new_line()
        self.story = Text("Worked example")
        self.story.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.flow.addWidget(self.story)
        self.take = self.add("take", "", small_button("Ed&it it under Known", self._take_example))

    @property
    def _example(self) -> TricksExample | None:
        is_blank = self.known.is_blank and not (self.known.record.deal or self.known.record.play)
        return EXAMPLES[self.view.value] if is_blank else None

    @property
    def _record(self) -> Board:
        return self._example.board if self._example else self.known.record

    @property
    def _is_on_lead(self) -> bool:
        """Whether the one hand that is known has the opening lead."""
        board = self.known.record
        if board.play is None or board.cards:
            return False
        return list(Board(hands=board.hands).view.whole) == [board.play.turn]

    def arrange(self) -> None:
        was_on_lead, self._was_on_lead = self._was_on_lead, self._is_on_lead
        if self._was_on_lead and not was_on_lead:
            self.view.choose("leads")
        view, example = self.view.value, self._example
        self.show_fields(view == "contracts", "contracts", "makes_only")
        self.show_fields(view == "leads" and not self.known.record.play, "contract")
        self.show_fields(view == "leads", "aim")
        self.show_fields(view != "leads" and not self._record.vulnerability, "vulnerability")
        self.show_fields(view != "deal", "deals", "more", "seed")
        self.show_fields(example is not None, "take")
        self.story.say(f"Example: {example.story}" if example else "")
        self.more.setEnabled(self.deals.value() < MOST_DEALS)
        for field in (self.contracts, self.contract):
            field.setPlaceholderText(self._usual_contracts())

    def question(self) -> Question:
        board = self._example.board if self._example else self.known.board
        if self.view.value == "leads":
            play, *others = self._plays(self.contract, "contract")
            if others:
                raise MalformedError("Give one contract to lead against.", field="contract")
            return Leads(self._sample(board), play, self.aim.value == "tricks")
        board = replace(board, vulnerability=board.vulnerability or self.vulnerability.value)
        if self.view.value == "deal":
            return WholeDeal(replace(board, step=None))
        plays = self._plays(self.contracts, "contracts")
        return Contracts(self._sample(board), plays, self.makes_only.isChecked()).as_when_bidding()

    def answered(self, report: Report) -> None:
        if isinstance(report, sample.SolvedReport) and report.is_exact:
            self.more.setEnabled(False)

    def _sample(self, board: Board) -> sample.Sample:
        return sample.Sample(board.so_far, self.deals.value(), self.seed.value())

    def _plays(self, field: TextField, name: str) -> tuple[Play, ...]:
        with blame(name):
            typed = field.text() if field.isVisibleTo(self) else ""  # else the board settles it
            return parse_plays(
                typed if typed.strip() else self._usual_contracts(), self._declarer()
            )

    def _usual_contracts(self) -> str:
        """What an empty box stands for."""
        if self._example and self._example.contracts:
            return self._example.contracts
        play = self._record.play
        return f"{play.contract if play else '3NT'} by {self._declarer().letter}"

    def _declarer(self) -> Seat:
        """With no contract: South, unless the one hand that is known is to lead."""
        if play := self._record.play:
            return play.declarer
        seen = Board(hands=self._record.hands).view.whole
        is_leader = self.view.value == "leads" and len(seen) == 1
        return seen[0].onward(-1) if is_leader else Seat.SOUTH

    def _ask_for_more(self) -> None:
        self.deals.setValue(min(MOST_DEALS, 2 * max(1, self.deals.value())))

    def _take_example(self) -> None:
        if example := self._example:
            with self.known.history.replacing(self.known, self), self.one_edit():
                if not self.contracts.text().strip():
                    self.contracts.setText(example.contracts)
                self.known.replace_with(example.board)
