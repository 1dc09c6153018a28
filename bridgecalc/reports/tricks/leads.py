"""What should I lead, or play now?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bridgecalc.errors import ImpossibleError, blame
from bridgecalc.model.board.play import Play, Played
from bridgecalc.model.cards import HAND_SIZE, Card
from bridgecalc.model.counting import sample
from bridgecalc.model.double_dummy.enquiries import EachCard
from bridgecalc.model.double_dummy.outcomes import Outcomes
from bridgecalc.model.double_dummy.plays import under_way
from bridgecalc.model.double_dummy.ranking import Ranked, Ranking, Standing
from bridgecalc.model.estimates import Chance, centre
from bridgecalc.model.progress import Progress
from bridgecalc.model.words import capital, listed, spelled
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.report import (
    Column,
    Report,
    Row,
    StagedQuestion,
    Table,
    chance_entries,
    mean_entries,
)
from bridgecalc.reports.style import Cell, Prose, average, how_often
from bridgecalc.reports.tricks.sample import Sample, SolvedReport

_MOST_BARS = 7
_COMPARED: Prose = (
    "Each card is compared with the best on the same deals, which tells them apart sooner than "
    "their intervals would. “Worse” is at 95% confidence over all the cards together.",
)


@dataclass(frozen=True)
class Leads(StagedQuestion):
    sample: Sample
    play: Play
    by_tricks: bool = False  # as at matchpoints; otherwise the contract is all that counts

    def stages(self, progress: Progress) -> Iterator[Report]:
        board, situation = self.sample.board, self.sample.situation
        play, begun = under_way(self.play, board), board.so_far.play
        if begun and begun.cards and not play.cards:
            raise ImpossibleError(
                f"The cards so far were played in {begun.contract_words}. To lead against another "
                "strain or declarer, step back to the first card.",
                field="contract",
            )
        with blame("given"):
            enquiry = EachCard(situation, play, sample(situation, 1, 0, progress)[0])
        for outcomes in self.sample.survey(enquiry, progress):
            ranking = Ranking(outcomes, play, enquiry.cards, by_tricks=self.by_tricks)
            yield _Answer(self.sample, play, outcomes, ranking).report()


class _Answer:
    def __init__(self, sample: Sample, play: Play, outcomes: Outcomes, ranking: Ranking) -> None:
        self._sample, self._play, self._outcomes, self._ranking = sample, play, outcomes, ranking
        self._verb = "Makes" if ranking.is_declaring else "Beats"
        self._doing = "play" if play.trick.cards else "lead"

    def report(self) -> Report:
        play, cards, outcomes = self._play, self._ranking.cards, self._outcomes
        # JSON always speaks for the defence, so declarer's columns have keys of their own.
        is_declaring = self._ranking.is_declaring
        columns = (
            Column("Card", "label"),
            Column(f"{self._verb} it", None if is_declaring else "probability"),
            Column("Tricks", "declarer_tricks" if is_declaring else "tricks"),
            Column("Verdict", "verdict"),
        )
        when = f"at trick {play.trick_number} of" if play.cards else "against"
        whose = "declarer’s" if is_declaring else "the defenders’"
        success = "making" if is_declaring else "beating"
        aim = "tricks" if self._ranking.by_tricks else f"{success} the contract"
        has_small = not all(isinstance(each.card, Card) for each in cards)
        return SolvedReport(
            title="Card to play" if play.cards else "Opening leads",
            question=f"{play.turn.word} to {self._doing} {when} {play.contract_words}",
            headline=self._headline(),
            table=Table(columns, tuple(map(self._row, cards)), (0,)),
            chart=self._chart(),
            working=self._sample.working(outcomes) + (_COMPARED,) * (not outcomes.is_exact),
            note=self._sample.note(
                outcomes,
                f"Tricks are {whose} mean, and the verdict goes by {aim}.",
                "An x is the lowest of its suit." * has_small,
            ),
            given=str(self._sample.situation),
            is_exact=outcomes.is_exact,
            extras=self._sample.extras(outcomes, play) | {"player": play.turn.letter},
        )

    def _chart(self) -> BarChart | None:
        """Thirteen bars would leave no room for their labels, so then each suit has its best."""
        cards = self._ranking.cards
        suits = [each.card.suit for each in cards]
        by_suit = len(cards) > _MOST_BARS and len(set(suits)) > 1
        rows = sorted(set(map(suits.index, suits))) if by_suit else range(len(cards))
        return BarChart(
            "The best card of each suit" if by_suit else "Card",
            tuple(cards[row].card.symbol for row in rows),
            (Series(f"{self._verb} it", tuple(self._chance(cards[row]) for row in rows)),),
            f"{self._verb} the contract",
            rows=tuple(rows),
        ).if_telling()

    def _chance(self, ranked: Ranked) -> Chance:
        return self._outcomes.chance(self._ranking.succeeds(ranked.place))

    def _mean(self, ranked: Ranked) -> Cell:
        tricks = self._ranking.tricks(ranked.place)
        return average(self._outcomes.mean(tricks, step=1, span=HAND_SIZE))

    def _row(self, ranked: Ranked) -> Row:
        card, place, standing = ranked
        extras: dict[str, object] = {"label": str(card)}
        if self._ranking.is_declaring:
            beaten = self._outcomes.chance(lambda each: each[place] < self._play.contract.tricks)
            theirs = self._outcomes.mean(lambda o: HAND_SIZE - o[place], step=1, span=HAND_SIZE)
            extras |= chance_entries(beaten) | mean_entries("tricks", theirs)
            extras["makes"] = chance_entries(self._chance(ranked))
        is_open = standing is Standing.BEST and self._ranking.with_standing(Standing.CLOSE)
        verdict = standing.value + " so far" * bool(is_open)
        cells = (card.symbol, self._chance(ranked), self._mean(ranked), verdict)
        return Row(cells, None, extras, card)

    def _headline(self) -> Prose:
        ranking, top = self._ranking, self._ranking.cards[0]
        best, close = map(ranking.with_standing, (Standing.BEST, Standing.CLOSE))
        choice = _written(best, "or")
        if len(best) == len(ranking.cards) > 1:
            choice = "Any card"
        result = f"{self._verb.lower()} {self._play.contract.words} "
        words: Prose = (f"{choice} {result}", *how_often(self._chance(top)))
        if not any(centre(self._chance(each)) for each in ranking.cards):
            among = "" if self._outcomes.is_exact else f" in a sample of {self._outcomes.solved:,}"
            words = (f"No card {result.strip()}{among}. {choice} takes ", self._mean(top))
            words += (" tricks",)
        elif ranking.by_tricks:
            words += (", and takes ", self._mean(top), " tricks")
        if not close:
            return (*words, ".")
        many = f"{capital(spelled(len(close)))} other cards"  # or "of 47. 12" reads as one number
        rivals = _written(close, "and") if len(close) < 7 else many
        return (*words, f". {rivals} cannot yet be told from it.")


def _written(cards: Sequence[Played], joint: str) -> str:
    """As in "♠Q, ♠J or ♥7"."""
    suits = sorted({card.suit for card in cards})
    return listed((c.symbol for suit in suits for c in cards if c.suit is suit), joint)
