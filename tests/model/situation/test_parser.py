import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridgecalc.errors import (
    AmbiguousError,
    ImpossibleError,
    InputError,
    LimitError,
    MalformedError,
)
from bridgecalc.model.cards import DECK, Seat, Side
from bridgecalc.model.measures import Count, Measure
from bridgecalc.model.situation import (
    NOTHING_KNOWN,
    AllOf,
    AnyOf,
    Balance,
    Not,
    Range,
    parse_hand,
    parse_situation,
    parse_terms,
    write_term,
    write_terms,
)
from tests.situations import random_deal, random_link, random_situation


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("15–17 HCP", "15-17 hcp"),
        ("15 to 17 points and bal", "15-17 hcp, balanced"),
        ("15 - 17 high-card points", "15-17 hcp"),
        ("15-17 balanced", "15-17 hcp, balanced"),
        ("hcp 12+", "12+ hcp"),
        ("at least 12 pts, at most 1 club", "12+ hcp, 0-1 clubs"),
        ("<12 hcp, spades >= 5, more than 3 controls", "0-11 hcp, 5+ spades, 4+ controls"),
        ("5 or 6 spades, 4 or more hearts", "5-6 spades, 4+ hearts"),
        ("1 or 3 aces", "1 ace or 3 aces"),
        ("5+S, 5+♥\ufe0f, 0-1 Club, 1 control", "5+ spades, 5+ hearts, 0-1 clubs, 1 control"),
        ("5♠4♥", "5 spades, 4 hearts"),
        ("5S 4H", "5 spades, 4 hearts"),
        ("void in clubs, singleton heart, spade doubleton", "0 clubs, 1 heart, 2 spades"),
        ("a void", "0 spades or 0 hearts or 0 diamonds or 0 clubs"),
        ("no aces, no 5+ card major", "0 aces, not (5+ spades or 5+ hearts)"),
        ("Semi-balanced or unbalanced", "semibalanced or not balanced"),
        ("5431 or 3-4-4-2 or 5=4=3=1", "5-4-3-1 or 4-4-3-2 or 5=4=3=1"),
        ("10-1-1-1", "10-1-1-1"),
        ("has As ♥10 5d", "has SA HT D5"),
        ("has the ace of spades", "has SA"),
        ("has 5+ spades", "5+ spades"),
        ("lacks DA, DK and DQ, 5S", "lacks DA DK DQ, 5 spades"),
        ("lacks DA, has DK", "lacks DA, has DK"),
        ("AQ… 5 hearts", "has SA SQ, 5 hearts"),
        ("♠AKQ2 ♥K73 10 hcp", "AKQ2.K73.., 10 hcp"),
        ("♠AKQ2 at least 5 hearts", "AKQ2..., 5+ hearts"),
        ("12+ hcp,\n\n5 spades or\n5 hearts;", "12+ hcp, 5 spades or 5 hearts"),
        ("((balanced)), [40+ hcp or 14 clubs]", "balanced, 40+ hcp or 14 clubs"),
        ("0-5431 hcp, >999 aces", "0-999 hcp, 999+ aces"),
        ("no club void or 7+ hearts, no SA HK", "not (0 clubs or 7+ hearts), lacks SA HK"),
        ("no ace of clubs, no heart king, has no spades", "lacks CA, lacks HK, 0 spades"),
        (
            "4-4 in the majors, 2-3 minors",
            "4 spades, 4 hearts, (2 diamonds, 3 clubs) or (3 diamonds, 2 clubs)",
        ),
        ("five-five in the red suits", "5 hearts, 5 diamonds"),
        ("4-5 spades and heart void", "4-5 spades, 0 hearts"),
        ("6-4, 5/3/3/2", "6-4-2-1 or 6-4-3-0, 5-3-3-2"),
        ("at least 7-5", "7-5-1-0 or 7-6-0-0 or 8-5-0-0"),
        ("has no four card major", "0-3 spades, 0-3 hearts"),
        (
            "no 5-card major or 6-card minor",
            "not (5+ spades or 5+ hearts or 6+ diamonds or 6+ clubs)",
        ),
        ("has Q spades, heart queen, club J, 9 of diamonds", "has SQ, has HQ, has CJ, has D9"),
        ("ace and king of spades, AK10 in hearts, clubs Qxx", "has SA SK, has HA HK HT, ...Qxx"),
        ("has ten of spades, has 2 hearts, ten clubs", "has ST, 2 hearts, 10 clubs"),
        ("lacks Q spades, K hearts", "lacks SQ HK"),
        ("doesn’t have the ace of spades", "lacks SA"),
        ("singleton king of spades", "has SK, 1 spade"),
        ("singleton ♥ 5 spades", "1 heart, 5 spades"),
        ("12 points or more, 2 clubs or fewer, all four aces", "12+ hcp, 0-2 clubs, 4 aces"),
        ("1 spade or more than 3 hearts", "1 spade or 4+ hearts"),
        ("between 12 and 14 points", "12-14 hcp"),
        ("Yarborough", "lacks " + " ".join(suit + rank for suit in "SHDC" for rank in "AKQJT")),
        ("  ", ""),
    ],
)
def test_what_players_type(typed, meant):
    assert write_terms(parse_terms(typed, Seat.NORTH)) == meant
    assert parse_terms(meant, Seat.NORTH) == parse_terms(typed, Seat.NORTH)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("void", "a void"),
        ("12+ hcp, singleton", "at least 12 points and a singleton"),
        ("5+ hearts or 5+ spades", "a major of at least five cards"),
        (
            "8+ card suit or exactly 6 card minor",
            "a suit of at least eight cards or a minor of exactly six cards",
        ),
        (
            "0 clubs or 5+ spades or 6+ hearts",
            "a club void or at least five spades or at least six hearts",
        ),
        ("no voids", "no void"),
        ("no singleton or void", "neither a singleton nor a void"),
        ("not 0 aces", "at least one ace"),
        ("unbalanced, no 5-card spade suit", "an unbalanced hand and at most four spades"),
        ("3H", "exactly three hearts"),
        ("Jx spades", "♠Jx or longer"),
        ("♠Qx doubleton", "♠Qx and exactly two spades"),
        ("AT9.K..", "at least ♠A109 ♥K"),
        ("2.5+ qt, 0.5 qt in clubs", "at least 2½ quick tricks and exactly ½ quick trick in clubs"),
        ("2+ of top 3 in hearts", "at least two of the top 3 in hearts"),
        ("spades >= hearts", "at least as many spades as hearts"),
        ("5=4=3=1", "the shape 5♠ 4♥ 3♦ 1♣"),
        ("5-5", "any 5-5-2-1 or 5-5-3-0 shape"),
        ("yarborough, not stopper in clubs", "no card above a nine and no club stopper"),
    ],
)
def test_words(typed, words):
    assert parse_situation(f"N: {typed}").words == f"North has {words}"


