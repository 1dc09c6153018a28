"""What a player does with no instructions, and what therefore goes without saying.

He plays from the top: his highest card, the short hand's among equals, and low from the other hand.
He leads from a hand that needs no entry if he can. Once a defender shows out he can place every
card, and makes no mistake. With entries to spare, he leads toward a top card that is no winner.
"""

from bridgecalc.model.suit_play.entry_game import PLACE_BITS
from bridgecalc.model.suit_play.game import NO_CARD, Goals, Option, SuitTurn
from bridgecalc.model.suit_play.search import Search


class Instinct:
    def __init__(self, search: Search, *, careless: bool = False) -> None:
        """A `careless` player never leads toward a card, and blocks a suit if he can. He shows
        where care is worth a word."""
        self._careless = careless
        self._search = search
        self._known: dict[
            SuitTurn, tuple[Goals, Goals]
        ] = {}  # the goals asked about, and those met

    def meets(self, turn: SuitTurn, goals: Goals) -> Goals:
        """Those of the goals that instinct meets against any defence, from the start of a trick."""
        sure = 0 if turn.leads else turn.sure
        asked, met = self._known.get(turn) or (sure | turn.impossible, sure)
        if unknown := goals & ~asked:
            tries, kept = self._tries(turn), unknown
            for option, top in tries:
                kept = self._after(turn, option, kept, top)
            met |= kept if tries else 0
            self._known[turn] = (asked | unknown, met)
        return goals & met

    def finishes(self, turn: SuitTurn, third: Option, goals: Goals) -> bool:
        """Whether it meets all of the goals, once third hand has played this card."""
        return self._after(turn, third, goals, None) == goals

    def _after(self, turn: SuitTurn, option: Option | None, goals: Goals, top: int | None) -> Goals:
        """`top` is the card in third hand that the lead is meant for."""
        if option is None:
            return 0
        for tested, shift, after, run in self._search.game.replies(turn, option):
            if asked := (goals & tested) >> shift:
                if run == NO_CARD and not (self._careless and after.leads and not any(after.out)):
                    blockable = asked & after.eased.sure if self._careless and after.eased else 0
                    met = self._search.possible(after, asked ^ blockable) | self.meets(
                        after, blockable
                    )
                elif after.trick:
                    met = self._after(after, self._third(after, top), asked, None)
                else:
                    met = self.meets(after, asked)
                goals ^= (asked ^ met) << shift
        return goals

    def _tries(self, turn: SuitTurn) -> list[tuple[Option | None, int | None]]:
        """Two, if the hands are equally long and their best cards are equals."""
        hands = {north: hand for north, hand in ((True, turn.north), (False, turn.south)) if hand}
        bits, order = _place_bits(turn), 1 if self._careless and turn.leads else -1
        merits = {north: (hand[-1] >> bits, order * len(hand)) for north, hand in hands.items()}
        tries: list[tuple[Option | None, int | None]] = []
        for top in (north for north in hands if merits[north] == max(merits.values())):
            able = [north for north in (top, not top) if north in hands and _cost(turn, north) < 2]
            if not self._careless and not turn.leads and any(turn.out[hands[top][-1] :]):
                able.reverse()
            leader = min(able, key=lambda north: _cost(turn, north), default=None)
            if leader is top:
                tries.append((self._option(turn, top, hands[top][-1]), None))
            elif leader is not None:
                tries.append((self._option(turn, leader, hands[leader][0]), hands[top][-1]))
        return tries

    def _third(self, turn: SuitTurn, top: int | None) -> Option | None:
        assert turn.trick is not None
        north_led, led, second = turn.trick
        hand = (turn.south if north_led else turn.north) or (NO_CARD,)
        wins = top is not None and top > led and top >> _place_bits(turn) > second
        return self._option(turn, not north_led, hand[-1] if wins else hand[0])

    def _option(self, turn: SuitTurn, north: bool, card: int) -> Option | None:
        """None where a line is committed to some other card."""
        options = self._search.game.options(turn)
        return next((o for o in options if o.north is north and o.level == card), None)


def _place_bits(turn: SuitTurn) -> int:
    return PLACE_BITS if turn.leads else 0


def _cost(turn: SuitTurn, north: bool) -> int:
    """0 for a lead that is free, 1 for one that uses a scarce entry, 2 if there is none."""
    if turn.leads is None or turn.leads[2] is north:
        return 0
    entries, hand = (turn.leads[0], turn.north) if north else (turn.leads[1], turn.south)
    return 0 if entries >= len(hand) else 1 if entries else 2
