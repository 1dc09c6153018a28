"""Will it make, and which contract is better?"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from bridgecalc.model.board.play import Play
from bridgecalc.model.contracts import Vulnerability
from bridgecalc.model.double_dummy.enquiries import TricksTaken, WhetherMade
from bridgecalc.model.double_dummy.outcomes import Outcomes
from bridgecalc.model.double_dummy.plays import under_way
from bridgecalc.model.double_dummy.prospects import Prospect
from bridgecalc.model.estimates import Mean
from bridgecalc.model.progress import Progress
from bridgecalc.model.words import counted, listed
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.report import Column, Report, Row, StagedQuestion, Table, chance_entries
from bridgecalc.reports.style import Cell, Figure, Prose, average, how_often
from bridgecalc.reports.tricks.sample import Sample, SolvedReport
from bridgecalc.reports.tricks.spread import spread_chart, spread_table


@dataclass(frozen=True)
class Contracts(StagedQuestion):
    sample: Sample
    plays: tuple[Play, ...]
    makes_only: bool = False  # which is about twice as quick
    by_tricks: bool = False  # the spread of tricks comes first
    caveat: str = ""

    def as_when_bidding(self) -> "Contracts":
        """A choice of contracts is made before the play, so the play must not sway it."""
        board = self.sample.board.so_far
        if len(self.plays) == 1 or not (board.cards or board.glimpses):
            return self
        board = replace(board, play=board.play and board.play.first(0), glimpses=())
        caveat = "The cards played are left out, as the bidding came before them."
        return replace(self, sample=replace(self.sample, board=board), caveat=caveat)

    def stages(self, progress: Progress) -> Iterator[Report]:
        plays = [under_way(play, self.sample.board) for play in self.plays]
        enquiry = (WhetherMade if self.makes_only else TricksTaken)(self.sample.situation, plays)
        for outcomes in self.sample.survey(enquiry, progress):
            yield _Answer(self, plays, outcomes).report()


class _Answer:
    def __init__(self, asked: Contracts, plays: list[Play], outcomes: Outcomes) -> None:
        self._asked, self._outcomes = asked, outcomes
        self._vulnerability = asked.sample.board.vulnerability or Vulnerability.NONE
        self._all = [Prospect(outcomes, *each, self._vulnerability) for each in enumerate(plays)]
        # The others are set against the lowest, as the question is whether to bid on.
        self._lowest = min(self._all, key=lambda each: each.play.contract)
        self._higher = [each for each in self._all if each is not self._lowest]
        self._chief = (self._higher or self._all)[0]
        self._side = self._chief.play.declarer.side

    def report(self) -> Report:
        asked, sample, first = self._asked, self._asked.sample, self._all[0]
        contracts = listed(each.play.contract_words for each in self._all)
        summary = SolvedReport(
            title="Contracts",
            question=f"{contracts}, {self._vulnerability.words}",
            headline=(*_makes(self._chief), *self._verdict()),
            table=Table(self._columns(), tuple(self._rows())),
            chart=self._chart(),
            working=(*sample.working(self._outcomes), *self._working()),
            note=sample.note(self._outcomes, self._start(), asked.caveat),
            given=str(sample.situation),
            is_exact=self._outcomes.is_exact,
            extras=sample.extras(self._outcomes, first.play)
            | {"vulnerable": str(self._vulnerability), "makes": chance_entries(first.makes)},
        )
        if asked.makes_only:
            return summary
        order = self._all if asked.by_tricks else [*self._higher, self._lowest]
        spread = replace(
            summary,
            title="Spread of tricks",
            headline=summary.headline if order[0] is self._chief else _makes(first),
            table=spread_table(order),
            chart=spread_chart(order, rows=True),
        )
        one, other = (spread, summary) if asked.by_tricks else (summary, spread)
        return replace(one, related=(other,))

    def _columns(self) -> tuple[Column, ...]:
        keys = (each.play.contract_text for each in self._all)
        return Column("", "label"), *map(Column, map(self._name, self._all), keys)

    def _name(self, prospect: Prospect) -> str:
        play = prospect.play
        is_shared = all(each.play.declarer is play.declarer for each in self._all)
        return play.contract.words + f" by {play.declarer.letter}" * (not is_shared)

    def _rows(self) -> Iterator[Row]:
        lowest, side, against = self._lowest, self._side, self._name(self._lowest)

        def row(label: str, cell: Callable[[Prospect], Cell], *, compared: bool = False) -> Row:
            cells = (None if compared and each is lowest else cell(each) for each in self._all)
            return Row((label, *cells), None)

        yield row("Makes", lambda each: each.makes)
        if any(each.break_even(lowest) for each in self._higher):
            yield row(
                "Break-even, matchpoints", lambda p: (b := p.break_even(lowest)) and b.matchpoints
            )
            yield row("Break-even, IMPs", lambda p: (b := p.break_even(lowest)) and b.imps)
        if self._asked.makes_only:
            return
        yield row("Mean tricks", lambda each: average(each.tricks))
        yield row(f"Mean score for {side.letter}", lambda each: _points(each.score(side)))
        if self._higher:
            yield row(
                f"Matchpoint % against {against}",
                lambda each: average(each.matchpoints(lowest, side)),
                compared=True,
            )
            yield row(
                f"IMPs against {against}",
                lambda each: average(each.imps(lowest, side)),
                compared=True,
            )

    def _chart(self) -> BarChart | None:
        """A comparison needs all the room for its table."""
        if not self._asked.makes_only:
            return None if self._higher else spread_chart(self._all, rows=False)
        series = Series("Makes", tuple(each.makes for each in self._all))
        names = tuple(map(self._name, self._all))
        return BarChart("Contract", names, (series,), rows=(0,) * len(names), reach=1).if_telling()

    def _verdict(self) -> Prose:
        if self._asked.makes_only or not self._higher:
            return ()
        chief, lowest = self._chief, self._lowest
        pairs = _standing(chief.matchpoints(lowest, self._side), 50)
        teams = _standing(chief.imps(lowest, self._side), 0)
        both = f"{pairs} at matchpoints and {f'{teams} ' * (teams != pairs)}at IMPs"
        return (f" Against {self._name(lowest)}, it is {both}.",)

    def _start(self) -> str:
        """Says where the play starts, if the board is under way, and who is vulnerable."""
        cards = len(self._asked.sample.board.so_far.cards)
        afresh = [self._name(each) for each in self._all if not each.play.cards]
        parts = [f"Scored with {self._vulnerability.words}."]
        if cards and len(afresh) < len(self._all):
            parts.append(f"The play goes on after {counted(cards, 'card')}.")
        if cards and afresh:
            parts.append(f"In {listed(afresh)} it starts from the opening lead.")
        return " ".join(parts)

    def _working(self) -> Iterator[Prose]:
        if self._higher and not self._asked.makes_only:
            yield (
                "The contracts are scored on the same deals, against a field or another table "
                f"that always plays {self._lowest.play.contract_words}.",
            )
        for each in self._higher:
            if found := each.break_even(self._lowest):
                yield (
                    f"Break-even is exact, for a {self._name(each)} that just makes or goes one "
                    f"down: bidding it gains {found.gain} or loses {found.loss}, so at IMPs it "
                    "needs ",
                    found.imps,
                    ".",
                )


def _makes(prospect: Prospect) -> Prose:
    contract, chance = prospect.play.contract_words, prospect.makes
    if prospect.outcomes.is_exact and prospect.outcomes.solved == 1:
        return (f"{contract} {'makes' if chance else 'goes down'}, in the one deal that fits.",)
    return (f"{contract} makes ", *how_often(chance), ".")


def _points(mean: Mean) -> Cell:
    return Figure(mean, 0 if mean.denominator == 1 else 1) if isinstance(mean, Fraction) else mean


def _standing(mean: Mean, level: int) -> str:
    if isinstance(mean, Fraction):
        return "better" if mean > level else "worse" if mean < level else "level"
    return "better" if mean.low > level else "worse" if mean.high < level else "too close to call"
