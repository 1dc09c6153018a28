"""The counting engine beside `dealer`, which answers the same questions by simulation.

Each measure runs in a new process, after one unrelated count, so no answer is cached.
"""

import os
import resource
import shutil
import subprocess
from concurrent.futures import ProcessPoolExecutor
from math import ceil
from multiprocessing import get_context
from random import Random
from statistics import median
from time import perf_counter

from bridgecalc.errors import LimitError
from bridgecalc.model.cards import Seat, Side, Suit
from bridgecalc.model.counting import (
    HandShape,
    PointsAndLosers,
    SuitLengths,
    Total,
    axes,
    count,
    sample,
)
from bridgecalc.model.counting.places import card_places
from bridgecalc.model.counting.tallies import tally
from bridgecalc.model.estimates import Z_95
from bridgecalc.model.measures import FIT, HCP
from bridgecalc.model.situation import parse_situation as parse
from tests.reference import load
from tests.situations import AUCTION, TWO_HANDS, at_every_seat

NOTRUMP = "N: 15-17 hcp, balanced"
WEAK_TWO = "E: 6 spades, 5-10 hcp"
PASSED = "0-11 hcp, not (5-10 hcp, 6+ spades or 6+ hearts or 6+ diamonds or 7+ clubs)"
OPENING = (
    "(12-21 hcp, 5+ spades or 5+ hearts) or (15-17 hcp, balanced) or (11-14 hcp, 4+ minor)"
    " or (5-10 hcp, 6 hearts or 6 spades) or 22+ hcp"
)
# Ties points, controls and aces together, so that no two placings of the honours are alike.
ODD_POINTS = "not ((10 hcp, 3 controls) or (7 hcp, 1 ace) or (13 hcp, 4 controls))"
# Ties honours to lengths, until the matrices have four fifths of the cells that the limits allow.
STOPPERS = (
    "N: A... or Kx... or Qxx...; E: .A.. or .Kx.. or .Qxx..; S: ..A. or ..Kx. or ..Qxx.;"
    "W: ...A or ...Kx"
)
DEALER_SCRIPT = """
generate 2000000000
produce {deals}
condition hcp(north) >= 15 && hcp(north) <= 17 && shape(north, any 4333 + any 4432 + any 5332)
action average "fit" spades(north) + spades(south) >= 8
"""


def odds(event, given):
    return count(parse(given) & parse(event)) / count(parse(given))


def refused(work, *arguments):
    try:
        work(*arguments)
    except LimitError:
        return
    raise AssertionError("It was counted.")


