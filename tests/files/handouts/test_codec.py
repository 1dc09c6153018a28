import json
from dataclasses import fields, replace
from fractions import Fraction
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecalc.errors import FileError, LimitError
from bridgecalc.files.handouts.codec import checksum
from bridgecalc.files.handouts.file import HandoutFile, is_handout
from bridgecalc.files.handouts.shelf import Shelf
from bridgecalc.files.report_codec import RECORDS, decode, encode
from bridgecalc.model.cards import DEALS, DECK, Seat
from bridgecalc.model.estimates import Estimate, EstimatedMean
from bridgecalc.reports.charts import BarChart, Chart, Convergence, HeatMap, Series
from bridgecalc.reports.handouts.cards import read_suits
from bridgecalc.reports.handouts.handout import MOST_ANSWERS, MOST_ITEMS, MOST_ROWS
from bridgecalc.reports.handouts.items import (
    Asking,
    KeptAnswer,
    OwnHeading,
    OwnText,
    Quiz,
    ShownBoard,
)
from bridgecalc.reports.report import Column, Report, Row, Table
from bridgecalc.reports.style import Cell, Expected, Figure, Often, Restated, Scientific
from tests.handouts import BOARD, SUIT, handout_of
from tests.release import install, written

HALF = Fraction(1, 2)
CELLS = (
    "a",
    DEALS,
    HALF,
    Often(HALF),
    Estimate.of(59, 100),
    EstimatedMean(100, 8.7, 0.25),
    Restated(HALF),
    Figure(0.1),
    Expected(HALF),
    Scientific(-DEALS),
    None,
)
CHARTS = (
    BarChart("x", ("a",), (Series("s", (HALF,), ((0.25, 0.75),)),), rows=(0,)),
    HeatMap("x", "y", ("a",), ("b",), ((HALF,),)),
    Convergence(HALF, (Estimate(10, HALF, 0.2, 0.8),)),
)
REPORT = Report(
    title="T",
    question="Q",
    headline=CELLS,
    table=Table((Column("A"), Column("B")), (Row(("a", True)),), (0,)),
    deals=(tuple(frozenset(DECK[seat::4]) for seat in range(4)),),
)


EVERY_KIND = handout_of(
    OwnHeading("<h1>Начало</h1>", new_page=True),
    OwnText('"]},\n\\ \0 \ud800 ♥ 橋', Quiz("", "So")),
    replace(SUIT, quiz=Quiz("How?", "Thus")),
    BOARD,
    ShownBoard((read_suits("♠Ax ♥- ♦T ♣-"), *[read_suits("")] * 3), dealer=Seat.NORTH),
    KeptAnswer(REPORT, Asking("odds", {"seed": 1}, {"N": ["", "1 hcp"]}, "T"), shows_chart=False),
    title="Lesson ♥",
)


def stored(folder, handout):
    """A file that has yet to be read."""
    HandoutFile(folder / "a.handout").change(lambda _: handout)
    return HandoutFile(folder / "a.handout")


def test_every_kind_of_cell_and_chart_comes_back_exactly(tmp_path):
    assert set(map(type, CELLS)) == set(get_args(Cell))
    assert set(map(type, CHARTS)) == set(get_args(Chart))
    handout = handout_of(*(replace(REPORT, chart=chart, deals=()) for chart in CHARTS))
    # As text, since records of different kinds compare equal as tuples.
    assert repr(stored(tmp_path, handout).read()) == repr(handout)


@pytest.mark.parametrize("kind", RECORDS)
def test_every_field_that_a_page_shows_is_stored(kind):
    """A new field goes in RECORDS, or here if no page shows it."""
    not_on_paper = {"report": {"related", "extras"}, "row": {"group", "extras", "key"}}
    made_by, kept = RECORDS[kind]
    names = getattr(made_by, "_fields", None) or [field.name for field in fields(made_by)]
    assert set(names) - not_on_paper.get(kind, set()) == set(kept.values())


def test_deals_and_enormous_fractions_come_back():
    report = replace(REPORT, headline=(Fraction(-3, 7**9000),))
    assert decode(json.loads(json.dumps(encode(report)))) == report


def test_the_stored_form_goes_by_names_in_any_order():
    text = """{"report": {"headline": [{"often": {"occasion": "hand", "chance": {"fraction": "1/a"}
    }}], "table": {"table": {"rows": [{"row": {"cells": [{"integer": "ff"}]}}], "selected": [0],
    "columns": [{"column": {"title": "A"}}]}}, "question": "Q", "title": "T"}}"""
    report = decode(json.loads(text))
    assert report.headline == (Often(Fraction(1, 10), "hand"),)
    assert report.table == Table((Column("A"),), (Row((255,)),), (0,))


def test_every_kind_of_item_comes_back(tmp_path):
    assert stored(tmp_path, EVERY_KIND).read() == EVERY_KIND


