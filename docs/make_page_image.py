"""Make docs/images/page.png: the table card, beside the first page of a handout."""

from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from bridgecalc.model.cards import Suit
from bridgecalc.model.situation import parse_situation
from bridgecalc.paper.booklet import sheets_document
from bridgecalc.paper.handout import handout_document
from bridgecalc.paper.headless import start_without_display
from bridgecalc.paper.options import PageOptions
from bridgecalc.paper.painting import paint
from bridgecalc.reports.handouts.handout import Handout
from bridgecalc.reports.handouts.items import KeptAnswer
from bridgecalc.reports.odds.example_deals import ExampleDeals
from bridgecalc.reports.sheets import chapter, find_sheets
from bridgecalc.reports.splits.known import KnownSplits

SCALE = 1.5  # pixels to a point
BORDER = 16


def main() -> None:
    start_without_display()
    options = PageOptions()
    known = parse_situation("N: 432.AJ93.K32.Q32; S: A5.KT82.AQ54.K54; E: 6 spades, 5-10 hcp")
    answers = [
        KnownSplits(Suit.HEARTS, known, directed=True).answer(),
        ExampleDeals(known, 6).answer(),
    ]
    items = {answer.title: KeptAnswer(answer) for answer in answers}
    documents = (
        sheets_document([chapter(sheet) for sheet in find_sheets(["card"])], options),
        handout_document(Handout(title="Lesson 4: after a weak two", items=items), options),
    )
    width, height = (round(SCALE * side) for side in options.paper.points.toTuple())
    image = QImage(2 * width + 3 * BORDER, height + 2 * BORDER, QImage.Format.Format_RGB32)
    image.fill(QColor("#c9cbd0"))
    with QPainter(image) as painter:
        for place, document in enumerate(documents):
            page = QRectF(BORDER + place * (width + BORDER), BORDER, width, height)
            painter.fillRect(page, Qt.GlobalColor.white)
            paint(painter, document.pages[0], page, colour=True)
    path = Path(__file__).parent / "images" / "page.png"
    if not image.save(str(path)):
        raise SystemExit(f"Cannot write {path}")


if __name__ == "__main__":
    main()
