"""What can be found by name: views, worked examples, bids, commands, saved situations."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from bridgecalc.errors import InputError
from bridgecalc.files import presets
from bridgecalc.finding.boards import event
from bridgecalc.finding.findings import (
    NO_VACANCIES,
    Bearing,
    Finding,
    Lookup,
    MenuChoice,
    SavedChoice,
    Scope,
)
from bridgecalc.finding.holdings import ONE_SUIT
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.cards import Suit
from bridgecalc.model.contracts import Contract, Strain
from bridgecalc.model.measures import STRENGTHS

_SMALL_WORDS = {"a", "an", "and", "as", "at", "by", "for", "in", "my", "of", "or", "the", "to"}
_GAME = dict(zip(Strain, (5, 5, 4, 4, 3), strict=True))
_BID_ON = "was is it worth bidding should we have be been"
_SHORTEST_SLIP = 5  # letters; a shorter word is like too many others


class Topic(NamedTuple):
    finding: Finding
    names: str  # what a player might call it, besides the finding's own words


def _view(words: str, names: str, tab: str, **fields: object) -> Topic:
    bearing = Bearing.NONE if tab in ("deals", "draws", "audit") else Bearing.FOLLOWED
    return Topic(Lookup(words, tab, fields, bearing), names)


def _play(words: str, names: str, north: str, south: str, aim: int) -> Topic:
    fields = ONE_SUIT | {"north": north, "south": south, "aim": str(aim)}
    said = f"{words}: {north} opposite {south}"
    return Topic(Lookup(said, "suit-play", fields, Bearing.IN_THE_WAY), names)


def _layouts(words: str, names: str, missing: str, west: str = "", east: str = "") -> Topic:
    fields = {"view": "layouts", "missing": missing, "west_played": west, "east_played": east}
    return Topic(
        Lookup(words, "splits", fields | NO_VACANCIES | {"share": 50}, Bearing.IN_THE_WAY), names
    )


# What a word means once something is known. These come first then.
_AT_THE_TABLE = (
    _view("How to play the suit: finesse or drop", "line", "suit-play", several="False"),
    _view("Who holds each card", "has where queen king honour", "splits", view="cards"),
)
_VIEWS = (
    _view("Suit splits", "break division missing vacant places spaces", "splits", view="one"),
    _view("Card layouts", "lie", "splits", view="layouts"),
    _view("How two suits split", "", "splits", view="two"),
    _view("Every split, from 2 to 8 missing", "table", "splits", view="overview"),
    _view("Hand patterns", "shape distribution", "patterns", view="PATTERN", filter=""),
    _view("Hand types", "balanced two three suited suiter", "patterns", view="TYPE", filter=""),
    _view("The longest suit", "", "patterns", view="LONGEST", filter=""),
    _view("The shortest suit", "void singleton doubleton", "patterns", view="SHORTEST", filter=""),
    _view("The 560 exact shapes", "", "patterns", view="SHAPE", filter=""),
    _view("A side’s best fit", "trumps misfit", "patterns", view="fit"),
    _view("Total trumps", "law tricks lott", "patterns", view="total-trumps"),
    *(
        _view(d.title, f"{d.word} {' '.join(d.spellings)}", "points", strength=c.name, heat=False)
        for c, d in ((count, count.definition) for count in STRENGTHS)
    ),
    _view("Points against losers", "heat map", "points", heat=True),
    _view("How many hands and deals there are", "number count", "deals", view="deals"),
    _view("How many deals there are, with small cards alike", "", "deals", view="small"),
    _view("How many auctions there are", "number bidding", "deals", view="auctions", after=""),
    _view("The chance of any event", "odds probability", "odds", view="chance"),
    _view("Example deals", "sample random hands", "odds", view="deals"),
    _view("Check an event by dealing", "simulate simulation", "odds", view="check"),
    _view("Suit play", "combination best line", "suit-play", several="False", stepping=False),
    _view("Play a suit card by card", "step", "suit-play", several="False", stepping=True),
    _view("Play several suits together", "combine combining chances", "suit-play", several="True"),
    _play("A simple finesse", "", "AQ", "xx", 2),
    _play("Finesse or drop, with eight cards", "8 ever 9 nine never queen", "AKJxx", "xxx", 5),
    _play("Finesse or drop, with nine cards", "8 eight ever 9 never queen", "AKJxx", "xxxx", 5),
    _play("A double finesse", "", "AQT", "xxx", 3),
    _play("A two-way finesse", "", "AJx", "KTx", 3),
    _play("A safety play", "", "AJ9x", "Kxx", 3),
    _layouts("Restricted choice: missing QJxx, East drops the jack", "", "QJxx", "xx", "J"),
    _view(
        "Compare contracts",
        f"{_BID_ON} game slam make double dummy imps",
        "tricks",
        view="contracts",
    ),
    _view("The best lead", "opening leads defence defense", "tricks", view="leads"),
    _view("Par, and what each side can make", "makeable double dummy", "tricks", view="deal"),
    _view("Poker hands", "flush straight pair", "draws", mode="poker"),
    _view("Poker discards", "", "draws", mode="discard"),
    _view("Any draw from a deck", "pack", "draws", mode="draw"),
    _view("C(n, k)", "binomial choose combinations", "draws", mode="binomial"),
    _view("Any population", "hypergeometric urn raffle", "draws", mode="population"),
    _view("Were these boards dealt fairly?", "audit computer bias random", "audit", view="audit"),
    _view("Browse boards", "records", "audit", view="boards"),
    _view("Make a practice set", "boards bbo teach dealing", "audit", view="set"),
)
# Other words for some commands, by a word of the command's name.
_COMMANDS = {
    "larger": "bigger zoom font size",
    "smaller": "zoom font size",
    "dark": "theme night",
    "light": "theme",
    "colours": "theme colors",
    "shortcuts": "keys help",
    "about": "help",
    "reference": "print booklet card pocket scoring",
    "handout": "lesson teach",
    "export": "csv excel spreadsheet picture",
    "files": "pbn lin",
    "script": "dealer",
    "clear": "reset new forget",
    "quit": "exit",
    "screen": "big large",
}


def read_names(text: str, scope: Scope, *, slips: bool = False) -> list[Finding]:
    """Whole names first, then whole words, then beginnings. `slips` forgives a misspelling."""
    typed, topics = _words(text), [*_of_the_moment(scope), *_VIEWS, *_of_the_window(scope)]
    with suppress(InputError):  # a spoilt file of examples is complained of where it is used
        topics += _examples()
    own = [_words(topic.finding.words) for topic in topics]
    every = [[*name, *_words(topic.names)] for name, topic in zip(own, topics, strict=True)]
    if slips:
        typed = [_mended(word, {word for words in every for word in words}) for word in typed]
    ranked = [
        (_closeness(typed, name, words), topic.finding)
        for topic, name, words in zip(topics, own, every, strict=True)
        if typed and _begin(typed, words)
    ]
    return [finding for _, finding in sorted(ranked, key=lambda each: each[0], reverse=True)]


def _closeness(typed: list[str], name: list[str], words: list[str]) -> tuple[bool, ...]:
    is_phrase = len(typed) > 1 and " ".join(typed) in " ".join(name)
    return typed == name, is_phrase, set(typed) <= set(words), _begin(typed, name)


def _begin(typed: list[str], words: list[str]) -> bool:
    return all(any(word.startswith(start) for word in words) for start in typed)


def _words(text: str) -> list[str]:
    words = re.findall(r"\w+|[♠♥♦♣]", re.sub(r"['’]|(?<=pre)-", "", text.casefold()))
    kept = [word for word in words if word not in _SMALL_WORDS] or words
    return [word.removesuffix("s") if len(word) > 3 else word for word in kept]


def _mended(word: str, known: Iterable[str]) -> str:
    alike = get_close_matches(word, known, 1, 0.8) if len(word) >= _SHORTEST_SLIP else []
    return alike[0] if alike else word


def _of_the_moment(scope: Scope) -> Iterator[Topic]:
    if not scope.is_blank:
        yield from _AT_THE_TABLE
        yield from _worth_bidding(scope)
    for suit in Suit:
        if not scope.is_blank:
            fields = scope.any_missing | {"suit": suit.name}
            yield _view(f"How the {suit.plural} split", "break", "splits", **fields)
            fields = {"suit": suit.name, "several": "False"}
            yield _view(f"How to play the {suit.plural}", "finesse drop", "suit-play", **fields)
        yield _view(f"Length in {suit.plural}", "", "patterns", view="length", suit=suit.name)


def _worth_bidding(scope: Scope) -> Iterator[Topic]:
    """Game and slam in the board's strain, each against the level below."""
    if play := scope.board.play:
        strain, game = play.contract.strain, _GAME[play.contract.strain]
        for name, levels in (
            ("game", (min(play.contract.level, game - 1), game)),
            ("slam", (game, 6)),
        ):
            low, high = (Contract(level, strain) for level in levels)
            words = f"Was {name} worth bidding? {high.words} against {low.words}"
            yield _view(words, _BID_ON, "tricks", view="contracts", contracts=f"{low}, {high}")


def _of_the_window(scope: Scope) -> Iterator[Topic]:
    for name in scope.saved:
        yield Topic(SavedChoice(f"Open “{name}”", name), "")
    for name in scope.commands:
        others = (names for word, names in _COMMANDS.items() if word in name.lower().split())
        yield Topic(MenuChoice(name), " ".join(others))


@cache
def _examples() -> tuple[Topic, ...]:
    return tuple(_read_examples())


def _read_examples() -> Iterator[Topic]:
    for draw in presets.draw_examples():
        yield _view(draw.name, "", "draws", example=draw.name)
    for bid in presets.bids():
        name = f"{bid.group} {bid.name}".strip()
        yield Topic(event(f"{name}: how often it comes up", f"N: {bid.description}"), "opening bid")
    for example in presets.examples():
        fields = {"events": list(map(list, example.events)), "view": "chance"}
        board = parse_board(example.given)
        yield Topic(Lookup(example.name, "odds", fields, Bearing.IN_THE_WAY, board), "example")
