"""Suit play: seeded random holdings, the hard ones, and a player who follows the words."""

import resource
import sys
from contextlib import suppress
from fractions import Fraction
from random import Random
from statistics import median, quantiles
from time import process_time

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.cards import DECK, HAND_SIZE, Side, Suit, ranks_in, write_ranks
from bridgecalc.model.one_suit.combination import parse_combination
from bridgecalc.model.one_suit.lies import vacant_lies
from bridgecalc.model.progress import UNWATCHED
from bridgecalc.model.suit_play.entries import ANY, Entries
from bridgecalc.model.suit_play.problem import SuitProblem
from bridgecalc.model.suit_play.solver import Solver
from bridgecalc.reports.sheets import combinations
from bridgecalc.reports.suit_play.question import SuitPlay
from bridgecalc.reports.suit_play.wording import lines_in_words
from tests.literal_player import State, plain_cards, shortfall
from tests.reference import load
from tests.suit_play import replay, solved

HOLDINGS = 200
WORDED = 100  # of them, whose words are played out
HARD = (("KQ85", "T73"), ("QT83", "K65"))
HARDEST_KNOWN = ("KJ9753", "-")


def timed(work):
    start = process_time()
    result = work()
    return process_time() - start, result


def random_holdings(random):
    """North's and South's spades in random deals, when they have six or more between them."""
    while True:
        cards = random.sample(DECK, 2 * HAND_SIZE)
        hands = cards[:HAND_SIZE], cards[HAND_SIZE:]
        north, south = (write_ranks(ranks_in(hand, Suit.SPADES)) for hand in hands)
        if len(north + south) >= 6:
            yield north, south


def random_entries(random):
    """One hand has from none to two. The other has one, two or any, and either may be on lead."""
    counts = random.sample([random.randint(0, 2), random.choice((1, 2, ANY))], 2)
    return Entries(*counts, random.choice((None, *Side.NS.seats)))


def with_entries(holdings, random):
    for north, south in holdings:
        play = SuitPlay(north or "-", south or "-", entries=random_entries(random), compared=False)
        with suppress(ImpossibleError):  # a void opposite a hand that cannot be reached
            play.problem(UNWATCHED)
            yield play


def followed_literally(which, holdings):
    told = [pair for each in holdings for pair in lines_in_words(solved(*each).lines).items()]
    usual = [(line, words) for line, words in told if "usually" in words.lower()]
    firm = [pair for pair in told if pair not in usual]
    yield f"Words that say *usually*: best lines of {which}", f"{len(usual)} of {len(told)}", ""
    missed = sorted(shortfall(*pair, plain_cards) for pair in usual)
    shares = f"{median(missed):.1%} / {missed[-1]:.1%}"
    yield "Deals that those miss against plain defence, median / worst", shares, ""
    sound = sum(not shortfall(*pair, State.choices) for pair in firm)
    yield "The others that get their result against every defence", f"{sound} of {len(firm)}", "all"


def chances(north, south):
    combination = parse_combination(north, south)
    problem = SuitProblem(combination, vacant_lies(combination.missing))
    return list(Solver(problem, UNWATCHED).solve_targets())


def is_proved(report):
    rows = [row.extras for row in report.table.rows]
    averages = [report.extras["average"], *report.extras.get("one_more_entry", ())]
    return not any("lower_bound" in each for each in (*rows, *averages))


def replays_as_claimed(north, south):
    solution = solved(north, south)
    lies = solution.problem.lies
    results = {line: replay(line) for line in solution.lines}
    return all(
        Fraction(sum(lies.deals(west) for west, n in results[line].items() if n >= target))
        == line.chance(target) * lies.total
        for target, (line, _) in solution.targets.items()
    )


def spread(times):
    last = quantiles(times, n=20)[-1]
    return " / ".join(f"{1000 * time:,.0f}" for time in (median(times), last, max(times))) + " ms"


def peak_memory():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"{peak / (2**20 if sys.platform == 'darwin' else 2**10):,.0f} MB"


def rows():
    source = random_holdings(Random(1))
    holdings = [next(source) for _ in range(HOLDINGS)]
    which = f"{HOLDINGS} random holdings, median / 95% / worst"
    times = [timed(lambda pair=pair: chances(*pair))[0] for pair in holdings]
    yield f"Chances for all targets: {which}", spread(times), "100 / 1,000 ms"
    plays = [SuitPlay(*pair, compared=False) for pair in holdings]
    times, reports = zip(*(timed(play.answer) for play in plays), strict=True)
    yield f"With the average, the lines and their words: {which}", spread(times), ""
    yield "Of those, proved best throughout", f"{sum(map(is_proved, reports))} of {HOLDINGS}", ""
    times = [timed(SuitPlay(*pair).answer)[0] for pair in holdings]
    yield "With the rivals and the layouts too, as in the window", spread(times), ""
    plays = list(with_entries(holdings, Random(2)))
    times, reports = zip(*(timed(play.answer) for play in plays), strict=True)
    yield "With random entries, and the worth of one more", spread(times), "95% in 500 ms"
    yield "Of those, proved best throughout", f"{sum(map(is_proved, reports))} of {len(plays)}", ""
    for north, south in (*HARD, HARDEST_KNOWN):
        time, report = timed(SuitPlay(north, south).answer)
        proof = "proved" if is_proved(report) else "with a lower bound"
        target = "15 s" if (north, south) in HARD else "proved"
        yield f"{north} opposite {south}, whole answer", f"{time:.2f} s, {proof}", target
    yield "Peak memory of all the above", peak_memory(), "1 GB"
    time, _ = timed(lambda: list(combinations.build()))
    yield "The sheet of common combinations", f"{time:.2f} s", ""
    sound = sum(replays_as_claimed(*pair) for pair in HARD)
    yield "Hard holdings whose lines replay as claimed", f"{sound} of {len(HARD)}", "all"
    common = [holding.split("/") for holding in load("combinations")]
    yield from followed_literally("100 common combinations", common)
    yield from followed_literally(f"{WORDED} random holdings", holdings[:WORDED])


def main():
    print("| Measure | Result | Peer | Target |\n|---|---|---|---|")
    for measure, result, target in rows():
        print(f"| {measure} | {result} | | {target} |", flush=True)


if __name__ == "__main__":
    main()
