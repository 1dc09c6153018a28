"""A suit played card by card: a line against any defence, or any cards at all beside a line."""

from dataclasses import dataclass, replace
from functools import cached_property

from bridgecalc.model.cards import Rank, Seat, Side
from bridgecalc.model.one_suit.combination import Holding
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.suit_play.declarer import Declarer
from bridgecalc.model.suit_play.line import Line
from bridgecalc.model.suit_play.position import Position, SeatCard, SuitTrick
from bridgecalc.model.suit_play.search import Search
from bridgecalc.model.suit_play.technique import Move


def follow(line: Line, progress: Progress = UNWATCHED) -> "Walk":
    """The suit before its first card. Walks from one call must stay on one thread."""
    strategy = Strategy(line, progress)
    return Walk(strategy, (), strategy.start)


class Strategy:
    """The line's plan, filled in with natural cards wherever the play strays from it."""

    def __init__(self, line: Line, progress: Progress) -> None:
        self.search = Search(line.problem.new_game(), progress)
        self.declarer = Declarer(self.search)
        self.start = Position.start(line.problem, self.search.game, line.goals)
        self._plan: dict[tuple[int, ...], Move] = dict(line.plan)
        self._cards: dict[tuple[int, ...], SeatCard] = {}

    def card(self, position: Position) -> SeatCard:
        """The same whichever of their equal cards the defenders have chosen."""
        if position.seen not in self._cards:
            self._cards[position.seen] = self._choose(position)
        return self._cards[position.seen]

    def _choose(self, position: Position) -> SeatCard:
        declarer = self.declarer
        if position.trick:
            led = self._plan[position.seen[:-1]]
            return SeatCard(led.seat.partner, declarer.third_card(position, led))
        play = self._plan.get(position.seen)
        # The words may pass over a trick that the line is not for, but the cards never do.
        if play is None or declarer.doubts(position, play, position.goals) is None:
            play = declarer.natural_play(position, declarer.ambition(position))
            self._plan[position.seen] = play
        return SeatCard(play.seat, play.cards(position)[0])


@dataclass(frozen=True, eq=False)
class Walk:
    """Someone is to choose a card, or the suit is over. A hand known to be void is passed over."""

    strategy: Strategy
    finished: tuple[SuitTrick, ...]
    position: Position  # declarer's latest turn
    pending: SeatCard | None = None  # his card there, if a defender is now to play
    on_line: bool = True  # all of his cards have been the line's, or their equals

    @property
    def trick(self) -> SuitTrick:
        return (*self.position.trick, self.pending) if self.pending else self.position.trick

    @property
    def played(self) -> list[SeatCard]:
        return [played for trick in (*self.finished, self.trick) for played in trick]

    @property
    def defender(self) -> Seat | None:
        """The one who is to play, if either is."""
        return self.pending.seat.onward(1) if self.pending else None

    @property
    def line_card(self) -> SeatCard | None:
        """What the line plays now; None if it is not declarer's turn, or he has left the line."""
        waiting = self.on_line and not self.pending and not self.position.is_over
        return self.strategy.card(self.position) if waiting else None

    @cached_property
    def choices(self) -> list[SeatCard]:
        """The legal cards, each hand's from its highest. A defender's must fit some layout."""
        position, defender = self.position, self.defender
        if defender is not None:
            ranks = sorted(self._answers, key=lambda rank: rank or 0, reverse=True)
            return [SeatCard(defender, rank) for rank in ranks]
        if position.trick:
            third = position.trick[0].seat.partner
            return [SeatCard(third, rank) for rank in position.hand(third) or (None,)]
        if position.led:
            return [SeatCard(position.led.leader, position.led.lead)]
        leaders = (seat for seat in Side.NS.seats if seat in position.leaders)
        return [SeatCard(seat, rank) for seat in leaders for rank in position.hand(seat)]

    def hand(self, seat: Seat) -> Holding:
        return tuple(rank for rank in self.position.hand(seat) if (seat, rank) != self.pending)

    def after(self, rank: Rank | None) -> "Walk":
        """One of the `choices`. None is showing out."""
        walk = self._defended(rank) if self.pending else self._played(rank)
        return walk.after(None) if [card.rank for card in walk.choices] == [None] else walk

    def past_the_table(self) -> "Walk":
        """From the very start, after any cards that a board has already put on the table."""
        begun = self.position.led
        if not begun:
            return self
        walk = self.after(begun.lead)
        is_seconds_turn = len(walk.played) == 1  # a discard may have been taken for granted
        return walk.after(*begun.second) if begun.second and is_seconds_turn else walk

    def _played(self, rank: Rank | None) -> "Walk":
        card = next(card for card in self.choices if card.rank == rank)
        wanted, key = self.line_card, self.position.card
        on_line = wanted is not None and wanted.seat is card.seat and key(*wanted) == key(*card)
        return replace(self, pending=card, on_line=on_line)

    def _defended(self, rank: Rank | None) -> "Walk":
        position, finished = self._answers[rank], self.finished
        if rank is not None:
            position = position.with_equal(rank)
        if len(position.trick) == len(Seat):
            position, finished = position.gathered(), (*finished, position.trick)
        return Walk(self.strategy, finished, position, None, self.on_line)

    @cached_property
    def _answers(self) -> dict[Rank | None, Position]:
        assert self.pending is not None
        answers: dict[Rank | None, Position] = {}
        for after in self.position.answers(*self.pending):
            if after.trick[-1].rank is None:
                answers[None] = after
            else:
                run = after.problem.runs[after.seen[-1]]
                answers |= {card: after for card in run if card in self.position.missing}
        return answers
