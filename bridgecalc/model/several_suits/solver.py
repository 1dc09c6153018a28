"""The best chance of the tricks that are needed, and a line that gives it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from fractions import Fraction
from typing import NamedTuple

from bridgecalc.errors import LimitError
from bridgecalc.model.cards import Rank, Suit
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.several_suits.ceiling import blurs
from bridgecalc.model.several_suits.game import JointGame, LayoutSet, layouts_in
from bridgecalc.model.several_suits.optimum import Maximiser
from bridgecalc.model.several_suits.search import JointSearch
from bridgecalc.model.several_suits.task import Grain, Task
from bridgecalc.model.suit_play.search import OutOfWork

WORK_LIMIT = 1_000_000  # steps for each search
QUICK = 100_000  # steps; an answer that needs no more is shown all at once
BRIEF = 30_000  # steps with the spot cards, before coarser games are tried
RESERVE = 5  # one part in so many is kept back, to find some line if the best is out of reach
MOST_LAYOUTS = 40_000
FEW_LAYOUTS = 4_000
SMALL = (Rank.EIGHT, Rank.NINE, Rank.TEN)  # spot cards are those under the first that leaves few


class Order(NamedTuple):
    """An order of play, known by the layouts in which it succeeds."""

    search: JointSearch
    won: LayoutSet
    proved: bool  # if not, a better line may exist

    @property
    def chance(self) -> Fraction:
        game = self.search.game
        return Fraction(game.weight(self.won), game.total)


class Alone(NamedTuple):
    chance: Fraction
    proved: bool


def orders(task: Task, progress: Progress = UNWATCHED, limit: int = WORK_LIMIT) -> Iterator[Order]:
    """The best order, and before it a lower bound if that would keep the player waiting.

    The first search makes no use of spot cards. It is quicker, and if the spot cards add nothing
    its line is also the simplest to tell.
    """
    sizes = {rank: layouts_in(task.grain(rank)) for rank in Rank}
    few = (rank for rank in SMALL if sizes[rank] <= min(FEW_LAYOUTS, MOST_LAYOUTS))
    small = next(few, None) or next(n for n in Rank if n >= SMALL[-1] and sizes[n] <= MOST_LAYOUTS)
    quest = _Quest(JointGame(task, task.grain(small)), progress, limit)
    simple = quest.pursue(min(QUICK, limit // 2))
    if not simple.proved:
        if simple.chance:
            yield simple
        simple = quest.finish()
    if sizes[small] == sizes[Rank.TWO] or simple.chance == 1:
        yield _checked(simple._replace(proved=simple.proved or simple.chance == 1))
    elif not simple.proved or sizes[Rank.TWO] > MOST_LAYOUTS:
        yield _checked(simple._replace(proved=False))
    else:
        for full in _with_spot_cards(simple, progress, limit - simple.search.work // 2):
            best = full if full.chance > simple.chance else simple._replace(proved=full.proved)
            if best.proved or best.chance:
                yield best
        _checked(best)


def alone(task: Task, suit: Suit, progress: Progress = UNWATCHED, limit: int = WORK_LIMIT) -> Alone:
    """The best chance with no luck in the other suits: all of their missing cards lie badly."""
    game = JointGame(task, hostile=task.holdings.keys() - {suit})
    order = _Quest(game, progress, limit // 4).finish()
    return Alone(order.chance, order.proved)


class _Quest:
    """The search of one game for a line that beats `floor`, in as many spells as are wanted."""

    def __init__(
        self,
        game: JointGame,
        progress: Progress,
        limit: int,
        floor: Fraction = Fraction(0),
        wanted: LayoutSet | None = None,
    ) -> None:
        self.search = JointSearch(game, progress)
        self.maximiser = Maximiser(self.search, game.dealt if wanted is None else wanted)
        self.limit = limit
        self._floor = floor

    @property
    def reached(self) -> Fraction:
        return max(self._floor, self.order(proved=False).chance)

    def order(self, proved: bool) -> Order:
        return Order(self.search, self.maximiser.best, proved)

    def pursue(self, work: int) -> Order:
        with suppress(OutOfWork), self.within(work):
            self.maximiser.maximise(self._floor)
            return self.order(proved=True)
        return self.order(proved=False)

    def finish(self) -> Order:
        order = self.pursue(self.limit - self.limit // RESERVE)
        if not (order.proved or order.won or self._floor):
            with suppress(OutOfWork), self.within(self.limit):
                self.maximiser.gather()
        return self.order(order.proved)

    def within(self, work: int) -> AbstractContextManager[None]:
        return self.search.within(work, self.limit)


def _with_spot_cards(simple: Order, progress: Progress, limit: int) -> Iterator[Order]:
    """Any line that beats the simple one, after a pause to show one if the search is long."""
    game = simple.search.game
    quest = _Quest(JointGame(game.task), progress, limit, simple.chance)
    order = quest.pursue(min(BRIEF, limit // 2))
    if not order.proved:
        yield simple._replace(proved=False) if simple.chance else order
        with suppress(OutOfWork), quest.within(limit // 2):
            _lower_the_ceiling(quest, game.grain, progress)
        order = quest.finish()
    yield order


def _lower_the_ceiling(quest: _Quest, coarsest: Grain, progress: Progress) -> None:
    """A defender's choice among spot cards that do not matter multiplies the cases to refute.

    A coarser game has fewer, and a real line can often reach its ceiling.
    """
    game = quest.search.game
    possible = quest.search.possible(game.start, game.dealt)
    for blur in blurs(game, possible, coarsest):
        generous = JointGame(game.task, blur.grain, generous=True)
        rival = _Quest(generous, progress, quest.limit, quest.reached, blur.blurred(possible))
        hope = rival.pursue(quest.limit // 2)
        quest.limit -= rival.search.work // 2
        if not hope.proved:
            return
        quest.maximiser.learn(rival.reached, blur.sharpened(hope.won) & possible)
        if quest.reached == rival.reached:
            return


def _checked(order: Order) -> Order:
    if not order.proved and not order.chance:
        raise LimitError(
            "The search reached its limit before it had found a line. Use fewer suits, or lose "
            "fewer tricks.",
            field="lose",
        )
    return order
