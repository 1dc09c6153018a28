from fractions import Fraction
from functools import partial

import pytest

from bridgecalc.model.card_text import RANK_MARKS
from bridgecalc.model.cards import Seat, Side
from bridgecalc.model.progress import UNWATCHED
from bridgecalc.model.suit_play.entries import ANY, UNLIMITED, Entries
from bridgecalc.model.suit_play.walk import follow
from bridgecalc.reports.suit_play.question import SuitPlay
from bridgecalc.reports.suit_play.wording import line_in_words, lines_in_words
from tests.literal_player import State, shortfall, tricks_taken
from tests.reference import load
from tests.suit_play import solved

COMMON = load("combinations")
BOOK = [
    ("AQ2", "543", 2, "Cash the ace, then lead low to the queen."),
    ("AK43", "J52", 3, "Cash the ace, then lead low to the jack."),
    ("AKJT", "432", 4, "Cash the ace, then finesse the jack. If it holds, finesse the ten."),
    (
        "AJT98",
        "5432",
        4,
        "Finesse the jack. If it holds, cash the ace; if it loses, finesse the ten.",
    ),
    ("AQT98", "5432", 4, "Cash the ace, then lead low to the queen."),
    ("KJ43", "A952", 3, "Cash the king, then finesse the nine."),
    ("AJ9", "xxx", 2, "Finesse the nine. If it loses, finesse the jack."),
    ("AKQ", "xxx", 3, "Cash the ace, then play from the top."),
    ("AKQx", "xxx", 4, "Cash the ace, king and queen."),
    ("Axxx", "xxx", 2, "Cash the ace, then give up two tricks."),
    ("KQJT", "xxx", 3, "Lead the king to force out the ace."),
    ("QJT9843", "A76", 7, "Run the queen."),
    ("Kxxx", "Qxxx", 3, "Lead low to the king. If it holds, duck a round."),
    ("AKJxx", "xxxx", 5, "Cash the ace and king."),
    (
        "AT8x",
        "K9xx",
        4,
        "Cash the ace. If West drops an honour, run the ten. The finesse can be taken either way.",
    ),
    ("AJx", "KTx", 3, "Cash the ace, then finesse the ten. The finesse can be taken either way."),
    (
        "J9x",
        "A8xxx",
        4,
        "Finesse the nine. If West plays an honour, cover it if you can and then run the jack; "
        "otherwise cash the ace.",
    ),
    (
        *("KQT", "xxx", 2),
        "Lead low to the king. If it loses, finesse the ten (against perfect defence, cash the "
        "queen); if it holds, lead low to the queen.",
    ),
    (
        *("KQ9xx", "xxx", 4),
        "Lead low to the king. If West plays an honour, cover it if you can and then lead low to "
        "the queen; otherwise finesse the nine.",
    ),
    (
        *("AKQ9", "xxx", 4),
        "Cash the ace and king. If East has played an honour, finesse the nine; otherwise cash "
        "the queen.",
    ),
    ("AQ987", "J42", 5, "Run the jack. If it loses, cash the ace; otherwise finesse the nine."),
    (
        *("AJxx", "K9xx", 4),
        "Finesse the jack. If West plays the queen, win with the ace and then cash the jack; "
        "otherwise cash the ace.",
    ),
    (
        *("KQTxx", "xxx", 4),
        "Lead low to the king. If West plays the ace, play low and then cash the king; otherwise "
        "finesse the ten.",
    ),
    (
        *("K42", "863", 1),
        "Lead low to the eight (or duck, if East plays a higher card), then lead low to the king.",
    ),
    (
        *("AKQT", "xxx", 4),
        "Cash the ace and king. If East shows out, finesse against West; otherwise cash the queen.",
    ),
    (
        *("AKT9x", "xxxx", 5),
        "Cash the ace. If East shows out, finesse against West; if East drops an honour, finesse "
        "the ten; otherwise cash the king.",
    ),
]
NO_ENTRY = [
    ("AK752", "43", 4, "Duck a round, then lead low to the ace, and then cash the king."),
    ("A8652", "743", 3, "Duck two rounds, then lead low to the ace."),
    ("AQ652", "43", 4, "Duck a round, then finesse the queen."),
    ("AKJT9", "Q", 5, "Overtake the queen with the ace, then play from the top."),
    ("AJT93", "KQ", 5, "Cash the king, then overtake the queen with the ace."),
    (
        "AQ852",
        "K973",
        5,
        "Cash the king, then lead low to the ace, and then overtake the nine with the queen.",
    ),
]


@pytest.mark.parametrize(("north", "south", "tricks", "words"), NO_ENTRY)
def test_the_ducks_and_overtakes_are_told(north, south, tricks, words):
    assert (
        line_in_words(solved(north, south, entries=Entries(0, ANY)).targets[tricks].line) == words
    )


def check_literally(lines):
    words = lines_in_words(lines)
    assert len(set(words.values())) == len({line.tricks for line in lines})
    for line in lines:
        for told in (words[line], line_in_words(line, longest=60)):
            assert "usually" in told.lower() or not shortfall(line, told), told
        if "usually" not in words[line].lower():
            assert not shortfall(line, words[line], State.choices), words[line]


