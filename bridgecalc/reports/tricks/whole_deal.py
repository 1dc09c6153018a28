"""With all four hands known: what each side can make, par, and the cards that cost tricks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from bridgecalc.errors import ImpossibleError, LimitError, blame
from bridgecalc.model.board.board import Board, legal_part
from bridgecalc.model.board.play import Play
from bridgecalc.model.board.view import all_in_view
from bridgecalc.model.cards import HAND_SIZE, Card, Deal, Seat, is_whole
from bridgecalc.model.contracts import Strain, Vulnerability
from bridgecalc.model.counting import require_possible
from bridgecalc.model.double_dummy.dealing import named_cards
from bridgecalc.model.double_dummy.makeable import Makeable, Setting, makeable
from bridgecalc.model.double_dummy.review import Review, review
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation.checking import fits
from bridgecalc.model.words import capital, counted, listed, plural, spelled
from bridgecalc.reports.charts import NO_ROW, BarChart, Series
from bridgecalc.reports.deal_table import DECLARERS
from bridgecalc.reports.report import Column, Question, Report, Row, StagedQuestion, Table
from bridgecalc.reports.tricks.deal_tables import deal_table
from bridgecalc.reports.tricks.sample import DOUBLE_DUMMY


@dataclass(frozen=True)
class WholeDeal(StagedQuestion):
    """It looks at the whole record, whatever step is shown."""

    board: Board

    def stages(self, progress: Progress) -> Iterator[Report]:
        board = self.board
        with blame("given"):
            deal = self._deal(progress)
        setting = Setting(deal, board.auction.dealer, board.vulnerability or Vulnerability.NONE)
        [found] = makeable([setting], progress)
        if found is None:
            raise LimitError("The solver gave up on this deal: it stopped, or took too long.")
        seen = all_in_view(deal)
        table = _table(found, setting, str(seen))
        diagram = replace(
            table,
            title="The deal",
            chart=None,
            note=f"{DOUBLE_DUMMY} The table gives the highest level that makes.",
            deals=(deal,),
            deal_titles=(board.label or "The deal",),
            deal_tables=(deal_table(found),),
        )
        table = replace(table, related=(diagram,))
        if play := self._named_play(deal):
            yield table
            given = Board(hands=seen, play=play)
            slips = _slips(review(deal, play, progress), play, str(given), len(board.cards))
            table = replace(table, headline=(*table.headline, " ", *slips.headline))
            table = replace(table, related=(slips, diagram))
        yield table

    def _deal(self, progress: Progress) -> Deal:
        if is_whole(deal := named_cards(self.board.hands)):
            require_possible(self.board.hands, progress)
            return deal
        actual = self.board.deal
        if actual and is_whole(actual) and fits(actual, self.board.hands):  # they may be edited
            return actual
        if is_whole(deal := named_cards(self.board.at(self.board.steps).situation)):
            return deal
        unknown = listed(seat.word for seat in Seat if len(deal[seat]) < HAND_SIZE)
        raise ImpossibleError(
            f"This needs all four hands, and some cards of {unknown} are not known. Give three "
            "hands under Known, with no x, or open a board."
        )

    def _named_play(self, deal: Deal) -> Play | None:
        """As far as the first `x`, since nobody can be blamed for a card that was not noted."""
        if not (play := self.board.play):
            return None
        named = tuple(takewhile(lambda card: isinstance(card, Card), play.cards))
        legal, why = legal_part(play.first(len(named)), deal)
        if why:
            raise ImpossibleError(why, field="given")
        return legal if legal.cards else None


@dataclass(frozen=True)
class CardsThatCost(Question):
    board: Board

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        if not (self.board.cards and isinstance(self.board.cards[0], Card)):
            raise ImpossibleError("Give the cards played, as in “play: 4S by S, H5 H2 H6 HA”.")
        return WholeDeal(self.board).answer(progress).related[0]


def _table(found: Makeable, setting: Setting, given: str) -> Report:
    def cell(seat: Seat, strain: Strain) -> str:
        level = found.level(seat, strain)
        return f"{f'{level}{strain.symbol}' if level else '–'} ({found.tricks[seat][strain]})"

    rows = tuple(
        Row(
            (seat.word, *(cell(seat, strain) for strain in Strain)),
            None,
            {"label": seat.letter} | {each.letter: found.tricks[seat][each] for each in Strain},
        )
        for seat in DECLARERS
    )
    conditions = f"{setting.dealer.word} dealing and {setting.vulnerability.words}"
    best = (
        Series(side, tuple(map(max, found.tricks[seat], found.tricks[seat.partner])))
        for side, seat in (("North-South", Seat.NORTH), ("East-West", Seat.EAST))
    )
    return Report(
        title="Makeable contracts",
        question=f"What each declarer can make, and par with {conditions}",
        headline=(f"Par is {found.par.words}.",),
        table=Table((Column("Declarer"), *(Column(strain.symbol) for strain in Strain)), rows),
        chart=BarChart(
            "Strain",
            tuple(strain.symbol for strain in Strain),
            tuple(best),
            "Tricks",
            chances=False,
            rows=(NO_ROW,) * len(Strain),
            reach=HAND_SIZE,
        ),
        working=(
            ("Par is the result if each side bids on, or sacrifices, only while it gains by it.",),
        ),
        note=f"{DOUBLE_DUMMY} Declarer’s tricks are in brackets. Par is with {conditions}.",
        given=given,
        extras={
            "par": {
                "score": found.par.score,
                "contracts": [
                    {"contract": str(each.contract), "declarer": each.by.letter, "over": each.over}
                    for each in found.par.contracts
                ],
            },
            "note": DOUBLE_DUMMY,
        },
    )


def _slips(found: Review, play: Play, given: str, recorded: int) -> Report:
    rows = tuple(
        Row(
            (
                str(slip.trick_number),
                slip.seat.word,
                slip.card.symbol,
                slip.cost,
                " ".join(card.symbol for card in slip.best),
            ),
            None,
            {"card": str(slip.card), "player": slip.seat.letter, "best": list(map(str, slip.best))},
        )
        for slip in found.slips
    )
    columns = (Column("Trick", "label"), Column("Player"), Column("Card"), Column("Cost", "cost"))
    first, last = found.tricks[0], found.tricks[-1]
    cost = capital(f"{spelled(len(rows))} {plural(len(rows), 'card')} cost")
    ends = range(0, len(found.tricks) + 3, 4)
    unnoted = " The review stops at the first x." * (len(play.cards) < recorded)
    return Report(
        title="Cards that cost",
        question=f"The first {counted(len(play.cards), 'card')} of {play.contract_words}",
        headline=(
            f"In {play.contract_words}, declarer could take {counted(first, 'trick')}"
            + (f". {cost}, which left {last}." if rows else ", and no card cost one."),
        ),
        table=Table((*columns, Column("Instead")), rows),
        chart=BarChart(
            "After trick",
            tuple(map(str, range(len(ends)))),
            (Series("Tricks", tuple(found.tricks[: end + 1][-1] for end in ends)),),
            "Declarer’s tricks",
            chances=False,
            rows=(NO_ROW,) * len(ends),
            reach=HAND_SIZE,
        ).if_telling(),
        note=f"{DOUBLE_DUMMY} A card that costs here may have been the best guess.{unnoted}",
        given=given,
        extras={"tricks": list(found.tricks), "note": DOUBLE_DUMMY},
    )
