"""A whole deal: the tricks that each seat can take in each strain, and par."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from bridgecalc.model.board.record import Record
from bridgecalc.model.card_text import parse_holder
from bridgecalc.model.cards import Deal, Holder, Seat, Side
from bridgecalc.model.contracts import BOOK, Contract, Strain, Vulnerability, parse_contract
from bridgecalc.model.double_dummy.jobs import numbered, table_job
from bridgecalc.model.double_dummy.pool import PATIENCE, SolverPool
from bridgecalc.model.progress import UNWATCHED, Progress

_VULNERABILITIES = (Vulnerability.NONE, Vulnerability.BOTH, Vulnerability.NS, Vulnerability.EW)
_PAR_CONTRACT = re.compile(r"(\d[SHDCN]\*?)-([NESW]+)([-+]\d+)?")  # as in 4S*-EW-1


class ParContract(NamedTuple):
    contract: Contract
    by: Holder
    over: int  # negative if it goes down

    @property
    def words(self) -> str:
        """As in "4♠X−1 by EW"."""
        result = f"{self.over:+}".replace("-", "−") if self.over else ""
        return f"{self.contract.symbol}{result} by {self.by.letter}"


class Par(NamedTuple):
    """Where the auction would end if both sides saw all the cards."""

    score: int  # North-South's
    contracts: tuple[ParContract, ...]  # none if the deal is passed out

    @property
    def words(self) -> str:
        """As in "NS +100 (4♠X−1 by EW)"."""
        if not self.contracts:
            return "passed out"
        side = Side.NS if self.score > 0 else Side.EW
        contracts = " or ".join(contract.words for contract in self.contracts)
        return f"{side.letter} +{abs(self.score)} ({contracts})"


class Makeable(NamedTuple):
    tricks: tuple[tuple[int, ...], ...]  # [declarer][strain]
    par: Par

    def level(self, declarer: Seat, strain: Strain) -> int:
        """The highest that makes, or 0."""
        return max(0, self.tricks[declarer][strain] - BOOK)


class Setting(NamedTuple):
    """A deal, with what par depends on."""

    deal: Deal
    dealer: Seat
    vulnerability: Vulnerability

    @classmethod
    def of(cls, record: Record) -> "Setting":
        """Where a file does not say, North deals and neither side is vulnerable."""
        dealer, vulnerability = record.dealer, record.vulnerability
        return cls(record.deal, dealer or Seat.NORTH, vulnerability or Vulnerability.NONE)


def makeable(
    settings: Sequence[Setting], progress: Progress = UNWATCHED
) -> Iterator[Makeable | None]:
    """Each deal's table in turn, or None if it was not solved. Raises NoSolverError."""
    jobs = [table_job(setting.deal) for setting in settings]
    with SolverPool(progress, 3 * PATIENCE) as pool:
        answers = pool.solve(lambda _: jobs)
        for done, (setting, answer) in enumerate(zip(settings, answers, strict=True), 1):
            progress.step(done / len(jobs))
            yield answer and _read(answer, setting)


def _read(answer: Any, setting: Setting) -> Makeable:
    table, pars = answer
    tricks = tuple(tuple(table[numbered(strain)][seat] for strain in Strain) for seat in Seat)
    score, *texts = pars[setting.dealer][_VULNERABILITIES.index(setting.vulnerability)]
    contracts = (
        ParContract(parse_contract(found[1]), parse_holder(found[2]), int(found[3] or 0))
        for found in map(_PAR_CONTRACT.fullmatch, texts)
        if found
    )
    return Makeable(tricks, Par(score, tuple(contracts)))
