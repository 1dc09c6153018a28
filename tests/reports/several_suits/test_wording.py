"""The words for several suits: as a book has them, and true when taken literally."""

from fractions import Fraction
from itertools import product

import pytest

from bridgecalc.model.cards import Suit
from bridgecalc.model.classic.splits import Vacant
from bridgecalc.model.several_suits.solver import orders
from bridgecalc.model.suit_play.entries import ANY, UNLIMITED, Entries
from bridgecalc.reports.several_suits.narrative import Narrative
from bridgecalc.reports.several_suits.question import SeveralSuits, Typed
from bridgecalc.reports.style import Style
from tests.several_suits import by_the_letter, task_of, weight, west_hands
from tests.several_suits_player import chance_by_the_words

# The two longest suits of random deals: the tricks needed, those to lose, and any entries.
DEALT = [
    ("J8x KQxxx, KTx Q9xxx", 4, 1),
    ("KQxx A9xx, T9x AK8x", 6, 0),
    ("K9x AJTxx, Qxx Axxx", 7, 1),
    ("Jx AK9xx, K8x A9xx", 5, 0),
    ("KT AQ8xxxx, AKQTx 9x", 11, 1),
    ("AQJ98x Txx, 9xx AJ8x", 7, 0),
    ("J8xxx A9xx, Kxxx QTx", 3, 1),
    ("T98xxxx AQ, AT9 Jxxx", 6, 1),
    ("Kx T98xxx, Q8xxx Ax", 3, 1),
    ("K8xxxx Q9, Jx Q8xxx", 5, 1),
    ("Kx AQxxx, KJxxx AT", 7, 0),
    ("Kxxx 98xx, AQx K8xx", 4, 1),
    ("9xxx AQ8xx, A9xx Tx", 5, 0),
    ("xxx KQ98xx, Qxx 8xx", 3, 1, Entries(1, 2)),
    ("QJ8x A9xx, Txxx Q98", 4, 0, Entries(1, 2)),
]


def story(*task):
    *_, order = orders(task_of(*task))
    return Narrative(order)


def report(texts, *more, **options):
    typed = (Typed(suit, *text.split()) for suit, text in zip(Suit, texts, strict=False))
    return SeveralSuits(tuple(typed), *more, **options).answer()


@pytest.mark.parametrize(
    ("task", "words"),
    [
        (
            (["AQ xx", "Qx Axx"], 3, 1),
            "Lead low to the heart queen. If it loses, finesse the spade queen.",
        ),
        (
            (["Axxx Kxx", "xx AQ"], 4, 1),
            "Cash the spade king and ace, then give up a spade. If the spades do not break, "
            "finesse the heart queen.",
        ),
        (
            (["AKQ2 J", "32 A4"], 5, 0, Entries(1, ANY)),
            "Cash the spade jack, ace, king and queen, then the heart ace.",
        ),
        ((["AQ xx", "xx AQ"], 4, 0), "Finesse the spade queen, then finesse the heart queen."),
        ((["QJT9 432", "A2 43"], 3, 2), "Lead low to the spade queen, jack and ten in turn."),
        ((["KQ xx", "xx AQ"], 4, 0), "No line succeeds against best defence."),
    ],
)
def test_words(task, words):
    assert story(*task).words == words


@pytest.mark.parametrize(
    "task",
    [
        (["AKJxx xxx", "xxxx AKJx"], 8, 0),
        (["AQTxx xxxx", "KQxx Jxxx"], 7, 1),
        (["KJ9xx ATx", "AQxxx xxxx"], 9, 1),
        (["AKxxx xxx", "xxxx AQJx"], 7, 1, Entries(1, ANY)),
    ],
)
def test_a_player_who_knows_only_the_outline_gets_what_it_claims(task):
    told, task = story(*task), task_of(*task)
    outline, wests = told.main.outline, west_hands(task.lies.missing)
    won = sum(weight(task.lies, west) for west in wests if by_the_letter(task, outline, west))
    assert won >= outline.told * told.order.chance > Fraction(4, 5) * told.order.chance


@pytest.fixture(scope="module")
def stories():
    return [story(texts.split(", "), *rest) for texts, *rest in DEALT]


def test_a_player_who_reads_the_words_gets_the_stated_chance_against_every_defence(stories):
    for told in stories:
        chance = chance_by_the_words(told.words, told.order)
        assert chance == told.order.chance - told.main.missed, told.words
        assert ("usually" in told.words) == (chance < told.order.chance), told.words


def test_few_lines_say_usually(stories):
    assert 0 < sum("usually" in told.words for told in stories) <= len(stories) / 5


def test_the_words_answer_a_falsecard():
    told = story(["AT8xxx K9x", "Jxx KQxxx"], 3, 0)
    assert told.words == (
        "Cash the spade king. If West has played the queen or jack, play spades from the top. "
        "Otherwise, finesse the ten."
    )
    unwary = chance_by_the_words("Cash the spade king, then finesse the ten.", told.order)
    assert unwary < told.order.chance / 2


def test_a_card_has_its_suit_after_a_fork_that_named_two():
    typed = (Typed(Suit.SPADES, "AKJ", "xxx"), Typed(Suit.HEARTS, "AKJ", "xxx"))
    words = SeveralSuits(typed, need=5).answer().table.rows[0].cells[-1]
    assert "finesse the heart jack. Otherwise, cash the heart king." in words


def test_lines_with_different_results_read_differently():
    texts, results = ["AKJxx xxxx", "xx AQ"], {}
    for need, places in product((5, 6, 7), ((13, 13), (13, 10), (10, 13), (13, 7), (7, 13))):
        told = story(texts, need, 0, UNLIMITED, Vacant(*places))
        game = told.order.search.game
        for won, dealt in results.setdefault((need, told.words), []):
            assert (won ^ told.order.won) & dealt & game.dealt == 0, told.words
        results[need, told.words].append((told.order.won, game.dealt))
    assert len(results) > 4


def test_the_note_says_what_usually_may_cost():
    answer = report(["Kx AQxxx", "KJxxx AT"], 7, 0)
    assert answer.table.rows[0].cells[-1].endswith("That usually suffices.")
    assert "leave out can cost up to 0.011% of the deals" in answer.note


def test_the_steps_add_up_to_the_chance():
    answer = report(["AKJ xxx", "xxxx AKJx"], 5, 0)
    (steps,) = answer.related
    assert sum(row.cells[-1] for row in steps.table.rows) == answer.table.rows[0].cells[1]
    assert [row.cells[1] for row in steps.table.rows][:2] == ["First", "After 1"]


def test_a_search_cut_short_says_so_everywhere():
    answer = report(["AJT9x xxx", "xx KQx"], 5, 2, limit=8_000)
    assert "(a lower bound)" in Style().prose(answer.headline)
    assert answer.table.rows[0].extras == {"lower_bound": True}
    assert "another may do better" in answer.note
