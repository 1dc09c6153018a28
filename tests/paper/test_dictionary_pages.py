import re

import pytest

from bridgecalc.model.dictionary.articles import article_on
from bridgecalc.paper.dictionary.pages import dictionary_document
from bridgecalc.paper.options import PageOptions, Paper
from bridgecalc.reports.dictionary.entries import entry_for
from bridgecalc.reports.style import Notation, Style
from bridgecalc.reports.tens import Ten
from tests.dictionary import headword, some_entries
from tests.pages import assert_tidy, text_boxes

LETTERS = Style(ten=Ten.LETTER)
OPTIONS = [
    PageOptions(style=LETTERS),
    PageOptions(Paper.LETTER, colour=False, large_print=True, style=LETTERS),
    PageOptions(Paper.LETTER, style=LETTERS._replace(notation=Notation.ODDS, digits=8)),
]


def texts(page):
    return [text.replace("\u2009", "") for text, *_ in text_boxes(page)]


def index_page(document):
    return next(page for title, page in document.landmarks if title == "Index")


@pytest.mark.parametrize("options", OPTIONS)
def test_the_pages_are_tidy_and_the_index_leads_to_every_entry(options):
    entries = some_entries()
    document = dictionary_document(entries, options)
    assert_tidy(document)
    pages = ["|".join(["", *texts(page)]) for page in document.pages]
    index = "".join(pages[index_page(document) - 1 :])
    for number, entry in enumerate(entries, 1):
        north, south = entry.headword
        (page,) = set(re.findall(rf"\|{south}\|{number}\|(\d+)", index))
        assert f"|{number}|{north}|{south}|{entry.spots(LETTERS)}|" in pages[int(page) - 1]
        for aim in entry.aims:
            assert f"|{aim.label}|{aim.text(options.style)}|" in pages[int(page) - 1]
        assert all(f"|{cards.south}|{number}|{page}|" in index for cards in entry.merged)


@pytest.mark.parametrize("options", OPTIONS[:2])
def test_the_contents_and_the_running_heads(options):
    document = dictionary_document(some_entries(), options)
    front = texts(document.pages[0])
    assert f"The index begins on page {index_page(document)}." in front
    page = int(front[front.index("The king and jack") + 1])
    assert "Missing the king and jack" in texts(document.pages[page - 1])[2:]
    first = document.landmarks[0].page
    heads = [texts(page)[:2] for page in document.pages[first - 1 : index_page(document) - 1]]
    assert heads[0][0].startswith("Missing the queen")
    assert heads[-1][0].endswith(" 11 cards")
    spans = [range(int(a), int(b) + 1) for a, b in (numbers.split("–") for _, numbers in heads)]
    assert [n for span in spans for n in span] == list(range(1, len(some_entries()) + 1))


def test_a_lower_bound_is_marked_on_the_page():
    entry = entry_for(article_on(headword("AJTx Kxx"), limit=5))
    front, page, _ = map(texts, dictionary_document([entry], PageOptions()).pages)
    assert "≥" in " ".join(front)
    assert any(text.startswith("≥") for text in page)
    assert "AJ10x" in page
