"""Mending an outline that a falsecard would defeat, by searching for one that nothing does.

Each natural play is tried in every position that the words so far lead to, and then the fewest
signs that divide what follows. The shortest words win.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from bridgecalc.model.suit_play.follower import merged
from bridgecalc.model.suit_play.forks import MOST_EXCEPTIONS
from bridgecalc.model.suit_play.outline import Branch, Round
from bridgecalc.model.suit_play.position import Position, winner
from bridgecalc.model.suit_play.signs import Course, TrickSign, every_sign
from bridgecalc.model.suit_play.technique import Move, Technique
from bridgecalc.model.suit_play.third_hand import answer_to
from bridgecalc.model.suit_play.trials import PlayTrials

# Roughly in letters, with more for what a reader would find odd.
ROOM = 200
PLAY, LEADER, ASIDE, CARD, SIGN, ANSWER = 22, 18, 34, 8, 6, 16
EXCEPTION = 3 * SIGN + PLAY  # at the least
CHANGED = 20  # a play that is not the outline's
IDLE = 40  # a finesse that is never taken on the way to the tricks
UPSIDE_DOWN = 20  # an exception that is likelier than the rule

MOST_TRIED = 3  # plays, or signs, that are followed up at any point
ENOUGH, TOO_MUCH = 120, 400  # courses tried, before it takes the first words found, or gives up

Part = TypeVar("Part")
Branches = tuple[Branch, ...]


class _Words(NamedTuple, Generic[Part]):
    part: Part
    cost: int


@dataclass
class _Fork:
    """The end of a trick."""

    last: Move
    courses: list[Course]

    @cached_property
    def marks(self) -> dict[TrickSign, frozenset[Course]]:
        return every_sign(self.courses)


class Mender:
    def __init__(self, trials: PlayTrials, start: Position, *, may_change: bool) -> None:
        """Unless it `may_change` the outline's plays, it only adds to them."""
        self._trials = trials
        self._start = start
        self._may_change = may_change
        self._work = 0
        self._rounds: dict[object, tuple[_Words[Round] | None, int]] = {}  # and the room it had

    def outline(self, first: Move | None) -> Round | None:
        """Starting with this play, or else any. None if a short search finds none."""
        start = self._start
        plays = [first] if first else self._plays([start], [start])
        found = self._cheapest((partial(self._round, [start], play, False) for play in plays), ROOM)
        return found.part if found else None

    def _cheapest(
        self, tries: Iterable[Callable[[int], _Words[Part] | None]], room: int
    ) -> _Words[Part] | None:
        """Each is given the room that would let it beat the best so far."""
        best = None
        for attempt in tries if self._work < TOO_MUCH and room >= PLAY else ():
            found = attempt(room)
            if found and found.cost <= room:
                best, room = found, found.cost - 1
            if self._work > (ENOUGH if best else TOO_MUCH) or room < PLAY:
                break
        return best

    def _round(
        self, positions: list[Position], play: Move, nested: bool, room: int
    ) -> _Words[Round] | None:
        """Within an exception, which is `nested`, the words cannot fork again."""
        key = frozenset(positions), play, nested
        found, tried = self._rounds.get(key, (None, 0))
        if found is None and room > tried:
            held = [each for each in merged(positions) if play.is_held(each)]
            bare = self._trials.bare(held, play)._replace(seen=tuple(p.seen for p in positions))
            found = self._round_from(held, bare, nested, room)
            self._rounds[key] = found, room
        return found

    def _round_from(
        self, positions: list[Position], now: Round, nested: bool, room: int
    ) -> _Words[Round] | None:
        play = now.play
        cost = PLAY + LEADER * (play.card is None and not now.usual_lead)
        cost += CHANGED * any(self._trials.changes(each, play) for each in positions)
        for repeats in (True, False) if cost <= room else ():
            courses, asides = self._trials.courses(positions, now, repeats)
            self._work += len(courses)
            own = cost + sum(ASIDE + CARD * len(aside.shown) for aside in asides)
            own += IDLE * (now.technique is Technique.FINESSE and not _is_taken(play, courses))
            if not courses or own > room:
                break
            if later := self._branches(courses, play, nested, room - own):
                goes_on = any(course.position.goals for course in courses)
                now = now._replace(asides=asides, branches=later.part, goes_on=goes_on)
                return _Words(now, own + later.cost)
            if not any(course.spoilt and course.aims and not course.need for course in courses):
                break
        return None

    def _branches(
        self, courses: list[Course], last: Move, nested: bool, room: int
    ) -> _Words[Branches] | None:
        if not any(course.need for course in courses):
            return _Words((), 0)
        if room < PLAY:
            return None
        fork, counts = _Fork(last, courses), range(1 if nested else 1 + MOST_EXCEPTIONS)
        return _first((self._divided(fork, courses, nested, n, room) for n in counts), room)

    def _divided(
        self, fork: _Fork, courses: list[Course], nested: bool, exceptions: int, room: int
    ) -> _Words[Branches] | None:
        others = PLAY + (exceptions - 1) * EXCEPTION  # the least that the other branches take
        is_hopeless = room < others + EXCEPTION or self._work > TOO_MUCH
        if is_hopeless or not any(course.need for course in courses):
            return None
        if not exceptions:
            mains = islice(_mains(fork, courses), MOST_TRIED)
            return _first((self._branch(fork, *main, nested, room) for main in mains), room)

        def with_exception(sign: TrickSign, room: int) -> _Words[Branches] | None:
            told = [course for course in courses if course in fork.marks[sign]]
            first = self._branch(fork, sign, told, True, room - others)
            if first is None:
                return None
            rest = [course for course in courses if course not in fork.marks[sign]]
            later = self._divided(fork, rest, nested, exceptions - 1, room - first.cost)
            if later is None:
                return None
            main = later.part[-1]
            is_odd = not main.sign and first.part[0].then.weight > main.then.weight
            return _Words(first.part + later.part, first.cost + later.cost + UPSIDE_DOWN * is_odd)

        signs = islice(self._exceptions(fork, courses, is_last=exceptions == 1), MOST_TRIED)
        return self._cheapest((partial(with_exception, sign) for sign in signs), room)

    def _exceptions(self, fork: _Fork, courses: list[Course], is_last: bool) -> Iterator[TrickSign]:
        """First the signs that leave least which no one play can serve."""
        live = _live(courses)
        needy = [course for course in live if course.need]
        spoilt = {course for course in needy if course.spoilt}
        likeliest = [course.position for course in needy[:MOST_TRIED]]
        mains = (
            p
            for p in self._trials.candidates(likeliest)
            if any(self._keeps(each, p) for each in likeliest)
        )
        failures = {
            frozenset(c for c in live if c in spoilt or not self._keeps(c.position, play))
            for play in islice(mains, 2 * MOST_TRIED)
        }
        ranked: dict[frozenset[Course], tuple[int, int, float]] = {}
        signs: dict[frozenset[Course], TrickSign] = {}
        for sign, marked in fork.marks.items():
            told = marked.intersection(live)
            if told and told not in signs and not told.issuperset(needy):
                left = [failing - told for failing in failures or [frozenset(needy)]]
                need = min(sum(course.need for course in each) for each in left)
                ranked[told], signs[told] = (need, min(map(len, left)), sign.cost), sign
        for told in sorted(ranked, key=ranked.__getitem__):
            if is_last and ranked[told][0] and not spoilt:
                return
            positions = [course.position for course in live if course in told]
            if any(self._plays(positions, positions)):
                yield signs[told]

    def _branch(
        self, fork: _Fork, sign: TrickSign | None, courses: list[Course], nested: bool, room: int
    ) -> _Words[Branches] | None:
        live = _live(courses)
        positions = [course.position for course in live]
        needy = [course.position for course in live if course.need] or positions
        answer = answer_to(sign, fork.last, courses) if sign else None
        cost = round(SIGN * (1 + sign.cost)) if sign else 0
        cost += ANSWER + CARD * len(answer.cards) if answer else 0
        plays = self._plays(positions, needy)
        rounds = (partial(self._round, positions, play, nested) for play in plays)
        then = self._cheapest(rounds, room - cost)
        if then is None:
            return None
        need = Fraction(sum(course.need for course in live) or 1, self._trials.whole)
        falls = all(winner(course.trick) in course.trick[::2] for course in courses)
        return _Words((Branch(sign, then.part, need, falls, answer),), cost + then.cost)

    def _plays(self, positions: list[Position], needy: list[Position]) -> Iterator[Move]:
        """Those that keep every promise for a trick; last, ducks that must cover any card."""
        allowed = [play for play in self._trials.candidates(needy) if any(map(play.is_held, needy))]
        plays = (play for play in allowed if all(self._keeps(each, play) for each in positions))
        yield from islice(plays, MOST_TRIED)
        for duck in (play for play in allowed if play.card is None):
            unsound = [each for each in positions if not self._keeps(each, duck)]
            if unsound and all(self._keeps(each, duck, covering=True) for each in unsound):
                yield duck

    def _keeps(self, position: Position, play: Move, covering: bool = False) -> bool:
        if not self._may_change and self._trials.changes(position, play):
            return False
        return self._trials.keeps(position, play, covering)


def _first(tries: Iterable[_Words[Part] | None], room: int) -> _Words[Part] | None:
    return next((found for found in tries if found and found.cost <= room), None)


def _mains(fork: _Fork, courses: list[Course]) -> Iterator[tuple[TrickSign | None, list[Course]]]:
    """Whatever happened, or else a sign that marks all that need a word."""
    needy = [course for course in courses if course.need]
    tried = [[course for course in courses if not course.spoilt]]
    if not any(course.spoilt for course in needy):
        yield None, tried[0]
    for sign, marked in fork.marks.items():
        if marked.issuperset(needy) and (told := [c for c in courses if c in marked]) not in tried:
            tried.append(told)
            yield sign, told


def _live(courses: list[Course]) -> list[Course]:
    """Those with tricks at stake, the likeliest first."""
    return sorted((c for c in courses if c.aims), key=lambda c: (-c.weight, -c.stake))


def _is_taken(finesse: Move, courses: list[Course]) -> bool:
    return any(
        course.position.goals or winner(course.trick) == course.trick[2]
        for course in courses
        if course.trick[2].rank == finesse.third
    )
