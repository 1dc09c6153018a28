"""Situations as players word them are understood or asked about, and never misread."""

import re
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from bridgecalc import odds
from bridgecalc.errors import AmbiguousError, InputError, MalformedError
from bridgecalc.model.board.text import parse_given
from bridgecalc.model.cards import DECK, Seat, Side
from bridgecalc.model.counting import count
from bridgecalc.model.measures import Count, Measure
from bridgecalc.model.situation import Range, fits, parse_situation, parse_terms, understand
from bridgecalc.model.situation.completion import completions
from bridgecalc.model.situation.reading.language import MEANINGS, grammar
from bridgecalc.model.situation.reading.matching import Matcher
from bridgecalc.model.situation.source import Source
from tests.reference import load
from tests.situations import random_deal, random_situation
from tests.wordings import derived, worded_situation

DATA = Path(__file__).parents[2] / "data"
LACKS_A_LIST = r"no \S+(,| and|, and) [♠♥♦♣]"  # lacks both, and offers the second as held
ASKED_ABOUT = {
    "East cannot have four spades",
    "North has two of the top three honours in spades",
    "S: 5+♥/5+♣, 8+ HCP",
    "North has two aces and a king",
    "South has two aces and a king",
    "East has the heart king, singleton or doubleton",
    "East has two of the top three honours in spades",
    "N: 2/3 top honours in diamonds",
    "N: three of the top five honors in diamonds",
    "N: 13+ hcp, 4+ hearts, short clubs",
    "West doesn't have four spades",
    "Neither East nor West has five spades",
    "North-South are off an ace",
    "East holds two of the top three honours in spades",
    "North does not have four spades",
    "West has three of the top five honors in diamonds",
    "West can't have five hearts",
    "North has a four-card major and 8+ points",
}


def pairs(name):
    lines = (DATA / name).read_text("utf-8").splitlines()
    return [line.replace("\\n", "\n").split(" => ") for line in lines if " => " in line]


def is_same(one, other):
    return one == other or count(one) == count(other) == count(one & other)


@pytest.mark.parametrize(
    ("typed", "meant"), pairs("players-phrases.txt") + pairs("more-phrases.txt")
)
def test_as_players_say_it(typed, meant):
    if typed in ASKED_ABOUT:
        with pytest.raises(AmbiguousError) as caught:
            parse_given(typed)
        ways = [parse_given(reading.applied_to(typed)) for reading in caught.value.readings]
    else:
        ways = [parse_given(typed)]
    assert any(is_same(way, parse_situation(meant)) for way in ways)


@pytest.mark.parametrize(
    "case",
    load("phrases"),
    ids=lambda case: case["typed"],
)
def test_what_the_first_release_misread(case):
    assert odds(case["typed"], given=case["given"]) == Fraction(case["probability"])


@pytest.mark.parametrize("case", load("terms"), ids=lambda case: case["event"])
def test_the_terms_give_their_reference_chances(case):
    assert odds(case["event"], given=case["given"]) == Fraction(case["probability"])


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("N: no SA, HK", "N: lacks SA HK"),
        ("N: no SA and HK", "N: lacks SA HK"),
        ("N: has no ♠A", "N: not has SA"),
        ("NS: 5-4 majors", "NS: (5 spades, 4 hearts) or (4 spades, 5 hearts)"),
        ("North-South have 8-8 majors", "NS: 8 spades, 8 hearts"),
    ],
)
def test_a_sensible_reading_of_the_first_release_is_not_asked_about(typed, written):
    assert str(parse_situation(typed)) == written


