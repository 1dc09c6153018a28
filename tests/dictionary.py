"""A small part of the dictionary, and the checks that any entry must pass."""

from bridgecalc.model.cards import Rank
from bridgecalc.model.dictionary.holdings import Family, Headword
from bridgecalc.model.one_suit.text import Cards, parse_suit_cards
from bridgecalc.reports.dictionary.contents import entries_of
from bridgecalc.reports.duels.question import ScoredPlay
from bridgecalc.reports.style import Figure
from bridgecalc.reports.suit_play.question import SuitPlay

SOME_FAMILIES = (
    Family((Rank.QUEEN,), (3, 3)),
    Family((Rank.QUEEN,), (6, 3)),
    Family((Rank.KING, Rank.JACK), (5, 4)),
    Family((Rank.KING, Rank.JACK), (6, 5)),
)


def headword(text):
    return Headword(*map(parse_suit_cards, text.split()))


def some_entries():
    return [entry for family in SOME_FAMILIES for entry in entries_of(family)]


def use_some_families(monkeypatch):
    monkeypatch.setattr("bridgecalc.reports.dictionary.contents.FAMILIES", SOME_FAMILIES)


def figures(entry):
    return {aim.tricks: aim.value for aim in entry.aims}


def figures_in_the_tab(cards):
    """Down to the first number of tricks that is certain."""
    report = SuitPlay(*map(str, cards), compared=False).answer()
    found = {None: report.extras["average"]["tricks"]}
    for row in report.table.rows:
        if row.cells[1]:
            found[row.key] = row.cells[1]
        if row.cells[1] == 1:
            break
    return found


def covered_holding(entry, random):
    """Real cards that the entry claims to cover, with the spots and touching cards anywhere."""
    cards = random.choice(entry.headword.exchanges())
    spots = random.sample([r for r in cards.spots if r <= (entry.highest or 0)], cards.small)
    return [
        Cards(tuple(sorted([*hand.named, *(spots.pop() for _ in range(hand.small))])[::-1]))
        for hand in cards
    ]


def assert_as_in_the_tab(entry):
    """The figures, the words and the verdict at matchpoints."""
    assert figures(entry) == figures_in_the_tab(entry.headword), entry.headword
    play = SuitPlay(*map(str, entry.headword))
    report = play.answer()
    lines = {row.key: row.extras["line"] for row in report.table.rows}
    lines[None] = report.extras["average"]["line"]
    for aims, words in entry.advice:
        assert all(lines[aim.tricks].startswith(words) for aim in aims), entry.headword
    scoring = ScoredPlay(play).answer().extras["scoring"]
    if not entry.matchpoints:
        assert scoring["line"] == lines[None], entry.headword
    elif scoring["unbeaten"]:
        assert Figure(scoring["average"]) in entry.matchpoints, entry.headword
    else:
        shares = [part.value / 100 for part in entry.matchpoints if isinstance(part, Figure)]
        assert shares == [each["share"] for each in scoring["mix"]], entry.headword
