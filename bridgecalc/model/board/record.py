"""What happened to a deal at one table, and the board that each player saw of it."""

from dataclasses import dataclass, field, replace

from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.play import Play
from bridgecalc.model.cards import Deal, Seat
from bridgecalc.model.contracts import Vulnerability


@dataclass(frozen=True, kw_only=True)
class Record:
    deal: Deal  # hands are short or empty where the file gave no more
    number: int | None = None
    where: str = ""  # such as "Monday.pbn, line 12"
    dealer: Seat | None = None
    vulnerability: Vulnerability | None = None
    auction: Auction = field(default_factory=Auction)
    play: Play | None = None  # with no cards, it is just the contract
    is_passed_out: bool = False
    faults: tuple[str, ...] = ()  # what was wrong in the file, and what was kept

    @property
    def is_just_dealt(self) -> bool:
        """As on a hand record: nothing was bid or played."""
        return not (self.auction or self.play)

    @property
    def outcome(self) -> str:
        """As in "4♠X by S"."""
        if self.play:
            return f"{self.play.contract.symbol} by {self.play.declarer.letter}"
        if self.is_passed_out:
            return "passed out"
        return f"{self.auction.to_call.word} to call" if self.auction else "no contract"

    @property
    def chief(self) -> Seat:
        """Whose problem the board is: declarer's, or else the next caller's, or else South's."""
        if self.play:
            return self.play.declarer
        return self.auction.to_call if self.auction and not self.auction.is_over else Seat.SOUTH

    def seen_by(self, viewer: Seat, cards: int) -> Board:
        """The whole record, shown after so many cards. Dummy goes down after the first."""
        auction, play = self.auction, self.play
        if auction.is_over and play and auction.play != play.first(0):
            auction = Auction(auction.dealer)  # its calls cannot be these players'
        board = Board(
            auction=auction,
            vulnerability=self.vulnerability,
            play=play,
            deal=self.deal,
            label=f"Board {self.number}" if self.number else "",
        )
        return board.seen_by(viewer, with_dummy=cards > 0).after_cards(cards)

    def declared_by(self, declarer: Seat) -> Board:
        """With no contract, the tables take East and West to defend: so he is turned to South."""
        turn = (declarer - Seat.SOUTH) % len(Seat)
        board = Board(deal=self.deal[turn:] + self.deal[:turn])
        own, dummy = board.seen_by(Seat.SOUTH), board.seen_by(Seat.NORTH)
        return replace(own, hands=own.hands & dummy.hands)