def _measure(work, arguments):
    count(parse("W: 3 controls, 4441, has C5"))
    start = perf_counter()
    work(*arguments)
    return perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure(work, *arguments):
    """Seconds, and the peak megabytes of the whole process."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_measure, work, arguments).result()


def seconds(work, *arguments):
    return median(measure(work, *arguments)[0] for _ in range(3))


def shown(time):
    return f"{1000 * time:.0f} ms" if time < 1 else f"{time:.1f} s"


def dealer_seconds(chance):
    """The time that dealer takes to reach 0.1 of a point either way, at 95% confidence."""
    program = shutil.which("dealer") or shutil.which("dealer", path="/usr/games")
    if program is None:
        return None
    deals = ceil(Z_95**2 * chance * (1 - chance) / 0.001**2)
    start = perf_counter()
    script = DEALER_SCRIPT.format(deals=deals)
    run = subprocess.run([program, "-s", "1"], input=script, capture_output=True, text=True)
    time = perf_counter() - start
    assert abs(float(run.stdout.split("fit:")[1].split()[0]) - chance) < 0.003
    return time


def odd_shapes(seed):
    shapes = [shape for shape in axes.shapes(13).tolist() if max(shape) < 8]
    barred = ("=".join(map(str, shape)) for shape in Random(seed).sample(shapes, 90))
    return f"not ({' or '.join(barred)})"


def two_seat_rows():
    time, peer = (
        seconds(odds, "NS: 8+ spades", NOTRUMP),
        dealer_seconds(odds("NS: 8+ spades", NOTRUMP)),
    )
    versus = f"dealer: {shown(peer)}, {peer / time:,.0f} times as long" if peer else "no dealer"
    yield "An eight-card spade fit, opposite 1NT", shown(time), versus, "500 times"
    questions = [(case["event"], case["given"]) for case in load("odds")[6:13]]
    questions += [("NS: 8+ fit", f"{NOTRUMP}; {WEAK_TWO}"), ("E: has HK", f"{NOTRUMP}; {WEAK_TWO}")]
    times = [measure(odds, *question)[0] for question in questions]
    result = f"median {shown(median(times))}, worst {shown(max(times))}"
    yield f"{len(times)} questions with two seats described or known", result, "", "about 30 ms"
    time = seconds(card_places, TWO_HANDS & parse(WEAK_TWO), Suit.HEARTS)
    yield "Two known hands and a weak two: who holds each heart", shown(time), "", "about 30 ms"


def auction_rows():
    yield "Four-seat auction: one count", shown(seconds(count, AUCTION)), "", "250 ms"
    for name, work, what in [
        ("East's points", tally, Total(Seat.EAST, HCP)),
        ("North-South's points", tally, Total(Side.NS, HCP)),
        ("North-South's best fit", tally, Total(Side.NS, FIT)),
        ("West's shape", tally, HandShape(Seat.WEST)),
        ("the diamond split", tally, SuitLengths(Suit.DIAMONDS)),
        ("who holds each heart", card_places, Suit.HEARTS),
    ]:
        yield f"Four-seat auction: {name}", shown(seconds(work, AUCTION, what)), "", "1 s"


def term_rows():
    stoppers = ", ".join(f"stopper in {suit.plural}" for suit in Suit)
    tops = f"{NOTRUMP}, {stoppers}; {WEAK_TWO}, 2+ of top 3 in spades"
    rule = "rule of 20"
    for name, text, target in [
        ("Four stoppers, against a weak two with two top honours", tops, "100 ms"),
        ("`any hand: a void`", "any hand: a void", "250 ms"),
        ("`rule of 20` at three seats", f"N: {rule}; E: {rule}; S: {rule}", "5 s"),
        ("`rule of 20` at four seats", at_every_seat(rule), "5 s"),
        ("`not rule of 20` at four seats", at_every_seat(f"not {rule}"), "5 s"),
        (
            "`rule of 20` at one seat, and not at two",
            f"N: not {rule}; E: not {rule}; S: {rule}",
            "5 s",
        ),
    ]:
        yield name, shown(measure(count, parse(text))[0]), "", target


def sample_rows():
    situations = {parse(case["given"]) & parse(case["event"]) for case in load("odds")}
    situations |= {parse(case["given"]) for case in load("odds")}
    worst = max(measure(sample, situation, 1000, 1)[0] for situation in situations)
    yield f"1,000 deals: the slowest of {len(situations)} situations", shown(worst), "", "2 s"
    yield (
        "1,000 deals with `N: 37 hcp`",
        shown(seconds(sample, parse("N: 37 hcp"), 1000, 1)),
        "",
        "2 s",
    )


def heavy_rows():
    for name, text in [
        ("Four passed hands, none with a pre-empt", at_every_seat(PASSED)),
        ("Four hands, each one of five openings", at_every_seat(OPENING)),
        (
            "Points and controls of all seats",
            "NS: 20-26 hcp;" + at_every_seat("5-15 hcp, 2-5 controls"),
        ),
    ]:
        yield name, shown(measure(count, parse(text))[0]), "", "not refused"
    largest = parse(f"{at_every_seat(ODD_POINTS)}; {STOPPERS}")
    irregular = parse("; ".join(f"{s.letter}: {ODD_POINTS}, {odd_shapes(int(s))}" for s in Seat))
    for name, work, *arguments in [
        ("Largest matrices: East's points", tally, largest, Total(Seat.EAST, HCP)),
        ("Largest matrices: 100 deals", sample, largest, 100, 1),
        ("90 shapes barred at random at each seat", count, irregular),
    ]:
        time, megabytes = measure(work, *arguments)
        yield name, f"{megabytes:.0f} MB at the peak, {shown(time)}", "", "1 GB"
    many = " or ".join(f"({n} hcp, {n % 5}+ spades, {n % 3}+ clubs)" for n in range(16))
    time = seconds(refused, count, parse(at_every_seat(many)))
    yield "Refusing too many cases", shown(time), "", "2 s"
    six = " or ".join(
        f"({n + 6}-{n + 8} hcp, {n % 5 + 1}+ spades, {n % 3}+ clubs)" for n in range(6)
    )
    time = seconds(refused, tally, parse(at_every_seat(six)), PointsAndLosers(Seat.NORTH))
    yield "Refusing losers, with six alternatives at each seat", shown(time), "", "2 s"


def main():
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the application does
    print("| Measure | Result | Peer | Target |\n|---|---|---|---|")
    for rows in (two_seat_rows, auction_rows, term_rows, sample_rows, heavy_rows):
        for row in rows():
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