def test_what_the_first_release_read_keeps_its_meaning():
    for typed, written in pairs("first-release-phrases.txt"):
        assert str(parse_situation(typed)) == written


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("E: the ♦Q and two small diamonds", "E: ..Qxx., 3 diamonds"),
        ("E: king of hearts twice guarded", "E: has HK, 3+ hearts"),
        ("W: king doubleton or singleton in spades", "W: has SK, 1-2 spades"),
        ("W: a singleton honour in spades", "W: 1 spade, 1 of top 5 in spades"),
        ("W: an ace or a void in spades", "W: has SA or 0 spades"),
        ("W: an ace and a king in spades", "W: has SA SK"),
        ("W: an ace, the king of spades", "W: 1+ aces, has SK"),
        ("W: ♠AKx ♥void", "W: AKx..., 0 hearts"),
        ("N: no singleton, void or six-card suit", "N: balanced or 5422"),
        ("N: a singleton heart and 4 cards in the other suits", "N: 4=1=4=4"),
        ("N: 6 spades and no outside ace", "N: 6 spades, lacks HA DA CA"),
        ("E: the jack of clubs and two others", "E: has CJ, 3 clubs"),
        ("W: heart void or an ace", "W: 0 hearts or 1+ aces"),
        ("W: the ♠A or the ♥K, but not both", "W: (has SA, lacks HK) or (has HK, lacks SA)"),
        ("West does not have both the ace and king of spades", "W: not has SA SK"),
        ("West lacks both black aces", "W: lacks SA CA"),
        ("West has the spade king and East has the queen", "W: has SK; E: has SQ"),
        ("N: no aces or voids", "N: 0 aces, not a void"),
        ("N: 4333, 4432 or 5332", "N: balanced"),
        ("N: 5431, 0 or 1 spades", "N: 5-4-3-1, 0-1 spades"),
        ("N: balanced 19 or 20 hcp", "N: balanced, 19-20 hcp"),
        ("N: 6-5 or 5-6 in the majors", "N: 6-5 majors"),
        ("N: 6-4 in the majors with longer hearts", "N: 6 hearts, 4 spades"),
        ("N: 5(332)", "N: 5-3-3-2, 5 spades"),
        ("N: 5 spades + 4 hearts", "N: 5 spades, 4 hearts"),
        ("N: 5S4H or 4S5H", "N: 5-4 majors"),
        ("N: 10-12 with 4 hearts", "N: 10-12 hcp, 4 hearts"),
        ("N: 20-21 bal, may have a 5-card major", "N: 20-21 hcp, balanced"),
        ("N: 7 losers or better", "N: 0-7 losers"),
        ("N: 5 spades, min. 10 hcp", "N: 5 spades, 10+ hcp"),
        ("N: 12 hcp max. South has 5 spades", "N: 0-12 hcp; S: 5 spades"),
        ("N: 6 spades and 4 hearts on the side", "N: 6 spades, 4 hearts"),
        ("North has 5 spades opposite South's 3", "N: 5 spades; S: 3 spades"),
        ("West has five spades and East has none", "W: 5 spades; E: 0 spades"),
        ("West has five spades and East has at most two", "W: 5 spades; E: 0-2 spades"),
        ("If West has five spades and East has two.", "W: 5 spades; E: 2 spades"),
        ("N: 13 red cards", "N: 0 spades, 0 clubs"),
        ("N: 30 points outside spades, 4 hcp in spades", "N: 34 hcp, 4 hcp in spades"),
        ("N: either 5 spades and 4 hearts or 6 clubs", "N: (5S, 4H) or 6C"),
        ("N: 5 spades and 4 hearts or 6 clubs", "N: 5S, 4H or 6C"),
        ("N: 12-14 balanced, or 18+ hcp", "N: (12-14 hcp, balanced) or 18+ hcp"),
        ("North and South are balanced", "N: balanced; S: balanced"),
        ("North and South have four spades each", "NS: 4-4 in spades"),
        ("EW: spades no worse than 4-1", "EW: 5 spades; E: 1-4 spades"),
        ("EW: hearts 2-2", "EW: 2-2 in hearts"),
        ("EW: 3-3H", "EW: 3-3 in hearts"),
        ("EW: hearts: 3-3", "EW: 3-3 in hearts"),
        ("N: spades 4-4", "N: 4 spades"),
        ("NS: 3-5 spades", "NS: 3 spades or 4 spades or 5 spades"),
        ("the ace and king of spades are split", "not (any hand: has SA SK)"),
        (
            "exactly three hands have an ace; N: 0 aces",
            "E: an ace; S: an ace; W: an ace; N: 0 aces",
        ),
        ("S: spades AK62, hearts 4, diamonds KJ87, clubs Q1053", "S: AK62.4.KJ87.QT53"),
        ("S: spades 5, hearts 4, diamonds 2, clubs 2", "S: 5=4=2=2"),
        ("S: hearts 84", "S: has H8 H4"),
        ("S: 9876 in hearts", "S: .9876.."),
        ("N: 5 spades, can have at most 5 hcp", "N: 5 spades, 0-5 hcp"),
        ("N: 15-17 bal, may have only 2 hearts", "N: 15-17 hcp, balanced"),
        ("North lacks the black kings", "N: lacks SK CK"),
        ("North does not have the kings of hearts and clubs", "N: lacks HK CK"),
        ("N: ♠AK stiff heart", "N: has SA SK, 1 heart"),
        ("EW: 3 hearts; East has more hearts than West", "EW: 3 hearts; E: 2+ hearts"),
    ],
)
def test_what_is_easily_misread(typed, meant):
    assert is_same(parse_situation(typed), parse_situation(meant))


