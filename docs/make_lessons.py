"""Make the model lessons in resources/lessons.

Their answers are taken from the window, as a teacher's are, and every figure in their text is
computed here. tests/ui/test_model_lessons.py checks both.
"""

import os
import tempfile
import time
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from PySide6.QtWidgets import QApplication

from bridgecalc import odds, splits
from bridgecalc.files.atomic import write_atomically
from bridgecalc.files.handouts.file import KIND, HandoutFile
from bridgecalc.files.settings import Settings
from bridgecalc.model.board.auction_text import parse_auction
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.card_text import parse_cards
from bridgecalc.model.cards import Seat, Suit
from bridgecalc.model.contracts import Vulnerability
from bridgecalc.model.one_suit.text import parse_suit_cards
from bridgecalc.reports.handouts.cards import read_suits
from bridgecalc.reports.handouts.handout import Handout
from bridgecalc.reports.handouts.items import (
    Item,
    KeptAnswer,
    OwnHeading,
    OwnText,
    Quiz,
    ShownBoard,
    ShownSuit,
)
from bridgecalc.reports.style import Style
from bridgecalc.ui.app import start_application
from bridgecalc.ui.printing.handout.asking import answer_in_view
from bridgecalc.ui.window import Window

FOLDER = Path(__file__).parents[1] / "resources" / "lessons"
DEFENDERS = frozenset({Seat.EAST, Seat.WEST})


def percent(chance: Fraction) -> str:
    return Style().cell(chance)


def suit(*hands: str, symbol: Suit, caption: str = "", quiz: Quiz | None = None) -> ShownSuit:
    """The hands go clockwise from North."""
    holdings = tuple(parse_suit_cards(hand) if hand else None for hand in hands)
    return ShownSuit(holdings, symbol, caption=caption, quiz=quiz)


def board(deal: tuple[str, ...], calls: str, lead: str, quiz: Quiz) -> ShownBoard:
    auction, (card,) = parse_auction(calls), parse_cards(lead)
    hands, play = tuple(map(read_suits, deal)), auction.play
    return ShownBoard(
        hands, DEFENDERS, auction.dealer, Vulnerability.NONE, auction, play, card, quiz=quiz
    )


class Asker:
    """A window whose forms start afresh for each answer."""

    def __init__(self, home: Path) -> None:
        self._window = Window(Settings(home))
        self._window.show()
        self._fresh = {
            key: self._window.tabs.tab(key).form.state() for key in ("splits", "suit-play")
        }

    def answer(self, key: str, fields: Mapping[str, object], known: str = "") -> KeptAnswer:
        """With its table, and neither its chart nor its own words for what was asked."""
        window = self._window
        window.known.open_board(parse_board(known))
        tab = window.tabs.open(key)
        tab.form.restore({**self._fresh[key], **fields})
        while tab.busy:
            QApplication.processEvents()
            time.sleep(0.01)
        return replace(answer_in_view(window), shows_question=False, shows_chart=False)

    def play(self, north: str, south: str, tricks: int) -> KeptAnswer:
        """The best line, in one sentence."""
        answer = self.answer("suit-play", {"north": north, "south": south, "aim": str(tricks)})
        return replace(answer, shows_table=False)


