"""How wide a text is, from the bundled font files. With no Qt in it, a worker can lay out pages."""

import struct
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise

from bridgecalc.paper.fonts import SANS, SERIF, font_file

_FOREIGN = 1.25  # ems for a character that some other font must supply: as wide as any is


class Typeface:
    """The tables of a TrueType file that say how far each character moves the pen, in ems."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        entries = (12 + 16 * n for n in range(*self._read("H", 4)))
        self._tables = {data[at : at + 4]: self._read("I", at + 8)[0] for at in entries}
        em = self._read("H", self._tables[b"head"] + 18)[0]
        count = self._read("H", self._tables[b"hhea"] + 34)[0]
        advances = self._read(f"{2 * count}H", self._tables[b"hmtx"])[::2]
        glyphs = self._glyphs()
        self.advances = {c: advances[min(g, count - 1)] / em for c, g in glyphs.items()}
        letters = {glyph: letter for letter, glyph in glyphs.items()}
        self.kerning = {
            (letters[left], letters[right]): shift / em
            for left, right, shift in self._pairs()
            if left in letters and right in letters
        }

    def _read(self, layout: str, start: int) -> tuple[int, ...]:
        return struct.unpack_from(f">{layout}", self._data, start)

    def _glyphs(self) -> dict[str, int]:
        """From the character map of format 12, which is runs of characters."""
        cmap = self._tables[b"cmap"]
        count = self._read("H", cmap + 2)[0]
        starts = (cmap + self._read("I", cmap + 8 + 8 * n)[0] for n in range(count))
        start = next(start for start in starts if self._read("H", start) == (12,))
        runs = (self._read("III", start + 16 + 12 * n) for n in range(*self._read("I", start + 12)))
        return {chr(a + n): glyph + n for a, z, glyph in runs for n in range(z - a + 1)}

    def _pairs(self) -> list[tuple[int, ...]]:
        kern = self._tables[b"kern"]
        return [self._read("HHh", kern + 18 + 6 * n) for n in range(*self._read("H", kern + 10))]


@cache
def _typeface(serif: bool, bold: bool) -> Typeface:
    return Typeface(font_file(SERIF if serif else SANS, bold).read_bytes())


@lru_cache(maxsize=16384)
def ems(text: str, serif: bool, bold: bool) -> float:
    face = _typeface(serif, bold)
    advances, kerning = face.advances, face.kerning
    letters = sum(advances[c] if c in advances else _borrowed(c, bold) for c in text)
    return letters + sum(kerning.get(pair, 0.0) for pair in pairwise(text))


def _borrowed(letter: str, bold: bool) -> float:
    is_unseen = unicodedata.category(letter) in ("Mn", "Me", "Cf")
    return _typeface(False, bold).advances.get(letter, 0.0 if is_unseen else _FOREIGN)
