"""What is assumed of rounds that were told the short way, and the question when it matters."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.board.glimpses import Sighting
from bridgecalc.model.cards import Card, Seat, Side
from bridgecalc.model.one_suit.lies import Lies
from bridgecalc.model.progress import Progress
from bridgecalc.model.suit_play.entries import Entries
from bridgecalc.model.suit_play.problem import SuitProblem
from bridgecalc.model.suit_play.solver import Solver
from bridgecalc.model.words import listed, plural, spelled

if TYPE_CHECKING:  # a suit with nothing known can do without the engine
    from bridgecalc.model.one_suit.short_way import FilledIn, Way


def moment(told: FilledIn) -> str:
    """As in ", as left by one round, after South's two"."""
    rounds, trick = told.rounds.finished, told.ways[0].trick
    left = f", as left by {spelled(rounds)} {plural(rounds, 'round')}" if rounds else ""
    return f"{left}, after {trick.words}" if trick else left


def assumed(told: FilledIn) -> str:
    """A sentence to end a headline with; empty if every card was told."""
    way, rounds = told.ways[0], told.rounds
    winners = {seen.under for cards in rounds.told.values() for seen in cards}
    parts = []
    for seat in Side.NS.seats:
        unsaid = (cards.get(seat) for cards in way.rounds[len(rounds.told[seat]) :])
        if ranks := [rank.word for rank in unsaid if rank and rank not in winners]:
            parts.append(f"{seat.word} played the {listed(ranks)}")
    if low := rounds.assumed_low:
        parts.append(f"{'both defenders' if low[1:] else low[0].word} followed low")
    if way.trick:
        parts.append("the last trick is still under way")
    if parts[1:]:
        parts[-1] = f"and {parts[-1]}"
    return f" This assumes that {', '.join(parts)}." if parts else ""


def check_settled(told: FilledIn, lies: Lies, entries: Entries, progress: Progress) -> None:
    """Raises ImpossibleError, with the words to add, if declarer's unsaid cards change a chance."""
    first, *others = told.ways
    if not (first.left.north or first.left.south):
        suit = told.rounds.suit
        raise ImpossibleError(f"North and South have no {suit.plural} left.", field="suit")

    def chances(way: Way) -> list[tuple[int, Fraction]]:
        problem = SuitProblem(way.left, lies, entries, way.trick.begun if way.trick else None)
        return list(Solver(problem, progress).solve_targets())

    wanted = chances(first) if others else []
    for other in (way for way in others if chances(way) != wanted):
        one, another = (
            _in_notation(told, way, rival) for way, rival in ((first, other), (other, first))
        )
        raise ImpossibleError(
            f"It matters which {told.rounds.suit.plural} declarer played. "
            f"Add “{one}” or “{another}” to the play.",
            field="given",
        )


def _in_notation(told: FilledIn, way: Way, rival: Way) -> str:
    """The unsaid cards that set it apart: its winners, and both cards of a duck."""
    said: list[Sighting] = []
    for number, (cards, others) in enumerate(zip(way.rounds, rival.rounds, strict=True), 1):
        unsaid = [seat for seat in cards if len(told.rounds.told[seat]) < number]
        high: list[Seat] = [s for s in unsaid if cards[s] > min(_hand(way, s), default=cards[s])]
        for seat in high or unsaid * (cards != others):
            card = Card(told.rounds.suit, cards[seat])
            said.append(Sighting(seat, card, round=number if number > 1 else None))
    return "; ".join(map(str, said))


def _hand(way: Way, seat: Seat) -> tuple[int, ...]:
    return way.left.north if seat is Seat.NORTH else way.left.south
