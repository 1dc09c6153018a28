import os
import subprocess
import sys
from pathlib import Path

import pytest

from bridgecalc.cli import main
from tests import pdf


def test_it_needs_no_display_and_no_system_font_and_follows_the_locale(tmp_path):
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    gone = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in gone}
    environment |= {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf"), "LC_ALL": "en_US.UTF-8"}
    path = tmp_path / "card.pdf"
    command = [sys.executable, "-m", "bridgecalc", "print", "card", "-o", path]
    subprocess.run(command, env=environment, check=True)
    assert any("5 3-2 67.83%" in line for line in pdf.all_lines(path))
    if sys.platform == "linux":
        assert pdf.paper_size(path) == (612, 792)


def test_sheets_come_in_the_order_named(qapp, tmp_path):
    path = tmp_path / "two.pdf"
    assert main(["print", "deals", "card", "-o", str(path), "--paper", "A4"]) == 0
    pages = pdf.page_texts(path)
    assert (pages[0][0], pages[-2][0]) == ("Hands, deals and auctions", "Table card")
    assert pdf.paper_size(path) == (595, 842)


def test_sheets_for_my_hand_and_my_system(qapp, tmp_path):
    path = tmp_path / "mine.pdf"
    mine = ["--hand", "AKQTx.Axxx.-.KQxx", "--system", "acol"]
    assert main(["print", "partner", "openings", *mine, "-o", str(path)]) == 0
    text = " ".join(pdf.all_lines(path))
    assert "You hold ♠AKQ10x ♥Axxx ♦— ♣KQxx" in text
    assert "Partner has 7.33 points on average" in text  # a third of the 22 that are left
    assert "1NT 9.68% 10.3 12–14 points and a balanced hand" in text


def test_the_pocket_card(qapp, tmp_path):
    assert main(["print", "--pocket", "-o", str(tmp_path / "pocket.pdf")]) == 0
    front, _back = pdf.page_texts(tmp_path / "pocket.pdf")
    assert "Fold the top half behind" in " ".join(front)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["crad", "-o", "a.pdf"], "no sheet “crad”"),
        (["dictonary", "-o", "a.pdf"], "deals or dictionary."),
        (["card"], "required"),
        (["splits", "--pocket", "-o", "a.pdf"], "Only the card has a pocket size"),
        (["--pocket", "--large-print", "-o", "a.pdf"], "no room for large print"),
        (["partner", "--hand", "AKQ.K73.J52.Q84", "-o", "a.pdf"], "That is 12 cards"),
        (["partner", "--hand", "AA2.K73.J52.Q843", "-o", "a.pdf"], "given twice"),
        (["partner", "--hand", "xxxxxxxxx.AK.A.A", "-o", "a.pdf"], "cannot have"),
        (["card", "--hand", "AKQ2.K73.J52.Q84", "-o", "a.pdf"], "--hand is for the sheet"),
        (["card", "--system", "acol", "-o", "a.pdf"], "--system is for the sheets"),
        (["card", "-o", "nowhere/a.pdf"], "Cannot write"),
        (["card", "-o", "."], "Cannot write"),
    ],
)
def test_bad_input(qapp, capsys, monkeypatch, tmp_path, arguments, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["print", *arguments]) == 2
    assert cause in capsys.readouterr().err
    assert not list(Path().iterdir())


def test_a_full_disk_leaves_the_old_file_whole(qapp, capsys, monkeypatch, tmp_path):
    def full(_file):
        raise OSError(28, "No space left on device")

    path = tmp_path / "card.pdf"
    path.write_text("last week's")
    monkeypatch.setattr(os, "fsync", full)
    assert main(["print", "card", "-o", str(path)]) == 2
    assert "No space left" in capsys.readouterr().err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["last week's"]
