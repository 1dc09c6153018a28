import io
import os
import zipfile
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridgecalc.errors import LimitError, MalformedError
from bridgecalc.files.deals import Pasted, reading, sources
from bridgecalc.model.audit.packed import fair_deals
from tests.dealers import as_dup, as_lin, written
from tests.records import read_boards

DEALS = fair_deals(30, np.random.default_rng(4))
PBN = written(DEALS[:10]).encode()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, member in members.items():
            archive.writestr(zipfile.ZipInfo(name), member, method)
    return content.getvalue()


def problems(boards):
    return [str(problem) for problem in boards.problems]


def link(path, target):
    try:
        path.symlink_to(target, target_is_directory=True)
    except OSError:
        pytest.skip("this account may not make links")
    if not path.is_symlink():
        pytest.skip("this file system makes no links")


@pytest.fixture
def club(tmp_path):
    (tmp_path / "club").mkdir()
    (tmp_path / "club" / "a.pbn").write_bytes(PBN)
    return tmp_path / "club"


def test_a_zip_is_read_as_a_folder_is(club):
    members = {
        "May/b.lin": written(DEALS[10:20], as_lin).encode("utf-16"),
        "May/": "",
        "__MACOSX/May/._b.lin": b"\0\5",
        "notes.txt": "Bring biscuits",
        "older.zip": zipped({"c.dup": written(DEALS[20:], as_dup)}),
    }
    (club / "season.dat").write_bytes(zipped(members))
    boards = read_boards([club])
    assert boards.hands.tolist() == DEALS.tolist()
    assert boards[21].where == "season.dat/older.zip/c.dup, record 2"
    assert [text[:35] for text in problems(boards)] == ["season.dat/notes.txt: No deal found"]


@pytest.mark.parametrize(
    ("module", "limit", "most"),
    [
        (reading, "MOST_DEALS", 29),
        (sources, "MOST_FILES", 3),
        (sources, "MOST_BYTES", 2 * len(PBN)),
    ],
)
def test_what_a_zip_holds_counts_towards_the_limits(monkeypatch, module, limit, most):
    monkeypatch.setattr(module, limit, most)
    assert len(read_boards([Pasted(zipped({"a": PBN}))])) == 10
    with pytest.raises(LimitError, match="over the limit"):
        read_boards([Pasted(zipped(dict.fromkeys("abc", PBN)))])


def locked():
    content = bytearray(zipped({"b": PBN}))
    content[content.index(b"PK\1\2") + 8] |= 1
    return bytes(content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"b": PBN})[:-30], "damaged or cut short"),
        (zipped({"b": PBN * 200}, zipfile.ZIP_STORED).replace(b"None", b"Both", 1), "damaged"),
        (locked(), "password"),
        (zipped({"b": PBN}, zipfile.ZIP_BZIP2), "unusual way"),
        (zipped({}), "no files"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": PBN}), "office document"),
        (zipped({"b": zipped({"c": zipped({"d": zipped({"e": PBN})})})}), "too many other zip"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_zip_that_cannot_be_read_says_why_and_the_rest_is_kept(club, content, cause):
    (club / "b.zip").write_bytes(content)
    boards = read_boards([club])
    [problem] = problems(boards)
    assert (len(boards), boards.repeats, problem[:5], cause in problem) == (10, 0, "b.zip", True)


@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(-150, 150), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_mangled_zip_gives_only_its_own_deals_or_a_message(edits):
    content = bytearray(zipped({"a": PBN, "b": written(DEALS[10:12], as_lin)}))
    for at, byte in edits:
        content[at] = byte
    with suppress(MalformedError, LimitError):
        hands = read_boards([Pasted(bytes(content))]).hands.tolist()
        assert all(deal in DEALS.tolist() for deal in hands)


def test_a_linked_folder_is_read_once_and_bad_links_are_reported(club):
    (other := club.with_name("other")).mkdir()
    (other / "b.pbn").write_text(written(DEALS[10:]), "ascii")
    for name, target in {"linked": other, "round": club, "up": club.parent, "void": "gone"}.items():
        link(club / name, target)
    boards = read_boards([club])
    assert (len(boards), boards.repeats) == (30, 0)
    assert [text[:14] for text in problems(boards)] == [
        "round: Skipped",
        "up: Skipped: i",
        "void: Cannot b",
    ]


def test_an_unreadable_folder_is_reported_and_the_rest_is_kept(club, monkeypatch):
    def refusing(folder, scan=os.scandir):  # permissions would not bind an administrator
        if folder.name == "private":
            raise PermissionError(13, "Permission denied")
        return scan(folder)

    (club / "private").mkdir()
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refusing)
        boards = read_boards([club])
    assert (len(boards), problems(boards)) == (10, ["private: Cannot be read: Permission denied."])


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_in_a_folder_is_not_waited_for(club):
    os.mkfifo(club / "pipe")
    assert problems(read_boards([club])) == ["pipe: Skipped: it is neither a file nor a folder."]
