"""How do points and losers go together?"""

from dataclasses import dataclass, replace

from bridgecalc.model.cards import Seat
from bridgecalc.model.classic.points import points_and_losers
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.hand_counts import tally_given
from bridgecalc.model.measures import Count
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import NOTHING_KNOWN, Situation
from bridgecalc.model.words import capital, counted
from bridgecalc.reports.charts import HeatMap
from bridgecalc.reports.comparison import CHANCE
from bridgecalc.reports.hands.values import subject
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.style import Figure, Often

TITLE = "Points against losers"


@dataclass(frozen=True)
class PointsAgainstLosers(Question):
    rule: Count = Count.LOSERS
    seat: Seat = Seat.NORTH
    given: Situation = NOTHING_KNOWN

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        joint = self._counts(progress)
        by_points = joint.grouped(lambda pair: pair[0])
        points = sorted(by_points)
        losers = sorted({lost for _, lost in joint})
        top, who = joint.commonest_first()[0], subject(self.seat, self.given)
        rows = []
        for held in points:
            spread = Distribution((lost, joint.get((held, lost), 0)) for lost in losers)
            usual = spread.commonest_first()[0]
            cells = (by_points.probability(held), Figure(spread.mean()), usual)
            rows.append(Row((str(held), *cells)))
        columns = (Column("Points", "label"), CHANCE, Column("Mean losers"), Column("Likeliest"))
        report = Report(
            title=TITLE,
            question=f"How many points and losers {who}",
            headline=(
                capital(f"{who} {counted(top[0], 'point')} and {counted(top[1], 'loser')} "),
                Often(joint.probability(top)),
                ": the commonest pair." if len(joint) > 1 else ".",
            ),
            table=Table(columns, tuple(rows)),
            chart=HeatMap(
                "Points",
                "Losers",
                tuple(map(str, points)),
                tuple(map(str, losers)),
                tuple(tuple(joint.probability((x, y)) for y in losers) for x in points),
            ),
            working=(
                ("Each suit's holdings are counted by length, points and losers, then joined.",),
                ("The commonest pair: ", joint[top], " ÷ ", joint.total, "."),
            ),
            note=self.rule.definition.rule,
            given=str(self.given),
            total=joint.total,
        )
        cells_table = Table(
            (Column("Points, losers", "label"), CHANCE, Column("Ways", "count", summed=True)),
            tuple(
                Row((f"{x}, {y}", joint.probability((x, y)), joint[x, y])) for x, y in sorted(joint)
            ),
        )
        every_pair = replace(report, title="Every pair", table=cells_table, chart=None)
        return replace(report, related=(every_pair,))

    def _counts(self, progress: Progress) -> Distribution[tuple[int, int]]:
        if self.given:
            from bridgecalc.model.counting import PointsAndLosers  # slow to import

            return tally_given(self.given, PointsAndLosers(self.seat, self.rule), progress)
        return points_and_losers(self.rule)
