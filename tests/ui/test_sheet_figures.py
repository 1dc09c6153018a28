"""Every figure on every sheet, against what the window answers when asked the same question.

Each question is put together from the labels that the sheet prints, and typed into a tab.
"""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import pairwise

import pytest

from bridgecalc.model.board.systems import ACOL
from bridgecalc.model.double_dummy.outcomes import Outcomes
from bridgecalc.reports.sheets import SHEETS, chapter
from bridgecalc.reports.sheets.player import Player, parse_own_hand
from bridgecalc.reports.style import Often
from bridgecalc.reports.tricks.sample import Sample
from tests.ui.asking import Asker, by_label, column

HAND = "KQT4.A8.J9652.xx"
MINE = f"S: {HAND}"
SUITS = {"♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs"}
LETTERS = str.maketrans("♠♥♦♣", "SHDC")
ORACLES = {}


def answers(*titles):
    """The function yields, for each row of these tables, its figures; and then the headline's."""

    def register(oracle):
        ORACLES.update(dict.fromkeys(titles, oracle))
        return oracle

    return register


def figures(cells):
    """A number that comes with a way to write it has that number first."""
    numbers = (cell for cell in cells if not isinstance(cell, str | None))
    return [cell[0] if isinstance(cell, tuple) else cell for cell in numbers]


def labels(table):
    return [row.label for row in table.table.rows]


def titles(table):
    return [each.title for each in table.table.columns[1:]]


def picked(answer, rows, *columns):
    found = [by_label(answer, title) for title in columns]
    return [[each[label] for each in found] for label in rows]


@pytest.fixture
def ask(window, monkeypatch):
    """On the Tricks tab, the seed stands in for the solver: every contract takes so many tricks."""

    def survey(sample, enquiry, _progress):
        taken = (sample.seed,) * len(enquiry._plays)
        yield Outcomes(Counter([taken]), solved=1, is_every_deal=True)

    monkeypatch.setattr(Sample, "survey", survey)
    return Asker(window)


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.key)
def test_every_figure_is_the_windows(ask, sheet):
    for table in chapter(sheet, Player(parse_own_hand(HAND), ACOL)).reports:
        oracle = ORACLES.get(f"{sheet.key}: {table.title}") or ORACLES[table.title]
        printed = [figures(row.cells) for row in table.table.rows]
        printed += filter(None, [figures(table.headline)])
        assert printed == list(filter(None, map(figures, oracle(ask, table)))), table.title


# Tables that a tab shows much as the sheet does

SHOWN = {
    "The 39 patterns": ("patterns", {}),
    "Hand types": ("patterns", {"view": "TYPE"}),
    "patterns: Longest suit": ("patterns", {"view": "LONGEST"}),
    "Shortest suit": ("patterns", {"view": "SHORTEST"}),
    "points: High-card points": ("points", {}),
    "Controls": ("points", {"strength": "CONTROLS", "low": 3, "high": 3}),
    "Losers": ("points", {"strength": "LOSERS", "low": 8, "high": 8}),
    "Points against losers": ("points", {"heat": True}),
    "A partnership's points": ("points", {"holder": "NS", "low": 25, "high": 40}),
    "Hands and deals": ("deals", {}),
    "Deals with small cards alike": ("deals", {"view": "small"}),
    "Auctions, by the number of bids": ("deals", {"view": "auctions"}),
    "The Yarborough": ("draws", {"mode": "yarborough"}),
}


@answers(*SHOWN)
def _(ask, table):
    tab, fields = {name.split(": ")[-1]: each for name, each in SHOWN.items()}[table.title]
    answer = ask(tab, **fields)
    assert table.chart in (None, answer.chart)
    return [*picked(answer, labels(table), *titles(table)), answer.headline]


# Splits


@answers("Suit splits", "Two to eight cards missing")
def _(ask, table):
    wanted = ["Chance", "Combinations", "Each"][: len(titles(table)) - 1]
    for missing in dict.fromkeys(labels(table)):
        splits = [row.cells[1] for row in table.table.rows if row.label == missing]
        yield from picked(ask("splits", missing=missing), splits, *wanted)


def sided(ask, missing, west=13, east=13):
    answer = ask("splits", missing=str(missing), directed=True, west=int(west), east=int(east))
    return Counter(by_label(answer, "Chance"))


@answers("Vacant places: who has the card?")
def _(ask, table):
    return [[sided(ask, 1, west, east)["1-0"] for east in titles(table)] for west in labels(table)]


