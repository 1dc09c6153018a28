"""One suit or several: the holdings, the aim, and the switch to playing card by card."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import cast

from PySide6.QtWidgets import QSizePolicy, QWidget

from bridgecalc.errors import InputError
from bridgecalc.model.board.board import board_of
from bridgecalc.model.board.seating import Seating
from bridgecalc.model.cards import Rank, Side, Suit
from bridgecalc.model.one_suit.left import CardsLeft
from bridgecalc.model.one_suit.main_suit import main_suit
from bridgecalc.model.one_suit.text import Cards, parse_suit_cards
from bridgecalc.model.situation import NOTHING_KNOWN, Situation
from bridgecalc.model.words import counted
from bridgecalc.reports.duels.views import Standings
from bridgecalc.reports.report import Question, Report
from bridgecalc.reports.reseated import reseated
from bridgecalc.reports.style import Style
from bridgecalc.reports.suit_play.question import SuitPlay
from bridgecalc.reports.suit_play.stepping import CardByCard, StepReport
from bridgecalc.reports.suit_play.views import SuitReport
from bridgecalc.ui.form import Form
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.tabs.suit_play.diagram import SuitDiagram
from bridgecalc.ui.tabs.suit_play.entries import EntryFields
from bridgecalc.ui.tabs.suit_play.scoring import Scoring, ScoringFields
from bridgecalc.ui.tabs.suit_play.several import SeveralSuitsFields
from bridgecalc.ui.tabs.suit_play.stepper import Stepper
from bridgecalc.ui.tabs.vacant_places import VacantPlaces
from bridgecalc.ui.tens import ten
from bridgecalc.ui.widgets.fields import CheckField, ChoiceField, TextField
from bridgecalc.ui.widgets.flow import Flow
from bridgecalc.ui.widgets.labels import button
from bridgecalc.ui.widgets.segments import Segments
from bridgecalc.ui.workspace import Workspace

ON_AVERAGE = "Most on average"


class SuitPlayForm(Form):
    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self.diagram, fields, page = SuitDiagram(), QWidget(), self.flow
        fields.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        page.addWidget(fields)
        page.addWidget(self.diagram)
        self.flow = Flow(fields)  # they wrap beside the diagram
        self.several = Segments({False: "One suit", True: "Several"})
        self.flow.addWidget(self.several)
        self.suits = SeveralSuitsFields(self, _suit_choice)
        self.suit: ChoiceField[Suit | None] = ChoiceField(dict.fromkeys((None, *Suit), ""))
        self.add("suit", "S&uit", self.suit)
        self.north = self.add("north", "&North", TextField("AJ9x", letters=9), "North's cards")
        self.south = self.add("south", "&South", TextField("Kxx", letters=9), "South's cards")
        self.aim: ChoiceField[int | Scoring | None] = ChoiceField({None: ON_AVERAGE})
        self.add("aim", "&Play for", self.aim)
        self.stepping = self.add("stepping", "", CheckField("&Card by card"), "Card by card")
        self.dictionary = self.add("dictionary", "", button("Dictionar&y…", self.browse))
        self.scoring = ScoringFields(self)
        self.flow.new_line(for_next=True)
        self.suits.add_rows()
        self.flow.new_line(for_next=True)
        self.vacant = VacantPlaces(self)
        self.entries = EntryFields(self)
        self.flow.new_line()
        self.stepper = self.add("stepper", "", Stepper(), "The play so far")
        self.stepper.chosen.connect(self._play)
        self.stepper.taken_back.connect(self._take_back)
        self.vacant.add_remark()
        self.register(
            "several", self.several, "One suit or several"
        )  # last, as typing starts above
        self._stepped = self._left_off = CardByCard(SuitPlay())
        self._coming: tuple[Rank | None, ...] | None = None  # played, in the next question
        self._cards = self._drawn = Cards(), Cards()
        self._style = Style()

    def arrange(self) -> None:
        one, scoring = not self.several.value, self._scoring
        self.show_fields(one and not self.known.is_blank, "suit")
        self.show_fields(one, "aim")
        self.show_fields(one and not self._is_stepping, "dictionary")
        self.show_fields(one and not scoring, "stepping")
        self.suits.arrange(not one)
        self.scoring.arrange(scoring)
        self.vacant.arrange()
        seating = Seating.for_declarer(self.known.record)
        self.name_seats(seating)
        self.entries.arrange()
        self.diagram.name_seats(seating)
        self.stepper.name_seats(seating)
        self.diagram.setVisible(one and not self._is_stepping)
        self.show_fields(self._is_stepping, "stepper")
        # The question will say what is wrong, and the aim should outlive a slip.
        with suppress(InputError):
            self._follow(self.known.situation)
        if not one:
            self.show_fields(False, "north", "south")

    def first_field(self) -> QWidget | None:
        return self.stepper if self._is_stepping else super().first_field()

    def set_style(self, style: Style) -> None:
        self._style = style
        self.stepper.set_style(style)

    def as_asked(self) -> dict[str, object]:
        played = self._stepped.cards if self._is_stepping else ()
        return self.state() | {"played": "".join(card.letter if card else "-" for card in played)}

    def ask_again(self, asked: Mapping[str, object]) -> None:
        ranks = {rank.letter: rank for rank in Rank}
        self._coming = tuple(map(ranks.get, str(asked.get("played", ""))))
        self.restore(asked)

    def restore(self, state: Mapping[str, object]) -> None:
        # What was saved before there were several suits is about one.
        super().restore({"several": str(False), **state})

    @property
    def _scoring(self) -> Scoring | None:
        aim = self.aim.value
        return aim if isinstance(aim, Scoring) and not self.several.value else None

    @property
    def _is_stepping(self) -> bool:
        return self.stepping.isChecked() and not (self.several.value or self._scoring)

    def _follow(self, situation: Situation) -> None:
        """Ask only for the holdings that are not known, and offer the tricks that they allow."""
        suits: dict[Suit | None, str] = {suit: _suit_choice(situation, suit) for suit in Suit}
        self.suit.offer({None: f"Main suit: {suits[main_suit(situation)]}"} | suits)
        north, south = _holdings(situation, self._suit(situation))
        self.show_fields(north is None and not self.several.value, "north")
        self.show_fields(south is None and not self.several.value, "south")
        north = north or parse_suit_cards(self.north.text())
        south = south or parse_suit_cards(self.south.text())
        self._cards = north, south
        most = max(north.size, south.size) - _rounds_told(situation, self._suit(situation))
        aims: dict[int | Scoring | None, str] = {None: ON_AVERAGE}
        aims.update({tricks: counted(tricks, "trick") for tricks in range(most, 0, -1)})
        self.aim.offer(aims | {scoring: scoring.value for scoring in Scoring})
        self.scoring.arrange(self._scoring, most)

    def question(self) -> Question:
        if self.several.value:
            several = self.suits.question(self.entries.value, self.vacant.value)
            return reseated(several, Seating.for_declarer(self.known.record))
        # A field that is hidden gives way to the known hand.
        north, south = (f.text() if f.isVisibleTo(self) else "" for f in (self.north, self.south))
        play = SuitPlay(
            north,
            south,
            self.vacant.basis(self.suit.value),
            aim=self.aim.value if isinstance(self.aim.value, int) else None,
            entries=self.entries.value,
        )
        if play != self._stepped.play:
            left_off = self._left_off  # a look at another suit does not lose the cards played
            self._left_off = self._stepped if self._stepped.cards else left_off
            self._stepped = left_off if left_off.play == play else CardByCard(play)
            self.stepper.clear()
            if self._cards != self._drawn:
                self.diagram.setEnabled(False)  # until the answer says what the cards are
        if self._coming is not None:
            self._stepped, self._coming = replace(self._stepped, cards=self._coming), None
        asked: Question = self._stepped if self._is_stepping else play
        if scoring := self._scoring:
            asked = self.scoring.question(play, scoring)
        return reseated(asked, play.basis.declarers_seating)

    def mark(self, error: InputError | None) -> None:
        super().mark(error)
        if error:
            self.diagram.setEnabled(False)

    def staged(self, report: Report) -> None:
        if isinstance(report, StepReport):
            self.stepper.show_step(report)
        elif isinstance(report, SuitReport):
            diagram = self.stepper.diagram if self._is_stepping else self.diagram
            diagram.show_cards(*report.problem.combination, report.problem.lies.missing[::-1])
            self._drawn = self._drawn if self._is_stepping else self._cards

    def answered(self, report: Report) -> None:
        if isinstance(report, Standings):
            self.scoring.answered(report)

    def _suit(self, situation: Situation) -> Suit:
        return main_suit(situation) if self.suit.value is None else self.suit.value

    def browse(self) -> None:
        from bridgecalc.ui.tabs.suit_play.dictionary.opening import open_dictionary

        situation = NOTHING_KNOWN
        with suppress(InputError):
            situation = self.known.situation
        suits = (self._suit(situation), *Suit)
        free = next((s for s in suits if _holdings(situation, s) == [None, None]), None)

        def take(north: str, south: str) -> None:
            with self.one_edit():
                if free is not suits[0]:
                    self.suit.choose(free)
                self.north.setText(north)
                self.south.setText(south)

        typed = (self.north.text(), self.south.text())
        cards = (str(c or t) for c, t in zip(_holdings(situation, suits[0]), typed, strict=True))
        open_dictionary(self, " opposite ".join(cards), self._style, None if free is None else take)

    def _play(self, card: Rank | None) -> None:
        self._stepped = replace(self._stepped, cards=(*self._stepped.cards, card))
        self.edit()

    def _take_back(self, everything: bool) -> None:
        self._stepped = replace(self._stepped, cards=() if everything else self._stepped.cards[:-1])
        self.edit()


def _holdings(situation: Situation, suit: Suit) -> list[Cards | None]:
    return list(map(CardsLeft(situation, suit).holding, Side.NS.seats))


def _rounds_told(situation: Situation, suit: Suit) -> int:
    if not board_of(situation).glimpses:
        return 0
    from bridgecalc.model.one_suit.short_way import RoundsTold  # it loads the engine

    return RoundsTold(CardsLeft(situation, suit)).finished


def _suit_choice(situation: Situation, suit: Suit) -> str:
    north, south = _holdings(situation, suit)
    if north is None and south is None:
        return f"{suit.symbol} {suit.plural.title()}"
    return ten().cards(f"{suit.symbol} {north or '…'} opposite {south or '…'}")


def show_dictionary(window: Workspace) -> None:
    cast(SuitPlayForm, window.tabs.open("suit-play").form).browse()