@pytest.mark.parametrize("bid", ["1NT", "2 no trumps", "weak two", "weak 2H", "passed hand"])
def test_a_bid_must_be_described(bid):
    with pytest.raises(MalformedError, match=f"“{bid}” is a bid.*different systems.*Bid button"):
        parse_terms(bid, Seat.NORTH)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("AKQ2.K73.J52.Q84", "AKQ2.K73.J52.Q84"),
        ("2qka k73 j52 q84", "AKQ2.K73.J52.Q84"),
        ("♠AKQ2 ♥K73 ♦J52 ♣Q84", "AKQ2.K73.J52.Q84"),
        ("♤ A K Q 2  ♡ K 7 3  ♢ J 5 2  ♧ Q 8 4", "AKQ2.K73.J52.Q84"),
        ("♠\ufe0fAKQ2♥\ufe0fK73♦\ufe0fJ52♣\ufe0fQ84", "AKQ2.K73.J52.Q84"),
        ("SAKQ2HK73DJ52CQ84", "AKQ2.K73.J52.Q84"),
        ("\nAKQ2\r\nK 7 3\r\nJ52\r\nQ84\r\n", "AKQ2.K73.J52.Q84"),
        ("S: AKQ2\nH: K73\nD: J52\nC: Q84", "AKQ2.K73.J52.Q84"),
        ("♠ AKQ2\n♥ K73\n♦ J52\n♣ Q84", "AKQ2.K73.J52.Q84"),
        ("♥K73 ♠AKQ2", "AKQ2.K73.."),
        ("AK1092.—.J5432.Q84", "AKT92..J5432.Q84"),
        ("AKT92 -- J5432 Q84", "AKT92..J5432.Q84"),
        ("SAKT92HDJ5432CQ84", "AKT92..J5432.Q84"),
        ("AKT92\n\nJ5432\nQ84", "AKT92..J5432.Q84"),
        ("♠AKT92 ♥void ♦J5432 ♣Q84", "AKT92..J5432.Q84"),
        ("- 5432 5432 65432", ".5432.5432.65432"),
        ("8 76 5432 AKQJ32", "8.76.5432.AKQJ32"),
        ("AQxX.Kx..x", "AQxx.Kx..x"),
    ],
)
def test_hands(typed, meant):
    assert write_term(parse_hand(typed)) == meant
    assert str(parse_situation(f"W: {typed}\nS: balanced")) == f"S: balanced; W: {meant}"


