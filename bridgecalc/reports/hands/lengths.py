"""How long is this suit, and how good is a side's best fit?"""

from dataclasses import dataclass

from bridgecalc.model.cards import HAND_SIZE, Holder, Side, Suit
from bridgecalc.model.classic.patterns import best_fits, suit_lengths
from bridgecalc.model.counting import Total
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import NOTHING_KNOWN, Measure, Situation
from bridgecalc.model.words import binomials, capital, counted
from bridgecalc.reports.comparison import Comparison
from bridgecalc.reports.hands.points import count_title, subject, value_table
from bridgecalc.reports.known import counted_working, tally_given
from bridgecalc.reports.report import Question, Report
from bridgecalc.reports.style import Often

GOOD_FIT = 8


def _compared(
    prior: Distribution[int], total: Total, given: Situation, progress: Progress
) -> Comparison[int]:
    return Comparison(tally_given(given, total, progress), prior) if given else Comparison(prior)


@dataclass(frozen=True)
class SuitLength(Question):
    holder: Holder
    suit: Suit
    given: Situation = NOTHING_KNOWN

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        cards = HAND_SIZE * len(self.holder.seats)
        total = Total(self.holder, Measure.length(self.suit))
        odds = _compared(suit_lengths(cards), total, self.given, progress)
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
        odds = _compared(best_fits(), Total(self.side, Measure.FIT), self.given, progress)
        table, chart = value_table(odds, "Best fit", count_title(self.side, self.given))
        good = tuple(row for row, fit in enumerate(sorted(odds.now)) if fit >= GOOD_FIT)
        chance, total = odds.now.between(GOOD_FIT, HAND_SIZE), odds.now.total
        who = subject(self.side, self.given)
        what = f"{who} a fit of eight or more cards"
        method = "Each shape of 26 cards has C(13,♠) × C(13,♥) × C(13,♦) × C(13,♣) ways."
        return Report(
            title="Best fit",
            question=f"The longest combined suit that {who}",
            headline=(capital(what), " ", Often(chance), "."),
            table=table._replace(selected=good),
            chart=chart,
            working=counted_working(what, int(chance * total), total)
            if self.given
            else (
                (method,),
                ("With a suit of 8 or more: ", int(chance * total), " ÷ ", total, "."),
            ),
            given=str(self.given),
            total=total,
        )
