"""Whether one line of play can win in a whole set of layouts, and if not, what it must give up."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from bridgecalc.model.progress import Progress
from bridgecalc.model.several_suits.game import CardChoice, Dilemma, JointGame, Juncture, LayoutSet
from bridgecalc.model.suit_play.search import OutOfWork

LAYOUTS_A_STEP = 2_500  # a step counts once more for so many, as it takes more time and memory


class JointSearch:
    """Remembers what it proves in the junctures of its game, so later questions are cheap."""

    def __init__(self, game: JointGame, progress: Progress) -> None:
        self.game = game
        self._steps = 0
        self._limit: int | None = None
        self._horizon: int | None = None  # the work that a full progress bar stands for
        self._progress = progress
        self.step = 1 + game.size // LAYOUTS_A_STEP

    @property
    def work(self) -> int:
        """Counted, not timed, so that a search cut short always ends alike."""
        return (self._steps + self.game.made) * self.step

    @contextmanager
    def within(self, work: int, horizon: int | None = None) -> Iterator[None]:
        """Past so much work in all, the search raises OutOfWork."""
        before = self._limit, self._horizon
        self._limit, self._horizon = work, horizon
        try:
            yield
        finally:
            self._limit, self._horizon = before

    def spend(self, steps: int = 1) -> None:
        self._steps += steps
        work = self.work
        self._progress.step(self._horizon and min(1, work / self._horizon))
        if self._limit is not None and work > self._limit:
            raise OutOfWork

    def possible(self, juncture: Juncture, wanted: LayoutSet) -> LayoutSet:
        """Those of the layouts in which declarer could succeed if he saw the cards."""
        unknown = wanted & ~(juncture.possible | juncture.impossible)
        if unknown:
            self.spend()
            for move in self.game.moves(juncture):
                won = self.possible_with(juncture, move, unknown)
                juncture.possible |= won
                unknown ^= won
                if not unknown:
                    break
            juncture.impossible |= unknown
        return wanted & juncture.possible

    def possible_with(self, juncture: Juncture, move: CardChoice, wanted: LayoutSet) -> LayoutSet:
        won = wanted = wanted & ~move.impossible
        if won:
            for where, shift, after in move.sequels or self.game.sequels(juncture, move):
                if asked := (won & where) >> shift & ~after.possible:
                    won ^= (asked ^ self.possible(after, asked)) << shift
                    if not won:
                        break
            move.impossible |= wanted ^ won
        return won

    def wins(self, juncture: Juncture, wanted: LayoutSet) -> bool:
        return isinstance(self.attempt(juncture, wanted), int)

    def attempt(self, juncture: Juncture, wanted: LayoutSet) -> LayoutSet | Dilemma:
        """If some line wins in all of the layouts, all in which it does.

        If none does, a dilemma, each horn of which has some of them.
        """
        if wanted & juncture.sure == wanted:
            return juncture.sure
        for achieved in juncture.achieved:
            if wanted & achieved == wanted:
                return achieved
        if self.possible(juncture, wanted) != wanted:
            return [juncture.impossible]
        for dilemma in juncture.dilemmas:
            if all(map(wanted.__and__, dilemma)):
                return dilemma
        self.spend()
        horns: Dilemma = []
        moves = self.game.moves(juncture)
        for place, move in enumerate(moves):
            result = self.attempt_with(juncture, move, wanted)
            if isinstance(result, int):
                moves.insert(0, moves.pop(place))  # what worked once is tried first
                juncture.achieved.insert(0, result)
                juncture.possible |= result
                return result
            horns += result
        juncture.dilemmas.insert(0, least(horns))
        return juncture.dilemmas[0]

    def attempt_with(
        self, juncture: Juncture, move: CardChoice, wanted: LayoutSet
    ) -> LayoutSet | Dilemma:
        """As `attempt`, starting with this card."""
        if move.impossible & wanted or self.possible_with(juncture, move, wanted) != wanted:
            return [move.impossible]
        failed = 0
        for where, shift, after in self.game.sequels(juncture, move):
            result = self.attempt(after, (wanted & where) >> shift)
            if not isinstance(result, int):
                return [horn << shift & where | move.impossible for horn in result]
            failed |= where & ~(result << shift)
        return self.game.everywhere ^ failed


def least(horns: Iterable[LayoutSet]) -> Dilemma:
    """Without any that has the whole of another, since giving that up gives up both."""
    kept: Dilemma = []
    for horn in sorted(set(horns), key=int.bit_count):
        if all(horn & other != other for other in kept):
            kept.append(horn)
    return kept
