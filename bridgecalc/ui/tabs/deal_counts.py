"""The Deal counts tab."""

from bridgecalc.model.cards import Rank
from bridgecalc.reports.counts.auctions import Auctions
from bridgecalc.reports.counts.deals import HandsAndDeals, SmallCards
from bridgecalc.reports.report import Question
from bridgecalc.ui.form import Form
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.widgets.fields import ChoiceField, TextField

VIEWS = {
    "deals": "Hands and deals",
    "small": "Deals with small cards alike",
    "auctions": "Auctions",
}


class DealCountsForm(Form):
    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self.view = self.add("view", "&Count", ChoiceField(VIEWS))
        ranks = ChoiceField({rank: rank.word for rank in Rank})
        ranks.choose(Rank.NINE)
        self.highest = self.add("highest", "Highest &small card", ranks)
        calls = TextField(hint="1NT P 2C X", grows=True)
        self.after = self.add("after", "that &begin", calls, "Auctions that begin")

    def arrange(self) -> None:
        self.show_fields(self.view.value == "small", "highest")
        self.show_fields(self.view.value == "auctions", "after")

    def question(self) -> Question:
        if self.view.value == "auctions":
            return Auctions(self.after.text())
        if self.view.value == "small":
            return SmallCards(self.highest.value)
        return HandsAndDeals(self.known.situation)
