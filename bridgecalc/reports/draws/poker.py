"""Poker: the chance of each final hand, and the best cards to throw away."""

from dataclasses import dataclass
from fractions import Fraction

from bridgecalc.model.cards import Hand
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.draws.pairings import NewSets, Pairing, pairings
from bridgecalc.model.draws.poker import POKER_HAND, Category, PokerDraw, category_of, discards
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.words import capital, counted, listed, plural, spelled
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.draws.phrases import COLUMNS, a_hand, card_list, choices, product, summed
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.rounding import superscript
from bridgecalc.reports.style import Often, Prose, how_often

MOST_TERMS = 4
_SETS = {4: "new foursome", 3: "new trio", 2: "new pair", 1: "odd card"}
_RULES = "The ace is high or low in a straight. A royal flush is a straight flush."


@dataclass(frozen=True)
class PokerOdds(Question):
    """The chance of each category once the cards to come have come."""

    draw: PokerDraw

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        draw = self.draw
        hands = draw.categories()
        now = category_of(draw.held) if draw.held else Category.HIGH_CARD
        shown = [category for category in Category if category >= now]
        improving = hands.probability_that(lambda category: category > now)
        rows = (
            Row((c.words, hands.get(c, 0), hands.probability(c), _or_better(hands, c)))
            for c in shown
        )
        found = sorted(pairings(draw), key=lambda pairing: (-pairing.category, -pairing.ways))
        return Report(
            title="Poker",
            question=_question(draw),
            headline=_headline(draw, now, improving),
            table=Table(
                (Column("Hand"), *COLUMNS, Column("Or better", "at_least")),
                tuple(rows),
                tuple(range(1, len(shown))),
            ),
            chart=BarChart(
                "Final hand",
                tuple(category.words for category in shown),
                (Series("Chance", tuple(map(hands.probability, shown))),),
            ).if_telling(),
            working=_working(draw, hands, found),
            note=_RULES,
            total=hands.total,
            related=(_pairings_report(draw, found),) if draw.to_come else (),
            extras={"improve": improving},
        )


@dataclass(frozen=True)
class BestDiscard(Question):
    """Every way to discard from five cards, by its chance of `aim` or better."""

    hand: Hand
    aim: Category
    seen: Hand = frozenset()

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        counts = {}
        for draw in discards(self.hand, self.seen):
            progress.step()
            counts[draw] = draw.categories()
        chances = {draw: _or_better(hands, self.aim) for draw, hands in counts.items()}
        ranked = sorted(chances, key=chances.__getitem__, reverse=True)  # ties: fewest thrown
        best = ranked[0]
        ties = sum(chance == chances[best] for chance in chances.values())
        rows = (
            Row(
                (
                    card_list(draw.held) or "nothing",
                    card_list(self.hand - draw.held) or "nothing",
                    chances[draw],
                    counts[draw].probability(self.aim),
                ),
                None,
                {
                    "count": str(chances[draw] * counts[draw].total),
                    "total": str(counts[draw].total),
                },
            )
            for draw in ranked
        )
        seen = f", having seen {card_list(self.seen)}" if self.seen else ""
        return Report(
            title="Discards",
            question=f"Holding {card_list(self.hand)}{seen}, draw for {self._goal}.",
            headline=self._headline(best, chances[best], ties),
            table=Table(
                (
                    *(Column("Keep"), Column("Discard", "discard")),
                    *(Column("Or better", "probability"), Column("Exactly", "exactly")),
                ),
                tuple(rows),
                tuple(range(ties)) if chances[best] else (),
            ),
            chart=BarChart(
                "Ways to discard, best first",
                tuple(str(place + 1) for place in range(len(ranked))),
                (Series("Chance", tuple(chances[draw] for draw in ranked)),),
            ).if_telling(),
            working=(
                (f"Each card is kept or thrown, which makes 2⁵ = {2**POKER_HAND} choices.",),
                (
                    *("The first row has ", *choices(len(best.deck), best.to_come), " draws, and "),
                    *(int(chances[best] * counts[best].total), f" of them make {self._goal}."),
                ),
            ),
            note=f"Discards are not dealt again. {_RULES}",
        )

    @property
    def _goal(self) -> str:
        return a_hand(self.aim) + (" or better" if self.aim < max(Category) else "")

    def _headline(self, best: PokerDraw, chance: Fraction, ties: int) -> Prose:
        if not chance:
            return (f"No discard can make {self._goal}.",)
        if not best.to_come:
            return (f"Keep all five: you already have {self._goal}.",)
        keep = f"Keep {card_list(best.held)}" if best.held else "Throw all five"
        tied = f" {capital(spelled(ties))} choices tie." if ties > 1 else ""
        return (f"{keep}: you make {self._goal} ", *how_often(chance, "draw"), f".{tied}")


