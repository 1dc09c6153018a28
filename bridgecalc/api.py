"""The public functions. They take the notation as text, and return integers and Fractions.

When `given` has cards played, a Distribution holds weights, of which only the ratios mean anything.
"""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, TypeVar

from bridgecalc.errors import MalformedError, blame
from bridgecalc.model import counting
from bridgecalc.model.board.auction_text import parse_calls
from bridgecalc.model.board.events import parse_event
from bridgecalc.model.board.text import parse_board, parse_given
from bridgecalc.model.card_text import parse_holder, parse_seat, parse_suit
from bridgecalc.model.cards import Side, write_deal
from bridgecalc.model.classic.auctions import auctions_after
from bridgecalc.model.classic.patterns import By, group_names, in_order, total_trumps
from bridgecalc.model.classic.splits import Vacant
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.hand_counts import shapes_of, strengths_of
from bridgecalc.model.measures import STRENGTHS, Measure
from bridgecalc.model.one_suit.lies import suit_splits
from bridgecalc.model.sample_size import check_sample_size
from bridgecalc.model.scripts.conditions import script_alone
from bridgecalc.model.scripts.dealing import deal_given

Choice = TypeVar("Choice")


def splits(
    missing: int, *, vacant: tuple[int, int] = (13, 13), directed: bool = False
) -> Distribution[str]:
    """How missing cards divide: "3-2", longer first, or West first if `directed`.

    `vacant` is West's and East's vacant places.
    """
    return suit_splits(missing, Vacant(*vacant)).grouped(lambda split: str(split.seen(directed)))


def patterns(by: str = "pattern", *, seat: str = "N", given: str = "") -> Distribution[str]:
    """A hand by "pattern", "type", "longest" suit, "shortest" suit or exact "shape".

    Or a deal by "total-trumps", the sum of the two sides' best fits.
    """
    grouping = _one_of({each.value: each for each in By} | {"total-trumps": None}, by)
    whose, situation = parse_seat(seat), parse_given(given)
    if grouping is None:
        trumps = shapes_of(Side.NS, situation).grouped(total_trumps)
        return Distribution(sorted(trumps.items())).grouped(str)
    groups = shapes_of(whose, situation).grouped(group_names(grouping).__getitem__)
    return Distribution((name, groups[name]) for name in in_order(grouping, groups))


def points(
    measure: str = "hcp", *, seat: str = "N", given: str = "", suit: str = ""
) -> Distribution[Any]:
    """A seat's or a side's "hcp", "controls", "aces", "losers" and so on, perhaps in one `suit`.

    The outcomes are integers, but for the halves among "quick-tricks", which are Fractions.
    """
    strength = _one_of({each.value: each for each in STRENGTHS}, measure)
    counted = Measure(strength, parse_suit(suit) if suit else None)
    counts = strengths_of(parse_holder(seat), counted, parse_given(given))
    return Distribution(sorted(counts.items())).grouped(counted.units)


def auctions(after: str = "") -> Distribution[int]:
    """The auctions that can follow some calls, by the number of bids still to come."""
    return auctions_after(parse_calls(after))


def count(given: str = "") -> int:
    """The number of deals that fit a situation, which is 0 if it is impossible.

    After some play they are not equally likely, so take a chance from `odds`, not from two counts.
    """
    return counting.count(parse_given(given).unweighed)


def odds(event: str, *, given: str = "") -> Fraction:
    """The chance of an event. Raises ImpossibleError if no deal fits `given`."""
    board = parse_board(given)
    asked, situation = parse_event(event, board), board.situation
    total = counting.require_possible(situation)
    return Fraction(counting.count(situation & asked), total)


def sample(n: int, *, given: str = "", seed: int) -> list[str]:
    """Random deals that fit, each as in a PBN Deal tag: "N:AKQ2.K73.J52.Q84 ...".

    All are equally likely, unless some play weighs them.
    """
    situation = parse_given(given)
    check_sample_size(n)
    if not script_alone(situation):  # a script may have no count
        with blame("given"):
            counting.require_possible(situation)
    return list(map(write_deal, deal_given(situation, n, seed)))


def _one_of(choices: Mapping[str, Choice], name: str) -> Choice:
    if name not in choices:
        raise MalformedError(f"“{name}” is not one of {', '.join(choices)}.")
    return choices[name]
