"""Reading a board: the `auction:` and `play:` clauses and the short way, among the other clauses.

Each of these is cut out and read by itself. What lies between is ordinary notation.
"""

import re
from dataclasses import replace

from bridgecalc.errors import ImpossibleError, InputError, MalformedError, within
from bridgecalc.model.board import glimpses
from bridgecalc.model.board.auction_text import REMARK, parse_auction
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.play import Play
from bridgecalc.model.board.play_text import SUIT, Span, read_cards
from bridgecalc.model.board.systems import SHIPPED, STANDARD_AMERICAN, System, named_system
from bridgecalc.model.card_text import parse_seat
from bridgecalc.model.cards import Seat
from bridgecalc.model.contracts import parse_contract, parse_vulnerability
from bridgecalc.model.scripts.notation import CLAUSE, read_clause
from bridgecalc.model.situation import Situation, parse_situation
from bridgecalc.model.situation.source import Source

_LABEL = r"(?<![a-z])(?P<label>auction|bidding|system|play|vulnerable|vul) *:"
_FALSECARDS = r"(?<![a-z])with +false[ -]?cards?(?![a-z])"
_START = f"{_LABEL}|(?P<falsecards>{_FALSECARDS})|{glimpses.START}"
_HOLDER = r"(?:north|east|south|west|[nesw])(?:[/-]?(?:north|east|south|west|[nesw]))?"
_NEXT_CLAUSE = (
    rf"{REMARK}|(?P<end>;|{_LABEL}|{glimpses.START}"
    rf"|(?<![a-z0-9])(?:(?:any|every) +hand *:|{_HOLDER}(?: *:| +ha[sv])))"
)
_SEAT = "north|east|south|west|[nesw]"
_CONTRACT = (  # with no "by", only a comma tells the seat from a suit
    rf"\s*(?P<contract>[0-9][^,;\n]*?(?= +by )|[1-7](?:nt?|[shdc♠♥♦♣])x{{0,2}}(?= +(?:{_SEAT}),))"
    rf" +(?:by +)?(?P<declarer>{_SEAT})(?![a-z0-9])"
)
_JOIN = r"(?:[\s,;.&]|(?<![a-z])(?:and|but|then)(?![a-z]))*"
_SPELLINGS = {"bidding": "auction", "vul": "vulnerable"}


def parse_board(text: str, system: System = STANDARD_AMERICAN) -> Board:
    """Read a situation that may have an auction and play. Raises as `parse_situation` does."""
    board = Board(system=system)
    if clause := CLAUSE.search(text):
        from bridgecalc.model.scripts.parser import parse_script  # start-up can do without it

        try:
            board = replace(board, script=parse_script(*read_clause(clause)))
        except InputError as error:
            error.span, error.suggestion = clause.span(), None
            raise
        text = (text[: clause.start()] + text[clause.end() :]).rstrip("; ")
    return _Reader(Source(text), board).read()


def parse_given(text: str, system: System = STANDARD_AMERICAN) -> Situation:
    """What is known from such a text."""
    return parse_board(text, system).situation


def tells_of_play(text: str) -> bool:
    """Whether a canonical text has cards played, so that its deals are not equally likely."""
    return bool(re.search(rf"\bplay: [^;]*,|{glimpses.START}", CLAUSE.sub("", text).lower()))


def parse_play(text: str, board: Board) -> Board:
    """The board with this play in place of its own: the cards in order, then any glimpses.

    A last card that is still being typed is passed over.
    """
    source = Source(re.sub(rf"(?i)(?<!\w)(?:{SUIT}1?|1)\Z", "", text))
    bare = replace(board, play=board.play and board.play.first(0), glimpses=(), step=None)
    return _Reader(source, bare).read_play()


