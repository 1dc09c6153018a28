"""A handout on pages: its items in order, and then the answers to its questions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from bridgecalc.errors import FileError
from bridgecalc.files.stored import MISSHAPEN
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.paper.answers import set_known, set_report
from bridgecalc.paper.composer import Composer, Document
from bridgecalc.paper.diagrams import flow_deals
from bridgecalc.paper.documents import set_title
from bridgecalc.paper.drawing import Drawing, stack
from bridgecalc.paper.figures import draw_shown_board, draw_suit
from bridgecalc.paper.options import PageOptions
from bridgecalc.paper.own_words import own_paragraph, write_own
from bridgecalc.paper.text import BODY, HEADING, SUBHEADING
from bridgecalc.reports.handouts.handout import Handout
from bridgecalc.reports.handouts.items import (
    Item,
    KeptAnswer,
    OwnHeading,
    OwnText,
    Quiz,
    ShownBoard,
    ShownSuit,
    quiz_of,
)
from bridgecalc.reports.handouts.wording import kind_in_words, usual_wording
from bridgecalc.reports.printed import as_printed
from bridgecalc.reports.report import Report
from bridgecalc.reports.respelling import respelt

ANSWERS = "Answers"

_APART = 16.0  # before a heading or a question
_LEAST_APART = 9.0
_GAP = 8.0
_NEAR = 3.0
_GUTTER = 18.0
_NARROWEST_TEXT = 150.0
_NUMBER = SUBHEADING._replace(size=11)


class _Numbered(NamedTuple):
    item: Item
    number: int  # of its question, or 0


def handout_document(
    handout: Handout, options: PageOptions, progress: Progress = UNWATCHED, *, answers: bool = True
) -> Document:
    """Its landmarks are one for each item, and then one for each answer."""
    title, numbers = handout.title.strip(), handout.questions
    items = [_Numbered(item, numbers.get(tag, 0)) for tag, item in handout.items.items()]
    whole = Composer(options, title or "Handout", progress)
    starts = [n for n, (item, _) in enumerate(items) if n and _turns_the_page(item)]
    for start, end in zip([0, *starts], [*starts, len(items)], strict=True):
        whole.section(partial(_set_items, "" if start else title, items[start:end]))
    if answers and numbers:
        whole.subject = f"{title}: answers" if title else ANSWERS
        whole.section(partial(_set_answers, [each for each in items if each.number]))
    return whole.finish(title or "Handout")


def _turns_the_page(item: Item) -> bool:
    return isinstance(item, OwnHeading) and item.new_page


def _apart(composer: Composer) -> float:
    return _LEAST_APART if composer.is_tight else _APART


def _board(composer: Composer, shown: ShownBoard) -> Drawing:
    ten = composer.options.style.ten
    return draw_shown_board(shown, composer.width, ten, tight=composer.is_tight)


def _set_items(title: str, items: Sequence[_Numbered], composer: Composer) -> None:
    if title:
        set_title(composer, title)
    place = 0
    while place < len(items):
        item, number = items[place]
        composer.landmark(kind_in_words(item))
        if quiz := quiz_of(item):
            _set_question(composer, item, quiz, number)
        elif isinstance(item, ShownSuit):
            place += _set_suits(
                composer, item, [each.item for each in items[place + 1 : place + 4]]
            )
        else:
            is_headed = place > 0 and isinstance(items[place - 1].item, OwnHeading)
            _set_plain(composer, item, is_headed)
        place += 1


def _set_plain(composer: Composer, item: Item, is_headed: bool) -> None:
    gap = _NEAR if is_headed else _GAP
    match item:
        case OwnHeading():
            write_own(composer, item.text, HEADING, _apart(composer), hold=True)
        case OwnText():
            write_own(composer, item.text, BODY, gap)
        case ShownBoard():
            composer.put(_board(composer, item), _GAP)
        case KeptAnswer():
            _set_answer(composer, item, _GAP if is_headed else _APART)


def _set_suits(composer: Composer, first: ShownSuit, following: Sequence[Item]) -> int:
    """Suits that follow each other stand abreast, and a lone one has the next text beside it.

    Returns how many of the following items were set too.
    """
    draw = partial(draw_suit, width=composer.width, ten=composer.options.style.ten)
    plain = list(takewhile(lambda item: not quiz_of(item), following))
    row = [draw(first)]
    for item in plain:
        if not isinstance(item, ShownSuit):
            break
        if sum(each.width + _GUTTER for each in row) + draw(item).width > composer.width:
            break
        row.append(draw(item))
        composer.landmark(kind_in_words(item))
    if len(row) == 1 and plain and isinstance(plain[0], OwnText):
        pair = _beside(composer, row[0], plain[0].text)
        if pair:
            composer.landmark(kind_in_words(plain[0]))
            composer.put(pair, _GAP)
            return 1
    whole, space = Drawing(), (composer.width - sum(each.width for each in row)) / len(row)
    for each in row:
        whole.place(whole.width + (space if whole.width else space / 2), 0, each)
    composer.put(whole, _GAP)
    return len(row) - 1


def _beside(composer: Composer, diagram: Drawing, text: str) -> Drawing | None:
    """None if the text would be too narrow, or too long to keep in one piece."""
    left = diagram.width + _GUTTER
    if composer.width - left < _NARROWEST_TEXT:
        return None
    words = own_paragraph(text, BODY, composer.width - left)
    if words.height > composer.height / 3:
        return None
    pair = Drawing()
    pair.place(0, max(0, words.height - diagram.height) / 2, diagram)
    pair.place(left, max(0, diagram.height - words.height) / 2, words)
    return pair


def _set_suit_and_text(composer: Composer, shown: ShownSuit, text: str) -> None:
    diagram = draw_suit(shown, composer.width, composer.options.style.ten)
    if pair := _beside(composer, diagram, text):
        composer.put(pair, _NEAR)
    else:
        composer.put(diagram, _NEAR)
        write_own(composer, text, BODY, _GAP)


def _set_answer(composer: Composer, answer: KeptAnswer, gap: float, number: str = "") -> None:
    report = answer.report
    if not answer.shows_question:
        report = replace(report, title="", question="", given="")
    report = replace(report, title=": ".join(filter(None, (number, report.title))))
    if not report.title:
        composer.hold(Drawing(0, _NEAR), _NEAR)  # a headline keeps less distance than a title
    if not answer.shows_table:
        report = replace(report, table=report.table._replace(rows=()), deals=(), note="")
    if not answer.shows_chart:
        report = replace(report, chart=None)
    try:
        set_report(composer, report, _NUMBER if number or gap < _APART else HEADING, gap)
    except MISSHAPEN as error:  # a file may come from anywhere
        raise FileError(f"The answer “{answer.report.title}” is damaged. Remove it.") from error


# Questions


def _set_question(composer: Composer, item: Item, quiz: Quiz, number: int) -> None:
    composer.write(f"Question {number}", _NUMBER, _apart(composer), hold=True)
    wording = quiz.wording.strip() or usual_wording(item)
    match item:
        case OwnText():
            write_own(composer, item.text, BODY, _NEAR)
        case ShownSuit():
            _set_suit_and_text(composer, item, wording)
        case ShownBoard():
            board = _board(composer, item)
            both = stack([board, own_paragraph(wording, BODY, composer.width)], _GAP)
            if both.height <= composer.fresh_room(_NEAR):
                composer.put(both, _NEAR)
            else:
                composer.put(board, _NEAR)
                write_own(composer, wording, BODY, _GAP)
        case KeptAnswer():
            if item.shows_question:
                _set_what_was_asked(composer, item.report)
            write_own(composer, wording, BODY, _NEAR)


def _set_what_was_asked(composer: Composer, report: Report) -> None:
    """Not even its title, which may quote a result."""
    asked = respelt(as_printed(report), composer.options.style.ten)
    composer.write(asked.question, BODY, _NEAR, hold=True)
    set_known(composer, asked)
    if report.deal_tables:  # the deals are then the question, and what they make is the answer
        flow_deals(composer, report.deals, report.deal_titles, _GAP)


def _set_answers(questions: Sequence[_Numbered], composer: Composer) -> None:
    set_title(composer, ANSWERS)
    for item, number in questions:
        solution = (quiz_of(item) or Quiz()).solution
        composer.landmark(f"Answer {number}")
        if not isinstance(item, KeptAnswer):
            composer.write(f"Answer {number}", _NUMBER, _apart(composer), hold=True)
        match item:
            case ShownSuit():
                _set_suit_and_text(composer, replace(item, hidden=frozenset()), solution)
                continue
            case ShownBoard() if item.hidden or not solution.strip():
                whole = replace(item, hidden=frozenset())
                composer.put(_board(composer, whole), _NEAR)
            case KeptAnswer():
                _set_answer(composer, item, _apart(composer), f"Answer {number}")
        write_own(composer, solution, BODY, _NEAR + 2)
