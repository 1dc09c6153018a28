"""The other lines that a player would think of: the drop for the finesse, and the like."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bridgecalc.model.suit_play.declarer import Plan
from bridgecalc.model.suit_play.drafter import Drafter
from bridgecalc.model.suit_play.line import Line
from bridgecalc.model.suit_play.outline import Round
from bridgecalc.model.suit_play.position import Position
from bridgecalc.model.suit_play.technique import (
    WINNING,
    Move,
    Technique,
    finesses_in,
    natural_plays,
    technique,
)

MOST_RIVALS = 2
ROUNDS = 3  # a rival leaves the line on one of its first rounds
MOST_MENDED_RUNS = 3  # with more missing, it takes too long for a line that is not to be played
CASHING = (*WINNING, Technique.FORCE_OUT)


def rivals_of(lines: Sequence[Line], drafter: Drafter, values: Sequence[int]) -> list[Line]:
    """Each follows the first of the lines to a point, makes another natural play, and then does
    its best. The nearest to it in value are kept, if their results are like no other line's."""
    main = lines[0]
    weights, results = main.problem.weights, {line.tricks for line in lines}
    found: dict[tuple[int, ...], tuple[Position, Plan]] = {}
    for plan in _departures(main.outline, drafter.start):
        start = drafter.polished(drafter.bound(plan), values)
        if (tricks := drafter.tricks(start.goals)) not in results:
            found.setdefault(tricks, (start, plan))

    def merit(tricks: tuple[int, ...]) -> tuple[bool, int]:
        gains = any(ours > theirs for ours, theirs in zip(tricks, main.tricks, strict=True))
        return gains, sum(n * weight for n, weight in zip(tricks, weights, strict=True))

    ranked = (found[tricks] for tricks in sorted(found, key=merit, reverse=True))
    is_simple = len(main.problem.runs) <= MOST_MENDED_RUNS
    rivals = (drafter.line(start, main.targets, plan, mend=is_simple) for start, plan in ranked)
    return list(islice(filter(_tells_its_plan, rivals), MOST_RIVALS))


def _tells_its_plan(line: Line) -> bool:
    """If the words pass over the play that makes it a rival, that play was pointless."""
    return line.outline.plan().items() <= line.plan.items()


def practical_plan(first: Round) -> Plan:
    """The first round, and the play that does better against plain defence; empty if none does."""
    for branch in first.branches:
        if branch.practical:
            return {(): first.play, **branch.practical.plan()}
    return {}


def _departures(now: Round, position: Position) -> Iterator[Plan]:
    if practical := practical_plan(now):
        yield practical
    plan: Plan = {}
    for _ in range(ROUNDS):
        for play in _alternatives(position, now.play):
            yield {**plan, **dict.fromkeys(now.seen, play)}
        if not now.branches:
            return
        plan = {**plan, **dict.fromkeys(now.seen, now.play)}
        then = max((branch.then for branch in now.branches), key=lambda each: each.weight)
        reached = (end for end in _ends(position, now.play) if end.seen in then.seen)
        after = next(reached, None)
        if after is None:
            return
        now, position = then, after


def _ends(position: Position, play: Move) -> Iterator[Position]:
    for second in position.answers(play.seat, play.cards(position)[0]):
        yield from map(Position.gathered, second.answers(play.seat.partner, play.obvious(second)))


def _alternatives(position: Position, chosen: Move) -> list[Move]:
    """The most natural way to cash, and the two most natural finesses."""
    cashes = [play for play in natural_plays(position) if technique(position, play) in CASHING]
    finesses = [
        play
        for play in finesses_in(position)
        if (play.seat, position.level(play.card)) != (chosen.seat, position.level(chosen.card))
    ]
    return cashes[: technique(position, chosen) not in CASHING] + finesses[:2]