def _or_better(hands: Distribution[Category], least: Category) -> Fraction:
    return hands.probability_that(lambda category: category >= least)


def _question(draw: PokerDraw) -> str:
    held = f"Holding {card_list(draw.held)}" if draw.held else "With no cards held"
    seen = f", having seen {card_list(draw.seen)}" if draw.seen else ""
    return f"{held}{seen}, with {counted(draw.to_come, 'card')} to come."


def _headline(draw: PokerDraw, now: Category, improving: Fraction) -> Prose:
    if not draw.to_come:
        return (f"You have {a_hand(now)}, with no cards to come.",)
    if not draw.held:
        cards = f"{spelled(draw.size)} {plural(draw.size, 'card')}"
        return (f"With {cards} you make a pair or better ", *how_often(improving, "hand"), ".")
    return (f"You improve on {a_hand(now)} ", *how_often(improving, "draw"), ".")


def _new_sets(sets: NewSets) -> str:
    """As in "C(9,2) × C(4,2)²"."""
    cards = str(sets.cards) if sets.size == 1 else f"C({sets.cards},{sets.size})"
    power = superscript(sets.ranks) if sets.ranks > 1 else ""
    return f"C({sets.among},{sets.ranks}) × {cards}{power}"


def _formula(pairing: Pairing) -> str:
    if not pairing.new_sets:
        return product(pairing.added_term)
    terms = [" × ".join(map(_new_sets, term)) for term in pairing.new_terms[:MOST_TERMS]]
    new = summed(terms, complete=len(pairing.new_terms) <= MOST_TERMS)
    if not pairing.added:
        return new
    return f"{product(pairing.added_term)} × " + (f"[{new}]" if len(terms) > 1 else new)


def _drawn(pairing: Pairing) -> str:
    """As in "one king and one new pair"."""
    parts = [
        f"{spelled(number)} {rank.word if number == 1 else rank.plural}"
        for rank, number in pairing.added.items()
    ]
    for size, name in _SETS.items():
        if number := pairing.new_sets.count(size):
            parts.append(f"{spelled(number)} {plural(number, name)}")
    return listed(parts)


def _working(
    draw: PokerDraw, hands: Distribution[Category], found: list[Pairing]
) -> tuple[Prose, ...]:
    cards = len(draw.deck)
    lines: list[Prose] = [
        (f"All draws from the {cards} unseen: ", *choices(cards, draw.to_come), ".")
    ]
    if not draw.to_come:
        return tuple(lines)
    for category in sorted({pairing.category for pairing in found}, reverse=True):
        alike = [pairing for pairing in found if pairing.category is category]
        ways = sum(pairing.ways for pairing in alike)
        terms = [_formula(pairing) for pairing in alike[:MOST_TERMS]]
        line: Prose = (summed(terms, complete=len(alike) <= MOST_TERMS), " = ", ways)
        if better := ways - hands.get(category, 0):
            line += (", less ", better, " that make a straight or a flush, leaves ", ways - better)
        lines.append((f"{capital(category.words)}: ", *line, "."))
    runs = [c for c in (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH) if c in hands]
    if runs:
        shares = listed(f"{hands[category]:,} as {a_hand(category)}" for category in runs)
        lines.append((f"The draws taken away end up {shares}.",))
    return tuple(lines)


def _pairings_report(draw: PokerDraw, found: list[Pairing]) -> Report:
    total = sum(pairing.ways for pairing in found)
    commonest = max(found, key=lambda pairing: pairing.ways)
    rows = (
        Row((p.category.words, _drawn(p), _formula(p), p.ways, Fraction(p.ways, total)))
        for p in found
    )
    return Report(
        title="By ranks",
        question=_question(draw),
        headline=(
            f"The likeliest draw is {_drawn(commonest)}, ",
            *(Often(Fraction(commonest.ways, total), "draw"), "."),
        ),
        table=Table(
            (Column("Hand"), Column("Cards drawn"), Column("Count"), *COLUMNS),
            tuple(rows),
            (found.index(commonest),),
        ),
        working=(
            ("Choose the cards that match those held; then the new ranks, and the cards of each.",),
            ("New ranks with different numbers of cards unseen make separate terms.",),
        ),
        note="This table looks only at matching ranks: it ignores straights and flushes.",
        total=total,
    )
