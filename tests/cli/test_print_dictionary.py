import pytest

from bridgecalc.cli import main
from tests import pdf
from tests.dictionary import some_entries, use_some_families


def test_the_dictionary_is_printed_with_progress_on_a_terminal(qapp, tmp_path, monkeypatch, capsys):
    use_some_families(monkeypatch)
    path = tmp_path / "book.pdf"
    command = ["print", "Dictionary", "-o", str(path), "--paper", "letter"]
    assert main(command) == 0
    assert capsys.readouterr().err == ""
    assert f"The best play of {len(some_entries())} holdings" in " ".join(pdf.all_lines(path))
    assert pdf.paper_size(path) == (612, 792)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert main(command) == 0
    assert "Working out the dictionary: 0%" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["card", "-o", "book.pdf"], "a book by itself"),
        (["--pocket", "-o", "book.pdf"], "--pocket is not for the dictionary"),
        (["-o", "nowhere/book.pdf"], "Cannot write"),
        (["-o", "notes.txt"], "is not a PDF file"),
    ],
)
def test_a_refusal_comes_before_the_wait(arguments, cause, qapp, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("bridgecalc.cli.dictionary.whole_dictionary", pytest.fail)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["print", "dictionary", *arguments]) != 0
    assert cause in capsys.readouterr().err
