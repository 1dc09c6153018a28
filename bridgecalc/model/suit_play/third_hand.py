"""Third hand's card on one round of an outline: the obvious one, unless an aside says otherwise."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction

from bridgecalc.model.cards import Rank
from bridgecalc.model.suit_play.declarer import Declarer
from bridgecalc.model.suit_play.game import NO_CARD, Goals
from bridgecalc.model.suit_play.outline import Aside, ThirdCard
from bridgecalc.model.suit_play.position import Position
from bridgecalc.model.suit_play.signs import Course, Fate, TrickSign
from bridgecalc.model.suit_play.technique import Move


class ThirdHand:
    def __init__(
        self,
        declarer: Declarer,
        aims: Callable[[Position], Goals],
        play: Move,
        positions: Sequence[Position],
    ) -> None:
        """The asides are settled by the `positions`, one for each run that needs one."""
        self._declarer = declarer
        self._aims = aims
        self._play = play
        self._seconds: dict[tuple[int, ...], list[Position]] = {}
        self._answers: dict[int, Rank | None] = {}  # by second hand's run; None is the lowest card
        self._saved: dict[Rank | None, list[Position]] = defaultdict(list)
        self.missed = 0  # the stake that is lost all the same
        by_run: dict[int, list[Position]] = defaultdict(list)
        for position in positions:
            for second in self._after_second(position):
                by_run[second.seen[-1]].append(second)
        for run, seconds in by_run.items():
            if run != NO_CARD:
                self._settle(run, seconds)

    def ends(self, position: Position) -> Iterator[Position]:
        """The ways that the trick ends against plain defence."""
        declarer = self._declarer
        for second in self._after_second(position):
            shows_out = second.seen[-1] == NO_CARD
            card = declarer.third_card(second, self._play) if shows_out else self._card(second)
            if not declarer.keeps(second, card, second.goals):
                second = second.promising(self._aims(second))
                if not declarer.keeps(second, card, second.goals):
                    self.missed += second.stake(second.goals)
                    continue
            yield from (end for end in second.answers(self._play.seat.partner, card) if end.plain)

    def asides(self, whole: int) -> tuple[Aside, ...]:
        asides = []
        for card, seconds in self._saved.items():
            shown = {rank for second in seconds for rank in second.problem.runs[second.seen[-1]]}
            covers = card is not None and all(second.cover() == card for second in seconds)
            need = Fraction(self._stake(seconds), whole)
            asides.append(Aside(tuple(sorted(shown, reverse=True)), card, covers, need))
        return tuple(asides)

    def _after_second(self, position: Position) -> list[Position]:
        if position.seen not in self._seconds:
            answers = position.answers(self._play.seat, self._play.cards(position)[0])
            self._seconds[position.seen] = [second for second in answers if second.plain]
        return self._seconds[position.seen]

    def _card(self, second: Position) -> Rank | None:
        if second.seen[-1] not in self._answers:
            return self._play.obvious(second)
        card, hand = self._answers[second.seen[-1]], second.hand(self._play.seat.partner)
        return card if card in hand else min(hand, default=None)

    def _settle(self, run: int, seconds: list[Position]) -> None:
        if wrong := self._wrong(seconds):
            card = self._declarer.third_card(wrong[0], self._play)
            self._answers[run] = (
                None if card == wrong[0].hand(self._play.seat.partner)[-1] else card
            )
            if self._stake(self._wrong(seconds)) < self._stake(wrong):
                self._saved[self._answers[run]] += wrong
            else:
                del self._answers[run]

    def _wrong(self, seconds: list[Position]) -> list[Position]:
        return [
            second
            for second in seconds
            if (aims := self._aims(second))
            and not self._declarer.keeps(second, self._card(second), aims)
        ]

    def _stake(self, positions: Iterable[Position]) -> int:
        return sum(position.stake(self._aims(position)) for position in positions)


def answer_to(sign: TrickSign, play: Move, courses: Sequence[Course]) -> ThirdCard | None:
    """None unless the sign is seen while third hand has still to decide."""
    is_seconds = sign.fate is None and sign.seat is play.seat.onward(1) and not sign.so_far
    if not (is_seconds or sign.fate is Fate.COVERED):
        return None
    cards: set[Rank | None] = set()
    covers, wins = False, True
    for course in courses:
        lead, second, third, fourth = (rank or 0 for _, rank in course.trick)
        if play.lead and not play.third and lead > second:
            return None  # the card was dropped under the lead
        covers |= third > second > (play.card or lead)
        cards.add(Rank(third) if third > max(lead, second) else None)
        wins &= third > max((second, fourth, *course.position.missing))
    return ThirdCard(frozenset(cards), covers, wins)
