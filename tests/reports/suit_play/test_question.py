import json
from dataclasses import replace
from fractions import Fraction

import pytest

from bridgecalc.errors import ImpossibleError
from bridgecalc.files.report_codec import decode, encode
from bridgecalc.model.card_text import RANK_MARKS
from bridgecalc.model.cards import Rank, Seat
from bridgecalc.model.progress import Progress
from bridgecalc.model.suit_play.entries import ANY, UNLIMITED, Entries
from bridgecalc.reports.sheets import combinations
from bridgecalc.reports.style import Style
from bridgecalc.reports.suit_play.question import SuitPlay
from bridgecalc.reports.suit_play.stepping import CardByCard


def headline(question):
    return Style().prose(question.answer().headline)


def test_the_headline_follows_the_aim():
    assert headline(SuitPlay("AQxxx", "xxxx")).endswith("on average), finesse the queen.")
    assert headline(SuitPlay("AQxxx", "xxxx", aim=4)) == (
        "Four tricks in 71.78% of deals: cash the ace, then lead low to the queen."
    )
    assert headline(SuitPlay("AQx", "xxx", aim=3)).startswith("No line takes three tricks")
    assert headline(SuitPlay("32", "54")).startswith("No line takes a trick")


def test_the_grid_adds_up_to_each_chance():
    report = SuitPlay("AQT98", "5432").answer()
    grid = report.related[1].table
    assert sum(row.cells[1] for row in grid.rows) == 1
    titles = [column.title for column in grid.columns]
    for target, chance, name, *_ in (row.cells for row in report.table.rows):
        place = titles.index(f"Line {name}")
        assert chance == sum(row.cells[1] for row in grid.rows if row.cells[place] >= int(target))
    assert {row.label: row.cells[2:4] for row in grid.rows}["Jxx|K"] == (3, 5)


def test_a_slow_suit_shows_each_target_as_it_is_solved():
    stages = list(SuitPlay("KQ85", "T73").stages(Progress()))
    assert [len(stage.table.rows) for stage in stages] == [1, 2, 3, 3, 3]
    assert {stage.table.rows[0].cells[1] for stage in stages} == {Fraction(988, 4025)}


def test_a_slow_answer_does_not_wait_for_its_rivals():
    *_, answer, whole = SuitPlay("KQ85", "T73", limit=500_000).stages(Progress())
    assert (answer.headline, answer.table) == (whole.headline, whole.table)
    assert len(answer.related[0].table.rows) < len(whole.related[0].table.rows)


def test_a_lower_bound_is_never_called_best():
    report = SuitPlay("KJ43", "A952", limit=40).answer()
    assert report.table.rows[0].extras["lower_bound"] is True
    assert report.extras["average"]["lower_bound"] is True
    assert "lower bound" in report.table.rows[0].cells[2]
    assert "limit of work" in report.note
    for view in (report, report.related[0]):
        words = Style().prose(view.headline)
        assert "lower bound" in words and "most" not in words and "best" not in words


def stepped(north, south, cards, **options):
    ranks = tuple(RANK_MARKS.get(mark.lower()) for mark in cards.replace(" ", ""))
    return CardByCard(SuitPlay(north, south, **options), ranks).answer()


def figures(report):
    return {card.rank.letter: figure for card, figure in report.figures.items()}


def test_card_by_card_keeps_the_layouts_that_the_cards_allow():
    report = stepped("AKT9x", "xxxx", "AJ27 38T", aim=5)
    assert report.headline == ("North plays the ten. What does East play?",)
    chances = {row.label: row.cells[1] for row in report.table.rows}
    assert chances == {"Qxx|J": Fraction(11, 17), "xx|QJ": Fraction(6, 17)}
    assert report.chart.series[0].values == (Fraction(11, 17), Fraction(6, 17))
    assert [card.rank for card in report.walk.choices] == [Rank.QUEEN, None]


