"""One entry: a diagram, and beside it each line with the figures that it is best for."""

from collections.abc import Sequence

from bridgecalc.model.one_suit.text import Cards
from bridgecalc.paper.drawing import (
    BLUE,
    FAINT,
    WASH,
    WHITE,
    Align,
    Drawing,
    Font,
    Ink,
    Stroke,
    TextMark,
    box,
    stack,
)
from bridgecalc.paper.text import paragraph, width_of
from bridgecalc.reports.dictionary.entries import Advice, DictionaryEntry
from bridgecalc.reports.style import Style

SMALL = Font(7, ink=Ink.QUIET)
NUMBER = Font(7.5, bold=True, ink=Ink.BLUE)
FIGURE = Font(8)
_CARDS = Font(8.5, bold=True)
_WORDS = Font(8, serif=True)
_MATCHPOINTS = "Matchpoints"
_THIN_SPACE = "\u2009"
_GAP = 5.0
_TABLE = 5.0  # the side of the square between the hands
_LEAST_WORDS = 110.0


class EntrySetter:
    """Gives all the entries the same columns."""

    def __init__(self, entries: Sequence[DictionaryEntry], style: Style) -> None:
        self._style = style
        hands = (self._spaced(hand) for entry in entries for hand in entry.headword)
        figures = (aim.text(style) for entry in entries for aim in entry.aims)
        self._diagram = max(width_of(hand, _CARDS) for hand in (*hands, "A K Q J x"))
        self._labels = self._diagram + width_of("Avg", FIGURE) + _GAP / 2
        self._figures = self._labels + _GAP + max(width_of(each, FIGURE) for each in figures)
        self._words = self._figures + _GAP + 1
        self.least_width = self._words + _LEAST_WORDS

    def column_heads(self, width: float) -> Drawing:
        heads = Drawing(width, SMALL.leading)
        heads.add(
            TextMark(self._labels, SMALL.baseline, "Tricks", SMALL, Align.RIGHT),
            TextMark(self._figures, SMALL.baseline, "Chance", SMALL, Align.RIGHT),
            TextMark(self._words, SMALL.baseline, "Best play", SMALL),
        )
        return heads

    def entry(self, number: int, entry: DictionaryEntry, width: float) -> Drawing:
        whole = Drawing(width)
        whole.add(
            TextMark(0, 6, str(number), NUMBER),
            Stroke(((width_of(str(number), NUMBER) + 3, 3.3), (width, 3.3)), FAINT, 0.5),
        )
        whole.place(0, 9, self._cards(entry))
        whole.place(0, 5.5, stack((self._advice(each, width) for each in entry.advice), 3.5))
        if entry.matchpoints:
            whole.append(self._matchpoints(entry, width), 2)
        return whole

    def _spaced(self, hand: Cards) -> str:
        return self._style.ten.cards(_THIN_SPACE.join(str(hand)))

    def _cards(self, entry: DictionaryEntry) -> Drawing:
        north, south = map(self._spaced, entry.headword)
        middle, top = self._diagram / 2, _CARDS.baseline + 2
        foot = top + _TABLE + _CARDS.baseline
        diagram = Drawing(self._diagram, foot + SMALL.leading + 1)
        diagram.add(
            TextMark(middle, _CARDS.baseline - 1, north, _CARDS, Align.CENTRE),
            box(middle - _TABLE / 2, top, middle + _TABLE / 2, top + _TABLE, WHITE, BLUE),
            TextMark(middle, foot + 0.5, south, _CARDS, Align.CENTRE),
            TextMark(middle, foot + SMALL.leading, entry.spots(self._style), SMALL, Align.CENTRE),
        )
        return diagram

    def _advice(self, advice: Advice, width: float) -> Drawing:
        drawing = Drawing(width, len(advice.aims) * FIGURE.leading)
        for row, aim in enumerate(advice.aims):
            baseline = row * FIGURE.leading + FIGURE.baseline
            font = FIGURE._replace(bold=True) if aim.tricks else SMALL
            drawing.add(
                TextMark(self._labels, baseline, aim.label, font, Align.RIGHT),
                TextMark(self._figures, baseline, aim.text(self._style), FIGURE, Align.RIGHT),
            )
        words = self._style.ten.words(advice.words)
        drawing.place(self._words, 0, paragraph(words, _WORDS, width - self._words))
        # The bar shows which figures the words are for.
        bar = self._words - _GAP / 2 - 0.5
        drawing.add(Stroke(((bar, 1.5), (bar, drawing.height - 1)), BLUE, 0.5))
        return drawing

    def _matchpoints(self, entry: DictionaryEntry, width: float) -> Drawing:
        text = self._style.ten.words(self._style.prose(entry.matchpoints))
        indent = width_of(_MATCHPOINTS, NUMBER) + 2 + _GAP
        words = paragraph(text, _WORDS, width - indent - 2)
        panel = Drawing(width, words.height + 4)
        panel.add(
            box(0, 0, width, panel.height, WASH),
            TextMark(2, 2 + _WORDS.baseline, _MATCHPOINTS, NUMBER),
        )
        panel.place(indent, 2, words)
        return panel
