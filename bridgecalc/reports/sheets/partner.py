"""The sheet of what partner holds, given the player's own hand. He is South, and partner North."""

from collections.abc import Iterator
from fractions import Fraction

from bridgecalc.model.cards import Seat, Side, Suit
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.hand_counts import strengths_of
from bridgecalc.model.measures import FIT, HCP, Count, Measure
from bridgecalc.model.progress import Progress
from bridgecalc.model.situation import Holds, Situation, parse_hand, write_holding
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.known import deals_that_fit
from bridgecalc.reports.report import Report
from bridgecalc.reports.sheets.openings import OVERLAP, chance_of, opening_bids
from bridgecalc.reports.sheets.player import EXAMPLE_HAND, Player
from bridgecalc.reports.sheets.tables import at_least, listing
from bridgecalc.reports.style import Figure, Often

_GAME = 25  # points
_MOST_POINTS = 24  # in a row of their own
_LONGEST = 7
_FITS = (7, 8, 9, 10)


def introduce(player: Player) -> str:
    hand = _hand(player)
    cards = "  ".join(
        f"{suit.symbol}{write_holding(hand, suit).strip('-') or '—'}" for suit in Suit
    )
    if player.hand is None:
        return f"Suppose that you hold {cards}. This sheet can be printed for any hand."
    return f"You hold {cards}, and nobody has bid yet."


def build(player: Player, progress: Progress) -> Iterator[Report]:
    given = Situation([(Seat.SOUTH, [_hand(player)])])
    deals_that_fit(given, progress)

    def his(measure: Measure) -> Distribution[int]:
        return strengths_of(Seat.NORTH, measure, given, progress)

    def mine(measure: Measure) -> int:
        return max(strengths_of(Seat.SOUTH, measure, given, progress))

    yield _points(his(HCP), mine(HCP))
    lengths = {suit: his(Measure.length(suit)) for suit in Suit}
    yield _lengths(lengths)
    held = {suit: mine(Measure.length(suit)) for suit in Suit}
    yield _fits(lengths, held, strengths_of(Side.NS, FIT, given, progress))
    yield _honours({"Aces": his(Measure(Count.ACES)), "Kings": his(Measure(Count.KINGS))})
    yield _openings(player, given, progress)


def _hand(player: Player) -> Holds:
    return player.hand or parse_hand(EXAMPLE_HAND)


def _points(points: Distribution[int], mine: int) -> Report:
    values = range(min(max(points), _MOST_POINTS) + 1)
    chances = Series("Chance", tuple(map(points.probability, values)))
    return listing(
        "Partner’s points",
        "",
        ("Partner", "Together", "Exactly", "Or more"),
        ((str(n), str(mine + n), points.probability(n), at_least(points, n)) for n in values),
        headline=(
            *("Partner has ", Figure(points.mean()), " points on average. "),
            *(f"Together you have {_GAME} or more ", Often(at_least(points, _GAME - mine)), "."),
        ),
        shaded=(n for n in values if mine + n >= _GAME),
        chart=BarChart("Partner’s points", tuple(map(str, values)), (chances,)),
    )


def _lengths(lengths: dict[Suit, Distribution[int]]) -> Report:
    def row(suit: Suit) -> tuple[str | Fraction, ...]:
        exactly = map(lengths[suit].probability, range(_LONGEST))
        return suit.symbol, *exactly, at_least(lengths[suit], _LONGEST)

    return listing(
        "Partner’s length in each suit",
        "",
        ("Suit", *map(str, range(_LONGEST)), f"{_LONGEST}+"),
        map(row, Suit),
    )


def _fits(
    lengths: dict[Suit, Distribution[int]], held: dict[Suit, int], best: Distribution[int]
) -> Report:
    rows: list[tuple[str | Fraction, ...]] = [
        (suit.symbol, *(at_least(lengths[suit], fit - held[suit]) for fit in _FITS))
        for suit in Suit
    ]
    return listing(
        "Your fits",
        "The chance of so many cards between you.",
        ("Suit", *(f"{fit}+ fit" for fit in _FITS)),
        [*rows, ("Any suit", *(at_least(best, fit) for fit in _FITS))],
        shaded=(len(rows),),
    )


def _honours(honours: dict[str, Distribution[int]]) -> Report:
    numbers = range(max(map(max, honours.values())) + 1)
    return listing(
        "Partner’s aces and kings",
        "",
        ("How many", *map(str, numbers)),
        ((name, *map(held.probability, numbers)) for name, held in honours.items()),
    )


def _openings(player: Player, given: Situation, progress: Progress) -> Report:
    chances = {o.label: chance_of(o.by_north, given, progress) for o in opening_bids(player.system)}
    return listing(
        "Partner’s opening bid",
        f"If he is the dealer, and plays “{player.system.name}”.",
        ("Opening", "Chance"),
        ((bid, "too much to count" if odds is None else odds) for bid, odds in chances.items()),
        note=OVERLAP,
    )
