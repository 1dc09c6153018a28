"""The two things asked of each deal: how contracts fare, and how each card does."""

from collections.abc import Sequence
from typing import Any

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.board.play import Play, Played, Small
from bridgecalc.model.board.view import known_hand
from bridgecalc.model.cards import HAND_SIZE, Card, Deal
from bridgecalc.model.double_dummy.dealing import named_cards
from bridgecalc.model.double_dummy.jobs import Ending
from bridgecalc.model.double_dummy.outcomes import Outcome
from bridgecalc.model.double_dummy.pool import Job
from bridgecalc.model.situation import Situation


def tricks_left(play: Play) -> int:
    """Counting the one in progress."""
    return HAND_SIZE + 1 - play.trick_number


def declarers_total(play: Play, tricks: int) -> int:
    """Declarer's tricks in all, if the side to play takes so many more."""
    side = play.declarer.side
    return play.won(side) + (tricks if play.turn.side is side else tricks_left(play) - tricks)


class TricksTaken:
    """Declarer's tricks in each contract. No play may be over."""

    def __init__(self, situation: Situation, plays: Sequence[Play]) -> None:
        self._named, self._plays = named_cards(situation), plays

    def jobs(self, deal: Deal) -> list[Job]:
        return [Ending.of(deal, play, self._named).job("tricks") for play in self._plays]

    def outcome(self, deal: Deal, answers: Sequence[Any]) -> Outcome:
        return tuple(map(declarers_total, self._plays, answers))


class WhetherMade:
    """As TricksTaken, but quicker: it gives the tricks needed if they are there, and else 0."""

    def __init__(self, situation: Situation, plays: Sequence[Play]) -> None:
        self._named, self._plays = named_cards(situation), plays

    def jobs(self, deal: Deal) -> list[Job]:
        return [
            Ending.of(deal, play, self._named).job("reaches", _target(play)) for play in self._plays
        ]

    def outcome(self, deal: Deal, answers: Sequence[Any]) -> Outcome:
        # A target may have been clipped, so the answer is turned into tricks before it is judged.
        totals = (
            declarers_total(play, _target(play) - (not reached))
            for play, reached in zip(self._plays, answers, strict=True)
        )
        needs = (play.contract.tricks for play in self._plays)
        return tuple(need * (total >= need) for need, total in zip(needs, totals, strict=True))


def _target(play: Play) -> int:
    """How many more the side to play needs, to make the contract or to beat it."""
    needed, left = play.contract.tricks - play.won(play.declarer.side), tricks_left(play)
    return max(1, min(left, needed if play.turn.side is play.declarer.side else left - needed + 1))


class EachCard:
    """Declarer's tricks after each card that may be played now. An `x` is the lowest of them."""

    def __init__(self, situation: Situation, play: Play, example: Deal) -> None:
        self._named, self._play = named_cards(situation), play
        self._his = self._named[play.turn]
        if HAND_SIZE not in (len(self._his), known_hand(situation, play.turn).size):
            doing = "play" if play.trick.cards else "lead"
            raise ImpossibleError(
                f"{play.turn.word} is to {doing}, so give {play.turn.word}’s 13 cards under Known"
                + (", or step to the turn of a hand that you can see." if play.cards else "."),
                field="given",
            )
        self.cards = tuple(self._choices(example))

    def jobs(self, deal: Deal) -> list[Job]:
        return [Ending.of(deal, self._play, self._named).job("cards")]

    def outcome(self, deal: Deal, answers: Sequence[Any]) -> Outcome:
        tricks = {(suit, rank): taken for suit, rank, taken in answers[0]}
        choices = self._choices(deal)
        return tuple(declarers_total(self._play, tricks[choices[card]]) for card in self.cards)

    def _choices(self, deal: Deal) -> dict[Played, Card]:
        legal = Ending.of(deal, self._play, self._named).legal
        choices: dict[Played, Card] = {}
        for card in sorted(legal, key=lambda each: (each.suit, each not in self._his, -each.rank)):
            choices[card if card in self._his else Small(card.suit)] = card
        return choices
