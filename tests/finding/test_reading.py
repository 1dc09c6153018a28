import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridgecalc.finding.findings import Lookup, MenuChoice, PastedText, SavedChoice, Scope
from bridgecalc.finding.reading import find
from bridgecalc.model.board.text import parse_board

BLANK = Scope(commands=("Print", "Larger text"), saved=("Tuesday board 7",))
TWO_HANDS = Scope(parse_board("N: 432.AJ93.K32.Q32; S: A5.KT82.AQ54.K54"), is_blank=False)
PRE_EMPT = Scope(parse_board("E: 7 clubs"), is_blank=False)
LINK = "https://www.bridgebase.com/tools/handviewer.html?lin=md|1SAKQ2HK73DJ52CQ84"


def said(text, scope=BLANK):
    return [finding.words for finding in find(text, scope).findings]


@pytest.mark.parametrize(
    ("texts", "tab", "fields"),
    [
        (
            "5|five|How do five split?|5 missing|3-2|4–1 break|8 card fit",
            "splits",
            {"missing": "5"},
        ),
        ("Qxxx|qxxx|missing the Q x x x|♥Qxxx", "splits", {"missing": "Qxxx", "view": "layouts"}),
        ("432", "splits", {"missing": "432", "view": "layouts"}),
        ("5 6", "splits", {"missing": "5", "second": 6, "view": "two"}),
        (
            "AJ9x Kxx|aj9x/kxx|How do I play A J 9 x opposite K x x?|AJ9x-Kxx|AJ9x - Kxx",
            "suit-play",
            {"north": "AJ9x", "south": "Kxx", "aim": "None"},
        ),
        ("AK10x xx for 3 tricks", "suit-play", {"north": "AKTx", "aim": "3"}),
        ("AKQ102 -|AKQT2 opposite void", "suit-play", {"north": "AKQT2", "south": "-"}),
        ("4432|4-4-3-2|2 3 4 4|odds of a 4432 hand", "patterns", {"filter": "4-4-3-2"}),
        ("5=4=3=1", "patterns", {"filter": "5=4=3=1", "view": "SHAPE"}),
        ("15-17|15 – 17|15 to 17|15-17 hcp", "points", {"low": 15, "high": 17, "holder": "NORTH"}),
        ("25+", "points", {"low": 25, "high": 40, "holder": "NS"}),
        ("7 losers", "points", {"strength": "LOSERS", "low": 7, "high": 7}),
        ("2.5 quick tricks", "points", {"strength": "QUICK_TRICKS", "low_half": "5"}),
        ("1NT P 2C|1n pass 2♣|1NT-2C", "odds", {"events": [["", "auction: N 1NT P 2C"]]}),
        ("W: has HQ|the chance that W: has HQ?", "odds", {"events": [["", "W: has HQ"]]}),
        ("15-17 balanced", "odds", {"events": [["", "N: 15-17 hcp, balanced"]]}),
        ("5 spades", "odds", {"events": [["", "N: 5 spades"]]}),
        (
            "yarborough|Yarb|yarbrough|what are the odds of a Yarborough?",
            "draws",
            {"example": "Yarborough: the classic"},
        ),
        ("finesse|finesses", "suit-play", {"north": "AQ", "south": "xx"}),
        ("card by card", "suit-play", {"stepping": True}),
        ("poker", "draws", {"mode": "poker"}),
        ("opening lead", "tricks", {"view": "leads"}),
    ],
)
def test_the_first_reading(texts, tab, fields):
    for text in texts.split("|"):
        first = find(text, BLANK).findings[0]
        assert (first.tab, first.board) == (tab, None), text
        assert {name: first.fields[name] for name in fields} == fields, text


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("5", ["How five missing cards split", "A hand with exactly 5 points"]),
        ("5-4", ["How nine missing cards split, 5-4 among", "The hand patterns with 5-4"]),
        ("1NT P 2C", ["How often the hands fit", "Take the auction as known", "How many auctions"]),
        ("a 5-card major", ["a major of at least five", "a major of exactly five"]),
        ("W: has HQ", ["The chance that West has", "Take as known: West has"]),
        ("AKQ2 K73 J52 Q84", ["South holds", "North holds", "West holds", "East holds"]),
    ],
)
def test_every_reading_is_offered(text, readings):
    assert all(part in words for part, words in zip(readings, said(text), strict=True))


def test_a_length_that_may_be_a_bid_is_offered_as_both():
    words = said("E: 3H")
    assert words[0] == "The chance that East has exactly three hearts"
    assert "Take the auction as known: 3♥, with East dealing" in words


