"""A Plot's bars, shades and curves as pyqtgraph items, which are made once and refilled."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPolygonF
from PySide6.QtWidgets import QGraphicsPolygonItem

from bridgecalc.reports.plotting import ANSWER, EXACT, INTERVAL, UNPICKED, Bars, Hue, Plot, Polyline
from bridgecalc.ui.answer.framing import Framing, ink_of
from bridgecalc.ui.theme import colours


class _BarItem(pg.BarGraphItem):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(x0=[0], x1=[0], y0=[0], y1=[0], pen=pg.mkPen(None))

    def pixelPadding(self) -> int:
        return 0  # the whole chart is repainted anyway, and working this out is slow


# Each kind of item, from the back to the front.
_LAYERS: tuple[type, ...] = (pg.ImageItem, QGraphicsPolygonItem, _BarItem, pg.PlotCurveItem)


class PlotItems:
    def __init__(self, view: pg.ViewBox) -> None:
        self._view = view
        self._made: dict[str, list[Any]] = defaultdict(list)  # by what they are for
        self._used: dict[str, int] = defaultdict(int)

    def show(self, framing: Framing, selected: set[int]) -> None:
        self._used.clear()
        plot = framing.plot
        for bars in plot.bars:
            picked = plot.picked(selected if bars.hue == ANSWER else ())
            rest = sorted(set(range(len(plot.rows))).difference(picked))
            self._show_bars(framing, bars, picked, bars.hue)
            self._show_bars(framing, bars, rest, UNPICKED)
        self._show_whiskers(framing)
        if plot.shades:
            self._show_shades(plot)
            self._outline_columns(plot, selected)
        if plot.band:
            band = self._take("band", QGraphicsPolygonItem)
            band.setPolygon(QPolygonF([QPointF(*point) for point in plot.band]))
            band.setPen(pg.mkPen(ink_of(INTERVAL)))
            band.setBrush(ink_of(INTERVAL))
        for points, hue, dashed in plot.curves:
            dashes = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
            self._show_lines(points, pg.mkPen(ink_of(hue), width=2, style=dashes), "all")
        for purpose, items in self._made.items():
            for number, item in enumerate(items):
                item.setVisible(number < self._used[purpose])

    def _take(self, purpose: str, kind: Callable[[], Any]) -> Any:
        made = self._made[purpose]
        if self._used[purpose] == len(made):
            made.append(kind())
            made[-1].setZValue(_LAYERS.index(kind))
            self._view.addItem(made[-1], ignoreBounds=True)
        self._used[purpose] += 1
        return made[self._used[purpose] - 1]

    def _show_bars(self, framing: Framing, bars: Bars, places: Sequence[int], hue: Hue) -> None:
        if places:
            half, foot = bars.width / 2, framing.plot.y_axis.low
            x0, y0 = np.array([framing.turned(bars.centres[p] - half, foot) for p in places]).T
            ends = [framing.turned(bars.centres[p] + half, bars.tops[p]) for p in places]
            x1, y1 = np.array(ends).T
            self._take("bars", _BarItem).setOpts(x0=x0, x1=x1, y0=y0, y1=y1, brush=ink_of(hue))

    def _show_whiskers(self, framing: Framing) -> None:
        ends = tuple(
            framing.turned(x, y)
            for bars in framing.plot.bars
            for x, whisker in zip(bars.centres, bars.whiskers, strict=False)
            for y in whisker
        )
        if ends:
            self._show_lines(ends, pg.mkPen(colours().text), "pairs")

    def _show_lines(self, points: Polyline, pen: object, connect: str) -> None:
        if points:
            item = self._take("lines", pg.PlotCurveItem)
            item.setData(*np.array(points).T, pen=pen, connect=connect, antialias=connect == "all")

    def _show_shades(self, plot: Plot) -> None:
        blank, full = (np.array(ink_of(hue).getRgb()) for hue in (Hue(0, 0), ANSWER))
        shades = np.array(plot.shades)[..., np.newaxis]
        image = self._take("shades", pg.ImageItem)
        image.setImage((blank + (full - blank) * shades).astype(np.uint8), autoLevels=False)
        image.setRect(QRectF(-0.5, -0.5, *shades.shape[:2]))

    def _outline_columns(self, plot: Plot, rows: set[int]) -> None:
        if rows:
            self._take("outlines", _BarItem).setOpts(
                x0=sorted(row - 0.5 for row in rows if row - 1 not in rows),
                x1=sorted(row + 0.5 for row in rows if row + 1 not in rows),
                y0=plot.y_axis.low,
                y1=plot.y_axis.high,
                pen=pg.mkPen(ink_of(EXACT), width=2),
                brush=pg.mkBrush(None),
            )
