"""Several suits, and one suit at matchpoints: seeded random holdings, and the hard cases."""

from fractions import Fraction
from random import Random
from statistics import median, quantiles
from time import process_time

from bridgecalc.model.cards import DECK, HAND_SIZE, Rank, Suit, ranks_in
from bridgecalc.model.progress import UNWATCHED
from bridgecalc.model.several_suits.game import JointGame
from bridgecalc.model.several_suits.search import JointSearch
from bridgecalc.model.several_suits.task import most_tricks
from bridgecalc.reports.duels.question import ScoredPlay
from bridgecalc.reports.several_suits.question import SeveralSuits, Typed
from bridgecalc.reports.suit_play.question import SuitPlay
from tests.benchmarks.suit_play import peak_memory, random_holdings

DEALS = (  # the seed, how many, and the lowest card named
    (1, 60, Rank.EIGHT, "cards under the eight as x"),
    (1, 40, Rank.TWO, "every spot card"),
    (4, 40, Rank.TWO, "every spot card, another seed"),
)
HOLDINGS = 100
HARD = (
    (("AKJx xx", "xxx AKJT9"), 7, 0),
    (("AJT9x xxx", "xx KQx"), 5, 2),
    (("AKQx xxx", "xx AQ", "AJ Kx"), 7, 0),
)


def timed(question):
    start = process_time()
    report = question.answer()
    return process_time() - start, report


def random_tasks(random, small):
    """The two longest suits of random deals, with the cards under `small` written as `x`.

    The tricks needed are in doubt: with the cards in view they are there in 20% to 99.9% of deals.
    """
    while True:
        cards, lose, pick = random.sample(DECK, 2 * HAND_SIZE), random.randrange(2), random.random()
        hands = cards[:HAND_SIZE], cards[HAND_SIZE:]
        suits = sorted(Suit, key=lambda suit: -len(ranks_in(cards, suit)))[:2]
        typed = tuple(Typed(s, *(written(ranks_in(h, s), small) for h in hands)) for s in suits)
        most = most_tricks(SeveralSuits(typed, 1).task(UNWATCHED).holdings)
        questions = (SeveralSuits(typed, need, lose) for need in range(1, min(most, 12) + 1))
        if in_doubt := [q for q in questions if Fraction(1, 5) < hope(q) < Fraction(999, 1000)]:
            yield in_doubt[int(pick * len(in_doubt))]


def written(ranks, small):
    return "".join(rank.letter if rank >= small else "x" for rank in ranks) or "-"


def hope(question):
    task = question.task(UNWATCHED)
    game = JointGame(task, task.grain(Rank.EIGHT))
    possible = JointSearch(game, UNWATCHED).possible(game.start, game.dealt)
    return Fraction(game.weight(possible), game.total)


def spread(times):
    last = quantiles(times, n=20, method="inclusive")[-1]
    return " / ".join(f"{time:.2f}" for time in (median(times), last, max(times))) + " s"


def measured(name, questions, is_proved, target):
    times, reports = zip(*map(timed, questions), strict=True)
    yield f"{name}: median / 95% / worst", spread(times), target
    yield "Of those, proved best", f"{sum(map(is_proved, reports))} of {len(times)}", ""
    if is_proved is is_exact:
        hedged = sum("usually" in report.table.rows[0].cells[-1] for report in reports)
        yield "Of those, words that say *usually*", f"{hedged} of {len(times)}", ""


def is_exact(report):
    return not report.table.rows[0].extras


def rows():
    for seed, deals, small, name in DEALS:
        tasks = random_tasks(Random(seed), small)
        questions = [next(tasks) for _ in range(deals)]
        yield from measured(f"Two suits of {deals} deals, {name}", questions, is_exact, "1 / 10 s")
    for texts, need, lose in HARD:
        typed = (Typed(suit, *text.split()) for suit, text in zip(Suit, texts, strict=False))
        time, report = timed(SeveralSuits(tuple(typed), need, lose))
        proof = "proved" if is_exact(report) else "a lower bound"
        yield f"{', '.join(texts)}: need {need}, lose {lose}", f"{time:.2f} s, {proof}", "30 s"
    source = random_holdings(Random(1))
    yield from measured(
        f"Matchpoints, {HOLDINGS} holdings",
        [ScoredPlay(SuitPlay(*next(source))) for _ in range(HOLDINGS)],
        lambda report: "lower_bound" not in report.extras["scoring"],
        "95% in 2 s",
    )
    yield "Peak memory of all the above", peak_memory(), "1 GB"


def main():
    print("| Measure | Result | Target |\n|---|---|---|")
    for row in rows():
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