@answers("Vacant places: how the suit splits")
def _(ask, table):
    columns = [
        sum((sided(ask, missing, *places.split(" : ")) for missing in range(2, 9)), Counter())
        for places in titles(table)
    ]
    return [[each[split] for each in columns] for split in labels(table)]


@answers("Vacant places")
def _(ask, table):
    for split in labels(table):
        west, east = split.split("-")
        his, either = ask.chances(
            ["E: has HQ", "EW: has HQ"], f"W: {west} spades; E: {east} spades"
        )
        yield [his / either]


def drops(card, rounds):
    suit = next(name for name in SUITS.values() if name[0] == card[0].lower())
    return " or ".join(f"({seat}: has {card}, 1-{rounds} {suit})" for seat in "WE")


@answers("Dropping an honour")
def _(ask, table):
    for out in labels(table):
        yield ask.chances([drops("SQ", n) for n in (1, 2, 3)], f"EW: {out} spades, has SQ")


@answers("Finesses")
def _(ask, table):
    number = ["", "one", "two", "three"].index
    for least, cards in (map(number, label.lower().split(" of ")) for label in labels(table)):
        splits = sided(ask, cards)
        yield [sum(chance for split, chance in splits.items() if int(split[0]) >= least)]


@answers("Restricted choice")
def _(ask, table):
    for missing in labels(table):
        west, east = ("xx", "Q") if "Q" in missing else ("xxx", "Jx")
        answer = ask("splits", missing=missing, west_played=west, east_played=east)
        finesse, drop = column(answer, "Chance")  # from West's longest holding
        yield finesse, drop


@answers(
    *("Missing the queen", "Missing the king", "Missing the jack", "Missing the ace"),
    *("Missing the king and queen", "Missing the ace and another honour"),
    *("Missing the queen or jack", "Missing the ace, or two honours"),
)
def _(ask, table):
    for north, south, tricks, *_ in (row.cells for row in table.table.rows):
        if north:
            chances = by_label(ask("suit-play", north=north, south=south), "Chance")
        yield tricks, chances[str(tricks)]


# Combining chances: the cards that the defenders have in a suit, and what is hoped of them

HOPES = {
    "Finesse": ("has {S}K", "(W: has {S}K)"),
    "Other way": ("has {S}K", "(E: has {S}K)"),
    "3-2 break": ("5 {suit}", "(W: 2-3 {suit})"),
    "3-3 break": ("6 {suit}", "(W: 3 {suit})"),
    "2-2 break": ("4 {suit}", "(W: 2 {suit})"),
    "4-2 or better": ("6 {suit}", "(W: 2-4 {suit})"),
    "Queen drops, of four": ("4 {suit}, has {S}Q", ("Q", 2)),
    "Queen drops, of five": ("5 {suit}, has {S}Q", ("Q", 2)),
    "Jack drops, of six": ("6 {suit}, has {S}J", ("J", 3)),
}
PLANS = {
    "Two finesses through the same defender": ["Finesse"] * 2,
    "A finesse through each defender": ["Finesse", "Other way"],
    "Three finesses through the same defender": ["Finesse"] * 3,
    "A 3-3 break, then a finesse": ["3-3 break", "Finesse"],
    "Drop the queen, of five, then a finesse": ["Queen drops, of five", "Finesse"],
    "Drop the jack, of six, then a finesse": ["Jack drops, of six", "Finesse"],
    "Two 3-3 breaks, then a finesse": ["3-3 break", "3-3 break", "Finesse"],
    "Drop the queen, of five; a 3-3 break; a finesse": [
        *("Queen drops, of five", "3-3 break", "Finesse")
    ],
}


def hoped(names):
    """What is known, and the events."""
    known, events = [], []
    for name, suit in zip(names, SUITS.values(), strict=False):
        held, event = HOPES[name]
        words = {"suit": suit, "S": suit[0].upper()}
        known.append(f"EW: {held.format(**words)}")
        is_drop = isinstance(event, tuple)
        events.append(drops(words["S"] + event[0], event[1]) if is_drop else event.format(**words))
    return "; ".join(known), events


@answers("One chance after another")
def _(ask, table):
    so_far = {}
    for label in labels(table):
        known, events = hoped(PLANS[label])
        steps = [" or ".join(events[: n + 1]) for n in range(len(events))]
        so_far[label] = chances = ask.chances(steps, known)
        yield *(after - before for before, after in pairwise([0, *chances])), chances[-1]
    first, both = so_far["A 3-3 break, then a finesse"]
    yield first, so_far["A finesse through each defender"][0], both


