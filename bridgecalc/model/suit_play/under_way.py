"""What each card is worth in a trick that no line starts from, such as one that a defender led.

The game takes a trick in the order declarer, defender, declarer, defender. One that a defender
led is the same trick with its fourth card known beforehand.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import TypeVar

from bridgecalc.model.cards import Rank, Seat, Side
from bridgecalc.model.one_suit.combination import Combination, TrickSoFar
from bridgecalc.model.one_suit.lies import Lies
from bridgecalc.model.progress import Progress
from bridgecalc.model.suit_play.bounds import places, worth
from bridgecalc.model.suit_play.entries import Entries
from bridgecalc.model.suit_play.figures import Prospects
from bridgecalc.model.suit_play.game import NO_CARD, Option, SuitTurn
from bridgecalc.model.suit_play.optimum import Optimiser, Optimum
from bridgecalc.model.suit_play.problem import SuitProblem
from bridgecalc.model.suit_play.search import Search

Result = TypeVar("Result")
BestHaul = tuple[
    tuple[int, ...], bool
]  # a line's tricks in each layout, and whether it is proved best


class UnderWay:
    """The cards on the table still count as held, and their trick among the tricks."""

    def __init__(
        self, cards: Combination, lies: Lies, entries: Entries, trick: TrickSoFar, limit: int
    ) -> None:
        able = Seat.NORTH if cards.north else Seat.SOUTH  # following suit takes no entry
        self.problem = SuitProblem(cards, lies, entries._replace(on_lead=able))
        self.trick = trick
        self._limit = limit
        self._game = self.problem.new_game()
        self._first = trick.leader if trick.leader.side is Side.NS else trick.seat(1)

    def prospects(self, progress: Progress) -> dict[Rank | None, Prospects]:
        """For each card that declarer may play now, lowest first; under None if he has none to."""
        search = Search(self._game, progress)
        return self._for_each_card(lambda played: self._solved(search, played))

    def replier(self, progress: Progress) -> Callable[[Sequence[int]], dict[Rank | None, BestHaul]]:
        """For any values of the goals, as in `Solver.best`, each card's most valuable line."""
        search, game = Search(self._game, progress), self._game
        turns = self._for_each_card(self._bound_to)
        optimisers = {turn: Optimiser(search, turn, [turn], 0) for turn in turns.values()}

        def reply(optimiser: Optimiser, values: Sequence[int]) -> BestHaul:
            goals, proved = optimiser.best(values, self._limit)
            tricks = [0] * game.layouts
            for place in (place for place in places(goals) if values[place]):
                tricks[place % game.layouts] = place // game.layouts + 1
            return tuple(tricks), proved

        def replies(values: Sequence[int]) -> dict[Rank | None, BestHaul]:
            found = {turn: reply(optimiser, values) for turn, optimiser in optimisers.items()}
            return {rank: found[turn] for rank, turn in turns.items()}

        return replies

    def _for_each_card(
        self, work: Callable[[dict[Seat, Rank | None]], Result]
    ) -> dict[Rank | None, Result]:
        """Equals share one result."""
        seat = self.trick.turn
        cards = self._cards(seat) if seat.side is Side.NS else {}
        if not cards:
            return {None: work(self.trick.played)}
        by_level = {
            level: work(self.trick.played | {seat: rank})
            for level, rank in {level: rank for rank, level in cards.items()}.items()
        }
        return {rank: by_level[level] for rank, level in cards.items()}

    def _solved(self, search: Search, played: dict[Seat, Rank | None]) -> Prospects:
        turn, tricks = self._bound_to(played), range(1, self._game.tricks + 1)
        optimiser, total = Optimiser(search, turn, iter([turn]), 0), self.problem.lies.total

        def best(targets: Iterable[int], ceiling: int | None = None) -> tuple[int, bool]:
            values = [weight * (n in targets) for n in tricks for weight in self.problem.weights]
            found: Optimum = optimiser.best(values, self._limit, ceiling)
            return worth(found.goals, values), found.proved

        targets = {target: best([target]) for target in reversed(tricks)}
        proved = all(proved for _, proved in targets.values())
        most, is_most = best(tricks, sum(n for n, _ in targets.values()) if proved else None)
        chances = {target: Fraction(n, total) for target, (n, _) in targets.items() if n}
        return Prospects(chances, Fraction(most, total), proved and is_most)

    def _bound_to(self, played: dict[Seat, Rank | None]) -> SuitTurn:
        """The first turn, in which those who have played have no other card."""
        start, first = self._game.start, self._first
        access = start.leads and (*start.leads[:2], first is Seat.NORTH)
        turn = SuitTurn(start.north, start.south, start.out, None, access)
        self._offer(turn, first, played)
        for third in (after for option in turn.options for _, _, after, _ in option.replies):
            if self.trick.is_ruffed and third.trick:
                third.trick = (*third.trick[:2], len(start.out))  # a run that nothing beats
            self._offer(third, first.partner, played)
        return turn

    def _offer(self, turn: SuitTurn, seat: Seat, played: dict[Seat, Rank | None]) -> None:
        cards, defender = self._cards(seat), seat.onward(1)
        rank = played.get(seat)
        levels = [cards[rank]] if rank else dict.fromkeys(cards.values()) or [NO_CARD]
        turn.options = [Option(seat is Seat.NORTH, level) for level in levels]
        if defender in played:
            shown = played[defender]
            run = NO_CARD if shown is None else self.problem.run_of(shown)
            for option in turn.options:
                option.replies = [r for r in self._game.replies(turn, option) if r[3] == run]
        else:
            for option in turn.options:
                self._game.replies(turn, option)

    def _cards(self, seat: Seat) -> dict[Rank, int]:
        """One of declarer's hands from its lowest card, each as the game knows it."""
        north, start = seat is Seat.NORTH, self._game.start
        ranks = self.problem.combination[not north][::-1]
        return dict(zip(ranks, start.north if north else start.south, strict=True))