@pytest.mark.parametrize("text", ["", "balanced", "AKQ", "AKQ.2", "A.K.Q.J 5 hcp", "A K Q J T"])
def test_what_is_not_a_hand(text):
    with pytest.raises(MalformedError, match="spades, hearts, diamonds and clubs"):
        parse_hand(text)


def test_not_binds_tightest_then_or_then_the_comma():
    aces = [Range(Measure(Count.ACES), n, n) for n in range(3)]
    assert parse_terms("not 0 aces or 1 ace, 2 aces", Side.NS) == (
        AnyOf((Not(aces[0]), aces[1])),
        aces[2],
    )
    assert parse_terms("not (0 aces, balanced)", Seat.EAST) == (
        Not(AllOf((aces[0], Balance.BALANCED))),
    )


def test_clauses_are_gathered_by_holder():
    situation = parse_situation(
        "e/w: 8-card fit\nnorth: 12+ hcp\n5 spades; West has SA; N: 12+ hcp"
    )
    assert str(situation) == "N: 12+ hcp, 5 spades; W: has SA; EW: 8 fit"
    assert situation == parse_situation("W: has SA; EW: 8 fit") & parse_situation("N: 12+ hcp, 5S")
    assert situation.words == (
        "North has at least 12 points and exactly five spades; West has the spade ace; "
        "East-West have a best fit of exactly eight cards"
    )
    assert situation and not NOTHING_KNOWN
    assert parse_situation(" \n; N:") == NOTHING_KNOWN


def test_known_cards_are_those_named_outright():
    situation = parse_situation("N: Ax..., has HK or has HQ, not has D2; NS: has CA")
    assert {str(card) for card in situation.known_cards(Seat.NORTH)} == {"SA"}
    assert {str(card) for card in situation.known_cards(Side.NS)} == {"SA", "CA"}


@pytest.mark.parametrize(
    ("text", "underlined", "suggestion"),
    [
        ("N: 15-17 hpc, balanced", "hpc", "hcp"),
        ("N: İ, 5 spdes", "İ", None),
        ("N: 12+ hcp, ballanced", "ballanced", "balanced"),
        ("N: 17-15 hcp", "17-15", "15-17"),
        ("N: 15-17", "15-17", "15-17 hcp"),
        ("15 hcp", "15 hcp", "N: 15 hcp"),
        ("N 4333", "N", "N:"),
        ("Nrth: 15 hcp", "Nrth:", "N:"),
        ("N: AKQ2.K73.J52", "AKQ2.K73.J52", "AKQ2.K73.J52."),
        ("N: AKQ", "AKQ", "♠AKQ"),
        ("N: (5 spades; S: 1 ace", "(5 spades;", "(5 spades)"),
        ("N: 5 spades)", ")", ""),
        ("N: 5=4-3-1", "5=4-3-1", "5=4=3=1"),
        ("N: lacks DA or DK", "lacks DA or DK", "lacks DA DK"),
        ("N: 12 hcp, 5 spades, or 6 clubs", ", or", " or"),
        ("N: 5-4-3-2", "5-4-3-2", None),
        ("N: 8+ fit", "8+ fit", None),
        ("NS: balanced", "balanced", None),
        ("N: lacks Sx", "lacks Sx", None),
        ("NS: 7 losers", "7 losers", None),
        ("N: 5 spades or", "or", None),
        ("N: ()", "(", None),
        ("N: 1NT", "1NT", "15-17 hcp, balanced"),
        ("N: 12-14 NT", "12-14 NT", "12-14 hcp, balanced"),
        ("N: weak two", "weak two", None),
        ("N: short clubs", "short clubs", "0-1 clubs"),
        ("N: 3-2 spades", "3-2 spades", "2-3 spades"),
        ("N: a spade", "a spade", None),
    ],
)
def test_slips_are_underlined(text, underlined, suggestion):
    with pytest.raises(MalformedError) as caught:
        parse_situation(text)
    start, end = caught.value.span
    assert (text[start:end], caught.value.suggestion) == (underlined, suggestion)
    if suggestion is not None:
        assert parse_situation(text[:start] + suggestion + text[end:])


