"""Which card to play to a trick that is under way, and what the suit is then worth."""

from collections.abc import Callable
from fractions import Fraction

from bridgecalc.model.cards import Rank
from bridgecalc.model.progress import Progress
from bridgecalc.model.suit_play.figures import Prospects
from bridgecalc.model.suit_play.under_way import UnderWay
from bridgecalc.model.words import capital, listed
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.report import Column, Row, Table
from bridgecalc.reports.style import Figure, Often, Prose
from bridgecalc.reports.suit_play.assumptions import DEFENCE, ENTRY_RULE
from bridgecalc.reports.suit_play.phrases import tricks_in_words
from bridgecalc.reports.suit_play.views import LOWER_BOUND, NO_TRICK, TITLE, SuitReport

COUNTED = "The trick under way counts, unless it is ruffed. Finish it for a line in words."
LEADS = "Declarer has unlimited entries and leads every later trick."

Merit = Callable[[Prospects], Fraction]


class CardNow:
    """`aim` is the number of tricks that the headline is about; None for the most on average."""

    def __init__(self, under_way: UnderWay, aim: int | None, progress: Progress) -> None:
        self._problem, self._seat = under_way.problem, under_way.trick.turn
        self._aim = aim
        self._cards = under_way.prospects(progress)
        self._proved = all(each.proved for each in self._cards.values())
        self._doubt = {} if self._proved else {"lower_bound": True}
        self._targets = sorted({n for each in self._cards.values() for n in each.chances})[::-1]

    def report(self, question: str, given: str) -> SuitReport:
        groups, targets = self._groups(), self._targets
        compared = groups if len(groups) > 1 else {}
        columns = (Column("Tricks", "label"), Column("Chance", "probability"))
        rows = (self._row(target, compared) for target in targets or [1])
        series = (
            Series(name, tuple(_chance(target)(each) for target in targets))
            for name, each in groups.items()
        )
        rule = ENTRY_RULE if self._problem.short_hands else LEADS
        average, cards = self._best(_average)
        return SuitReport(
            problem=self._problem,
            title=TITLE,
            question=question,
            headline=self._headline(),
            table=Table(
                (*columns, *map(Column, compared), Column("Play")),
                tuple(rows),
                (targets.index(self._aim),) if self._aim in targets else (),
            ),
            chart=BarChart("Tricks, at least", tuple(map(str, targets)), tuple(series))
            .without_certainties()
            .if_telling()
            if targets
            else None,
            working=tuple(
                (f"{name}, then the best line: ", Figure(each.average), " tricks on average.")
                for name, each in groups.items()
            ),
            note=" ".join((COUNTED, rule, DEFENCE, *[LOWER_BOUND] * (not self._proved))),
            given=given,
            extras={"average": {"tricks": average, "line": self._play(cards)} | self._doubt},
        )

    def _groups(self) -> dict[str, Prospects]:
        """Cards that come to the same share a column."""
        groups = {}
        for each in self._cards.values():
            alike = [rank.letter for rank, same in self._cards.items() if rank and same == each]
            name = f"Play {listed(alike[::-1], 'or')}" if alike else "From here"
            groups[name] = each
        return groups

    def _row(self, target: int, compared: dict[str, Prospects]) -> Row:
        chance, cards = self._best(_chance(target))
        play = self._play(cards) if chance else NO_TRICK
        cells: Prose = (str(target), chance, *map(_chance(target), compared.values()), play)
        return Row(cells, group=None, extras={"line": play} | self._doubt, key=target)

    def _headline(self) -> Prose:
        aim, doubt = self._aim, "" if self._proved else " (a lower bound)"
        if not self._targets:
            return (NO_TRICK,)
        if aim is None:
            average, cards = self._best(_average)
            return (
                "From here, ",
                Figure(average),
                f" tricks on average{doubt}. {self._play(cards)}",
            )
        chance, cards = self._best(_chance(aim))
        if not chance:
            return (f"No line takes {tricks_in_words(aim)} against best defence.",)
        return (f"{capital(tricks_in_words(aim))} ", Often(chance), f"{doubt}. {self._play(cards)}")

    def _best(self, worth: Merit) -> tuple[Fraction, list[Rank | None]]:
        """The figure, and the cards that reach it. A tie goes to the better average."""
        scores = {rank: (worth(each), each.average) for rank, each in self._cards.items()}
        most = max(scores.values())
        return most[0], [rank for rank, score in scores.items() if score == most]

    def _play(self, cards: list[Rank | None]) -> str:
        seat, ranks = self._seat, [rank.word for rank in cards if rank]
        if not ranks:
            return f"{seat.word} is to play."
        if len(ranks) == len(self._cards) > 1:
            return f"Any of {seat.word}’s cards will do."
        return f"Play {seat.word}’s {listed(ranks, 'or')}."


def _average(prospects: Prospects) -> Fraction:
    return prospects.average


def _chance(target: int) -> Merit:
    return lambda prospects: prospects.chances.get(target, Fraction(0))
