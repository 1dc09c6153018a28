"""Finding every way in which the words at one place fit a rule of a grammar.

A rule's lines are followed together, word by word, so lines that start alike cost no more than
one. The states for that are made when a text first reaches them, which keeps start-up quick.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from bridgecalc.errors import InputError, LimitError
from bridgecalc.model.situation.reading.rules import (
    Bracket,
    LineMeaning,
    RuleItem,
    RuleLine,
    SubRule,
)
from bridgecalc.model.situation.source import Source

MOST_PARTS = 100  # as many as "or" may join, so that no run of alternatives is refused for it

Matches: TypeAlias = dict[int, object]  # by where it ends: a meaning, or the InputError against it
_Rests: TypeAlias = tuple[
    tuple[tuple[RuleItem, ...], int], ...
]  # what is left of each line, by number
_Parts: TypeAlias = tuple[tuple[SubRule, object], ...]


class Reader(NamedTuple):
    """Reads what is spelt letter by letter, such as a hand."""

    first: str  # a pattern that its first word starts with
    read: Callable[[Source, int], tuple[object, int] | None]


class Refusal(Exception):
    """Raised by a meaning. The fault follows a quotation of the words."""

    def __init__(
        self, fault: str, suggestion: str | None = None, span: tuple[int, int] | None = None
    ) -> None:
        self.fault, self.suggestion, self.span = fault, suggestion, span


class _State:
    """A place in a rule: the lines that are complete there, and what may come next."""

    def __init__(self, grammar: "Grammar", rests: _Rests) -> None:
        self._grammar = grammar
        self.complete: list[int] = []
        self.words: dict[str, _Rests] = defaultdict(tuple)
        self.calls: dict[SubRule, _Rests] = defaultdict(tuple)
        for rest, line in rests:
            for items in _opened(rest):
                if not items:
                    self.complete.append(line)
                elif isinstance(head := items[0], str):
                    self.words[head] += ((items[1:], line),)
                elif isinstance(head, SubRule):
                    self.calls[head] += ((items[1:], line),)
        self.moves = lru_cache(maxsize=256)(self._moves)

    def _moves(self, word: str) -> list[tuple[SubRule | None, "_State"]]:
        """Where the word itself leads, and each rule that could start with it."""
        grammar = self._grammar
        own = [(None, grammar.state(self.words[word]))] if word in self.words else []
        calls = (call for call in self.calls if grammar.starts(call.rule, word))
        moves = ((call, grammar.state(self.calls[call])) for call in calls)
        # After a peek the word is still to be read.
        return [*own, *((c, to) for c, to in moves if not c.peeks or to.complete or to.moves(word))]


def _opened(items: tuple[RuleItem, ...]) -> Iterator[tuple[RuleItem, ...]]:
    """The same, in each way that does not start with a group."""
    if not items or not isinstance(group := items[0], Bracket):
        yield items
        return
    for option in group.options:
        yield from _opened(option + (items if group.repeats else items[1:]))
    if group.optional:
        yield from _opened(items[1:])


class Grammar:
    def __init__(self, rules: Mapping[str, list[RuleLine]], readers: Mapping[str, Reader]) -> None:
        self.rules, self.readers = rules, readers
        self._states: dict[_Rests, _State] = {}
        self.starts = lru_cache(maxsize=8192)(self._starts)
        self.start = lru_cache(maxsize=None)(self._start)

    def state(self, rests: _Rests) -> _State:
        if rests not in self._states:
            self._states[rests] = _State(self, rests)
        return self._states[rests]

    def _start(self, rule: str) -> _State:
        return self.state(tuple((line.items, n) for n, line in enumerate(self.rules[rule])))

    def _starts(self, rule: str, word: str) -> bool:
        if reader := self.readers.get(rule):
            return bool(re.match(reader.first, word))
        state = self.start(rule)
        return bool(state.moves(word))

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word that some rule has."""

        def within(items: tuple[RuleItem, ...]) -> Iterator[str]:
            for item in items:
                if isinstance(item, Bracket):
                    yield from within(sum(item.options, ()))
                elif isinstance(item, str):
                    yield item

        lines = (line for rule in self.rules.values() for line in rule)
        return frozenset(word for line in lines for word in within(line.items))


class Matcher:
    """One text against one grammar. What is found at each place is kept."""

    def __init__(self, grammar: Grammar, source: Source) -> None:
        self._grammar, self._source = grammar, source
        self._found: dict[tuple[str, int], Matches] = {}

    def find(self, rule: str, at: int) -> Matches:
        if (found := self._found.get((rule, at))) is None:
            reader = self._grammar.readers.get(rule)
            found = self._found[rule, at] = (
                self._read(reader, at) if reader else self._fit(rule, at)
            )
        return found

    def _read(self, reader: Reader, at: int) -> Matches:
        try:
            read = reader.read(self._source, at)
        except InputError as error:
            assert error.span
            return {error.span[1]: error.with_traceback(None)}
        return {read[1]: read[0]} if read else {}

    def _fit(self, rule: str, start: int) -> Matches:
        found: Matches = {}
        lines = self._grammar.rules[rule]
        fits = self._follow(rule, start)
        if len(fits) > 1:
            fits.sort(key=itemgetter(0))
        for number, end, parts in fits:
            if end in found and not isinstance(found[end], InputError):
                continue
            meaning = lines[number].meaning
            if meaning is None and len(parts) < 2:
                value = parts[0][1] if parts else None
            elif (value := self._mean(meaning, parts, (start, end))) is None:
                continue
            if not (end in found and isinstance(value, InputError)):
                found[end] = value
        return found

    def _follow(self, rule: str, start: int) -> list[tuple[int, int, _Parts]]:
        """Each line that fits: its number, where it ends, and what its rules read."""
        known, words = self._found, self._source.words
        waiting: list[tuple[_State, int, _Parts]] = [(self._grammar.start(rule), start, ())]
        fits, seen = [], set()
        for state, at, parts in waiting:
            if len(parts) > 1:  # lists that can be cut in many ways would multiply
                if (state, at) in seen:
                    continue
                seen.add((state, at))
                self._check_length(parts, (start, at))
            for number in state.complete:
                fits.append((number, at, parts))
            for word, begins, ends in words[at]:
                for call, following in state.moves(word):
                    if call is None:
                        waiting.append((following, ends, parts))
                        continue
                    found = known.get((call.rule, begins))
                    for end, value in (
                        self.find(call.rule, begins) if found is None else found
                    ).items():
                        more = parts if value is None or call.peeks else (*parts, (call, value))
                        waiting.append((following, at if call.peeks else end, more))
        return fits

    def _check_length(self, parts: _Parts, span: tuple[int, int]) -> None:
        if len(parts) > MOST_PARTS:
            raise LimitError(f"One phrase may list at most {MOST_PARTS} things.", span=span)

    def _mean(self, meaning: LineMeaning | None, parts: _Parts, span: tuple[int, int]) -> object:
        named: dict[str, object] = {}
        lists: dict[str, list[object]] = {}
        for call, value in parts:
            if isinstance(value, InputError):
                return value
            if call.listed:
                lists.setdefault(call.name, []).append(value)
            elif named.setdefault(call.name, value) is not value:
                return self._source.malformed(span, "says twice how many. Leave one out.")
        if meaning is None:
            return parts[0][1]
        if meaning.takes_span:
            named["span"] = span
        try:
            return meaning.function(**named, **lists)
        except Refusal as refusal:
            return self._source.malformed(refusal.span or span, refusal.fault, refusal.suggestion)
        except InputError as error:
            error.span = span
            return error.with_traceback(None)
