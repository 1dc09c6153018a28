"""A suit played card by card, with the chances from here on."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.cards import Rank
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.suit_play.grid import grid
from bridgecalc.model.suit_play.line import Line
from bridgecalc.model.suit_play.outlook import Continuation, Outlook
from bridgecalc.model.suit_play.position import SeatCard, winner
from bridgecalc.model.suit_play.walk import Walk, follow
from bridgecalc.reports.charts import NO_ROW, BarChart, Series
from bridgecalc.reports.falsecards import NO_FALSECARD, is_certain
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.style import Cell, Figure, Prose
from bridgecalc.reports.suit_play.compared import small_cards
from bridgecalc.reports.suit_play.phrases import tricks_in_words
from bridgecalc.reports.suit_play.question import SuitPlay
from bridgecalc.reports.suit_play.views import AVERAGE, LOWER_BOUND

TITLE = "Card by card"
LIMIT_SHARE = 10  # each card gets this fraction of a whole suit's limit of work
FINISH_THE_TRICK = " Finish this trick in the Known panel, and then play on here."
INFERENCE = (
    "The chances allow for the cards seen: a defender picks evenly among equals, and drops an "
    "honour only when he must. Tricks are for the best play from here."
)


@dataclass(frozen=True, kw_only=True)
class StepReport(Report):
    walk: Walk
    figures: Mapping[SeatCard, Cell]  # for each card that declarer may play now
    lower_bounds: frozenset[SeatCard]  # those whose figure was not proved best
    best: SeatCard | None
    can_take_back: bool  # the cards that a board has played cannot be


@dataclass(frozen=True)
class CardByCard(Question):
    """After the four hands have played `cards`, passing over any that is known to be void."""

    play: SuitPlay
    cards: tuple[Rank | None, ...] = ()  # None is showing out

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        if under_way := self.play.under_way(progress):
            now = self.play.card_now(under_way, progress)
            return replace(now, title=TITLE, headline=(*now.headline, FINISH_THE_TRICK))
        solution = self.play.solution(progress)
        views = self.play.views(solution)
        if views.chosen is None:
            raise ImpossibleError(
                f"No line takes {tricks_in_words(self.play.aim or 0)} against best defence, "
                "so there is none to follow.",
                field="aim",
            )
        line = views.chosen.line
        walk, begun = follow(line, progress), line.problem.begun
        if not (begun and begun.lead in self.cards):  # a saved answer may list the board's cards
            walk = walk.past_the_table()
        for card in self.cards:
            walk = walk.after(card)
        step = _Moment(walk, self.play, f"line {views.names[line]}", progress)
        played = tricks_in_short(walk)
        layouts, small = step.layouts({each: views.names[each] for each in solution.lines})
        doubt = "" if step.proved else f" {LOWER_BOUND}"
        provisos = [] if self.cards else self.play.provisos
        if step.trusts_a_drop(progress):
            provisos = [*provisos, NO_FALSECARD]
        report = StepReport(
            title=TITLE,
            question=f"{views.question}; {played}" if played else views.question,
            headline=(*step.headline(), *provisos),
            table=layouts,
            chart=step.chart(),
            note=f"Line {views.names[line]}: {views.words[line]} {INFERENCE}{small}{doubt}",
            given=views.given,
            walk=walk,
            figures={
                card: step.shown(sequel) for card, sequel in step.sequels.items() if step.best
            },
            lower_bounds=frozenset(card for card, each in step.sequels.items() if not each.proved),
            best=step.best,
            can_take_back=bool(self.cards),
        )
        cards = replace(report, title="Declarer's cards", table=step.cards())
        return replace(report, related=(cards,) if step.sequels else ())


class _Moment:
    def __init__(self, walk: Walk, play: SuitPlay, line: str, progress: Progress) -> None:
        self._walk, self._aim, self._line = walk, play.aim, line
        self._limit = play.limit // LIMIT_SHARE
        self._outlook = outlook = Outlook(walk, play.aim, self._limit)
        self.sequels: dict[SeatCard, Continuation] = {}
        for done, card in enumerate([walk.pending] if walk.pending else walk.choices):
            progress.step(done / len(walk.choices))
            self.sequels[card] = outlook.after(card)
        self.best = None if walk.pending else max(self.sequels, key=self._merit, default=None)
        self._sequel = outlook.after(self.best or walk.pending)
        self.proved = all(each.proved for each in (self._sequel, *self.sequels.values()))

    def trusts_a_drop(self, progress: Progress) -> bool:
        """Whether the headline is certain only because a fallen honour is taken as forced."""
        if not is_certain(self.headline()):
            return False
        wary = Outlook(self._walk, self._aim, self._limit, falsecards=True)
        if wary.lies == self._outlook.lies:
            return False
        progress.step()
        return 0 < wary.figure(wary.after(self.best)) < 1

    def _merit(self, card: SeatCard) -> tuple[Fraction, bool, Fraction, int]:
        sequel = self.sequels[card]
        figure, mean = self._outlook.figure(sequel), sequel.results.mean()
        return figure, card == self._walk.line_card, mean, -(card.rank or 0)

    def shown(self, sequel: Continuation) -> Cell:
        figure = self._outlook.figure(sequel)
        return Figure(figure) if self._aim is None else figure

    def headline(self) -> Prose:
        walk = self._walk
        if walk.defender is not None:
            verb = "plays" if walk.trick[1:] else "leads"
            return (f"{_deed(walk.trick[-1], verb)}. What does {walk.defender.word} play?",)
        if self.best is None:
            stranded = walk.position.north or walk.position.south
            end = "No lead is left" if stranded else "The suit is over"
            return (f"{end}: you have taken {tricks_in_words(walk.position.won)}.",)
        verb = "plays" if walk.trick else "leads"
        worth: Prose = (self.shown(self._sequel), " tricks on average")
        if self._aim is not None:
            worth = (self.shown(self._sequel), f" for {tricks_in_words(self._aim)}")
        found = "Best" if self.proved else "Best found"
        return (f"{self._last()}{found}: {_deed(self.best, verb)}, with ", *worth, ".")

    def _last(self) -> str:
        walk = self._walk
        if walk.trick:
            return f"{_deed(walk.trick[-1], 'plays')}. "
        rank = winner(walk.finished[-1]).rank if walk.finished else None
        return f"The {rank.word} won. " if rank else ""

    def cards(self) -> Table:
        """Each legal card, with the most that can be made of it."""
        aims = [] if self._aim is None else [self._aim]
        columns = (
            Column("Card", "label"),
            *(Column(f"{aim}+ tricks", "probability") for aim in aims),
            AVERAGE,
            Column("Remark"),
        )
        best = self._outlook.figure(self._sequel)
        rows = []
        for card, sequel in self.sequels.items():
            figure = self._outlook.figure(sequel)
            remarks = ["best"] * (figure == best and self.proved)
            remarks += [self._line] * (card == self._walk.line_card)
            remarks += ["lower bound"] * (not sequel.proved)
            label = f"{card.seat.word} {card.rank.letter if card.rank else '-'}"
            cells: Prose = (
                *(figure for _ in aims),
                Figure(sequel.results.mean()),
                ", ".join(remarks),
            )
            rows.append(Row((label, *cells), group=None))
        selected = tuple(place for place, card in enumerate(self.sequels) if card == self.best)
        return Table(columns, tuple(rows), selected)

    def layouts(self, lines: Mapping[Line, str]) -> tuple[Table, str]:
        """Those that the cards still allow, and what an `x` stands for in them."""
        lies = self._outlook.lies
        layouts = grid(
            self._walk.position.problem,
            [self._sequel.tricks, *(line.tricks for line in lines)],
            lies,
        )
        columns = (
            Column("West|East", "label"),
            Column("Chance now", "probability", summed=True),
            Column("Tricks", "tricks"),
            *(Column(f"Line {name}") for name in lines.values()),
        )
        rows = tuple(
            Row((str(layout), Fraction(weight, lies.total), *tricks))
            for layout, (weight, tricks) in layouts.outcomes.items()
        )
        return Table(columns, rows), small_cards(layouts)

    def chart(self) -> BarChart | None:
        results = self._sequel.results
        tricks = sorted(results, reverse=True)
        series = Series("Chance now", tuple(map(results.probability, tricks)))
        labels = tuple(map(str, tricks))
        return BarChart(
            "Tricks, exactly", labels, (series,), rows=(NO_ROW,) * len(labels)
        ).if_telling()


def tricks_in_short(walk: Walk) -> str:
    """As in "N A, E 5, S 2, W 6; S 3"."""
    return "; ".join(
        ", ".join(f"{seat.letter} {rank.letter if rank else '-'}" for seat, rank in trick)
        for trick in (*walk.finished, walk.trick)
        if trick
    )


def _deed(played: SeatCard, verb: str) -> str:
    seat, rank = played
    return f"{seat.word} {verb} the {rank.word}" if rank else f"{seat.word} discards"