class _Reader:
    def __init__(self, source: Source, board: Board) -> None:
        self._source = source
        self._board = board
        self._labelled: dict[str, Span] = {}
        self._glimpses: list[tuple[Seat | None, int, Span]] = []  # None is both unseen hands

    def read(self) -> Board:
        for between in self._cut(0):
            with within(between):
                hands = self._board.hands & parse_situation(self._typed(between))
            self._board = replace(self._board, hands=hands)
        if span := self._labelled.get("vulnerable"):
            with within(span):
                vulnerability = parse_vulnerability(self._typed(span).strip(" ,.\n"))
            self._board = replace(self._board, vulnerability=vulnerability)
        if span := self._labelled.get("system"):
            with within(span):
                system = named_system(self._typed(span).strip(" ,.\n"), SHIPPED)
            if system.name != self._board.system.base:  # else the player's own version stands
                self._board = replace(self._board, system=system)
        if span := self._labelled.get("auction"):
            with within(span):
                self._board = self._board.with_auction(parse_auction(self._typed(span)))
        if span := self._labelled.get("play"):
            self._read_cards((self._read_contract(span), span[1]))
        return self._with_glimpses()

    def read_play(self) -> Board:
        end = self._end_of_clause(0)
        if self._source.text[:end].strip():
            self._read_cards((self._read_contract((0, end)), end))
        for stray in (*self._cut(end), *self._labelled.values()):
            if self._source.text[slice(*stray)].strip(" \n;"):
                raise self._source.malformed(stray, "does not belong here: this is the play.")
        return self._with_glimpses()

    def _typed(self, span: Span) -> str:
        return self._source.typed[slice(*span)]

    def _cut(self, at: int) -> list[Span]:
        """Note where each of a board's clauses lies, and return the spans between them."""
        text, between = self._source.text, []
        while start := re.compile(_START, re.ASCII).search(text, at):
            before = text[at : start.start()]
            if before.count("(") > before.count(")") or re.search(r"\b(or|not)\s*$", before):
                raise self._source.malformed(start.span(), "cannot go in brackets, “or” or “not”.")
            between.append((at, at + len(re.sub(r"\b(and|but)\s*$", "", before).rstrip(" ,&"))))
            at = self._note(start)
            at = joined.end() if (joined := self._source.match(_JOIN, at)) else at
        return [*between, (at, len(text))]

    def _note(self, start: re.Match[str]) -> int:
        if start["falsecards"]:
            self._board = replace(self._board, falsecards=True)
            return start.end()
        if not start["label"]:
            seat = parse_seat(start["seat"]) if start["seat"] else None
            _, end = glimpses.read_glimpses(self._source, seat or Seat.NORTH, start.end())
            self._glimpses.append((seat, start.end(), (start.start(), end)))
            return end
        label, end = (
            _SPELLINGS.get(start["label"], start["label"]),
            self._end_of_clause(start.end()),
        )
        if label in self._labelled:
            raise self._source.malformed(start.span(), "is given twice.")
        if not self._source.text[start.end() : end].strip():
            raise self._source.malformed(start.span(), "needs something after it.")
        self._labelled[label] = start.end(), end
        return end

    def _end_of_clause(self, start: int) -> int:
        text = self._source.text
        for found in re.compile(_NEXT_CLAUSE, re.ASCII).finditer(text, start):
            before = text[start : found.start()]
            is_dealer = found[0].endswith(":") and not found["label"] and not before.strip()
            if found["end"] and not is_dealer and not before.rstrip().endswith(" by"):
                return start + len(re.sub(r"\band\s*$", "", before))
        return len(text)

    def _read_contract(self, span: Span) -> int:
        """Returns where the cards start."""
        at, board = span[0], self._board
        if head := re.compile(_CONTRACT, re.ASCII).match(self._source.text, *span):
            with within(head.span("contract")):
                contract = parse_contract(self._typed(head.span("contract")))
            play, at = Play(contract, parse_seat(head["declarer"])), head.end()
            if board.auction.is_over and play != board.play:
                bid = board.play and board.play.contract_text
                raise ImpossibleError(
                    f"The auction ends in {bid}." if bid else "The auction is passed out.",
                    span=(head.start("contract"), at),
                    suggestion=bid or None,
                )
            board = replace(board, play=play)
        elif board.play is None:
            raise MalformedError(
                "Give the contract and declarer before the cards, as in “4S by S”.", span=span
            )
        if false := self._source.match(rf"[\s,]*{_FALSECARDS}", at):
            board, at = replace(board, falsecards=True), false.end()
        self._board = board
        return colon.end() if (colon := self._source.match(" *:", at)) else at

    def _read_cards(self, span: Span) -> None:
        board, (start, end) = self._board, span
        if false := re.compile(rf"{_FALSECARDS}\s*$").search(self._source.text, start, end):
            board, end = replace(board, falsecards=True), false.start()
        if board.play and (read := list(read_cards(board.play, self._source, (start, end)))):
            board = replace(board, play=read[-1][0])
            if fault := board.fault():
                raise ImpossibleError(fault[1], span=read[fault[0]][1])
        self._board = board

    def _with_glimpses(self) -> Board:
        board = self._board
        for named, at, span in self._glimpses:
            for seat in board.view.unseen if named is None else (named,):
                found, _ = glimpses.read_glimpses(self._source, seat, at)
                board = replace(board, glimpses=(*board.glimpses, *found))
            with within(span):
                board.check()
        return board
