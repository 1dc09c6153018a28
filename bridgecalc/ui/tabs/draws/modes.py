"""The forms for Yarboroughs, poker, C(n, k) and any population."""

from bridgecalc.model.cards import DECK, HAND_SIZE, RANKS_DOWN, Rank
from bridgecalc.model.draws.poker import MOST_CARDS, Category, PokerDraw
from bridgecalc.model.draws.population import MOST_DRAWN, MOST_ITEMS
from bridgecalc.model.draws.yarborough import Yarborough
from bridgecalc.reports.draws.phrases import a_hand, a_rank
from bridgecalc.reports.draws.poker import BestDiscard, PokerOdds
from bridgecalc.reports.draws.population import Binomial, PopulationDraw
from bridgecalc.reports.draws.yarborough import YarboroughOdds
from bridgecalc.reports.draws.yarborough_check import YarboroughCheck
from bridgecalc.reports.report import Question
from bridgecalc.ui.form import Form
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.tabs.draws.deck_form import DeckForm
from bridgecalc.ui.tabs.draws.fields import QuotaField
from bridgecalc.ui.widgets.fields import ChoiceField, NumberField
from bridgecalc.ui.widgets.segments import Segments


class YarboroughForm(DeckForm):
    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self.size_field = self.add("size", "Cards", NumberField(1, len(DECK), HAND_SIZE))
        rules = ChoiceField({False: "nothing above", True: "highest exactly"})
        self.exactly = self.add("exactly", "", rules, "Rule for the highest card")
        ranks = ChoiceField({rank: a_rank(rank) for rank in RANKS_DOWN})
        ranks.choose(Rank.NINE)
        self.top = self.add("top", "", ranks, "Top rank")
        self.view = self.add("view", "", Segments({"chance": "&Chance", "check": "Chec&k"}), "Show")
        whose = ChoiceField({False: "your hand", True: "any hand"})
        self.whole_table = self.add("whole_table", "", whose, "Whose hand to check")
        self.seed = self.add("seed", "&Seed", NumberField(0, 99_999, 1))
        self.flow.new_line()
        self.add_pile("removed", "Removed", letters=6)
        self.add_pile("seen", "Seen", letters=6)
        self.add_pile("hold", "In your hand", letters=10)

    def arrange(self) -> None:
        self.show_fields(self.view.value == "check", "whole_table", "seed")

    def question(self) -> Question:
        piles = self.read_piles()
        gone, size = piles["removed"] | piles["seen"], self.size_field.value()
        hand = Yarborough(self.top.value, self.exactly.value, size, gone, piles["hold"])
        if self.view.value == "check":
            return YarboroughCheck(hand, self.whole_table.value, self.seed.value())
        return YarboroughOdds(hand)


class PokerForm(DeckForm):
    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self.add_pile("hold", "Held", "♠K ♥K", letters=12)
        self.add_pile("seen", "Seen or discarded", "♠9 ♦7 ♣2")
        self.to_come = self.add("draw", "To come", NumberField(0, MOST_CARDS, 3))

    def question(self) -> Question:
        piles = self.read_piles()
        return PokerOdds(PokerDraw(piles["hold"], piles["seen"], self.to_come.value()))


class DiscardForm(DeckForm):
    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self.add_pile("hold", "Five cards", "♠K ♥K ♥9 ♥7 ♥2", letters=14)
        self.add_pile("seen", "Seen", letters=6)
        aims = ChoiceField({aim: a_hand(aim) for aim in Category if aim > Category.HIGH_CARD})
        aims.choose(Category.THREE_OF_A_KIND)
        self.aim = self.add("aim", "Aim for", aims)

    def question(self) -> Question:
        piles = self.read_piles()
        return BestDiscard(piles["hold"], self.aim.value, piles["seen"])


class BinomialForm(Form):
    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self.n = self.add("n", "From n", NumberField(0, MOST_ITEMS, 52))
        self.k = self.add("k", "choose k", NumberField(0, MOST_ITEMS, 5))

    def question(self) -> Question:
        return Binomial(self.n.value(), self.k.value())


class PopulationForm(Form):
    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self.items = self.add("items", "Items N", NumberField(1, MOST_ITEMS, 49))
        self.wanted = self.add("wanted", "Wanted M", NumberField(0, MOST_ITEMS, 6))
        self.drawn = self.add("drawn", "Drawn k", NumberField(0, MOST_DRAWN, 6))
        self.quota = self.add("quota", "Get", QuotaField("3+", MOST_DRAWN))

    def question(self) -> Question:
        numbers = self.items.value(), self.wanted.value(), self.drawn.value()
        return PopulationDraw(*numbers, self.quota.quota)
