"""How often does a hand, or a side, have this strength?"""

from dataclasses import dataclass
from fractions import Fraction
from math import isqrt

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.cards import DECK, HAND_SIZE, Holder, Seat
from bridgecalc.model.classic.points import cards_that_count, honour_holdings
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.hand_counts import strengths_of
from bridgecalc.model.measures import HCP, Measure
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import NOTHING_KNOWN, Situation
from bridgecalc.model.words import binomials, capital
from bridgecalc.reports.comparison import Comparison
from bridgecalc.reports.hands.values import count_title, subject, value_table
from bridgecalc.reports.known import counted_working
from bridgecalc.reports.report import Question, Report
from bridgecalc.reports.style import Figure, Often, Prose, Style


def _span(measure: Measure, low: int, high: int) -> str:
    return measure.write(low) if low == high else f"{measure.write(low)} to {measure.write(high)}"


def _amount(measure: Measure, low: int, high: int) -> str:
    span = _span(measure, low, high)
    return f"{span} {measure.noun(plural=span != '1')}"


def standard_deviation(variance: Fraction) -> Figure:
    # Rounding the root's first twelve places rounds the root itself.
    return Figure(Fraction(isqrt(int(variance * 10**24)), 10**12))


@dataclass(frozen=True)
class Points(Question):
    measure: Measure = HCP
    holder: Holder = Seat.NORTH
    between: tuple[int, int] | None = None  # in the measure's steps; the commonest value, if None
    given: Situation = NOTHING_KNOWN

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        measure, definition = self.measure, self.measure.count.definition
        if self.between and self.between[0] > self.between[1]:
            reversed_range = _span(measure, *self.between)
            raise ImpossibleError(f"The range {reversed_range} is reversed.", field="low")
        odds = self._counts(progress)
        low, high = self.between or (odds.now.commonest_first()[0],) * 2
        title = definition.noun + "s" if definition.noun[-1].isalpha() else definition.title
        unit = count_title(self.holder, self.given)
        table, chart = value_table(odds, capital(title), unit, measure.write)
        chosen = tuple(row for row, value in enumerate(sorted(odds.now)) if low <= value <= high)
        who, amount = subject(self.holder, self.given), _amount(measure, low, high)
        mean, variance = (
            odds.now.mean() / definition.steps,
            odds.now.variance() / definition.steps**2,
        )
        chance = odds.now.between(low, high)
        headline: Prose = (capital(f"{who} {amount} "), Often(chance), ".")
        if not chance:
            possible = _amount(measure, min(odds.now), max(odds.now))
            never = _span(measure, low, high)
            headline = (capital(f"{who} {possible} in every deal, and never {never}."),)
        return Report(
            title="Point counts",
            question=f"How many {measure.noun()} {who}",
            headline=headline,
            table=table._replace(selected=chosen),
            chart=chart,
            working=self._working(odds.now, low, high, f"{who} {amount}"),
            note=f"Mean {Style().cell(Figure(mean))}, standard deviation "
            f"{Style().cell(standard_deviation(variance))}. {definition.rule}".strip(),
            given=str(self.given),
            total=odds.now.total,
            extras={"mean": mean, "variance": variance},
        )

    @property
    def _cards(self) -> int:
        return HAND_SIZE * len(self.holder.seats)

    def _counts(self, progress: Progress) -> Comparison[int]:
        now = strengths_of(self.holder, self.measure, self.given, progress)
        return Comparison(now, strengths_of(self.holder, self.measure) if self.given else None)

    def _working(
        self, counts: Distribution[int], low: int, high: int, what: str
    ) -> tuple[Prose, ...]:
        chance, total = counts.between(low, high), counts.total
        if self.given:
            return counted_working(what, int(chance * total), total)
        return (
            (f"There are {binomials((52, self._cards))} ways to hold {self._cards} cards.",),
            self._method(low),
            ("In the range: ", int(chance * total), " ÷ ", total, " = ", chance, "."),
            (
                *(f"That is at most {self.measure.write(high)}, ", counts.between(0, high)),
                *(f", less under {self.measure.write(low)}, ", counts.between(0, low - 1), "."),
            ),
        )

    def _method(self, value: int) -> Prose:
        if not self.measure.is_shared_out:
            return ("Each suit's holdings are counted by length and by worth, then joined.",)
        others = len(DECK) - cards_that_count(self.measure).total()
        terms = [
            f"{ways:,} × C({others},{self._cards - honours})"
            for (honours, worth), ways in sorted(honour_holdings(self.measure).items())
            if worth == value and honours <= self._cards
        ]
        return (f"Exactly {value}, as sets of honours × other cards: {' + '.join(terms) or 0}.",)
