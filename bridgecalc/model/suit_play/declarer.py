"""Choosing declarer's cards: of those that keep a line's promises, the most natural."""

from collections.abc import Iterator, Mapping

from bridgecalc.model.cards import Rank
from bridgecalc.model.suit_play.game import Goals, Option
from bridgecalc.model.suit_play.position import Position, winner
from bridgecalc.model.suit_play.search import Search, each
from bridgecalc.model.suit_play.technique import Play, Technique, natural_plays, technique

Plan = Mapping[tuple[int, ...], Play]  # by the runs that the defenders have played from


class Declarer:
    def __init__(self, search: Search) -> None:
        self._search = search

    def ambition(self, position: Position) -> Goals:
        """The goals promised, with whatever more the defenders' cards have made possible."""
        search, turn = self._search, position.turn
        more = search.possible(turn, search.game.within(position.layouts) & ~position.goals)
        wishes = sorted(each(more), key=position.worth, reverse=True)
        return search.extended(turn, position.goals, wishes)

    def natural_play(self, position: Position, goals: Goals) -> Play:
        """The first that needs no second thoughts in third hand, or else that needs fewest."""
        doubtful: dict[Play, int] = {}
        for play in natural_plays(position):
            doubts = self.doubts(position, play, goals)
            if doubts == 0:
                return play
            if doubts is not None:
                doubtful[play] = doubts
        return min(doubtful, key=doubtful.__getitem__)

    def doubts(self, position: Position, play: Play, goals: Goals) -> int | None:
        """How often plain defence makes third hand change his card; None if the lead is wrong."""
        if not play.is_held(position):
            return None
        lead, third = play.cards(position)
        option = position.option(play.seat, lead)
        if option is None or self._search.attempt_with(position.turn, option, goals) < 0:
            return None
        answers = position.promising(goals).answers(play.seat, lead)
        usual = [after for after in answers if goes_as_planned(after, third)]
        if not usual and technique(position, play) in (Technique.FINESSE, Technique.RUN):
            return position.weight(position.layouts)  # it would never come to a finesse
        return sum(
            after.weight(after.plain)
            for after in usual
            if after.plain and not self.keeps(after, third, after.goals)
        )

    def committed(self, position: Position, play: Play) -> Position:
        """The position with no choice left but this play, wherever it keeps the promises."""
        lead, third = play.cards(position)
        limited = {}
        for after in position.answers(play.seat, lead):
            option = after.option(play.seat.partner, third)
            if option and goes_as_planned(after, third) and self.keeps(after, third, after.goals):
                limited[after.turn] = after.turn.limited_to(option)
        free = position.option(play.seat, lead)
        assert free is not None
        only = Option(free.north, free.level)
        only.replies = [
            (tested, shift, limited.get(turn, turn), run)
            for tested, shift, turn, run in free.replies
        ]
        return position._replace(turn=position.turn.limited_to(only))

    def third_card(self, position: Position, play: Play) -> Rank | None:
        planned = play.over(position, position.trick[0].rank)
        if goes_as_planned(position, planned) and self.keeps(position, planned, position.goals):
            return planned
        goals = self.ambition(position)
        return next(
            card for card in _third_cards(position, planned) if self.keeps(position, card, goals)
        )

    def keeps(self, position: Position, third: Rank | None, goals: Goals) -> bool:
        option = position.option(position.trick[0].seat.partner, third)
        return option is not None and self._search.attempt_with(position.turn, option, goals) >= 0


def goes_as_planned(position: Position, third: Rank | None) -> bool:
    """Whether second hand has followed with a card too low to upset the play."""
    (_, lead), (_, second) = position.trick
    return second is not None and second < max(lead or 0, third or 0)


def _third_cards(position: Position, planned: Rank | None) -> Iterator[Rank | None]:
    """The most natural first: as planned if that still tops the trick, or a cheap cover."""
    leader = position.trick[0].seat
    rising = position.hand(leader.partner)[::-1]
    top = winner(position.trick)
    covers = [rank for rank in rising if rank > (top.rank or 0)]
    if planned in covers or top.seat is leader:
        yield planned
    yield from covers
    yield rising[0] if rising else None
