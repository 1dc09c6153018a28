"""Choosing declarer's cards: of those that keep a line's promise, what is simplest to tell."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from typing import NamedTuple

from bridgecalc.model.several_suits.game import CardChoice, Juncture, LayoutSet
from bridgecalc.model.several_suits.scene import Scene, Surprise
from bridgecalc.model.several_suits.search import JointSearch
from bridgecalc.model.several_suits.tactics import Tactic, oddness, tactics
from bridgecalc.model.suit_play.search import OutOfWork
from bridgecalc.model.suit_play.technique import Technique

SWITCH = 8  # the oddness of turning to another suit
PATIENCE = 3_000  # steps of search to learn whether some other card would do as well


class TrickEnds(NamedTuple):
    """A trick played against every defence."""

    ends: list[Scene]  # the likeliest against plain defence first
    hopeless: list[
        Scene
    ]  # where the play goes on against plain defence, though the line has failed
    astray: int  # the risk where third hand had to do something that nobody would expect


class Planner:
    def __init__(self, search: JointSearch, start: Scene) -> None:
        self._search = search
        # If the tricks are there from the start, how to take them is all that there is to tell.
        self._claims = bool(start.layouts & ~start.game.top_tricks(start.juncture))
        self._rounds: dict[tuple[Scene, Tactic], TrickEnds | None] = {}
        self._choices: dict[tuple[object, ...], tuple[float, Tactic]] = {}
        self._no_guess: dict[tuple[Juncture, LayoutSet], bool] = {}

    def is_over(self, scene: Scene) -> bool:
        """Whether there is no more to tell."""
        return not scene.juncture.need or (self._claims and self.can_claim(scene))

    def can_claim(self, scene: Scene) -> bool:
        """Whether declarer can see that he has only to cash his winners."""
        if scene.layouts & ~scene.game.top_tricks(scene.juncture):
            return False
        with suppress(OutOfWork), self._patiently():
            return scene.game.free or self._search.wins(scene.juncture, scene.layouts)
        return False

    def has_no_guess(self, scene: Scene) -> bool:
        """Whether one way of going on wins wherever any could."""
        search, key = self._search, (scene.juncture, scene.layouts)
        if key not in self._no_guess:
            self._no_guess[key] = False
            with suppress(OutOfWork), self._patiently():
                self._no_guess[key] = search.wins(scene.juncture, search.possible(*key))
        return self._no_guess[key]

    def tactic(self, scene: Scene) -> Tactic:
        return self._choice(scene if scene.stake else scene._replace(plain=scene.layouts))[1]

    def suits(self, scene: Scene, tactic: Tactic) -> bool:
        played = self.play(scene, tactic)
        return played is not None and not played.astray

    def play(self, scene: Scene, tactic: Tactic) -> TrickEnds | None:
        """None if the lead is not there, or would break the promise."""
        if (scene, tactic) not in self._rounds:
            self._rounds[scene, tactic] = self._play(scene, tactic)
        return self._rounds[scene, tactic]

    def lead(self, scene: Scene, tactic: Tactic) -> CardChoice | None:
        move = scene.move_for(tactic.suit, tactic.seat, tactic.lead)
        return move if move and self.keeps(scene, move) else None

    def thirds(self, second: Scene, tactic: Tactic) -> list[CardChoice]:
        """Third hand's cards. The first is the one expected: as planned, or a cheap cover."""
        rising = sorted(second.game.moves(second.juncture), key=lambda move: move.card.place)
        expected = _planned(second, tactic)
        if _is_beaten(second, tactic) and tactic.technique is not Technique.DUCK:
            covers = (move for move in rising if second.level(move) > second.to_beat)
            expected = next(covers, rising[0])
        return [expected, *(move for move in rising[::-1] if move is not expected)]

    def natural_third(self, second: Scene, tactic: Tactic) -> CardChoice:
        """The card expected; but once the plan is upset, none that is seen to cost."""
        expected, *others = self.thirds(second, tactic)
        search, juncture = self._search, second.juncture
        with suppress(OutOfWork), self._patiently():
            possible = search.possible(juncture, second.layouts) if _is_upset(second, tactic) else 0
            for move in (expected, *others[::-1]):
                if search.possible_with(juncture, move, possible) == possible:
                    return move
        return expected

    def sees_through(self, second: Scene, tactic: Tactic) -> bool:
        """Whether second hand's card makes declarer think again, and leaves him no guess."""
        return _is_upset(second, tactic) and self.has_no_guess(second)

    def keeps(self, scene: Scene, move: CardChoice) -> bool:
        """A move that the search has already found good takes it no work to find good again."""
        with suppress(OutOfWork), self._patiently():
            return isinstance(self._search.attempt_with(scene.juncture, move, scene.promised), int)
        return False

    def _patiently(self) -> AbstractContextManager[None]:
        return self._search.within(self._search.work + PATIENCE * self._search.step)

    def _play(self, scene: Scene, tactic: Tactic) -> TrickEnds | None:
        hand = scene.hand(tactic.suit, tactic.seat.partner)
        lead = self.lead(scene, tactic) if tactic.third in (None, *hand) else None
        if lead is None:
            return None
        ends: list[Scene] = []
        astray = 0
        for second in scene.answers(lead, tactic.lead):
            if not (second.plain or second.promised):
                continue
            third = self.natural_third(second, tactic)
            if self.keeps(second, third):
                ends += second.answers(third, tactic.third)
            elif not self.sees_through(second, tactic):
                astray += second.risk
            elif found := [m for m in self.thirds(second, tactic) if self.keeps(second, m)]:
                ends += second.answers(found[0], tactic.third)
        live = sorted((end for end in ends if end.promised), key=lambda end: -end.stake)
        if tactic.is_winner and any(end.lost for end in live):
            return None
        going_on = (end for end in ends if end.plain and end.juncture.lose >= 0)
        return TrickEnds(live, [end for end in going_on if not end.stake], astray)

    def _choice(self, scene: Scene) -> tuple[float, Tactic]:
        """The tactic that makes the likeliest course of the play least odd, and how odd that is."""
        key = (*scene[1:7], scene.last_suit)
        if key not in self._choices:
            choices: list[tuple[float, Tactic]] = []
            for tactic in self._candidates(scene):
                odd: float = oddness(scene, tactic)
                odd += SWITCH * (scene.last_suit not in (None, tactic.suit))
                if all(odd < least for least, _ in choices):
                    played = self.play(scene, tactic)
                    ends = played.ends if played else []
                    ends = [end for end in ends if end.stake and not self.is_over(end)]
                    if ends:
                        odd += self._choice(ends[0])[0] * sum(e.stake for e in ends) / scene.stake
                    choices.append((odd, tactic))
            self._choices[key] = min(choices, key=lambda choice: choice[0])
        return self._choices[key]

    def _candidates(self, scene: Scene) -> Iterator[Tactic]:
        """In each suit, the most natural way to take a winner, and to try for another trick."""
        suits = sorted(range(len(scene.holdings)), key=lambda suit: suit != scene.last_suit)
        every = [tactics(scene, suit) for suit in suits]
        enough = not scene.promised & ~scene.game.top_tricks(scene.juncture)
        found = False
        for winners in (True, False):
            for ways in every:
                kind = (way for way in ways if way.is_winner == winners)
                if tactic := next((way for way in kind if self.suits(scene, way)), None):
                    found = True
                    yield tactic
            if found and enough:
                return
        if not found:
            rounds = ((self.play(scene, way), way) for ways in every for way in ways)
            yield min(((r.astray, way) for r, way in rounds if r), key=lambda pair: pair[0])[1]


def _planned(second: Scene, tactic: Tactic) -> CardChoice:
    rising = sorted(second.game.moves(second.juncture), key=lambda move: move.card.place)
    return next((m for m in rising if second.rank(m, tactic.third) == tactic.third), rising[0])


def _is_beaten(second: Scene, tactic: Tactic) -> bool:
    """Whether second hand's card beats both the lead and the card planned for third hand."""
    remnant = second.juncture.remnants[tactic.suit]
    assert remnant.trick
    led = remnant.ours[remnant.trick[0]][0]
    return max(led, second.level(_planned(second, tactic))) <= second.to_beat


def _is_upset(second: Scene, tactic: Tactic) -> bool:
    if second.surprise is Surprise.HIGH_CARD:
        return _is_beaten(second, tactic)
    return bool(second.surprise)
