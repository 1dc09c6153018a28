"""Every bridge question follows a board, from any seat, and none calls a weight a count."""

import re
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from bridgecalc.errors import InputError
from bridgecalc.files.export import to_json
from bridgecalc.model.board.events import parse_event
from bridgecalc.model.board.text import parse_board, parse_given
from bridgecalc.model.cards import Rank, Seat, Side, Suit, ranks_in
from bridgecalc.model.classic.splits import A_PRIORI, Split
from bridgecalc.model.counting import count
from bridgecalc.model.one_suit.main_suit import main_suit
from bridgecalc.model.progress import UNWATCHED
from bridgecalc.model.situation import parse_situation
from bridgecalc.model.suit_play.entries import UNLIMITED, Entries
from bridgecalc.model.suit_play.solver import solve
from bridgecalc.reports.counts.deals import HandsAndDeals
from bridgecalc.reports.hands.lengths import BestFit, SuitLength, TotalTrumps
from bridgecalc.reports.hands.patterns import Patterns
from bridgecalc.reports.hands.points import Points
from bridgecalc.reports.odds.events import Event, Odds
from bridgecalc.reports.odds.example_deals import ExampleDeals
from bridgecalc.reports.odds.story import Story
from bridgecalc.reports.reseated import reseated
from bridgecalc.reports.splits.choice import basis_for
from bridgecalc.reports.splits.layouts import Layouts
from bridgecalc.reports.splits.who_holds import WhoHolds
from bridgecalc.reports.style import Style
from bridgecalc.reports.suit_play.question import SuitPlay
from bridgecalc.reports.suit_play.wording import lines_in_words
from bridgecalc.reports.text import to_text
from tests.literal_player import shortfall
from tests.plays import NINE_TRUMPS, random_board, twin_weights

CARDS = "H5 H2 H6 HA SK S4 S2 S5 S7 S6"
GIVEN = parse_given(f"{NINE_TRUMPS}; play: 4S by S, {CARDS}")
SPADES = basis_for(A_PRIORI, GIVEN, Suit.SPADES)
DROP = 1 - Fraction(1178, 2465)


def chances(report, key="probability"):
    place = [column.key for column in report.table.columns].index(key)
    return {row.label: row.cells[place] for row in report.table.rows if row.cells[place]}


@pytest.mark.parametrize(
    "question",
    [
        SPADES.splits(None, False),
        SPADES.overview(False),
        SPADES.two_suits(Suit.CLUBS, (Split(2, 2), Split(4, 4)), False),
        Layouts("", SPADES),
        Layouts("", basis_for(A_PRIORI, GIVEN, Suit.CLUBS)),
        WhoHolds(Suit.SPADES, GIVEN),
        Patterns(seat=Seat.WEST, given=GIVEN),
        Points(holder=Seat.WEST, given=GIVEN),
        SuitLength(Seat.WEST, Suit.CLUBS, GIVEN),
        BestFit(Side.EW, GIVEN),
        TotalTrumps(GIVEN),
        Odds((Event(parse_situation("W: has SQ")),), GIVEN),
        ExampleDeals(GIVEN),
        SuitPlay(basis=SPADES),
    ],
    ids=lambda question: type(question).__name__,
)
def test_no_weight_is_shown_as_a_number_of_deals(question):
    whole = question.answer()
    for report in (whole, *whole.related):
        assert not re.search(r"\d,\d{3},\d{3}|× 10", to_text(report, Style(), working=True))
        assert not re.search(r'"count"|"total"', to_json(report))


def test_the_deals_that_fit_are_still_counted():
    assert chances(HandsAndDeals(GIVEN).answer(), "count")["Deals that fit"] == 352_716


@pytest.mark.parametrize("seed", range(12))
def test_the_suit_tables_agree_with_the_twin_from_any_seat(seed):
    board = random_board(Random(seed), 36)
    weights, given = twin_weights(board), board.situation
    suit = min(board.view.hidden - set(board.cards)).suit
    basis = basis_for(A_PRIORI, given, suit)
    first, second = basis.viewers_seating.pair
    assert {first, second} == set(board.view.unseen)

    def chance(test):
        return sum(w for deal, w in weights.items() if test(deal)) / sum(weights.values())

    def lengths(deal):
        return "-".join(str(len(ranks_in(deal[seat], suit))) for seat in (first, second))

    splits = basis.splits(None, True).answer()
    assert splits.table.columns[0].title == f"{first.word}-{second.word}"
    expected = {n: chance(lambda d, n=n: lengths(d) == n) for n in map(lengths, weights)}
    assert chances(splits) == expected
    layouts = reseated(Layouts("", basis), basis.viewers_seating).answer()
    assert layouts.table.columns[0].title == f"{first.word}|{second.word}"
    for split, share in expected.items():
        rows = chances(layouts).items()
        assert share == sum(
            p
            for row, p in rows
            if f"{len(row.split('|')[0].strip('-'))}-" == split[: split.index("-") + 1]
        )
    left = [card for card in board.view.hidden - set(board.cards) if card.suit is suit]
    held = {card.symbol: chance(lambda deal, card=card: card in deal[first]) for card in left}
    assert chances(WhoHolds(suit, given).answer(), first.word.lower()) == {
        card: share for card, share in held.items() if share
    }


