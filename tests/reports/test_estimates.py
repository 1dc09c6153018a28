import csv
import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecalc.files.export import to_csv, to_html, to_json
from bridgecalc.model.estimates import Estimate, EstimatedMean
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.plotting import plot_of
from bridgecalc.reports.report import Column, Report, Row, Table, chance_entries
from bridgecalc.reports.style import Notation, Style, average, how_often

CHANCE, MEAN = Estimate.of(590, 1000), EstimatedMean(1000, 8.7123, 0.0712)
REPORT = Report(
    title="T",
    question="",
    headline=(),
    table=Table(
        (Column("Lead"), Column("Beats", "probability"), Column("Tricks", "tricks")),
        (Row(("a", CHANCE, MEAN)), Row(("b", Fraction(1, 4), average(Fraction(7, 2))))),
    ),
    extras={"makes": chance_entries(CHANCE), "sure": chance_entries(Fraction(1, 3))},
)


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        (CHANCE, "59% (55–63%)"),
        (Estimate.of(59_123, 100_000), "59.1% (58.8–59.5%)"),
        (Estimate.of(1, 250), "0.4% (0.0–2.3%)"),
        (Estimate.of(0, 1000), "under 0.4%"),
        (Estimate.of(1000, 1000), "over 99.6%"),
        (MEAN, "8.71 ± 0.08"),
        (EstimatedMean(9, -412.3, 17.2), "−412 ± 18"),
        (EstimatedMean(9, 412.3, 36.0), "410 ± 40"),
    ],
)
@pytest.mark.parametrize("notation", Notation)
def test_an_estimate_has_its_interval_and_few_digits_in_any_style(cell, text, notation):
    assert Style(notation, 6).cell(cell) == text


@given(st.integers(1, 10**7), st.integers(1, 10**7))
def test_what_was_seen_both_ways_is_never_nothing_or_certain(hits, misses):
    shown = Style().cell(Estimate.of(hits, hits + misses))
    assert 0 < float(shown.partition("%")[0]) < 100


def test_a_sentence_gives_the_number_of_deals():
    words = Style().prose(how_often(CHANCE))
    assert words == "in an estimated 59% (55–63%) of deals, from a sample of 1,000"


def test_a_mean_has_students_interval_and_never_none():
    # 1 to 10: the standard error is 0.9574, and t is 2.262.
    assert EstimatedMean.of(55, 385, 10, step=0).margin == pytest.approx(2.166, abs=0.002)
    assert EstimatedMean.of(900, 8100, 100).margin == pytest.approx(0.0384, abs=0.0001)


def test_json_has_an_estimate_or_a_probability_and_never_both():
    document = json.loads(to_json(REPORT))
    ends = {"estimate": 0.59, "low": CHANCE.low, "high": CHANCE.high}
    assert (document["makes"], document["sure"]) == (ends, {"probability": "1/3"})
    assert document["rows"] == [
        {"label": "a", **ends, "tricks": 8.7123, "tricks_low": MEAN.low, "tricks_high": MEAN.high},
        {"label": "b", "probability": "1/4", "tricks": "7/2"},
    ]


def test_csv_gives_the_interval_in_numbers_and_the_clipboard_as_text():
    row = next(csv.DictReader(to_csv(REPORT).splitlines()))
    assert [row[f"Beats ({part})"] for part in ("estimate", "95% low", "sample")] == [
        "0.59",
        "0.559228",
        "1000",
    ]
    assert to_csv(REPORT, plain=True).startswith("label,estimate,low,high,probability_sample,tri")
    assert ">59% (55–63%)<" in to_html(REPORT, Style())


def test_a_bar_of_an_estimate_has_a_whisker():
    [bars] = plot_of(BarChart("", ("a",), (Series("", (CHANCE,)),)), Style()).bars
    assert (bars.tops, bars.whiskers) == ((0.59,), ((CHANCE.low, CHANCE.high),))
