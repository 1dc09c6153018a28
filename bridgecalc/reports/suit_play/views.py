"""A solved suit as a report: the best chance of each number of tricks, and the line for it."""

from dataclasses import dataclass
from fractions import Fraction
from string import ascii_uppercase

from bridgecalc.model.cards import Rank, Seat
from bridgecalc.model.suit_play.figures import Prospects
from bridgecalc.model.suit_play.line import Line
from bridgecalc.model.suit_play.problem import SuitProblem
from bridgecalc.model.suit_play.solver import Best, Solution
from bridgecalc.model.words import capital, counted, listed
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.report import Column, Report, Row, Table
from bridgecalc.reports.style import Figure, Often, Prose
from bridgecalc.reports.suit_play.assumptions import assumptions
from bridgecalc.reports.suit_play.phrases import tricks_in_words
from bridgecalc.reports.suit_play.wording import line_in_words, lines_in_words

TITLE = "Suit play"
MAIN_LINE = "The words give the main variations; honours are covered as they appear."
LOWER_BOUND = (
    "The search reached its limit of work, so a figure marked as a lower bound is only the most "
    "that was found: another line may do better."
)
NO_TRICK = "No line takes a trick against best defence."
HEADLINE = 110  # letters of a line that a headline has room for
AVERAGE = Column("Average", "average")


@dataclass(frozen=True, kw_only=True)
class SuitReport(Report):
    problem: SuitProblem


