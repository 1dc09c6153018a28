"""Whether an answer from someone else's file is made as a Report is. A checksum cannot say."""

from fractions import Fraction
from functools import cache
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from bridgecalc.files.report_codec import RECORDS
from bridgecalc.model.cards import Seat
from bridgecalc.reports.report import Report
from bridgecalc.reports.style import Figure

_MOST_PLACES = 100
_FIELDS = {record.made_by: tuple(record.fields.values()) for record in RECORDS.values()}
_hints = cache(get_type_hints)


def is_sound(report: Report) -> bool:
    return _is_a(report, Report) and all(len(deal) == len(Seat) for deal in report.deals)


def _is_a(value: Any, kind: Any) -> bool:
    outer, inner = get_origin(kind), get_args(kind)
    if outer in (Union, UnionType):
        return any(_is_a(value, each) for each in inner)
    if outer is tuple and type(value) is tuple:
        kinds = inner[:1] * len(value) if inner[-1] is ... else inner
        return len(value) == len(kinds) and all(map(_is_a, value, kinds))
    if outer is frozenset:  # of cards, as no other is decoded
        return isinstance(value, frozenset)
    kinds = (int, float) if kind is float else (kind,)
    if outer or not issubclass(type(value), kinds):
        return False
    if kind is Fraction:
        return bool(value.denominator > 0)
    fields = all(_is_a(getattr(value, name), _hints(kind)[name]) for name in _FIELDS.get(kind, ()))
    return fields and (kind is not Figure or 0 <= value.places <= _MOST_PLACES)
