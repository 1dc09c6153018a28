"""One meaning a name: a reader who meets a type need not ask which of two it is."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import bridgecalc

PACKAGE = Path(bridgecalc.__file__).parent


def public_types(source):
    """Its classes and type aliases. A TypeVar means nothing outside its own signatures."""
    for node in ast.parse(source).body:
        match node:
            case ast.ClassDef(name) | ast.AnnAssign(ast.Name(name)):
                pass
            case ast.Assign([ast.Name(name)], ast.Subscript() | ast.BinOp()):
                pass
            case _:
                continue
        if re.fullmatch(r"[A-Z]\w*[a-z]\w*", name):
            yield name


def test_every_way_to_define_a_type_is_seen():
    source = """
class Hand: ...
class _Hand: ...
Deal: TypeAlias = tuple[Hand, ...]
Holding = tuple[int, ...]
Call = Bid | NonBid
Value = TypeVar("Value")
HONOURS = RANKS[:5]
"""
    assert list(public_types(source)) == ["Hand", "Deal", "Holding", "Call"]


def test_no_two_public_types_share_a_name():
    homes = defaultdict(list)
    for path in PACKAGE.rglob("*.py"):
        for name in public_types(path.read_text(encoding="utf-8")):
            homes[name].append(path.relative_to(PACKAGE).as_posix())
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