@pytest.mark.parametrize("holding", COMMON[::4])
def test_a_player_who_follows_the_words_gets_the_result(holding):
    check_literally(solved(*holding.split("/")).lines)


@pytest.mark.parametrize("holding", COMMON[1::8])
@pytest.mark.parametrize("entries", [Entries(0, ANY), Entries(1, 1, Seat.SOUTH)])
def test_so_does_one_who_is_short_of_entries(holding, entries):
    check_literally(solved(*holding.split("/"), entries=entries).lines)


@pytest.mark.parametrize("holding", ["J9x/A8xxx", "AKQ9/xxx", "ATxx/Qxx", "AQ64/J82"])
def test_words_that_can_fail_say_so_and_say_where_the_rest_is(holding):
    for line, words in lines_in_words(solved(*holding.split("/")).lines).items():
        fails = shortfall(line, words, State.choices) > 0
        assert ("usually" in words) == ("Card by card has" in words) == fails, words


@pytest.mark.parametrize("holding", ["AJ93/K87", "Q653/JT4", "T32/K84", "K42/QT865", "2/AJ765"])
def test_words_that_a_falsecard_would_defeat_are_mended(holding):
    lines = solved(*holding.split("/")).lines
    assert "usually" not in " ".join(lines_in_words(lines).values())
    check_literally(lines)


def every_line(north, south, entries=UNLIMITED):
    play = SuitPlay(north, south, entries=entries)
    return list(play.views(play.solution(UNWATCHED)).words.values())


@pytest.mark.parametrize(
    ("north", "south", "words"),
    [
        ("Q9xx", "Axxx", "Finesse the nine (or duck, if West plays an honour), then cash the ace."),
        ("Jxx", "AKxx", "Cash the ace and king, then keep leading the suit."),
        ("AKQ9x", "x", "Finesse the nine."),  # and not either way
    ],
)
def test_rivals_make_no_idle_distinctions(north, south, words):
    assert words in every_line(north, south)


def test_a_rival_does_not_point_to_card_by_card_which_cannot_play_it():
    *_, rival = every_line("K962", "J3")
    assert "usually" in rival and rival.endswith(("are left out.", "barring falsecards."))


def test_a_stranded_winner_is_not_said_to_be_cashed():
    assert "Cash the king and queen." in every_line("AJxxx", "KQ", Entries(0, ANY))


def test_the_literal_player_notices_wrong_words():
    line = solved("AKJxx", "xxxx").average.line
    assert shortfall(line, "Cash the ace, then finesse the jack.") == pytest.approx(468 / 2300)


def test_lines_that_differ_only_in_rare_cases_read_differently():
    check_literally(solved("J9x", "A8xxx").lines)


def test_the_practical_play_gains_against_plain_defence():
    line = solved("KQT", "xxx").average.line
    words, lies = line_in_words(line), line.problem.lies

    def chance(perfect_defence):
        taken = partial(tricks_taken, words, line.problem, perfect_defence=perfect_defence)
        return Fraction(sum(n for west, n in lies.holdings() if taken(west) >= 2), lies.total)

    assert line.chance(2) <= chance(True) < Fraction(3, 4) < chance(False)


@pytest.mark.parametrize(("north", "south", "tricks", "words"), BOOK)
def test_lines_read_as_in_a_book(north, south, tricks, words):
    assert line_in_words(solved(north, south).targets[tricks].line) == words


def test_the_marked_finesse_is_the_first_thing_left_out():
    words = line_in_words(solved("AKT9x", "xxxx").average.line, longest=100)
    assert (
        words == "Cash the ace. If East drops an honour, finesse the ten; otherwise cash the king."
    )


@pytest.mark.parametrize(
    ("north", "south", "tricks", "defence", "declarer"),
    [
        ("AKT9x", "xxxx", 5, "J7 8", "A2 3T"),
        ("AKT9x", "xxxx", 5, "87 J", "A2 K3"),
        ("AKT9x", "xxxx", 5, "-7 8", "A2 3T"),
        ("AKT9x", "xxxx", 5, "-7 Q", "A2 3K"),
        ("AK43", "J52", 3, "67 8", "A2 3J"),
        ("AK43", "J52", 3, "67 Q", "A2 35"),
        ("AJT98", "5432", 4, "6K 7", "2J 3T"),
        ("AQT98", "5432", 5, "K", "2A"),
    ],
)
def test_the_cards_follow_the_words(north, south, tricks, defence, declarer):
    walk = follow(solved(north, south).targets[tricks].line)
    for mark in defence.replace(" ", ""):
        walk = _on(_on(walk).after(RANK_MARKS.get(mark.lower())))
    ours = "".join(rank.letter for seat, rank in walk.played if seat.side is Side.NS)
    assert ours.startswith(declarer.replace(" ", ""))


def _on(walk):
    return _on(walk.after(walk.line_card.rank)) if walk.line_card else walk
