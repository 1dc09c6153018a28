"""What a player would notice on one trick, to know which way to go on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

from bridgecalc.model.cards import Rank, Seat, Side
from bridgecalc.model.one_suit.combination import Holding
from bridgecalc.model.suit_play.game import Goals
from bridgecalc.model.suit_play.position import Position, SuitTrick, winner
from bridgecalc.model.suit_play.technique import Move

MOST_NAMED = 3
LEAST_NAMED = Rank.SEVEN
_ANY_DEFENDER = (None, Seat.WEST, Seat.EAST)


class Fate(Enum):
    """What became of the card that was to take the trick."""

    HOLDS = auto()
    LOSES = auto()
    COVERED = auto()  # it was led and covered, and declarer won the trick


def fate_of(card: Rank | None, trick: SuitTrick) -> Fate | None:
    """None if the card was not played."""
    if card is None or card not in (trick[0].rank, trick[2].rank):
        return None
    seat, best = winner(trick)
    if seat.side is Side.EW:
        return Fate.LOSES
    return Fate.COVERED if (trick[1].rank or 0) > card else Fate.HOLDS if best == card else None


def spoilt_card(play: Move, end: Position) -> Rank | None:
    """The card led toward, if second hand has beaten it and the same play is worth another try."""
    if play.lead or not play.third or (end.trick[1].rank or 0) < play.third:
        return None
    again = play.is_held(end.gathered()) and max(end.missing, default=0) > play.third
    return play.third if again else None


@dataclass(slots=True, eq=False)
class Course:
    """One way that a trick may go, against plain defence."""

    trick: SuitTrick
    fate: Fate | None
    position: Position  # at the start of the next
    weight: int
    likely: bool
    spoilt: Rank | None  # see `spoilt_card`
    aims: Goals = 0  # the tricks that the words still have to find
    stake: int = 0  # the weight of the layouts in which there are some
    need: int = 0  # and of those in which instinct would miss them


class TrickSign(NamedTuple):
    """The card met this fate, and this defender (or either) played one of these cards."""

    fate: Fate | None = None
    seat: Seat | None = None
    ranks: Holding = ()
    kind: str = ""  # "honour", "low" or "higher", if `ranks` are all the missing cards of that kind
    so_far: bool = False  # on this trick or any before it

    def fits(self, course: Course) -> bool:
        if self.fate not in (None, course.fate):
            return False
        if self.so_far:
            played = (course.position.has_played(self.seat, rank) for rank in self.ranks)
            return not course.spoilt and any(played)
        if course.spoilt and (self.seat is not course.trick[1].seat or self.kind == "low"):
            return False
        return not self.ranks or any(
            rank in self.ranks and self.seat in (None, seat) for seat, rank in course.trick[1::2]
        )

    @property
    def cost(self) -> float:
        """How much there is to read and to watch for."""
        cards = MOST_NAMED if self.kind == "higher" else 1 if self.kind else len(self.ranks)
        if self.fate is Fate.LOSES and self.ranks and self.seat is None:
            return 1.5 + cards  # "loses to the king" is plainer than "the king appears"
        return (
            2 * bool(self.fate)
            + 2 * bool(self.ranks)
            + cards
            + (self.seat is not None)
            + self.so_far / 2
        )


def signs_of(
    courses: Sequence[Course], allowed: Callable[[TrickSign], bool]
) -> Iterator[TrickSign]:
    """The allowed signs that some of the courses show, each with as many cards as it can name."""
    runs = courses[0].position.problem.runs
    named, honours, spots = _named_cards(runs)

    def shown(sign: TrickSign) -> bool:
        return any(map(sign.fits, courses)) and allowed(sign)

    for spoiler, card in {(c.trick[1].seat, c.spoilt) for c in courses if c.spoilt}:
        higher = tuple(rank for run in runs[::-1] for rank in run if rank > card)
        yield from filter(shown, [TrickSign(None, spoiler, higher, "higher")])
    for fate in dict.fromkeys((None, *(course.fate for course in courses))):
        if fate and shown(TrickSign(fate)):
            yield TrickSign(fate)
            continue
        for seat in _ANY_DEFENDER:
            ranks: Holding = ()
            for run in named:
                if len(ranks + run) <= MOST_NAMED and shown(TrickSign(fate, seat, run)):
                    ranks += run
                    yield TrickSign(fate, seat, ranks)
            whole = [TrickSign(fate, seat, honours, "honour")] * (len(honours) > 1)
            whole += [TrickSign(fate, seat, spots, "low")] * bool(
                spots and fate and seat is not None
            )
            yield from filter(shown, whole)


class _Fitting(dict[TrickSign, int]):
    """For a sign, a bit for each course. Only the simplest are put to the courses themselves.

    As a cached closure it would refer to itself, and leave a whole search to the collector.
    """

    def __init__(self, courses: Sequence[Course]) -> None:
        self._courses, self._runs = courses, courses[0].position.problem.runs

    def __missing__(self, sign: TrickSign) -> int:
        self[sign] = marked = self._marked(sign)
        return marked

    def _marked(self, sign: TrickSign) -> int:
        (fate, seat, ranks, kind, so_far), runs = sign, self._runs
        if not ranks or (seat is not None and ranks in runs and not (fate or kind)):
            return sum(1 << place for place, each in enumerate(self._courses) if sign.fits(each))
        seats = Side.EW.seats if seat is None else (seat,)
        parts = (
            TrickSign(None, s, run, "", so_far) for s in seats for run in runs if run[0] in ranks
        )
        marked = reduce(or_, (self[part] for part in parts), 0)
        return marked & self[TrickSign(fate)] if fate or seat is None or kind == "low" else marked


def every_sign(courses: Sequence[Course]) -> dict[TrickSign, frozenset[Course]]:
    """The simplest sign for each set of the courses that one marks, the simplest first."""
    fitting = _Fitting(courses)
    signs: dict[int, TrickSign] = {}
    for sign in sorted(_candidates(courses), key=lambda sign: sign.cost):
        signs.setdefault(fitting[sign], sign)
    return {
        sign: frozenset([course for place, course in enumerate(courses) if marked >> place & 1])
        for marked, sign in signs.items()
        if marked
    }


def _candidates(courses: Sequence[Course]) -> Iterator[TrickSign]:
    runs = courses[0].position.problem.runs
    named, honours, spots = _named_cards(runs)
    singly = [(run, "") for run in named if len(run) <= MOST_NAMED]
    pairs = [
        (high + low, "") for high, low in combinations(named, 2) if len(high + low) <= MOST_NAMED
    ]
    whole = [(honours, "honour")] * (len(honours) > 1)
    for spoiler, card in dict.fromkeys((c.trick[1].seat, c.spoilt) for c in courses if c.spoilt):
        higher = tuple(rank for run in runs[::-1] for rank in run if rank > card)
        yield TrickSign(None, spoiler, higher, "higher")
    for fate in dict.fromkeys((None, *(course.fate for course in courses))):
        yield from [TrickSign(fate)] * bool(fate)
        for seat in _ANY_DEFENDER:
            low = [(spots, "low")] * bool(spots and fate and seat is not None)
            kinds = (*singly, *whole, *low, *([] if fate else pairs))
            yield from (TrickSign(fate, seat, *kind) for kind in kinds)
    for seat in _ANY_DEFENDER if len(courses[0].position.seen) > 2 else ():
        kinds = (*whole, *(kind for kind in singly if kind[0][-1] >= Rank.TEN))
        yield from (TrickSign(None, seat, *kind, so_far=True) for kind in kinds)


def _named_cards(runs: Sequence[Holding]) -> tuple[list[Holding], Holding, Holding]:
    """The runs that a player would notice; and the honours and the spots, unless a run has both."""
    named = [
        run
        for run in runs[::-1]
        if run[-1] >= LEAST_NAMED and (run != runs[0] or run[-1] > Rank.NINE)
    ]
    if any(run[0] > Rank.NINE >= run[-1] for run in runs):
        return named, (), ()
    honours = tuple(rank for run in runs[::-1] for rank in run if rank > Rank.NINE)
    return named, honours, tuple(rank for run in runs[::-1] for rank in run if rank <= Rank.NINE)
