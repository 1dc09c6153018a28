"""An entry of the dictionary as it is read: its figures, with the line for each."""

from fractions import Fraction
from typing import NamedTuple

from bridgecalc.model.cards import Rank
from bridgecalc.model.dictionary.articles import Article
from bridgecalc.model.dictionary.holdings import Headword
from bridgecalc.model.suit_play.line import Line
from bridgecalc.model.suit_play.solver import Best
from bridgecalc.reports.style import Cell, Figure, Prose, Style
from bridgecalc.reports.suit_play.phrases import tricks_in_words
from bridgecalc.reports.suit_play.views import NO_TRICK
from bridgecalc.reports.suit_play.wording import lines_in_words


class Aim(NamedTuple):
    tricks: int | None  # None for the most on average
    value: Fraction  # the chance of so many or more, or the average
    proved: bool  # if not, it is a lower bound

    @property
    def label(self) -> str:
        return "Avg" if self.tricks is None else str(self.tricks)

    def text(self, style: Style) -> str:
        figure = Figure(self.value) if self.tricks is None else self.value
        return ("" if self.proved else "≥ ") + style.cell(figure)


class Advice(NamedTuple):
    """A line, and all that it is best for."""

    aims: tuple[Aim, ...]
    words: str


class DictionaryEntry(NamedTuple):
    headword: Headword
    highest: Rank | None  # the highest card that an `x` may be
    advice: tuple[Advice, ...]  # for the most tricks first
    matchpoints: Prose  # empty if the line for the average is unbeaten
    merged: tuple[Headword, ...]

    @property
    def aims(self) -> list[Aim]:
        return [aim for advice in self.advice for aim in advice.aims]

    def spots(self, style: Style) -> str:
        """What an `x` stands for."""
        return f"x up to {style.ten.cards(self.highest.letter)}" if self.highest else ""

    @property
    def spots_in_full(self) -> str:
        return f"An x is any card up to the {self.highest.word}." if self.highest else ""


def entry_for(article: Article) -> DictionaryEntry:
    solution = article.solution
    assert solution.average
    others = [line for line in article.matchpoints.shares if line not in solution.lines]
    words = lines_in_words(solution.lines, others, warn=False)
    aims: dict[Line, list[Aim]] = {}
    for tricks, (line, proved) in solution.targets.items():
        aims.setdefault(line, []).append(Aim(tricks, line.chance(tricks), proved))
        if line.chance(tricks) == 1:
            break
    line, proved = solution.average
    aims.setdefault(line, []).append(Aim(None, line.results.mean(), proved))
    advice = tuple(
        Advice(tuple(its), words[line] if solution.targets else NO_TRICK)
        for line, its in aims.items()
    )
    for line, (first, *_) in aims.items():
        aim = "the average" if first.tricks is None else tricks_in_words(first.tricks)
        words[line] = f"Play as for {aim}."
    at_pairs = _at_matchpoints(article, solution.average, words)
    return DictionaryEntry(article.headword, article.highest, advice, at_pairs, article.merged)


def _at_matchpoints(article: Article, average: Best, words: dict[Line, str]) -> Prose:
    shares, proved = article.matchpoints
    doubt = "" if proved else " A line that was not found may do better."
    if list(shares) == [average.line]:
        return () if proved else ("Play as for the average.", doubt)
    if len(shares) == 1:
        (line,) = shares
        return (words[line], " It averages ", Figure(line.results.mean()), ".", doubt)
    parts: list[Cell] = ["No line is unbeaten, so vary your play."]
    for line, share in shares.items():
        play = words[line][0].lower() + words[line][1:]
        parts += ["\n", Figure(100 * share, unit="%"), f" of the time, {play}"]
    return (*parts, doubt)
