"""The card to play now, at matchpoints or IMPs."""

from dataclasses import replace

from bridgecalc.model.cards import Seat
from bridgecalc.model.duels.cards import CardDuels
from bridgecalc.model.duels.stakes import Imps, Stakes
from bridgecalc.model.words import listed
from bridgecalc.reports.duels.views import UNPROVED, net_column, scoring_in_words, worth_shown
from bridgecalc.reports.report import Column, Report, Row, Table
from bridgecalc.reports.suit_play.views import SuitReport

AGAINST = "Each card is followed by its best line, and meets the best play at the other table."


def cards_compared(
    chances: SuitReport, seat: Seat, found: CardDuels, stakes: Stakes, need: int | None
) -> Report:
    """`chances` is the answer for tricks, which becomes the second view."""
    imps, duels = isinstance(stakes, Imps), {r: d for r, d in found.duels.items() if r}
    most = max(each.net for each in duels.values())
    best = [rank.word for rank, each in duels.items() if each.net == most]
    advice = f"play {seat.word}’s {listed(best, 'or')}"
    if len(best) == len(duels):
        advice = f"any of {seat.word}’s cards will do"
    doubt = "" if found.proved else ", as far as was found"
    rows = (
        Row((rank.letter, each.wins, each.losses, worth_shown(each.net, imps)), group=None)
        for rank, each in duels.items()
    )
    columns = (Column("Card", "label"), Column("Wins", "wins"), Column("Loses", "loses"))
    return SuitReport(
        problem=chances.problem,
        title="IMPs" if imps else "Matchpoints",
        question=f"{chances.question}; {scoring_in_words(stakes, need)}",
        headline=(f"At {'IMPs' if imps else 'matchpoints'}, {advice}{doubt}.",),
        table=Table((*columns, net_column(imps)), tuple(rows)),
        note=AGAINST if found.proved else f"{AGAINST} {UNPROVED}",
        given=chances.given,
        related=(replace(chances, title="Chances"),),
    )
