import subprocess
from itertools import permutations

import numpy as np
import pytest

from bridgecalc.files.deals import Pasted
from bridgecalc.files.deals.listings import GARBLED
from bridgecalc.model.audit.packed import deal_out, fair_deals
from bridgecalc.model.cards import write_hand
from tests import dealers
from tests.dealers import MACHINES, WRITERS, written
from tests.records import read_boards
from tests.scripts import DEALER

DEALS = fair_deals(6, np.random.default_rng(11))
TEXT_WRITERS = [writer for writer in WRITERS if writer not in MACHINES]


def read(text):
    return read_boards([Pasted.text(text)])


def freaks(count):
    """A sorted pack with a few cards moved, so that voids and very long suits are common."""
    random = np.random.default_rng(5)
    packs = np.array([np.roll(np.arange(52), random.integers(52)) for _ in range(count)])
    for pack in packs:
        moved = random.choice(52, 9, replace=False)
        pack[moved] = random.permutation(pack[moved])
    return deal_out(packs)


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("trim", [str, str.rstrip, str.strip, "  {}".format])
def test_voids_and_long_suits_at_either_end_of_a_line(writer, trim):
    deals = freaks(150)
    boards = read("\n".join(map(trim, written(deals, writer).split("\n"))))
    assert (boards.hands.tolist(), boards.problems) == (deals.tolist(), ())


@pytest.mark.skipif(not DEALER, reason="dealer is not installed")
@pytest.mark.parametrize("action", ["printall", "printcompact", "printoneline(hcp(north))"])
@pytest.mark.parametrize("predeal", ["", "predeal east HAKQJT98765", "predeal south CT98765432"])
def test_what_dealer_itself_prints(action, predeal):
    def dealt(action):
        script = f"{predeal}\nproduce 200\naction {action}\n"
        run = subprocess.run([DEALER, "-s", "1"], input=script.encode(), capture_output=True)
        return read_boards([Pasted(run.stdout)])

    boards = dealt(action)
    assert (len(boards), boards.problems) == (200, ())
    assert boards.hands.tolist() == dealt("printpbn").hands.tolist()


@pytest.mark.parametrize("form", ['[Deal "N:{}"]', "N:{}", "{}"])
def test_a_club_void_with_a_dot_too_many(form):
    hands = ["9.QJT98.AT98764.", "AKQJT8765432.A..", ".K765432.KQJ532.", "...AKQJT98765432"]
    boards = read(form.format(" ".join([hands[0] + ".", *hands[1:]])))
    assert [write_hand(hand) for hand in boards[0].deal] == hands


def test_any_two_text_formats_share_a_file_and_keep_their_order():
    for one, other in permutations(TEXT_WRITERS, 2):
        parts = zip((one, other, one), (0, 2, 4), strict=True)
        boards = read("".join(written(DEALS[at : at + 2], form, at + 1) for form, at in parts))
        assert (boards.hands.tolist(), boards.problems) == (DEALS.tolist(), ()), (one, other)


@pytest.mark.parametrize(
    "lead", ["", 'vg|A {match|\nmn||pn|a;b,"c|', "See this: https://x.example/?lin="]
)
@pytest.mark.parametrize("joint", ["", "\n"])
def test_lin_between_pbn_however_it_starts_and_ends(lead, joint):
    pbn, lin = dealers.as_pbn, dealers.as_lin
    parts = [
        written(DEALS[:1], pbn),
        lead + written(DEALS[1:2], lin, 2),
        written(DEALS[2:3], pbn, 3),
    ]
    boards = read(joint.join(part.strip() for part in parts))
    assert (boards.hands.tolist(), boards.problems) == (DEALS[:3].tolist(), ())
    assert [boards[index].number for index in range(3)] == [1, 2, 3]


@pytest.mark.parametrize("machine", MACHINES)
def test_a_machine_file_joined_to_another_format_is_reported(machine):
    boards = read(f"{written(DEALS[:2])}[Document]\n{written(DEALS[2:], machine)}")
    assert len(boards) == 2
    assert "Only its PBN was read" in boards.problems[0].cause


@pytest.mark.parametrize("writer", TEXT_WRITERS)
@pytest.mark.parametrize("slip", [("K", "Z"), ("K", "A")])
def test_a_slip_in_a_listed_deal_is_reported_and_spoils_no_other(writer, slip):
    middle = written(DEALS[1:2], writer)
    middle = middle.replace(*slip, 1) if "K" in middle else middle.replace(*map(str.lower, slip), 1)
    boards = read(written(DEALS[:1], writer) + middle + written(DEALS[2:], writer))
    assert boards.complete().tolist() == np.delete(DEALS, 1, axis=0).tolist()
    assert boards.problem_count == 1


@pytest.mark.parametrize("writer", [dealers.as_csv, dealers.as_barred])
def test_a_line_too_garbled_for_any_layout_is_still_reported(writer):
    boards = read(written(DEALS, writer).replace("K", "K<b>", 1))
    assert (len(boards), [problem.cause for problem in boards.problems]) == (5, [GARBLED])


@pytest.mark.parametrize("writer", TEXT_WRITERS)
def test_a_file_cut_short_in_a_deal_says_so(writer):
    last = written(DEALS[5:], writer)
    cut = {dealers.as_pbn: 90, dealers.as_link: 95, dealers.as_ben_link: 85, dealers.as_table: 160}
    boards = read(written(DEALS[:5], writer) + last[: cut.get(writer, 45)])
    assert (len(boards.complete()), boards.problem_count) == (5, 1)


@pytest.mark.parametrize("machine", MACHINES)
def test_a_listing_joined_to_a_machine_file_is_reported(machine):
    listing = written(DEALS[2:], dealers.as_four_hands)
    boards = read(f"[Document]\n{written(DEALS[:2], machine)}\n{listing}")
    assert len(boards) == 2
    assert "listed deals were skipped" in boards.problems[0].cause
