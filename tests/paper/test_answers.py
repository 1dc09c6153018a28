import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridgecalc.model.cards import DEALS, DECK
from bridgecalc.model.classic.patterns import By
from bridgecalc.model.situation import parse_situation
from bridgecalc.paper.documents import answer_document
from bridgecalc.paper.handout import handout_document
from bridgecalc.paper.options import PageOptions, Paper
from bridgecalc.paper.text import BODY, width_of, wrap
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.hands.patterns import Patterns
from bridgecalc.reports.odds.example_deals import ExampleDeals
from bridgecalc.reports.splits.layouts import Layouts
from bridgecalc.reports.splits.vacant_places import Splits
from bridgecalc.reports.style import Notation, Style
from tests import pdf
from tests.handouts import handout_of
from tests.pages import assert_tidy, made_up, page_texts, text_boxes


def texts(document):
    return [box[0] for page in document.pages for box in text_boxes(page)]


def test_a_page_holds_the_whole_answer(saved):
    report = replace(Splits(5).answer(), given="E: 6 spades", note="A rule.")
    text = " ".join(pdf.all_lines(saved(answer_document([report], PageOptions(working=True)))))
    for part in (
        report.title,
        report.question,
        "Known: East has exactly six spades",
        "A rule.",
        "7,054,320",
    ):
        assert part in text
    assert Style().prose(report.headline) in text
    assert Style().prose(report.working[0]) in text


def test_every_page_of_a_long_table_repeats_its_heading_and_what_is_known(saved):
    report = replace(Patterns(By.SHAPE).answer(), given="E: 6 spades")
    pages = pdf.page_texts(saved(answer_document([report], PageOptions())))
    assert len(pages) > 4
    for page in pages:
        assert "Known: East has exactly six spades" in page
        assert any("Chance Cumulative Hands" in line for line in page)
    printed = re.findall(r"(\d+=\d+=\d+=\d+) \S+(?:%| ×)", "\n".join(map("\n".join, pages)))
    assert Counter(printed) == Counter(row.label for row in report.table.rows)


def test_digits_line_up(saved):
    rows = [("a", Fraction(1, 2), 7), ("b", Fraction(1, 30_000), 1234), ("c", Fraction(1, 20), 56)]
    (words,) = pdf.page_words(saved(answer_document([made_up(rows)], PageOptions())))
    at = {word.text: word for word in words}
    assert at["7"].right == pytest.approx(at["1,234"].right, abs=0.2)
    digit = at["7"].right - at["7"].left
    assert at["0.0033%"].left == pytest.approx(at["5.00%"].left, abs=0.2)
    assert at["50.00%"].left + digit == pytest.approx(at["5.00%"].left, abs=0.2)


@pytest.mark.parametrize("lead", range(36, 56))
def test_nothing_is_stranded_wherever_the_page_ends(lead):
    wide = "a sentence that is far too long for this table to be folded into panels"
    first = made_up([(f"one {n}", wide) for n in range(lead)], title="First")
    second = made_up([(f"two {n}", wide) for n in range(20)], title="Second")
    for page in handout_document(handout_of(first, second), PageOptions()).pages:
        on_page = Counter(box[0].split()[0].rstrip(",") for box in text_boxes(page))
        for title, row in (("First", "one"), ("Second", "two")):
            assert on_page[row] >= 3 if on_page[title] else not on_page[row]


def test_working_that_starts_a_page_still_says_what_is_known():
    for length in range(44, 54):
        rows = [(str(n), "wide " * 12) for n in range(length)]
        report = made_up(rows, given="N: 10 hcp", working=(("A step.",),))
        for page in answer_document([report], PageOptions(working=True)).pages:
            assert "Known: North has exactly 10 points" in [box[0] for box in text_boxes(page)]


def test_a_table_too_wide_for_the_page_loses_no_digit():
    counts = [DEALS * 10**16 + column for column in range(9)]
    document = answer_document([made_up([("row", *counts)])], PageOptions(large_print=True))
    assert_tidy(document)
    assert all(f"{count:,}" in "".join(texts(document)) for count in counts)


def test_example_deals_are_diagrams_with_each_hand_in_its_seat():
    report = ExampleDeals(parse_situation("N: AKQJT98765432...; W: .AKQJT98765432.."), 8).answer()
    document = answer_document([report], PageOptions())
    assert_tidy(document)
    assert [text for text in texts(document) if text.startswith("Deal ")] == [
        f"Deal {number}" for number in range(1, 9)
    ]
    first = list(text_boxes(document.pages[0]))
    spades, hearts = [box for box in first if box[0].replace("\u2009", "") == "AKQJ1098765432"][:2]
    assert hearts[1] < spades[1] and hearts[2] > spades[2]  # West is left of North, and lower


