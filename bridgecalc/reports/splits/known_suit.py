"""One suit of a deal of which something is known, as the basis of its layouts."""

from dataclasses import dataclass
from functools import cached_property

from bridgecalc.errors import ImpossibleError, InputError, MalformedError
from bridgecalc.model.board.board import Board, board_of
from bridgecalc.model.board.seating import Seating
from bridgecalc.model.cards import HAND_SIZE, Seat, Side, Suit, ranks_in
from bridgecalc.model.classic.splits import Split
from bridgecalc.model.one_suit.combination import Combination, TrickSoFar, parse_combination
from bridgecalc.model.one_suit.holdings import missing_cards
from bridgecalc.model.one_suit.known import known_lies, lies_against, unseen_lies
from bridgecalc.model.one_suit.left import CardsLeft
from bridgecalc.model.one_suit.lies import Lies
from bridgecalc.model.one_suit.short_way import FilledIn, RoundsTold
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.model.progress import Progress
from bridgecalc.model.situation import Situation
from bridgecalc.reports.report import Question
from bridgecalc.reports.reseated import reseated
from bridgecalc.reports.splits.basis import Basis
from bridgecalc.reports.splits.known import KnownOverview, KnownSplits, KnownTwoSuits

HELD_NOT_PLAYED = (
    " The defenders' cards count as held, not played. If they fell, enter them as play: it can "
    "change the answer."
)

WHOLE_SUITS = " That starts from before the rounds that you have told of."


@dataclass(frozen=True)
class KnownSuit(Basis):
    """Cards that are left blank are taken from what is known."""

    given: Situation
    suit: Suit

    @cached_property
    def given_text(self) -> str:
        return str(self.given)

    @property
    def board(self) -> Board:
        return board_of(self.given)

    @cached_property
    def viewers_seating(self) -> Seating:
        return Seating.for_viewer(board_of(self.given))

    @property
    def declarers_seating(self) -> Seating:
        return self._left.seating

    @property
    def is_in_play(self) -> bool:
        return board_of(self.given).play is not None

    @property
    def has_been_played(self) -> bool:
        evidence = board_of(self.given).view.evidence
        return any(evidence.cards(seat, self.suit) for seat in self.viewers_seating.pair)

    @property
    def caution(self) -> str:
        hands = board_of(self.given).hands
        for seat in self.viewers_seating.pair:
            cards = hands.known_cards(seat)
            if ranks_in(cards, self.suit) and len(cards) < HAND_SIZE:
                return HELD_NOT_PLAYED
        return ""

    @property
    def reminder(self) -> str:
        return WHOLE_SUITS if board_of(self.given).glimpses and RoundsTold(self._left) else ""

    def told(self, north: str, south: str) -> FilledIn | None:
        rounds = RoundsTold(self._left) if board_of(self.given).glimpses else None
        return rounds.filled_in(self.combination(north, south)) if rounds else None

    def describe(self, cards: str) -> str:
        return f"{cards} in {self.suit.plural}"

    def describe_holdings(self, combination: Combination) -> str:
        described, play = super().describe_holdings(combination), board_of(self.given).play
        if play and (self._left.all_gone or self.trick):
            described += f", as left at trick {play.trick_number}"
        return f"{described}, after {self.trick.words}" if self.trick else described

    @property
    def trick(self) -> TrickSoFar | None:
        return self._left.trick

    def lies(self, missing: Cards, progress: Progress) -> Lies:
        other = self.viewers_seating.other
        if other is not Seat.EAST:
            out = missing_cards(self._turned, self.suit, other)
            if missing.size and missing != out:
                raise ImpossibleError(f"The unseen {self.suit.plural} are {out}. Leave this blank.")
            return unseen_lies(self._turned, self.suit, out, progress)
        missing = missing if missing.size else missing_cards(self._turned, self.suit)
        return known_lies(self._turned, self.suit, missing, progress)

    def holdings(self, north: str, south: str, progress: Progress) -> tuple[Combination, Lies]:
        try:
            return self._holdings(north, south, progress)
        except InputError as error:
            if self.viewers_seating.other is not Seat.EAST and error.field in ("north", "south"):
                error.args = (f"Type the cards that you suppose declarer has left. {error}",)
            raise

    def _holdings(self, north: str, south: str, progress: Progress) -> tuple[Combination, Lies]:
        left, combination = self._left, self.combination(north, south)
        dealt = lies_against(left.situation, self.suit, left.as_dealt(combination), progress)
        return combination, left.lies(dealt)

    def combination(self, north: str, south: str) -> Combination:
        left = self._left
        north = north if north.strip() else self._holding(Seat.NORTH)
        south = south if south.strip() else self._holding(Seat.SOUTH)
        if left.all_gone and north == south == str(Cards()):
            raise ImpossibleError(f"North and South have no {self.suit.plural} left.", field="suit")
        theirs = ranks_in(left.situation.known_cards(Side.EW), self.suit)
        combination = parse_combination(north, south, [*theirs, *left.all_gone])
        for seat, cards in zip(Side.NS.seats, combination, strict=True):
            for rank in set(cards).intersection(left.all_gone):
                message = f"The {rank.word} has been played. Give the cards that are left."
                raise ImpossibleError(message, field=seat.word.lower())
            if self.trick and (card := self.trick.played.get(seat)) and card not in cards:
                message = f"{seat.word}’s {card.word} is on the table: give that too."
                raise ImpossibleError(message, field=seat.word.lower())
        return combination

    def splits(self, missing: int | None, directed: bool, insist: bool = False) -> Question:
        seating = self.viewers_seating
        splits = KnownSplits(self.suit, self._turned, missing, directed, insist, seating.other)
        return reseated(splits, seating)

    def overview(self, directed: bool) -> Question:
        seating = self.viewers_seating
        return reseated(KnownOverview(self.suit, self._turned, directed, seating.other), seating)

    def two_suits(self, second: Suit, hoped: tuple[Split, Split], directed: bool) -> Question:
        seating, suits = self.viewers_seating, (self.suit, second)
        return reseated(KnownTwoSuits(suits, hoped, self._turned, directed, seating.other), seating)

    @property
    def _turned(self) -> Situation:
        return self.viewers_seating.situation(self.given)

    @cached_property
    def _left(self) -> CardsLeft:
        return CardsLeft(self.given, self.suit)

    def _holding(self, seat: Seat) -> str:
        holding = self._left.holding(seat)
        if holding is None:
            raise MalformedError(
                f"Give {seat.word}'s {self.suit.plural}, or - for a void: what is known "
                "does not spell them out.",
                field=seat.word.lower(),
            )
        return str(holding)
