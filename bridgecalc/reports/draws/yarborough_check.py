"""Does plain dealing agree with the exact chance of a Yarborough?"""

from collections.abc import Iterator
from dataclasses import dataclass

from bridgecalc.model.draws.dealing import deal_yarboroughs
from bridgecalc.model.draws.yarborough import YOU, Yarborough
from bridgecalc.model.progress import Progress
from bridgecalc.reports.check import check_stages
from bridgecalc.reports.draws.yarborough import question_words
from bridgecalc.reports.report import Report, StagedQuestion


@dataclass(frozen=True)
class YarboroughCheck(StagedQuestion):
    hand: Yarborough
    whole_table: bool = False  # anybody's hand counts, not yours alone
    seed: int = 1
    deals: int = 2_000_000

    def stages(self, progress: Progress) -> Iterator[Report]:
        hand = self.hand
        if self.whole_table:
            who, players, exact = (
                "anyone at the table",
                hand.players,
                1 - hand.holders().probability(0),
            )
        else:
            who, players, exact = "you", 1, hand.chance(YOU)
        growing = deal_yarboroughs(hand, players, self.deals, self.seed, progress)
        return check_stages(
            growing, exact, f"{question_words(hand)} Dealt to {who}; seed {self.seed}."
        )
