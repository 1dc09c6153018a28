"""What the dictionary says about itself."""

from collections.abc import Sequence

from bridgecalc.reports.dictionary.entries import DictionaryEntry
from bridgecalc.reports.suit_play.assumptions import ASSUMPTIONS

TITLE = "A dictionary of suit combinations"

GUIDE = (
    (
        "Finding a holding",
        "Put the longer hand North. Turn to the honours that you lack, from the ace to the "
        "jack, and the number of cards that you hold; or look North’s cards up in the index. "
        "Touching cards may change hands: AQxx opposite Kxx has the figures of AKxx opposite "
        "Qxx, and is played in the same way with the king and queen exchanged.",
    ),
    (
        "Small cards",
        "“x up to 7” means that each x may be any card up to the seven, and the figures will be "
        "exactly those shown. With better spots they are at least as good. A ten or nine that "
        "changes nothing by itself has no entry of its own, and the index leads to the entry "
        "without it; together with other good spots it may add a little.",
    ),
    (
        "If it is not here",
        "Holdings with no trick in doubt are left out, and nines and eights are given only in the "
        "commonest. Take the entry with fewer spots, or type your cards into bridgecalc’s Suit "
        "play tab.",
    ),
    (
        "Chances and lines",
        "Each row is the best chance of at least so many tricks, down to the number that is "
        "certain. Avg is the most tricks on average. A bar joins the figures that one line of "
        "play gives; a second bar is another line, such as a safety play. The words give the main "
        "variations: cover an honour when you can, and play from the top when they run out. The "
        "Suit play tab has every variation, card by card.",
    ),
    (
        "Matchpoints",
        "The line for the average is also unbeaten at matchpoints, unless the entry gives "
        "another. That is worked out with the lowest spots.",
    ),
    ("What is assumed", f"Nothing is known from the bidding or the other suits. {ASSUMPTIONS}"),
)
LOWER_BOUND = "A figure marked ≥ is the most that the search found: another line may do better."


def about(entries: Sequence[DictionaryEntry]) -> str:
    proved = all(aim.proved for entry in entries for aim in entry.aims)
    return (
        f"The best play of {len(entries):,} holdings. Every chance is counted exactly, and then "
        f"rounded. {'No line does better against the best defence.' if proved else LOWER_BOUND}"
    )
