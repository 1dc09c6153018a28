"""A board as one player knows it, and the situation that follows from it."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.evidence import Evidence
from bridgecalc.model.board.glimpses import Glimpse
from bridgecalc.model.board.inference import Inference
from bridgecalc.model.board.meanings import Meaning, meanings, pinned
from bridgecalc.model.board.placing import placed
from bridgecalc.model.board.play import Play, Played
from bridgecalc.model.board.play_text import write_cards
from bridgecalc.model.board.reconciling import joined
from bridgecalc.model.board.systems import STANDARD_AMERICAN, System
from bridgecalc.model.board.view import View, all_in_view
from bridgecalc.model.cards import Deal, Seat, Suit
from bridgecalc.model.contracts import Vulnerability
from bridgecalc.model.memory import Memory
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.scripts.notation import write_clause
from bridgecalc.model.situation import NOTHING_KNOWN, Holds, Situation
from bridgecalc.model.words import counted

if TYPE_CHECKING:  # start-up can do without it
    from bridgecalc.model.scripts.syntax import Script


@dataclass(frozen=True, kw_only=True)
class Board:
    hands: Situation = NOTHING_KNOWN  # the cards in view, and whatever else is said of the hands
    script: "Script | None" = None  # its condition holds too
    auction: Auction = field(default_factory=Auction)
    system: System = STANDARD_AMERICAN
    vulnerability: Vulnerability | None = None
    play: Play | None = None  # with no cards, it is just the contract
    glimpses: tuple[Glimpse, ...] = ()  # told the short way; they come after any record
    falsecards: bool = False  # whether a dropped honour may have been a choice
    step: int | None = None  # how many of the calls, then the cards, are taken in; None for all
    deal: Deal | None = None  # the actual hands, which no answer ever looks at
    viewer: Seat | None = None  # whose cards in `hands` were taken from `deal`
    label: str = ""  # such as "Board 7"

    def __str__(self) -> str:
        """The canonical text of the whole record, which `parse_board` reads back."""
        is_standard = self.system.base == STANDARD_AMERICAN.name
        parts = [
            str(self.hands),
            f"vulnerable: {self.vulnerability}" if self.vulnerability else "",
            f"system: {self.system.base}" if self.auction and not is_standard else "",
            f"auction: {self.auction}" if self.auction else "",
            self._play_clause(),
            *map(str, self.glimpses),
            "with falsecards" if self.falsecards and not self.play else "",
            write_clause(self.script.text, self.script.title) if self.script else "",
        ]
        return "; ".join(filter(None, parts))

    def _play_clause(self) -> str:
        play = self.play
        if not play or (self.auction.contract and not play.cards and not self.falsecards):
            return ""
        head = f"{play.contract_text}{' with falsecards' * self.falsecards}"
        return "play: " + ", ".join(filter(None, (head, write_cards(play))))

    @property
    def notation(self) -> str:
        """Text that means the same to someone who does not have the player's own system."""
        if self.system.own:
            return str(replace(self, auction=pinned(self.auction, self.system)))
        written.recall(text := str(self), lambda: self)
        return text

    @property
    def words(self) -> str:
        return self.in_words()

    def in_words(self, *, briefly: bool = False) -> str:
        """`briefly` leaves out the cards played, for where they are in view anyway."""
        calls = " ".join(call.symbol for call in self.auction.calls)
        if calls and self.system != STANDARD_AMERICAN:
            calls += f", in {self.system.name}"
        parts = [self.script.words if self.script else "", self.hands.words]
        parts += [calls and f"{self.auction.dealer.word} dealt: {calls}"]
        parts += [meaning.sentence for meaning in self.meanings if meaning.is_unusual]
        if (play := self.play) and play.cards:
            tricks = ", ".join(" ".join(card.symbol for card in t.cards) for t in play.tricks)
            went = (
                f"{counted(len(play.cards), 'card')} played"
                if briefly
                else f"the play went {tricks}"
            )
            parts.append(f"in {play.contract_words}, {went}")
        parts += [*map(str, self.glimpses), "a dropped honour may be a falsecard" * self.falsecards]
        return "; ".join(filter(None, parts))

    # Stepping

    @property
    def cards(self) -> tuple[Played, ...]:
        return self.play.cards if self.play else ()

    @property
    def steps(self) -> int:
        return len(self.auction.turns) + len(self.cards)

    @property
    def steps_taken(self) -> int:
        return self.steps if self.step is None else self.step

    def at(self, step: int) -> "Board":
        return replace(self, step=max(0, step) if step < self.steps else None)

    def after_cards(self, cards: int) -> "Board":
        return self.at(len(self.auction.turns) + cards)

    @cached_property
    def so_far(self) -> "Board":
        """All that is known at the step shown, and nothing else."""
        cards = max(0, self.steps_taken - len(self.auction.turns))
        return Board(
            hands=self.hands,
            script=self.script,
            auction=self.auction.first(self.steps_taken),
            system=self.system,
            vulnerability=self.vulnerability,
            play=self.play and self.play.first(cards),
            glimpses=self.glimpses if self.step is None else (),
            falsecards=self.falsecards,
        )

    # Editing

    def with_auction(self, auction: Auction) -> "Board":
        """A finished auction sets the contract. The cards stay if its strain and declarer do."""
        play = self.play
        if bid := auction.play:
            play = replace(bid, cards=self.cards) if play and play.goes_like(bid) else bid
        elif auction.is_over or (self.auction.contract and not self.cards):
            play = None
        is_same_length = len(auction.turns) == len(self.auction.turns) and play == self.play
        return replace(self, auction=auction, play=play, step=self.step if is_same_length else None)

    def after(self, card: Played) -> "Board":
        """With the next card played. One that departs from the record replaces the rest of it.

        Raises an InputError that says why, if the card cannot be played.
        """
        now = self.so_far.play
        if now is None:
            raise ImpossibleError("Give the contract and declarer before the first card.")
        if self.cards[len(now.cards) :][:1] == (card,):
            return self.after_cards(len(now.cards) + 1)
        board = replace(self, play=now.after(card), step=None)
        board.check()
        return board

    @property
    def before_the_auction(self) -> "Board":
        """What is said of the hands, by description or by a script."""
        return Board(hands=self.hands, script=self.script)

    @property
    def descriptions(self) -> Situation:
        """What is said of the hands, but for the cards that a seat is given."""
        clauses = (
            (who, (t for t in terms if not (isinstance(who, Seat) and isinstance(t, Holds))))
            for who, terms in self.hands.clauses
        )
        return Situation(clauses, self.hands.links)

    def seen_by(self, viewer: Seat, *, with_dummy: bool = True) -> "Board":
        """With those cards of the actual deal that this player can see, and no others."""
        dummy = [self.play.dummy] if self.play and with_dummy else []
        deal = self.deal or ()
        seen = ((seat, [Holds(deal[seat])]) for seat in {viewer, *dummy} if deal and deal[seat])
        return replace(self, hands=Situation(seen) & self.descriptions, viewer=viewer)

    # What follows

    @property
    def view(self) -> View:
        """Of the whole record. Raises ImpossibleError if the glimpses clash."""
        return _view(self.hands, self.play, self.glimpses)

    def check(self) -> None:
        """Raises ImpossibleError if the known hands forbid the play."""
        if self.view.evidence:
            placed(self.view)

    def fault(self) -> tuple[int, str] | None:
        """The place of the first card that the known hands forbid, and why they do."""

        def objection(cards: int) -> str:
            try:
                Board(hands=self.hands, play=self.play and self.play.first(cards)).check()
            except ImpossibleError as error:
                return str(error)
            return ""

        if not objection(len(self.cards)):
            return None
        return next((n, why) for n in range(len(self.cards)) if (why := objection(n + 1)))

    @property
    def situation(self) -> Situation:
        """What is known at the step shown. Raises ImpossibleError as `check` does."""
        return self.worked_out(UNWATCHED)

    def worked_out(self, progress: Progress) -> Situation:
        """The same. After some play it may take counting, the first time that it is asked for."""
        return _implied(self.so_far, (), progress)[0]

    def naming(self, *suits: Suit) -> Situation:
        """The same, but with each `x` of these suits taken as the lowest card that it could be."""
        return _implied(self.so_far, suits, UNWATCHED)[0]

    @property
    def meanings(self) -> tuple[Meaning, ...]:
        """Of the calls so far. Those that a known hand or the play disproves are set aside."""
        return _implied(self.so_far, (), UNWATCHED)[1] if self.auction else ()


