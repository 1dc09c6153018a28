"""Trying an outline against every defence, as a player would who knew nothing else of the line.

He does as he is told until something surprises him or the outline runs out. Then he looks for a
play that wins wherever any play could. If there is a guess instead, he goes on with the outline.
"""

from collections.abc import Iterator
from typing import NamedTuple

from bridgecalc.model.cards import Seat, Side
from bridgecalc.model.several_suits.cues import heeding
from bridgecalc.model.several_suits.game import LayoutSet
from bridgecalc.model.several_suits.outline import Stage
from bridgecalc.model.several_suits.planner import Planner
from bridgecalc.model.several_suits.scene import Scene, Surprise
from bridgecalc.model.several_suits.tactics import Tactic, top_card

MOST_TRIED = 3_000  # scenes; whatever is promised in any more counts as missed


class Bookmark(NamedTuple):
    stage: Stage | None
    step: int = 0


def missed(planner: Planner, start: Scene, outline: Stage) -> LayoutSet:
    """The promised layouts in which some defence beats him, or may."""
    found, tried = 0, set()
    waiting = [(start, Bookmark(outline))]
    while waiting:
        scene, mark = waiting.pop()
        key = (scene.likeness, id(mark.stage), mark.step)
        if not scene.promised & ~(found >> scene.offset) or key in tried:
            continue
        tried.add(key)
        if planner.can_claim(scene):
            continue
        scene, mark, tactic = _next_tactic(scene, mark)
        if (scene.surprises or not tactic) and planner.has_no_guess(scene):
            found |= _hopeless(scene)
        elif not tactic or len(tried) > MOST_TRIED:
            found |= scene.promised << scene.offset
        else:
            for second in _seconds(scene, tactic):
                if planner.sees_through(second, tactic):
                    found |= _hopeless(second)
                else:
                    ends = second.answers(planner.natural_third(second, tactic), tactic.third)
                    waiting += (_after(end, mark) for end in ends)
    return found


def _hopeless(scene: Scene) -> LayoutSet:
    return (scene.promised & ~scene.juncture.possible) << scene.offset


def _seconds(scene: Scene, tactic: Tactic) -> Iterator[Scene]:
    lead = scene.move_for(tactic.suit, tactic.seat, tactic.lead)
    assert lead
    return (second for second in scene.answers(lead, tactic.lead) if second.promised)


def _next_tactic(scene: Scene, mark: Bookmark) -> tuple[Scene, Bookmark, Tactic | None]:
    """He passes over a play that he can no longer make, and that is a surprise too."""
    while (stage := mark.stage) and scene.juncture.remnants:
        if stage.tops:
            return scene, mark, next(filter(None, (top_card(scene, s) for s in stage.tops)), None)
        if tactic := _playable(scene, stage.tactics[mark.step], stage.one_way):
            return scene, mark, tactic
        scene, mark = _after(scene._replace(surprises=scene.surprises | Surprise.HIGH_CARD), mark)
    return scene, mark, None


def _playable(scene: Scene, tactic: Tactic, one_way: bool) -> Tactic | None:
    entries = scene.juncture.entries

    def effort(seat: Seat) -> tuple[bool, int]:
        return entries.after_lead(seat)[:2] != entries[:2], len(scene.hand(tactic.suit, seat))

    seats = [tactic.seat] if tactic.card or one_way else sorted(Side.NS.seats, key=effort)
    for seat in seats:
        is_held = tactic.third in (None, *scene.hand(tactic.suit, seat.partner))
        if is_held and scene.move_for(tactic.suit, seat, tactic.lead):
            return tactic._replace(seat=seat)
    return None


def _after(scene: Scene, mark: Bookmark) -> tuple[Scene, Bookmark]:
    stage = mark.stage
    if stage is None or stage.tops:
        return scene, mark
    if mark.step + 1 < len(stage.tactics):
        return scene, Bookmark(stage, mark.step + 1)
    for cue, then in stage.told_branches:
        if cue is None or cue.fits(scene):
            return heeding(scene, cue), Bookmark(then)
    return scene, Bookmark(None)
