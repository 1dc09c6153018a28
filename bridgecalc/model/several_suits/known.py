"""How several suits lie together, counted in the whole deals that fit what is known."""

from collections.abc import Mapping

from bridgecalc.model.cards import Card, Suit
from bridgecalc.model.counting import west_counts
from bridgecalc.model.counting.places import declarer_holding, missing_groups
from bridgecalc.model.one_suit.combination import Combination
from bridgecalc.model.one_suit.known import misfit
from bridgecalc.model.one_suit.left import CardsLeft
from bridgecalc.model.progress import Progress
from bridgecalc.model.several_suits.lies import JointLies
from bridgecalc.model.situation import Situation


def known_joint_lies(
    given: Situation, holdings: Mapping[Suit, Combination], progress: Progress
) -> JointLies:
    """`holdings` are the cards left, with declarer's side as North and South."""
    lefts = {suit: CardsLeft(given, suit) for suit in holdings}
    known = situation = next(iter(lefts.values())).situation_for(holdings)
    for suit, left in lefts.items():
        situation &= declarer_holding(suit, *left.as_dealt(holdings[suit]))
    groups = tuple(
        frozenset(Card(suit, rank) for rank in group)
        for suit, (north, south) in holdings.items()
        for group in missing_groups(situation, suit, {*north, *south, *lefts[suit].all_gone})
    )
    counts = west_counts(situation, groups, progress)
    if not counts:
        raise misfit(known, "North and South these cards", progress)
    return JointLies(groups, {held: ways for held, ways in counts.items() if ways}).merged()
