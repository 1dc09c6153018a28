"""The tables of words that the grammar names, each word with what it means."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import TypeVar

from bridgecalc.model.card_text import RANK_MARKS, SUIT_NAMES
from bridgecalc.model.cards import HAND_SIZE, Rank, Seat, Side, Suit
from bridgecalc.model.measures import Count
from bridgecalc.model.situation.reading.phrase import Bound, How, Subject
from bridgecalc.model.situation.terms import Balance, Not, Sign
from bridgecalc.model.situation.wording import SUIT_GROUPS
from bridgecalc.model.words import spelled

Value = TypeVar("Value")


class Joint(Enum):
    """The words between phrases."""

    STOP = auto()
    COMMA = auto()
    AND = auto()
    OR = auto()
    COMMA_OR = auto()
    NOR = auto()
    NOT = auto()  # denies one term
    NO = auto()  # denies all that "or" joins to it
    HAS_NOT = auto()  # the same, as a verb
    DENIES = auto()  # the same, and longer suits too
    BOTH = auto()
    EITHER = auto()
    VERB = auto()
    IF = auto()
    MAYBE = auto()  # a whole phrase that rules nothing out
    OPEN = auto()
    CLOSE = auto()


DENIALS = (Joint.NOT, Joint.NO, Joint.HAS_NOT, Joint.DENIES)


def _table(lists: Mapping[Value, str]) -> dict[str, Value]:
    return {words: value for value, many in lists.items() for words in many.split(" / ")}


def _each(firsts: str, seconds: str) -> str:
    return " / ".join(f"{a} {b}" for a in firsts.split(" / ") for b in seconds.split(" / "))


def _spellings(count: Count) -> set[str]:
    word, noun = count.definition.word, count.definition.noun
    return {word, word.removesuffix("s"), noun, f"{noun}s", *count.definition.spellings}


def _side_names(side: Side) -> list[str]:
    orders = [side.seats, side.seats[::-1]]
    spelt = [gap.join(s.word for s in seats) for seats in orders for gap in ("", " ", " - ", "/")]
    letters = [gap.join(s.letter for s in seats) for seats in orders for gap in ("", "-", "/", "+")]
    return [name.lower() for name in spelt + letters if name != "WE"]  # "we" may be either side


COUNTS = {
    name: count
    for count in Count
    if count not in (Count.CARDS, Count.FIT)  # these have rules of their own
    for name in _spellings(count)
} | dict.fromkeys(("high card pts", "highs"), Count.HCP)
COUNTS |= dict.fromkeys(("kc", "kcs"), Count.KEYCARDS)
COUNTS |= dict.fromkeys(("ctrl", "ctrls"), Count.CONTROLS)
COUNTS |= dict.fromkeys(
    _each("points / pts / total points", "including length / counting length").split(" / "),
    COUNTS["total points"],
)

_TEENS = ("fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_SPELT = (
    {"zero": 0}
    | {spelled(number): number for number in range(1, HAND_SIZE + 1)}
    | {word: number for number, word in enumerate(_TEENS, HAND_SIZE + 1)}
    | {
        f"{word} {spelled(units) if units else ''}": tens + units
        for word, tens in (("twenty", 20), ("thirty", 30), ("forty", 40))
        for units in range(10)
    }
)
_GROUPS = SUIT_GROUPS | {
    "red": (Suit.HEARTS, Suit.DIAMONDS),
    "black": (Suit.SPADES, Suit.CLUBS),
}
_HONOURS = [rank for rank in Rank if rank >= Rank.TEN]
_SPOTS = {rank.word: rank for rank in Rank if rank <= Rank.TEN}
_SIDES = {name: side for side in Side for name in _side_names(side)}
_HAND = "hand / player / seat"
_DOES_NOT = "does not / doesn't / doesnt / do not / don't / dont / did not / didn't"
_LACKS = (
    f"lacks / lack / lacking / without / w/o / {_each(_DOES_NOT, 'have / hold')} / "
    f"{_each('''cannot / can't / can not''', 'have / hold')} / hasn't / hasn't got / haven't got"
    " / has not got / have not got"
)
_MUST = "must / will / is known to / turns out to / needs to / has to / to"
VERBS = (
    "has / have / had / holds / hold / held / having / holding / has got / is / are / was / were / "
    f"{_each('started / starts / start / began / begins', 'with / life with')} / "
    f"{_each('is / was / are / were / has been / have been', 'dealt')} / "
    f"{_each('has / have / had', 'shown up with / turned up with / started with')} / "
    f"{_each('turns / turned / shows / showed', 'up with')} / is marked with / "
    "picks up / picked up / gets / own / owns / owned / total / totals / is looking at / "
    f"{_each(_MUST, 'have / hold / be')} / "
    "counts out to / shows / showed / has shown / promises / promised / has promised / "
    "contains / contain / being"
)
_CHANCES = "chance / chances / odds / probability / likelihood"
_THE_CHANCE = " / ".join(
    (_CHANCES, _each("the / what is the / what's the / what are the", _CHANCES))
)
_JOINTS = {
    Joint.STOP: f"; / \n / {_each(_THE_CHANCE, 'that / of')} / how often / how often does / "
    f"how likely is it that / {_each('we / i', 'need / want / hope / know / know that')} / "
    "suppose / suppose that / assume / assume that",
    Joint.COMMA: ", / , and / , with / , but / , while / , plus / , including / , whereas",
    Joint.AND: "and / & / && / with / w/ / but / plus / while / as well as / together with / "
    "along with / including / and with / but with",
    Joint.OR: "or / | / || / or else / and/or",
    Joint.COMMA_OR: ", or / ; or / , or else",
    Joint.NOR: "nor / , nor",
    Joint.NOT: "not / ! / it is not true that / it is not so that",
    Joint.NO: "no / neither / without / w/o / is not / isn't / are not / aren't / anything but / "
    "never / except / except for / excluding",
    Joint.HAS_NOT: _LACKS.replace("without / w/o / ", ""),
    Joint.DENIES: "denies / deny / denied / denying",
    Joint.BOTH: "both",
    Joint.EITHER: "either",
    Joint.VERB: f"{VERBS} / also / he / she / a hand with / a hand of",
    Joint.IF: "if / when / given that / assuming / assuming that / provided / provided that",
    Joint.OPEN: "(",
    Joint.CLOSE: ")",
}
_OF_THE_FOUR = _each("of the / of the four", "hands / players")
_EVERY_SEAT = {
    How.SOME: f"{_each('any / some / at least one / one', _HAND)} / someone / somebody / anyone / "
    f"anybody / a player / {_each('one / any / at least one', _OF_THE_FOUR)}",
    How.EACH: f"{_each('every / each', _HAND)} / everyone / everybody / "
    f"{_each('all / all four / all 4 / all the', 'hands / players / seats')} / "
    f"{_each('each / every one', _OF_THE_FOUR)}",
    How.NONE: f"{_each('no', _HAND)} / nobody / no one / "
    f"{_each('none of the / none of the four', 'hands / players')}",
}
_AT_LEAST = "at least / upwards of / min / min. / minimum / minimum of / a minimum of"
_AT_MOST = "at most / max / max. / maximum / maximum of / a maximum of"
_MORE = "more than / greater than / longer than / over / above"
_FEWER = "fewer than / less than / shorter than / under / below"

TABLES: dict[str, Mapping[str, object]] = {
    "joint": _table(_JOINTS),
    "lacks": dict.fromkeys(f"{_LACKS} / missing".split(" / ")),
    "verb": dict.fromkeys(VERBS.split(" / ")),
    "before_verb": dict.fromkeys(f"{VERBS} / {_LACKS} / denies".split(" / ")),
    # Seats and sides
    "seat": {name.lower(): seat for seat in Seat for name in (seat.word, seat.letter)},
    "side": _SIDES,
    "holder": {seat.word.lower(): Subject((seat,)) for seat in Seat}
    | {name: Subject((side,)) for name, side in _SIDES.items()},
    "initial": {seat.letter.lower(): Subject((seat,)) for seat in Seat},
    "only_before_colon": _table(
        {Subject((Side.NS,)): "n s / s n", Subject((Side.EW,)): "we / e w / w e"}
    ),
    "table": _table({Subject(tuple(Seat), how): words for how, words in _EVERY_SEAT.items()}),
    # Numbers
    "spelt": _SPELT,
    "before": _table(
        {
            Bound.AT_LEAST: f"{_AT_LEAST} / >= / ≥ / {_each('no / not', 'fewer than / less than')}",
            Bound.AT_MOST: f"{_AT_MOST} / up to / limited to / <= / ≤ / "
            f"{_each('no / not', 'more than')}",
            Bound.MORE: f"{_MORE} / >",
            Bound.FEWER: f"{_FEWER} / <",
            Bound.EXACTLY: "exactly / precisely / just / only / = / ==",
        }
    ),
    "or_more": _table(
        {
            Bound.AT_LEAST: f"+ / {_each('or', 'more / longer / greater / higher / above / over')}"
            " / and up",
            Bound.AT_MOST: _each("or", "fewer / less / shorter / lower / below / under"),
            Bound.BETTER: "or better",
        }
    ),
    "after": _table(
        {
            Bound.AT_LEAST: "at least / min / minimum",
            Bound.AT_MOST: "at most / max / maximum",
            Bound.EXACTLY: "exactly / only",
        }
    ),
    "less": _table({Bound.AT_MOST: "<= / ≤", Bound.FEWER: "<"}),
    "count": COUNTS,
    "count_letter": {rank.letter.lower(): Count(rank.plural) for rank in _HONOURS[1:]},
    # Suits
    "suit": {name: suit for name, suit in SUIT_NAMES.items() if name not in tuple("shdc")},
    "suit_word": {name: suit for name, suit in SUIT_NAMES.items() if len(name) > 1},
    "any_suit": SUIT_NAMES,
    "initial_suit": {
        name: suit
        for suit in Suit
        for name in (suit.letter.lower(), f"!{suit.letter.lower()}", suit.symbol)
    },
    "singular": {suit.singular: suit for suit in Suit},
    "plural": {suit.plural: suit for suit in Suit},
    "group": {name + end: suits for name, suits in _GROUPS.items() for end in ("", "s")},
    "one_of_a_group": _GROUPS,
    "one_of_a_pair": {name: suits for name, suits in _GROUPS.items() if len(suits) == 2},
    "pair_of_suits": {
        name + end: suits
        for name, suits in _GROUPS.items()
        for end in ("s", " suits")
        if len(suits) == 2
    },
    "shortage": {
        name + end: length
        for name, length in _table(
            {
                0: "void",
                1: "singleton / stiff / sgl / sing / sing.",
                2: "doubleton / dbltn",
                3: "tripleton",
            }
        ).items()
        for end in ("", "s")
    },
    "balanced": _table(
        {
            Balance.BALANCED: "bal / balanced",
            Balance.SEMIBALANCED: "semibal / semibalanced / semi bal / semi balanced",
            Not(Balance.BALANCED): "unbal / unbalanced / un bal / un balanced",
        }
    ),
    "sign": {sign.value: sign for sign in Sign}
    | {"==": Sign.EQUAL, "≥": Sign.AT_LEAST, "≤": Sign.AT_MOST},
    "longer": _table(
        {
            Sign.MORE: "longer than",
            Sign.FEWER: "shorter than",
            Sign.AT_LEAST: "at least as long as / no shorter than / not shorter than / "
            "longer than or equal to / equal to or longer than",
            Sign.AT_MOST: "no longer than / not longer than / "
            "shorter than or equal to / equal to or shorter than",
            Sign.EQUAL: "as long as / the same length as / equal to",
        }
    ),
    "more": _table(
        {
            Sign.MORE: "more / longer",
            Sign.FEWER: "fewer / less / shorter",
            Sign.AT_MOST: "no more",
            Sign.AT_LEAST: "no fewer",
        }
    ),
    "longer_or_shorter": {"longer": Sign.MORE, "shorter": Sign.FEWER},
    "as_many": _table(
        {
            Sign.EQUAL: "as many / exactly as many / the same number of",
            Sign.AT_LEAST: "at least as many",
            Sign.AT_MOST: "at most as many",
        }
    ),
    # Cards
    "rank_word": {rank.word: rank.letter.lower() for rank in _HONOURS} | {"knave": "j"},
    "rank_letter": {rank.letter.lower(): rank for rank in _HONOURS[1:]},
    "spot_word": {word: rank.letter for word, rank in _SPOTS.items() if rank < Rank.TEN},
    "spot_mark": {mark: mark for mark in RANK_MARKS if mark.isdigit()},
    "ranks_word": {rank.plural: rank for rank in _HONOURS},
    "ten": {"10": Rank.TEN},
    "spelt_spot": _SPOTS | {"deuce": Rank.TWO},
    "spot": _SPOTS | {mark: rank for mark, rank in RANK_MARKS.items() if mark.isdigit()},
    "any_rank": RANK_MARKS | {rank.word: rank for rank in Rank},
    "honour": _table(
        {
            5: "honour / honours / honor / honors",
            3: _each("top", "honour / honours / honor / honors"),
        }
    ),
    "bare": dict.fromkeys(
        ("bare", "stiff", "lone", "blank", "tight", "alone", "exactly", "only"), "bare"
    ),
    "parity": {"even": 0, "odd": 1},
    "times": {"once": 1, "singly": 1, "twice": 2, "doubly": 2, "three times": 3},
    "ordinal": _table(
        {
            2: "second / 2nd",
            3: "third / 3rd",
            4: "fourth / 4th",
            5: "fifth / 5th",
            6: "sixth / 6th",
            7: "seventh / 7th",
        }
    ),
}
