"""One handout's file. The same format serves at home and for sending to a colleague."""

import json
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from bridgecalc.errors import FileError, InputError, LimitError
from bridgecalc.files import report_codec_1
from bridgecalc.files.handouts.codec import checksum, decode_item, decode_report, encode_item, entry
from bridgecalc.files.handouts.soundness import is_sound
from bridgecalc.files.output import save_output
from bridgecalc.files.stored import (
    MEGABYTE,
    MISSHAPEN,
    Content,
    DamagedError,
    StoredFile,
    in_megabytes,
)
from bridgecalc.reports.handouts.handout import FIRST_NAME, LONGEST_NAME, MOST_ITEMS, Handout
from bridgecalc.reports.handouts.items import LONGEST_TEXT, Item, KeptAnswer

KIND = "handout"  # the suffix of its files
MOST_BYTES = 50 * MEGABYTE  # past this no answer is added

_LEFT = "It is left as it is."
_FORMAT = "bridgecalc handout"
_HEAD = 4000  # bytes: enough for the longest name and title, however they are spelt
_NAMED = re.compile(r'"(?:name|title)":\s*("(?:[^"\\]|\\.)*")')
_SIGNED = re.compile(rf'"format":\s*"{_FORMAT}"|"check":\s*\d+,\s*"answers"')


class HandoutFile(StoredFile[Handout]):
    """A file that cannot be read is never moved: the teacher's other handouts do not need it."""

    version = 3
    largest = 200 * MEGABYTE  # 1.0.0 wrote without a limit

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        # What was last read or written, so that an edit costs no more than the items it changes.
        self._latest: tuple[bytes, Handout] | None = None
        self._lines: dict[str, tuple[Item, str]] = {}

    def look(self) -> Handout:
        """Read a file that is not ours, leaving no lock beside it. Raises FileError."""
        with suppress(OSError):  # reading it will say why
            if not self.path.is_file():
                raise FileError(f"There is no handout file {self.path}.")
        handout = self._current()
        for number, item in enumerate(handout.items.values(), 1):
            if isinstance(item, KeptAnswer) and not is_sound(item.report):
                raise FileError(f"{self.path.name} was damaged, in item {number}. {_LEFT}")
        return handout

    def save_copy(self, handout: Handout, path: Path) -> None:
        save_output(path, self.packed(handout), KIND)

    def packed(self, handout: Handout) -> bytes:
        return self._packed(handout, self.largest)

    def _current(self) -> Handout:
        try:
            return self._load(self.path)
        except DamagedError as error:
            raise FileError(f"{error} {_LEFT}") from error

    # Reading

    def empty(self) -> Handout:
        return Handout()

    def _unpacked(self, raw: bytes, path: Path) -> Handout:
        if self._latest is None or self._latest[0] != raw:
            try:
                self._latest = raw, super()._unpacked(raw, path)
            except DamagedError as error:
                if (path.suffix == ".json" and raw.strip()) or _SIGNED.search(_text(raw[:_HEAD])):
                    raise
                what = "is not a bridgecalc handout" if raw.strip() else "is empty"
                raise DamagedError(f"{path.name} {what}.") from error
        return self._latest[1]

    def decode(self, content: Content, version: int) -> Handout:
        title = entry(content, "title", "")
        if len(title) > LONGEST_TEXT:
            raise self._damaged("Its title is too long.")
        if version < 3:
            return Handout(tidy_name(title) or FIRST_NAME, title, self._answers(content, version))
        items = content["items"]
        if content["format"] != _FORMAT or not isinstance(items, list):
            raise ValueError("not a handout")
        if len(items) > MOST_ITEMS:
            raise DamagedError(f"{self.path.name} is past the limit of {MOST_ITEMS} items.")
        lines = dict(self._item(number, stored) for number, stored in enumerate(items, 1))
        if len(lines) != len(items):
            raise self._damaged("Two items have one tag.")
        self._lines = lines
        name = tidy_name(entry(content, "name", "")) or FIRST_NAME
        return Handout(name, title, {tag: item for tag, (item, _) in lines.items()})

    def _item(self, number: int, stored: Content) -> tuple[str, tuple[Item, str]]:
        try:
            tag, line = entry(stored, "tag", ""), json.dumps(stored)
            known = self._lines.get(tag)
            return tag, known if known and known[1] == line else (decode_item(stored), line)
        except MISSHAPEN as error:
            how = f": {error}" if isinstance(error, InputError) else "."
            raise DamagedError(f"{self.path.name} was damaged, in item {number}{how}") from error

    def _answers(self, content: Content, version: int) -> dict[str, Item]:
        """Before version 3 a handout held nothing else, and not how they were asked."""
        check, answers = content["check"], content["answers"]
        if check != checksum(answers, sort_keys=version > 1):
            raise self._damaged("Its figures are not those that were saved.")
        if version == 1:
            answers = [
                {"tag": f"{check:x}-{place}", **report_codec_1.upgraded(answer)}
                for place, answer in enumerate(answers)
            ]
        return {each["tag"]: KeptAnswer(decode_report(each["report"])) for each in answers}

    def _damaged(self, how: str) -> DamagedError:
        return DamagedError(f"{self.path.name} was damaged. {how}")

    # Writing

    def encode(self, value: Handout) -> Content:
        """All but the items, which `_packed` writes a line each."""
        return {"format": _FORMAT, "name": value.name, "title": value.title}

    def _packed(self, value: Handout, limit: int) -> bytes:
        value.check_size()
        lines = {tag: self._line(tag, item) for tag, item in value.items.items()}
        head = json.dumps({"version": self.version, **self.encode(value)}).removesuffix("}")
        body = ",\n".join(line for _, line in lines.values())
        raw = f'{head}, "items": [\n{body}\n]}}\n'.encode()
        if len(raw) > limit:
            raise LimitError(f"This is not saved, as the handout would pass {in_megabytes(limit)}.")
        self._lines, self._latest = lines, (raw, value)
        return raw

    def _line(self, tag: str, item: Item) -> tuple[Item, str]:
        if (known := self._lines.get(tag)) and known[0] is item:
            return known
        line = json.dumps({"tag": tag, **encode_item(item)})
        try:
            decode_item(json.loads(line))
        except MISSHAPEN as error:
            raise FileError("This is not saved, as it could not be opened again.") from error
        return item, line


def as_stored(item: Item) -> Item:
    """Without what a file does not keep, so that it equals itself when it is read back."""
    return decode_item(json.loads(json.dumps(encode_item(item))))


def tidy_name(text: str) -> str:
    plain = re.sub(r"[\x00-\x1f]", " ", unicodedata.normalize("NFC", text))
    return " ".join(plain.split())[:LONGEST_NAME].strip()


def name_in(path: Path) -> str:
    """The name at the head of a file, so that a list of handouts need not read them all."""
    if found := _NAMED.search(_head(path)):
        with suppress(ValueError):
            return tidy_name(json.loads(found[1])) or FIRST_NAME
    return path.name


def is_handout(path: Path) -> bool:
    """By its suffix, or else by how it begins: mail programs and people rename files."""
    return path.suffix.lower() == f".{KIND}" or bool(_SIGNED.search(_head(path)))


def _head(path: Path) -> str:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return _text(file.read(_HEAD))
    return ""


def _text(raw: bytes) -> str:
    return raw.decode(json.detect_encoding(raw), "replace")
