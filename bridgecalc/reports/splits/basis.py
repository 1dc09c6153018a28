"""What a suit's layouts are weighed by: the vacant places, or all that is known of the deal."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bridgecalc.model.board.board import Board
from bridgecalc.model.board.seating import UNTURNED, Seating
from bridgecalc.model.cards import Suit
from bridgecalc.model.classic.splits import A_PRIORI, Split, Vacant, check_missing
from bridgecalc.model.one_suit.combination import Combination, TrickSoFar, parse_combination
from bridgecalc.model.one_suit.lies import Lies, vacant_lies
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.model.progress import Progress
from bridgecalc.reports.report import Question
from bridgecalc.reports.splits.vacant_places import Splits, SplitsOverview, places_in_words

if TYPE_CHECKING:  # start-up can do without the engine
    from bridgecalc.model.one_suit.short_way import FilledIn


def both_hands(combination: Combination) -> str:
    north, south = map(Cards, combination)
    return f"North {north}, South {south}"


class Basis(ABC):
    """`choice.basis_for` picks one. Subclasses are frozen dataclasses."""

    @property
    def given_text(self) -> str:
        """For a Report's `given`."""
        return ""

    @property
    def board(self) -> Board:
        return Board()

    @property
    def viewers_seating(self) -> Seating:
        """How the table is turned for `lies`. The questions made here turn their answers back."""
        return UNTURNED

    @property
    def declarers_seating(self) -> Seating:
        """How it is turned for `holdings`."""
        return UNTURNED

    @property
    def is_in_play(self) -> bool:
        """Whether it follows a board, whose next card will ask much the same again."""
        return False

    @property
    def has_been_played(self) -> bool:
        """Whether the weights already allow for cards of this suit that the defenders played."""
        return False

    @property
    def caution(self) -> str:
        """A sentence to end a headline with, where cards that were played may be taken as held."""
        return ""

    @property
    def reminder(self) -> str:
        """For an answer that starts from before the rounds that were told the short way."""
        return ""

    def told(self, north: str, south: str) -> "FilledIn | None":
        """The rounds of this suit that were told the short way, if any were."""
        return None

    @property
    def trick(self) -> TrickSoFar | None:
        """The cards on the table, if a trick in this suit is under way."""
        return None

    def describe_holdings(self, combination: Combination) -> str:
        return self.describe(both_hands(combination))

    @abstractmethod
    def describe(self, cards: str) -> str:
        """For a Report's `question`: the cards asked about, and what weighs them."""

    @abstractmethod
    def lies(self, missing: Cards, progress: Progress) -> Lies:
        """How the defenders' cards lie, however declarer's are divided."""

    @abstractmethod
    def holdings(self, north: str, south: str, progress: Progress) -> tuple[Combination, Lies]:
        """Declarer's cards, from what was typed for each hand, and how the others lie."""

    @abstractmethod
    def splits(self, missing: int | None, directed: bool, insist: bool = False) -> Question:
        """With `insist`, a number missing that cannot be is refused instead of corrected."""

    @abstractmethod
    def overview(self, directed: bool) -> Question: ...

    @abstractmethod
    def two_suits(self, second: Suit, hoped: tuple[Split, Split], directed: bool) -> Question: ...


@dataclass(frozen=True)
class Vacancies(Basis):
    vacant: Vacant = A_PRIORI

    def describe(self, cards: str) -> str:
        return f"{cards}; {places_in_words(self.vacant)}"

    def lies(self, missing: Cards, progress: Progress) -> Lies:
        check_missing(missing.size)
        return vacant_lies(missing, self.vacant)

    def holdings(self, north: str, south: str, progress: Progress) -> tuple[Combination, Lies]:
        combination = parse_combination(north, south)
        return combination, vacant_lies(combination.missing, self.vacant, "west")

    def splits(self, missing: int | None, directed: bool, insist: bool = False) -> Question:
        return Splits(missing or 0, self.vacant, directed)

    def overview(self, directed: bool) -> Question:
        return SplitsOverview(self.vacant, directed)

    def two_suits(self, second: Suit, hoped: tuple[Split, Split], directed: bool) -> Question:
        from bridgecalc.reports.splits.two_suits import TwoSuits  # not at start-up

        return TwoSuits(*hoped, self.vacant, directed)


NOTHING_ELSE = Vacancies()
