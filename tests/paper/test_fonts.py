import pytest
from PySide6.QtGui import QFontDatabase, QFontMetricsF, QRawFont

from bridgecalc.paper.fonts import SERIF, load_family
from bridgecalc.paper.text import qt_font
from bridgecalc.paper.widths import ems


@pytest.mark.parametrize("serif", [False, True])
@pytest.mark.parametrize("bold", [False, True])
def test_this_system_finds_each_face(serif, bold):
    face = QRawFont.fromFont(qt_font(serif, bold, 100))
    assert face.familyName().startswith("DejaVu Serif" if serif else "DejaVu Sans")
    assert ("Bold" in face.styleName()) == bold
    assert all(face.supportsCharacter(ord(symbol)) for symbol in "♠♥♦♣")


@pytest.mark.parametrize(
    ("registered", "asked_for"),
    [(["DejaVu Serif"], "DejaVu Serif"), (["DejaVu Serif", SERIF], SERIF), ([], SERIF)],
    ids=["macOS", "Linux", "file missing"],
)
def test_a_typeface_is_asked_for_by_its_registered_name(monkeypatch, registered, asked_for):
    monkeypatch.setattr(QFontDatabase, "applicationFontFamilies", lambda _: registered)
    assert load_family.__wrapped__(SERIF) == asked_for


@pytest.mark.parametrize("serif", [False, True])
@pytest.mark.parametrize("bold", [False, True])
def test_widths_read_from_the_files_are_those_that_qt_paints(serif, bold):
    metrics = QFontMetricsF(qt_font(serif, bold, 2048))
    for text in (
        "To AVOID a loser, West’s “Yarborough” finesses the five.",
        "♠A\u2009K\u200910 ♥— ♦Qxx ♣J 4♥ …",
        "1,234,567.89% × 10⁻¹² ≈ −3 ½ pᵏ ÷",
        "Dvořák, Øst, Ελλάδα, Москва, e\u0301",
    ):
        painted = metrics.horizontalAdvance(text) / 2048
        assert ems(text, serif, bold) == pytest.approx(painted, rel=0.003), text


def test_a_letter_that_the_fonts_lack_is_given_room_enough():
    assert ems("橋牌", True, False) >= 2
