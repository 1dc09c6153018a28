"""The chance of a Yarborough: for you, for the table, and how long you wait for one."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb

from bridgecalc.model.cards import HAND_SIZE, Rank
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.draws.naming import group_name
from bridgecalc.model.draws.yarborough import YOU, Yarborough, boards_until
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.words import capital, counted, spelled
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.draws.phrases import COLUMNS, a_rank, card_list, product
from bridgecalc.reports.draws.working import working
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.style import Figure, Often, Prose, how_often

SURENESS = (10, 25, 50, 75, 90, 99)  # per cent


@dataclass(frozen=True)
class YarboroughOdds(Question):
    """Your own hand, with the table and the wait as related reports."""

    hand: Yarborough

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        hand = self.hand
        highest = hand.highest_card()
        ranks = list(highest)
        count = sum(highest[rank] for rank in ranks if hand.accepts(rank))
        chance = Fraction(count, highest.total)
        chances = tuple(map(highest.probability, ranks))
        rows = (Row((capital(r.word), highest[r], highest.probability(r))) for r in ranks)
        report = Report(
            title="Yarborough",
            question=question_words(hand),
            headline=(f"You hold {hand_words(hand)} ", *how_often(chance, "deal"), "."),
            table=Table(
                (Column("Highest"), *COLUMNS),
                tuple(rows),
                tuple(row for row, rank in enumerate(ranks) if hand.accepts(rank)),
            ),
            chart=BarChart(
                "Highest card",
                tuple(rank.letter for rank in ranks),
                (Series("Chance", chances),),
                log=True,
            ),
            working=working(hand.draw, count),
            note="A Yarborough has nothing above a nine. A ten scores no points, but spoils it.",
            total=highest.total,
        )
        holders = hand.holders()
        table = (_table_report(hand, holders), _named_players(hand)) if hand.players > 1 else ()
        return replace(report, related=(*table, *_wait_reports(hand, holders)))


def hand_words(hand: Yarborough) -> str:
    if hand.exactly:
        return f"{a_rank(hand.top)} and nothing higher"
    classic = hand.top is Rank.NINE and hand.size == HAND_SIZE
    return "a Yarborough" if classic else f"nothing above {a_rank(hand.top)}"


def question_words(hand: Yarborough) -> str:
    rule = "with" if hand.exactly else "with nothing above"
    text = f"A hand of {counted(hand.size, 'card')} {rule} {a_rank(hand.top)}"
    text += " as its highest card" if hand.exactly else ""
    text += f", from a deck without the {group_name(hand.seen)}" if hand.seen else ""
    return text + (f". Your hand is known to hold {card_list(hand.held)}." if hand.held else ".")


def _table_report(hand: Yarborough, holders: Distribution[int]) -> Report:
    numbers = range(hand.players + 1)
    expected = holders.mean()
    chances = tuple(map(holders.probability, numbers))
    headline: Prose = (
        f"At a table of {spelled(hand.players)}, somebody holds {hand_words(hand)} ",
        *(Often(1 - chances[0]), "."),
        *_expected_words(expected),
    )
    rows = (
        Row((str(n), chances[n], sum(chances[n:], Fraction()), _if_independent(hand, n)))
        for n in numbers
    )
    return Report(
        title="Whole table",
        question=question_words(hand),
        headline=headline,
        table=Table(
            (
                *(Column("Players"), COLUMNS[1], Column("Or more", "at_least")),
                Column("If independent", summed=True),
            ),
            tuple(rows),
            tuple(numbers[1:]),
        ),
        chart=BarChart(
            "Players who hold one", tuple(map(str, numbers)), (Series("Chance", chances),), log=True
        ),
        working=_table_working(hand, expected),
        note="The hands are not independent, since they share one deck.",
    )


def _if_independent(hand: Yarborough, number: int) -> Fraction:
    """What the chance of so many would be if each hand came from a deck of its own."""
    others = hand.players - 1
    yours, theirs = hand.chance(YOU), hand.chance(1)

    def among_others(k: int) -> Fraction:
        if not 0 <= k <= others:
            return Fraction()
        return comb(others, k) * theirs**k * (1 - theirs) ** (others - k)

    return yours * among_others(number - 1) + (1 - yours) * among_others(number)


def _named_players(hand: Yarborough) -> Report:
    """The chance that certain players all hold one, whatever the others hold."""
    parties = {"You": (YOU,), "You and partner": (YOU, 1), "Three named players": (YOU, 1, 2)}
    if hand.held:
        parties = {"You": (YOU,), "Partner": (1,)} | parties | {"Both opponents": (1, 2)}
    parties["All four"] = (YOU, 1, 2, 3)
    chances = {name: hand.chance(*who) for name, who in parties.items() if max(who) < hand.players}
    lines: list[Prose] = [
        ("Deal the hands in turn: each needs its low cards from those that the last left.",)
    ]
    if hand.exactly:
        lines.append((f"Then take away the deals in which a hand lacks {a_rank(hand.top)}.",))
    elif chances["You and partner"]:
        low, cards = hand.cards_up_to(hand.top), len(hand.deck)
        first = hand.draw.size
        both = [product(((n, first), (n - first, hand.size))) for n in (low, cards)]
        lines.append((f"Two hands: {both[0]} ÷ ({both[1]}) = ", chances["You and partner"], "."))
    return Report(
        title="Named players",
        question=question_words(hand),
        headline=(
            f"Two named players, such as you and partner, both hold {hand_words(hand)} ",
            *how_often(chances["You and partner"], "deal"),
            ".",
        ),
        table=Table(
            (Column("Who"), Column("Chance", "probability")),
            tuple(Row(cells, None) for cells in chances.items()),
            (list(chances).index("You and partner"),),
        ),
        chart=BarChart("", tuple(chances), (Series("Chance", tuple(chances.values())),), log=True),
        working=tuple(lines),
    )


def _table_working(hand: Yarborough, expected: Fraction) -> tuple[Prose, ...]:
    yours = hand.chance(YOU)
    added: Prose = (f"{hand.players} × ", yours)
    if hand.held:
        added = (yours, f" + {hand.players - 1} × ", hand.chance(1))
    return (
        ("Expected numbers add, independent or not: ", *added, f" = {expected} a deal, exactly."),
        (
            "Let S(j) be the sum, over all sets of j players, of the chance that all j hold one. "
            "Exactly k hold one with chance S(k) − C(k+1,k) × S(k+1) + C(k+2,k) × S(k+2) − …",
        ),
    )


def _expected_words(expected: Fraction) -> Prose:
    if not expected:
        return ()
    if expected < Fraction(1, 10):
        return (" Expect one such hand in ", _boards(1 / expected), " deals.")
    return (" Expect ", Figure(expected), " such hands a deal.")


def _wait_reports(hand: Yarborough, holders: Distribution[int]) -> list[Report]:
    """Nothing if it never comes, or if the cards revealed make this deal unlike the next."""
    yours, anyone = hand.chance(YOU), 1 - holders.probability(0)
    if hand.held or yours in (0, 1):
        return []
    waits = [[boards_until(c, Fraction(sure, 100)) for sure in SURENESS] for c in (yours, anyone)]
    labels = tuple(f"{sure}%" for sure in SURENESS)
    names = ("You", "Anyone at the table")
    return [
        Report(
            title="Wait",
            question=question_words(hand),
            headline=(
                *(
                    "On average you wait ",
                    _boards(1 / yours),
                    f" boards to hold {hand_words(hand)}",
                ),
                *(", and the table waits ", _boards(1 / anyone), "."),
            ),
            table=Table(
                (Column("Chance of one by then"), Column("Your boards"), Column("The table's")),
                tuple(Row(cells, None) for cells in zip(labels, *waits, strict=True)),
            ),
            chart=BarChart(
                "Chance of at least one",
                labels,
                tuple(Series(name, tuple(wait)) for name, wait in zip(names, waits, strict=True)),
                "Boards",
                chances=False,
            ),
            working=(
                ("With a chance p on each board, the average wait is 1 ÷ p.",),
                ("For you p is ", yours, "; for anyone at the table it is ", anyone, "."),
                ("At least one comes in n boards with chance 1 − (1 − p)ⁿ.",),
            ),
            note="Every board is a fresh shuffle: a long wait makes the next no likelier.",
        )
    ]


def _boards(boards: Fraction) -> Figure:
    return Figure(boards, 0 if boards >= 100 else 1)
