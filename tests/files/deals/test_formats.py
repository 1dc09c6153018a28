import csv
from pathlib import Path
from urllib.parse import quote

import numpy as np
import pytest

from bridgecalc.errors import MalformedError
from bridgecalc.files.deals import Pasted
from bridgecalc.model.audit.census import Census
from bridgecalc.model.audit.packed import fair_deals
from bridgecalc.model.cards import Seat, write_hand
from tests.dealers import NUMBERED, WRITERS, as_bri, as_dge, as_dlm, as_dup, written
from tests.records import read_boards

HANDS = ["AKQ2.K73.J52.Q84", ".QJT98.AT9.KJT97", "JT987.A2.KQ3.A32", "6543.654.8764.65"]
D = "N:" + " ".join(HANDS)
TAG = f'[Deal "{D}"]'
OTHER = '[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]'
M = "SJT987HA2DKQ3CA32,S6543H654D8764C65,SAKQ2HK73DJ52CQ84,"
VIEWER = "https://www.bridgebase.com/tools/handviewer.html"
SEATS = "s=sjt987ha2dkq3ca32&w=s6543h654d8764c65&n=sakq2hk73dj52cq84"
DEALS = fair_deals(5, np.random.default_rng(7))
PUBLIC = Path(__file__).parents[3].parent / "shared" / "deals"


def read(content):
    return read_boards([Pasted(content if isinstance(content, bytes) else content.encode())])


def problems(boards):
    return [(problem.place, problem.cause) for problem in boards.problems]


def numbers(boards):
    return [boards[index].number for index in range(len(boards))]


@pytest.mark.parametrize(
    "content",
    [
        f'[Deal "E:{" ".join(HANDS[1:] + HANDS[:1])}"]',
        f'[Deal "W:{" ".join(HANDS[3:] + HANDS[:3])}"]',
        f'[Board "?"]\n{{a note}}\n[Dealer "W"] {TAG}',
        f"{TAG}\n\nDealt 900 hands",
        *(TAG.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        f'[Event "Café\x85"]\n{TAG}'.replace(" .Q", "\xa0.Q").encode("latin-1"),
        f"[Deal “{D}”]".encode("cp1252"),
        TAG.lower(),
        TAG.upper(),
        TAG.replace("AKQ2", "ＡＫＱ２"),
        TAG.replace("T", "10").replace("AKQ2", "2QAK"),
        TAG.replace(" .Q", "  –.Q"),
        TAG.replace(HANDS[0], "SAKQ2.HK73.DJ52.CQ84").replace(HANDS[2], "♠JT987♥A2♦KQ3♣A32"),
        TAG.replace(HANDS[1], "-"),
        TAG.replace(" JT987", "\nJT987"),
        TAG.replace("JT987", "JT9\n87"),
        f"[ Deal\t'{D}' ]",
        f"[Deal {D}]",
        f"Monday's 5\" pairs [results]; see {VIEWER}?x=1\n{TAG}",
        f'[Event "a \\"{{\\"; b"] {TAG}',
        f'[Deal ""]\n\n[Deal "?"]\n\n{TAG}\n\n[Room "Closed"]\n\n[Deal "N:- - - -"]',
        f"% {OTHER}\n; {OTHER}\n{{\n\n{OTHER}\n}}{TAG} ; {OTHER}",
        f"{{ a {{ b }} {TAG}",
        f'[ScoreTable "Names"]\n"Smith {{sub"\n{TAG}',
        f"{TAG}\x1a\0\0\0",
        D,
        f"Board 1  {D.lower()}\n",
        f"The deal was {D}.",
        f"https://club.example/?s=hands\n{D}",
        "n AKQ2.K73.J52.Q84 e .QJT98.AT9.KJT97 s JT987.A2.KQ3.A32 w 6543.654.8764.65 19",
        f"1. E Both {D[2:]} #1N-P",
        f"http://ben.example/bridge.html?deal=('{D[2:]}', 'N None')&P=0",
        f"{HANDS[3]} {' '.join(HANDS[:3])}:7676656554544343AAAA",
        "AKQ2 K73 J52 Q84| QJT98 AT9 KJT97|JT987 A2 KQ3 A32|6543 654 8764 65",
        "H N:AKQ2.K73.J52.Q84:.QJT98.AT9.KJT97:JT987.A2.KQ3.A32:",
        "H E;.QJT98.AT9.KJT97:JT987.A2.KQ3.A32;6543.654.8764.65:AKQ2.K73.J52.Q84",
        *(mark.join(".".join(HANDS).split(".")) for mark in ",;\t"),
        f"md|1{M}|nt|like N:{OTHER[9:-2]}|",
        f"md|1{M}|",
        f"md|4{M}|",
        f"MD|2{M[:-1].lower()}|",
        f"md|3{M}SHQJT98DAT9CKJT97|",
        f"md|3{M}HQJ1098DA109CKJ1097|",
        f"md|3{M[:20]}\n{M[20:]}|",
        f"pn|,,,|md|3{M}|mb|1N|mb|p|mb|p|mb|p|pc|HQ|pc|H2|",
        f"nt|100% {{ md|pg||md||nt|see tinyurl.com/x|md|3{M}",
        f"{VIEWER}?lin=pn|a b,c,d,e|md|3{M}|",
        f"{VIEWER}?bbo=y&lin={quote(f'st||md|3{M}|sv|o|')}",
        f"{VIEWER}?lin=st||md%7c3{M.replace(',', '%2C')}|",
        f"https://mail.example/?url={quote(f'{VIEWER}?lin=' + quote(f'md|3{M}|'), safe='')}",
        f"Look: {VIEWER}?sn=Jo%20Bloggs&{SEATS}&d=n&a=1nppp.",
        f'<a href="{VIEWER}?{SEATS.upper().replace("&", "&amp;")}">',
    ],
)
def test_each_of_these_is_the_same_one_deal(content):
    boards = read(content)
    assert (len(boards), boards.repeats, boards.problems) == (1, 0, ())
    assert [write_hand(hand) for hand in boards[0].deal] == HANDS


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\r\r\n").encode("utf-8-sig"),
        lambda text: f"Soirée: 2 sessions\r\n\r\n{text}\r\nThe end".encode("utf-16"),
        lambda text: text.swapcase().replace("\0", " ").encode(),
    ],
)
def test_every_format_however_it_is_saved(writer, save):
    boards = read(save(written(DEALS, writer)))
    assert boards.hands.tolist() == DEALS.tolist()
    assert numbers(boards) == ([1, 2, 3, 4, 5] if writer in NUMBERED else [None] * 5)
    assert boards.problems == ()


