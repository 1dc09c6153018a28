"""How much of an order of play to tell: all that it takes, if there is room."""

from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from bridgecalc.model.several_suits.follower import missed
from bridgecalc.model.several_suits.outline import Stage, StageWriter
from bridgecalc.model.several_suits.planner import Planner
from bridgecalc.model.several_suits.scene import Scene
from bridgecalc.model.several_suits.solver import Order
from bridgecalc.reports.several_suits.wording import outline_in_words

NO_LINE = "No line succeeds against best defence."
USUALLY = "That usually suffices."
ONLY_THE_START = "The rest usually depends on the cards that appear."

RARE = tuple(
    Fraction(n, 400) for n in (1, 8, 32, 100, 240)
)  # of the deals in which the line succeeds
# What makes words hard to use, in letters.
SHORT = 120  # no shorter words are sought
LONGEST = 400
BRACKET = 40  # for each pair
HEDGE = 150  # for having to say "usually"
UNTOLD = 500  # for leaving every deal to the player, who would manage; in proportion for fewer
FAILING = 2_500  # for missing every deal
USUAL = Fraction(1, 4)  # the most of its chance that words may miss, and still usually suffice
MISLEADING = Fraction(1, 2)  # if they miss more, only the first play is told


class Narration(NamedTuple):
    outline: Stage
    words: str
    missed: Fraction  # how much less chance one who follows the words can count on

    @property
    def length(self) -> int:
        return len(self.words) + BRACKET * self.words.count("(")


class Narrative:
    def __init__(self, order: Order) -> None:
        game = order.search.game
        self.order = order
        self.suits = list(game.task.holdings)
        self._start = Scene.start(game, order.won)
        self._planner = Planner(order.search, self._start)
        self._tellings: dict[Stage, Narration] = {}

    @cached_property
    def fullest(self) -> Stage:
        return self._outline(RARE[0], wary=False)

    @cached_property
    def main(self) -> Narration:
        """The best of ever shorter outlines, with and without care for falsecards."""
        for rare in RARE:
            for wary in (False, True):
                telling = self._telling(self._outline(rare, wary))
                if not telling.missed:
                    break
            if telling.length <= SHORT:
                break
        best = min(self._tellings.values(), key=self._burden)
        if best.missed > MISLEADING * self.order.chance:
            return self._telling(best.outline._replace(forks=(), then=None))
        return best

    @property
    def words(self) -> str:
        if not self.order.chance:
            return NO_LINE
        _, words, share = self.main
        if not share:
            return words
        return f"{words} {USUALLY if share <= USUAL * self.order.chance else ONLY_THE_START}"

    def _burden(self, telling: Narration) -> tuple[bool, Fraction]:
        failing = FAILING * telling.missed / self.order.chance
        untold = UNTOLD * (1 - telling.outline.told)
        return telling.length > LONGEST, telling.length + untold + failing + HEDGE * bool(failing)

    def _outline(self, rare: Fraction, wary: bool) -> Stage:
        return StageWriter(self._planner, self._start, rare, wary=wary).outline()

    def _telling(self, outline: Stage) -> Narration:
        if outline not in self._tellings:
            words = outline_in_words(self.suits, outline, self._start.juncture.need)
            self._tellings[outline] = Narration(outline, words, self._shortfall(outline))
        return self._tellings[outline]

    def _shortfall(self, outline: Stage) -> Fraction:
        """The words may make up in other layouts for those of the line's that they miss."""
        game, start = self._start.game, self._start
        lost = missed(self._planner, start, outline)
        if not lost:
            return Fraction(0)
        others = game.dealt & ~start.promised & ~game.start.impossible
        gained = others & ~missed(self._planner, start._replace(promised=others), outline)
        return Fraction(max(0, game.weight(lost) - game.weight(gained)), game.total)
