"""How often the audit calls fair deals biased, and how often it catches unfair ones."""

from collections import Counter
from functools import partial

import numpy as np

from bridgecalc.model.audit.census import Census
from bridgecalc.model.audit.packed import fair_deals
from bridgecalc.model.audit.verdict import Verdict, audit
from bridgecalc.model.cards import Seat
from tests.dealers import favoured_north, redealt_voids, riffled

SIZES = (36, 500, 5000)
FAIR_SETS, UNFAIR_SETS = 2000, 200
UNFAIR = {
    "North gets the best hand in an extra 1 deal in 5": partial(favoured_north, share=0.2),
    "North gets the best hand in an extra 1 deal in 20": partial(favoured_north, share=0.05),
    "Every deal with a void is redealt": partial(redealt_voids, share=1),
    "One in four deals with a void is redealt": partial(redealt_voids, share=0.25),
    "Played cards get one riffle": partial(riffled, riffles=1),
    "Played cards get two riffles": partial(riffled, riffles=2),
    "Played cards get three riffles": partial(riffled, riffles=3),
}


def row(name, dealer, sets):
    rates = []
    for size in SIZES:
        drivers, points = Counter(), 0
        for seed in range(sets):
            result = audit(Census(dealer(size, np.random.default_rng([size, seed]))))
            points += result.census.mean_points(Seat.NORTH) / sets
            if result.verdict is Verdict.BIASED:
                drivers[result.driver.topic.value.capitalize()] += 1
        rates.append(f"{drivers.total() / sets:.1%}")
    usual = drivers.most_common(1)[0][0] if drivers.total() > sets / 2 else ""
    cells = (name, f"{sets:,}", *rates, f"{float(points):.2f}", usual)
    print(f"| {' | '.join(cells)} |", flush=True)


def main():
    sizes = " | ".join(f"{size:,} deals" for size in SIZES)
    print(f"| Dealer | Sets | {sizes} | North's points | Caught by |\n{'|---' * 7}|")
    row("Fair", fair_deals, FAIR_SETS)
    for name, dealer in UNFAIR.items():
        row(name, dealer, UNFAIR_SETS)


if __name__ == "__main__":
    main()
