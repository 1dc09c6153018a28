"""Trying an outline against every defence, as a player would who knew nothing else of the line."""

from collections.abc import Iterable
from fractions import Fraction

from bridgecalc.model.cards import Rank
from bridgecalc.model.suit_play.declarer import Declarer
from bridgecalc.model.suit_play.outline import Branch, Round
from bridgecalc.model.suit_play.position import Position
from bridgecalc.model.suit_play.signs import Course, fate_of, spoilt_card
from bridgecalc.model.suit_play.technique import WINNING


def suffices(declarer: Declarer, start: Position, outline: Round) -> bool:
    """Whether the outline, and instinct after it, meet all of the position's goals."""
    return _Follower(declarer).meets([start], outline, from_the_top=True)


class _Follower:
    """He makes no choices, so each goal stands alone, and ways to the same cards can merge."""

    def __init__(self, declarer: Declarer) -> None:
        self._declarer = declarer

    def meets(self, positions: list[Position], now: Round, from_the_top: bool) -> bool:
        from_the_top &= now.is_from_the_top
        branches = now.worth_telling(Fraction(0), from_the_top)
        later: dict[int, tuple[Round, list[Position]]] = {}
        for position in merged(positions):
            if is_claimed(self._declarer, position):
                continue
            if not now.play.is_held(position):
                if not is_instinctive(self._declarer, position):
                    return False
                continue
            ends = self._ends(position, now, bool(branches))
            if ends is None:
                return False
            for end in ends:
                position = end.gathered()
                then = None if end.is_counted else _next(now, branches, end, position)
                if then:
                    later.setdefault(id(then), (then, []))[1].append(position)
                elif not is_instinctive(self._declarer, position):
                    return False
        return all(self.meets(reached, then, from_the_top) for then, reached in later.values())

    def _ends(self, position: Position, now: Round, goes_on: bool) -> list[Position] | None:
        """Those that may need more words. None if the trick itself gives up a goal."""
        declarer, seat = self._declarer, now.play.seat
        lead = now.play.cards(position)[0]
        if position.option(seat, lead) is None:
            return None
        ends: list[Position] = []
        for second in position.answers(seat, lead):
            if not second.goals:
                continue
            if second.is_counted:
                if not declarer.is_possible(second):
                    return None
                continue
            third = _third_card(now, second)
            option = second.option(seat.partner, third)
            if option is None:
                return None
            may_repeat = now.play.third and now.play.third < (second.trick[1].rank or 0)
            if (
                goes_on
                or may_repeat
                or not declarer.instinct.finishes(second.turn, option, second.goals)
            ):
                ends += (end for end in second.answers(seat.partner, third) if end.goals)
        return ends


def is_instinctive(declarer: Declarer, position: Position) -> bool:
    """Whether a player meets its goals with no more said."""
    goals = position.goals
    if position.is_counted:
        return declarer.is_possible(position)
    return declarer.instinct.meets(position.turn, goals) == goals or is_claimed(declarer, position)


def is_claimed(declarer: Declarer, position: Position) -> bool:
    return not position.goals & position.turn.impossible and declarer.can_claim(position)


def merged(positions: Iterable[Position]) -> Iterable[Position]:
    """One for all that the words cannot tell apart."""
    alike: dict[tuple[object, ...], Position] = {}
    for each in positions:
        key = each.north, each.south, each.missing, each.entries, each.honours_from_west
        alike[key] = alike[key].joined(each) if key in alike else each
    return alike.values()


def _third_card(now: Round, second: Position) -> Rank | None:
    hand = second.hand(now.play.seat.partner)
    for aside in now.asides:
        if second.trick[1].rank in aside.shown:
            return aside.card if aside.card in hand else min(hand, default=None)
    return now.play.obvious(second)


def _next(now: Round, branches: list[Branch], end: Position, after: Position) -> Round | None:
    fate = None if now.technique in WINNING else fate_of(now.play.card, end.trick)
    course = Course(end.trick, fate, after, 0, False, spoilt_card(now.play, end))
    for branch in branches:
        if branch.sign.fits(course) if branch.sign else not course.spoilt:
            return branch.then
    return now if course.spoilt else None
