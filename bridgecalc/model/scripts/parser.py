"""Reading a whole script, and warning of what `dealer` would pass over in silence."""

import re
from functools import lru_cache

from bridgecalc.errors import LimitError, MalformedError
from bridgecalc.model.cards import HAND_SIZE, Card, Rank, Seat
from bridgecalc.model.contracts import Vulnerability
from bridgecalc.model.scripts.cursor import Cursor
from bridgecalc.model.scripts.expressions import RANKS, SUIT_LETTERS, Expressions
from bridgecalc.model.scripts.functions import WORTHS
from bridgecalc.model.scripts.syntax import Average, Bins, Expression, Frequency, Script
from bridgecalc.model.scripts.tokens import SEATS, SUITS, Kind, Token

MAX_LENGTH = 200_000  # characters
MAX_STATISTICS = 500
MAX_WARNINGS = 10

DEALERS_SHAPES = 31
_LONGEST_TITLE = 80
VULNERABILITIES = dict(zip(("none", "ns", "ew", "all"), Vulnerability, strict=True))
_PRINTING = ("printall", "printew", "printpbn", "printcompact", "printoneline", "evalcontract")
_ACTIONS = ("average", "frequency", "print", "printes", *_PRINTING)
_WRAPPER = re.compile(r"setDealerCode\s*\(\s*`([^`]*)`(?:\s*,\s*[\"']([NESW])[\"'])?")
_TITLES = [
    re.compile(rf"^#[ \t]*{key}:[ \t]*(\S.*)", re.MULTILINE)
    for key in ("title", "button-text", "scenario-title")
]


@lru_cache(maxsize=16)
def parse_script(text: str, name: str = "") -> Script:
    """`name` is its title, if it gives itself none. An InputError gives the line and the cause."""
    if len(text) > MAX_LENGTH:
        raise too_long()
    code, dealer = _unwrapped(text)
    titles = (found[1] for form in _TITLES if (found := form.search(text)))
    title = " ".join(next(titles, name).split())[:_LONGEST_TITLE]
    return _Parser(code, dealer).script(text, title)


def too_long() -> LimitError:
    return LimitError(f"A script can have at most {MAX_LENGTH:,} characters.")


def _unwrapped(text: str) -> tuple[str, Seat | None]:
    """What is inside BBOalert's wrapper, at the same places in the text, and its dealer."""
    found = list(_WRAPPER.finditer(text))
    if not found:
        return text, None
    if len(found) > 1:
        raise MalformedError(f"This holds {len(found)} scripts. Give one at a time.")
    dealer = next((seat for seat in Seat if seat.letter == found[0][2]), None)
    code = re.sub(r"\A#.*", lambda comment: " " * len(comment[0]), found[0][1])
    return re.sub(r"[^\n]", " ", text[: found[0].start(1)]) + code, dealer


