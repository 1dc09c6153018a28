"""The things that a handout holds. Each refuses to be made wrong, naming the field at fault."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from bridgecalc.errors import ImpossibleError, LimitError, MalformedError
from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.play import Play
from bridgecalc.model.cards import HAND_SIZE, Card, Rank, Seat, Suit
from bridgecalc.model.contracts import Vulnerability
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.reports.report import Report

LONGEST_LINE = 200  # characters in a heading or a caption
LONGEST_TEXT = 4000  # about a page

HandBySuit: TypeAlias = tuple[Cards, ...]  # one hand, indexed by Suit
NO_CARDS: HandBySuit = (Cards(),) * len(Suit)


def size_of(holdings: Iterable[Cards]) -> int:
    return sum(cards.size for cards in holdings)


def check_length(text: str, most: int, name: str) -> None:
    if len(text) > most:
        raise LimitError(
            f"That is {len(text):,} characters, and there is room for {most:,}.", field=name
        )


@dataclass(frozen=True)
class Quiz:
    """The teacher's words for an item that is set as a question. Either may be empty."""

    wording: str = ""  # stands with the question
    solution: str = ""  # stands on the page of answers

    def __post_init__(self) -> None:
        check_length(self.wording, LONGEST_TEXT, "wording")
        check_length(self.solution, LONGEST_TEXT, "solution")


@dataclass(frozen=True)
class OwnHeading:
    text: str
    new_page: bool = False

    def __post_init__(self) -> None:
        check_length(self.text, LONGEST_LINE, "text")
        if not self.text.strip():
            raise MalformedError("Type the heading.", field="text")


@dataclass(frozen=True)
class OwnText:
    text: str  # each line is a paragraph
    quiz: Quiz | None = None  # the text is then the question

    def __post_init__(self) -> None:
        check_length(self.text, LONGEST_TEXT, "text")
        if not self.text.strip():
            raise MalformedError("Type the text.", field="text")


@dataclass(frozen=True)
class ShownSuit:
    holdings: tuple[Cards | None, ...]  # indexed by Seat; None leaves the seat out
    suit: Suit | None = None
    hidden: frozenset[Seat] = frozenset()
    caption: str = ""
    quiz: Quiz | None = None

    def __post_init__(self) -> None:
        check_length(self.caption, LONGEST_LINE, "caption")
        if all(cards is None for cards in self.holdings):
            raise MalformedError("Type the cards of at least one hand.", field="N")
        _check_suit([cards or Cards() for cards in self.holdings], self.suit)


@dataclass(frozen=True)
class ShownBoard:
    hands: tuple[HandBySuit, ...]  # indexed by Seat; a hand with no cards is left out
    hidden: frozenset[Seat] = frozenset()
    dealer: Seat | None = None
    vulnerability: Vulnerability | None = None
    auction: Auction = field(default_factory=Auction)
    play: Play | None = None  # the contract and declarer
    lead: Card | None = None
    caption: str = ""
    quiz: Quiz | None = None

    def __post_init__(self) -> None:
        check_length(self.caption, LONGEST_LINE, "caption")
        if not (self.auction or any(map(size_of, self.hands))):
            raise MalformedError("Type at least one hand, or an auction.", field="N")
        for seat, hand in zip(Seat, self.hands, strict=True):
            if size_of(hand) > HAND_SIZE:
                raise ImpossibleError(f"{seat.word} has {size_of(hand)} cards.", field=seat.letter)
        for suit in Suit:
            _check_suit([hand[suit] for hand in self.hands], suit)
        if self.auction.is_over and self.play != self.auction.play:
            bid = self.auction.play
            end = f"ends in {bid.contract_words}" if bid else "is passed out"
            raise ImpossibleError(f"The auction {end}.", field="contract")
        if self.lead:
            self._check_lead(self.lead)

    def _check_lead(self, lead: Card) -> None:
        holders = [seat for seat in Seat if lead.rank in self.hands[seat][lead.suit].named]
        if self.play is None:
            return
        leader = self.play.turn
        hand = self.hands[leader]
        may_be_an_x = hand[lead.suit].small and lead.rank < Rank.TEN
        if holders and holders != [leader]:
            raise ImpossibleError(
                f"{leader.word} is on lead, but {holders[0].word} has the {lead.words}.",
                field="lead",
            )
        if not holders and size_of(hand) == HAND_SIZE and not may_be_an_x:
            raise ImpossibleError(
                f"{leader.word} is on lead, and does not have the {lead.words}.", field="lead"
            )


class Asking(NamedTuple):
    """How the window stood when it gave an answer, so that it can be asked again."""

    tab: str
    form: Mapping[str, object]
    known: Mapping[str, object] | None  # None if the tab takes no notice of it
    view: str  # the title of the view that was open


@dataclass(frozen=True)
class KeptAnswer:
    report: Report
    asking: Asking | None = None  # early handouts did not keep it
    shows_question: bool = True  # with the title, and what is known
    shows_table: bool = True
    shows_chart: bool = True
    quiz: Quiz | None = None


Item: TypeAlias = OwnHeading | OwnText | ShownSuit | ShownBoard | KeptAnswer


def quiz_of(item: Item) -> Quiz | None:
    return None if isinstance(item, OwnHeading) else item.quiz


def own_words(item: Item) -> str:
    """All that the teacher wrote for it."""
    quiz = quiz_of(item) or Quiz()
    words = [quiz.wording, quiz.solution]
    if isinstance(item, OwnHeading | OwnText):
        words.append(item.text)
    elif isinstance(item, ShownSuit | ShownBoard):
        words.append(item.caption)
    return " ".join(words)


def with_quiz(item: Item, quiz: Quiz | None) -> Item:
    return item if isinstance(item, OwnHeading) else replace(item, quiz=quiz)


def _check_suit(holdings: Sequence[Cards], suit: Suit | None) -> None:
    holders: dict[Rank, Seat] = {}
    size = 0
    for seat, cards in zip(Seat, holdings, strict=True):
        for rank in cards.named:
            if rank in holders:
                card = rank.word if suit is None else Card(suit, rank).words
                raise ImpossibleError(
                    f"{holders[rank].word} and {seat.word} both have the {card}.", field=seat.letter
                )
            holders[rank] = seat
        size += cards.size
        if size > len(Rank):
            what = "cards" if suit is None else suit.plural
            raise ImpossibleError(
                f"That makes {size_of(holdings)} {what}, and a suit has 13.", field=seat.letter
            )
