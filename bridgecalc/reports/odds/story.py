"""How did this chance move, call by call and trick by trick?"""

from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from bridgecalc.errors import MalformedError, blame
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.calls import PASS
from bridgecalc.model.board.glimpses import Glimpse
from bridgecalc.model.board.story import Moment, story
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import Situation
from bridgecalc.model.words import capital
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.falsecards import CERTAIN, RULED_OUT
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.style import Often, Prose

COLUMNS = (
    Column("After", "label"),
    Column("Chance", "probability"),
    Column("Moved most by", "moved_by"),
)


@dataclass(frozen=True)
class Story(Question):
    board: Board
    event: Situation
    words: str = ""  # for the event, if not its own
    is_named: bool = False  # those words are the user's

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        board, words = self.board.so_far, capital(self.words or self.event.words)
        if not (self.board.steps or self.board.glimpses):
            raise MalformedError("Give an auction or some play first.", field="given")
        with blame("given"):
            start, moments = story(board, self.event, progress)
        stages = _stages(moments)
        chances = (start, *(stage[-1].after for stage in stages))
        rows = (Row(("The hands", start, ""), None), *map(_row, stages))
        telling = [moment for moment in moments if moment.move and not moment.settles]
        most = max(telling or moments, key=lambda moment: moment.move, default=None)
        chosen = [n for n, stage in enumerate(stages, 1) if any(each is most for each in stage)]
        return Report(
            title="Step by step",
            question=f"{words}, after each call and each trick",
            headline=(*_state(words, start, moments), *_biggest_move(most)),
            table=Table(COLUMNS, rows, tuple(chosen) if most and most.move else ()),
            chart=BarChart(
                "Call or trick",
                ("–", *map(_short_label, stages)),
                (Series("Chance", chances),),
            ).if_telling(),
            working=tuple(
                (f"{_deed(m)}: ", m.before, " to ", m.after, ".") for m in moments if m.move
            ),
            note="The hands in view count from the start. A pass that moves nothing is left out.",
            given=board.notation,
            own_words=(words,) if self.is_named else (),
        )


def _stages(moments: list[Moment]) -> list[list[Moment]]:
    """Each call by itself, and the cards of each trick together."""
    stages: list[list[Moment]] = []
    for trick, together in groupby(moments, key=lambda moment: moment.trick):
        if trick:
            stages.append(list(together))
        else:
            stages += [[moment] for moment in together if moment.move or moment.deed is not PASS]
    return stages


def _row(stage: list[Moment]) -> Row:
    most = max(stage, key=lambda moment: moment.move)
    label = f"Trick {most.trick}" if most.trick else _deed(most)
    cause = _card(most) if most.trick else "That" if isinstance(most.deed, Glimpse) else "That call"
    way = f"{cause}, {'up' if most.after > most.before else 'down'}"
    return Row((label, stage[-1].after, way if most.move else ""), None)


def _short_label(stage: list[Moment]) -> str:
    _, deed, trick, *_ = stage[0]
    if isinstance(deed, Glimpse):
        return deed.symbol
    return str(trick) if trick else "P" if deed is PASS else deed.symbol


def _card(moment: Moment) -> str:
    return f"{moment.seat.word}’s {moment.deed.symbol}"


def _deed(moment: Moment) -> str:
    if isinstance(moment.deed, Glimpse):
        return str(moment.deed)
    return f"{_card(moment)} at trick {moment.trick}" if moment.trick else _card(moment)


def _state(words: str, start: Fraction, moments: list[Moment]) -> Prose:
    now = moments[-1].after if moments else start
    settled = [moment for moment in moments if moment.settles]
    if now in (0, 1) and settled and (trick := settled[-1].trick):
        return (f"{words}: {CERTAIN if now else RULED_OUT} trick {trick}.",)
    return (f"{words} ", Often(now), ".")


def _biggest_move(most: Moment | None) -> Prose:
    if not (most and most.move):
        return (" Nothing has moved it yet.",)
    return (f" The biggest move: {_deed(most)}, from ", most.before, " to ", most.after, ".")
