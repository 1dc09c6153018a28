"""The solver's answers, against plain minimax and against other programs' figures."""

import re
from pathlib import Path

import pytest

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.board.play import Play
from bridgecalc.model.board.text import parse_given
from bridgecalc.model.cards import Card, Rank, Seat, Suit
from bridgecalc.model.contracts import Contract, Strain, Vulnerability, parse_vulnerability
from bridgecalc.model.double_dummy.dealing import named_cards
from bridgecalc.model.double_dummy.enquiries import EachCard, TricksTaken, WhetherMade
from bridgecalc.model.double_dummy.jobs import Ending, table_job
from bridgecalc.model.double_dummy.makeable import Setting, makeable
from bridgecalc.model.double_dummy.pool import SolverPool
from bridgecalc.model.double_dummy.review import review
from bridgecalc.model.progress import UNWATCHED
from bridgecalc.model.situation import Holds, Situation
from tests.double_dummy import CARDS, THOROUGH, best_result, legal, needs_solver, random_play

pytestmark = needs_solver
PUBLIC = Path(__file__).parents[4] / "shared"
STRAINS = (Strain.SPADES, Strain.HEARTS, Strain.DIAMONDS, Strain.CLUBS, Strain.NOTRUMP)
VULNERABLE = (Vulnerability.NONE, Vulnerability.BOTH, Vulnerability.NS, Vulnerability.EW)


@pytest.fixture(scope="module")
def ask():
    with SolverPool(UNWATCHED) as pool:
        yield lambda enquiry, deal: enquiry.outcome(
            deal, list(pool.solve(lambda _: enquiry.jobs(deal)))
        )


def seen(deal):
    return Situation((seat, [Holds(deal[seat])]) for seat in Seat)


def public(name):
    if not (PUBLIC / name).exists():
        pytest.skip("other people's files are not kept in the project")
    return (PUBLIC / name).read_text(encoding="utf-8")


def read_deal(pbn):
    first = "NESW".index(pbn[0])
    hands = (f"{'NESW'[(first + n) % 4]}: {hand}" for n, hand in enumerate(pbn[2:].split()))
    return named_cards(parse_given("; ".join(hands)))


@pytest.mark.parametrize("cards", range(38, 52))
def test_endings_agree_with_trying_every_card(ask, cards):
    for seed in range(3):
        deal, play = random_play(100 * cards + seed, cards)
        best, each = best_result(deal, play), EachCard(seen(deal), play, deal)
        assert ask(TricksTaken(seen(deal), [play]), deal) == (best,)
        assert dict(zip(each.cards, ask(each, deal), strict=True)) == {
            card: best_result(deal, play.after(card)) for card in legal(deal, play)
        }
        plays = [
            Play(play.contract._replace(level=n), play.declarer, play.cards) for n in (1, 2, 7)
        ]
        made = [bool(tricks) for tricks in ask(WhetherMade(seen(deal), plays), deal)]
        assert made == [best >= 7, best >= 8, best >= 13]


def test_a_bad_deal_never_reaches_the_solver():
    deal, play = random_play(1, 4)
    for bad in (deal[:3], (deal[0], *deal[:3]), (deal[0] - {min(deal[0])}, *deal[1:])):
        with pytest.raises(ImpossibleError, match="four hands of 13"):
            table_job(bad)
    with pytest.raises(ImpossibleError, match="does not hold"):
        Ending.of(deal[1:] + deal[:1], play)


@pytest.mark.parametrize("number", range(100) if THOROUGH else (1, 2))
def test_the_solvers_own_list(ask, number):
    entry = public("reference/dds-list100.txt").split("\nPBN ")[number + 1]
    head, *lines = (line.replace('"', "").split() for line in entry.strip().splitlines())
    said = {line[0]: line[1:] for line in lines}
    dealer, vulnerable, trumps, leader = map(int, head[:4])
    deal = read_deal(" ".join(head[4:]))

    [found] = makeable([Setting(deal, Seat(dealer), VULNERABLE[vulnerable])])
    assert [str(found.tricks[seat][s]) for s in STRAINS for seat in Seat] == said["TABLE"]
    contracts = [
        f"{str(c).replace('NT', 'N').replace('X', '*')}-{by.letter}{f'{over:+}' * bool(over)}"
        for c, by, over in found.par.contracts
    ]
    assert [str(found.par.score), *(contracts or ["pass"])] == said["PAR2"]

    play = Play(Contract(1, STRAINS[trumps]), Seat((leader - 1) % 4))
    size, *numbers = map(int, said["FUT"])
    leads = {
        Card(Suit(suit), each): 13 - tricks
        for suit, rank, equals, tricks in (numbers[n::size] for n in range(size))
        for each in Rank
        if each == rank or equals >> each & 1
    }
    each = EachCard(seen(deal), play, deal)
    assert dict(zip(each.cards, ask(each, deal), strict=True)) == leads
    assert ask(TricksTaken(seen(deal), [play]), deal) == (min(leads.values()),)

    for name in re.findall("..", "".join(said["PLAY"][1:])):
        play = play.after(CARDS[name])
    if play.cards:
        played = review(deal, play)
        assert list(map(str, played.tricks)) == said["TRACE"][1:]
        assert all(slip.card not in slip.best for slip in played.slips)


def test_tables_and_par_from_realbridge():
    games = public("deals/realbridge_teams.pbn").split("[Event ")
    solved = {re.search(r'\[Deal "(.*)"', g)[1]: g for g in games if "[OptimumScore" in g}
    assert len(solved) > 1
    for pbn, game in list(solved.items())[: None if THOROUGH else 1]:
        tags = dict(re.findall(r'\[(\w+) "(.*)"\]', game))
        dealer = Seat("NESW".index(tags["Dealer"]))
        [found] = makeable(
            [Setting(read_deal(pbn), dealer, parse_vulnerability(tags["Vulnerable"]))]
        )
        theirs = re.findall(r"^([NESW]) +(NT|[SHDC]) +(\d+)$", game, re.M)
        ours = [(d.letter, s.letter, str(found.tricks[d][s])) for d in Seat for s in Strain]
        assert sorted(theirs) == sorted(ours)
        side, points = tags["OptimumScore"].split()
        assert found.par.score == int(points) * (1 if side == "NS" else -1)
