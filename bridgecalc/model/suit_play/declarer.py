"""Choosing declarer's cards: of those that keep a line's promises, the most natural."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bridgecalc.model.cards import Rank
from bridgecalc.model.suit_play.game import Goals, Option, SuitTurn
from bridgecalc.model.suit_play.instinct import Instinct
from bridgecalc.model.suit_play.position import Position, winner
from bridgecalc.model.suit_play.search import Search, each
from bridgecalc.model.suit_play.technique import FINESSES, Move, natural_plays, technique

Plan = Mapping[tuple[int, ...], Move]  # by the runs that the defenders have played from


class Declarer:
    def __init__(self, search: Search) -> None:
        self._search = search
        self.instinct = Instinct(search)
        self._careless = Instinct(search, careless=True)

    def ambition(self, position: Position) -> Goals:
        """The goals promised, with whatever more the defenders' cards have made possible.

        Where there is a choice, it goes to the layouts that plain defence points to.
        """
        search, turn = self._search, position.turn
        more = search.possible(turn, search.game.within(position.layouts) & ~position.goals)
        plain = search.game.within(position.plain)
        wishes = sorted(each(more), key=lambda goal: (not goal & plain, -position.worth(goal)))
        return search.extended(turn, position.goals, wishes)

    def obvious(self, position: Position, goals: Goals) -> Goals:
        """Those of the goals that are met from the top, with no care at all."""
        goals = self._careless.meets(position.turn, goals)
        return self.instinct.meets(position.turn, goals) if position.turn.leads else goals

    def is_possible(self, position: Position) -> bool:
        """Whether each of its goals can be met with the cards in view."""
        return self._search.possible(position.turn, position.goals) == position.goals

    def can_claim(self, position: Position) -> bool:
        """Whether playing from the top takes all the rest, however the cards lie."""
        rounds = max(len(position.north), len(position.south))
        goals = position.game.taking(rounds) & position.game.within(position.layouts)
        return not goals & position.turn.impossible and self.obvious(position, goals) == goals

    def can_lead(self, position: Position, play: Move, goals: Goals) -> bool:
        """Whether the goals can be met after the play's lead."""
        option = position.option(play.seat, play.cards(position)[0])
        return option is not None and self._search.attempt_with(position.turn, option, goals) >= 0

    def is_sound(self, position: Position, play: Move) -> bool:
        """Whether the play keeps the promises, just as planned if second hand plays his lowest."""
        if not self.can_lead(position, play, goals := position.goals):
            return False
        lead, third = play.cards(position)
        for second, tested, shift in position.sequels(play.seat, lead)[:1]:
            if _is_quiet(second, play, third):
                return self.keeps(second, third, (goals & tested) >> shift)
        return True

    def natural_play(self, position: Position, goals: Goals) -> Move:
        """The first that needs no second thoughts in third hand, or else that needs fewest."""
        doubtful: dict[Move, int] = {}
        for play in natural_plays(position):
            doubts = self.doubts(position, play, goals)
            if doubts == 0:
                return play
            if doubts is not None:
                doubtful[play] = doubts
        return min(doubtful, key=doubtful.__getitem__)

    def doubts(
        self, position: Position, play: Move, goals: Goals, strict: bool = True
    ) -> int | None:
        """How often plain defence makes third hand change his card; None if the lead is wrong.

        If `strict`, a finesse that could never be taken is as doubtful as can be.
        """
        if not (play.is_held(position) and self.can_lead(position, play, goals)):
            return None
        lead, third = play.cards(position)
        usual = [
            each for each in position.sequels(play.seat, lead) if _is_quiet(each[0], play, third)
        ]
        if strict and not usual and technique(position, play) in FINESSES:
            return position.weight(position.layouts)  # it would never come to a finesse
        return sum(
            after.weight(after.plain)
            for after, tested, shift in usual
            if after.plain and not self.keeps(after, third, (goals & tested) >> shift)
        )

    def committed(self, position: Position, plan: Plan) -> Position:
        """The position with no choice left but the plan's plays, where they keep the promises."""
        play = plan.get(position.seen)
        if play is None or not play.is_held(position):
            return position
        lead, third = play.cards(position)
        option = position.option(play.seat, lead)
        if option is None or self._search.attempt_with(position.turn, option, position.goals) < 0:
            return position
        seconds, goes_on = {}, max(map(len, plan)) > len(position.seen)
        for second in position.answers(play.seat, lead):
            if _is_quiet(second, play, third) and self.keeps(second, third, second.goals):
                ends = {
                    end.seen[-1]: self.committed(end.gathered(), plan).turn
                    for end in (second.answers(play.seat.partner, third) if goes_on else ())
                    if end.seen in plan
                }
                seconds[second.seen[-1]] = _only(
                    second, second.option(play.seat.partner, third), ends
                )
        return replace(position, turn=_only(position, option, seconds))

    def third_card(self, position: Position, play: Move) -> Rank | None:
        planned = play.over(position, position.trick[0].rank)
        if _is_quiet(position, play, planned) and self.keeps(position, planned, position.goals):
            return planned
        goals = self.ambition(position)
        return next(
            card for card in _third_cards(position, planned) if self.keeps(position, card, goals)
        )

    def keeps(self, position: Position, third: Rank | None, goals: Goals) -> bool:
        option = position.option(position.trick[0].seat.partner, third)
        return option is not None and self._search.attempt_with(position.turn, option, goals) >= 0


def _only(position: Position, option: Option | None, turns: Mapping[int, SuitTurn]) -> SuitTurn:
    """The turn with one card to play, and with these turns to follow the defender's runs."""
    assert option is not None
    only = Option(option.north, option.level)
    only.replies = [
        (tested, shift, turns.get(run, turn), run)
        for tested, shift, turn, run in position.game.replies(position.turn, option)
    ]
    return position.turn.limited_to(only)


def goes_as_planned(position: Position, third: Rank | None) -> bool:
    """Whether second hand has followed with a card too low to upset the play."""
    (_, lead), (_, second) = position.trick
    return second is not None and second < max(lead or 0, third or 0)


def _is_quiet(position: Position, play: Move, third: Rank | None) -> bool:
    """As `goes_as_planned`, but the lowest card that was out is low enough for a duck."""
    if position.is_foreseen:
        return True
    second = position.trick[1].rank
    if play.card is None and second:
        return second < min(position.missing, default=Rank.ACE) or goes_as_planned(position, third)
    return goes_as_planned(position, third)


def _third_cards(position: Position, planned: Rank | None) -> Iterator[Rank | None]:
    """The most natural first: as planned if that still tops the trick, or a cheap cover."""
    leader = position.trick[0].seat
    rising = position.hand(leader.partner)[::-1]
    top = winner(position.trick)
    covers = [rank for rank in rising if rank > (top.rank or 0)]
    if planned in covers or top.seat is leader:
        yield planned
    yield from covers
    yield from rising or (None,)
