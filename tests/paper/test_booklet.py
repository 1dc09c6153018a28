import gc
import re
from decimal import Decimal
from functools import cache
from math import comb

import numpy as np
import pytest
from PySide6.QtCore import QLocale

from bridgecalc.paper.booklet import sheets_document
from bridgecalc.paper.composer import MARGIN
from bridgecalc.paper.drawing import Placed
from bridgecalc.paper.options import PageOptions, Paper, local_paper
from bridgecalc.paper.output import save_pdf
from bridgecalc.paper.pocket import EDGE, FOLD, pocket_document
from bridgecalc.reports.sheets import CARD, SHEETS, chapter, find_sheets
from bridgecalc.reports.style import Notation, Style
from tests import pdf, reference
from tests.pages import assert_tidy, fullness, text_boxes


@cache
def booklet(*keys, **options):
    return sheets_document([chapter(sheet) for sheet in find_sheets(keys)], PageOptions(**options))


@pytest.fixture(scope="module")
def whole(qapp, tmp_path_factory):
    path = tmp_path_factory.mktemp("booklet") / "booklet.pdf"
    save_pdf(booklet(), path)
    return path


def test_the_published_tables_can_be_read_back(whole):
    lines = pdf.all_lines(whole)
    tables = reference.load("tables")
    for name in ("patterns", "points", "points --measure losers", "deals", "auctions"):
        for label, count in tables[name].items():
            if int(count):
                row = re.compile(rf"{label.replace('T', '10')} .*\b{int(count):,}\b")
                assert any(map(row.match, lines)), (name, label)
    splits = " ".join(lines)
    for missing in range(2, 9):
        for label, count in tables[f"splits --missing {missing}"].items():
            assert f"{missing} {label} {Decimal(count) / comb(26, 13):.2%}" in splits


def test_pages_are_numbered_and_the_contents_find_each_sheet(whole):
    pages = pdf.page_texts(whole)
    for number, page in enumerate(pages, 1):
        assert page[-1].endswith(f"Page {number} of {len(pages)}")
    for sheet in SHEETS:
        entry = re.search(rf"{sheet.title} (\d+)", "\n".join(pages[0]))
        assert pages[int(entry[1]) - 1][0] == sheet.title


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ({"paper": Paper.A4}, (595, 842)),
        ({"paper": Paper.LETTER, "colour": False}, (612, 792)),
        ({"paper": Paper.LETTER, "large_print": True}, (612, 792)),
    ],
)
def test_ink_stays_inside_the_margins(saved, options, size):
    path, dpi = saved(booklet(**options)), 36
    assert pdf.paper_size(path) == size
    edge = int((MARGIN - 2) * dpi / 72)
    for page in pdf.rasters(path, dpi):
        ink = page.min(axis=2) < 255
        assert ink.sum() == ink[edge:-edge, edge:-edge].sum() > 0
        assert np.ptp(page, axis=2).any() == options.get("colour", True)


@pytest.mark.parametrize(
    ("notation", "large_print"),
    [
        (Notation.PERCENT, False),
        (Notation.PERCENT, True),
        (Notation.ODDS, False),
        (Notation.FRACTION, True),
    ],
)
def test_no_text_collides(notation, large_print):
    assert_tidy(booklet(style=Style(notation), large_print=large_print))


def test_pages_are_vector_with_the_bundled_fonts_embedded(whole):
    fonts = pdf.poppler("pdffonts", whole).decode().splitlines()[2:]
    assert len(fonts) == 4
    assert all(re.match(r"DejaVu(Sans|Serif)Condensed.* yes +\w+ +yes", font) for font in fonts)
    assert len(pdf.poppler("pdfimages", "-list", whole).splitlines()) == 2  # the heading alone


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("style", [Style(), Style(digits=0), Style(Notation.ODDS, 8)])
def test_the_card_is_two_sides_of_one_sheet(paper, style):
    assert len(booklet("card", paper=paper, style=style).pages) == 2


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("large_print", [False, True])
def test_no_page_of_the_booklet_is_nearly_empty(paper, large_print):
    assert min(fullness(booklet(paper=paper, large_print=large_print))) > 1 / 3


def test_suit_combinations_come_early_and_have_more_room_than_poker():
    pages = dict(reversed(booklet().landmarks))
    assert pages["Suit combinations"] < pages["Hand patterns"] < pages["Poker hands"]
    assert pages["Combining chances"] - pages["Suit combinations"] >= 3
    assert pages["Poker hands"] == pages["Poker draws"]


def test_a_holding_is_never_parted_from_its_lesser_targets():
    for page in booklet("play", large_print=True).pages:
        texts = [box[0] for box in text_boxes(page)]
        assert re.fullmatch("[AKQJ1089x]+", texts[texts.index("Best play") + 1])


@pytest.mark.parametrize("paper", Paper)
def test_the_pocket_card_has_the_whole_card_legibly_and_clear_of_the_folds(paper):
    pocket = pocket_document(chapter(CARD), PageOptions(paper))
    assert len(pocket.pages) == 2
    assert_tidy(pocket, EDGE)
    folios = [box[0] for page in pocket.pages for box in text_boxes(page) if is_folio(box)]
    assert folios == list("12345678")
    figures = []
    for page in pocket.pages:
        for text, left, top, right, bottom in text_boxes(page):
            for start, end, fold in ((left, right, page.width / 2), (top, bottom, page.height / 2)):
                assert end < fold - FOLD + 1 or start > fold + FOLD - 1, text
            if text.endswith("%"):
                figures.append(text)
                assert (bottom - top) / 0.75 >= 8
    card = (box[0] for page in booklet("card").pages for box in text_boxes(page))
    assert sorted(figures) == sorted(text for text in card if text.endswith("%"))


def test_the_pocket_card_folds_so_that_its_pages_run_in_order_and_upright():
    front = pocket_document(chapter(CARD), PageOptions()).pages[0]
    folded = {}
    for panel in (mark for mark in front.marks if isinstance(mark, Placed)):
        ((number, *_),) = (b for b in text_boxes(panel.drawing) if is_folio(b))
        is_top, is_left = panel.y < front.height / 2, panel.x < front.width / 2
        # The top half goes behind, head over heels; then the left half goes behind the right.
        depth = {(False, False): 1, (True, False): 2, (True, True): 3, (False, True): 4}
        folded[depth[is_top, is_left]] = number
        title = next(text_boxes(panel.drawing))
        assert (title[2] > panel.drawing.height / 2) == is_top
    assert folded == {1: "1", 2: "2", 3: "3", 4: "4"}


def is_folio(box):
    text, _, top, _, bottom = box
    return text.isdigit() and bottom - top == pytest.approx(0.75 * 7)


def test_large_print_is_large():
    boxes = (box for page in booklet("card", large_print=True).pages for box in text_boxes(page))
    sizes = {text: (bottom - top) / 0.75 for text, _, top, _, bottom in boxes}
    assert sizes["21.55%"] > 14
    assert min(sizes.values()) > 12


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("nl_NL", "a4"), ("C", "a4")],
)
def test_paper_follows_the_locale(locale, paper):
    assert local_paper(QLocale(locale)) is Paper(paper)


def test_laying_out_leaves_no_cycles_for_the_window_to_pause_over():
    chapters = [chapter(sheet) for sheet in SHEETS]
    gc.collect()
    gc.disable()
    try:
        sheets_document(chapters, PageOptions())
        assert gc.collect() < 1000
    finally:
        gc.enable()