def test_a_seats_box_takes_only_its_own_name():
    assert parse_terms("N: balanced", Seat.NORTH) == (Balance.BALANCED,)
    with pytest.raises(MalformedError, match="this is North"):
        parse_terms("balanced; S: 4 aces", Seat.NORTH)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("N: AKA...", "spade ace is given twice"), ("N: AKQ32.K73.J52.Q84", "14 cards")],
)
def test_hands_that_cannot_be(text, cause):
    with pytest.raises(ImpossibleError, match=cause):
        parse_situation(text)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("N: " + "balanced, " * 100_000, "10,000"),
        ("N: " + "(" * 5000, "20 deep"),
        ("N: " + "not " * 2000, "20 deep"),
        ("N: " + " or ".join(f"{n} hcp" for n in range(101)), "100"),
        ("N: " + "1 ace, " * 401, "400"),
        ("N: " + "void or " * 1000, "100 things"),
    ],
    ids=["length", "brackets", "nots", "alternatives", "terms", "lists"],
)
def test_limits(text, limit):
    with pytest.raises(LimitError, match=limit):
        parse_situation(text)


def test_as_many_shapes_as_the_limit_allows_may_be_alternatives():
    shapes = [f"{s}={h}={d}={13 - s - h - d}" for s in range(5) for h in range(5) for d in range(4)]
    typed = f"N: {' or '.join(shapes)}"
    assert (len(shapes), str(parse_situation(typed))) == (100, typed)


def test_canonical_text_reads_back():
    random = Random(1)
    for _ in range(80):
        situation = random_situation(random, random_deal(random), DECK)
        situation &= random_link(random, random_deal(random), DECK)
        assert parse_situation(str(situation)) == situation


_PIECES = (
    "N: ,S:,ns:,east ,;,\n, , , ,(,),not ,no , or , and ,has ,lacks ,"
    "-,–,+,=,.,…,<,to,0,1,4,5,10,13,A,K,x,s,H,♦,♣,hcp,spades,fit,ace,bal,void,"
    "majors,5-4,five,spade , of ,singleton ,card ,1nt,"
    "major,5431,AQ...,SA,Th,5+ hearts,at least ,٣,²,İ,\0"
)


@settings(max_examples=200)
@given(st.text() | st.lists(st.sampled_from([*_PIECES.split(","), ","]), max_size=9).map("".join))
def test_any_text_is_read_or_refused(text):
    text = f"N: {text}"
    try:
        situation = parse_situation(text)
    except InputError as error:
        assert 0 <= error.span[0] < error.span[1] <= len(text)
    else:
        assert parse_situation(str(situation)) == situation
        assert bool(situation.words) == bool(situation)


def test_the_notation_does_not_load_numpy():
    code = "import sys, bridgecalc.model.situation; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def manual(heading):
    """Each example in the first column of a section's table, with the row's last cell."""
    page = (Path(__file__).parents[3] / "docs" / "notation.md").read_text(encoding="utf-8")
    section = page.split(f"## {heading}\n")[1].split("##")[0]
    rows = [line.strip("| ").split(" | ") for line in section.splitlines() if line[:3] == "| `"]
    assert rows
    return [(way, row[-1].strip("`")) for row in rows for way in re.findall("`(.*?)`", row[0])]


@pytest.mark.parametrize(("typed", "meant"), manual("Other ways to say it"))
def test_the_manual_reads_other_ways_as_it_says(typed, meant):
    assert write_terms(parse_terms(typed, Seat.NORTH)) == meant


@pytest.mark.parametrize(("typed", "meant"), manual("Across seats"))
def test_the_manual_reads_across_seats_as_it_says(typed, meant):
    assert str(parse_situation(typed)) == meant


@pytest.mark.parametrize(("typed", "for_a_side"), manual("Terms"))
def test_the_manual_says_whom_each_term_suits(typed, for_a_side):
    for holder, suits in ((Side.NS, for_a_side != "no"), (Seat.NORTH, for_a_side != "only")):
        if suits:
            assert parse_terms(typed, holder)
        elif typed != "4-4 in spades":  # of one hand, that is a range
            with pytest.raises(MalformedError):
                parse_terms(typed, holder)


@pytest.mark.parametrize("typed", [typed for typed, _ in manual("Two readings")])
def test_the_manual_lists_what_is_asked_about(typed):
    with pytest.raises(AmbiguousError):
        parse_situation(typed)
