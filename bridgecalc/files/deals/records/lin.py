"""The auction and play in LIN, and in handviewer links."""

import re
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import unquote

from bridgecalc.files.deals.lin import LIN, SEAT_PARAMETER
from bridgecalc.files.deals.records.transcript import Said, Transcript
from bridgecalc.files.deals.text import Passage

# Chat and names are matched too, so that nothing in them is taken for a key.
_PAIR = re.compile(
    r"(?<!\w)(md|mb|an|pc|sv|qx|nt|at|pn) *\|([^|\n]*(?:(?:\n[\w,]+)+(?=\|))?)", re.IGNORECASE
)
_PARAMETER = re.compile(r"[?&;]([neswdvap])=((?:\([^()]*\)|\{[^{}]*\}|[^&\s\"'<>#])*)", re.I)
_CALL = re.compile(
    r"\((?P<note>[^()]*)\)|\{[^{}]*\}|(?P<alert>[!*])"
    r"|(?P<call>[0-9](?:nt|\w)|pass|r?dbl|xx|[^\s?.,+-])",
    re.IGNORECASE,
)
_CONTRACT = re.compile(r"-([1-7](?:nt|[cdhsn])x{0,2})([nesw])(x{0,2})", re.IGNORECASE)
_CARD = re.compile(r"\{[^{}]*\}|([shdc](?:10|[2-9tjqka])|[^\s.,]+)", re.IGNORECASE)
_DEALERS = {"1": "S", "2": "W", "3": "N", "4": "E"}
_VULNERABLE = {"o": "none", "0": "none", "-": "none", "n": "NS", "e": "EW", "b": "both"}


def lin_transcripts(passage: Passage) -> Iterator[Transcript]:
    lines = [_decoded(line) for line in passage.text.split("\n")]
    for number, line in enumerate(lines, passage.line_at(0)):
        for link in line.split("://") if "=" in line else ():
            if SEAT_PARAMETER.search(link.lower()) and "md|" not in link.lower():
                yield _link(link, number)
    yield from _transcripts(Passage("\n".join(lines), passage.line_at(0)))


def _decoded(line: str) -> str:
    if "%" not in line:
        return line
    if "%2b" in line.lower() and "%20" not in line:  # then a plus sign is a space
        line = line.replace("+", " ")
    return unquote(unquote(line)).replace("\n", " ")


def _transcripts(passage: Passage) -> list[Transcript]:
    """A record starts at its qx or its md. With no md it is the other room of the one before."""
    records = [Transcript()]
    for pair in _PAIR.finditer(passage.text):
        key, value, record = pair[1].lower(), pair[2].strip(), records[-1]
        is_again = (key == "md" and record.cards) or (key == "sv" and record.is_played)
        if (key == "qx" and (record.cards or record.is_played)) or (is_again and value):
            records.append(record := Transcript(passage.line_at(pair.start())))
        if key == "md" and value:
            record.line, record.cards = passage.line_at(pair.start()), (LIN, value.lower())
            record.dealer = _DEALERS.get(value[0], "")
        else:
            _take_down(record, key, value)
    dealt: list[Transcript] = []
    for record in records:
        if record.cards:
            dealt.append(record)
        elif dealt and record.is_played:
            record.dealer = dealt[-1].dealer
            record.vulnerable = record.vulnerable or dealt[-1].vulnerable
            dealt[-1].other_tables.append(record)
    return dealt


def _take_down(record: Transcript, key: str, value: str) -> None:
    if key == "sv":
        record.vulnerable = _VULNERABLE.get(value.lower(), value)
    elif key == "mb":
        _add_calls(record, value)
    elif key == "an" and record.calls:
        record.calls[-1] = record.calls[-1]._replace(note=value)
    elif key == "pc":
        record.play += filter(None, _CARD.findall(value))


def _add_calls(record: Transcript, text: str) -> None:
    """Calls run together, as in `1n(15-17)p2c!`, or a contract and declarer, as in `-4se`."""
    if contract := _CONTRACT.fullmatch(text):
        record.contract, record.declarer = contract[1] + contract[3], contract[2]
        return
    for token in _CALL.finditer(text):
        if token["call"]:
            record.calls.append(Said(token["call"]))
        elif token["note"] and record.calls:
            record.calls[-1] = record.calls[-1]._replace(note=token["note"])
        elif token["alert"] and record.calls:
            record.calls[-1] = record.calls[-1]._replace(alerted=True)


def _link(link: str, line: int) -> Transcript:
    given = defaultdict(str, ((key.lower(), value) for key, value in _PARAMETER.findall(link)))
    hands = ",".join(re.split("[^a-z0-9-]", given[seat].lower())[0] for seat in "swne")
    record = Transcript(line, (LIN, hands), dealer=given["d"].rstrip(".,)"))
    for key, value in {"sv": given["v"].rstrip(".,)"), "mb": given["a"], "pc": given["p"]}.items():
        _take_down(record, key, value)
    return record
