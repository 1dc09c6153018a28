"""The search against a list of every strategy, and its lines against every defence."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, prod
from random import Random

import pytest

from bridgecalc.model.cards import Card, Rank, Seat, Suit, ranks_in
from bridgecalc.model.one_suit.combination import Combination, TrickSoFar
from bridgecalc.model.progress import Cancelled, Progress
from bridgecalc.model.several_suits import ceiling, solver
from bridgecalc.model.several_suits.game import JointGame
from bridgecalc.model.several_suits.lies import JointLies
from bridgecalc.model.several_suits.open_trick import OpenTrick
from bridgecalc.model.several_suits.optimum import Maximiser
from bridgecalc.model.several_suits.solver import alone, orders
from bridgecalc.model.several_suits.task import Task
from bridgecalc.model.suit_play.entries import ANY, UNLIMITED, Entries
from bridgecalc.reports.several_suits.narrative import Narrative
from tests.several_suits import best_of_every_strategy, replay, task_of, weight, west_hands

# Listing every strategy takes too long on the other endings.
SEEDS = sorted({*range(40)} - {2, 5, 6, 11, 14, 28, 31, 32, 35, 38})
SHORT = ((3, 2, 3), (2, 2, 3), (3, 1, 3), (2, 2, 4))  # one hand, the other, and the defenders
SHORTEST = ((2, 1, 2), (2, 1, 2), (2, 0, 2), (1, 1, 2))


def ending(seed):
    """Two or three short suits, with any weights at all, and often few entries."""
    random = Random(seed)
    suits = list(Suit)[: 2 + (seed % 5 == 0)]
    holdings, groups = {}, []
    for suit in suits:
        shapes = SHORTEST if suits[2:] or suit is Suit.HEARTS else SHORT
        sizes = random.choice(shapes)
        random.shuffle(ranks := list(Rank)[-sum(sizes) :])
        missing = sorted(ranks[: sizes[2]])
        hands = [ranks[sizes[2] :][: sizes[0]], ranks[::-1][: sizes[1]]]
        random.shuffle(hands)
        holdings[suit] = Combination(*(tuple(sorted(hand, reverse=True)) for hand in hands))
        parts = [missing] if seed % 2 else [[rank] for rank in missing]
        groups += [frozenset(Card(suit, rank) for rank in part) for part in parts]
    sizes = [len(group) for group in groups]
    weights = {
        held: random.randint(1, 9) * prod(map(comb, sizes, held))
        for held in product(*(range(size + 1) for size in sizes))
        if random.random() < 0.9
    }
    entries = UNLIMITED
    if seed % 3 == 0:
        on_lead = random.choice((None, Seat.NORTH, Seat.SOUTH))
        entries = Entries(random.choice((0, 1, ANY)), random.choice((1, 2)), on_lead)
    most = sum(max(map(len, combination)) for combination in holdings.values())
    lies, lose = JointLies(tuple(groups), weights), random.choice((0, 1, 1, 2))
    tasks = [Task(holdings, lies, need, lose, entries) for need in range(1, most + 1)]
    return next((task for task in tasks if best(task).chance < 1), tasks[-1])


@cache
def twin_of(seed):
    return best_of_every_strategy(ending(seed))


def best(task, **limits):
    *_, order = orders(task, **limits)
    return order


def test_the_chance_is_that_of_the_best_of_every_strategy():
    in_doubt = 0
    for seed in SEEDS:
        task = ending(seed)
        order = best(task)
        assert order.proved and order.chance == twin_of(seed), seed
        if order.chance:
            assert replay(order, Narrative(order).fullest) == order.chance, seed
        in_doubt += 0 < order.chance < 1
    assert in_doubt > len(SEEDS) // 3


def under_way(seed):
    """An ending with one to three cards of a spade trick on the table, whoever led it."""
    random, task = Random(seed), ending(seed)
    north, south = task.holdings[Suit.SPADES]
    missing = sorted(task.lies.missing)
    west = random.choice([w for w in west_hands(missing) if weight(task.lies, w)])
    hands = [north, ranks_in({*missing} - west, Suit.SPADES), south, ranks_in(west, Suit.SPADES)]
    leader = random.choice([seat for seat in Seat if hands[seat]])
    cards = [random.choice(hands[(leader + n) % 4] or [None]) for n in range(1 + seed // 2 % 3)]
    so_far = TrickSoFar(leader, tuple(cards))

    def fits(west):
        return all(
            rank in (ranks_in(hand, Suit.SPADES) or [None])
            for seat, hand in ((Seat.WEST, west), (Seat.EAST, {*missing} - west))
            for rank in ([so_far.played[seat]] if seat in so_far.played else [])
        )

    weights = {
        tuple(int(card in west) for card in missing): random.randint(1, 9)
        for west in filter(fits, west_hands(missing))
    }
    lies = JointLies(tuple(frozenset([card]) for card in missing), weights)
    trick = OpenTrick.of(Suit.SPADES, so_far, task.holdings[Suit.SPADES])
    return replace(task, lies=lies, trick=trick)


def test_a_trick_under_way_has_the_chance_of_the_best_of_every_strategy():
    turns, in_doubt = set(), 0
    for seed in (seed for seed in SEEDS if seed % 5):
        task = under_way(seed)
        order = best(task)
        assert order.proved and order.chance == best_of_every_strategy(task), seed
        assert Narrative(order).words.startswith(("Play", "Finish", "No line")), seed
        turns.add((task.trick.so_far.leader.side, len(task.trick.so_far.cards)))
        in_doubt += 0 < order.chance < 1
    assert len(turns) == 6 and in_doubt > 5


def test_a_generous_game_is_never_worse_for_declarer_and_its_ceiling_loses_no_line(monkeypatch):
    monkeypatch.setattr(ceiling, "WORTH_TRYING", 1)
    monkeypatch.setattr(solver, "SMALL", (Rank.ACE,))
    monkeypatch.setattr(solver, "BRIEF", 0)
    monkeypatch.setattr(Maximiser, "learn", noting(Maximiser.learn, ceilings := []))
    met = above = 0
    for seed in SEEDS:
        task = ending(seed)
        ceilings.clear()
        order, twin = best(task), twin_of(seed)
        assert order.proved and order.chance == twin, seed
        assert all(each >= twin for each in ceilings), seed
        met, above = met + (twin in ceilings), above + any(each > twin for each in ceilings)
    assert met and above


def noting(learn, ceilings):
    def noted(self, chance, hoped):
        ceilings.append(chance)
        learn(self, chance, hoped)

    return noted


@pytest.mark.parametrize(
    "task",
    [
        task_of(["KJ53 T964", "AQ8 72"], 4, 1),
        task_of(["AQ975 J432", "AKQJT9 8765"], 11, 0),
        task_of(["AQ7 8432", "A5 K3"], 5, 1, Entries(1, 2)),
    ],
)
def test_ceilings_agree_with_the_search_of_every_spot_card(task, monkeypatch):
    monkeypatch.setattr(solver, "BRIEF", solver.WORK_LIMIT)
    plain = best(task)
    monkeypatch.setattr(solver, "BRIEF", 0)
    capped = best(task)
    assert plain.proved and capped.proved and 0 < plain.chance == capped.chance


def test_spot_cards_that_multiply_the_cases_are_proved_in_few_steps():
    order = best(task_of(["AK743 Q95", "KJ9 AQ75"], 9, 0), limit=200_000)
    assert order.proved and round(order.chance * 10_000) == 6840


@pytest.mark.parametrize(
    "task",
    [
        task_of(["AKJ74 8652", "AQ63 JT542"], 9, 0),
        task_of(["AQT87 6543", "KJ982 7654"], 7, 1, Entries(2, 2)),
    ],
)
def test_whole_suits_replay_as_claimed(task):
    order = best(task)
    assert 0 < order.chance < 1
    assert replay(order, Narrative(order).fullest) == order.chance


def test_endings_too_long_to_list_replay_as_claimed():
    for seed in range(40, 55):
        order = best(ending(seed))
        assert not order.chance or replay(order, Narrative(order).fullest) == order.chance, seed


def test_spot_cards_count_but_are_told_only_if_they_gain():
    useless = task_of(["AKQ6 432", "32 AQ"], 5, 0)
    order = best(useless)
    assert order.proved and order.search.game.size < JointGame(useless).size
    as_small = best(task_of(["KJxx T9xx", "AKQJT98 765432"], 10, 2))
    order = best(task_of(["KJ53 T964", "AKQJT98 765432"], 10, 2))
    assert order.proved and order.chance > as_small.chance
    assert replay(order, Narrative(order).fullest) == order.chance


def test_a_suit_alone_has_no_luck_elsewhere():
    task = task_of(["AKQx xxx", "xx AQ"], 5, 0)
    assert [alone(task, suit).chance for suit in task.holdings] == [
        Fraction(286, 805),
        Fraction(1, 2),
    ]


def test_a_line_cut_short_is_marked_and_does_what_it_claims():
    task = task_of(["AQT87 6543", "KJ982 7654"], 7, 1)
    whole, cut = best(task), best(task, limit=4_000)
    assert whole.proved and not cut.proved
    assert 0 < cut.chance <= whole.chance
    assert replay(cut, Narrative(cut).fullest) >= cut.chance


def test_a_search_that_pauses_to_show_a_line_still_finds_the_best(monkeypatch):
    task = task_of(["AQT87 6543", "KJ982 7654"], 7, 1)
    whole = best(task)
    monkeypatch.setattr(solver, "QUICK", whole.search.work * 3 // 4)
    first, *_, last = orders(task)
    assert not first.proved and last.proved and first.chance <= last.chance == whole.chance


def test_too_many_layouts_give_a_lower_bound(monkeypatch):
    task = task_of(["KJ53 T964", "AKQJT98 765432"], 10, 2)
    whole = best(task)
    monkeypatch.setattr(solver, "MOST_LAYOUTS", 16)
    rough = best(task)
    assert not rough.proved and 0 < rough.chance < whole.chance
    assert replay(rough, Narrative(rough).fullest) >= rough.chance


def test_the_search_shows_progress_and_stops_when_cancelled():
    class Impatient(Progress):
        def step(self, done=None):
            self.cancelled = bool(done and done > 0.001)
            super().step(done)

    with pytest.raises(Cancelled):
        best(task_of(["AJT9x xxx", "xx KQx"], 5, 2), progress=Impatient())


def test_groups_merge_only_if_the_weights_treat_them_alike():
    queen, jack, king = (
        frozenset([Card(suit, rank)])
        for suit, rank in ((Suit.SPADES, Rank.QUEEN), (Suit.SPADES, Rank.JACK), (Suit.HEARTS, 13))
    )
    even = dict.fromkeys(product((0, 1), repeat=3), 1)
    assert {*JointLies((queen, jack, king), even).merged().groups} == {queen | jack, king}
    # Each suit by itself is still even.
    linked = even | {(1, 0, 1): 2, (0, 1, 0): 2}
    assert len(JointLies((queen, jack, king), linked).merged().groups) == 3
    assert ranks_in(JointLies((queen, jack, king), even).missing, Suit.SPADES) == [12, 11]
