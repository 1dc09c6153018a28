from fractions import Fraction
from random import Random

import pytest

from bridgecalc.model.cards import Rank
from bridgecalc.model.dictionary.articles import article_on, articles_of
from bridgecalc.model.dictionary.holdings import Family
from bridgecalc.model.dictionary.lookups import read_lookup
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.model.progress import UNWATCHED, Cancelled, Progress
from bridgecalc.reports.dictionary.contents import entries_of, look_up, whole_dictionary
from bridgecalc.reports.dictionary.entries import entry_for
from bridgecalc.reports.dictionary.guide import LOWER_BOUND, about
from bridgecalc.reports.style import Style
from tests.dictionary import (
    SOME_FAMILIES,
    assert_as_in_the_tab,
    covered_holding,
    figures,
    figures_in_the_tab,
    headword,
    some_entries,
    use_some_families,
)


def entry_on(cards, **options):
    return entry_for(article_on(headword(cards), **options))


def found(text):
    *_, entries = look_up(read_lookup(text), UNWATCHED)
    return [" ".join(map(str, entry.headword)) for entry in entries]


def test_a_safety_play_has_a_line_of_its_own():
    advice = entry_on("AQxxx xxxx").advice
    assert [([(a.label, a.text(Style())) for a in aims], words) for aims, words in advice] == [
        ([("5", "20.35%"), ("3", "95.22%"), ("2", "100%"), ("Avg", "3.81")], "Finesse the queen."),
        ([("4", "71.78%")], "Cash the ace, then lead low to the queen."),
    ]


def test_published_figures():
    assert figures(entry_on("AKxx Jxx"))[3] == Fraction(2221, 3220)
    assert figures(entry_on("AQT98 xxxx"))[4] == Fraction(476, 575)


def test_entries_say_what_the_tab_says():
    for entry in [*some_entries()[::6], *map(entry_on, ("AQT9x xxxx", "AJ98 Kxx"))]:
        assert_as_in_the_tab(entry)


def test_the_matchpoint_line_is_given_only_where_it_differs():
    words = {
        cards: Style().prose(entry_on(cards).matchpoints)
        for cards in ("AQxxx xxxx", "AQT98 xxxx", "AJ98 Kxx")
    }
    assert words["AQxxx xxxx"] == ""
    assert words["AQT98 xxxx"].startswith("Finesse the ten.")
    assert words["AJ98 Kxx"].startswith("No line is unbeaten")


def test_whatever_an_entry_covers_has_its_figures():
    random = Random(1)
    for entry in some_entries():
        for cards in (covered_holding(entry, random), *entry.merged[-1:]):
            assert figures_in_the_tab(cards) == figures(entry), cards


def test_an_x_goes_as_high_as_it_truthfully_can():
    limited = [e for e in some_entries() if e.highest != e.headword.spots[-1]][::3]
    assert limited
    for entry in limited:
        spots = entry.headword.spots
        better = entry.headword.filled(spots[spots.index(entry.highest) + 1])
        assert figures_in_the_tab(map(Cards, better)) != figures(entry), entry.headword


def test_a_spot_has_an_entry_only_if_it_matters():
    entries = {entry.headword: entry for entry in entries_of(SOME_FAMILIES[2])}
    assert headword("AQ9xx xxxx") in entries[headword("AQxxx xxxx")].merged
    assert headword("AQTxx xxxx") in entries
    for cards, entry in entries.items():
        assert all(figures(entries[w]) != figures(entry) for w in cards.weaker() if w in entries)


@pytest.mark.parametrize("family", SOME_FAMILIES)
def test_every_holding_is_listed_once_unless_nothing_is_in_doubt(family):
    listed = [cards for entry in entries_of(family) for cards in (entry.headword, *entry.merged)]
    assert len(listed) == len(set(listed))
    for cards in set(family.headwords()) - set(listed):
        assert len(figures_in_the_tab(cards)) == 2  # the average, and the tricks that are certain


def test_a_search_cut_short_is_marked_and_claims_nothing_for_other_spots():
    entry = entry_on("AJ9x Kxx", limit=5)
    doubtful = [aim for aim in entry.aims if not aim.proved]
    assert doubtful
    assert all(aim.text(Style()).startswith("≥") for aim in doubtful)
    assert entry.highest is Rank.FOUR
    assert "may do better" in Style().prose(entry.matchpoints)
    assert LOWER_BOUND in about([entry])
    assert LOWER_BOUND not in about(some_entries())


@pytest.mark.parametrize(
    ("text", "first", "count"),
    [
        ("AJx Kxx", "AJx Kxx", 6),
        ("Kxx AJ2", "Kxx AJ2", 7),
        ("AKQJx -", "AKQJx -", 1),
        ("x x", "x x", 1),
        ("AKQJT98 765432", "AKQJT98 765432", 1),
        ("missing Q 3-3", "AKJ xxx", 6),
        ("missing Q10 3-3", "AKJ xxx", 4),
        ("AQT9 missing KJ 5-4 matchpoints", "AQT9x xxxx", 1),
    ],
)
def test_looking_up(text, first, count):
    entries = found(text)
    assert (entries[0], len(entries)) == (first, count)


def test_the_first_entries_do_not_wait_for_the_rest(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "bridgecalc.reports.dictionary.contents.entries_of",
        lambda family, _: asked.append(family) or entries_of(family),
    )
    assert next(look_up(read_lookup("missing Q"), UNWATCHED))
    assert asked == [Family((Rank.QUEEN,), (3, 2))]


def test_progress_only_goes_forward_and_can_be_cancelled(monkeypatch):
    use_some_families(monkeypatch)
    shares = []

    class Watched(Progress):
        def step(self, done=None):
            shares.extend([done] * (done is not None))

    assert whole_dictionary(Watched()) == some_entries()
    articles_of(SOME_FAMILIES[-1], Watched())
    assert len(shares) == len(SOME_FAMILIES)
    assert shares == sorted(set(shares))
    cancelled = Progress()
    cancelled.cancel()
    with pytest.raises(Cancelled):
        articles_of(SOME_FAMILIES[0], cancelled)
