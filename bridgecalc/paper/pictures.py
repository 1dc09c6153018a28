"""A report's chart as a picture of its own, in SVG or PNG."""

import re
from collections.abc import Iterator
from html import escape

from PySide6.QtCore import QBuffer, QIODevice, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from bridgecalc.errors import InputError
from bridgecalc.paper.answers import known_line
from bridgecalc.paper.charts import draw_chart
from bridgecalc.paper.drawing import (
    HAIRLINE,
    Align,
    Deferred,
    Drawing,
    Placed,
    Point,
    Polygon,
    Stroke,
    TextMark,
    Tint,
    stack,
)
from bridgecalc.paper.fonts import SANS, SERIF
from bridgecalc.paper.painting import inked_runs, paint
from bridgecalc.paper.text import HEADING, NOTE, paragraph
from bridgecalc.reports.printed import as_printed
from bridgecalc.reports.report import Report
from bridgecalc.reports.respelling import respelt
from bridgecalc.reports.style import Style

_WIDTH, _HEIGHT, _BORDER = 440.0, 240.0, 14.0
_DOTS_PER_INCH = 300
_ANCHORS = {Align.LEFT: "start", Align.CENTRE: "middle", Align.RIGHT: "end"}


def chart_picture(report: Report, style: Style) -> Drawing:
    """The chart under its title and its question, so that it can stand alone."""
    report = respelt(as_printed(report), style.ten)
    if report.chart is None:
        raise InputError("This answer has no chart.")
    words = [
        (report.title, HEADING),
        (report.question, NOTE),
        (known_line(report, style.ten), NOTE),
    ]
    body = stack(paragraph(text, font, _WIDTH) for text, font in words)
    body.append(draw_chart(report.chart, report.table.selected, style, _WIDTH, _HEIGHT), 8)
    return Drawing(
        _WIDTH + 2 * _BORDER, body.height + 2 * _BORDER, [Placed(_BORDER, _BORDER, body)]
    )


def to_png(drawing: Drawing, *, colour: bool = True) -> bytes:
    scale = _DOTS_PER_INCH / 72
    image = QImage(
        round(drawing.width * scale), round(drawing.height * scale), QImage.Format.Format_RGB32
    )
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        paint(painter, drawing, QRectF(image.rect()), colour=colour)
    image.setDotsPerMeterX(round(_DOTS_PER_INCH / 0.0254))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def to_svg(drawing: Drawing, *, colour: bool = True) -> bytes:
    """Unlike QSvgGenerator's, this text is anchored, so it stays in place in another font."""
    width, height = f"{drawing.width:.2f}", f"{drawing.height:.2f}"
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}">',
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>',
        *_elements(drawing, colour),
        "</svg>\n",
    ]
    return "\n".join(lines).encode(errors="replace")


def _elements(drawing: Drawing, colour: bool) -> Iterator[str]:
    for mark in drawing.marks:
        match mark:
            case TextMark():
                yield _text(mark, colour)
            case Stroke():
                dashes = ' stroke-dasharray="3 2"' if mark.dashed else ""
                stroke = f'stroke="{_hex(mark.tint, colour)}" stroke-width="{mark.weight}"'
                yield f'<polyline points="{_points(mark.points)}" fill="none" {stroke}{dashes}/>'
            case Polygon():
                edge = _hex(mark.outline, colour) if mark.outline else "none"
                yield (
                    f'<polygon points="{_points(mark.points)}" fill="{_hex(mark.fill, colour)}" '
                    f'stroke="{edge}" stroke-width="{HAIRLINE}"/>'
                )
            case Deferred():
                yield from _elements(mark.make(), colour)
            case Placed():
                yield f'<g transform="translate({mark.x:.2f} {mark.y:.2f}) scale({mark.zoom})">'
                yield from _elements(mark.drawing, colour)
                yield "</g>"


def _text(text: TextMark, colour: bool) -> str:
    font = text.font
    family = f"{SERIF}, Times New Roman, serif" if font.serif else f"{SANS}, Arial, sans-serif"
    spans = "".join(
        f'<tspan fill="{_hex(Tint(ink), colour)}">{escape(_for_xml(run))}</tspan>'
        for run, ink in inked_runs(text)
    )
    turn = " rotate(-90)" if text.upright else ""
    return (
        f'<text transform="translate({text.x:.2f} {text.y:.2f}){turn}" font-family="{family}" '
        f'font-size="{font.size}" font-weight="{"bold" if font.bold else "normal"}" '
        f'text-anchor="{_ANCHORS[text.align]}">{spans}</text>'
    )


def _for_xml(text: str) -> str:
    return re.sub(r"[\x00-\x1f\ufffe\uffff]", " ", text)


def _hex(tint: Tint, colour: bool) -> str:
    return "#" + bytes(tint.rgb(colour)).hex()


def _points(points: tuple[Point, ...]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
