"""What a page shows of a Report, as JSON values and back, with nothing rounded.

A value that JSON lacks is a list that starts with the name of its kind. Stored handouts hold
these names and the order of each kind's fields, so a new field goes last and has a default.
"""

from collections.abc import Callable
from dataclasses import fields
from fractions import Fraction
from typing import Any, get_args

from bridgecalc.model.cards import DECK, Card
from bridgecalc.reports.charts import Chart, Estimate, Series
from bridgecalc.reports.report import Column, Report, Row, Table
from bridgecalc.reports.style import Dressed

_NOT_ON_PAPER = ("related", "extras")
_CARDS = {str(card): card for card in DECK}
_RECORDS = (Table, Column, Row, Series, Estimate, *get_args(Dressed), *get_args(Chart))
_MAKERS: dict[str, Callable[..., object]] = {
    **{record.__name__: record for record in _RECORDS},
    "tuple": lambda *items: items,
    # In hexadecimal, since Python refuses decimals of more than 4,300 digits.
    "int": lambda digits: int(digits, 16),
    "Fraction": Fraction,
    "hand": lambda names: frozenset(_CARDS[name] for name in names.split()),
}


def encode_report(report: Report) -> dict[str, object]:
    names = (field.name for field in fields(Report) if field.name not in _NOT_ON_PAPER)
    return {name: _encode(getattr(report, name)) for name in names}


def decode_report(content: dict[str, Any]) -> Report:
    return Report(**{name: _decode(value) for name, value in content.items()})


def _encode(value: object) -> object:
    match value:
        case int() if value.bit_length() > 53:
            return ["int", f"{value:x}"]
        case Fraction():
            return ["Fraction", _encode(value.numerator), _encode(value.denominator)]
        case frozenset():
            cards: list[Card] = sorted(value)
            return ["hand", " ".join(map(str, cards))]
        case Row():
            return ["Row", _encode(value.cells)]
        case tuple() | list():
            kind = type(value).__name__ if isinstance(value, _RECORDS) else "tuple"
            return [kind, *map(_encode, value)]
        case _:
            return value


def _decode(value: Any) -> Any:
    return _MAKERS[value[0]](*map(_decode, value[1:])) if isinstance(value, list) else value