def test_long_deal_titles_are_kept():
    deal = tuple(frozenset(DECK[seat::4]) for seat in range(4))
    titles = ("Board 1", "Tuesday pairs, second session, board 2 of 24, as it was dealt")
    document = answer_document(
        [made_up([("a",)], deals=(deal, deal), deal_titles=titles)], PageOptions()
    )
    assert_tidy(document)
    assert all(title in " ".join(texts(document)) for title in titles)


def test_a_handout_keeps_its_title_as_typed_and_its_order(saved):
    title = "<b>Lesson</b> & =1+1"
    document = handout_document(
        handout_of(Splits(6).answer(), Splits(3).answer(), title=title), PageOptions()
    )
    lines = pdf.all_lines(saved(document))
    assert lines[0] == title
    assert [line.split()[0] for line in lines if " cards split " in line] == ["Six", "Three"]


WORDS = st.text("aW ,/♥9\n", max_size=300)
CELLS = (WORDS, st.integers(0, 10**48), st.fractions(0, 1, max_denominator=10**29), st.none())


@settings(max_examples=30)
@given(st.data(), st.sampled_from(Paper), st.sampled_from(Notation), st.booleans())
def test_any_table_stays_tidy(data, paper, notation, large_print):
    columns = data.draw(st.lists(st.sampled_from(CELLS), max_size=7))
    rows = data.draw(st.lists(st.tuples(WORDS, *columns), min_size=1, max_size=6))
    words = {name: data.draw(WORDS) for name in ("title", "question", "given", "note")}
    report = made_up(rows * data.draw(st.sampled_from((1, 8))), **words)
    options = PageOptions(paper, large_print=large_print, style=Style(notation))
    assert_tidy(answer_document([report], options))


@given(WORDS, st.floats(15, 300))
def test_wrapping_loses_nothing_and_overruns_nothing(text, width):
    lines = wrap(text, BODY, width)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(width_of(line, BODY) <= width + 0.1 for line in lines)


def test_a_power_of_ten_stays_with_its_number():
    assert wrap("about 1.29 × 10⁴⁷", BODY, 70) == ["about", "1.29 × 10⁴⁷"]


def test_a_bare_hundred_ends_where_the_other_chances_do(saved):
    rows = [("a", Fraction(1)), ("b", Fraction(2, 3)), ("c", Fraction(0))]
    (words,) = pdf.page_words(saved(answer_document([made_up(rows)], PageOptions())))
    ends = [word.right for word in words if word.text.endswith("%")]
    assert ends == pytest.approx([ends[1]] * 3, abs=0.2)


@pytest.mark.parametrize("paper", Paper)
def test_no_few_deals_are_left_on_a_page_of_their_own(paper):
    report = ExampleDeals(parse_situation(""), 40).answer()
    for count in range(10, 41):
        document = answer_document(
            [replace(report, deals=report.deals[:count])], PageOptions(paper)
        )
        deals = [sum(text.startswith("Deal ") for text in page) for page in page_texts(document)]
        assert sum(deals) == count and min(deals) > 3, deals


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("length", [3, 12, 30, 70])
def test_a_chart_stays_with_its_table_wherever_the_page_ends(length, large_print):
    wide = "words enough to keep a chart from its side"
    labels = tuple(f"r{n}" for n in range(length))
    chart = BarChart("The chart", labels, (Series("Chance", (Fraction(1, 2),) * length),))
    report = made_up([(label, wide, wide) for label in labels], ["Rows", "", ""], chart=chart)
    for lead in range(1, 56, 3):
        before = made_up([(str(n), wide * 2) for n in range(lead)])
        document = answer_document([before, report], PageOptions(large_print=large_print))
        (page,) = (page for page in page_texts(document) if "The chart" in page)
        assert "Rows" in page


def test_layouts_have_a_column_for_each_defender_and_none_for_a_line_not_ticked():
    def heading(*ticked):
        report = Layouts("QJxx", ticks=(frozenset(ticked), frozenset())).answer()
        page = texts(answer_document([report], PageOptions(working=True)))
        assert not any("|" in text or "Tick" in text for text in page)
        return page[page.index("West") : page.index("Chance")]

    assert heading() == ["West", "East"]
    assert heading("QJ|xx") == ["West", "East", "Line A"]


def test_a_name_keeps_its_bar_and_its_seed():
    report = made_up([("QJ|xx, seed 1", 1)], question="Top seed 1 against Q|J")
    assert {"QJ|xx, seed 1", report.question} < set(texts(answer_document([report], PageOptions())))


def test_the_seed_is_kept_for_the_working():
    report = ExampleDeals(parse_situation(""), 2, seed=77).answer()
    for working in (False, True):
        page = " ".join(texts(answer_document([report], PageOptions(working=working))))
        assert ("seed" in page, "deals is 77." in page) == (working, working)
