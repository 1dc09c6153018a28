"""Draws and poker, from question to Report, beside icepool and beside listing every hand."""

from collections import Counter
from itertools import combinations
from random import Random
from statistics import median
from time import perf_counter

import icepool

from bridgecalc.model.cards import DECK
from bridgecalc.model.draws import poker
from bridgecalc.model.draws.counting import count_draws
from bridgecalc.model.draws.draw import Draw, Quota, Want
from bridgecalc.model.draws.poker import Category, PokerDraw
from bridgecalc.model.draws.text import parse_group, parse_want
from bridgecalc.model.draws.yarborough import Yarborough
from bridgecalc.reports.draws.any_draw import AnyDraw
from bridgecalc.reports.draws.poker import BestDiscard, PokerOdds
from bridgecalc.reports.draws.yarborough import YarboroughOdds
from tests.model.draws.test_poker import best_five


def timed(work):
    start = perf_counter()
    result = work()
    return perf_counter() - start, result


def seconds(question):
    """The middle of three runs. Answers are not cached, so each does the whole work."""
    return median(timed(question.answer)[0] for _ in range(3))


def ms(time):
    return f"{1000 * time:,.1f} ms"


def spread(questions):
    times = [seconds(question) for question in questions]
    return f"median {ms(median(times))}, worst {ms(max(times))}"


def random_draw(random, hard):
    """Hard draws take half the deck, from big groups, with quotas that rule little out."""
    size = random.randint(22, 30) if hard else random.randint(1, 51)
    wants = []
    for _ in range(4 if hard else random.randint(1, 4)):
        cards = random.randint(22, 30) if hard else random.randint(1, 51)
        mean, slack = round(size * cards / 52), random.choice([0, 1, 3, 12])
        quota = Quota(max(1, mean - slack), random.choice([mean + slack + 1, None]))
        wants.append(Want(quota, frozenset(random.sample(DECK, cards))))
    return Draw(size, tuple(wants))


def random_poker(random):
    cards = random.sample(DECK, 20)
    held = random.choice([2, 2, 3, 4, 5, 6])
    seen = frozenset(cards[held : held + random.randint(0, 14)])
    return PokerDraw(frozenset(cards[:held]), seen, random.choice([7, 7, max(5, held)]) - held)


def random_discard(random):
    ranked_by_suit = DECK[: random.choice([13, 26, 52])]  # suited hands have the most flushes
    return BestDiscard(frozenset(random.sample(ranked_by_suit, 5)), Category.STRAIGHT)


def icepool_count(draw):
    marks = Counter(icepool.Vector(int(c in w.group) for w in draw.wants) for c in draw.deck)
    totals = icepool.Deck(marks).deal(draw.size).sum()
    return sum(
        ways
        for numbers, ways in totals.items()
        if all(want.quota.allows(n) for want, n in zip(draw.wants, numbers, strict=True))
    )


def listing(draw):
    return Counter(best_five(draw.held.union(c)) for c in combinations(draw.deck, draw.to_come))


def rows():
    random = Random(1)
    wants = ("2+ of A K", "5+ of spades", "0-2 of clubs", "1+ of Q J T")
    draw = Draw(13, tuple(map(parse_want, wants)))
    peer, count = timed(lambda: icepool_count(draw))
    assert count == count_draws(draw)
    yield "13 cards, four conditions", ms(seconds(AnyDraw(draw))), f"icepool: {ms(peer)}", "16 ms"
    for name, hard in (("of one to four conditions", False), ("of four large groups", True)):
        draws = (AnyDraw(random_draw(random, hard)) for _ in range(200))
        yield f"200 random draws {name}", spread(draws), "", "16 ms"
    yield "Yarborough, with the table", ms(seconds(YarboroughOdds(Yarborough()))), "", "16 ms"
    kings = PokerDraw(parse_group("Ks Kh"), parse_group("2c 7d 9s"), 3)
    peer, counts = timed(lambda: listing(kings))
    assert counts == dict(kings.categories())
    yield "Three cards to a pair", ms(seconds(PokerOdds(kings))), f"listing: {ms(peer)}", "100 ms"
    hands = (PokerOdds(random_poker(random)) for _ in range(200))
    yield "200 poker questions, two or more held", spread(hands), "", "100 ms"
    yield (
        "30 rankings of 32 discards",
        spread(random_discard(random) for _ in range(30)),
        "",
        "100 ms",
    )
    poker._rank_shares.cache_clear()
    first, report = timed(PokerOdds(PokerDraw(to_come=7)).answer)
    yield f"All {report.total:,} seven-card hands, first time", ms(first), "", "1 s"


def main():
    print("| Measure | Result | Peer | Target |\n|---|---|---|---|")
    for row in rows():
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