@answers("Either of two chances", "Both of two chances")
def _(ask, table):
    for label in labels(table):
        alone, either, both = zip(*(pair(ask, label, b) for b in titles(table)[1:]), strict=True)
        yield alone[0], *(either if "Either" in table.title else both)


@cache
def pair(ask, *names):
    known, (a, b) = hoped(names)
    return ask.chances([a, f"{a} or {b}", f"({a}) and ({b})"], known)


# Scores


def scored(ask, contracts, tricks, vulnerable):
    vulnerability = "BOTH" if vulnerable else "NONE"
    answer = ask("tricks", MINE, contracts=contracts, seed=tricks, vulnerability=vulnerability)
    return {row.label.split(" against")[0]: figures(row.cells) for row in answer.table.rows}


def scores(ask, contract, tricks):
    contracts = f"{contract}, {contract}X, {contract}XX".translate(LETTERS)
    found = (scored(ask, contracts, tricks, vulnerable) for vulnerable in (False, True))
    return [points for each in found for points in each["Mean score for NS"]]


def stakes(ask, lower, higher, vulnerable):
    contracts, needed = f"{lower}, {higher}".translate(LETTERS), 6 + int(higher[0])
    made, down = (scored(ask, contracts, tricks, vulnerable) for tricks in (needed, needed - 1))
    (stop, go), (safe, sorry) = made["Mean score for NS"], down["Mean score for NS"]
    needs = *made["Break-even, IMPs"], *made["Break-even, matchpoints"]
    return go - stop, safe - sorry, *made["IMPs"], -down["IMPs"][0], *needs


@answers("The chance that a contract needs")
def _(ask, table):
    for label in filter(None, labels(table)):
        higher, lower = label.split(", not ")
        yield from (stakes(ask, lower, higher, vulnerable) for vulnerable in (False, True))
    yield [stakes(ask, "3S", "4S", vulnerable)[-2] for vulnerable in (False, True)]


@answers("Worth bidding?")
def _(ask, table):
    bids = {"Game": ("3H", "4H"), "Slam": ("4H", "6H"), "Grand": ("6H", "7H")}
    for label in labels(table):
        yield stakes(ask, *bids[label.split(",")[0]], "vul" in label)[:-3:-1]


@answers("Contracts made")
def _(ask, table):
    return [scores(ask, label[0] + label.split()[-1], 6 + int(label[0])) for label in labels(table)]


@answers("Each overtrick")
def _(ask, table):
    for strain in (label.split()[-1] for label in labels(table)):
        exactly, over = (scores(ask, f"2{strain}", tricks) for tricks in (8, 9))
        yield [more - less for less, more in zip(exactly, over, strict=True)]


@answers("Going down")
def _(ask, table):
    return [[-points for points in scores(ask, "7C", 13 - int(down))] for down in labels(table)]


@answers("The IMP scale")
def _(_ask, table):
    """No tab lists it, so this is the scale of Law 78."""
    law = (
        "0 10 20 40 50 80 90 120 130 160 170 210 220 260 270 310 320 360 370 420 430 490 500 590 "
        "600 740 750 890 900 1,090 1,100 1,290 1,300 1,490 1,500 1,740 1,750 1,990 2,000 2,240 "
        "2,250 2,490 2,500 2,990 3,000 3,490 3,500 3,990 4,000"
    )
    assert re.findall(r"[\d,]+", " ".join(labels(table))) == law.split()
    return [[imps] for imps in range(25)]


# Hands


@answers("Hand patterns")
def _(ask, table):
    return picked(ask("patterns"), labels(table), "Chance")


@answers("card: Longest suit")
def _(ask, table):
    for n in map(int, labels(table)):
        chances = by_label(ask("patterns", view="LONGEST"), "Chance")
        yield chances[str(n)], sum(chance for cards, chance in chances.items() if int(cards) >= n)


@answers("card: High-card points")
def _(ask, table):
    for span in labels(table):
        yield ask.chances([f"N: {span} hcp", f"N: {span.split('-')[0]}+ hcp"])


@answers("A side's points")
def _(ask, table):
    return zip(ask.chances([f"NS: {label.split()[0]} hcp" for label in labels(table)]))


@answers("A side's best fit")
def _(ask, table):
    return picked(ask("patterns", view="fit"), labels(table), "Exactly", "At least")


@answers("Finding support")
def _(ask, table):
    events = [f"NS: {title.split()[0]} spades" for title in titles(table)]
    return [ask.chances(events, f"S: {held} spades") for held in labels(table)]


