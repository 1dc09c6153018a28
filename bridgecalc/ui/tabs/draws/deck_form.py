"""What the forms about a deck of cards have in common."""

from bridgecalc.errors import blame
from bridgecalc.model.cards import Card, Hand
from bridgecalc.model.draws.draw import check_apart
from bridgecalc.ui.form import Form
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.tabs.draws.fields import CardsField, GroupField

_MARKS = {"removed": "out", "seen": "seen", "hold": "held"}


class DeckForm(Form):
    """A form with piles of cards (removed, seen, held). A card is in one pile at most."""

    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self.piles: dict[str, CardsField] = {}

    def add_pile(self, name: str, label: str, text: str = "", letters: int = 9) -> None:
        kind = GroupField if name == "removed" else CardsField
        self.piles[name] = self.add(name, label, kind(text, "none", self.marks, letters))
        self.piles[name].taken.connect(self._give_up)

    def marks(self) -> dict[Card, str]:
        return {card: _MARKS[name] for name, pile in self.piles.items() for card in pile.legible}

    def read_piles(self) -> dict[str, Hand]:
        read: dict[str, Hand] = {}
        for name, pile in self.piles.items():
            with blame(name):
                cards = pile.cards
            for earlier in read.values():
                check_apart(earlier, cards, field=name)
            read[name] = cards
        return read

    def _give_up(self, cards: Hand) -> None:
        """Cards picked for one pile leave the others."""
        with self.quietly():
            for pile in self.piles.values():
                if pile is not self.sender() and pile.legible & cards:
                    pile.set_cards(pile.legible - cards)
