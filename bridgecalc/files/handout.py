"""The handout that a teacher is collecting. It is on disk after every change."""

import json
import zlib
from pathlib import Path
from typing import Any, NamedTuple

from bridgecalc.errors import LimitError
from bridgecalc.files.report_codec import decode_report, encode_report
from bridgecalc.files.stored import StoredFile
from bridgecalc.reports.report import Report

VERSION = 1
MOST_ANSWERS = 100
MOST_ROWS = 3000  # table rows and deals together: well over fifty pages


class Handout(NamedTuple):
    title: str = ""
    reports: tuple[Report, ...] = ()

    def adding(self, report: Report) -> "Handout":
        reports = (*self.reports, report)
        if len(reports) > MOST_ANSWERS:
            raise LimitError(f"A handout holds at most {MOST_ANSWERS} answers.")
        if sum(len(each.deals or each.table.rows) for each in reports) > MOST_ROWS:
            raise LimitError(f"A handout holds at most {MOST_ROWS:,} table rows and deals.")
        return self._replace(reports=reports)

    def removing(self, place: int) -> "Handout":
        return self._replace(reports=self.reports[:place] + self.reports[place + 1 :])

    def moving(self, place: int, to: int) -> "Handout":
        reports = list(self.reports)
        reports.insert(to, reports.pop(place))
        return self._replace(reports=tuple(reports))


class HandoutFile:
    """Both methods raise FileError. A damaged file is set aside, never written over."""

    def __init__(self, folder: Path) -> None:
        self._file = StoredFile(folder / "handout.json", VERSION, _is_sound)

    def read(self) -> Handout:
        content = self._file.read()
        answers = content.get("answers", ())
        return Handout(content.get("title", ""), tuple(map(decode_report, answers)))

    def write(self, handout: Handout) -> None:
        answers = [encode_report(report) for report in handout.reports]
        self._file.write({"title": handout.title, "check": _check(answers), "answers": answers})


def _check(answers: object) -> int:
    """A checksum, because a damaged digit would otherwise be printed as an exact answer."""
    return zlib.crc32(json.dumps(answers).encode())


def _is_sound(content: dict[str, Any]) -> bool:
    titled = isinstance(content.get("title"), str)
    return titled and content.get("check") == _check(content.get("answers"))
