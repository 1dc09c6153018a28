import os
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridgecalc.errors import FileError, LimitError, MalformedError
from bridgecalc.files.deals import Pasted, batches, collector, reading, sources, text
from bridgecalc.model.audit.packed import fair_deals
from bridgecalc.model.progress import Cancelled, Progress
from tests.dealers import WRITERS, as_bri, as_lin, as_pbn, written
from tests.records import read_boards

DEALS = fair_deals(40, np.random.default_rng(3))


class Watcher(Progress):
    def __init__(self, cancel_at=2.0):
        super().__init__()
        self.shares, self.cancel_at = [], cancel_at

    def step(self, done=None):
        super().step(done)
        if done is not None:
            self.shares.append(done)
            self.cancelled = done >= self.cancel_at


@pytest.fixture
def short_passages(monkeypatch):
    monkeypatch.setattr(text, "PASSAGE", 301)
    monkeypatch.setattr(collector, "BATCH", 3)


def test_a_folder_is_read_by_content_at_any_depth(tmp_path):
    (tmp_path / "May").mkdir()
    (tmp_path / "May" / "monday.txt").write_text(written(DEALS[:10], as_lin))
    (tmp_path / "a.lin").write_text(written(DEALS[5:20], as_pbn))
    (tmp_path / ".hidden.pbn").write_text(written(DEALS[20:], as_pbn))
    (tmp_path / "notes.pbn").write_text("Bring biscuits")
    boards = read_boards([tmp_path, Pasted.text(written(DEALS[-1:]))])
    assert (len(boards), boards.repeats) == (21, 5)
    assert boards[16].where == f"May{os.sep}monday.txt, line 2"
    assert [str(problem)[:24] for problem in boards.problems] == ["notes.pbn: No deal found"]


def test_a_missing_file_or_an_empty_folder_is_an_error(tmp_path):
    with pytest.raises(FileError, match="has no files"):
        read_boards([tmp_path])
    with pytest.raises(FileError, match=r"Cannot read .*gone\.pbn"):
        read_boards([Pasted.text(written(DEALS)), tmp_path / "gone.pbn"])


@pytest.mark.parametrize(
    ("module", "limit", "most"),
    [(reading, "MOST_DEALS", 80), (sources, "MOST_FILES", 2), (sources, "MOST_BYTES", 80 * 128)],
)
def test_too_much_is_refused_before_any_deal_is_read(monkeypatch, module, limit, most):
    both = [Pasted.text(written(DEALS, as_bri))] * 2
    monkeypatch.setattr(module, limit, most)
    assert len(read_boards(both)) == 40
    monkeypatch.setattr(module, limit, most - 1)
    monkeypatch.delattr(collector.DealCollector, "deal")
    with pytest.raises(LimitError, match="over the limit"):
        read_boards(both)


def test_endless_problems_are_counted_but_not_all_listed():
    boards = read_boards([Pasted.text(written(DEALS) + '[Deal "N:"]\n' * 500)])
    assert (len(boards.problems), boards.problem_count) == (collector.MOST_PROBLEMS, 500)


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_where_passages_end_makes_no_difference(monkeypatch, writer, encoding):
    content = [Pasted(f"♠\n{written(DEALS, writer)}".replace("\n", "\r\n").encode(encoding))]
    whole = read_boards(content)
    monkeypatch.setattr(text, "PASSAGE", 701)
    parts = read_boards(content)
    assert parts.hands.tolist() == DEALS.tolist()
    assert (parts.labels.tolist(), parts.problems) == (whole.labels.tolist(), ())


@pytest.mark.parametrize("writer", [as_pbn, as_lin])
def test_a_file_of_one_long_line(short_passages, writer):
    boards = read_boards([Pasted.text(written(DEALS, writer).replace("\n", ""))])
    assert (boards.hands.tolist(), boards.problems) == (DEALS.tolist(), ())


def test_comments_may_span_passages(short_passages):
    content = f"{{\n{written(DEALS[:20])}}}\n{written(DEALS[20:30])}{{\n{written(DEALS[30:])}"
    boards = read_boards([Pasted.text(content)])
    assert boards.hands.tolist() == DEALS[20:].tolist()
    assert [problem.place for problem in boards.problems] == [153]
    assert boards[19].where == f"Pasted text, line {content.count(chr(10)) - 1}"


@pytest.mark.parametrize("writer", WRITERS)
def test_reading_shows_progress_and_can_be_cancelled(short_passages, writer):
    content, watcher = [Pasted.text(written(DEALS, writer))], Watcher()
    read_boards(content, watcher)
    assert watcher.shares == sorted(watcher.shares)
    assert watcher.shares[-1] == pytest.approx(1)
    with pytest.raises(Cancelled):
        read_boards(content, Watcher(cancel_at=0.5))


PIECES = [b"{", b"}", b'"', b"\\", b"|", b"md|", b"[Deal ", b"%", b"\r", b"\xff\xfe", b"9" * 5000]
EDITS = st.tuples(st.integers(0, 700), st.integers(0, 40), st.binary() | st.sampled_from(PIECES))


@settings(max_examples=300)
@given(st.sampled_from(WRITERS), st.lists(EDITS, min_size=1, max_size=5))
def test_mangled_files_give_only_real_deals_or_a_message(writer, edits):
    content = written(DEALS[:4], writer).encode()
    for at, length, insert in edits:
        content = content[:at] + insert + content[at + length :]
    try:
        boards = read_boards([Pasted(content)])
    except MalformedError as error:
        assert str(error).isprintable()
        return
    assert np.bitwise_count(boards.hands).max() <= 13
    assert (boards.hands.sum(axis=1) == np.bitwise_or.reduce(boards.hands, axis=1)).all()
    assert len(boards) - len(boards.complete()) <= boards.problem_count
    assert all(str(problem).isprintable() for problem in boards.problems)


@settings(max_examples=300)
@given(st.sampled_from(WRITERS), st.integers(0, 150), st.sampled_from("0359TAsShc.,: \x03\x06é"))
def test_the_quick_readers_agree_with_the_careful_ones(writer, at, slip):
    def outcome():
        boards = read_boards([Pasted.text(content[:at] + slip + content[at + 1 :])])
        return boards.hands.tolist(), boards.problems

    def all_carefully(dialect, texts):
        return batches.read_quickly(dialect._replace(quick=None), texts)

    content = written(DEALS[:4], writer)
    with patch.object(collector, "read_quickly", all_carefully):
        careful = outcome()
    assert outcome() == careful
