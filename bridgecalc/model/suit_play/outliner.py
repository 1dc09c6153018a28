"""Making a line's outline, by following it against plain defence.

In plain defence second hand plays low, and fourth hand wins if he can. Whatever a player of the
outline could get wrong against it is counted as `untold`.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from bridgecalc.model.cards import Seat
from bridgecalc.model.suit_play.declarer import Declarer
from bridgecalc.model.suit_play.forks import Divider, Fork, suits
from bridgecalc.model.suit_play.game import Goals
from bridgecalc.model.suit_play.outline import Branch, Round
from bridgecalc.model.suit_play.position import Position, winner
from bridgecalc.model.suit_play.signs import Course, TrickSign, fate_of, spoilt_card
from bridgecalc.model.suit_play.technique import (
    FINESSES,
    WINNING,
    Move,
    Technique,
    finesses_in,
    technique,
)
from bridgecalc.model.suit_play.third_hand import ThirdHand, answer_to

LIKELY = Fraction(1, 25)  # in a course this likely, the words also go for what was not promised
MARKED = Fraction(1, 30)  # a marked finesse that is rarer goes unmentioned
PRACTICAL_GAIN = Fraction(1, 10)
PRACTICAL_LOSS = Fraction(1, 100)


class Outliner:
    """`targets` are the numbers of tricks that the line is for. Other tricks go unmentioned."""

    def __init__(self, declarer: Declarer, start: Position, targets: Iterable[int]) -> None:
        self._declarer = declarer
        self._targets = tuple(targets)
        self._missing = start.missing
        self._deals = start.problem.lies.total
        self._whole = start.stake(self._aims(start)) or 1

    def round(self, positions: Sequence[Position], play: Move, from_the_top: bool = True) -> Round:
        """Make the play in all of the positions, the likeliest of which comes first.

        While a line is `from_the_top`, it is told even where instinct would do as well.
        """
        bare = self.bare(positions, play)
        third_hand = ThirdHand(self._declarer, self._aims, play, positions)
        ends: list[Position] = []
        courses: list[Course] = []
        repeated: list[Course] = []
        waiting = list(positions)
        while waiting:
            for end in third_hand.ends(waiting.pop(0)):
                ends.append(end)
                course = self._course(end, bare)
                if course.spoilt and course.aims and suits(self._declarer, course, play):
                    repeated.append(course)
                    waiting.append(course.position.promising(course.aims))
                else:
                    courses.append(course)
        from_the_top &= bare.is_from_the_top
        branches, untold = self._branches(
            play, courses, repeated, from_the_top, not positions[0].seen
        )
        return bare._replace(
            asides=third_hand.asides(self._whole),
            branches=branches,
            voids=self._voids(ends, branches) if from_the_top else frozenset(),
            untold=Fraction(third_hand.missed + untold, self._whole),
            goes_on=any(self._aims(end.gathered()) for end in ends),
            idle=bare.technique is Technique.FINESSE and not self._is_taken(ends, play),
        )

    def hopeful(self, position: Position) -> Position:
        """If plain defence is likely to lead there, with what it has made possible as well."""
        if position.is_over or position.weight(position.plain) < LIKELY * self._deals:
            return position
        more = self._aims(position.promising(self._declarer.ambition(position)))
        return position.promising(position.goals | more)

    def _is_taken(self, ends: list[Position], play: Move) -> bool:
        """Whether the card is ever played on the way to the tricks that the line is for."""
        last = max(self._targets) - 1
        return any(
            self._aims(end.gathered()) or (end.won == last and winner(end.trick) == end.trick[2])
            for end in ends
            if end.trick[2].rank == play.third
        )

    def bare(self, positions: Sequence[Position], play: Move) -> Round:
        """The play by its name, with nothing to follow."""
        # A card is only cashed if it wins in every case.
        kinds = [technique(position, play) for position in positions]
        risky = (kind for kind in kinds if kind not in WINNING)
        kind = Technique.FINESSE if Technique.FINESSE in kinds[:3] else next(risky, kinds[0])
        usual_lead = play.card is None and all(self._is_usual(each, play) for each in positions)
        higher = tuple(rank for rank in self._missing if rank > (play.card or 0))
        seen = tuple(position.seen for position in positions)
        weight = sum(position.weight(position.plain) for position in positions)
        return Round(play, kind, higher, usual_lead, seen=seen, weight=weight)

    def _is_usual(self, position: Position, duck: Move) -> bool:
        """Whether a player would lead from this hand unprompted, with no harm if he did not."""
        if not position.seen:
            position = replace(position, turn=position.game.start)  # the line may be bound to it
        first, *others = position.leaders
        return first is duck.seat and all(
            position.pays(seat) > position.pays(first)
            or self._declarer.doubts(position, duck._replace(seat=seat), self._aims(position)) == 0
            for seat in others
        )

    def _course(self, end: Position, now: Round) -> Course:
        declarer, position, third = self._declarer, end.gathered(), now.play.third
        fate = None if now.technique in WINNING else fate_of(now.play.card, end.trick)
        weight = position.weight(position.plain)
        likely = weight >= LIKELY * self._deals
        covered = third is not None and (end.trick[1].rank or 0) > third
        spoilt = spoilt_card(now.play, end)
        if position.is_over or self._plays_itself(position) or declarer.can_claim(position):
            return Course(end.trick, fate, position, weight, likely, spoilt)
        if likely:
            position = position.promising(declarer.ambition(position))
        aims = self._aims(position)
        met = (
            declarer.instinct.meets(position.turn, aims)
            if covered
            else declarer.obvious(position, aims)
        )
        missed = aims ^ met
        if fate and likely and len(position.seen) == 2 and self._is_tempting(position, aims):
            missed = aims
        stake, need = position.stake(aims), position.stake(missed)
        return Course(end.trick, fate, position, weight, likely, spoilt, aims, stake, need)

    def _plays_itself(self, position: Position) -> bool:
        """A suit that has been counted needs no more words, unless its winners could be blocked."""
        eased = position.turn.eased
        return position.is_counted and not (eased and not self._aims(position) & ~eased.sure)

    def _is_tempting(self, position: Position, aims: Goals) -> bool:
        """Whether a player who has just finessed might do so again, and be wrong."""
        finesses = (play for play in finesses_in(position) if technique(position, play) in FINESSES)
        return any(self._declarer.doubts(position, play, aims) != 0 for play in finesses)

    def _branches(
        self,
        play: Move,
        courses: list[Course],
        repeated: list[Course],
        from_the_top: bool,
        first: bool,
    ) -> tuple[tuple[Branch, ...], int]:
        if first and (practical := self._practical(play, courses)) and practical.sign:
            others = [course for course in courses if not practical.sign.fits(course)]
            forks, untold = Divider(self._declarer, others, repeated, [practical.sign]).divide()
            branches = [self._branch(play, fork, False) for fork in forks]
            return (practical, *branches), untold
        needed = any(course.need or (course.spoilt and course.aims) for course in courses)
        if not needed and not from_the_top:
            return (), 0
        forks, untold = Divider(self._declarer, courses, repeated).divide()
        if needed:
            return tuple(self._branch(play, f, from_the_top and not f.sign) for f in forks), untold
        likeliest = max(courses, key=lambda course: course.weight, default=None)
        if (
            untold
            or len(forks) != 1
            or not (likeliest and forks[0].play.is_held(likeliest.position))
        ):
            return (), 0
        branch = self._branch(play, forks[0], from_the_top)
        then = branch.then
        simple = not (then.untold or then.asides or any(each.need for each in then.branches))
        return (branch,) if simple else (), 0

    def _branch(self, last: Move, fork: Fork, from_the_top: bool) -> Branch:
        declarer, positions = self._declarer, []
        for course in fork.courses:
            position = course.position
            if fork.play.is_held(position):
                keeps = declarer.doubts(position, fork.play, position.goals) is not None
                positions.append(position if keeps else position.promising(course.aims))
        falls = all(winner(course.trick) in course.trick[::2] for course in fork.courses)
        then = self.round(positions, fork.play, from_the_top)
        answer = answer_to(fork.sign, last, fork.courses) if fork.sign else None
        return Branch(fork.sign, then, Fraction(fork.need, self._whole), falls, answer)

    def _practical(self, last: Move, courses: list[Course]) -> Branch | None:
        """For a card that holds or loses, if only perfect defence justifies what comes next."""
        declarer = self._declarer
        for course in (
            course for course in courses if course.fate and course.likely and course.aims
        ):
            position = course.position
            goals = declarer.ambition(position.promising(0))
            gain = position.worth_of(self._aims(position.promising(goals)))
            gain -= position.worth_of(course.aims)
            loss = position.worth_of(course.aims & ~goals)
            if gain < PRACTICAL_GAIN * self._deals or loss > PRACTICAL_LOSS * self._deals:
                continue
            alike = [each for each in courses if each.fate is course.fate]
            forks, untold = Divider(declarer, alike).divide()
            play = declarer.natural_play(position, goals)
            if len(forks) == 1 and not untold and play != forks[0].play:
                fork = forks[0]._replace(sign=TrickSign(course.fate), need=gain)
                practical = self.bare([position], play)
                return self._branch(last, fork, False)._replace(practical=practical)
        return None

    def _voids(self, ends: list[Position], branches: tuple[Branch, ...]) -> frozenset[Seat]:
        """The defenders whose showing out calls for a finesse in place of the next play."""
        then = branches[-1].then if branches and not branches[-1].sign else None
        if then and then.technique is not Technique.CASH:
            return frozenset()
        stakes: Counter[Seat] = Counter()
        for end in ends:
            position = end.gathered()
            void = [seat for seat, rank in end.trick[1::2] if rank is None]
            aims = self._aims(position) if len(void) == 1 else 0
            if aims & ~position.turn.sure and not position.is_over:
                if then and self._declarer.doubts(position, then.play, aims) == 0:
                    continue
                if technique(position, self._declarer.natural_play(position, aims)) in FINESSES:
                    stakes[void[0]] += position.stake(aims)
        return frozenset(seat for seat in stakes if stakes[seat] >= MARKED * self._whole)

    def _aims(self, position: Position) -> Goals:
        needed = (target - position.won for target in self._targets if target > position.won)
        game = position.game
        return position.goals & sum(map(game.taking, needed)) & game.within(position.plain)
