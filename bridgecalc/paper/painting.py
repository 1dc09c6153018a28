"""Painting a Drawing with QPainter: on a printer, a PDF, an image or the screen alike."""

import re

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from bridgecalc.paper.drawing import (
    HAIRLINE,
    RIGHT_TO_LEFT,
    Deferred,
    Drawing,
    Ink,
    Placed,
    Point,
    Polygon,
    Stroke,
    TextMark,
    Tint,
)
from bridgecalc.paper.text import qt_font, width_of

_UNITS = 20  # to a point, because the size of a QFont is a whole number of them
_RED_SUITS = re.compile("([♥♦])")


def paint(painter: QPainter, drawing: Drawing, target: QRectF, *, colour: bool) -> None:
    """Paint the drawing as large as fits in `target`, and in the middle of it."""
    scale = min(target.width() / drawing.width, target.height() / drawing.height)
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
    painter.translate(target.center() - QPointF(drawing.width, drawing.height) * scale / 2)
    painter.scale(scale / _UNITS, scale / _UNITS)
    _paint_marks(painter, drawing, colour)
    painter.restore()


def inked_runs(text: TextMark) -> list[tuple[str, Ink]]:
    """The text in pieces of one ink each: hearts and diamonds are red."""
    if text.text.startswith(RIGHT_TO_LEFT):  # its pieces would come out in the wrong order
        return [(text.text, text.font.ink)]
    runs = _RED_SUITS.split(text.text)
    return [(run, Ink.RED if i % 2 else text.font.ink) for i, run in enumerate(runs) if run]


def _paint_marks(painter: QPainter, drawing: Drawing, colour: bool) -> None:
    for mark in drawing.marks:
        match mark:
            case TextMark():
                _paint_text(painter, mark, colour)
            case Stroke():
                pen = _pen(mark.tint, mark.weight, colour)
                pen.setStyle(Qt.PenStyle.DashLine if mark.dashed else Qt.PenStyle.SolidLine)
                painter.setPen(pen)
                painter.drawPolyline(_points(mark.points))
            case Polygon():
                outline = mark.outline
                painter.setPen(_pen(outline, HAIRLINE, colour) if outline else Qt.PenStyle.NoPen)
                painter.setBrush(QColor(*mark.fill.rgb(colour)))
                painter.drawPolygon(_points(mark.points))
            case Deferred():
                _paint_marks(painter, mark.make(), colour)
            case Placed():
                painter.save()
                painter.translate(mark.x * _UNITS, mark.y * _UNITS)
                painter.scale(mark.zoom, mark.zoom)
                _paint_marks(painter, mark.drawing, colour)
                painter.restore()


def _paint_text(painter: QPainter, text: TextMark, colour: bool) -> None:
    font = text.font
    if text.upright:
        painter.save()
        painter.translate(text.x * _UNITS, text.y * _UNITS)
        painter.rotate(-90)
        _paint_text(painter, text._replace(x=0, y=0, upright=False), colour)
        painter.restore()
        return
    painter.setFont(qt_font(font.serif, font.bold, round(font.size * _UNITS)))
    x = text.x - text.align.value * width_of(text.text, font)
    for run, ink in inked_runs(text):
        painter.setPen(QColor(*Tint(ink).rgb(colour)))
        painter.drawText(QPointF(x * _UNITS, text.y * _UNITS), run)
        x += width_of(run, font)


def _pen(tint: Tint, weight: float, colour: bool) -> QPen:
    pen = QPen(QColor(*tint.rgb(colour)), weight * _UNITS)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return pen


def _points(points: tuple[Point, ...]) -> list[QPointF]:
    return [QPointF(x * _UNITS, y * _UNITS) for x, y in points]