@pytest.mark.parametrize("seed", range(8))
def test_suit_play_is_given_the_cards_that_are_left(seed):
    board = random_board(Random(seed), 32)
    board = board.seen_by(board.play.declarer)
    weights, suit = twin_weights(board), main_suit(board.situation)
    basis = basis_for(A_PRIORI, board.situation, suit)
    combination, lies = basis.holdings("", "", UNWATCHED)

    def left(deal, seat):
        return tuple(ranks_in(deal[basis.declarers_seating.real(seat)] - set(board.cards), suit))

    assert combination == (left(board.deal, Seat.NORTH), left(board.deal, Seat.SOUTH))
    assert lies.missing
    for size in range(len(lies.missing) + 1):
        for west in combinations(lies.missing[::-1], size):
            share = sum(w for deal, w in weights.items() if left(deal, Seat.WEST) == west)
            assert Fraction(lies.deals(west), lies.total) == share / sum(weights.values())


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        (
            str(GIVEN),
            "North AJT3, South 987 in spades, as left at trick 3, after South’s seven",
        ),
        (
            "E: AJTxx.Kxx.Qxx.xx; W: Kxxx.AQx.AKx.Axx; play: 4S by W, Hx x x A SK x x x",
            "East AJT",
        ),
    ],
)
def test_finesse_or_drop(text, asked):
    basis = basis_for(A_PRIORI, parse_given(text))
    report = reseated(SuitPlay(basis=basis), basis.declarers_seating).answer()
    assert report.question.startswith(asked)
    assert abs(chances(report)["4"] - DROP) < (Fraction(1, 100) if "x" in text else 1e-12)


def test_what_is_kept_from_card_to_card_changes_no_figure():
    hands = "N: AJ93.K32.Q32.432; S: K87.AQ4.AK54.A65; play: 3NT by S"
    board, lines = parse_board(f"{hands}, CK 2 7 5, CQ 3 H5 6, CJ 4 H6 A, DA 6 2 7, DK H7"), set()
    for cards in range(len(board.cards) + 1):
        play = SuitPlay(basis=basis_for(A_PRIORI, board.after_cards(cards).situation, Suit.SPADES))
        kept, fresh = play.solution(UNWATCHED), solve(play.problem(UNWATCHED))
        assert kept.average.line.results.mean() == fresh.average.line.results.mean()
        for target, (line, _) in fresh.targets.items():
            assert kept.targets[target].line.chance(target) == line.chance(target)
        for line, words in lines_in_words(kept.lines).items():
            assert "usually" in words or not shortfall(line, words)
        lines.add(id(kept.average.line.outline))
    assert 1 < len(lines) < len(board.cards) / 2


def test_an_error_names_the_real_seats():
    given = parse_given("E: AJT32.K32.Q32.32; S: Q65.JT98.J98.KQJ; play: 4S by W, H5")
    basis = basis_for(A_PRIORI, given, Suit.SPADES)
    with pytest.raises(InputError, match="Give West's spades"):
        reseated(SuitPlay(basis=basis), basis.declarers_seating).answer()
    assert Rank.QUEEN in basis.holdings("", "K987", UNWATCHED)[1].missing


@pytest.mark.parametrize(
    ("hands", "played", "told"),
    [
        ("AT432 K987", ("xx", "J"), "W followed to two spades; E dropped the SJ"),
        ("A9432 K87", ("T", "x"), "W dropped the ST; E followed to one spade"),
        ("AQ432 987", ("x", "xJ"), "W followed once in spades; E dropped SJ on the second spade"),
    ],
)
def test_the_played_boxes_agree_with_the_play(hands, played, told):
    north, south = hands.split()
    known = f"N: {north}.K32.Q32.32; S: {south}.AQ4.AK4.{'A654'[: 7 - len(south)]}"

    def layouts(given, played=("", "")):
        return chances(
            Layouts("", basis_for(A_PRIORI, parse_given(given), Suit.SPADES), played).answer()
        )

    assert layouts(known, played) == layouts(f"{known}; {told}")
    with pytest.raises(InputError, match="already has cards of this suit played"):
        layouts(f"{known}; {told}", played)


def test_who_holds_each_card_of_a_defenders_hand():
    given = parse_situation("W: AJT32.K32.Q32.32")
    assert chances(WhoHolds(Suit.CLUBS, given).answer(), "east")["♣A"] == Fraction(1, 3)