def opened(ask, table, known=""):
    bids = [label.split(" or ")[-1].translate(LETTERS) for label in labels(table)]
    return ask.chances([f"system: Acol; auction: N {bid}" for bid in bids], known)


@answers("How often each opening comes up")
def _(ask, table):
    yield from ((chance, 1 / chance) for chance in opened(ask, table))
    opens = "(N: 12+ hcp) or (N: 11 hcp, unbalanced)"
    weak = (
        f"(N: 5-10 hcp, 6 {suit}, {short(suit)}) or (N: 3-10 hcp, 7+ {suit}, {short(suit)})"
        for suit in SUITS.values()
    )
    yield ask.chances([" or ".join((opens, *weak, f"(N: 3-4 hcp, 6 clubs, {short('clubs')})"))])


def short(but):
    return ", ".join(f"0-4 {suit}" for suit in SUITS.values() if suit != but)


@answers("Partner’s opening bid")
def _(ask, table):
    return zip(opened(ask, table, MINE))


@answers("Partner’s points")
def _(ask, table):
    his = ask("points", MINE, holder="NORTH")
    assert [int(n) - 10 for n in column(table, "Together")] == list(map(int, labels(table)))
    yield from picked(his, labels(table), "Exactly", "At least")
    yield his.extras["mean"], Often(*ask.chances(["NS: 25+ hcp"], MINE))


@answers("Partner’s length in each suit")
def _(ask, table):
    for suit in labels(table):
        yield ask.chances([f"N: {cards} {SUITS[suit]}" for cards in titles(table)], MINE)


@answers("Your fits")
def _(ask, table):
    for suit in labels(table):
        events = [f"NS: {title.split()[0]} {SUITS.get(suit, 'fit')}" for title in titles(table)]
        yield ask.chances(events, MINE)


@answers("Partner’s aces and kings")
def _(ask, table):
    for cards in labels(table):
        yield ask.chances([f"N: {n} {cards.lower()}" for n in titles(table)], MINE)


RARE = {
    "Two voids": " or ".join(f"{n}-{13 - n}-0-0" for n in range(7, 14)),
    "Six-five or wilder": "6-5-1-1 or 6-5-2-0 or 6-6-1-0 or 7-5-1-0 or 7-6-0-0 or 8-5-0-0",
    "All thirteen of a suit": "13-0-0-0",
    "All four aces": "4 aces",
    "No points": "0 hcp",
    "A Yarborough: nothing above a nine": "0 hcp, 0 tens",
    "Nothing above an eight": "0 hcp, 0 tens, lacks S9 H9 D9 C9",
    "37 points, the most there can be": "37 hcp",
    "No losers": "0 losers",
    **{
        f"A suit of {n} or more": " or ".join(f"{n}+ {s}" for s in SUITS.values())
        for n in range(14)
    },
}


@answers("Rare hands")
def _(ask, table):
    chances = ask.chances([f"N: {RARE.get(label, label)}" for label in labels(table)])
    return [(chance, 1 / chance) for chance in chances]


def poker(ask, hold, seen, draw):
    return ask("draws", mode="poker", poker={"hold": hold, "seen": seen, "draw": draw})


@answers("Poker hands")
def _(ask, table):
    hands = [label.lower() for label in labels(table)]
    five, seven = (picked(poker(ask, "", "", n), hands, "Ways", "Chance") for n in (5, 7))
    return map(list.__add__, five, seven)


POKER = {
    "Draw three to a pair": ("Qd Qc", "3h 8s Ts", 3),
    "Draw one to two pair": ("Qd Qc 4h 4s", "9c", 1),
    "Draw two to three of a kind": ("5s 5h 5d", "Kc 9d", 2),
    "Draw one to four of a suit": ("Ah Th 7h 3h", "5c", 1),
    "Draw one to an open straight": ("8c 7d 6h 5s", "Kd", 1),
    "Draw one to an inside straight": ("Tc 9d 8h 6s", "2d", 1),
    "Hold'em: a pair, by the flop": ("Jd Jc", "", 3),
    "Hold'em: four of a suit, by the river": ("Ah 9h 6h 2h Jc", "", 2),
    "Hold'em: an open straight, by the river": ("9h 8s 7c 6d 2c", "", 2),
}


@answers("Poker draws")
def _(ask, table):
    for draw, aim, *_ in (row.cells for row in table.table.rows):
        chance: Fraction = by_label(poker(ask, *POKER[draw]), "Or better")[aim]
        yield chance, 1 / chance
