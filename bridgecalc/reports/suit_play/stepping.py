"""A line played card by card, with the layouts that are still possible."""

from dataclasses import dataclass

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.cards import Rank
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.suit_play.position import Played, winner
from bridgecalc.model.suit_play.walk import Walk, follow
from bridgecalc.reports.report import Question, Report
from bridgecalc.reports.suit_play.question import SuitPlay
from bridgecalc.reports.suit_play.views import tricks_in_words


@dataclass(frozen=True, kw_only=True)
class StepReport(Report):
    walk: Walk


@dataclass(frozen=True)
class CardByCard(Question):
    """The line for the aim of `play`, after the defenders have chosen `cards`."""

    play: SuitPlay
    cards: tuple[Rank | None, ...] = ()  # None is showing out

    def answer(self, progress: Progress = UNWATCHED) -> StepReport:
        *_, solution = self.play.solutions(progress)
        views = self.play.views(solution)
        if views.chosen is None:
            raise ImpossibleError(
                f"No line takes {tricks_in_words(self.play.aim or 0)} against best defence, "
                "so there is none to follow.",
                field="aim",
            )
        walk = follow(views.chosen.line)
        for card in self.cards:
            progress.step()
            walk = walk.after(card)
        name = views.names[views.chosen.line]
        layouts = views.layouts(walk.played)
        return StepReport(
            title="Card by card",
            question=f"{layouts.question}; line {name}: {tricks_in_short(walk)}",
            headline=(_state(walk, name),),
            table=layouts.table,
            chart=layouts.chart,
            note=f"Line {name}: {views.words[views.chosen.line]} "
            f"The table has the layouts that are still possible. {layouts.note}",
            given=layouts.given,
            walk=walk,
        )


def tricks_in_short(walk: Walk) -> str:
    """As in "N A, E 5, S 2, W 6; S 3"."""
    return "; ".join(
        ", ".join(f"{seat.letter} {rank.letter if rank else '-'}" for seat, rank in trick)
        for trick in (*walk.finished, walk.trick)
        if trick
    )


def _deed(played: Played, verb: str) -> str:
    seat, rank = played
    return f"{seat.word} {verb} the {rank.word}" if rank else f"{seat.word} discards"


def _state(walk: Walk, name: str) -> str:
    if walk.defender is None:
        return f"The suit is over: line {name} has taken {tricks_in_words(walk.won)}."
    asked = f"What does {walk.defender.word} play?"
    if len(walk.trick) > 1:
        return f"{_deed(walk.trick[-1], 'plays')}. {asked}"
    last = winner(walk.finished[-1]).rank if walk.finished else None
    won = f"The {last.word} won. " if last else ""
    return f"{won}{_deed(walk.trick[0], 'leads')}. {asked}"
