"""How long is this suit, and how good are the two sides' best fits?"""

from dataclasses import dataclass

from bridgecalc.model.cards import HAND_SIZE, Holder, Side, Suit
from bridgecalc.model.classic.patterns import best_fits, side_shapes, suit_lengths, total_trumps
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.hand_counts import shapes_of, tally_given
from bridgecalc.model.measures import FIT, Measure
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import NOTHING_KNOWN, Situation
from bridgecalc.model.words import binomials, capital, counted
from bridgecalc.reports.comparison import Comparison
from bridgecalc.reports.hands.values import count_title, subject, value_table
from bridgecalc.reports.known import counted_working
from bridgecalc.reports.report import Question, Report
from bridgecalc.reports.style import Often

GOOD_FIT = 8
_SIDE_METHOD = "Each shape of 26 cards has C(13,♠) × C(13,♥) × C(13,♦) × C(13,♣) ways."


def _compared(
    prior: Distribution[int], holder: Holder, measure: Measure, given: Situation, progress: Progress
) -> Comparison[int]:
    if not given:
        return Comparison(prior)
    from bridgecalc.model.counting import Total  # slow to import

    return Comparison(tally_given(given, Total(holder, measure), progress), prior)


@dataclass(frozen=True)
class SuitLength(Question):
    holder: Holder
    suit: Suit
    given: Situation = NOTHING_KNOWN

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        cards = HAND_SIZE * len(self.holder.seats)
        length = Measure.length(self.suit)
        odds = _compared(suit_lengths(cards), self.holder, length, self.given, progress)
        table, chart = value_table(
            odds, capital(self.suit.plural), count_title(self.holder, self.given)
        )
        top, who = odds.now.commonest_first()[0], subject(self.holder, self.given)
        what = f"{who} {counted(top, self.suit.singular)}"
        formula = f"{binomials((13, top), (39, cards - top))}, out of {binomials((52, cards))}."
        return Report(
            title="Suit length",
            question=f"How many {self.suit.plural} {who}",
            headline=(capital(what), " ", Often(odds.now.probability(top)), "."),
            table=table._replace(selected=(sorted(odds.now).index(top),)),
            chart=chart,
            working=counted_working(what, odds.now[top], odds.now.total)
            if self.given
            else ((f"Take {top} from the suit and the rest from the others: {formula}",),),
            given=str(self.given),
            total=odds.now.total,
        )


@dataclass(frozen=True)
class BestFit(Question):
    side: Side = Side.NS
    given: Situation = NOTHING_KNOWN

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        odds = _compared(best_fits(), self.side, FIT, self.given, progress)
        table, chart = value_table(odds, "Best fit", count_title(self.side, self.given))
        good = tuple(row for row, fit in enumerate(sorted(odds.now)) if fit >= GOOD_FIT)
        chance, total = odds.now.between(GOOD_FIT, HAND_SIZE), odds.now.total
        who = subject(self.side, self.given)
        what = f"{who} a fit of eight or more cards"
        return Report(
            title="Best fit",
            question=f"The longest combined suit that {who}",
            headline=(capital(what), " ", Often(chance), "."),
            table=table._replace(selected=good),
            chart=chart,
            working=counted_working(what, int(chance * total), total)
            if self.given
            else (
                (_SIDE_METHOD,),
                ("With a suit of 8 or more: ", int(chance * total), " ÷ ", total, "."),
            ),
            given=str(self.given),
            total=total,
        )


@dataclass(frozen=True)
class TotalTrumps(Question):
    given: Situation = NOTHING_KNOWN

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        now = shapes_of(Side.NS, self.given, progress)
        odds = Comparison(now, side_shapes() if self.given else None).grouped(total_trumps)
        table, chart = value_table(odds, "Total trumps", count_title(Side.NS, self.given))
        top, total = odds.now.commonest_first()[0], odds.now.total
        what = f"there are {top} total trumps"
        return Report(
            title="Total trumps",
            question="The two sides’ best fits, added together",
            headline=(capital(what), " ", Often(odds.now.probability(top)), "."),
            table=table._replace(selected=(sorted(odds.now).index(top),)),
            chart=chart,
            working=counted_working(what, odds.now[top], total)
            if self.given
            else (
                (f"{_SIDE_METHOD} One side’s shortest suit is the other side’s best fit.",),
                (f"With {top} total trumps: ", odds.now[top], " ÷ ", total, "."),
            ),
            note="The Law of Total Tricks expects about as many total tricks as total trumps.",
            given=str(self.given),
            total=total,
        )