@pytest.mark.skipif(not PUBLIC.is_dir(), reason="other programs' files are not part of the project")
def test_files_written_by_other_programs():
    with (PUBLIC / "expected.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    assert rows
    for row in rows:
        boards = read_boards([PUBLIC / row["file"]])
        north = Census(boards.complete()).points(Seat.NORTH)
        expected = (int(row["distinct_deals"]), int(row["north_hcp_total"]), ())
        assert (north.deals, north.seen, boards.problems) == expected, row["file"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (TAG.replace("AKQ2", "AKQ3"), "The spade three is in two hands."),
        (TAG.replace("AKQ2", "AKK2"), "The spade king is given twice."),
        (TAG.replace("AKQ2", "AKZ2"), "“Z” in “AKZ2” is not a rank."),
        (TAG.replace("AKQ2", "AKQ32").replace("6543", "654"), "North has 14 cards."),
        (TAG.replace("N:", ""), "does not start with a seat"),
        (TAG.replace("K73.", "K73"), "“AKQ2.K73J52.Q84” is not a hand of four suits."),
        (TAG[:40], "The deal should have 4 hands, and has 2."),
        (f"md|1{M}SA,SK|", "The deal should have 4 hands, and has 5."),
        ("{ never closed", "never closed"),
        ("https://tinyurl.com/abcdef", "holds no cards"),
    ],
)
def test_a_bad_record_is_reported_and_the_rest_are_kept(bad, cause):
    boards = read(f"{TAG}\r\n\r\n{bad}\r\n{OTHER}\r\n")
    [problem] = boards.problems
    assert str(problem).startswith("Pasted text, line 3: ")
    assert cause in problem.cause
    assert len(boards.complete()) == 2


def test_a_bad_deal_without_a_tag_is_reported_too():
    boards = read(f"{D}\n{D[:-4]}")
    assert problems(boards) == [(2, "“6543.654.876” is not a hand of four suits.")]


