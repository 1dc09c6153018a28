"""The sheet of scores, and of the chance that a contract needs to be worth bidding."""

from collections.abc import Iterator
from itertools import groupby, product

from bridgecalc.model.break_even import BreakEven, break_even
from bridgecalc.model.contracts import LEVELS, Contract, Doubling, Strain, parse_contract
from bridgecalc.model.scoring import imps, score
from bridgecalc.reports.report import Report
from bridgecalc.reports.sheets.tables import listing
from bridgecalc.reports.style import Cell

# The contract to stop in, and the one to go on to.
_DECISIONS = (
    *("3S 4S", "2NT 3NT", "4D 5D"),
    *("4S 6S", "3NT 6NT", "5D 6D"),
    *("6S 7S", "6NT 7NT", "6D 7D"),
)
_COMMONEST = {"Game": "3S 4S", "Slam": "4S 6S", "Grand": "6S 7S"}
_STRAINS = {Strain.CLUBS: "♣ ♦", Strain.HEARTS: "♥ ♠", Strain.NOTRUMP: "NT"}
_TERMS = tuple(product((False, True), Doubling))  # vulnerable or not, and doubled or not
_TERM_TITLES = ("Not vul.", "Doubled", "Redoubled", "Vul.", "Vul. doubled", "Vul. redoubled")
_PAST_THE_SCALE = 5000  # points
_MOST_DOWN = 13


def build() -> Iterator[Report]:
    yield _break_even()
    yield _imp_scale()
    yield _made()
    yield _overtricks()
    yield _undertricks()


def chances_needed() -> Report:
    def row(name: str, vulnerable: bool) -> tuple[Cell, ...]:
        stakes = _stakes(_COMMONEST[name], vulnerable)
        return f"{name}{', vul.' * vulnerable}", stakes.matchpoints, stakes.imps

    return listing(
        "Worth bidding?",
        "The chance that a game, small slam or grand slam in a major needs, at matchpoint pairs "
        "and at IMPs.",
        ("To bid", "Pairs", "IMPs"),
        (row(*each) for each in product(_COMMONEST, (False, True))),
    )


def _stakes(decision: str, vulnerable: bool) -> BreakEven:
    lower, higher = map(parse_contract, decision.split())
    stakes = break_even(lower, higher, vulnerable=vulnerable)
    assert stakes is not None
    return stakes


def _break_even() -> Report:
    def row(decision: str, vulnerable: bool) -> tuple[Cell, ...]:
        lower, higher = (parse_contract(each).words for each in decision.split())
        gain, loss = stakes = _stakes(decision, vulnerable)
        return (
            "" if vulnerable else f"{higher}, not {lower}",
            "Yes" if vulnerable else "No",
            *(gain, loss, imps(gain), imps(loss), stakes.imps, stakes.matchpoints),
        )

    rows = [row(*each) for each in product(_DECISIONS, (False, True))]
    safe, exposed = (_stakes(_COMMONEST["Game"], vulnerable) for vulnerable in (False, True))
    return listing(
        "The chance that a contract needs",
        "With this chance of making, bidding on gains as much as it loses.",
        (
            *("Bid", "Vul.", "Points won", "Points lost", "IMPs won", "IMPs lost"),
            *("Needs at IMPs", "Needs at matchpoints"),
        ),
        rows,
        headline=("At IMPs, 4♠ needs ", safe.imps, ", or ", exposed.imps, " when vulnerable."),
        note="The contract makes exactly or goes one down, undoubled, and the other table stops "
        "lower and takes the same tricks. Hearts score as spades, and clubs as diamonds.",
        shaded=(place for place in range(len(rows)) if place // 2 % 2),
    )


def _imp_scale() -> Report:
    steps = [(n, list(points)) for n, points in groupby(range(0, _PAST_THE_SCALE, 10), imps)]
    spans = [f"{points[0]:,} to {points[-1]:,}" for _, points in steps[:-1]]
    spans.append(f"{steps[-1][1][0]:,} or more")
    return listing(
        "The IMP scale",
        "",
        ("Difference in points", "IMPs"),
        zip(spans, (n for n, _ in steps), strict=True),
    )


def _scores(level: int, strain: Strain, over: int = 0) -> list[int]:
    contracts = ((Contract(level, strain, doubling), vul) for vul, doubling in _TERMS)
    return [score(each, each.tricks + over, vulnerable=vul) for each, vul in contracts]


def _made() -> Report:
    bids = list(product(LEVELS, _STRAINS))
    return listing(
        "Contracts made",
        "The score at duplicate, with no overtricks.",
        ("Contract", *_TERM_TITLES),
        ((f"{level} {_STRAINS[strain]}", *_scores(level, strain)) for level, strain in bids),
        shaded=(place for place, (level, _) in enumerate(bids) if level % 2 == 0),
    )


def _overtricks() -> Report:
    def row(strain: Strain) -> tuple[Cell, ...]:
        pairs = zip(_scores(1, strain, 1), _scores(1, strain), strict=True)
        return _STRAINS[strain], *(more - exactly for more, exactly in pairs)

    return listing("Each overtrick", "", ("Strain", *_TERM_TITLES), map(row, _STRAINS))


def _undertricks() -> Report:
    return listing(
        "Going down",
        "The defenders’ score.",
        ("Down", *_TERM_TITLES),
        (
            (str(down), *(-points for points in _scores(LEVELS[-1], Strain.NOTRUMP, -down)))
            for down in range(1, _MOST_DOWN + 1)
        ),
    )
