import json
import os
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecalc.errors import FileError, LimitError, MalformedError
from bridgecalc.files.handouts.file import HandoutFile
from bridgecalc.files.handouts.shelf import MOST_EARLIER, Shelf, model_lessons
from bridgecalc.reports.handouts.handout import Handout
from bridgecalc.reports.handouts.items import OwnText
from tests.handouts import lettered, letters_of
from tests.release import written


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path)


def read(path):
    return HandoutFile(path).read()


def test_any_name_will_do_but_no_two_are_alike(shelf):
    for name in ("b", '../CON: <b>שלום</b> "?\\', "B", "x" * 120, "x" * 120):
        shelf.add(Handout(name))
    names = list(shelf.names().values())
    assert names == ['../CON: <b>שלום</b> "?\\', "b", "B (2)", "x" * 112 + " (2)", "x" * 120]
    for typed, cause in ((" b ", "already have"), (" \n", "Give the handout a name")):
        with pytest.raises(MalformedError, match=cause):
            shelf.checked_name(typed)
    assert shelf.checked_name("B", list(shelf.names())[1]) == "B"


def test_a_deleted_handout_comes_back_whole(shelf):
    path = shelf.add(lettered("abc"))
    shelf.delete(path)
    assert (shelf.names(), shelf.delete(path)) == ({}, None)
    (deleted,) = shelf.earlier()
    assert (deleted.name, deleted.why) == ("Letters", "deleted")
    assert read(shelf.bring_back(deleted.path)) == lettered("abc")
    assert shelf.earlier() == []
    with pytest.raises(FileError, match="There is no handout file"):
        shelf.bring_back(deleted.path)


def test_editing_what_another_copy_deleted_keeps_all_of_it(shelf, tmp_path):
    path = shelf.add(lettered("ab"))
    Shelf(tmp_path).delete(path)
    shelf.edit(path, lettered("ab"), lettered("abc"))
    assert read(path) == lettered("abc")


def test_copies_do_not_pile_up_or_push_out_what_was_deleted(shelf):
    os.utime(shelf.delete(shelf.add(lettered("z"))), (1, 1))
    for n in range(MOST_EARLIER + 3):
        before = lettered("a")._replace(name=str(n))
        shelf.edit(shelf.add(before), before, before.removing("a"), set_aside=True)
        os.utime(shelf.earlier()[0].path, (10**9 + n, 10**9 + n))
    names = [each.name for each in shelf.earlier()]
    assert names == [*map(str, range(MOST_EARLIER + 2, 2, -1)), "Letters"]


def test_a_sound_handout_that_the_first_release_set_aside_opens_again(shelf, tmp_path):
    answers = written("handout")["answers"][:2]
    answers[1]["total"] = ["int", "f" * 20_000_000]
    check = zlib.crc32(json.dumps(answers).encode())
    content = {"version": 1, "title": "Large", "check": check, "answers": answers}
    (tmp_path / "handout.damaged-1.json").write_text(json.dumps(content), encoding="ascii")
    (large,) = shelf.earlier()
    assert (large.name, large.why) == ("Large", "damaged")
    path = shelf.bring_back(large.path)
    assert shelf.file(path).read().reports[1].total == (1 << 80_000_000) - 1


def test_a_model_lesson_is_copied_and_never_touched(shelf):
    model, name = next(iter(model_lessons().items()))
    shipped = {path: path.read_bytes() for path in model.parent.iterdir()}
    own = shelf.take_in(model)
    assert shelf.take_in(model) == own  # there is no need for a second, until it is changed
    shelf.change(own, lambda handout: handout.putting("mine", OwnText("Mine")))
    afresh = shelf.take_in(model)
    assert shelf.names()[afresh] == f"{name} (2)"
    assert {path: path.read_bytes() for path in model.parent.iterdir()} == shipped


def test_what_is_too_large_is_refused_and_the_rest_can_still_be_edited(shelf):
    path = shelf.add(lettered("abc"))
    with pytest.raises(LimitError, match=r"would pass 0\.001 MB"):
        shelf.change(path, lambda handout: handout.putting("d", OwnText("d" * 1000)), 1000)
    assert shelf.edit(path, lettered("abc"), lettered("ac")) == read(path) == lettered("ac")


def test_a_file_for_a_colleague_replaces_no_other_kind(shelf, tmp_path):
    file, pdf = shelf.file(shelf.add(lettered("ab"))), tmp_path / "pages.handout"
    pdf.write_bytes(b"%PDF-1.4")
    with pytest.raises(FileError, match="Nothing was saved"):
        file.save_copy(lettered("ab"), pdf)


@pytest.mark.parametrize(
    ("before", "after", "meanwhile", "result"),
    [
        ("abc", "ac", "abcx", "acx"),
        ("abc", "", "abcx", "x"),
        ("", "abc", "x", "abcx"),
        ("abc", "bac", "abcx", "bacx"),
        ("abc", "bac", "ac", "ac"),
        ("abc", "ab", "cba", "ba"),
        ("ac", "abc", "abc", "abc"),
        ("abc", "aBc", "Abc", "ABc"),
        ("abc", "aBc", "aBc", "aBc"),
        ("abc", "ac", "aBc", "aBc"),
        ("abc", "aBc", "ac", "aBc"),
    ],
)
def test_an_edit_keeps_what_another_copy_did(before, after, meanwhile, result):
    edited = lettered(meanwhile, "Theirs").following(lettered(before), lettered(after))
    assert (edited.title, letters_of(edited)) == ("Theirs", result)


def test_an_item_that_both_copies_edit_is_kept_both_ways():
    mine = lettered("abc").putting("b", OwnText("M"))
    assert letters_of(lettered("aBc").following(lettered("abc"), mine)) == "aBMc"


LETTERS = st.lists(st.sampled_from("abcdeABCDE"), unique_by=str.lower).map("".join)


@given(LETTERS, LETTERS, LETTERS)
def test_an_edit_loses_only_what_it_saw_and_took_out(before, after, meanwhile):
    def edited(letters):
        return letters_of(lettered(letters).following(lettered(before), lettered(after)))

    assert edited(before) == after
    removed, added = set(before) - set(after), set(after) - set(before)
    assert set(edited(meanwhile)) == set(meanwhile) - removed | added
