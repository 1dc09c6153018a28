"""The short way to tell of the play, with no full record: "East dropped the ♠J"."""

import re
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from bridgecalc.model.board.play import Played, Small, in_words
from bridgecalc.model.board.play_text import RANK, SUIT, played
from bridgecalc.model.card_text import RANK_NAMES, SUIT_NAMES
from bridgecalc.model.cards import Card, Rank, Seat, Suit
from bridgecalc.model.situation.source import Source
from bridgecalc.model.words import ORDINALS, spelled


class Manner(Enum):
    """How a card came to be played. The value is its verb."""

    LED = "led"
    DROPPED = "dropped"  # following suit, under an opponent's winner
    DISCARDED = "discarded"
    PLAYED = "played"


class Sighting(NamedTuple):
    """A card that a seat was seen to play."""

    seat: Seat
    card: Played
    manner: Manner = Manner.PLAYED
    round: int | None = None  # of its suit, if that was said; he followed low until then
    under: Rank | None = None  # the winner that it fell under, if that was said

    @property
    def symbol(self) -> str:
        return self.card.symbol

    def __str__(self) -> str:
        is_plain = self.manner is Manner.PLAYED and not self.under
        if isinstance(self.card, Small) and self.round and is_plain:
            suit = self.card.suit.singular if self.round == 1 else self.card.suit.plural
            return f"{self.seat.word} followed low to {spelled(self.round)} {suit}"
        card = f"the {self.card.symbol}" if isinstance(self.card, Card) else in_words(self.card)
        when = f" on the {ORDINALS[self.round - 1]} round" if self.round else ""
        under = f" under the {self.under.word}" if self.under else ""
        return f"{self.seat.word} {self.manner.value} {card}{under}{when}"


class ShowOut(NamedTuple):
    seat: Seat
    suit: Suit
    length: int  # as dealt

    @property
    def symbol(self) -> str:
        return f"{self.suit.symbol}–"

    def __str__(self) -> str:
        return f"{self.seat.word} showed out on the {ORDINALS[self.length]} {self.suit.singular}"


Glimpse = Sighting | ShowOut


def _any(names: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(names, key=len, reverse=True))})"


_ROUNDS = {name: number for number, name in enumerate(ORDINALS, 1)} | {
    f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(number, 'th')}": number for number in range(1, 14)
}
_TIMES = {"once": 1, "twice": 2, "a": 1} | {
    name: number for number in range(1, 14) for name in (str(number), spelled(number))
}
_SUIT, _RANK, _END = _any(SUIT_NAMES), _any(RANK_NAMES), r"(?![a-z0-9])"
_ROUND = rf"(?:on|to|at) +(?:the +)?(?P<round>{_any(_ROUNDS)})"
_OF_SUIT = rf"(?: +round)?(?: +(?:of|in))? +(?P<of>{_SUIT})"
_CARD = (
    rf"(?:(?:the|an?) +)?(?:(?:small|low) +(?P<small>{_SUIT})"
    rf"|(?P<suit>{SUIT}) *(?P<rank>{RANK})|(?P<suit2>{_SUIT}) +(?P<rank2>{_RANK})"
    rf"|(?P<rank3>{_RANK})(?: +of +| *)(?P<suit3>{_SUIT}))"
)
_VERB = r"(?:dropped|played|led|discarded|followed|showed +out|shown +out|ruffed)"
_BOTH = r"(?:both(?: +(?:defenders|opponents))?|everyone|everybody)(?= +followed)"
START = (
    rf"(?<![a-z0-9/-])(?:(?P<seat>north|east|south|west|[nesw])|{_BOTH})(?: *: *| +)(?:has +)?"
    rf"(?={_VERB}{_END})"
)
_AND = rf"(?: *,| *&| +and| +then)+ *(?={_VERB}{_END})"
_ONE_CARD = rf"(?P<verb>dropped|played|led|discarded|followed +with) +{_CARD}{_END}"
_WHEN = rf" +{_ROUND}(?:{_OF_SUIT}| +round){_END}"
_UNDER = rf" +under +(?:the|my|(?:dummy|declarer)['’]s) +(?P<winner>{_RANK}){_END}"
_SHOWED_OUT = (
    rf"(?:show(?:ed|n) +out +|discarded +|ruffed +)(?:(?:on|to|at) +)?(?:the +)?"
    rf"(?P<round>{_any(_ROUNDS)}){_OF_SUIT}{_END}"
)
_FOLLOWED = (
    rf"followed(?: +(?:low|small|suit))?(?: +to)? +(?P<times>{_any(_TIMES)})"
    rf"(?: +(?:times|rounds?))?(?: +(?:of|in|to))? +(?P<of>{_SUIT}){_END}"
)


def read_glimpses(source: Source, seat: Seat, at: int) -> tuple[list[Glimpse], int]:
    """What is told of one seat from the end of a match of START, and where that ends."""
    glimpses = []
    while True:
        glimpse, at = _read_one(source, seat, at)
        glimpses.append(glimpse)
        if not (more := source.match(_AND, at)):
            return glimpses, at
        at = more.end()


def _read_one(source: Source, seat: Seat, at: int) -> tuple[Glimpse, int]:
    if said := source.match(_SHOWED_OUT, at):
        return ShowOut(seat, SUIT_NAMES[said["of"]], _ROUNDS[said["round"]] - 1), said.end()
    if said := source.match(_FOLLOWED, at):
        small = Small(SUIT_NAMES[said["of"]])
        return Sighting(seat, small, round=_TIMES[said["times"]]), said.end()
    if said := source.match(_ONE_CARD, at):
        card = _card(said)
        manner = next((each for each in Manner if each.value == said["verb"]), Manner.PLAYED)
        if isinstance(card, Small) and manner is Manner.DROPPED:
            manner = Manner.PLAYED  # he would have played it anyway
        end, winner = said.end(), None
        if (under := source.match(_UNDER, end)) and said["verb"] not in ("led", "discarded"):
            winner = RANK_NAMES[under["winner"]]
            if isinstance(card, Card) and winner <= card.rank:
                raise source.malformed((at, under.end()), "cannot be: the card is not lower.")
            manner, end = Manner.DROPPED if isinstance(card, Card) else manner, under.end()
        if not (when := source.match(_WHEN, end)):
            return Sighting(seat, card, manner, under=winner), end
        if when["of"] and SUIT_NAMES[when["of"]] is not card.suit:
            raise source.malformed(
                (at, when.end()), "names two suits. Tell of the show-out and of the card apart."
            )
        return Sighting(seat, card, manner, _ROUNDS[when["round"]], winner), when.end()
    rest = source.match(r"[^;,\n]*", at)
    if rest and (
        out := source.match(rf"show(?:ed|n) +out +(?:in|of|on) +(?P<of>{_SUIT}){_END}", at)
    ):
        suit = SUIT_NAMES[out["of"]].singular
        raise source.malformed(
            out.span(), f"needs its round, as in “showed out on the second {suit}”."
        )
    raise source.malformed(
        rest.span() if rest else (at, at),
        "is not understood. Say it like “dropped the SJ”, “followed low to two spades” "
        "or “showed out on the second heart”.",
    )


def _card(said: re.Match[str]) -> Played:
    if said["small"]:
        return Small(SUIT_NAMES[said["small"]])
    if said["suit"]:
        return played(SUIT_NAMES[said["suit"]], said["rank"])
    rank = RANK_NAMES[said["rank2"] or said["rank3"]]
    return Card(SUIT_NAMES[said["suit2"] or said["suit3"]], rank)
