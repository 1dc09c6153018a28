"""A line's outline in the words of a bridge book."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from bridgecalc.model.suit_play.grid import grid
from bridgecalc.model.suit_play.line import Line
from bridgecalc.model.suit_play.outline import Branch, Round
from bridgecalc.model.suit_play.problem import SuitProblem
from bridgecalc.model.suit_play.technique import WINNING
from bridgecalc.model.words import capital, listed
from bridgecalc.reports.suit_play.phrases import (
    action,
    answer_words,
    aside_words,
    instead_words,
    same_again,
    sign_words,
    third_hands_action,
    tricks_in_words,
    void_fork,
)

LONGEST = 190


_Fork = tuple[str, str]  # a sign, which is empty for "otherwise", and what to do


class Detail(NamedTuple):
    rare: Fraction  # cases that matter less often than this are left out
    remarks: bool  # the marked finesse, and a finesse that goes either way


# Each is tried in turn, until the words are short enough.
DETAILS = tuple(
    Detail(Fraction(percent, 100), remarks)
    for percent in (0, 1, 3, 6, 12, 25, 50, 101)
    for remarks in (True, False)
)


def line_in_words(line: Line, longest: int = LONGEST) -> str:
    """With too little room for the answers to falsecards, all of them are left out."""
    words = _outline_in_words(line, line.thorough or line.outline, longest)
    return _outline_in_words(line, line.outline, longest) if _is_usual(words) else words


def _thorough(line: Line) -> Round | None:
    """The outline that suffices against every defence, if there is room to tell all of it."""
    fits = line.thorough and not _is_usual(_outline_in_words(line, line.thorough, LONGEST))
    return line.thorough if fits else None


def _is_usual(words: str) -> bool:
    return "usually" in words.lower()


def _outline_in_words(line: Line, outline: Round, longest: int) -> str:
    for detail in DETAILS:
        words = capital(_Teller(detail, line.problem).tell(outline)) + "."
        if detail.remarks and line.two_way:
            words += " The finesse can be taken either way."
        if len(words) <= longest:
            break
    return words


def lines_in_words(
    best: Sequence[Line], rivals: Sequence[Line] = (), *, warn: bool = True
) -> dict[Line, str]:
    """Lines that would read alike differ in rare cases, so each after the first names one."""
    lines = [*best, *rivals]
    plain = {line: line_in_words(line) for line in lines}
    words = {}
    for place, line in enumerate(lines):
        twins = [t for t in lines[:place] if plain[t] == plain[line] and t.tricks != line.tricks]
        words[line] = plain[line] + (_telling_layouts(line, twins) if twins else "")
        if warn:
            words[line] += _warning(line, plain[line], can_be_stepped=line in best)
    return words


def _warning(line: Line, words: str, can_be_stepped: bool) -> str:
    """For words that are not the whole line."""
    if _is_usual(words):
        return " Card by card has the rest." if can_be_stepped else " Some cases are left out."
    if _thorough(line):
        return ""
    rest = "; Card by card has the answers to" if can_be_stepped else ", barring"
    return f" That usually suffices{rest} falsecards."


def _telling_layouts(line: Line, twins: list[Line]) -> str:
    """For each twin, the likeliest layout in which the line does better, or failing that worse."""
    outcomes = grid(line.problem, [each.tricks for each in (line, *twins)]).outcomes
    results = {}
    for twin in range(1, len(twins) + 1):
        differing = [
            (lie, each) for lie, each in outcomes.items() if each.tricks[0] != each.tricks[twin]
        ]
        layout, scored = max(
            differing, key=lambda d: (d[1].tricks[0] > d[1].tricks[twin], d[1].deals)
        )
        west = layout.west if layout.west.size else "none"
        results[layout] = f"{tricks_in_words(scored.tricks[0])} when West has {west}"
    return f" It is the variation that takes {listed(results.values())}."


def _joined(forks: list[_Fork]) -> str:
    """Signs that lead to the same words share them."""
    parts = []
    for words, alike in groupby(forks, key=lambda fork: fork[1]):
        signs = [sign for sign, _ in alike]
        if named := ", or if ".join(filter(None, signs)):
            parts.append(f"if {named}, {words}")
        if not all(signs):
            parts.append(f"otherwise {words}")
    return "; ".join(parts)


class _Teller:
    """Wherever something that matters is left out, the play that is told there is only "usual"."""

    def __init__(self, detail: Detail, problem: SuitProblem) -> None:
        self._short_of_entries = bool(problem.short_hands)
        self._begun = problem.begun
        self._detail = detail

    def tell(
        self, now: Round, before: Sequence[Round] = (), nested: bool = False, usual: bool = False
    ) -> str:
        """A round and what follows it. Within an exception, there is no room to fork again."""
        alike, begun = [now], None if before else self._begun
        card = third_hands_action(now, begun) if begun and begun.second else ""
        while not card and (then := self._straight_on([*before, *alike], nested)):
            if not same_again(now, then):
                break
            alike.append(now := then)
        unsaid = () if card else now.asides
        asides = [aside for aside in unsaid if aside.need >= self._detail.rare]
        usual |= len(asides) < len(unsaid)
        play = "usually " * usual + (card or action(alike, before))
        words = play + aside_words(now, asides)
        told = [*before, *alike]
        branches, doubtful = self._branches(told, nested)
        forks = [] if nested else self._void_forks(now)
        if begun and None in begun.second and now.voids:  # he has shown out already
            return f"{words}, then finesse against {begun.leader.onward(-1).word}"
        if not branches:
            ending = (
                ", then usually play from the top"
                if doubtful
                else ""
                if nested
                else self._ending(told)
            )
            return words + ending + (f". {capital(_joined(forks))}" if forks else "")
        *exceptions, main = branches
        if not main.sign and (instead := self._instead(exceptions, main, told)):
            words, exceptions = play + instead, []
        forks += [self._fork(branch, told, nested=True) for branch in exceptions]
        if main.sign:
            forks.append(self._fork(main, told, nested, doubtful))
        elif forks:
            forks.append(("", self.tell(main.then, told, nested, doubtful)))
        else:
            rest = self.tell(main.then, told, nested, doubtful)
            if ", and then " not in rest:
                rest = rest.replace(", then ", ", and then ", 1)
            return f"{words}, then {rest}"
        return f"{words}, and {_joined(forks)}" if nested else f"{words}. {capital(_joined(forks))}"

    def _fork(self, branch: Branch, told: list[Round], nested: bool, usual: bool = False) -> _Fork:
        words = self.tell(branch.then, told, nested, usual)
        if branch.practical:
            words = f"{action([branch.practical], told)} (against perfect defence, {words})"
        if branch.answer:
            words = f"{answer_words(branch.answer)} and then {words}"
        return sign_words(branch, told, self._has_forked(told)), words

    def _instead(self, exceptions: list[Branch], main: Branch, told: list[Round]) -> str:
        """For a sign that changes nothing, except that a spoilt lead is not to be tried again."""
        if len(exceptions) != 1:
            return ""
        (only,) = exceptions
        if not (only.sign and only.sign.ranks and only.answer):
            return ""
        for aside in told[-1].asides:  # the words for the sign must serve for these too
            if aside.card or only.answer.covers or not {*aside.shown} <= {*only.sign.ranks}:
                return ""
        if self.tell(only.then, told, nested=True) != self.tell(main.then, told, nested=True):
            return ""
        return instead_words(only.sign, only.answer)

    def _has_forked(self, told: list[Round]) -> bool:
        return any(
            self._void_forks(each)
            or any(b.sign for b in each.branches if b.matters(self._detail.rare))
            for each in told[:-1]
        )

    def _void_forks(self, now: Round) -> list[_Fork]:
        return [void_fork(now.voids)] if now.voids and self._detail.remarks else []

    def _branches(self, told: list[Round], nested: bool) -> tuple[list[Branch], bool]:
        """Those to tell, and whether a player could go wrong for want of the others."""
        now = told[-1]
        kept = now.worth_telling(self._detail.rare, all(each.is_from_the_top for each in told))
        kept = kept[-1:] if nested else kept
        dropped = any(branch.need for branch in now.branches if not any(branch is b for b in kept))
        return kept, dropped or now.untold > 0

    def _straight_on(self, told: list[Round], nested: bool) -> Round | None:
        """The next round, if nothing need be said before it."""
        now = told[-1]
        branches, doubtful = self._branches(told, nested)
        if doubtful or now.asides or (self._void_forks(now) and not nested):
            return None
        return branches[0].then if len(branches) == 1 and not branches[0].sign else None

    def _ending(self, told: list[Round]) -> str:
        """What would go without saying, had the line said more."""
        now = told[-1]
        alone = len(told) == 1 and not self._void_forks(now)
        brief = alone and (self._short_of_entries or (now.is_from_the_top and not now.branches))
        if (brief or not any(each.play.card for each in told)) and now.goes_on:
            return ", then play from the top"
        loses_next = now.branches and now.branches[-1].then.technique not in WINNING
        from_the_top = all(each.is_from_the_top for each in told)
        return ", then keep leading the suit" if loses_next and from_the_top else ""
