"""What a page shows of a Report, as JSON values and back, with nothing rounded.

A value that JSON lacks is an object of one entry, named for its kind: `{"fraction": "1/a"}`.
The names are the stored format, so they stay when a class or a field is renamed or moved.
"""

from fractions import Fraction
from numbers import Rational
from typing import Any, NamedTuple, cast

from bridgecalc.model.cards import DECK
from bridgecalc.model.estimates import Estimate, EstimatedMean
from bridgecalc.reports.charts import BarChart, Convergence, HeatMap, Series
from bridgecalc.reports.deal_table import DealTable
from bridgecalc.reports.report import Column, Report, Row, Table
from bridgecalc.reports.style import Expected, Figure, Often, Restated, Scientific

_CARDS = {str(card): card for card in DECK}


@Rational.register
class _LowestTerms(NamedTuple):
    """Fraction takes a Rational as it is. Reducing a large handout again would take seconds."""

    numerator: int
    denominator: int


class StoredType(NamedTuple):
    made_by: type
    fields: dict[str, str]  # the field that each stored name stands for


def _record(made_by: type, names: str, **renamed: str) -> StoredType:
    """`renamed` gives the field of each stored name that is no longer the field's own."""
    return StoredType(made_by, {name: renamed.get(name, name) for name in names.split()})


# A name added here needs a default in its class, for the handouts that were stored without it.
RECORDS = {
    "report": _record(
        Report,
        "title question headline table chart working note given total deals deal_titles "
        "deal_tables own_words",
    ),
    "deal_table": _record(DealTable, "caption levels"),
    "table": _record(Table, "columns rows selected"),
    "column": _record(Column, "title key summed"),
    "row": _record(Row, "cells"),
    "often": _record(Often, "chance occasion"),
    "restated": _record(Restated, "chance"),
    "figure": _record(Figure, "value places unit"),
    "expected": _record(Expected, "value"),
    "scientific": _record(Scientific, "value"),
    "bars": _record(BarChart, "x_title labels series y_title chances log rows reach"),
    "series": _record(Series, "name values intervals"),
    "heat_map": _record(HeatMap, "x_title y_title x_labels y_labels values"),
    "convergence": _record(Convergence, "exact estimates x_title"),
    "estimate": _record(Estimate, "trials value low high"),
    "estimated_mean": _record(EstimatedMean, "trials value margin"),
}
_KINDS = {record.made_by: kind for kind, record in RECORDS.items()}


def encode(value: object) -> Any:
    if kind := _KINDS.get(Report if isinstance(value, Report) else type(value)):
        fields = RECORDS[kind].fields.items()
        return {kind: {name: encode(getattr(value, field)) for name, field in fields}}
    # Long numbers are in hexadecimal, since Python refuses decimals of more than 4,300 digits.
    match value:
        case int() if value.bit_length() > 53:
            return {"integer": f"{value:x}"}
        case None | int() | float() | str():
            return value
        case Fraction():
            return {"fraction": f"{value.numerator:x}/{value.denominator:x}"}
        case frozenset():
            return {"hand": " ".join(map(str, sorted(value)))}
        case tuple() | list() if not hasattr(value, "_fields"):
            return [encode(item) for item in value]
    raise TypeError(f"{type(value).__name__} is not among the RECORDS of a handout")


def decode(value: Any) -> Any:
    match value:
        case list():
            return tuple(map(decode, value))
        case {"integer": digits}:
            return int(digits, 16)
        case {"fraction": digits}:
            top, bottom = digits.split("/")
            return Fraction(cast(Rational, _LowestTerms(int(top, 16), int(bottom, 16))))
        case {"hand": names}:
            return frozenset(_CARDS[name] for name in names.split())
        case dict():
            [(kind, parts)] = value.items()
            made_by, fields = RECORDS[kind]
            return made_by(**{fields[name]: decode(part) for name, part in parts.items()})
    return value