def eight_ever(ask: Asker) -> list[Item]:
    eight, nine = "N: has SA SK SJ S6 S5; S: has S4 S3 S2; NS: 8 spades", "EW: 4 spades, has SQ"
    onside = odds("W: has SQ, 2-3 spades", given=eight)
    doubleton = odds("(W: has SQ, 2 spades) or (E: has SQ, 2 spades)", given=eight)
    falls = odds("(W: has SQ, 1-2 spades) or (E: has SQ, 1-2 spades)", given=nine)
    finessed = odds("(W: has SQ, 1-3 spades) or (E: has SQ, 1 spade)", given=nine)
    deal = ("KJ62.86.AQ42.J75", "4.AQJT92.765.843", "AT953.74.KJ3.KQ6", "Q87.K53.T98.AT92")
    ours = f"N: {deal[0]}; S: {deal[2]}"
    both_low = f"{ours}; West followed to two spades; East followed to one spade"
    with_east = odds("E: has SQ", given=both_low)
    with_west = odds("W: has SQ", given=f"E: 6 hearts; {both_low}")
    return [
        OwnText(
            "You have the ace, king and jack of a suit, and the queen is missing. Do you finesse, "
            "or cash the ace and king and hope that she falls? Count the cards in your two hands. "
            "With eight, finesse: “ever”. With nine, play for the drop: “never”."
        ),
        OwnHeading("Eight ever"),
        suit("AKJ65", "", "432", "", symbol=Suit.SPADES),
        OwnText(
            "Cash the ace, in case the queen is bare. Come to hand in another suit, and lead "
            f"towards the jack. That brings in all five tricks {percent(onside)} of the time. "
            f"Cashing the ace and king brings them in only {percent(doubleton)} of the time.\n"
            "Why? Five missing cards usually split 3-2, and the hand with three of them is the "
            "likelier to hold the queen. She will not often fall in two rounds."
        ),
        replace(ask.answer("splits", {"missing": "5"}), shows_chart=True),
        OwnHeading("Nine never"),
        suit("AKJ76", "", "5432", "", symbol=Suit.SPADES),
        OwnText(
            f"Cash the ace and king. The queen falls {percent(falls)} of the time. Cashing the ace "
            f"and then finessing makes five tricks {percent(finessed)} of the time.\n"
            f"The suit splits 2-2 in only {percent(splits(4).probability('2-2'))} of deals, so why "
            "is the drop better? You need not choose until both have followed to the ace, and West "
            "has followed to the second round. By then the queen is the only card still out:"
        ),
        suit("AKJ76", "Q8", "5432", "T9", symbol=Suit.SPADES, caption="The king wins"),
        suit("AKJ76", "8", "5432", "QT9", symbol=Suit.SPADES, caption="The finesse wins"),
        OwnText(
            "You have seen two of West’s cards and one of East’s. West has 11 places left for the "
            f"queen and East has 12, so East holds her {percent(with_east)} of the time."
        ),
        OwnHeading("When to break the rule"),
        OwnText(
            "“Nine never” is a close thing, and any real clue outweighs it. A defender who has bid "
            "a long suit has few places left for the queen: finesse against his partner. “Eight "
            "ever” is much firmer. Give it up only if you can place the queen behind the jack, or "
            "cannot afford to lose the lead to that defender."
        ),
        OwnHeading("Try these", new_page=True),
        replace(
            ask.play("AKJ5", "6432", 4),
            quiz=Quiz(
                "Dummy has ♥AKJ5 and you have ♥6432, with plenty of entries. How do you play for "
                "four tricks?",
                "Eight cards between the two hands: finesse. It makes no difference that they are "
                "divided 4-4.",
            ),
        ),
        suit(
            *("AKJ872", "", "543", ""),
            symbol=Suit.DIAMONDS,
            quiz=Quiz(
                "You cash the ace, and both follow low. You come to hand and lead another diamond, "
                "and West plays the ten. The opponents have not bid. The king, or the jack?",
                "The king. You have nine cards and no clue, and the ten tells you nothing: West "
                "would play it with the queen or without her.",
            ),
        ),
        suit(
            *("AKJ87", "", "6543", ""),
            symbol=Suit.CLUBS,
            quiz=Quiz(
                "You cash the ace, and East shows out. What now?",
                "Come to hand and finesse the jack. The rule is for when you have to guess, and "
                "here you know that West has the queen. He must still make one trick, as he began "
                "with ♣Q1092.",
            ),
        ),
        board(
            deal,
            "E 2H 2S P 4S AP",
            "H3",
            Quiz(
                "East’s opening is a weak two, with six hearts. The defenders take two hearts and "
                "the ace of clubs, and you win the next club. You cannot afford to lose a trump. "
                "How do you play them?",
                "Cash the ace of spades, then lead towards dummy and finesse the jack. East has "
                "six hearts and West three. Once West has followed to two spades and East to one, "
                "West has 8 places left for the queen and East has 6. Counting those two suits, "
                f"the finesse wins {percent(with_west)} of the time: nine cards, but finesse.",
            ),
        ),
    ]


