"""An order of play as two reports: its chance beside each suit's alone, and its steps."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import count

from bridgecalc.model.cards import Suit
from bridgecalc.model.several_suits.outline import Stage
from bridgecalc.model.several_suits.solver import Alone, Order
from bridgecalc.model.several_suits.task import Task
from bridgecalc.model.words import capital, plural, spelled
from bridgecalc.reports.charts import NO_ROW, BarChart, Series
from bridgecalc.reports.report import Column, Report, Row, Table
from bridgecalc.reports.several_suits.narrative import Narrative
from bridgecalc.reports.several_suits.wording import Narrator
from bridgecalc.reports.style import Often, Prose, Style
from bridgecalc.reports.suit_play.assumptions import DEFENCE

TITLE = "Several suits"
LEFT_OUT = "There are no squeezes, ruffs or endplays."
MODEL = f"{LEFT_OUT} {DEFENCE}"
MAIN_LINE = (
    "Take the tricks once they are there, and think again when a defender shows out or plays high."
)
ALONE = "A suit alone is its chance with no luck in the others."
THIS_TRICK = "The trick under way counts among those won or lost."
LOWER_BOUND = (
    "The search reached its limit, so the chance is a lower bound: this line does achieve it, but "
    "another may do better."
)

HEADLINE = 130  # letters of a line that a headline has room for


def goal_in_words(task: Task) -> str:
    """As in "five tricks without losing the lead"."""
    losing = f"losing at most {spelled(task.lose)}" if task.lose else "without losing the lead"
    return f"{spelled(task.need)} {plural(task.need, 'trick')}{',' * bool(task.lose)} {losing}"


def chance_report(
    story: Narrative, proved: bool, alone: Mapping[Suit, Alone], question: str, given: str
) -> Report:
    task, chance = story.order.search.game.task, story.order.chance
    names = [f"{suit.plural.title()} alone" for suit in alone]
    chances = [each.chance for each in alone.values()]
    marks = [_mark(each.proved) for each in alone.values()]
    columns = (
        Column("Tricks", "label"),
        Column(f"Chance{_mark(proved)}", "probability"),
        *(Column(name + mark) for name, mark in zip(names, marks, strict=True)),
        Column("Play", "line"),
    )
    row = Row((str(task.need), chance, *chances, story.words), None, _bound(proved) or None)
    each_alone = [
        {"suit": suit.plural, "probability": each.chance, **_bound(each.proved)}
        for suit, each in alone.items()
    ]
    notes = (
        *(THIS_TRICK * bool(task.trick), MODEL, _coverage(story)),
        *(ALONE * bool(alone), LOWER_BOUND * (not proved)),
    )
    return Report(
        title=TITLE,
        question=question,
        headline=_headline(story, proved),
        table=Table(columns, (row,)),
        chart=BarChart(
            "Suits",
            ("Together", *names),
            (Series("Chance", (chance, *chances)),),
            rows=(0, *[NO_ROW] * len(names)),
        ).if_telling(),
        working=_working(story.order),
        note=" ".join(filter(None, notes)),
        given=given,
        related=(_steps_report(story, proved, question, given),) if chance else (),
        extras={"need": task.need, "lose": task.lose, "alone": each_alone, "assumes": MODEL},
    )


def _steps(story: Narrative, stage: Stage, when: str, numbers: Iterator[int]) -> Iterator[Row]:
    number = next(numbers)
    action = capital(Narrator(story.suits).action(stage))
    yield Row((str(number), when, action, stage.over * story.order.chance))
    for fork in stage.branches:
        narrator = Narrator(story.suits, stage.tactics[0].suit)
        condition = f", if {narrator.cue(fork.cue, stage)}" if fork.cue else ""
        if stage.forks and fork is stage.then:
            condition = ", otherwise"
        yield from _steps(story, fork.stage, f"After {number}{condition}", numbers)


def _steps_report(story: Narrative, proved: bool, question: str, given: str) -> Report:
    chance = story.order.chance
    steps = list(_steps(story, story.fullest, "First", count(1)))
    if untold := (1 - story.fullest.told) * chance:
        steps.append(Row(("–", "In other cases", "Some other play", untold)))
    columns = (
        *(Column("Step", "label"), Column("When", "when"), Column("Play", "line")),
        Column("Chance gained", "probability", summed=True),
    )
    gains = tuple(gain for row in steps if isinstance(gain := row.cells[-1], Fraction))
    return Report(
        title="Step by step",
        question=question,
        headline=_headline(story, proved),
        table=Table(columns, tuple(steps)),
        chart=BarChart(
            "Step", tuple(row.label for row in steps), (Series("Chance gained", gains),)
        ).if_telling(),
        note="A step gains the deals in which, after it, declarer has only to cash his winners, if "
        f"the defenders play plainly. {LEFT_OUT}",
        given=given,
    )


def _headline(story: Narrative, proved: bool) -> Prose:
    goal, chance = goal_in_words(story.order.search.game.task), story.order.chance
    if not chance:
        return (f"No line takes {goal}, against best defence.",)
    words = story.words
    if len(words) > HEADLINE:
        words = f"First {Narrator(story.suits).action(story.main.outline)}."
    comma = "," * ("," in goal)
    return (f"{capital(goal)}{comma} ", Often(chance), f"{_mark(proved)}. {words}")


def _coverage(story: Narrative) -> str:
    if not story.order.chance:
        return ""
    if not story.main.missed:
        return MAIN_LINE
    share = Style().chance(story.main.missed)
    return f"{MAIN_LINE} Cases that the words leave out can cost up to {share} of the deals."


def _working(order: Order) -> tuple[Prose, ...]:
    game = order.search.game
    won, layouts = (order.won & game.dealt).bit_count(), game.dealt.bit_count()
    return (
        (
            "A line is a plan for every card that the defenders may play. It succeeds in a layout "
            "only if it does so against every defence.",
        ),
        (
            f"The suits can lie together in {layouts:,} ways that matter, each weighed by the "
            f"deals that give it. This line succeeds in {won:,} of them, which come to ",
            *(order.chance, "."),
        ),
    )


def _mark(proved: bool) -> str:
    return "" if proved else " (a lower bound)"


def _bound(proved: bool) -> dict[str, object]:
    return {} if proved else {"lower_bound": True}
