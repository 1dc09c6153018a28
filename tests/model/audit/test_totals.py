from collections import Counter
from math import comb, exp, log

import numpy as np
import pytest

from bridgecalc.model.audit.laws import divisions, shape_law
from bridgecalc.model.audit.totals import AuditedSum
from bridgecalc.model.classic.points import point_counts
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.draws.yarborough import Yarborough
from bridgecalc.model.measures import HCP

LAWS = {
    "points": point_counts(HCP),
    "voids": shape_law(tuple(shape.count(0) for shape in divisions(13))),
    "yarboroughs": Yarborough().holders(),
}


def convolved(law, deals):
    ways = Counter({0: 1})
    for _ in range(deals):
        before, ways = ways, Counter()
        for total, count in before.items():
            for value, more in law.items():
                ways[total + value] += count * more
    return Distribution(sorted(ways.items()))


@pytest.mark.parametrize("name", LAWS)
@pytest.mark.parametrize("deals", [1, 2, 7])
def test_every_tail_matches_whole_number_convolution(name, deals):
    law = LAWS[name]
    exact = convolved(law, deals)
    for seen in exact:
        upper = seen >= exact.mean()
        tail = sum(n for total, n in exact.items() if (total >= seen if upper else total <= seen))
        log_p = min(0, log(2 * tail) - log(exact.total))
        assert AuditedSum(seen, deals, law).log_p() == pytest.approx(log_p, abs=1e-4)


@pytest.mark.parametrize("seen", [0, 400, 499, 560, 1500, 2000])
def test_tails_keep_their_digits_far_below_the_least_float(seen):
    counts = range(seen, 2001) if seen >= 500 else range(seen + 1)
    tail = sum(comb(2000, k) * 3 ** (2000 - k) for k in counts)
    total = AuditedSum(seen, 2000, Distribution({0: 3, 1: 1}))
    assert total.log_p() == pytest.approx(min(0, log(2 * tail) - 2000 * log(4)), abs=1e-6)


@pytest.mark.parametrize("name", LAWS)
def test_the_fair_range_is_the_narrowest_with_small_enough_tails(name):
    exact = convolved(LAWS[name], 20)
    low, high = AuditedSum(0, 20, LAWS[name]).fair_range()
    assert exact.between(0, low - 1) < 0.025 <= exact.between(0, low)
    assert exact.between(high + 1, 999) <= 0.025 < exact.between(high, 999)


def test_the_bias_said_to_be_caught_is_caught_that_often():
    law, deals = Distribution({0: 99, 1: 1}), 1000
    excess = AuditedSum(0, deals, law).caught_from(0.004, 0.8)
    passes = max(seen for seen in range(60) if exp(AuditedSum(seen, deals, law).log_p()) > 0.004)
    seen = np.random.default_rng(1).binomial(deals, 0.01 + excess / deals, 50_000)
    assert np.mean(seen > passes) == pytest.approx(0.8, abs=0.01)
