"""Bridge Base's LIN, and handviewer links, which are turned into LIN and read as that."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from urllib.parse import unquote

from bridgecalc.files.deals.batches import HAND_WIDTH, Dialect, marked_deals
from bridgecalc.files.deals.collector import DealCollector
from bridgecalc.files.deals.deal_tag import DEAL_VALUE
from bridgecalc.files.deals.hands import check_four, read_hand
from bridgecalc.files.deals.listings import Listed, listed_deals
from bridgecalc.files.deals.text import Passage
from bridgecalc.model.audit.packed import PackedDeals
from bridgecalc.model.cards import Seat

NO_CARDS_IN_LINK = (
    "This link holds no cards, and bridgecalc fetches nothing. "
    "Open it in a browser and copy the full address, or save the deal as a file."
)

_SEAT = "[nesw]=[shdc][shdcakqjtx0-9]{2}"  # a seat's parameter, and the start of its hand
DEAL_MARK = re.compile(rf"md *(?:\||%(?:25)*7c)|\?(?:[^?\n|]{{0,300}}?[&;])??{_SEAT}")
_TOKEN = re.compile(
    r"""
    # A key never follows a key, so in `nt|md|pg|` the md is only chat.
      md (?<!\w..) \ *\| (?! \s*[a-z]{2}\| )
         (?P<deal> [^|\n]*+ (?: (?: \n [0-9akqjtshdc,]++ )+ (?=\|) )? )
    | qx (?<!\w..) \ *\| \ *[oc]? (?P<room> [0-9]{1,9} )
    | ah (?<!\w..) \ *\| [^|0-9\n]{0,20} (?P<heading> [0-9]{1,9} )
    """,
    re.VERBOSE,
)
_OTHER_LINE = re.compile(r"\n(?![a-z]{2}\||\n|\Z)")
_LIN_LINE = re.compile(r"\n(?:[a-z]{2} *\||[^\n]*md\|)[^\n]*")
SEAT_PARAMETER = re.compile(f"[?&;]{_SEAT}")
_PARAMETER = re.compile(r"[?&;]([neswb])=([a-z0-9-]*)")
_LINK_WITHOUT_CARDS = re.compile(r"handviewer\S{0,8}\?|tinyurl\.|bit\.ly/")


def read_lin(passages: Iterable[Passage], found: DealCollector) -> None:
    """LIN and links, and any deals that are listed between them."""
    for passage in passages:
        text, first_line = passage.text.lower(), passage.line_at(0)
        if _may_hold_link(text):
            lines = enumerate(text.split("\n"), first_line)
            text = "\n".join(
                [_unlinked(line, n, found) if _may_hold_link(line) else line for n, line in lines]
            )
        lin, others = Passage(text, first_line), _listed_beside(text, first_line)
        for token in _TOKEN.finditer(text):
            while others and others[0][0] < lin.line_at(token.start()):
                _keep_listed(*others.popleft(), found)
            if token.lastgroup == "deal":
                found.deal(lin.line_at(token.start()), LIN, token["deal"])
            else:
                found.number(int(token["room"] or token["heading"]), may_repeat=not token["room"])
        for other in others:
            _keep_listed(*other, found)


def _listed_beside(text: str, first_line: int) -> deque[tuple[int, Listed]]:
    """The deals on the lines that are not LIN, each with its line."""
    if not _OTHER_LINE.search("\n" + text):
        return deque()
    rest = Passage(_LIN_LINE.sub("\n", "\n" + text), first_line - 1)
    return deque((rest.line_at(deal.at), deal) for deal in listed_deals(rest.text))


def _keep_listed(line: int, listed: Listed, found: DealCollector) -> None:
    if listed.fault:
        found.fault(line, listed.fault)
    else:
        found.deal(line, DEAL_VALUE, listed.deal, listed.number)


def _may_hold_link(text: str) -> bool:
    return "=" in text or "%" in text or "://" in text


def _unlinked(line: str, number: int, found: DealCollector) -> str:
    """The line, with each link in it replaced by the LIN that it stands for."""
    if "%" in line:
        # Mail programs wrap a link in another, which encodes it a second time.
        line = unquote(unquote(line)).lower().replace("\n", " ")
    pieces = line.split("://")
    for place, link in enumerate(pieces):
        if "md|" in link:
            continue
        if SEAT_PARAMETER.search(link):
            given = defaultdict(str, _PARAMETER.findall(link))
            pieces[place] = "qx|{b}|md|{s},{w},{n},{e}|".format_map(given)
        elif "|" not in line and _LINK_WITHOUT_CARDS.search(link):
            found.fault(number, NO_CARDS_IN_LINK)
    return "|".join(pieces)


def _written_hands(value: str) -> list[str]:
    """After a digit for the dealer come South, West, North and East, whoever dealt."""
    hands = value.strip().lstrip("01234").rstrip(",").split(",")
    hands += [""] * (len(Seat) - len(hands))
    return hands[2:] + hands[:2]


def _hands(value: str) -> Sequence[int]:
    hands = _written_hands(value)
    check_four(hands)
    return [read_hand(hand) for hand in hands]


def _tidy_deals(values: Sequence[str]) -> PackedDeals:
    def padded(hands: list[str]) -> str:
        return "".join([hand.ljust(HAND_WIDTH) for hand in hands])

    return marked_deals([padded(_written_hands(value)) for value in values], "shdc")


LIN = Dialect(_hands, _tidy_deals)
