import json
from dataclasses import replace
from fractions import Fraction
from typing import get_args

import pytest

from bridgecalc.errors import FileError, LimitError
from bridgecalc.files.handout import MOST_ANSWERS, MOST_ROWS, Handout, HandoutFile
from bridgecalc.files.report_codec import decode_report, encode_report
from bridgecalc.model.cards import DEALS, DECK
from bridgecalc.reports.charts import BarChart, Chart, Convergence, Estimate, HeatMap, Series
from bridgecalc.reports.report import Column, Report, Row, Table
from bridgecalc.reports.style import Cell, Expected, Figure, Often, Restated, Scientific

HALF = Fraction(1, 2)
CELLS = (
    "a",
    DEALS,
    HALF,
    Often(HALF),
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


def test_every_kind_of_cell_and_chart_comes_back_exactly(tmp_path):
    assert set(map(type, CELLS)) == set(get_args(Cell))
    assert set(map(type, CHARTS)) == set(get_args(Chart))
    reports = tuple(replace(REPORT, chart=chart, deals=()) for chart in CHARTS)
    HandoutFile(tmp_path).write(Handout("Lesson ♥", reports))
    # As text, since records of different kinds compare equal as tuples.
    assert repr(HandoutFile(tmp_path).read()) == repr(Handout("Lesson ♥", reports))


def test_deals_and_enormous_fractions_come_back():
    report = replace(REPORT, headline=(Fraction(1, 7**9000),))
    assert decode_report(json.loads(json.dumps(encode_report(report)))) == report


def test_the_stored_form_is_still_read():
    stored = """{"title": "T", "question": "Q", "headline": ["tuple", ["Often", ["Fraction", 1, 2],
    "deal"]], "table": ["Table", ["tuple", ["Column", "A", null, false]], ["tuple", ["Row",
    ["tuple", ["int", "ff"]]]], ["tuple", 0]]}"""
    report = decode_report(json.loads(stored))
    assert report.headline == (Often(HALF),)
    assert report.table == Table((Column("A"),), (Row((255,)),), (0,))


def test_a_changed_digit_is_never_printed(tmp_path):
    HandoutFile(tmp_path).write(Handout("", (REPORT,)))
    path = tmp_path / "handout.json"
    damaged = path.read_text().replace(f"{DEALS:x}", f"{DEALS + 1:x}")
    path.write_text(damaged)
    with pytest.raises(FileError, match="damaged"):
        HandoutFile(tmp_path).read()
    assert (tmp_path / "handout.damaged-1.json").read_text() == damaged
    assert HandoutFile(tmp_path).read() == Handout()


def test_limits():
    with pytest.raises(LimitError, match="100 answers"):
        Handout("", (REPORT,) * MOST_ANSWERS).adding(REPORT)
    with pytest.raises(LimitError, match="3,000"):
        Handout("", (REPORT,)).adding(replace(REPORT, deals=REPORT.deals * MOST_ROWS))
