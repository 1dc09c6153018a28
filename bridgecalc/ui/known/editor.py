"""One seat's or side's cards and description. The controls and the text keep in step."""

from collections.abc import Callable, Mapping
from textwrap import shorten

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QMenu, QPushButton, QVBoxLayout, QWidget

from bridgecalc.errors import InputError
from bridgecalc.model.board.read_back import bid_readings, other_readings
from bridgecalc.model.cards import HAND_SIZE, Card, Holder, Seat
from bridgecalc.model.situation import Clause, Holds, terms_in_words, write_terms
from bridgecalc.ui.known.controls import Controls
from bridgecalc.ui.known.drafts import Draft, write_cards
from bridgecalc.ui.widgets.card_picker import CardPicker
from bridgecalc.ui.widgets.completer import Completer
from bridgecalc.ui.widgets.fields import TextField
from bridgecalc.ui.widgets.labels import RED, Text, button, small_button
from bridgecalc.ui.widgets.overlays import ring
from bridgecalc.ui.widgets.popup import Popup
from bridgecalc.ui.widgets.read_back import ReadBack
from bridgecalc.ui.widgets.suggestion import Suggestion
from bridgecalc.ui.widgets.text_box import TextBox
from bridgecalc.ui.widgets.toggle import Toggle


class HandEditor(QWidget):
    edited = Signal(object)  # what was typed in, or None for a single stroke such as a click

    def __init__(self, owners: Callable[[], Mapping[Card, Holder]]) -> None:
        super().__init__()
        self.holder: Holder = Seat.NORTH
        self._owners = owners
        self._quiet = False
        self._popup: Popup | None = None
        self.cards = TextField(hint="e.g. AKQ2.K73.J52.Q84", letters=6, grows=True)
        self.cards.setToolTip("The cards that this hand was dealt. Cards that fell go under Play.")
        self.pick = small_button("Pick…", self._open_picker, "Pick cards")
        self.controls = Controls()
        self.boxes = Toggle("Points and suits")
        self.bid = QPushButton("Bid")
        self.bid.setAccessibleName("Describe by a bid")
        self.bids = QMenu(self.bid)
        self.bid.setMenu(self.bids)
        self.description = TextBox("Or describe the hand in words, e.g. 5+ spades, 8-14 hcp")
        self._boxes: tuple[TextField | TextBox, ...] = (self.cards, self.description)
        self.problem = Text("Problem", RED)
        self.suggestion, self.read_back = Suggestion(), ReadBack()
        self.completer = Completer(self.description, lambda: self.holder)
        self._subject = ""
        self._lay_out()
        self.cards.edited.connect(self._cards_typed)
        self.description.edited.connect(self._description_typed)
        self.controls.edited.connect(self._controls_set)
        self.boxes.toggled.connect(self.controls.setVisible)
        self.bids.aboutToShow.connect(self._list_bids)

    def _lay_out(self) -> None:
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        row = QHBoxLayout()
        column.addLayout(row)
        for widget in (QLabel("Holds"), self.cards, self.pick):
            row.addWidget(widget)
        row = QHBoxLayout()  # above the read-back, which would move it as it is being used
        column.addLayout(row)
        for opener in (self.bid, self.boxes, self.controls.more):
            row.addWidget(opener)
        for part in (self.controls, self.description, self.problem, self.suggestion):
            column.addWidget(part)
        column.addWidget(self.read_back)
        column.addWidget(self.controls.extras)
        self.controls.hide()

    @property
    def draft(self) -> Draft:
        return Draft(self.cards.text(), self.description.text())

    def show_draft(self, holder: Holder, draft: Draft, subject: str = "") -> None:
        """`subject` is whom the read-back speaks of, if not the holder."""
        self.holder, self._subject = holder, subject
        self.cards.setAccessibleName(f"{holder.word}: cards")
        self.description.setAccessibleName(f"{holder.word}: description")
        self._write(draft)
        self._fill_controls()
        self._check()

    def _write(self, draft: Draft) -> None:
        self._quiet = True
        for box, text in zip(self._boxes, draft, strict=True):
            if box.text() != text:
                box.setText(text)
        self._quiet = False

    def _fill_controls(self) -> None:
        try:
            self.controls.show_terms(self.holder, self.draft.described(self.holder))
        except InputError:
            self.controls.allow(False)  # using them would throw the typed text away
        else:
            self.controls.allow(True)

    def _cards_typed(self) -> None:
        if not self._quiet:
            self._announce("cards")

    def _description_typed(self) -> None:
        if not self._quiet:
            self._fill_controls()
            self._announce("description")
            self.completer.follow(readable=not self.problem.text())

    def _controls_set(self) -> None:
        self._write(self.draft._replace(description=write_terms(self.controls.terms)))
        self._announce(self.focusWidget())

    def _replace(self, draft: Draft) -> None:
        self.show_draft(self.holder, draft, self._subject)
        self.edited.emit(None)

    def _announce(self, typed_in: object) -> None:
        self._check()
        self.edited.emit(typed_in)

    def _check(self) -> None:
        error = None
        try:
            self.draft.terms(self.holder)
        except InputError as caught:
            error = caught.with_traceback(None)
        self.problem.say(error.brief if error else self.controls.fault)
        for name, box in zip(Draft._fields, self._boxes, strict=True):
            fault = error if error and error.field == name else None
            ring(box, str(fault or ""))
            box.underline(fault.span if fault else None)
        at_fault = self.cards if error and error.field == "cards" else self.description
        self.suggestion.offer(at_fault, error)
        self.pick.setEnabled(at_fault is not self.cards)
        if (
            error
            and at_fault is self.description
            and (bids := bid_readings(at_fault.text(), self.holder))
        ):
            self.read_back.offer(at_fault, bids)
        elif error:
            self.read_back.ask(at_fault, error)
        else:
            others = other_readings(self.description.text(), self.holder)
            self.read_back.say(self.description, self._understood(), others)

    def _understood(self) -> str:
        """A whole hand is left out, as the compass shows it."""
        draft, who = self.draft, self.holder
        terms = draft.described(who) if draft.hand().size == HAND_SIZE else draft.terms(who)
        if terms and self._subject:
            return f"{self._subject} has {terms_in_words(terms)}"
        return Clause(who, terms).words if terms else ""

    def _list_bids(self) -> None:
        from bridgecalc.files.presets import bids

        for old in self.bids.findChildren(QMenu):
            old.deleteLater()
        self.bids.clear()
        menus = {"": self.bids}
        try:
            for bid in bids():
                if bid.group not in menus:
                    menus[bid.group] = self.bids.addMenu(bid.group.replace("&", "&&"))
                text = f"{bid.name}\t{shorten(bid.description, 60, placeholder=' …')}".replace(
                    "&", "&&"
                )
                menus[bid.group].addAction(text).triggered.connect(
                    lambda _=False, bid=bid: self._replace(
                        Draft(self.cards.text(), bid.description)
                    )
                )
        except InputError as error:
            self.problem.say(str(error))

    def _open_picker(self) -> None:
        if self._popup is None:
            self.picker, self._count = CardPicker(), Text()
            top = QWidget()
            self._popup, row = Popup(self.pick, top, self.picker), QHBoxLayout(top)
            row.setContentsMargins(0, 0, 0, 0)
            row.addWidget(self._count, 1)
            row.addWidget(button("Done", self._popup.close))
            self.picker.picked.connect(self._toggle_card)
        self._mark_cards()
        self._popup.drop()

    def _mark_cards(self, remark: str = "") -> None:
        hand, marks = self.draft.hand(), {card: who.letter for card, who in self._owners().items()}
        self.picker.show_marks(marks, hand.cards)
        self._count.say(remark or f"{self.holder.word}: {hand.size} chosen.")

    def _toggle_card(self, picked: tuple[Card, ...]) -> None:
        hand, (card,) = self.draft.hand(), picked
        owner = self._owners().get(card, self.holder)
        changed = self.draft._replace(cards=write_cards(Holds(hand.cards ^ {card}, hand.small)))
        if card not in hand.cards and set(owner.seats).isdisjoint(self.holder.seats):
            self._mark_cards(f"The {card.words} is with {owner.word}.")
            return
        try:
            changed.hand()
        except InputError as error:
            self._mark_cards(str(error))
        else:
            self._replace(changed)
            self._mark_cards()
