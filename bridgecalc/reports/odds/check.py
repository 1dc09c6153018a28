"""Does plain dealing agree with the exact chance of an event?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from bridgecalc.model.counting import count
from bridgecalc.model.progress import Progress
from bridgecalc.model.simulation import simulate
from bridgecalc.model.situation import Situation
from bridgecalc.reports.check import check_stages
from bridgecalc.reports.known import deals_that_fit
from bridgecalc.reports.odds.events import Event
from bridgecalc.reports.report import Report, StagedQuestion


@dataclass(frozen=True)
class OddsCheck(StagedQuestion):
    event: Event
    given: Situation
    seed: int = 1
    deals: int = 2_000_000

    def stages(self, progress: Progress) -> Iterator[Report]:
        event, given = self.event.situation, self.given
        total = deals_that_fit(given, progress)
        exact = Fraction(count(given & event, progress), total)
        growing = simulate(event, given, self.deals, self.seed, progress)
        stages = check_stages(growing, exact, f"{self.event.words}; seed {self.seed}", str(given))
        names = (self.event.name,) if self.event.name else ()
        return (replace(stage, own_words=names) for stage in stages)
