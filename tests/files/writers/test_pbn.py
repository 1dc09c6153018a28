import re
from random import Random

from bridgecalc.files.deals.sources import Pasted
from bridgecalc.files.writers.pbn import write_pbn
from bridgecalc.model.audit.packed import unpack
from bridgecalc.model.practice.marking import usual_boards
from tests.records import read_boards
from tests.situations import random_deal

DEALS = [random_deal(Random(seed)) for seed in range(17)]
BOARDS = usual_boards(DEALS)


def values(text, tag):
    return re.findall(rf'^\[{tag} "(.*)"\]\r$', text, re.MULTILINE)


def test_the_deals_read_back():
    boards = read_boards([Pasted.text(write_pbn(BOARDS, [""], 1))])
    assert [unpack(hands) for hands in boards.hands.tolist()] == DEALS
    assert not boards.problems


def test_boards_are_marked_as_at_the_club():
    text = write_pbn(BOARDS, [""], 1)
    assert values(text, "Board") == [str(number) for number in range(1, 18)]
    assert "".join(values(text, "Dealer")) == "NESW" * 4 + "N"
    assert " ".join(values(text, "Vulnerable")) == (
        "None NS EW All NS EW All None EW All None NS All None NS EW None"
    )


def test_the_export_format_starts_each_deal_from_its_dealer_and_ends_lines_with_crlf():
    text = write_pbn(BOARDS, [""], 1)
    assert [deal[0] for deal in values(text, "Deal")] == values(text, "Dealer")
    assert re.fullmatch(r"([ -~]{0,79}\r\n)+", text)
    assert text.count("\r\n\r\n[Event ") == 16


def test_any_situation_stays_inside_the_notes():
    text = write_pbn(BOARDS[:1], ['N: 5+♠\n[Deal "x"]\r{' + ", 12-14 hcp" * 50], 7)
    notes, game = text.split("[Event")
    assert text.isascii()
    assert notes.startswith("% PBN 2.1\r\n% EXPORT\r\n")
    assert "seed 7" in notes
    assert all(line.startswith("% ") and len(line) < 80 for line in notes.splitlines())
    assert len(game.splitlines()) == 15
