"""Double-dummy questions, beside the bare solver and beside endplay dealing and solving them."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from threading import Event, Thread, Timer
from time import perf_counter
from types import SimpleNamespace

import psutil

from bridgecalc.model.audit.packed import pack
from bridgecalc.model.board.play import Play
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.cards import DEALS, Seat
from bridgecalc.model.contracts import parse_contract
from bridgecalc.model.counting import count
from bridgecalc.model.double_dummy.dds import Dds
from bridgecalc.model.double_dummy.dealing import drawn
from bridgecalc.model.double_dummy.library import library
from bridgecalc.model.double_dummy.pool import worker_count
from bridgecalc.model.progress import UNWATCHED, Cancelled, Progress
from bridgecalc.reports.tricks.contracts import Contracts
from bridgecalc.reports.tricks.leads import Leads
from bridgecalc.reports.tricks.sample import Sample
from bridgecalc.reports.tricks.whole_deal import WholeDeal
from tests.double_dummy import FREAK, forget_answers

SOLVED = 1000
NORTH = "K74.Q85.A962.T83"
COMMON = parse_board(f"N: {NORTH}; S: 15-17 hcp, balanced")
RARE = parse_board("S: 22-24 hcp, balanced; N: 3-7 hcp; W: 7 spades")
LEAD = parse_board("W: QJT4.A8.K9753.62; auction: S 1NT P 3NT AP")
GAME = Play(parse_contract("3NT"), Seat.SOUTH)
ENDPLAY_TRIES = 50_000  # of the rare deals: finding a thousand would take hours


@contextmanager
def timed():
    """The seconds on the clock, and of the processor with all its finished children's."""
    took, start, used = SimpleNamespace(), perf_counter(), sum(os.times()[:4])
    forget_answers()
    yield took
    took.wall, took.cpu = perf_counter() - start, sum(os.times()[:4]) - used


def shown(took):
    return f"{took.wall:,.3g} s ({took.cpu:,.3g} s of CPU)"


def makes(board):
    with timed() as took:
        report = Contracts(Sample(board, SOLVED), (GAME,), makes_only=True).answer()
    return took, round(SOLVED * report.extras["makes"]["estimate"])


def bare_share(deals):
    """In a process of its own, as the solver must be. Only the solving is timed."""
    dds = Dds(str(library()))
    with timed() as took:
        took.made = sum(not dds.reaches(hands, 4, Seat.WEST, (), 5) for hands in deals)
    return took


def bare(board):
    """The same deals, already dealt, shared evenly among as many processes."""
    deals = [list(map(pack, deal)) for deal in drawn(board.situation, SOLVED, 1, UNWATCHED)]
    cores = worker_count()
    with ProcessPoolExecutor(cores, get_context("spawn")) as processes:
        shares = list(processes.map(bare_share, (deals[n::cores] for n in range(cores))))
    wall, cpu = sum(each.wall for each in shares) / cores, sum(each.cpu for each in shares)
    return SimpleNamespace(wall=wall, cpu=cpu), sum(each.made for each in shares)


def by_endplay():
    """Its dealer with Python's conditions, then its threaded solver. Importing it is not timed."""
    from endplay.dds.solve import SolveMode, solve_all_boards
    from endplay.dealer import generate_deals
    from endplay.evaluate import hcp, is_balanced
    from endplay.types import Deal, Denom, Player

    def notrump(deal):
        return 15 <= hcp(deal.south) <= 17 and is_balanced(deal.south)

    def rare(deal):
        is_strong = 22 <= hcp(deal.south) <= 24 and is_balanced(deal.south)
        return is_strong and 3 <= hcp(deal.north) <= 7 and len(deal.west.spades) == 7

    given = Deal(f"N:{NORTH} ... ... ...", first=Player.west, trump=Denom.nt)
    with timed() as common:
        deals = list(generate_deals(notrump, predeal=given, produce=SOLVED, seed=1))
        for start in range(0, SOLVED, 200):
            solve_all_boards(deals[start : start + 200], SolveMode.TargetOne, 5)
    with timed() as tries, suppress(RuntimeError):
        list(generate_deals(rare, produce=SOLVED, max_attempts=ENDPLAY_TRIES, strict=True, seed=1))
    return common, tries


def first_estimate(question):
    with timed() as took:
        next(question.stages(Progress()))
    return shown(took)


def cancelling(question, after):
    """From the word until the last worker has gone."""
    progress, start = Progress(), perf_counter()
    forget_answers()
    Timer(after, progress.cancel).start()
    with suppress(Cancelled):
        question.answer(progress)
    return perf_counter() - start - after


@contextmanager
def largest_worker():
    sizes, over = [], Event()

    def watch():
        while not over.wait(0.1):
            for child in psutil.Process().children():
                with suppress(psutil.Error):
                    sizes.append(child.memory_info().rss)

    Thread(target=watch).start()
    try:
        yield sizes
    finally:
        over.set()


def rows():
    contracts, leads = Contracts(Sample(COMMON), (GAME,)), Leads(Sample(LEAD), GAME)
    yield "First estimate of tricks", first_estimate(contracts), "", "1.5 s"
    yield "First estimate of leads", first_estimate(leads), "", "1.5 s"
    with largest_worker() as sizes:
        worst = max(cancelling(leads, 4), cancelling(WholeDeal(parse_board(FREAK)), 10))
    yield "Cancelling, the worse of two", f"{worst:.3f} s", "", "0.2 s"
    yield "The largest worker", f"{max(sizes) / 10**6:.0f} MB", "", "200 MB"

    (ours, made), (alone, also_made) = makes(COMMON), bare(COMMON)
    assert made == also_made
    rate = f"{alone.wall / ours.wall:.0%} of its rate ({alone.cpu / ours.cpu:.0%} by CPU)"
    yield "1,000 deals: does 3NT make?", shown(ours), f"bare solver: {shown(alone)}; {rate}", "90%"
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        theirs, tries = process.submit(by_endplay).result()
    yield "The same", shown(ours), f"endplay: {shown(theirs)}", "faster"

    ours, _ = makes(RARE)
    one_in = DEALS / count(RARE.situation)
    dealing = tries.cpu / ENDPLAY_TRIES * one_in * SOLVED / worker_count()
    yield (
        f"The same, where one deal in {one_in:,.0f} fits",
        shown(ours),
        f"endplay, to deal alone: {dealing:,.0f} s, {dealing / ours.wall:,.0f} times as long",
        "20 times",
    )


def main():
    print("| Measure | Result | Peer | Target |\n|---|---|---|---|")
    for row in rows():
        print(f"| {' | '.join(row)} |")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
