"""Fitting a table's columns to a width, so that none is cut off.

Sentences wrap first. Then the headings take two lines, and a column's longest numbers are written
smaller. Last, all the text is.
"""

from typing import NamedTuple

from PySide6.QtGui import QFont, QFontMetrics

from bridgecalc.ui.answer.axis import on_two_lines
from bridgecalc.ui.answer.rows import PAD
from bridgecalc.ui.answer.shrinking import LEGIBLE, shrunk
from bridgecalc.ui.answer.table_model import TableModel

NARROWEST_WORDS, WIDEST_WORDS = 11, 24  # in line heights, for a column that wraps
SHARES = (1.0, 0.9, 0.8, 0.7, 0.6)  # the sizes of text that are tried


class Fit(NamedTuple):
    font: QFont
    titles: list[str]
    widths: list[int]  # what each column would like
    least: list[int]
    sentences: list[int]  # the columns whose text is long enough to wrap

    def shared_out(self, room: int) -> list[int]:
        """Spare width goes evenly; but a column of sentences takes it all."""
        spare, widths = room - sum(self.widths), list(self.widths)
        if spare >= 0:
            takers = self.sentences or range(len(widths))
            return [each + spare // len(takers) * (p in takers) for p, each in enumerate(widths)]
        slack = [wanted - least for wanted, least in zip(widths, self.least, strict=True)]
        left = max(0, room - sum(self.least)) / max(1, sum(slack))
        return [least + int(left * more) for least, more in zip(self.least, slack, strict=True)]


class ColumnFitter:
    def __init__(self, model: TableModel, font: QFont, sorted_by: int | None) -> None:
        self._model, self._font, self._sorted_by = model, font, sorted_by
        self._by_length = [sorted(texts, key=len) for texts in zip(*model.texts, strict=True)]
        self.natural = self._measure(font, broken=False)

    def within(self, room: int) -> Fit:
        fit = self.natural
        for share in SHARES:
            if sum(fit.least) <= room:
                break
            fit = self._measure(shrunk(self._font, share), broken=True)
        return fit if fit is self.natural else self._with_headings_mended(fit, room)

    def _with_headings_mended(self, fit: Fit, room: int) -> Fit:
        """A heading goes back on one line if its column has come out wide enough."""
        advance, widths = QFontMetrics(fit.font).horizontalAdvance, fit.shared_out(room)
        titles = list(fit.titles)
        for place, column in enumerate(self._model.table.columns):
            needed = advance(column.title) + 3 * PAD + self._model.indent(place)
            if needed <= widths[place] and place != self._sorted_by:
                titles[place] = column.title
        return fit._replace(titles=titles)

    def _measure(self, font: QFont, *, broken: bool) -> Fit:
        model, metrics = self._model, QFontMetrics(font)
        line, advance = metrics.height(), metrics.horizontalAdvance
        fit = Fit(font, [], [], [], [])
        for place, column in enumerate(model.table.columns):
            texts = self._by_length[place] if self._by_length else [""]
            cells = tight = max(map(advance, texts[-6:]))
            wraps = model.is_words[place] and cells > NARROWEST_WORDS * line
            if wraps:
                cells, tight = min(cells, WIDEST_WORDS * line), NARROWEST_WORDS * line
            elif broken and not model.is_words[place]:
                squeezed = round(cells * min(1, LEGIBLE / font.pointSizeF()))
                tight = min(cells, max(squeezed, advance(texts[len(texts) // 2])))
            title = column.title
            if broken and advance(title) > tight:
                title = on_two_lines(title)
            heading = max(map(advance, title.split("\n"))) + line * (place == self._sorted_by)
            margins = 2 * PAD + line // 4 + model.indent(place)
            fit.titles.append(title)
            fit.widths.append(max(cells, heading) + margins)
            fit.least.append(max(tight, heading) + margins)
            if wraps:
                fit.sentences.append(place)
        return fit
