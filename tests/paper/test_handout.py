import re
from dataclasses import replace

import pytest

from bridgecalc.cli import main
from bridgecalc.errors import FileError
from bridgecalc.files.handouts.file import HandoutFile
from bridgecalc.files.handouts.shelf import Shelf, model_lessons
from bridgecalc.model.board.auction_text import parse_auction
from bridgecalc.paper.drawing import RIGHT_TO_LEFT
from bridgecalc.paper.handout import handout_document
from bridgecalc.paper.options import PageOptions, Paper
from bridgecalc.reports.handouts.items import KeptAnswer, OwnHeading, OwnText, Quiz
from bridgecalc.reports.report import Row
from bridgecalc.reports.splits.vacant_places import Splits
from bridgecalc.reports.suit_play.question import SuitPlay
from tests import pdf
from tests.handouts import BOARD, SUIT, handout_of, lettered
from tests.pages import assert_tidy, assert_well_filled, text_boxes
from tests.release import FOLDER

OPTIONS = [PageOptions(paper, large_print=large) for paper in Paper for large in (False, True)]


def texts(page):
    """Less the footer."""
    return [box[0].replace("\u2009", "") for box in text_boxes(page)][:-2]


def test_questions_and_answers_are_numbered_alike_and_kept_apart():
    handout = handout_of(
        KeptAnswer(Splits(6).answer(), quiz=Quiz(solution="Mine")),
        Splits(3).answer(),
        replace(BOARD, quiz=Quiz()),
        OwnText("Why?", Quiz(solution="Because")),
    )
    *lesson, answers = handout_document(handout, PageOptions(working=True)).pages
    asked, answered = (
        " ".join(word for page in lesson for word in texts(page)),
        " ".join(texts(answers)),
    )
    assert re.search(
        r"Question 1 6 missing.*Three.*Question 2.*Plan the play.*Question 3 Why", asked
    )
    assert re.search(r"Answer 1.*Six cards.*Mine Answer 2.*AQJ1092.*Answer 3 Because", answered)
    assert not re.search("48.45|4-2|Mine|AQJ1092|Because", asked)
    assert len(handout_document(handout, PageOptions(working=True), answers=False).pages) == len(
        lesson
    )


def test_no_answer_of_any_kind_is_given_away_by_its_question():
    for report in HandoutFile(FOLDER / "handout.json").look().reports:
        headline = report.headline if report.deals else ()  # it only says how many they are
        blank = replace(report, headline=headline, working=(), note="", chart=None, total=None)
        table = report.table._replace(rows=())
        if report.title == "Suit play":  # its question names the tricks to play for
            rows = (Row((row.label, *[""] * len(row.cells[1:]))) for row in report.table.rows)
            table = table._replace(rows=tuple(rows))
        blank = replace(blank, table=table, deals=report.deals[:1])
        pages = (
            handout_document(
                handout_of(KeptAnswer(each, quiz=Quiz())), PageOptions(working=True), answers=False
            ).pages
            for each in (report, blank)
        )
        assert next(pages) == next(pages)


def test_a_board_shows_its_auction_contract_and_lead_and_no_hidden_hand():
    (page,) = handout_document(handout_of(BOARD, SUIT), PageOptions()).pages
    shown = texts(page)
    assert {"Board 1", "KJ62", "A10953", "2♥!", "2♥: weak", "♠AJ10x", "?"} <= set(shown)
    assert {"Contract: 4♠ by South", "Lead: ♥3"} <= set(shown)
    assert not {"Q87", "AQJ1092", "♠—"} & set(shown)


def test_an_unfinished_auction_asks_for_the_next_call():
    board = replace(BOARD, auction=parse_auction("E 2H"), play=None, lead=None, quiz=Quiz())
    page = handout_document(handout_of(board), PageOptions()).pages[0]
    assert texts(page)[-3:] == ["2♥", "?", "What do you bid?"]


@pytest.mark.parametrize("options", OPTIONS[:2])
@pytest.mark.parametrize(
    "text",
    ["<b>A</b> &amp; **b** {c} %s =1+1 ♥T9", "W" * 200, "Шлем Σλεμ 橋牌" * 9, "שלום ♥AK עולם"],
)
def test_own_words_stay_as_typed_wherever_they_are(text, options):
    quiz = Quiz(text, text)
    handout = handout_of(
        OwnHeading(text),
        OwnText(text, quiz),
        *(replace(each, caption=text, quiz=quiz) for each in (SUIT, BOARD)),
        title=text,
    )
    document = handout_document(handout, options)
    assert_tidy(document)
    whole = re.sub(
        f"[ {RIGHT_TO_LEFT}\u202c]", "", "".join(t for p in document.pages for t in texts(p))
    )
    assert whole.count(text.replace(" ", "")) == 12


def test_an_answer_that_cannot_be_set_is_named():
    report = replace(Splits(6).answer(), headline=5)
    with pytest.raises(FileError, match="“Suit splits” is damaged"):
        handout_document(handout_of(report), PageOptions())


@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.parametrize("path", model_lessons(), ids=lambda path: path.stem)
def test_the_model_lessons_are_tidy(path, options):
    lesson = HandoutFile(path).look()
    document = handout_document(lesson, options)
    assert_tidy(document)
    assert_well_filled(document)
    assert not any("Continued" in texts(page) for page in document.pages)  # no table is broken
    assert len(document.landmarks) == len(lesson.items) + len(lesson.questions)
    assert options.large_print or len(document.pages) == 3


def test_printing_from_the_command_line(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("BRIDGECALC_HOME", str(tmp_path))
    file, out = Shelf(tmp_path).add(lettered("ab", "Mine")), tmp_path / "out.pdf"
    for arguments, pages, title in (
        ([str(file)], 1, "Mine"),
        (["--handout", "letters"], 1, "Mine"),
        (["--handout", "Restricted choice", "--without-answers"], 2, "Restricted choice"),
    ):
        assert main(["print", *arguments, "-o", str(out)]) == 0
        assert (len(pdf.page_texts(out)), pdf.all_lines(out)[0]) == (pages, title)
    for arguments, cause in (
        (["gone.handout"], "There is no handout file"),
        (["--handout", "Nope"], "There are: “Letters”"),
        ([str(file), "card"], "one handout at a time"),
    ):
        assert main(["print", *arguments, "-o", str(out)]) == 2
        assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    "item", [OwnText("\U00018b00"), replace(SUIT, quiz=Quiz(solution="\U00018b00")), OwnText("é")]
)
def test_the_command_line_warns_of_letters_that_will_not_print(tmp_path, capsys, item):
    file = Shelf(tmp_path).add(lettered("a").putting("z", item))
    assert main(["print", str(file), "-o", str(tmp_path / "out.pdf")]) == 0
    assert ("no font for Khitan" in capsys.readouterr().err) == (item != OwnText("é"))


@pytest.mark.parametrize(("aim", "words"), [(3, " for 3 tricks"), (4, " for 4 tricks"), (None, "")])
def test_a_suit_set_as_a_question_gives_its_target(qapp, aim, words):
    answer = KeptAnswer(SuitPlay("AJ9x", "Kxx", aim=aim, compared=False).answer(), quiz=Quiz())
    (page,) = handout_document(lettered("a").putting("z", answer), OPTIONS[0], answers=False).pages
    assert f"How do you play this suit{words}, and what is your chance?" in " ".join(texts(page))