class Views:
    """`aim` is the number of tricks that the headline is about; None for the most on average."""

    def __init__(self, solution: Solution, question: str, given: str, aim: int | None) -> None:
        self.solution = solution
        self.question = question
        self.given = given
        self._aim = aim
        self.names = dict(zip((*solution.lines, *solution.rivals), ascii_uppercase, strict=False))
        self.words = lines_in_words(solution.lines, solution.rivals)

    @property
    def chosen(self) -> Best | None:
        """The line for the aim; None while it is unsolved, or if it cannot be reached."""
        solution = self.solution
        return solution.average if self._aim is None else solution.targets.get(self._aim)

    def chances(self) -> SuitReport:
        solution, targets = self.solution, list(self.solution.targets)
        columns = (
            Column("Tricks", "label"),
            Column("Chance", "probability"),
            *(Column(f"{seat.word} +1 entry") for seat in self._helpful()),
            Column("Line"),
            AVERAGE,
            Column("Play"),
        )
        rows = tuple(map(self._target_row, targets))
        if solution.average and not rows:
            rows = (
                Row(
                    ("1", Fraction(0), *self._eased(1), "", Figure(0), NO_TRICK),
                    extras={"line": NO_TRICK},
                ),
            )
        selected = (targets.index(self._aim),) if self._aim in targets else ()
        return SuitReport(
            problem=solution.problem,
            title=TITLE,
            question=self.question,
            headline=(*self._headline(), *self._entry_headline()),
            table=Table(columns, rows, selected),
            chart=self._chart(targets) if targets else None,
            working=self._working(),
            note=self.note(),
            given=self.given,
            extras=self._extras(),
        )

    def _target_row(self, target: int) -> Row:
        targets = self.solution.targets
        line, proved = targets[target]
        first = next(tricks for tricks, best in targets.items() if best.line is line)
        words = self.words[line]
        return Row(
            (
                str(target),
                line.chance(target),
                *self._eased(target),
                self.names[line] + ("" if proved else " (lower bound)"),
                Figure(line.results.mean()),
                words if first == target else f"As for {tricks_in_words(first)}.",
            ),
            group=None,
            extras={"line": words} | _doubt(proved),
            key=target,
        )

    def _headline(self) -> Prose:
        solution, aim = self.solution, self._aim
        if aim is not None and aim in solution.targets:
            return self._target_headline(aim)
        if solution.average is None:
            solved = next(iter(solution.targets), None)
            return self._target_headline(solved) if solved else ("Searching…",)
        if aim is not None and solution.targets:
            return (f"No line takes {tricks_in_words(aim)} against best defence.",)
        return self.average_headline()

    def _target_headline(self, target: int) -> Prose:
        line, proved = self.solution.targets[target]
        doubt = "" if proved else " (a lower bound)"
        tricks = capital(tricks_in_words(target))
        return (f"{tricks} ", Often(line.chance(target)), f"{doubt}: {self._brief(line)}")

    def average_headline(self) -> Prose:
        average = self.solution.average
        if not average or not self.solution.targets:
            return (NO_TRICK,)
        line, proved = average
        mean = Figure(line.results.mean())
        if proved:
            return ("For the most tricks (", mean, f" on average), {self._brief(line)}")
        return ("For ", mean, f" tricks on average (a lower bound), {self._brief(line)}")

    def _entry_headline(self) -> Prose:
        """What one more entry would make of the figure in the headline."""
        eased, aim = self.solution.one_more_entry, self._aim
        if not eased:
            return ()
        now = self.chosen.line.results if self.chosen else None
        before = 0 if now is None else now.mean() if aim is None else now.between(aim, len(Rank))
        figures = {
            seat: each.average if aim is None else each.chances.get(aim, Fraction(0))
            for seat, each in eased.items()
        }
        best = max(figures.values())
        if best <= before:
            proved = all(each.proved for each in eased.values())
            return (" One more entry would not help." if proved else "",)
        seats = [seat for seat in figures if figures[seat] == best]
        doubt = "" if all(eased[seat].proved for seat in seats) else "at least "
        hands = listed((seat.word for seat in seats), "or")
        worth: Prose = (Figure(best), " on average") if aim is None else (best,)
        return (f" One more entry to {hands} would give {doubt}", *worth, ".")

    def _helpful(self) -> dict[Seat, Prospects]:
        """The hands in which one more entry would raise one of the chances shown."""
        chances = {n: best.line.chance(n) for n, best in self.solution.targets.items()} or {
            1: Fraction(0)
        }
        return {
            seat: eased
            for seat, eased in self.solution.one_more_entry.items()
            if any(eased.chances.get(n, 0) > chance for n, chance in chances.items())
        }

    def _eased(self, target: int) -> list[Fraction]:
        return [eased.chances.get(target, Fraction(0)) for eased in self._helpful().values()]

    def _brief(self, line: Line) -> str:
        words = line_in_words(line, longest=HEADLINE)
        return words[0].lower() + words[1:]

    def _chart(self, targets: list[int]) -> BarChart | None:
        series = tuple(
            Series(f"Line {self.names[line]}", tuple(map(line.chance, targets)))
            for line in self.solution.lines
        )
        return (
            BarChart("Tricks, at least", tuple(map(str, targets)), series)
            .without_certainties()
            .if_telling()
        )

    def _working(self) -> tuple[Prose, ...]:
        if not self.chosen:
            return ()
        line, total = self.chosen.line, self.solution.problem.lies.total
        results = line.results
        return (
            (
                "A line is a plan for every card that the defenders may play. In each layout it "
                "is credited with the tricks that it takes against the defence that hurts it most.",
            ),
            *(
                (
                    f"Line {self.names[line]} takes {counted(tricks, 'trick')} in ",
                    *(results[tricks], " ways out of ", total, ": "),
                    *(results.probability(tricks), "."),
                )
                for tricks in sorted(results, reverse=True)
            ),
        )

    def note(self) -> str:
        solution = self.solution
        proved = all(best.proved for best in (solution.average, *solution.targets.values()) if best)
        proved &= all(eased.proved for eased in solution.one_more_entry.values())
        return " ".join((assumptions(solution.problem), MAIN_LINE, *[LOWER_BOUND] * (not proved)))

    def _extras(self) -> dict[str, object]:
        if not self.solution.average:
            return {}
        line, proved = self.solution.average
        average = {"tricks": line.results.mean(), "line": self.words[line]}
        extras: dict[str, object] = {"average": average | _doubt(proved)}
        if eased := self.solution.one_more_entry:
            extras["one_more_entry"] = [
                {
                    "hand": seat.word,
                    "tricks": {str(target): chance for target, chance in each.chances.items()},
                    "average": each.average,
                }
                | _doubt(each.proved)
                for seat, each in eased.items()
            ]
        return extras


def _doubt(proved: bool) -> dict[str, object]:
    return {} if proved else {"lower_bound": True}
