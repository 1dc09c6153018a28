"""One of every kind of answer that prints: a tab, what is known, and the form's fields."""

from tests.double_dummy import HAS_SOLVER

HANDS = "N: AT432.K32.Q32.32; S: K987.AQ4.AK4.A54"
PLAYED = f"{HANDS}; auction: N P P 1NT P 2H P 2S P 3NT P 4S AP; play: S5 2 J K, S7 6"
DESCRIBED = "N: AKJxx...; EW: has SQ; E: 6 hearts, 5-10 hcp"

ANSWERS = {
    "splits": ("splits", "", {}),
    "splits, known": ("splits", DESCRIBED, {}),
    "overview": ("splits", "", {"view": "overview", "directed": True}),
    "two suits": ("splits", "", {"view": "two"}),
    "layouts": ("splits", "", {"missing": "QJxx"}),
    "layouts, played": ("splits", "", {"missing": "QTxxx", "west_played": "x", "east_played": "x"}),
    "who holds": ("splits", PLAYED, {"view": "cards"}),
    "step by step": ("splits", PLAYED, {"view": "story"}),
    "patterns": ("patterns", "", {}),
    "hand types": ("patterns", DESCRIBED, {"view": "TYPE"}),
    "total trumps": ("patterns", "", {"view": "total-trumps"}),
    "points": ("points", DESCRIBED, {}),
    "heat map": ("points", "", {"heat": True}),
    "deals": ("deals", "", {}),
    "auctions": ("deals", "", {"view": "auctions", "after": "1NT P"}),
    "either": ("odds", HANDS, {"events": [["", "(W: has SQ) or (EW: 2-2 in spades)"]]}),
    "an auction": ("odds", "S: 12 hcp", {"events": [["", "auction: N 1NT P 3NT"]]}),
    "example deals": ("odds", DESCRIBED, {"view": "deals"}),
    "example deals, played": ("odds", PLAYED, {"view": "deals"}),
    "fourteen deals": ("odds", "", {"view": "deals", "deals": 14}),
    "deals with an auction": (
        "odds",
        "auction: N P",
        {"events": [["", "auction: N P 1S"]], "view": "deals", "narrow": True},
    ),
    "suit play": ("suit-play", "", {}),
    "suit play, played": ("suit-play", PLAYED, {}),
    "card by card": ("suit-play", "", {"stepping": True}),
    "IMPs": ("suit-play", "", {"aim": "IMPS"}),
    "several suits": ("suit-play", "", {"several": "True"}),
    "a practice set": ("audit", "S: 20 hcp", {"view": "set"}),
    **{
        mode: ("draws", "", {"mode": mode})
        for mode in ("yarborough", "draw", "poker", "discard", "binomial", "population")
    },
}
SOLVED = {
    "contracts": ("tricks", "", {"deals": 4}),
    "leads": ("tricks", "", {"view": "leads", "deals": 4}),
    "whole deal": ("tricks", "", {"view": "deal"}),
}
if HAS_SOLVER:
    ANSWERS |= SOLVED
