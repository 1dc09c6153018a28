"""Saying so, when an answer is certain only because a dropped honour is taken as forced."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass, replace
from fractions import Fraction
from typing import Any

from bridgecalc.errors import InputError
from bridgecalc.model.board.board import Board, board_of
from bridgecalc.model.board.inference import Inference
from bridgecalc.model.board.seating import UNTURNED, Seating
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import Situation
from bridgecalc.reports.report import Question, Report
from bridgecalc.reports.style import Often, Prose

NO_FALSECARD = " That is so only if no dropped honour was a falsecard."
CERTAIN, RULED_OUT = "certain since", "ruled out since"


def is_certain(headline: Prose) -> bool:
    """Whether it calls anything sure, or impossible."""
    return bool(_certainties(headline))


def _certainties(headline: Prose) -> int:
    chances = (part.chance if isinstance(part, Often) else part for part in headline)
    return sum(
        (CERTAIN in part or RULED_OUT in part)
        if isinstance(part, str)
        else isinstance(part, Fraction) and part in (0, 1)
        for part in chances
    )


@dataclass(frozen=True)
class Candid(Question):
    """Any question. A certain answer is asked for again with falsecards allowed, to compare."""

    question: Question

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        return self._owned_up(self.question.answer(progress), progress)

    def stages(self, progress: Progress) -> Iterator[Report]:
        report = None
        for report in self.question.stages(progress):
            yield report
        if report and (candid := self._owned_up(report, progress)) is not report:
            yield candid

    def _owned_up(self, report: Report, progress: Progress) -> Report:
        if not (report.given and is_certain(report.headline)) or NO_FALSECARD in report.headline:
            return report
        with suppress(InputError):
            wary = _with_falsecards(self.question, progress)
            if wary is not self.question:
                headline = wary.answer(progress).headline
                if _certainties(headline) < _certainties(report.headline):
                    return replace(report, headline=(*report.headline, NO_FALSECARD))
        return report


def _with_falsecards(asked: Any, progress: Progress) -> Any:
    """A question, or a part of one. It is the same object if nothing in it trusts a drop."""
    if isinstance(asked, Board):
        return replace(asked, falsecards=True) if _trusts_a_drop(asked.so_far) else asked
    if isinstance(asked, Situation):
        board = board_of(asked)
        if not _trusts_a_drop(board):
            return asked
        seatings = (UNTURNED, Seating.for_viewer(board), Seating.for_declarer(board))
        seating = next((s for s in seatings if s.situation(board.situation) == asked), UNTURNED)
        return seating.situation(replace(board, falsecards=True).worked_out(progress))
    if not is_dataclass(asked) or isinstance(asked, type):
        return asked
    parts = {field.name: getattr(asked, field.name) for field in fields(asked)}
    changed = {
        name: wary
        for name, part in parts.items()
        if (wary := _with_falsecards(part, progress)) is not part
    }
    return replace(asked, **changed) if changed else asked


def _trusts_a_drop(board: Board) -> bool:
    if board.falsecards or not (board.cards or board.glimpses):
        return False
    return bool(Inference(board.view, falsecards=False).forced)
