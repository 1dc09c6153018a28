"""What 1.0.0 stored opens whole. tests/ui/test_first_release.py opens it in the window."""

from collections import Counter
from fractions import Fraction

from bridgecalc.files.handouts.file import HandoutFile
from bridgecalc.files.presets import bids
from bridgecalc.model.cards import DECK, Seat
from bridgecalc.model.situation import parse_terms
from bridgecalc.reports.style import Notation, Style
from tests.release import FOLDER, SHOWN, install, leaves, written


def stored_leaves(value):
    """The texts, numbers and hands in version 1's nested lists, read without the product."""
    match value:
        case ["int", digits]:
            yield int(digits, 16)
        case ["Fraction", top, bottom]:
            yield Fraction(*stored_leaves(top), *stored_leaves(bottom))
        case ["hand", names]:
            yield frozenset(card for card in DECK if str(card) in names.split())
        case [_kind, *parts]:
            for part in parts:
                yield from stored_leaves(part)
        case _:
            yield value


def test_the_handout_has_every_word_figure_and_card(tmp_path):
    install(tmp_path, "handout")
    handout = HandoutFile(tmp_path / "handout.json").read()
    assert handout.title == "Lesson 4: ♥ odds"
    stored = written("handout")["answers"]
    for report, shown, answer in zip(handout.reports, SHOWN["handout"], stored, strict=True):
        assert shown == {
            "title": report.title,
            "headline": Style(Notation.FRACTION, 8).prose(report.headline),
            "chart": report.chart and type(report.chart).__name__,
            "rows": len(report.table.rows),
            "deals": len(report.deals),
        }
        for name, value in answer.items():
            assert Counter(stored_leaves(value)) <= Counter(leaves(getattr(report, name))), name


def test_edited_presets_keep_their_bids():
    edited = bids(FOLDER / "presets.toml")
    assert [[bid.group, bid.name, bid.description] for bid in edited] == SHOWN["bids"]
    assert all(parse_terms(bid.description, Seat.NORTH) for bid in edited)
