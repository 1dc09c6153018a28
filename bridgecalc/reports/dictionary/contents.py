"""The dictionary's entries, worked out a family at a time as they are wanted, and its headings."""

from collections.abc import Iterator

from bridgecalc.model.dictionary.articles import article_on, articles_of
from bridgecalc.model.dictionary.holdings import FAMILIES, Family
from bridgecalc.model.dictionary.lookups import HoldingSearch
from bridgecalc.model.one_suit.combination import Holding
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.words import capital, counted, listed, spelled
from bridgecalc.reports.dictionary.entries import DictionaryEntry, entry_for

_worked_out: dict[Family, tuple[DictionaryEntry, ...]] = {}


def entries_of(family: Family, progress: Progress = UNWATCHED) -> tuple[DictionaryEntry, ...]:
    if family not in _worked_out:
        _worked_out[family] = tuple(map(entry_for, articles_of(family, progress)))
    return _worked_out[family]


def whole_dictionary(progress: Progress = UNWATCHED) -> list[DictionaryEntry]:
    entries: list[DictionaryEntry] = []
    for done, family in enumerate(FAMILIES):
        progress.step(done / len(FAMILIES))
        entries += entries_of(family, progress)
    return entries


def look_up(lookup: HoldingSearch, progress: Progress) -> Iterator[tuple[DictionaryEntry, ...]]:
    """Ever more of the entries that fit. Cards that were typed come first, listed or not."""
    found: tuple[DictionaryEntry, ...] = ()
    if lookup.cards:
        found = (entry_for(article_on(lookup.cards, progress)),)
        yield found
    for family in lookup.families():
        for entry in entries_of(family, progress):
            if entry.headword == lookup.cards:
                found = (entry, *found[1:])
            elif _fits(entry, lookup):
                found += (entry,)
        yield found
    yield found


def _fits(entry: DictionaryEntry, lookup: HoldingSearch) -> bool:
    fits = any(map(lookup.fits, (entry.headword, *entry.merged)))
    return fits and bool(entry.matchpoints or not lookup.matchpoints)


def missing_in_words(missing: Holding) -> str:
    if not missing:
        return "Missing nothing above the ten"
    return f"Missing the {listed(rank.word for rank in missing)}"


def lengths_in_words(family: Family) -> str:
    return "{} cards: {} opposite {}".format(capital(spelled(family.held)), *family.lengths)


def lookup_in_words(lookup: HoldingSearch) -> str:
    """What was understood."""
    parts = []
    if lookup.cards:
        parts.append(f"{lookup.cards}, and others like it")
    if lookup.hand:
        parts.append(f"a hand that begins {lookup.hand}")
    if lookup.missing is not None:
        parts.append(missing_in_words(lookup.missing).lower())
    if lookup.held is not None:
        divided = " divided {}-{}".format(*lookup.lengths) if lookup.lengths else ""
        parts.append(f"{counted(lookup.held, 'card')} held{divided and ','}{divided}")
    if lookup.matchpoints:
        parts.append("with a line of its own at matchpoints")
    words = "; ".join(parts) or "the whole dictionary"
    return words if lookup.cards else capital(words)