def test_commands_saved_situations_links_and_scripts():
    assert find("print", BLANK).findings[0] == MenuChoice("Print")
    assert find("zoom", BLANK).findings == (MenuChoice("Larger text"),)
    assert find("tues 7", BLANK).findings == (
        SavedChoice("Open “Tuesday board 7”", "Tuesday board 7"),
    )
    assert find(LINK, BLANK).findings == (PastedText("Open this deal", LINK),)
    assert said("condition hcp(north) > 21") == ["Open this script"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("xyzzy", "Nothing found. Try"),
        ("4442", "4-4-4-2 is 14 cards"),
        ("41", "only 40 points"),
        ("AQx AQx", "The ace is in both hands"),
        ("AQQx", "The queen is given twice"),
        ("AQ xx for 3", "1 to 2 tricks"),
        ("West has five spdes", "“spdes”"),
        ("1S P 1C", "insufficient"),
        ("https://example.com/abc", "no cards in it"),
        pytest.param("x" * 200, "a suit has 13", id="a key held down"),
        pytest.param("." * 900, "Nothing found", id="another"),
        pytest.param("5 " * 600, "too long", id="too long"),
    ],
)
def test_nothing_found_says_why(text, cause):
    found = find(text, BLANK)
    assert found.findings == ()
    assert cause in found.complaint


def test_two_hands_settle_which_suit_has_five_missing():
    hearts, afresh, *_ = find("5", TWO_HANDS).findings
    assert hearts.words == "How five missing hearts split, given what is known"
    assert (hearts.fields["suit"], hearts.board) == ("HEARTS", None)
    assert afresh.words == "How five missing cards split (clears what is known)"
    assert not afresh.board.hands
    assert said("4", TWO_HANDS)[0] == "How four missing cards split (clears what is known)"


def test_typed_holdings_never_give_way_to_known_ones():
    assert said("AJ9x Kxx", TWO_HANDS) == ["How to play AJ9x opposite Kxx (clears what is known)"]
    assert said("AJ9x Kxx", PRE_EMPT) == [
        "How to play AJ9x opposite Kxx, given what is known",
        "How to play AJ9x opposite Kxx (clears what is known)",
    ]


def test_a_hand_and_an_auction_join_what_is_known():
    board = find("A5.KT82.AQ54.K54", PRE_EMPT).findings[0].board
    board = find("432.AJ93.K32.Q32", Scope(board, False)).findings[0].board
    assert board.hands == TWO_HANDS.board.hands & PRE_EMPT.board.hands
    [bid] = [each for each in find("E 3C X", Scope(board, False)).findings if "Take" in each.words]
    assert str(bid.board) == f"{board}; auction: E 3C X"


def test_two_hands_are_north_and_south():
    [both] = find("432.AJ93.K32.Q32 opposite A5.KT82.AQ54.K54", BLANK).findings
    assert both.board == TWO_HANDS.board


def test_a_card_seen_joins_what_is_known():
    board = find("East dropped the HQ", TWO_HANDS).findings[0].board
    assert board == parse_board(f"{TWO_HANDS.board}; East dropped the HQ")


def test_a_bid_with_no_meaning_is_given_no_chance():
    assert not any("How often" in words for words in said("7NT"))


def test_only_the_start_of_a_word_waits_for_more():
    waits = {text: find(text, BLANK).is_half_typed for text in ("p", "pri", "QJ", "Kxx", "5")}
    assert [text for text in waits if waits[text]] == ["p", "pri"]


PIECES = [
    *'AKQJTx0123456789-+=.,:;/?(){}"♠♥ ²٥İ\n',
    *("10", " ", " ", "NT", " P ", "N: ", "has ", "hcp", " or ", "void", " for ", "fit", "play: "),
    *("auction: ", "AKQ2.K73.J52.Q84", "spades", "five", "opposite", " by ", "dropped ", "SJ"),
]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from(PIECES), max_size=7).map("".join) | st.text(max_size=12),
    st.sampled_from([BLANK, TWO_HANDS, PRE_EMPT]),
)
def test_any_text_has_readings_or_a_complaint(text, scope):
    found = find(text, scope)
    assert bool(found.findings) + bool(found.complaint) == bool(text.strip())
    for each in found.findings:
        if isinstance(each, Lookup) and each.board and not scope.is_blank:
            is_kept = each.board.hands & scope.board.hands == each.board.hands
            assert is_kept or "clears" in each.words or "in place of" in each.words