def as_version_2(folder):
    """The release's handout, as it was written before there were other items."""
    install(folder, "handout")
    old = HandoutFile(folder / "handout.json").read()
    answers = [{"tag": tag, **encode(item.report)} for tag, item in old.items.items()]
    content = {"version": 2, "title": old.title, "check": checksum(answers), "answers": answers}
    (folder / "handout.json").write_text(json.dumps(content), "ascii")


@pytest.mark.parametrize("write", [lambda folder: install(folder, "handout"), as_version_2])
def test_the_one_handout_of_earlier_versions_is_one_of_many_and_loses_nothing(tmp_path, write):
    write(tmp_path)
    shelf = Shelf(tmp_path)
    raw, old = shelf.first.read_bytes(), HandoutFile(shelf.first).read()
    other = shelf.add(EVERY_KIND)
    assert shelf.names() == {shelf.first: "Lesson 4: ♥ odds", other: "Made up"}
    assert len(old.reports) == len(written("handout")["answers"])
    assert shelf.first.read_bytes() == raw  # until it is changed
    shelf.change(shelf.first, lambda handout: handout.putting("new", OwnText("More")))
    assert json.loads(shelf.first.read_bytes())["version"] == 3
    assert HandoutFile(shelf.first).read().removing("new") == old


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again(tmp_path, encoding):
    content = json.loads(stored(tmp_path, EVERY_KIND).path.read_bytes())
    path = tmp_path / "lesson.txt"
    path.write_text(json.dumps(content, indent=2), encoding, newline="\r\n")
    assert is_handout(path)
    assert HandoutFile(path).look() == EVERY_KIND


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"%x" % DEALS, b"%x" % (DEALS + 1), "item 6: Its figures are not those that were saved"),
        (b'"version": 3', b'"version": 4', "is from a newer bridgecalc"),
        (b"\n]}", b"", "damaged, at line 8"),
        (b"KJ62", b"KQ62", "item 4: North and West both have the spade queen"),
        (b'"kind": "suit"', b'"kind": "film"', "item 3: It is of no kind"),
        (b'"hidden": "EW"', b'"hiden": "EW"', "item 4: “hiden” is no part of it"),
        (b'"tag": "1"', b'"tag": "0"', "Two items have one tag"),
        (b'"How?"', b'"%s"' % (b"x" * 4001), "item 3: That is 4,001 characters"),
        (b'"items": [', b'"items": [' + b"{}," * MOST_ITEMS, "limit of 500 items"),
        (b'{"version": 3, "format": "bridgecalc handout"', b"%PDF", "is not a bridgecalc handout"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_with_its_cause_and_left_as_it_is(tmp_path, old, new, cause):
    file = stored(tmp_path, EVERY_KIND)
    bad = file.path.read_bytes().replace(old, new)
    file.path.write_bytes(bad)
    for use in (file.look, lambda: file.change(lambda handout: handout)):
        with pytest.raises(FileError, match=f"{cause}.* left as it is"):
            use()
    assert {path.name: path.read_bytes() for path in tmp_path.glob("a*")} == {"a.handout": bad}


@pytest.mark.parametrize(
    "fields", [{"headline": ((),)}, {"title": 5}, {"deals": ((),)}, {"headline": (Figure(1, 999),)}]
)
def test_a_misshapen_answer_is_refused_though_its_checksum_is_right(tmp_path, fields):
    with pytest.raises(FileError, match="damaged, in item 1"):
        stored(tmp_path, handout_of(replace(REPORT, **fields))).look()


@given(st.data())
def test_a_file_with_any_slip_is_read_or_refused(tmp_path_factory, data):
    file = HandoutFile(tmp_path_factory.getbasetemp() / "slip.handout")
    raw = file.packed(EVERY_KIND)
    start, length = data.draw(st.integers(0, len(raw))), data.draw(st.integers(0, 9))
    slip = data.draw(st.binary(max_size=2) | st.sampled_from([b"null", b"[]", b'"', b"0", b"x"]))
    file.path.write_bytes(raw[:start] + slip + raw[start + length :])
    try:
        assert HandoutFile(file.path).look().reports in ((REPORT,), ())
    except FileError as error:
        assert "left as it is" in str(error)


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "a.handout").open("wb") as file:
        file.truncate(HandoutFile.largest + 1)
    with pytest.raises(FileError, match="past the limit of 200 MB"):
        HandoutFile(tmp_path / "a.handout").look()


def test_limits():
    with pytest.raises(LimitError, match="100 answers"):
        handout_of(*[REPORT] * MOST_ANSWERS).putting("new", KeptAnswer(REPORT))
    with pytest.raises(LimitError, match="500 items"):
        handout_of(*[SUIT] * MOST_ITEMS).putting("new", SUIT)
    with pytest.raises(LimitError, match="3,000"):
        handout_of(REPORT).putting(
            "new", KeptAnswer(replace(REPORT, deals=REPORT.deals * MOST_ROWS))
        )