def test_an_unclosed_comment_is_not_closed_by_the_next_comment():
    boards = read(f"{{ oops\n{TAG}\n\n{{ a note }}\n{OTHER}")
    assert (len(boards), [place for place, _ in problems(boards)]) == (2, [1])


@pytest.mark.parametrize(
    "partial",
    [
        '[Deal "N:AK... Q.2.. J.3.. T.4.."]',
        f'[Deal "N:{HANDS[0]} - {HANDS[2]} -"]',
        f"{VIEWER}?s=sakxxhqx",
    ],
)
def test_an_incomplete_board_can_be_studied_but_is_not_audited(partial):
    boards = read(f"{partial}\n\n{TAG}")
    assert (len(boards), len(boards.complete())) == (2, 1)
    assert problems(boards)[0][1].startswith("Not a complete deal")


def test_repeats_count_once_in_their_first_seating():
    swapped = " ".join([HANDS[1], HANDS[0], *HANDS[2:]])
    turned = [TAG.replace("N:", f"{seat}:") for seat in "ESWN"]
    boards = read("\n".join([*turned, '[Deal "#"]', f"md|1{M}|", f'[Deal "N:{swapped}"]']))
    assert (len(boards), boards.repeats) == (2, 5)
    assert write_hand(boards[0].deal[Seat.EAST]) == HANDS[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f'{TAG}[Board "7"]\n{OTHER}[Board "8"]', [7, 8]),
        (f'{TAG}\n \n[Board "8"]\n{OTHER}', [None, 8]),
        (f'[Board "7"]\n{TAG}\n\n[Board "#"]\n{OTHER}', [7, 7]),
        (f'[Board "7"]\n{TAG}\n[Board "9"]\n{TAG}\n{OTHER}', [7, None]),
        (f"qx|o46|md|1{M}|qx|c46|md|1{M}|", [46]),
        (f"qx|o4|ah|Board 4|md|1{M}|ah|Board 4|md|1,,SAKQJT98765432,|", [4, None]),
        (f"md|1{M}|rh||ah|Board 12|", [12]),
        (written(DEALS[:2], as_dup).replace("YN1 ", "YN17"), [17, 18]),
    ],
)
def test_board_numbers(text, expected):
    assert numbers(read(text)) == expected


def test_dlm_keeps_only_the_boards_of_its_set():
    one = f"[Document]\nFrom board=2\nTo board=3\n{written(DEALS, as_dlm)}"
    other = f"[Document]\n{written(DEALS, as_dlm)}To board = 5\nFrom board = 5\n"
    assert numbers(read(one + other)) == [2, 3, 5]


@pytest.mark.parametrize("writer", [as_bri, as_dge, as_dup])
@pytest.mark.parametrize("damage", ["", "?", "\0"])
def test_a_damaged_machine_record_spoils_no_other(writer, damage):
    text = written(DEALS, writer)
    size = len(text) // 5
    boards = read(text[: size + 20] + damage + text[size + 21 : 4 * size + 30])
    assert boards.hands.tolist() == DEALS[[0, 2, 3]].tolist()
    assert numbers(boards) == [1, 3, 4]
    assert [problem.origin.place(problem.place) for problem in boards.problems] == [
        "record 2",
        "record 5",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "it is empty"),
        ("Dear all,\nhere are Monday's results.", "No deal found"),
        ('[Event "x"]\n[Deal ""]', "No deal found"),
        (b"PK\x03\x04" + TAG.encode(), "zip archive is damaged"),
        ("Host 192.168.1.1 10.0.0.1, on 25.12.2026... 1,2,3,4,5,6,7,8,9,10,11,12", "No deal found"),
        (b"{\\rtf1 " + TAG.encode() + b"}", "rich text"),
        (bytes(range(256)), "No deal found"),
        ("https://tinyurl.com/abcdef\n", "holds no cards"),
        (f"{VIEWER}?bbo=y&myhand=M-123-456", "holds no cards"),
        (TAG.replace("AKQ2", "AKQ3"), "line 1: The spade three is in two hands"),
    ],
)
def test_text_with_no_deal_is_an_error_that_says_why(content, cause):
    with pytest.raises(MalformedError, match=cause):
        read(content)
