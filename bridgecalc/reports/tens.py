"""The ten as its reader likes it. Reports, files and the notation keep their own spelling."""

import re
from collections.abc import Collection
from enum import Enum

_QUOTED = "“[^”]*”"  # what a user wrote
_BELOW = "9?8?7?6?5?4?3?2?x*"
_END = r"(?!\w|['’]\w|[+%]|[.,]\d+%)"
_AFTER_A_SUIT = rf"(?<=[♠♥♦♣])A?K?Q?J?(?:T|10){_BELOW}{_END}"
# With no suit before it, 10 is a number. So is the "10" of "Q10", for all we know.
_ALONE = rf"(?<![\w'’])A?K?Q?J?T{_BELOW}{_END}(?!\.[a-wyz])"


class Ten(Enum):
    NUMBER = "10"
    LETTER = "T"

    def cards(self, marks: str) -> str:
        """Respell text that is nothing but cards, with T for the ten."""
        return marks.replace("T", self.value)

    def after_suits(self, text: str) -> str:
        """Respell the holdings that follow a suit's symbol, in text that may be about anything."""
        return self._respelt(text, _QUOTED, _AFTER_A_SUIT) if self._other in text else text

    def words(self, text: str, own_words: Collection[str] = ()) -> str:
        """Respell every holding in our own sentence or label, sparing the user's words in it."""
        if self._other not in text:
            return text
        present = sorted((own for own in own_words if own and own in text), key=len, reverse=True)
        spared = (rf"(?<![\w♠♥♦♣]){re.escape(own)}(?!\w)" for own in present)
        return self._respelt(text, "|".join((_QUOTED, *spared)), f"{_AFTER_A_SUIT}|{_ALONE}")

    @property
    def _other(self) -> str:
        return "T" if self is Ten.NUMBER else "10"

    def _respelt(self, text: str, spared: str, holding: str) -> str:
        return re.sub(
            f"({spared})|{holding}",
            lambda found: found[1] or found[0].replace(self._other, self.value),
            text,
        )