written: Memory[Board] = Memory(16)  # by their notation, to save reading it back at every card


def board_of(situation: Situation) -> Board:
    """The board that yielded a situation, or else one with no auction and no play."""
    return situation.told if isinstance(situation.told, Board) else Board(hands=situation)


def legal_part(play: Play, deal: Deal) -> tuple[Play, str]:
    """The play up to the first card that the actual hands forbid, and why they do."""
    hands = all_in_view(deal)
    cards, why = Board(hands=hands, play=play).fault() or (len(play.cards), "")
    return play.first(cards), why


@lru_cache(maxsize=16)  # the panel and the tab ask many times over for each card
def _view(hands: Situation, play: Play | None, glimpses: tuple[Glimpse, ...]) -> View:
    return View(hands, Evidence.of(play, glimpses), play.dummy if play else None)


Implied = tuple[Situation, tuple[Meaning, ...]]

_implications: Memory[Implied] = Memory(256)  # every tab asks, at every step


def _implied(board: Board, naming: tuple[Suit, ...], progress: Progress) -> Implied:
    return _implications.recall((board, naming), lambda: _imply(board, naming, progress))


def _imply(board: Board, naming: tuple[Suit, ...], progress: Progress) -> Implied:
    if board.script:
        from bridgecalc.model.scripts.conditions import known_from  # start-up can do without it

        rest, calls = _implied(replace(board, script=None), naming, progress)
        known = rest & known_from(board.script)
        return Situation(known.clauses, known.links, known.picks, told=board), calls
    if not (board.auction or board.cards or board.glimpses or (board.play and board.hands)):
        return board.hands, ()
    view = board.view
    if naming:
        view = View(board.hands, placed(view).named(*naming), view.dummy)
    play = Inference(view, falsecards=board.falsecards)
    known, calls = joined(board.hands, meanings(board.auction, board.system), play, progress)
    return Situation(known.clauses, known.links, known.picks, told=board), calls
