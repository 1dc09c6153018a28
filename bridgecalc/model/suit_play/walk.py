"""A line played card by card, against whatever cards the defenders are given."""

from bridgecalc.model.cards import Rank, Seat
from bridgecalc.model.suit_play.declarer import Declarer
from bridgecalc.model.suit_play.position import Played, Position, Trick
from bridgecalc.model.suit_play.search import Search
from bridgecalc.model.suit_play.solver import Line
from bridgecalc.model.suit_play.technique import Play


def follow(line: Line) -> "Walk":
    """The line with its first card led. Walks from one call must stay on one thread."""
    strategy = _Strategy(line)
    return Walk(strategy, (), strategy.start).moved_on()


class _Strategy:
    """The line's plan, filled in with natural cards wherever the play strays from it."""

    def __init__(self, line: Line) -> None:
        game = line.problem.new_game()
        self.start = Position.start(line.problem, game, line.goals)
        self._declarer = Declarer(Search(game))
        self._plan: dict[tuple[int, ...], Play] = dict(line.plan)
        self._cards: dict[tuple[int, ...], Played] = {}

    def card(self, position: Position) -> Played:
        """The same whichever of their equal cards the defenders have chosen."""
        if position.seen not in self._cards:
            self._cards[position.seen] = self._choose(position)
        return self._cards[position.seen]

    def _choose(self, position: Position) -> Played:
        declarer = self._declarer
        if position.trick:
            play = self._plan[position.seen[:-1]]
            return Played(play.seat.partner, declarer.third_card(position, play))
        if position.seen not in self._plan:
            self._plan[position.seen] = declarer.natural_play(position, declarer.ambition(position))
        play = self._plan[position.seen]
        return Played(play.seat, play.cards(position)[0])


class Walk:
    """Declarer has played, and a defender is to choose; or the suit is over."""

    def __init__(
        self, strategy: _Strategy, finished: tuple[Trick, ...], position: Position
    ) -> None:
        self._strategy = strategy
        self._next: dict[Rank | None, Position] = {}
        self.finished = finished
        self.trick = position.trick
        self.won = position.won
        self.north, self.south, self.missing = position.north, position.south, position.missing
        if position.trick or position.north or position.south:
            self._play(position, strategy.card(position))

    @property
    def defender(self) -> Seat | None:
        """Who is to play; None when the suit is over."""
        return Seat((self.trick[-1].seat + 1) % 4) if self.trick else None

    @property
    def choices(self) -> list[Rank | None]:
        """His cards in the layouts that are still possible, highest first. None is showing out."""
        return sorted(self._next, key=lambda rank: rank or 0, reverse=True)

    @property
    def played(self) -> list[Played]:
        return [played for trick in (*self.finished, self.trick) for played in trick]

    def after(self, card: Rank | None) -> "Walk":
        position, finished = self._next[card], self.finished
        if card is not None:
            position = position.with_equal(card)
        if len(position.trick) == len(Seat):
            position, finished = position.gathered(), (*finished, position.trick)
        return Walk(self._strategy, finished, position).moved_on()

    def moved_on(self) -> "Walk":
        """Past a defender who is known to be void."""
        return self.after(None) if list(self._next) == [None] else self

    def _play(self, position: Position, played: Played) -> None:
        self.trick += (played,)
        for after in position.answers(*played):
            self.north, self.south = after.north, after.south
            if after.trick[-1].rank is None:
                self._next[None] = after
            else:
                run = position.problem.runs[after.seen[-1]]
                self._next |= {card: after for card in run if card in self.missing}
