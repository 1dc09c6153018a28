"""The files that drive dealing machines: BRI, DUP, DGE and DLM."""

import re
from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

from bridgecalc.errors import MalformedError
from bridgecalc.files.deals.batches import HAND_WIDTH, Dialect, characters, marked_deals
from bridgecalc.files.deals.collector import DealCollector
from bridgecalc.files.deals.hands import join_cards, quoted, read_hand
from bridgecalc.files.deals.text import Passage
from bridgecalc.model.audit.packed import BITS, DECK_BITS, PackedDeals
from bridgecalc.model.cards import DECK, HAND_SIZE, Seat

RECORD, DUP_RECORD = 128, 156  # bytes for a deal

BRI_RECORD = re.compile(r"[0-9][0-9]{77}(?![0-9])")  # a first digit alone speeds the search
DGE_MARK = re.compile(r"\x06[\x03-\x062-9tjqka]{67}")
DLM_MARK = re.compile(r"""board *[0-9]+[ \t]*[=:][ \t"']*[a-p]{26}""")

_DGE_RECORD = re.compile(r"(?:\x06[^\x00\x06]{16}){4}")
# What is left of a damaged record, between the whole ones.
_BRI_REMAINS = re.compile(r"[0-5][0-9](?:[0-5][0-9]){3}")  # not the 98765432 of a long suit
_DGE_REMAINS = re.compile(r"[\x03-\x06]")
_DUP_FIRST_BOARD = re.compile(r"\x06.{67}[YN]{2}([1-9][0-9]{0,2})")
_CARD_NUMBERS = {f"{number:02}": BITS[card] for number, card in enumerate(DECK, 1)}
DGE_SUITS = "\x06\x03\x04\x05"  # ♠♥♦♣ in the character set of DOS
_SUIT_LETTERS = str.maketrans(DGE_SUITS, "shdc")

_DLM_SECTION = re.compile(r"(?=\[ *document *\])")
_DLM_KEY = re.compile(
    r"""^[ \t]*+(from +board|to +board|board *([0-9]{1,9}))[ \t]*[=:][ \t"']*(\w*)""", re.M
)
_DLM_LETTERS = re.compile(r"[a-p]{26}(?![a-z])")
DLM_FILLER = "aaaaaabffffffkkkkkklpppppp"  # a whole suit for each player


def read_bri(passages: Iterable[Passage], found: DealCollector) -> None:
    """BRI, or DUP, which is BRI followed by DGE and the machine's settings."""
    text = _whole(passages)
    settings = _DUP_FIRST_BOARD.search(text, 0, 100 * DUP_RECORD)
    is_dup = _DGE_RECORD.search(text, 0, 100 * DUP_RECORD)
    first_board = int(settings[1]) if settings else 1
    size = DUP_RECORD if is_dup else RECORD
    _read_records(text, found, BRI_RECORD, _BRI_REMAINS, BRI, size, first_board)


def read_dge(passages: Iterable[Passage], found: DealCollector) -> None:
    _read_records(_whole(passages), found, _DGE_RECORD, _DGE_REMAINS, DGE, RECORD, 1)


def read_dlm(passages: Iterable[Passage], found: DealCollector) -> None:
    line = 1
    for text in _DLM_SECTION.split(_whole(passages).lower()):
        section, keys = Passage(text, line), list(_DLM_KEY.finditer(text))
        ends = {key[1][0]: int(key[3]) for key in keys if re.fullmatch("[0-9]{1,9}", key[3])}
        for key in keys:
            wanted = key[2] and ends.get("f", 0) <= int(key[2]) <= ends.get("t", int(key[2]))
            if wanted and not key[3].startswith(DLM_FILLER):
                found.deal(section.line_at(key.start()), DLM, key[3], int(key[2]))
        line = section.line_at(len(text))


def _whole(passages: Iterable[Passage]) -> str:
    return "".join(passage.text for passage in passages)


def _read_records(
    text: str,
    found: DealCollector,
    record: re.Pattern[str],
    remains: re.Pattern[str],
    dialect: Dialect,
    size: int,
    first_board: int,
) -> None:
    """Records are found by their look, not their offset, so one lost byte spoils only one."""
    count, at = 0, 0
    while True:
        match = record.search(text, at)
        stop = match.start() if match else len(text)
        while scrap := remains.search(text, at, stop):
            count += 1
            found.fault(count, "The record is damaged or cut short.")
            at = scrap.start() + size - size // 4  # past this record's cards, short of the next's
        if match is None:
            return
        count, at = count + 1, match.end()
        found.deal(count, dialect, match[0], first_board + count - 1)


def _numbered_hands(digits: str) -> Sequence[int]:
    try:
        cards = [_CARD_NUMBERS[digits[at : at + 2]] for at in range(0, len(digits), 2)]
    except KeyError as error:
        raise MalformedError(f"Cards are numbered 01 to 52, not {error.args[0]}.") from None
    return [join_cards(cards[:13]), join_cards(cards[13:26]), join_cards(cards[26:]), 0]


def _numbered_deals(records: Sequence[str]) -> PackedDeals:
    digits = characters(records, 78).reshape(-1, 3, HAND_SIZE, 2) - np.uint64(ord("0"))
    places = 10 * digits[..., 0] + digits[..., 1] - 1
    bits = np.where(places < len(DECK), DECK_BITS[places % len(DECK)], 0)
    three: PackedDeals = np.bitwise_or.reduce(bits, axis=2)
    return np.insert(three, Seat.WEST, 0, axis=1)


def _marked_hands(record: str) -> Sequence[int]:
    text = record.translate(_SUIT_LETTERS).lower()
    return [read_hand(text[at : at + HAND_WIDTH]) for at in range(0, len(text), HAND_WIDTH)]


def _lettered_hands(value: str) -> Sequence[int]:
    letters = _DLM_LETTERS.match(value)
    if letters is None:
        raise MalformedError(f"{quoted(value)} is not 26 letters from a to p.")
    hands = [0] * len(Seat)
    for pair, letter in enumerate(letters[0]):
        owner, next_owner = divmod(ord(letter) - ord("a"), 4)
        hands[owner] |= BITS[DECK[2 * pair]]
        hands[next_owner] |= BITS[DECK[2 * pair + 1]]
    return hands


BRI = Dialect(_numbered_hands, _numbered_deals)
DGE = Dialect(_marked_hands, partial(marked_deals, marks=DGE_SUITS))
DLM = Dialect(_lettered_hands)  # a file has at most 99 boards