@pytest.mark.parametrize(
    ("typed", "ways"),
    [
        ("N: 5-card major", ["N: 5+ spades or 5+ hearts", "N: 5 spades or 5 hearts"]),
        ("N: lacks DA or DK", ["N: lacks DA DK", "N: lacks DA or lacks DK"]),
        ("N: ♠K singleton ♥A", ["N: has SK, 1 spade, has HA", "N: has SK, has HA, 1 heart"]),
        ("N: a void or the ace of spades", ["N: 0 spades or has SA", "N: (a void) or has SA"]),
        ("N: 5S 4H or 6C", ["N: 5S, 4H or 6C", "N: (5S, 4H) or 6C"]),
        ("N: ♠AK52 ♥AD73 ♦95 ♣984", ["N: AK52.AQ73.95.984", "N: AK52.A.9753., ♣984"]),
        ("North has 5♠ and 4♥", ["N: has S5, 4 hearts", "N: 5 spades, 4 hearts"]),
        ("No one has 12 points", ["every hand: not 12+ hcp", "every hand: not 12 hcp"]),
        ("EW: hearts are 1-4", ["EW: 1-4 hearts", "EW: 4-1 in hearts"]),
        ("N: no SA, HK or DK", ["N: lacks SA HK DK", "N: lacks SA, has HK or has DK"]),
        ("NS: 5-3 in both majors", ["NS: 5-3 majors", "NS: 5-3 in spades, 5-3 in hearts"]),
        ("N: 12 hcp max. 5 spades", ["N: 0-12 hcp, 5 spades", "N: 12 hcp, 0-5 spades"]),
        ("West has 5 spades and East is void", ["W: 5S; E: a void", "W: 5S; E: 0 spades"]),
        ("NS: 53 in spades", ["NS: has S5 S3", "NS: 5-3 in spades"]),
        ("N: an ace and two kings", ["N: 1 ace, 2 kings", "N: 1+ aces, 2 kings"]),
        ("spades are 3-2", ["EW: 3-2 in spades", "NS: 3-2 in spades"]),
        (
            "East-West have a singleton club",
            ["(E: 1 club) or (W: 1 club)", "E: 1 club; W: 1 club", "EW: 1 club"],
        ),
    ],
)
def test_two_readings_are_both_offered(typed, ways):
    with pytest.raises(AmbiguousError) as caught:
        parse_situation(typed)
    assert len(caught.value.readings) == len(ways)
    for reading, meant in zip(caught.value.readings, ways, strict=True):
        assert reading.words in str(caught.value)
        assert is_same(parse_situation(reading.applied_to(typed)), parse_situation(meant))


@pytest.mark.parametrize(
    ("typed", "other"),
    [
        ("N: 5 spades", "N: 5+ spades"),
        ("N: 3-4-4-2", "N: 3=4=4=2"),
        ("N: not 4333 or 4432", "N: not (4333 or 4432)"),
        ("N: 5+S and 4+H or 6+C", "N: (5+S, 4+H) or 6+C"),
        ("N: 5S, 4H or 4S, 5H", "N: 5-4 majors"),
        ("N: no SA, HK", "N: lacks SA, has HK"),
        ("EW: 2-3 hearts", "EW: 3-2 in hearts"),
        ("West has five spades and East has a singleton", "W: 5 spades; E: 1 spade"),
        ("W: 6+ clubs or 5 clubs and 4 hearts", "W: 6+ clubs or (5 clubs, 4 hearts)"),
        ("W: queen doubleton in spades", "W: has SQ, 2 spades, lacks SA SK"),
        ("W: 5 spades to the king-jack", "W: 5 spades, has SK SJ, lacks SA SQ"),
        ("North and South have 12+ hcp", "N: 12+ hcp; S: 12+ hcp"),
    ],
)
def test_the_other_likely_reading(typed, other):
    assert parse_situation(understand(typed).others[-1].applied_to(typed)) == parse_situation(other)


