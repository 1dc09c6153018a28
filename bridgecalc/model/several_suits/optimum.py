"""The likeliest set of layouts that one line of play can win.

Where declarer chooses, the best card wins. Where a defender chooses, a layout must be won after
every card that he could play from it. Tying each layout to just one of those cards makes the cases
independent, and their sum an upper bound. If the layouts so found survive his other cards too, that
is the answer; if not, the search has a dilemma, and gives up each of its horns in turn.

Sets of layouts here are shifted by West's cards so far, and `offset` shifts them back.
"""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from bridgecalc.model.several_suits.game import CardChoice, Dilemma, Juncture, LayoutSet, Onward
from bridgecalc.model.several_suits.search import JointSearch, least

WEIGHING = 6  # weighing the cases at one turn takes about as long as so many steps of search
ORDERS = 4  # of a defender's cards that are tried for a bound, before any horn is given up


class Bounded(NamedTuple):
    """No line is worth more than `most`. One wins in `layouts`, which may be worth less."""

    most: int
    layouts: LayoutSet = 0


class Maximiser:
    """A result is wanted only if it is worth more than some `floor`."""

    def __init__(self, search: JointSearch, wanted: LayoutSet) -> None:
        self._search = search
        self._wanted = wanted
        self.best: LayoutSet = 0  # so far, which survives the search's running out of work
        self._thorough = False
        self._known: dict[tuple[Juncture, int], list[tuple[LayoutSet, Bounded]]] = {}
        self._floors: dict[tuple[Juncture, int, LayoutSet], int] = {}
        self._orders: dict[CardChoice, list[Onward]] = {}

    def maximise(self, chance: Fraction) -> None:
        """Leave the answer in `best`, if any line beats that chance.

        May raise OutOfWork, and then be called again to carry on.
        """
        game = self._search.game
        floor = int(chance * game.total)
        if not floor and not self.best:
            self.best = self._salvage([(game.everywhere, 0, game.start)], self._wanted, 0)
        # The first pass leaves dilemmas alone. It finds a good line, and bounds for the second.
        for self._thorough in (False, True):
            self._floors.clear()
            floor = max(floor, self._weight(self.best, 0))
            if self._choose(game.start, self._wanted, 0, floor).most <= floor:
                return

    def learn(self, ceiling: Fraction, hoped: LayoutSet) -> None:
        """No line beats that chance, and one may come close to it by winning these layouts."""
        game = self._search.game
        most = Bounded(int(ceiling * game.total))
        self._known.setdefault((game.start, 0), []).append((game.everywhere, most))
        self._offer(game.start, self._salvage([(game.everywhere, 0, game.start)], hoped, 0))

    def gather(self) -> None:
        """For when maximising is too much work: add layouts to a line, the likeliest first."""
        game, wanted, won = self._search.game, 0, 0
        for layout in sorted(range(game.size), key=game.weights.__getitem__, reverse=True):
            bit = 1 << layout
            result = won if bit & won else self._search.attempt(game.start, wanted | bit)
            if isinstance(result, int):
                wanted, won = wanted | bit, self._offer(game.start, result)

    def _choose(self, juncture: Juncture, live: LayoutSet, offset: int, floor: int) -> Bounded:
        search = self._search
        live = search.possible(juncture, live)
        most = self._bound(juncture, live, offset)
        if most <= floor:
            return Bounded(most)
        known = self._known.setdefault((juncture, offset), [])
        best = self._likeliest([0, *(found.layouts & live for _, found in known)], offset)
        if self._weight(best, offset) >= most:
            return Bounded(most, best)
        dilemma = search.attempt(juncture, live)
        if isinstance(dilemma, int):
            best = self._offer(juncture, live)
            return Bounded(most, best)
        if self._floors.get((juncture, offset, live), most) <= floor:
            return Bounded(most, best)
        self._floors[juncture, offset, live] = floor
        search.spend(WEIGHING)
        most = min(most, max(self._weight(live & ~horn, offset) for horn in dilemma))
        moves = search.game.moves(juncture)
        hopes = [(self._weight(live & ~move.impossible, offset), move) for move in moves]
        highest = 0
        for hope, move in sorted(hopes, key=lambda pair: -pair[0]):
            floor = max(floor, self._weight(best, offset))
            if min(hope, most) > floor:
                possible = search.possible_with(juncture, move, live)
                hope, won = self._defend(move, possible, offset, floor, [])
                best = self._offer(juncture, self._likeliest([best, won], offset))
            highest = max(highest, hope)
        known.append((live, found := Bounded(min(highest, most), best)))
        return found

    def _defend(
        self,
        move: CardChoice,
        live: LayoutSet,
        offset: int,
        floor: int,
        tried: list[tuple[LayoutSet, int]],
    ) -> Bounded:
        """`tried` has the sets that were tried against these same cards, with their bounds."""
        wider = (most for layouts, most in tried if live & layouts == live)
        most = min([self._weight(live, offset), *wider])
        if most <= floor:
            return Bounded(most)
        self._search.spend(WEIGHING)
        hard = [s for s in self._orders.get(move, move.sequels) if self._dilemma(s, live)]
        best, hoped, orders = 0, live, [hard]
        for order in orders:
            bound, layouts = self._apart(order, live, offset, floor)
            if bound < most and order is not hard:
                self._orders[move] = order + [s for s in move.sequels if s not in order]
            if bound <= most:
                most, hoped = bound, layouts
            if most > floor:
                best = self._likeliest([best, self._salvage(hard, layouts, offset)], offset)
                floor = max(floor, self._weight(best, offset))
            if most <= floor:
                return Bounded(most, best)
            if self._thorough and len(orders) < ORDERS:
                # The bound is closer if the defender prefers the card that spoils this hope.
                spoiler, _ = self._dearest_dilemma(hard, layouts, live, offset)
                order = [spoiler, *(sequel for sequel in order if sequel is not spoiler)]
                orders += [order] * (order not in orders)
        if self._thorough:
            highest = 0
            for horn in self._dearest_dilemma(hard, hoped, live, offset)[1]:
                bound, won = self._defend(move, live ^ horn, offset, floor, tried)
                best, highest = self._likeliest([best, won], offset), max(highest, bound)
                floor = max(floor, self._weight(best, offset))
                if most <= floor:
                    break
            else:
                most = min(most, highest)
            tried.append((live, most))
        return Bounded(most, best)

    def _apart(self, sequels: list[Onward], live: LayoutSet, offset: int, floor: int) -> Bounded:
        """As if the defender played the first of these cards that he holds.

        So the layouts returned may not survive his other cards.
        """
        parts = []
        for where, shift, after in sequels:
            if part := (live & where) >> shift:
                parts.append((part, shift, after, self._bound(after, part, offset + shift)))
                live &= ~where
        most = self._weight(live, offset) + sum(part[-1] for part in parts)
        for part, shift, after, bound in parts:
            if most <= floor:
                break
            found = self._choose(after, part, offset + shift, floor - (most - bound))
            most += found.most - bound
            live |= found.layouts << shift
        return Bounded(most, live)

    def _dearest_dilemma(
        self, sequels: list[Onward], hoped: LayoutSet, live: LayoutSet, offset: int
    ) -> tuple[Onward, Dilemma]:
        """The card that spoils the hope at most cost, and its dilemma, the cheapest horn first."""
        cost = partial(self._weight, offset=offset)
        dilemmas = [
            (sequel, sorted(least(horn & live for horn in horns), key=cost))
            for sequel in sequels
            if (horns := self._dilemma(sequel, hoped))
        ]
        return max(dilemmas, key=lambda pair: cost(pair[1][0]))

    def _salvage(self, sequels: list[Onward], hoped: LayoutSet, offset: int) -> LayoutSet:
        """What is left after giving up the cheapest horn of each dilemma."""
        for sequel in sequels:
            while horns := self._dilemma(sequel, hoped):
                self._search.spend(WEIGHING)
                hoped = self._likeliest([hoped & ~horn for horn in horns], offset)
        return hoped

    def _dilemma(self, sequel: Onward, wanted: LayoutSet) -> Dilemma:
        """Empty if the layouts can all be won after the defender's card."""
        where, shift, after = sequel
        result = self._search.attempt(after, (wanted & where) >> shift)
        return [] if isinstance(result, int) else [horn << shift & where for horn in result]

    def _bound(self, juncture: Juncture, live: LayoutSet, offset: int) -> int:
        known = self._known.get((juncture, offset), ())
        wider = (found.most for layouts, found in known if live & layouts == live)
        return min([self._weight(live, offset), *wider])

    def _offer(self, juncture: Juncture, won: LayoutSet) -> LayoutSet:
        if juncture is self._search.game.start:
            self.best = self._likeliest([self.best, won], 0)
        return won

    def _likeliest(self, sets: list[LayoutSet], offset: int) -> LayoutSet:
        return max(sets, key=lambda layouts: self._weight(layouts, offset))

    def _weight(self, layouts: LayoutSet, offset: int) -> int:
        return self._search.game.weight(layouts << offset)
