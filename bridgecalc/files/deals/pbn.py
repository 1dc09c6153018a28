"""Portable Bridge Notation: the Deal and Board tags. Text of another format is handed on."""

import re
from collections.abc import Iterable

from bridgecalc.files.deals.collector import DealCollector
from bridgecalc.files.deals.deal_tag import DEAL_VALUE
from bridgecalc.files.deals.lin import read_lin
from bridgecalc.files.deals.text import Passage

LONGEST_COMMENT = 1_000_000  # characters; a brace left open for longer is taken for a slip
UNCLOSED = "A comment opens with { and is never closed. What follows was read as usual."

_DEAL = r"""\[\s*+(?i:deal)\s*+(?:["']|(?=(?i:[nesw]):))"""
_VALUE = r"""[^"'\[\]\n]*+"""
DEAL_TAG = re.compile(_DEAL)
# Plain text stops at a sign of another format: a bar of LIN, a link, a hand with no tag, a heading
# of dealer's table, or a row of CSV.
_PLAIN = r"""
    [^"\[;{\n|:%.,]++ | : (?!//) | % (?! (?:25)* 7[cC] )
  | \. (?! [\w-]{0,20} \. [\w-]{0,20} \. | [ \t]*\n ) | , (?! (?: "?\w{0,13}"?, ){6} )
"""
# Such text runs to the next tag, comment or blank line. LIN's chat may hold braces of its own.
_FOREIGN_LINE = r"(?:[^\n]*\|)?[^\n\[{]*"
_FOREIGN = re.compile(rf"{_FOREIGN_LINE}(?:\n(?![ \t]*[\n\[{{%;]){_FOREIGN_LINE})*")
_TOKEN = re.compile(
    rf"""
    # What is passed over: for speed, whole lines of tidy tags and of tables; then
    (?: (?: \n \[ (?! (?i: deal | board ) \b ) [A-Za-z]++ \ " [^"\\\n]*+ "\] )+
      | (?: \n [NESW0-9] [ 0-9A-Z]*+ (?=\n) )+
      | {_PLAIN}                                        # plain text,
      | " (?: [^"\\\n]++ | \\. )* "?                    # a string,
      | \[ (?! \s*+ (?i: deal | board ) \b )            # another tag,
      | (?: ; | \n [ \t]*+ % ) [^\n]*+                  # a one-line comment,
      | \{{ [^{{}}]*+ \}}                                # a closed comment,
      | \n (?P<blank> [ \t]*+ (?=\n) )?                 # and a line end
    )*
    # One of these always follows, so nothing above is ever tried twice.
    (?: {_DEAL} (?P<deal> {_VALUE} (?: (?: \n {_VALUE} ){{1,4}} (?=["']) )? ) ["']? \]?
      | \[ \s*+ (?i:board) \s*+ ["']? (?P<board> {_VALUE} ) ["']? \]?
      | \{{ (?P<comment> [^{{}}]*+ )
      | (?P<foreign> [|:%.,] )
      | \[ | \Z
    )
    """,
    re.VERBOSE,
)
_NUMBER = re.compile(r"[0-9]{1,9}")


def read_pbn(passages: Iterable[Passage], found: DealCollector) -> None:
    reader = _Reader(found)
    unfinished = None
    for passage in passages:
        # A passage starts a line, and the patterns know a line by the line feed before it.
        before = unfinished or Passage("\n", passage.line_at(0) - 1)
        unfinished = reader.read(Passage(before.text + passage.text, before.line_at(0)))
    if unfinished:
        reader.read(unfinished, last=True)


class _Reader:
    def __init__(self, found: DealCollector) -> None:
        self._found = found
        self._previous = {"deal": "", "board": ""}

    def read(self, passage: Passage, last: bool = False) -> Passage | None:
        """Returns the end of the passage, if that is a comment that the next one may close."""
        text, at = passage.text, 0
        while at < len(text) and (token := _TOKEN.match(text, at)):
            at, kind = token.end(), token.lastgroup
            if token["blank"] is not None:
                self._found.end_game()
            if kind == "deal":
                self._found.deal(
                    passage.line_at(token.start(kind)), DEAL_VALUE, self._value(kind, token)
                )
            elif kind == "board" and (number := _NUMBER.search(self._value(kind, token))):
                self._found.number(int(number[0]))
            elif kind == "foreign":
                at = self._read_foreign(passage, token)
            elif kind == "comment":  # still open at the next brace, or at the end
                comment, line = token[kind], passage.line_at(token.start(kind))
                if at == len(text) and not last and len(comment) < LONGEST_COMMENT:
                    return Passage("{" + comment, line)
                if at == len(text) or DEAL_TAG.search(comment):
                    self._found.fault(line, UNCLOSED)
                    at = token.start(kind)
        return None

    def _read_foreign(self, passage: Passage, token: re.Match[str]) -> int:
        """Hand on the text round a sign of another format. Returns where PBN resumes."""
        text, sign = passage.text, token.start("foreign")
        start = max(token.start(), text.rfind("\n", token.start(), sign) + 1)
        foreign = _FOREIGN.match(text, sign)
        end = foreign.end() if foreign else token.end()
        read_lin([Passage(text[start:end], passage.line_at(start))], self._found)
        return end

    def _value(self, tag: str, token: re.Match[str]) -> str:
        """A tag's value, where # stands for the one before."""
        value = token[tag].strip()
        if value != "#":
            self._previous[tag] = value.lstrip("#")
        return self._previous[tag]