@pytest.mark.parametrize(
    "typed",
    [
        *("North and East have 10 hcp", "North, South have 25 hcp", "we have 25 hcp"),
        *("N: 5 spades; West", "N: ♠K with West", "West but not East has a void"),
        *("N: ♠AKx doubleton", "N: rule of 15", "N: 2.5 aces", "N: 3 keycards", "N: Dxx in spades"),
        *(
            "N: ♠ARD2 ♥V73",
            "N: SAK52 HAD73 D95 C984",
            "N: 4 clubs or 7+",
            "NS: 6 losers",
            "N: AKx void Qx xx",
        ),
        *("If West has 5 spades, East has 2", "If West has 5 spades he has the king", "if"),
        *("East has HQ if West has 5 spades", "North has AKx in spades opposite Qxx"),
        *("EW hold more than half of the points", "spades are 3-1, East holding 3 and North 1"),
        *("W: 6 spades and a four-card side suit", "N: both majors 5-8"),
        *("W: 3 diamonds, 4 spades or E: has HQ", "N: 12 hcp; spades break 3-3"),
    ],
)
def test_no_word_and_no_seat_is_dropped(typed):
    with pytest.raises(MalformedError):
        parse_situation(typed)


def test_a_sides_two_lengths_may_be_how_each_suit_is_divided():
    typed = "NS: 5-4 majors"
    others = [parse_situation(other.applied_to(typed)) for other in understand(typed).others]
    assert parse_situation("NS: 5-4 in spades, 5-4 in hearts") in others


def test_each_spelling_of_each_measure_is_read():
    for kind in set(Count) - {Count.CARDS}:
        definition = kind.definition
        suit = next(
            s
            for s in (None, DECK[0].suit)
            if not all(map(Measure(kind, s).fault, (Seat.NORTH, Side.NS)))
        )
        holder = Seat.NORTH if definition.of_seat else Side.NS
        for name in (definition.word, *definition.spellings):
            terms = parse_terms(f"2+ {name}{' in spades' * (suit is not None)}", holder)
            assert terms == (Range(Measure(kind, suit), 2 * definition.steps),)


def test_a_meaning_is_read_back_from_any_wording():
    random, asked = Random(1), 0
    for _ in range(500):
        meant, typed = worded_situation(random)
        try:
            ways = [parse_situation(typed)]
            if re.search(LACKS_A_LIST, typed):
                ways += [parse_situation(way.applied_to(typed)) for way in understand(typed).others]
            assert any(is_same(way, meant) for way in ways), typed
        except AmbiguousError as error:
            asked += 1
            assert meant in [parse_situation(way.applied_to(typed)) for way in error.readings], (
                typed
            )
    assert asked < 10


def test_the_sentence_that_is_read_back_is_never_itself_misread():
    random, understood = Random(2), 0
    for _ in range(300):
        deal = random_deal(random)
        situation = random_situation(random, deal, DECK, most_holders=1)
        with suppress(InputError):
            again = parse_situation(situation.words)
            understood += 1
            for each in (deal, *(random_deal(random) for _ in range(8))):
                assert fits(each, again) == fits(each, situation), situation.words
    assert understood > 150


def test_every_line_of_the_grammar_can_be_given_its_meaning():
    random = Random(3)
    for rule, lines in grammar().rules.items():
        for line in (
            line for line in lines if line.meaning and line.meaning.function in MEANINGS.values()
        ):
            texts = (derived(random, rule, line) for _ in range(3000))
            found = (
                Matcher(grammar(), Source(text)).find(rule, 0).get(len(text)) for text in texts
            )
            assert any(each is not None and not isinstance(each, InputError) for each in found), (
                line
            )


def test_whatever_fits_the_grammar_is_read_or_refused():
    random = Random(4)
    for _ in range(600):
        pieces = (derived(random, random.choice(["token", "phrase", "joint"])) for _ in range(3))
        text = " ".join([random.choice(["N:", "EW:", "West has"]), *pieces][: random.randint(2, 4)])
        try:
            situation = parse_situation(text)
        except InputError as error:
            assert 0 <= error.span[0] < error.span[1] <= len(text), text
        else:
            assert parse_situation(str(situation)) == situation, text
            assert bool(situation.words) == bool(situation)


@pytest.mark.parametrize("holder", [Seat.NORTH, Side.NS])
def test_every_completion_can_be_read(holder):
    for typed in ("", "12+ hcp, 2+ ", "1+ aces in"):
        start, terms = completions(typed, holder)
        assert terms
        assert all(parse_terms(typed[:start] + term, holder) for term in terms)


def test_no_denial_is_dropped():
    typed = [text for text, _ in pairs("players-phrases.txt") + pairs("more-phrases.txt")]
    typed += ["East has more hearts than West", "North-South have between them 25 points"]
    read = 0
    for text in typed:
        denied = re.sub(r"\b(?:has|have|holds?)\b", "does not have", text, count=1)
        with suppress(InputError):
            assert denied == text or parse_given(denied) != parse_given(text), denied
            read += denied != text
    assert read > 200
