from fractions import Fraction
from math import log10
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from bridgecalc.errors import InputError
from bridgecalc.model.estimates import Estimate
from bridgecalc.paper.axes import SERIES
from bridgecalc.paper.documents import answer_document
from bridgecalc.paper.options import PageOptions, Paper
from bridgecalc.paper.pictures import chart_picture, to_png, to_svg
from bridgecalc.reports.charts import BarChart, Convergence, HeatMap, Series
from bridgecalc.reports.style import Style
from tests import pdf
from tests.pages import assert_tidy, made_up

VALUES = (Fraction(78, 115), Fraction(13, 46), Fraction(9, 230))
DPI = 144


def charted(chart, **fields):
    return made_up([("row", "cell")], chart=chart, **fields)


def bars(values=VALUES, labels=("a", "b", "c"), **fields):
    return BarChart("Split", labels, (Series("Chance", values),), **fields)


def bar_spans(pixels, rgb):
    """The top and bottom of each upright bar of this colour, from left to right."""
    inside = (np.abs(pixels.astype(np.int16) - rgb) <= 1).all(axis=2)
    # A letter's edge may happen to have the colour, but not over a patch of any size.
    level = np.logical_and.reduce([np.roll(inside, -n, axis=1) for n in range(12)])
    solid = level[:-2] & level[1:-1] & level[2:]
    filled = np.flatnonzero(solid.any(axis=0))
    runs = np.split(filled, np.flatnonzero(np.diff(filled) > 1) + 1)
    rows = [np.flatnonzero(solid[:, run[len(run) // 2]]) for run in runs]
    return [(row[0], row[-1] + 3) for row in rows]


def read_off(path, rgb, ticks):
    """The bars' values, as a reader would take them from two labels on the axis."""
    (words,) = pdf.page_words(path)
    places = [next((w.top + w.bottom) / 2 for w in words if w.text == text) for text in ticks]
    tops = [top * 72 / DPI for top, _ in bar_spans(pdf.rasters(path, DPI)[0], rgb)]
    return np.polyval(np.polyfit(places, list(ticks.values()), 1), tops)


@pytest.mark.parametrize(
    "options", [PageOptions(), PageOptions(Paper.LETTER, colour=False, large_print=True)]
)
def test_bar_heights_match_their_values(saved, options):
    path = saved(answer_document([charted(bars())], options))
    read = read_off(path, SERIES[0].rgb(options.colour), {"0%": 0, "80%": 0.8})
    assert read == pytest.approx([float(value) for value in VALUES], abs=0.01)


def test_bars_on_a_log_scale_match_too(saved):
    values = (Fraction(1, 2), Fraction(1, 300), Fraction(1, 20_000))
    path = saved(answer_document([charted(bars(values, log=True))], PageOptions()))
    read = read_off(path, SERIES[0].rgb(True), {"100%": 0, "0.01%": -4})
    assert read == pytest.approx([log10(value) for value in values], abs=0.08)


def test_bars_lie_down_beside_long_labels_and_keep_their_lengths(saved):
    labels = tuple(f"N: 15-17 hcp, balanced; E: 5+ spades, 4+ clubs; {n} " * 3 for n in range(3))
    document = answer_document([charted(bars(labels=labels))], PageOptions())
    assert_tidy(document)
    (page,) = pdf.rasters(saved(document), DPI)
    lengths = [b - a for a, b in bar_spans(page.transpose(1, 0, 2), SERIES[0].rgb(True))]
    assert np.divide(lengths, lengths[0]) == pytest.approx([1, 5 / 12, 3 / 52], abs=0.02)


def test_series_differ_in_black_and_white():
    greys = sorted(tint.rgb(colour=False)[0] for tint in SERIES)
    assert min(np.diff(greys)) >= 40


def test_a_heat_map_is_darkest_at_its_likeliest_cell(saved):
    grid = ((Fraction(0), Fraction(1, 10)), (Fraction(7, 10), Fraction(2, 10)))
    chart = HeatMap("Across", "Up", ("left", "right"), ("low", "high"), grid)
    path = saved(answer_document([charted(chart)], PageOptions()))
    at = {word.text: word for word in pdf.page_words(path)[0]}
    (page,) = pdf.rasters(path, 72)
    cells = [(x, y) for x in chart.x_labels for y in chart.y_labels]
    red = {(x, y): page[int(at[y].top), int(at[x].left), 0] for x, y in cells}
    assert (
        red["right", "low"] < red["right", "high"] < red["left", "high"] < red["left", "low"] == 255
    )


ESTIMATES = tuple(Estimate(10**n, Fraction(1, 3), 0.3 - 0.1 / n, 0.4) for n in range(1, 8))
WHISKERED = (Series("Seen", (5, 9)), Series("Expected", (6, 7), ((4, 8), (5, 11))))
CHARTS = [
    bars((Fraction(1, 560),) * 560, tuple(f"4=3=3={n}" for n in range(560))),
    bars((Fraction(1, 41),) * 41, tuple(map(str, range(41)))),
    bars((Fraction(0),) * 3, log=True),
    bars((), ()),
    BarChart("", ("a", "b"), WHISKERED, "Hands", chances=False),
    Convergence(Fraction(1, 3), ESTIMATES),
    Convergence(Fraction(0), ()),
]


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("chart", CHARTS)
def test_labels_never_crowd(chart, large_print):
    assert_tidy(answer_document([charted(chart)], PageOptions(large_print=large_print)))


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3]


def test_the_png_and_the_svg_show_the_same_true_bars():
    picture = chart_picture(charted(bars()), Style())
    png = QImage.fromData(to_png(picture)).scaledToWidth(900)
    svg = QImage(png.size(), QImage.Format.Format_RGB32)
    with QPainter(svg) as painter:
        QSvgRenderer(to_svg(picture)).render(painter)
    for image in (png, svg):
        heights = [b - a for a, b in bar_spans(pixels(image), SERIES[0].rgb(True))]
        assert np.divide(heights, heights[0]) == pytest.approx([1, 5 / 12, 3 / 52], abs=0.01)


def test_text_in_an_svg_stays_text():
    report = charted(bars(), title="</text> & \x00 <b>", given="N: 5+♥")
    words = "".join(ElementTree.fromstring(to_svg(chart_picture(report, Style()))).itertext())
    assert "</text> &   <b>" in words
    assert "Known: North has at least five hearts" in words


def test_an_answer_with_no_chart_says_so():
    with pytest.raises(InputError, match="no chart"):
        chart_picture(charted(None), Style())