def line_after(cards):
    given = parse_given(f"{NINE_TRUMPS}; play: 4S by S, {cards}")
    return SuitPlay(basis=basis_for(A_PRIORI, given, Suit.SPADES)).answer()


def test_a_line_goes_on_from_the_cards_on_the_table():
    report = line_after("CK 2 H5 CA, SK 4 2 5, S7 6")
    assert chances(report)["4"] == Fraction(4, 5)
    assert report.headline[-1] == " Now play North’s ace."
    assert "run the seven" in to_text(line_after("C6 2 7 A, SK 4 2 H5, S7 6"), Style()).lower()


def in_third_hand(north, south, cards, entries=UNLIMITED):
    given = parse_given(
        f"N: {north}.5432.{'765432'[: 7 - len(north)]}.32; "
        f"S: {south}.AK.{'AKQJT9'[: 7 - len(south)]}.AKQJ; play: 3NT by S, C5 2 6 A, {cards}"
    )
    return SuitPlay(basis=basis_for(A_PRIORI, given, Suit.SPADES), entries=entries).answer()


@pytest.mark.parametrize(
    ("north", "south", "cards", "words", "card"),
    [
        ("AQT5", "432", "S2 K", "Win with the ace, then finesse the ten.", "ace"),
        ("AJ95", "432", "S2 T", "Cover with the jack, then finesse the nine.", "jack"),
        ("AQT5", "432", "S2 6", "Finesse the ten, then finesse the queen.", "ten"),
        ("A65", "K432", "S2 Q", "Play low, then cash the ace and king.", "five"),
        ("AQT5", "432", "S2 H7", "Play low, then play from the top.", "five"),
        ("AQJ92", "K87", "S7 H7", "Win with the ace, then finesse against East.", "ace"),
    ],
)
def test_the_words_start_with_the_card_to_play_now(north, south, cards, words, card):
    report = in_third_hand(north, south, cards)
    assert report.extras["average"]["line"].startswith(words)
    assert report.headline[-1] == f" Now play North’s {card}."


def test_an_honour_thrown_under_second_hands_is_an_unblock():
    compared = in_third_hand("J7", "QT82", "S2 K", Entries(1, 1)).related[0]
    assert "Unblock the jack, then finesse the eight." in to_text(compared, Style())


@pytest.mark.parametrize(
    ("cards", "asked", "ending"),
    [
        ("S4", "after West’s four", "Play North’s two, three, ten or jack."),
        ("S4 2 Q", "after West’s four, North’s two and East’s queen", "Play South’s king."),
        ("H5 2 6 A, S7 4 J", "after South’s seven, West’s four and North’s jack", "is to play."),
        ("H5 2 6 A, D4 S4", "after South’s four and West’s ruff", ""),
    ],
)
def test_the_card_to_play_in_the_middle_of_a_trick(cards, asked, ending):
    given = parse_given(f"{NINE_TRUMPS}; play: 4S by S, {cards}")
    suit = Suit.DIAMONDS if "ruff" in asked else Suit.SPADES
    play = SuitPlay(basis=basis_for(A_PRIORI, given, suit))
    report = play.answer()
    assert report.question.endswith(asked)
    assert report.headline[-1].endswith(ending)
    with pytest.raises(InputError, match="Finish the trick"):
        play.problem(UNWATCHED)


def test_second_hand_cannot_take_back_the_card_that_he_played():
    """With KQ he could have split them, and made sure of a trick."""
    given = parse_given("N: AJ.5432.5432.432; S: 32.AKQJ.AKQJ.AKQ; play: 3NT by S, H6 2 7 A, S2 4")
    report = SuitPlay(basis=basis_for(A_PRIORI, given, Suit.SPADES)).answer()
    both = parse_situation("W: has SK SQ")
    assert chances(report)["2"] == Fraction(count(given & both), count(given))


STRONG_SOUTH = 'script: "hcp(south) >= 20"'


def test_a_story_starts_from_the_script():
    board = parse_board(f"auction: N P; {STRONG_SOUTH}")
    report = Story(board, parse_situation("S: 20+ hcp")).answer()
    assert [row.cells[1] for row in report.table.rows] == [1]


def test_an_auction_as_an_event_keeps_its_script():
    event = parse_event(f"auction: N 1NT; {STRONG_SOUTH}")
    assert count(event) == count(parse_event("S: 20+ hcp; auction: N 1NT"))
    assert event.words.startswith("the script; ")


def test_one_board_is_singular():
    event = (Event(parse_situation("N: 4 aces")),)
    assert "in 1 such board:" in Odds(event, boards=1).answer().working[-2][0]
    with pytest.raises(InputError, match=r"2 times in 1 board\."):
        Odds(event, boards=1, times=2).answer()
