"""One play, made in several positions at once against every defence, for the mender."""

from fractions import Fraction

from bridgecalc.model.cards import Rank
from bridgecalc.model.suit_play.declarer import Declarer, Plan
from bridgecalc.model.suit_play.follower import is_claimed, is_instinctive, merged
from bridgecalc.model.suit_play.outline import Aside, Round
from bridgecalc.model.suit_play.outliner import Outliner
from bridgecalc.model.suit_play.position import Position
from bridgecalc.model.suit_play.signs import Course, fate_of, spoilt_card
from bridgecalc.model.suit_play.technique import WINNING, Move, natural_plays

PROPOSERS = 3  # so many of the likeliest positions each propose their plays

TriedTrick = tuple[list[Course], tuple[Aside, ...]]


class PlayTrials:
    """What the `plan` tells must still be told, though instinct would find it."""

    def __init__(self, declarer: Declarer, outliner: Outliner, plan: Plan, whole: int) -> None:
        """`whole` is the weight of the layouts in which anything is promised."""
        self._declarer = declarer
        self._outliner = outliner
        self._plan = plan
        self.whole = whole
        self.bare = outliner.bare
        self._kept: dict[tuple[Position, Move, bool], bool] = {}
        self._natural: dict[object, list[Move]] = {}
        self._tricks: dict[object, TriedTrick] = {}

    def candidates(self, positions: list[Position]) -> list[Move]:
        """The plan's plays, and then the most natural."""
        plays = [self._plan[each.seen] for each in positions if each.seen in self._plan]
        for position in positions[:PROPOSERS]:
            cards = position.north, position.south, position.missing, position.entries
            if cards not in self._natural:
                self._natural[cards] = natural_plays(position)
            plays += self._natural[cards]
        return list(dict.fromkeys(plays))

    def changes(self, position: Position, play: Move) -> bool:
        return bool(position.plain) and self._plan.get(position.seen, play) != play

    def keeps(self, position: Position, play: Move, covering: bool = False) -> bool:
        """Unless `covering`, third hand must play as told over second hand's lowest card."""
        kept = self._kept.get((position, play, covering))
        if kept is None:
            if not play.is_held(position):
                kept = is_instinctive(self._declarer, position)
            elif covering:
                kept = self._declarer.can_lead(position, play, position.goals)
            else:
                kept = self._declarer.is_sound(position, play)
            self._kept[position, play, covering] = kept
        return kept

    def courses(self, positions: list[Position], now: Round, repeats: bool) -> TriedTrick:
        """None, if the play gives up a goal. With `repeats`, a spoilt lead is tried again."""
        key = tuple(positions), now.play, repeats
        if key not in self._tricks:
            self._tricks[key] = self._with_repeats(positions, [], now, repeats)
        return self._tricks[key]

    def _with_repeats(
        self, positions: list[Position], again: list[Position], now: Round, repeats: bool
    ) -> TriedTrick:
        ends, asides = self._ends([*positions, *merged(again)], now.play)
        courses = [self._course(end, now, repeats) for end in ends]
        spoilt = [c.position for c in courses if c.spoilt and c.aims and not c.need]
        if len(spoilt) > len(again):
            return self._with_repeats(positions, spoilt, now, repeats)
        return (courses, asides) if len(spoilt) == len(again) else ([], ())

    def _ends(
        self, positions: list[Position], play: Move
    ) -> tuple[list[Position], tuple[Aside, ...]]:
        by_run: dict[int, list[Position]] = {}
        for position in positions:
            for second in position.answers(play.seat, play.cards(position)[0]):
                if second.goals and not second.is_counted:
                    by_run.setdefault(second.seen[-1], []).append(second)
        ends: list[Position] = []
        departures: dict[Rank | None, list[Position]] = {}
        for seconds in by_run.values():
            thirds = list(map(play.obvious, seconds))
            if not self._all_keep(seconds, thirds):
                for card in (None, *seconds[0].hand(play.seat.partner)[-2::-1]):
                    thirds = [_held(second, card) for second in seconds]
                    if self._all_keep(seconds, thirds):
                        departures.setdefault(card, []).extend(seconds)
                        break
                else:
                    return [], ()
            for second, third in zip(seconds, thirds, strict=True):
                ends += second.answers(play.seat.partner, third)
        return ends, tuple(self._aside(*each) for each in departures.items())

    def _all_keep(self, seconds: list[Position], thirds: list[Rank | None]) -> bool:
        pairs = zip(seconds, thirds, strict=True)
        return all(self._declarer.keeps(second, third, second.goals) for second, third in pairs)

    def _aside(self, card: Rank | None, seconds: list[Position]) -> Aside:
        shown = {rank for second in seconds for rank in second.problem.runs[second.seen[-1]]}
        covers = card is not None and all(second.cover() == card for second in seconds)
        need = Fraction(sum(second.stake(second.goals) for second in seconds) or 1, self.whole)
        return Aside(tuple(sorted(shown, reverse=True)), card, covers, need)

    def _course(self, end: Position, now: Round, repeats: bool) -> Course:
        declarer, position, spoilt = self._declarer, end.gathered(), spoilt_card(now.play, end)
        if len(end.seen) == 2:  # the words must still make the most of a likely first trick
            position = self._outliner.hopeful(position)
        fate = None if now.technique in WINNING else fate_of(now.play.card, end.trick)
        course = Course(end.trick, fate, position, position.weight(position.plain), False, spoilt)
        if position.goals and not (position.is_counted or is_claimed(declarer, position)):
            course.aims, course.stake = position.goals, position.stake(position.goals) or 1
            if spoilt:
                is_needy = not (repeats and self.keeps(position, now.play))
            else:
                is_needy = position.seen in self._plan or not is_instinctive(declarer, position)
            course.need = course.stake * is_needy
        return course


def _held(second: Position, card: Rank | None) -> Rank | None:
    hand = second.hand(second.trick[0].seat.partner)
    return card if card in hand else min(hand, default=None)
