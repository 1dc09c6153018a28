"""Boards bid and played at random, by the laws but not by the product, and written as files do."""

from random import Random
from typing import NamedTuple
from urllib.parse import quote

from bridgecalc.files.deals.reading import read_documents
from bridgecalc.files.deals.sources import gather
from bridgecalc.model.progress import UNWATCHED

RANKS, SEATS = "AKQJT98765432", "NESW"
VIEWER = "https://www.bridgebase.com/tools/handviewer.html"
NOTE = 'Natural -- 5+ !H; "11-21" HCP'
_BIDS = [f"{level}{strain}" for level in "1234567" for strain in (*"CDHS", "NT")]
_LIN_CALLS = {"P": "p", "X": "d", "XX": "r"}
_LIN_VULNERABLE = {"none": "o", "NS": "n", "EW": "e", "both": "b"}


class Table(NamedTuple):
    number: int
    hands: list  # of cards such as "SA", North's first
    dealer: int
    vulnerable: str
    calls: list  # the first has the NOTE
    contract: str
    declarer: int
    played: list  # of (seat, card)

    def suits(self, seat):
        hand = self.hands[seat]
        return ["".join(rank for rank in RANKS if suit + rank in hand) for suit in "SHDC"]

    def lettered(self, seat):
        return "".join(suit + ranks for suit, ranks in zip("SHDC", self.suits(seat), strict=True))

    @property
    def deal(self):
        return "N:" + " ".join(".".join(self.suits(seat)) for seat in range(4))

    @property
    def row(self):
        """As the `boards` command gives it."""
        return {
            "label": str(self.number),
            "deal": self.deal,
            "dealer": SEATS[self.dealer],
            "vulnerable": self.vulnerable,
            "auction": self.calls,
            "contract": self.contract,
            "declarer": SEATS[self.declarer],
            "play": [card for _, card in self.played],
        }


def random_table(seed, cards=None, deal_seed=None):
    random = Random(seed)
    pack = [suit + rank for suit in "SHDC" for rank in RANKS]
    Random(seed if deal_seed is None else deal_seed).shuffle(pack)
    hands, dealer = [pack[at : at + 13] for at in range(0, 52, 13)], random.randrange(4)
    calls, named = [], {}
    for place in sorted(random.sample(range(22), random.randint(1, 5))):
        calls += ["P"] * random.randrange(3)
        bid, seat = _BIDS[place], (dealer + len(calls)) % 4
        declarer = named.setdefault((seat % 2, bid[1:]), seat)
        calls.append(bid)
    doubles = random.randrange(3)
    calls += [*["X", "XX"][:doubles], "P", "P", "P"]
    played = _play(random, [list(hand) for hand in hands], (declarer + 1) % 4, bid[1:])
    played = played[: random.choice([52, random.randrange(52)]) if cards is None else cards]
    vulnerable = random.choice(list(_LIN_VULNERABLE))
    return Table(seed + 1, hands, dealer, vulnerable, calls, bid + "X" * doubles, declarer, played)


def _play(random, hands, leader, trumps):
    played = []
    for _ in range(13):
        trick = []
        for seat in ((leader + step) % 4 for step in range(4)):
            following = [card for card in hands[seat] if trick and card[0] == trick[0][1][0]]
            hands[seat].remove(card := random.choice(following or hands[seat]))
            trick.append((seat, card))
        suit = trumps if any(card[0] == trumps for _, card in trick) else trick[0][1][0]
        leader = min((RANKS.index(card[1]), seat) for seat, card in trick if card[0] == suit)[1]
        played += trick
    return played


def as_pbn(table):
    leader = (table.declarer + 1) % 4
    tricks = [dict(table.played[at : at + 4]) for at in range(0, len(table.played), 4)]
    rows = [" ".join(trick.get((leader + n) % 4, "-") for n in range(4)) for trick in tricks]
    calls = ["Pass" if call == "P" else call for call in table.calls]
    calls[0] += " =1="
    tags = {
        "Board": table.number,
        "Dealer": SEATS[table.dealer],
        "Vulnerable": {"none": "None", "both": "All"}.get(table.vulnerable, table.vulnerable),
        "Deal": table.deal,
        "Declarer": SEATS[table.declarer],
        "Contract": table.contract,
        "Auction": SEATS[table.dealer],
    }
    lines = [f'[{tag} "{value}"]' for tag, value in tags.items()]
    lines += [" ".join(calls[at : at + 4]) for at in range(0, len(calls), 4)]
    note = NOTE.replace('"', '\\"')
    lines += [f'[Note "1:{note}"]', f'[Play "{SEATS[leader]}"]', *rows, "*", "", ""]
    return "\n".join(lines)


def _lin_calls(table):
    return [_LIN_CALLS.get(call, call[:2]) for call in table.calls]


def as_lin(table):
    hands = ",".join(table.lettered(seat) for seat in (2, 3, 0))
    first, *others = _lin_calls(table)
    return (
        f"qx|o{table.number}|pn|a,b,c,d|md|{(table.dealer + 2) % 4 + 1}{hands},|"
        f"sv|{_LIN_VULNERABLE[table.vulnerable]}|mb|{first}|an|{NOTE}|"
        + "".join(f"mb|{call}|" for call in others)
        + "".join(f"pc|{card}|" for _, card in table.played)
        + "pg||\n"
    )


def as_lin_link(table):
    return f"{VIEWER}?bbo=y&lin={quote(as_lin(table).strip())}\n"


def as_link(table):
    hands = "&".join(f"{seat}={table.lettered(n)}" for n, seat in enumerate("nesw")).lower()
    first, *others = _lin_calls(table)
    return (
        f"{VIEWER}?{hands}&b={table.number}&d={'nesw'[table.dealer]}"
        f"&v={_LIN_VULNERABLE[table.vulnerable].replace('o', '-')}"
        f"&a={first}({quote(NOTE)}){''.join(others).lower()}"
        f"&p={''.join(card for _, card in table.played).lower()}\n"
    )


WRITERS = (as_pbn, as_lin, as_lin_link, as_link)


def read_boards(sources, progress=UNWATCHED):
    return read_documents(gather(sources, progress), progress)
