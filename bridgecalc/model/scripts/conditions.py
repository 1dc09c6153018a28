"""A script's condition as a situation that the engine can count, or as wider ones if it is not."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bridgecalc.errors import LimitError
from bridgecalc.model.cards import Seat, Suit
from bridgecalc.model.counting import limits
from bridgecalc.model.measures import Count
from bridgecalc.model.memory import Memory
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.scripts.compiling import TOO_MANY_CASES, Compiler
from bridgecalc.model.scripts.diagrams import FALSE, Box, Diagrams, Node, TooLarge
from bridgecalc.model.scripts.notation import write_clause
from bridgecalc.model.scripts.syntax import Script
from bridgecalc.model.scripts.variables import VARIABLES, situation_of
from bridgecalc.model.sharing import shared
from bridgecalc.model.situation import Disjoint, Holds, Shapes, Situation, Telling
from bridgecalc.model.situation.clauses import Listing

FEW_CASES = 24  # so many are counted in about a second

_CASES_FOR_LOSERS = 20  # the engine may cut such a case by its short suits
_WORK_TO_SPLIT = 2_000_000
_NO_DEAL = Situation([(Seat.NORTH, [Shapes(frozenset())])])


class Cover(NamedTuple):
    """A situation that has every deal which meets the condition."""

    situation: Situation
    effort: int  # to count it, in ordinary cases


class ScriptCondition(NamedTuple):
    cases: tuple[Situation, ...] | None  # disjoint; None if it cannot be counted...
    obstacle: str  # ...and then why
    parts: tuple[Cover, ...]  # the whole, if it can be counted; then ever wider and quicker ones

    @property
    def quick(self) -> tuple[Cover, ...]:
        return tuple(part for part in self.parts if part.effort <= FEW_CASES)


@dataclass(frozen=True)
class _Listed:
    options: tuple[Situation, ...]


@dataclass(frozen=True)
class Whole:
    """Compiled only when somebody counts, and so never on the window's thread."""

    script: Script

    @property
    def options(self) -> tuple[Situation, ...]:
        cases, obstacle, _ = condition_of(self.script, UNWATCHED)
        if cases is None:
            raise LimitError(
                f"There is no exact answer for {self.script.words}, as {obstacle}. Its estimates "
                "and example deals are on the Odds tab."
            )
        return cases


_conditions: Memory[ScriptCondition] = Memory(8)


@shared
def condition_of(script: Script, progress: Progress) -> ScriptCondition:
    return _conditions.recall(script, lambda: _compiled(script, progress))


def known_from(script: Script) -> Situation:
    """Counting it raises LimitError, if only a part of the condition can be counted."""
    return _with(script, Whole(script))


def script_alone(situation: Situation) -> Script | None:
    """The script that says all that is known, if there is one."""
    match situation.links:
        case [Disjoint(Whole(script))] if situation.untold == known_from(script):
            return script
    return None


def predealt(script: Script) -> Situation:
    hands = zip(Seat, script.predeal, strict=True)
    return Situation((seat, [Holds(hand)]) for seat, hand in hands if hand)


def truth_of(compiler: Compiler, script: Script) -> tuple[Node, bool]:
    """Where the condition may hold, and whether that is just where it does."""
    diagrams, number = compiler.diagrams, compiler.number(script.condition)
    diagrams.work_left = _WORK_TO_SPLIT
    return diagrams.mapped(lambda n: int(n != 0), number), None not in diagrams.values(number)


def split(diagrams: Diagrams, truth: Node, most: int = limits.MAX_CASES) -> list[Box] | None:
    """Its cases; None if there are too many."""
    diagrams.work_left = _WORK_TO_SPLIT
    with suppress(TooLarge):
        if diagrams.paths(truth) <= 100 * most and diagrams.box_count(truth) <= most:
            return list(diagrams.boxes(truth))
    return None


def _with(script: Script, listing: Listing) -> Situation:
    told = Telling(write_clause(script.text, script.title), f"{script.words} is met")
    return predealt(script) & Situation(links=[Disjoint(listing, told)])


def _options(boxes: Iterable[Box]) -> tuple[Situation, ...]:
    return tuple(map(situation_of, boxes)) or (_NO_DEAL,)


def _compiled(script: Script, progress: Progress) -> ScriptCondition:
    compiler = Compiler(script, progress)
    truth, is_sure = truth_of(compiler, script)
    boxes = split(compiler.diagrams, truth) if is_sure else None
    wider = [
        Cover(_with(script, _Listed(_options(each))), len(each))
        for each in dict.fromkeys(map(tuple, _wider(compiler.diagrams, truth)))
        if list(each) != boxes
    ]
    if boxes is None:
        obstacle = TOO_MANY_CASES if is_sure else compiler.obstacle(script.condition)
        return ScriptCondition(None, obstacle, tuple(wider))
    has_losers = (any(VARIABLES[number].of is Count.LOSERS for number, _ in box) for box in boxes)
    effort = len(boxes) + _CASES_FOR_LOSERS * sum(has_losers)
    return ScriptCondition(_options(boxes), "", (Cover(known_from(script), effort), *wider))


def _wider(diagrams: Diagrams, truth: Node) -> Iterator[list[Box]]:
    """With less and less said: no losers, then no holdings, then a single case, then nothing."""
    hull: Box = ()
    for dropped in ((Count.LOSERS,), tuple(Suit)):
        diagrams.work_left = _WORK_TO_SPLIT
        with suppress(TooLarge):
            for variable in diagrams.variables(truth):
                if VARIABLES[variable].of in dropped:
                    truth = diagrams.without(truth, variable)
            hull = hull or diagrams.hull(truth)
            if (boxes := split(diagrams, truth, FEW_CASES)) is not None:
                yield boxes
    if truth != FALSE:
        yield [hull]
        yield [()]
