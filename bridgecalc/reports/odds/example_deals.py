"""Show me deals like this."""

from dataclasses import dataclass

from bridgecalc.model.board.text import tells_of_play
from bridgecalc.model.cards import Seat, write_hand
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.sample_size import check_sample_size
from bridgecalc.model.scripts.conditions import script_alone
from bridgecalc.model.scripts.dealing import deal_given
from bridgecalc.model.situation import Situation
from bridgecalc.model.words import capital, plural, spelled
from bridgecalc.reports.known import deals_that_fit
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.style import Prose

_EVENLY = "Each is exactly as likely as any other."
_AS_PLAYED = "A deal is drawn as often as it would lead to the cards that were played."


@dataclass(frozen=True, kw_only=True)
class DealtReport(Report):
    seed: int  # gives the same deals again


@dataclass(frozen=True)
class ExampleDeals(Question):
    given: Situation
    deals: int = 8
    seed: int = 1

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        check_sample_size(self.deals)
        method: Prose = (_EVENLY,)  # a script may have no count, or a slow one
        if not script_alone(self.given):
            total, is_played = deals_that_fit(self.given, progress), tells_of_play(str(self.given))
            method = (_AS_PLAYED,) if is_played else ("Deals to draw from: ", total, f". {_EVENLY}")
        deals = tuple(deal_given(self.given, self.deals, self.seed, progress))
        columns = (Column("Deal", "label"), *(Column(s.word, s.word.lower()) for s in Seat))
        rows = tuple(Row((str(n), *map(write_hand, deal)), None) for n, deal in enumerate(deals, 1))
        some = capital(f"{spelled(self.deals)} random {plural(self.deals, 'deal')}")
        return DealtReport(
            title="Example deals",
            question=f"{some}, seed {self.seed}",
            headline=(f"{some} that fit{'s' * (self.deals == 1)}." if self.given else f"{some}.",),
            table=Table(columns, rows),
            working=(
                method,
                ("The same seed gives the same deals.",),
            ),
            given=str(self.given),
            deals=deals,
            seed=self.seed,
            extras={"seed": self.seed},
        )
