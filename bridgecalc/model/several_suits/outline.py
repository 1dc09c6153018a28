"""A line as a player would plan it: a main course, and what to do when something turns up.

Its shares are those of plain defence, but its plays must stand up to falsecards too. It ends
wherever declarer has only to cash his winners.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from bridgecalc.model.several_suits.cues import Cue, News, cues, heeding
from bridgecalc.model.several_suits.planner import Planner
from bridgecalc.model.several_suits.scene import Scene, Surprise
from bridgecalc.model.several_suits.tactics import Tactic
from bridgecalc.model.suit_play.technique import Technique

MOST_FORKS = 3
MOST_SCENES = 150
MOST_STAGES = 40
PROPOSERS = 3  # so many tactics are weighed for a set of scenes
NOTICEABLE = Fraction(1, 20)
OFTEN = Fraction(1, 3)
FORESEEN = (Surprise.NONE, Surprise.DISCARD, Surprise.HIGH_CARD)


class Offshoot(NamedTuple):
    cue: Cue | None  # None: whatever has happened
    stage: "Stage"


class Stage(NamedTuple):
    """Shares are of the deals in which the line succeeds."""

    tactics: tuple[Tactic, ...]  # one trick, or several alike in one suit
    one_way: bool  # a duck that must be led from the tactic's hand
    share: Fraction  # that come this far
    over: Fraction  # that then need only winners cashed
    forks: tuple[Offshoot, ...]  # the first that fits is taken
    then: Offshoot | None  # if none of them does
    tops: tuple[int, ...] = ()  # if all that is left is to play these suits from the top, and hope

    @property
    def branches(self) -> tuple[Offshoot, ...]:
        return (*self.forks, self.then) if self.then else self.forks

    @property
    def condition(self) -> Cue | None:
        """The cue for going on with the main course, if it is worth saying.

        That declarer stops when he has his tricks need hardly be said within one suit.
        """
        if self.then is None or (cue := self.then.cue) is None:
            return None
        then, result = self.then.stage, cue.news is News.LOST
        if self.forks:
            opposite = all(fork.cue and fork.cue.news is News.LOST for fork in self.forks)
            return cue if result and opposite else None
        if cue.news is News.KEPT:
            return cue
        turns = then.tactics[0].suit != self.tactics[0].suit
        return (
            cue if not then.tops and (turns or result or self.over > OFTEN * then.share) else None
        )

    @property
    def told_branches(self) -> tuple[Offshoot, ...]:
        return (*self.forks, self.then._replace(cue=self.condition)) if self.then else self.forks

    @property
    def told(self) -> Fraction:
        """The share that the outline sees through to the end."""
        return sum((fork.stage.told for fork in self.branches), self.over)

    @property
    def untold(self) -> Fraction:
        """The share that leaves the outline here."""
        return self.share - sum((fork.stage.share for fork in self.branches), self.over)


class StageWriter:
    """Whatever is rarer than `rare` is left out, unless he is `wary` and it would then go wrong."""

    def __init__(self, planner: Planner, start: Scene, rare: Fraction, *, wary: bool) -> None:
        self._planner = planner
        self._start = start
        self._least = max(1, ceil(rare * start.stake))
        self._wary = wary
        self._stages = 0

    def outline(self) -> Stage:
        return self._stage([self._start], self._planner.tactic(self._start))._replace(tops=())

    def _stage(self, scenes: list[Scene], tactic: Tactic) -> Stage:
        planner, played = self._planner, [tactic]
        share, one_way = self._share(scenes), self._is_one_way(scenes, tactic)
        over: list[Scene] = []
        forks: list[Offshoot] = []
        then = None
        self._stages += 1
        while True:
            rounds = [each for scene in scenes if (each := planner.play(scene, played[-1]))]
            ends = _merged(end for each in rounds for end in each.ends)
            over += [end for end in ends if planner.is_over(end)]
            scenes = [end for end in ends if not planner.is_over(end)][:MOST_SCENES]
            if not self._need_words(scenes) or self._stages > MOST_STAGES:
                break
            hopeless = [end for each in rounds for end in each.hopeless]
            telling = cues(scenes[0], played[-1])
            main = self._widest(scenes)
            forks = self._forks(scenes, main, telling, hopeless)
            others = [s for s in scenes if any(fork.cue and fork.cue.fits(s) for fork in forks)]
            scenes = [s for s in scenes if s not in others and planner.suits(s, main)]
            if forks or not _goes_on(played[-1], main):
                if self._need_words(scenes):
                    cue = _marking(scenes, over + others, hopeless, telling)
                    if main.card and (main.suit, main.card) == (tactic.suit, played[-1].third):
                        cue = Cue(News.KEPT, main.suit, (main.card,))
                    then = Offshoot(cue, self._stage(scenes, main))
                break
            played.append(main)
        stage = Stage(tuple(played), one_way, share, self._share(over), tuple(forks), then)
        return stage._replace(tops=_tops(stage)) if self._start.game.free else stage

    def _forks(
        self, scenes: list[Scene], main: Tactic, telling: list[Cue], hopeless: list[Scene]
    ) -> list[Offshoot]:
        suits = self._planner.suits
        forks: list[Offshoot] = []
        # A cue is clearer if it does not also fit cases in which the tactic makes no sense.
        muddles = [(scene, -scene.weight * NOTICEABLE**2) for scene in hopeless]
        misfits = [scene for scene in scenes if self._cost(scene, main)]
        while self._matter(misfits, self._knows_better) and len(forks) < MOST_FORKS:
            other = self._widest(misfits)
            by_surprise = {kind: self._gains(scenes, kind, main, other) for kind in FORESEEN}
            gains = {cue: _fitting(cue, by_surprise[cue.foresees]) for cue in telling}
            cue = max(telling, key=lambda cue: gains[cue] + _fitting(cue, muddles))
            helped = [scene for scene in misfits if cue.fits(scene) and suits(scene, other)]
            if gains[cue] > 0 and self._matter(helped, self._knows_better):
                taken = [heeding(s, cue) for s in scenes if cue.fits(s) and suits(s, other)]
                forks.append(Offshoot(cue, self._stage(taken, other)))
                scenes = [scene for scene in scenes if not cue.fits(scene)]
                misfits = [scene for scene in misfits if not cue.fits(scene)]
            else:
                misfits = [scene for scene in misfits[1:] if not suits(scene, other)]
        return forks

    def _gains(
        self, scenes: list[Scene], foreseen: Surprise, main: Tactic, other: Tactic
    ) -> list[tuple[Scene, int]]:
        return [(s, self._cost(s, main) - self._cost(s, other, foreseen)) for s in scenes]

    def _widest(self, scenes: list[Scene]) -> Tactic:
        """Of the tactics for the likeliest scenes, the one that does least harm in the rest."""
        costs: dict[Tactic, int] = {}
        unsuited = scenes
        while unsuited and len(costs) < PROPOSERS:
            tactic = self._planner.tactic(unsuited[0])
            costs[tactic] = sum(self._cost(scene, tactic) for scene in scenes)
            unsuited = [scene for scene in unsuited[1:] if self._cost(scene, tactic)]
        return min(costs, key=costs.__getitem__)

    def _cost(self, scene: Scene, tactic: Tactic, foreseen: Surprise = Surprise.NONE) -> int:
        """Of telling the player to go on so."""
        if self._planner.suits(scene, tactic):
            return 0
        knows_better = scene.surprises & ~foreseen and self._planner.has_no_guess(scene)
        return scene.stake if knows_better else scene.stake + scene.risk

    def _knows_better(self, scene: Scene) -> bool:
        return bool(scene.surprises) and self._planner.has_no_guess(scene)

    def _need_words(self, scenes: list[Scene]) -> bool:
        return self._matter(scenes, self._planner.has_no_guess)

    def _matter(self, scenes: list[Scene], is_unprompted: Callable[[Scene], bool]) -> bool:
        """Even what the player would do unprompted is told, if plain defence often calls for it."""
        layouts = 0
        for scene in scenes:
            if is_unprompted(scene):
                layouts |= (scene.promised & scene.plain) << scene.offset
            elif self._wary:
                return True
            else:
                layouts |= scene.promised << scene.offset
        return self._start.game.weight(layouts) >= self._least

    def _is_one_way(self, scenes: list[Scene], tactic: Tactic) -> bool:
        if tactic.card or not scenes[0].hand(tactic.suit, tactic.seat.partner):
            return False
        opposite = tactic._replace(seat=tactic.seat.partner)
        return not all(self._planner.suits(scene, opposite) for scene in scenes)

    def _share(self, scenes: Sequence[Scene]) -> Fraction:
        return Fraction(_stake(scenes), self._start.stake)


def _merged(scenes: Iterable[Scene]) -> list[Scene]:
    """As one, those that the same cards reach in another order. The likeliest first."""
    merged: dict[tuple[object, ...], Scene] = {}
    for scene in scenes:
        first = merged.setdefault(scene.likeness, scene)
        merged[scene.likeness] = first._replace(plain=first.plain | scene.plain)
    return sorted(merged.values(), key=lambda scene: (-scene.stake, -scene.risk))


def _goes_on(first: Tactic, then: Tactic) -> bool:
    """Whether the two are told in one breath: winners cashed, or a sequence led out."""
    kinds = {first.technique, then.technique}
    alike = kinds == {Technique.CASH} or kinds <= {Technique.FORCE_OUT, Technique.LEAD}
    same_way = bool(first.lead) == bool(then.lead) and first.card != then.card
    return alike and same_way and first.suit == then.suit


def _tops(stage: Stage) -> tuple[int, ...]:
    first, later = stage.tactics[0], stage.then.stage.tops if stage.then else ()
    if first.technique is not Technique.CASH or stage.forks or (stage.then and not later):
        return ()
    return tuple(dict.fromkeys((first.suit, *later)))


def _marking(
    scenes: list[Scene], others: list[Scene], hopeless: list[Scene], telling: list[Cue]
) -> Cue | None:
    """The most obvious cue that fits all of the scenes and few others, if one is called for."""
    fitting = [cue for cue in telling if all(map(cue.fits, scenes))]
    stakes, noticeable = [(scene, scene.stake) for scene in others], NOTICEABLE * _stake(scenes)
    if _stake(others) > noticeable:
        return next((c for c in fitting if 4 * _fitting(c, stakes) <= _stake(others)), None)
    results = (cue for cue in fitting if cue.news is News.LOST)
    return next(
        (c for c in results if sum(s.weight for s in hopeless if not c.fits(s)) > noticeable), None
    )


def _fitting(cue: Cue, values: Sequence[tuple[Scene, int | Fraction]]) -> int | Fraction:
    return sum(value for scene, value in values if value and cue.fits(scene))


def _stake(scenes: Sequence[Scene]) -> int:
    return sum(scene.stake for scene in scenes)