@pytest.mark.parametrize(
    ("north", "south", "aim", "cards", "chances"),
    [
        ("AKT9x", "xxxx", 5, "AJ27 38", {"K": "6/17", "T": "11/17", "9": "11/17", "6": "0"}),
        ("AKJxx", "xxxx", 5, "A829 3T", {"K": "12/23", "J": "11/23", "7": "0", "6": "0"}),
    ],
)
def test_each_card_has_its_chance_from_here_on(north, south, aim, cards, chances):
    found = figures(stepped(north, south, cards, aim=aim))
    assert found == {card: Fraction(chance) for card, chance in chances.items()}


@pytest.mark.parametrize("entries", [UNLIMITED, Entries(0, 2)])
def test_the_best_first_card_has_the_chance_of_the_whole_line(entries):
    play = SuitPlay("AQxxx", "xxxx", aim=4, entries=entries)
    row = play.answer().table.rows[1]
    assert max(CardByCard(play).answer().figures.values()) == row.cells[1]


def test_a_card_that_wastes_a_trick_can_be_played():
    report = stepped("AQJ", "K32", "A4K5", aim=3)
    assert report.walk.line_card is None
    assert set(figures(stepped("AK", "QJ", "A2Q3", aim=2)).values()) == {1}
    assert figures(stepped("A2", "K3", "A4", aim=2)) == {"K": 0, "3": 1}


def test_a_card_whose_search_is_cut_short_says_so():
    report = stepped("KJ43", "A952", "", limit=40)
    assert report.lower_bounds and "Best found" in report.headline[0]
    assert "limit of work" in report.note


def test_the_play_stops_when_no_lead_is_left():
    report = stepped("AKQ2", "J", "23J4", entries=Entries(0, 0, Seat.NORTH))
    assert report.headline == ("No lead is left: you have taken one trick.",)


def test_the_drop_is_compared_with_the_finesse():
    rows = SuitPlay("AKJxx", "xxxx").answer().related[0].table.rows
    assert rows[0].cells[-1] == "Cash the ace and king."
    assert rows[1].cells[-3:] == (
        *(Fraction(429, 2300), Fraction(468, 2300)),
        "Cash the ace, then finesse the jack. "
        "It gains when West has Qxx, and loses when he has xx.",
    )


def test_what_one_more_entry_is_worth():
    finesses = SuitPlay("432", "AQJ", aim=3, entries=Entries(1, ANY))
    assert headline(finesses).endswith("One more entry to North would give 50.00%.")
    assert finesses.answer().table.rows[0].cells[1:3] == (Fraction(39, 805), Fraction(1, 2))
    assert headline(replace(finesses, entries=Entries(2, ANY))).endswith("would not help.")
    blocked = SuitPlay("AKQ2", "J", aim=4, entries=Entries(0, 0, Seat.NORTH))
    assert headline(blocked) == (
        "No line takes four tricks against best defence. One more entry to North would give 100%."
    )


def test_somebody_must_be_able_to_lead():
    for north, entries in (("AQ", Entries(0, 0)), ("-", Entries(ANY, 0, Seat.NORTH))):
        with pytest.raises(ImpossibleError, match="Neither hand can lead"):
            SuitPlay(north, "32", entries=entries).answer()


def test_a_position_can_be_kept_in_a_handout():
    report = CardByCard(SuitPlay("AQx", "xxx")).answer()
    stored = json.loads(json.dumps(encode(report)))
    assert decode(stored).headline == report.headline


def test_there_is_no_line_to_follow_for_a_hopeless_aim():
    with pytest.raises(ImpossibleError, match="three tricks") as caught:
        CardByCard(SuitPlay("AQx", "xxx", aim=3)).answer()
    assert caught.value.field == "aim"


def test_the_sheet_shows_a_safety_play_under_its_combination():
    rows = [row.cells for sheet in combinations.build() for row in sheet.table.rows]
    place = [cells[0] for cells in rows].index("AQT98")
    assert rows[place][2:4] == (5, Fraction(611, 2300))
    assert rows[place + 1] == (
        *("", "", 4, Fraction(476, 575)),
        "Cash the ace, then lead low to the queen.",
    )


def test_layouts_too_many_to_list_are_told_by_the_honour_that_they_share():
    lines = SuitPlay("KJx", "ATx").answer().related[0].table.rows
    assert (
        lines[-1]
        .cells[-1]
        .endswith("It gains only when East has the queen, and loses only when West has the queen.")
    )