def restricted_choice(ask: Asker) -> list[Item]:
    missing = "EW: 4 spades, has SQ SJ"
    bare = odds("E: 1 spade, has SJ", given=missing)
    both = odds("E: 2 spades, has SQ SJ", given=missing)
    finesse = bare / (bare + both / 2)
    split = "EW: 5 diamonds, has DK DQ"
    one_onside = odds("(W: has DK) or (W: has DQ)", given=split)
    six = "EW: 6 clubs, has CJ CT"
    short = odds("E: 2 clubs, has CJ; W: has CT", given=six)
    three = odds("E: 3 clubs, has CJ CT", given=six)
    deal = ("K74.AT62.853.KJ5", "J965.Q.QT92.9742", "AQ2.K9853.764.AQ", "T83.J74.AKJ.T863")
    played = {"missing": "QJxx", "west_played": "xx", "east_played": "J"}
    return [
        OwnText(
            "When a defender plays one of two equal cards, such as the queen and the jack, he is "
            "less likely to hold the other. With both, he could have played either. With only one, "
            "he had no choice. So assume that he had none."
        ),
        OwnHeading("The classic position"),
        suit("AT965", "", "K432", "", symbol=Suit.SPADES),
        OwnText(
            "You cash the king: West plays low, and East drops the jack. You lead towards dummy, "
            "and West plays low again. “Nine never” says to play the ace. Here it is wrong: "
            "finesse the ten. Only two layouts are left."
        ),
        suit("AT965", "J", "K432", "Q87", symbol=Suit.SPADES, caption="The finesse wins"),
        suit("AT965", "QJ", "K432", "87", symbol=Suit.SPADES, caption="The ace wins"),
        OwnText(
            f"East is dealt the bare jack {percent(bare)} of the time, and queen-jack alone "
            f"{percent(both)} of the time, which is a little more. But with both he would have "
            f"played the queen half the time. That leaves only {percent(both / 2)} in which he has "
            "both and you see the jack. The finesse is nearly twice as good as the ace."
        ),
        replace(ask.answer("splits", played), shows_chart=True),
        OwnHeading("Another way to see it"),
        OwnText(
            "Make your plan before you see which honour falls. Always finessing wins against the "
            "bare queen and against the bare jack: two layouts. Always playing the ace wins "
            "against the queen and jack together: one layout."
        ),
        OwnHeading("When it does not apply"),
        OwnText(
            "The two cards must be equals, and the defender must have been free to play either. If "
            "you hold the jack yourself, the queen has no equal, and “nine never” stands."
        ),
        OwnHeading("Try these", new_page=True),
        suit(
            *("AJT9", "", "5432", ""),
            symbol=Suit.DIAMONDS,
            quiz=Quiz(
                "You need three tricks. You finesse the jack, and East wins with the king. Later "
                "you lead towards dummy again, and West plays low. The ace, or the ten?",
                "The ten. With the king and queen, East might have won with the queen, so his king "
                "suggests that West has her. Finessing twice fails only when East has both, and "
                f"makes three tricks {percent(one_onside)} of the time.",
            ),
        ),
        suit(
            *("AKQ9", "", "432", ""),
            symbol=Suit.CLUBS,
            quiz=Quiz(
                "You cash the ace and king. West plays low twice; East plays low, and then the "
                "jack. You come to hand and lead the third club, and West plays low. The queen, or "
                "the nine?",
                "The nine. The jack and ten are equals, and with both East might have played the "
                f"ten. The finesse wins {percent(short / (short + three / 2))} of the time.",
            ),
        ),
        replace(
            ask.play("AKQT", "432", 4),
            quiz=Quiz(
                "Now dummy has ♣AKQ10 and you have ♣432, with plenty of entries. How do you play "
                "for four tricks?",
                "Only the jack is missing, so no defender has a choice between equal honours. If "
                "nobody shows out, play for the drop.",
            ),
        ),
        board(
            deal,
            "S 1H P 3H P 4H AP",
            "DA",
            Quiz(
                "The defenders take three diamonds, and West switches to a spade. You win in hand "
                "and cash the king of hearts: four from West, queen from East. How do you go on?",
                "Lead a heart, and finesse the ten if West plays low. The queen and jack are "
                "equals, so it does not matter which of them you saw. Counting the trumps alone, "
                f"the finesse wins {percent(finesse)} of the time. Note that you cashed the king "
                "first, to keep dummy’s ace and ten for a finesse.",
            ),
        ),
    ]


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    start_application()
    lessons = {"Eight ever, nine never": eight_ever, "Restricted choice": restricted_choice}
    with tempfile.TemporaryDirectory() as home:
        ask = Asker(Path(home))
        for name, make in lessons.items():
            path = FOLDER / f"{name.lower().replace(',', '').replace(' ', '-')}.{KIND}"
            items = {str(number): item for number, item in enumerate(make(ask), 1)}
            write_atomically(path, HandoutFile(path).packed(Handout(name, name, items)))


if __name__ == "__main__":
    main()
