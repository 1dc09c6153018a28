"""The text of `grammar.py`, and tables of words, as the lines that `matching.py` follows."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from bridgecalc.model.situation.source import WORD

_PIECE = re.compile(r'"[^"]+"|&?<[a-z_+=]+>|[][(){}|]|[^][(){}|\s]+')
_CLOSING = {"(": ")", "[": "]", "{": "}"}


class SubRule(NamedTuple):
    rule: str
    name: str  # of the meaning's argument
    listed: bool
    peeks: bool


class Bracket(NamedTuple):
    options: tuple[tuple["RuleItem", ...], ...]
    optional: bool = False
    repeats: bool = False


RuleItem: TypeAlias = str | SubRule | Bracket


class LineMeaning(NamedTuple):
    function: Callable[..., object]
    takes_span: bool = False


class RuleLine(NamedTuple):
    items: tuple[RuleItem, ...]
    meaning: LineMeaning | None  # with none, the line means what its first rule does


def read_rules(
    text: str, meanings: Mapping[str, Callable[..., object]]
) -> dict[str, list[RuleLine]]:
    rules: dict[str, list[RuleLine]] = {}
    for line in re.sub(r"\n {8,}", " ", text).splitlines():  # a deeper indent continues a line
        if line.startswith(" "):
            words, _, name = line.partition(" -> ")
            items = (_group(iter(_PIECE.findall(words)), "("),)
            rules[next(reversed(rules))].append(RuleLine(items, _meaning(name, meanings)))
        elif line and not line.startswith("#"):
            rules[line.removesuffix(":")] = []
    return rules


def table_rule(table: Mapping[str, object]) -> list[RuleLine]:
    return [
        RuleLine(tuple(WORD.findall(words)), None if value is None else _constant(value))
        for words, value in table.items()
    ]


def _constant(value: object) -> LineMeaning:
    return LineMeaning(lambda: value)


def _meaning(name: str, meanings: Mapping[str, Callable[..., object]]) -> LineMeaning | None:
    if not name or name.isdigit():
        return _constant(int(name)) if name else None
    code = meanings[name].__code__
    return LineMeaning(meanings[name], "span" in code.co_varnames[: code.co_argcount])


def _group(pieces: Iterator[str], opening: str) -> Bracket:
    options: list[list[RuleItem]] = [[]]
    for piece in pieces:
        if piece == _CLOSING[opening]:
            break
        if piece == "|":
            options.append([])
        else:
            options[-1] += [_group(pieces, piece)] if piece in _CLOSING else _items(piece)
    return Bracket(tuple(map(tuple, options)), opening != "(", opening == "{")


def _items(piece: str) -> list[RuleItem]:
    if piece.endswith(">"):
        name, _, rule = piece.strip("&<>").rpartition("=")
        return [SubRule(rule, name.rstrip("+") or rule, name.endswith("+"), piece[0] == "&")]
    if piece.endswith("?"):
        return [Bracket(((piece[:-1],), (piece[:-2],)))]
    return list(WORD.findall(piece.strip('"')))
