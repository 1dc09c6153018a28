"""Lines at matchpoints or IMPs: how each fares against the best, and any two head to head."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bridgecalc.errors import MalformedError
from bridgecalc.model.duels.stakes import Duel, Imps, Stakes, duel
from bridgecalc.model.duels.unbeaten import Champion
from bridgecalc.model.suit_play.grid import grid
from bridgecalc.model.suit_play.line import Line
from bridgecalc.model.words import capital, counted, listed
from bridgecalc.reports.charts import NO_ROW, BarChart, Series
from bridgecalc.reports.comparison import CHANCE
from bridgecalc.reports.report import Column, Report, Row, Table
from bridgecalc.reports.rounding import exponent
from bridgecalc.reports.style import Cell, Figure, Often, Prose, Style
from bridgecalc.reports.suit_play.compared import small_cards
from bridgecalc.reports.suit_play.views import AVERAGE, HEADLINE, NO_TRICK, SuitReport, Views
from bridgecalc.reports.suit_play.wording import line_in_words

HEAD_TO_HEAD = "Head to head"
RULE = "A line is unbeaten if no other gains against it in the long run, each meeting best defence."
UNPROVED = "The search reached its limit of work, so a line that it did not find may still gain."


@dataclass(frozen=True, kw_only=True)
class Standings(SuitReport):
    letters: tuple[str, ...]  # of the lines


def worth_shown(value: Fraction, imps: bool) -> Figure:
    """IMPs, or at matchpoints a share of the boards. However little, it never shows as none."""
    shown, places, unit = (value, 3, "") if imps else (100 * value, 2, "%")
    return Figure(shown, max(places, -exponent(abs(shown))) if shown else places, unit)


def net_column(imps: bool) -> Column:
    return Column("IMPs a board", "net") if imps else Column("Net")


def scoring_in_words(stakes: Stakes, need: int | None) -> str:
    needed = f", {counted(need, 'trick')} needed" if need else ""
    if not isinstance(stakes, Imps):
        return f"matchpoints{needed}"
    vulnerable = "vulnerable" if stakes.vulnerable else "not vulnerable"
    return f"IMPs in {stakes.contract.words}, {vulnerable}{needed}"


class Contest:
    """`need` is the number of tricks that a safety play would be for."""

    def __init__(self, views: Views, best: Champion, stakes: Stakes, need: int | None) -> None:
        self._views, self._best, self._stakes, self._need = views, best, stakes, need
        self._first = next(iter(best.shares))
        self._weights = views.solution.problem.weights
        self._imps = isinstance(stakes, Imps)
        self._duels = {
            line: duel(line.tricks, best.mix, self._weights, stakes) for line in views.names
        }
        # The best first, and the others by how near they come.
        self._lines = sorted(
            views.names, key=lambda n: (-best.shares.get(n, 0), -self._duels[n].net)
        )

    def chances(self) -> Report:
        """The usual table, under the verdict."""
        report = self._views.chances()
        return replace(
            report,
            question=self._question(),
            headline=self._verdict(),
            note=f"{report.note} {self._note()}",
            extras={**report.extras, **self._extras()},
        )

    def standings(self) -> Standings:
        views, mixed = self._views, len(self._best.shares) > 1
        makes = [self._need] if self._need else []
        columns = (
            Column("Line", "label"),
            *[Column("Share", "share")] * mixed,
            AVERAGE,
            *(Column(f"{need}+ tricks", "makes") for need in makes),
            *(Column("Wins", "wins"), Column("Loses", "loses"), net_column(self._imps)),
            Column("Play", "line"),
        )

        def row(line: Line) -> Row:
            result = self._duels[line]
            against: list[Cell] = [result.wins, result.losses, self._worth(result.net)]
            cells = (
                views.names[line],
                *[self._best.shares.get(line)] * mixed,
                Figure(line.results.mean(), 3),
                *map(line.chance, makes),
                *(against if mixed or line is not self._first else [None] * len(against)),
                views.words[line],
            )
            return Row(cells, group=None)

        rival = "the mix" if mixed else self._name(self._first)
        return Standings(
            title="IMPs" if self._imps else "Matchpoints",
            question=self._question(),
            headline=self._verdict(),
            table=Table(columns, tuple(map(row, self._lines))),
            note=f"{self._note()} The results are against {rival}.",
            given=views.given,
            extras=self._extras(),
            problem=views.solution.problem,
            letters=tuple(views.names.values()),
        )

    def head_to_head(self, first: str | None, second: str | None) -> Report:
        """A line that is not named is the best, or else the nearest to it."""
        one, other = self._pair(first, second)
        problem, result = self._views.solution.problem, self._between(one, other)
        layouts = grid(problem, [one.tricks, other.tricks])
        names, total = [self._views.names[line] for line in (one, other)], problem.lies.total
        differing = [
            (lie, each) for lie, each in layouts.outcomes.items() if len({*each.tricks}) > 1
        ]
        differing.sort(key=lambda pair: (pair[1].tricks[0] < pair[1].tricks[1], -pair[1].deals))
        rows = [
            Row((str(lie), Fraction(deals, total), *tricks, self._swing_cell(tricks, names)))
            for lie, (deals, tricks) in differing
        ]
        if level := total - sum(each.deals for _, each in differing):
            rows.append(Row(("All others", Fraction(level, total), None, None, None)))
        columns = (
            *(Column("West|East", "label"), CHANCE),
            *(Column(f"Line {n}", key) for n, key in zip(names, ("first", "second"), strict=True)),
            Column(f"IMPs to {names[0]}", "imps") if self._imps else Column("Winner", "winner"),
        )
        chances = (result.wins, 1 - result.wins - result.losses, result.losses)
        labels = (f"{names[0]} wins", "Level", f"{names[1]} wins")
        plays = (f"Line {self._views.names[n]}: {self._views.words[n]}" for n in {one: 0, other: 0})
        return Report(
            title=HEAD_TO_HEAD,
            question=self._question(),
            headline=self._result(one, other),
            table=Table(columns, tuple(rows)),
            chart=BarChart("Result", labels, (Series("Chance", chances),), rows=(NO_ROW,) * 3),
            note=f"{' '.join(plays)} The table has their tricks.{small_cards(layouts)}",
            given=self._views.given,
            extras={"lines": names, **result._asdict(), "net": result.net, **self._extras()},
        )

    def _pair(self, first: str | None, second: str | None) -> tuple[Line, Line]:
        by_letter = {letter: line for line, letter in self._views.names.items()}
        for letter in (first, second):
            if letter is not None and letter not in by_letter:
                raise MalformedError(
                    f"There is no line “{letter}”. Use {listed(by_letter, 'or')}.", field="compare"
                )
        other = by_letter.get(second or "")
        one = by_letter.get(first or "") or next((n for n in self._lines if n is not other), other)
        assert one
        return one, other or next((line for line in self._lines if line is not one), one)

    def _between(self, one: Line, other: Line) -> Duel:
        return duel(one.tricks, [(other.tricks, Fraction(1))], self._weights, self._stakes)

    def _result(self, one: Line, other: Line) -> Prose:
        result, name = self._between(one, other), capital(self._name(one))
        if one is other:
            alone = len(self._lines) == 1
            return ("One line serves for everything." if alone else "Choose two different lines.",)
        return (
            *(f"{name} beats {self._name(other)} ", Often(result.wins)),
            *(
                " and loses ",
                Often(result.losses),
                f": it {'loses' if result.net < 0 else 'gains'} ",
            ),
            *(self._worth(abs(result.net)), " IMPs a board." if self._imps else " net."),
        )

    def _verdict(self) -> Prose:
        shares, at = self._best.shares, "At IMPs" if self._imps else "At matchpoints"
        if not self._views.solution.targets:
            return (NO_TRICK,)
        if len(shares) == 1:
            words = line_in_words(self._first, longest=HEADLINE)
            doubt = "" if self._best.proved else " by any found"
            verdict = f"{at}, {self._name(self._first)} is unbeaten{doubt}: "
            return (verdict + words[0].lower() + words[1:], self._premium())
        parts: list[Cell] = [f"{at} no line is unbeaten. The best mix is "]
        for place, (line, share) in enumerate(shares.items(), 1):
            joint = "." if place == len(shares) else " and " if place + 1 == len(shares) else ", "
            parts += [f"{self._name(line)} (", share, f"){joint}"]
        return (*parts, self._premium())

    def _safety(self) -> tuple[Line, Line] | None:
        """The safest line, and the line whose extra tricks it gives up."""
        solution, need = self._views.solution, self._need
        if need not in solution.targets or need is None or solution.average is None:
            return None
        safest, greedy = solution.targets[need].line, solution.average.line
        if self._first.chance(need) < safest.chance(need):
            return safest, self._first
        return (self._first, greedy) if greedy.chance(need) < safest.chance(need) else None

    def _premium(self) -> str:
        """A sentence for the headline, if there is a safety play."""
        if not (lines := self._safety()):
            return ""
        worth = "is" if self._between(*lines).net > 0 else "is not"
        if lines[0] is self._first and len(self._best.shares) == 1:
            return f" This safety play {worth} worth its premium."
        return f" The safety play, {self._name(lines[0])}, {worth} worth its premium."

    def _premium_in_figures(self) -> str:
        if not (lines := self._safety()):
            return f"No line is safer for {counted(self._need, 'trick')}. " if self._need else ""
        result, (safest, other) = self._between(*lines), map(self._name, lines)
        gained, conceded = (Style().cell(self._worth(each)) for each in result[2:])
        unit = " IMPs a board" if self._imps else " of boards"
        return f"Against {other}, the safer {safest} gains {gained}{unit} and loses {conceded}. "

    def _worth(self, value: Fraction) -> Figure:
        return worth_shown(value, self._imps)

    def _swing_cell(self, tricks: tuple[int, ...], names: list[str]) -> Cell:
        swing = self._stakes.swing(*tricks)
        return Figure(swing, 0) if self._imps else names[swing < 0]

    def _name(self, line: Line) -> str:
        return f"line {self._views.names[line]}"

    def _question(self) -> str:
        return f"{self._views.question}; {scoring_in_words(self._stakes, self._need)}"

    def _note(self) -> str:
        return self._premium_in_figures() + (RULE if self._best.proved else f"{RULE} {UNPROVED}")

    def _extras(self) -> dict[str, object]:
        words, best = self._views.words, self._best
        mix = [
            {"line": words[line], "share": share, "average": line.results.mean()}
            for line, share in best.shares.items()
        ]
        scoring: dict[str, object] = {"unbeaten": False, "mix": mix}
        if len(mix) == 1:
            scoring = {"unbeaten": True, "line": mix[0]["line"], "average": mix[0]["average"]}
        if lines := self._safety():
            result = self._between(*lines)
            scoring["safety_play"] = {
                "line": words[lines[0]],
                "against": words[lines[1]],
                "gained": result.gained,
                "conceded": result.conceded,
                "worth_it": result.net > 0,
            }
        return {"scoring": scoring | ({} if best.proved else {"lower_bound": True})}