class _Parser:
    def __init__(self, code: str, dealer: Seat | None) -> None:
        self._cursor = Cursor(code)
        self._expressions = Expressions(self._cursor)
        self._conditions: list[tuple[int, Expression]] = []
        self._action_line = 0
        self._statistics: list[Average | Frequency] = []
        self._predeal: dict[Card, Seat] = {}
        self._worths = dict(WORTHS)
        self._dealer = dealer
        self._vulnerability: Vulnerability | None = None
        self._produce: int | None = None
        self._warnings = [
            (
                code.count("\n", 0, found.start()) + 1,
                "“#include” is only a comment: nothing is included.",
            )
            for found in list(re.finditer(r"(?m)^#include\b", code))[:MAX_WARNINGS]
        ]

    def script(self, text: str, title: str) -> Script:
        if self._cursor.peek().kind is Kind.END:
            raise MalformedError("The script is empty.")
        while self._cursor.peek().kind is not Kind.END:
            self._statement()
        condition = self._conditions[-1][1] if self._conditions else Expression(1)
        if condition in self._expressions.need_a_solver:
            line = condition.in_order(self._expressions.need_a_solver)[0].line
            raise LimitError(f"Line {line}: “tricks” needs a solver, which scripts cannot use.")
        for line in self._expressions.shape_lines[DEALERS_SHAPES:][:1]:
            self._warnings.append((line, "dealer and BBO refuse a 32nd “shape”."))
        return Script(
            text=text,
            title=title,
            condition=condition,
            predeal=tuple(
                frozenset(card for card, who in self._predeal.items() if who is seat)
                for seat in Seat
            ),
            worths=self._worths,
            statistics=tuple(self._statistics),
            dealer=self._dealer,
            vulnerability=self._vulnerability,
            produce=self._produce,
            warnings=tuple(f"Line {n}: {why}" for n, why in sorted(self._warnings)[:MAX_WARNINGS]),
        )

    def _statement(self) -> None:
        cursor, first = self._cursor, self._cursor.peek()
        if cursor.word(1) == "=":
            self._definition(first)
        elif cursor.take("generate"):
            cursor.number()
        elif cursor.take("produce"):
            number = cursor.number()
            self._produce = self._produce or max(0, number) or None
        elif cursor.take("dealer"):
            self._dealer = cursor.seat()
        elif cursor.take("vulnerable"):
            self._vulnerability = cursor.choice(VULNERABILITIES, "none, ns, ew or all")
        elif cursor.take("predeal"):
            self._predealt()
        elif cursor.take("pointcount") or cursor.take("altcount"):
            self._point_count(first)
        elif cursor.take("action"):
            self._actions(first)
        else:
            self._condition(first)

    def _definition(self, name: Token) -> None:
        cursor, names = self._cursor, self._expressions.names
        if name.kind is Kind.WORD:
            raise name.error(f"{cursor.quoted(name)} is a word of the language, not a name.")
        cursor.need_kind(Kind.NAME, "a name")
        if name.text in names:
            raise name.error(f"{cursor.quoted(name)} is already defined. To compare, write “==”.")
        cursor.need("=")
        names[name.text] = self._expressions.read()

    def _condition(self, first: Token) -> None:
        cursor = self._cursor
        if cursor.word() in _ACTIONS:
            raise first.error(f"“{first.text}” must follow “action”, or a comma in its list.")
        if cursor.word() == "=":
            raise first.error("“=” gives a name its meaning. To compare, write “==”.")
        cursor.take("condition")
        for line, _ in self._conditions[-1:]:
            why = (
                f"this condition replaces the one on line {line}. To keep both, put “and” between."
            )
            self._warnings.append((first.line, why))
        self._conditions.append((first.line, self._expressions.read()))

    def _predealt(self) -> None:
        cursor = self._cursor
        if cursor.word() not in (*SEATS, *SUITS):
            raise cursor.wanted("north, east, south or west")
        while cursor.word() in SEATS or (cursor.word() in SUITS and cursor.word(4) == "=="):
            first = cursor.peek()
            if cursor.word() in SEATS:
                self._holdings(cursor.seat())
                continue
            cursor.next()
            cursor.need("(")
            cursor.seat()
            cursor.need(")")
            cursor.need("==")
            cursor.number()
            if cursor.word() in ("and", "or"):
                raise first.error("this is read as part of “predeal”. Put “condition” before it.")
            why = f"a length after “predeal” is ignored. Put “{cursor.typed_since(first)}”"
            self._warnings.append((first.line, f"{why} in the condition."))

    def _holdings(self, seat: Seat) -> None:
        while True:
            token = self._cursor.need_kind(Kind.HOLDING, "a holding such as SAQ5, highest first,")
            for letter in token.text[1:]:
                card = Card(SUIT_LETTERS[token.text[0]], RANKS[letter])
                if card in self._predeal:
                    raise token.error(f"the {card.words} is predealt twice.")
                self._predeal[card] = seat
            if list(self._predeal.values()).count(seat) > HAND_SIZE:
                raise token.error(f"{seat.word} is predealt more than 13 cards.")
            if not self._cursor.take(","):
                return

    def _point_count(self, first: Token) -> None:
        cursor, worths = self._cursor, list[int]()
        table = cursor.number() if first.text == "altcount" else 0
        if table not in range(len(WORTHS)):
            raise first.error(f"“altcount” has the tables 0 to {len(WORTHS) - 1}.")
        while cursor.at_number():
            worths.append(cursor.number())
        if len(worths) > len(Rank):
            raise first.error(f"“{first.text}” takes at most 13 values, one for each rank.")
        self._worths[list(WORTHS)[table]] = tuple(worths)

    def _actions(self, first: Token) -> None:
        if self._statistics:
            why = f"this “action” replaces the one on line {self._action_line}."
            self._warnings.append((first.line, why))
        self._statistics, self._action_line = [], first.line
        while self._cursor.word() in _ACTIONS:
            self._action(self._cursor.next())
            if not self._cursor.take(","):
                return

    def _action(self, action: Token) -> None:
        cursor = self._cursor
        if action.text in ("average", "frequency"):
            self._statistic(action)
        elif action.text in ("print", "printes") or (
            action.text in ("printcompact", "printoneline") and cursor.word() == "("
        ):
            cursor.need("(")
            self._printed(action)
            while cursor.take(","):
                self._printed(action)
            cursor.need(")")

    def _printed(self, action: Token) -> None:
        if action.text == "print":
            self._cursor.seat()
        elif action.text == "printes" and self._cursor.peek().kind is Kind.STRING:
            self._cursor.next()
        else:
            self._expressions.read()

    def _statistic(self, action: Token) -> None:
        cursor, first = self._cursor, self._cursor.peek()
        label = " ".join(cursor.next().text.strip('"').split()) if first.kind is Kind.STRING else ""
        statistic: Average | Frequency
        if action.text == "average":
            first, parts = cursor.peek(), [self._expressions.read()]
            statistic = Average(label or cursor.typed_since(first), parts[0])
        else:
            cursor.need("(")
            scales = (self._scale(), *([self._scale()] if cursor.take(",") else []))
            cursor.need(")")
            statistic = Frequency(label or " by ".join(each.label for each in scales), scales)
            parts = [each.of for each in scales]
        if self._expressions.need_a_solver.intersection(parts):
            why = f"this “{action.text}” is left out, as “tricks” needs a solver."
            self._warnings.append((action.line, why))
        elif len(self._statistics) < MAX_STATISTICS:
            self._statistics.append(statistic)
        else:
            raise LimitError(
                f"Line {action.line}: a script can have {MAX_STATISTICS} averages and frequencies."
            )

    def _scale(self) -> Bins:
        cursor, first = self._cursor, self._cursor.peek()
        of, label = self._expressions.read(), cursor.typed_since(first)
        cursor.need(",")
        low = cursor.number()
        cursor.need(",")
        high = cursor.number()
        if high < low:
            raise first.error(f"a frequency cannot run from {low} down to {high}.")
        return Bins(label, of, low, high)
