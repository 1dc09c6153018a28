"""The fields of each kind of item."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from bridgecalc.errors import InputError, MalformedError
from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.auction_text import parse_auction
from bridgecalc.model.board.play import Play
from bridgecalc.model.card_text import parse_cards, parse_seat
from bridgecalc.model.cards import HAND_SIZE, Card, Seat, Suit
from bridgecalc.model.contracts import Vulnerability, parse_contract
from bridgecalc.model.one_suit.text import parse_suit_cards
from bridgecalc.model.words import capital, counted, listed
from bridgecalc.reports.handouts.cards import fourth_hand, read_suits, shown_board, write_suits
from bridgecalc.reports.handouts.items import (
    HandBySuit,
    Item,
    KeptAnswer,
    OwnHeading,
    OwnText,
    ShownBoard,
    ShownSuit,
    size_of,
)
from bridgecalc.ui.tens import ten
from bridgecalc.ui.widgets.fields import CheckField, ChoiceField, Field, TextField
from bridgecalc.ui.widgets.labels import small_button
from bridgecalc.ui.widgets.text_box import TextBox
from bridgecalc.ui.workspace import Workspace

Control = TypeVar("Control", bound=QWidget)
Value = TypeVar("Value")

_NOT_SHOWN = "Not shown"


class OwnLine(TextField):
    """Whatever is pasted here is text, even if it looks like a deal."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        QLineEdit.keyPressEvent(self, event)


class OwnBox(TextBox):
    """As OwnLine is."""

    def __init__(self, hint: str, lines: int) -> None:
        super().__init__(hint, lines)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.MinimumExpanding)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        QPlainTextEdit.keyPressEvent(self, event)


class ItemForm(QWidget):
    changed = Signal()
    noun = ""
    words_question = True  # whether a question needs wording of its own

    def __init__(self, window: Workspace) -> None:
        super().__init__()
        self._window = window
        self.fields: dict[str, QWidget] = {}  # by the names that errors know them by
        self.rows = QFormLayout(self)
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def item(self) -> Item:
        """Raises InputError, naming the field at fault."""
        raise NotImplementedError

    def remark(self) -> str:
        """What is odd about a valid item."""
        return ""

    def watch(self, name: str, control: Control, spoken: str) -> Control:
        self.fields[name] = control
        control.setAccessibleName(spoken.replace("&", ""))
        if isinstance(control, Field | TextBox):
            control.edited.connect(self.changed)
        return control

    def add(self, name: str, label: str, control: Control, *beside: QWidget) -> Control:
        row, caption = QHBoxLayout(), QLabel(label)
        caption.setBuddy(control)
        row.addWidget(control)
        for widget in beside:
            row.addWidget(widget)
        self.rows.addRow(caption, row)
        return self.watch(name, control, label)


class HeadingForm(ItemForm):
    noun = "heading"

    def __init__(self, window: Workspace, item: OwnHeading | None = None) -> None:
        super().__init__(window)
        self.text = self.add("text", "&Heading", OwnLine(item.text if item else "", grows=True))
        self.new_page = CheckField("Start a new &page", bool(item and item.new_page))
        self.rows.addRow("", self.watch("new_page", self.new_page, "Start a new page"))

    def item(self) -> Item:
        return OwnHeading(self.text.text(), self.new_page.isChecked())


class TextForm(ItemForm):
    noun = "text"
    words_question = False

    def __init__(self, window: Workspace, item: OwnText | None = None) -> None:
        super().__init__(window)
        self.text = OwnBox("Your own words. Enter starts a new paragraph.", 7)
        self.text.setText(item.text if item else "")
        self.rows.addRow(self.watch("text", self.text, "Text"))

    def item(self) -> Item:
        return OwnText(self.text.text())


class _Diagram(ItemForm):
    """A box for each seat's cards, with a tick to hide them."""

    def add_seats(self, hint: str) -> None:
        self.hands: dict[Seat, OwnLine] = {}
        self.hide_ticks: dict[Seat, CheckField] = {}
        for seat in Seat:
            box, tick = OwnLine("", "" if seat else hint, grows=True), CheckField("Hide")
            self.hands[seat] = self.add(seat.letter, f"&{seat.word}", box, tick)
            self.hide_ticks[seat] = self.watch(f"hide {seat.letter}", tick, f"Hide {seat.word}")

    def add_caption(self) -> None:
        self.caption = self.add("caption", "&Caption", OwnLine("", "Optional", grows=True))

    def fill(self, texts: list[str], hidden: frozenset[Seat]) -> None:
        for seat, text in zip(Seat, texts, strict=True):
            self.hands[seat].setText(ten().cards(text))
            self.hide_ticks[seat].setChecked(seat in hidden)

    def read(self, parse: Callable[[str], Value]) -> Iterator[Value]:
        for seat, box in self.hands.items():
            with _about(seat.letter, seat.word):
                yield parse(box.text())

    @property
    def hidden(self) -> frozenset[Seat]:
        return frozenset(seat for seat, tick in self.hide_ticks.items() if tick.isChecked())


class SuitForm(_Diagram):
    noun = "suit"

    def __init__(self, window: Workspace, item: ShownSuit | None = None) -> None:
        super().__init__(window)
        self.add_seats("e.g. AJ10x, or - for a void")
        suits: dict[Suit | None, str] = {
            suit: f"{suit.symbol} {suit.plural.title()}" for suit in Suit
        }
        self.suit: ChoiceField[Suit | None] = ChoiceField({None: "No symbol", **suits})
        self.add("suit", "S&uit", self.suit)
        self.add_caption()
        if item:
            self.fill([str(cards or "") for cards in item.holdings], item.hidden)
            self.suit.choose(item.suit)
            self.caption.setText(item.caption)

    def item(self) -> Item:
        held = self.read(lambda text: parse_suit_cards(text) if text.strip() else None)
        return ShownSuit(tuple(held), self.suit.value, self.hidden, self.caption.text())


class BoardForm(_Diagram):
    noun = "board"

    def __init__(self, window: Workspace, item: ShownBoard | None = None) -> None:
        super().__init__(window)
        self.add_seats("e.g. AK52 Q73 95 J1084")
        self.last_button = small_button("&Fill the fourth hand", self._fill_fourth)
        self.known_button = small_button("Take from &Known", self._take_known)
        self.known_button.setEnabled(shown_board(window.known.record) is not None)
        helpers = QHBoxLayout()
        helpers.addWidget(self.last_button)
        helpers.addWidget(self.known_button)
        helpers.addStretch()
        self.rows.addRow("", helpers)
        seats: dict[Seat | None, str] = {seat: seat.word for seat in Seat}
        self.dealer: ChoiceField[Seat | None] = ChoiceField({None: _NOT_SHOWN, **seats})
        sides: dict[Vulnerability | None, str] = {
            each: capital(each.words) for each in Vulnerability
        }
        self.vulnerable: ChoiceField[Vulnerability | None] = ChoiceField(
            {None: "Vulnerability not shown", **sides}
        )
        self.add("dealer", "&Dealer", self.dealer, self.vulnerable)
        self.watch("vulnerable", self.vulnerable, "Vulnerability")
        self.auction = self.add("auction", "&Auction", OwnLine("", "e.g. 1NT P 3NT AP", grows=True))
        self.contract, self.lead = OwnLine("", "", grows=True), OwnLine("", "e.g. HK", 7)
        label = QLabel("&Lead")
        label.setBuddy(self.lead)
        self.add("contract", "C&ontract", self.contract, label, self.lead)
        self.watch("lead", self.lead, "Lead")
        self.add_caption()
        self.changed.connect(self._offer_help)
        if item:
            self._show(item)
            self.caption.setText(item.caption)
        self._offer_help()

    def _show(self, board: ShownBoard) -> None:
        self.fill(list(map(write_suits, board.hands)), board.hidden)
        self.dealer.choose(board.auction.dealer if board.auction else board.dealer)
        self.vulnerable.choose(board.vulnerability)
        self.auction.setText(" ".join(map(str, board.auction.turns)))
        typed = None if board.auction.is_over else board.play
        self.contract.setText(typed.contract_text if typed else "")
        self.lead.setText(ten().cards(board.lead.symbol) if board.lead else "")

    def _take_known(self) -> None:
        if board := shown_board(self._window.known.record):
            self._show(board)

    def _fourth(self) -> tuple[Seat, HandBySuit] | None:
        with suppress(InputError):
            return fourth_hand(tuple(self.read(read_suits)))
        return None

    def _fill_fourth(self) -> None:
        if found := self._fourth():
            seat, hand = found
            self.hands[seat].setFocus()
            self.hands[seat].setText(ten().cards(write_suits(hand)))

    def _offer_help(self) -> None:
        self.last_button.setEnabled(self._fourth() is not None)
        bid = None
        with suppress(InputError):
            bid = self._auction().play
        self.contract.setPlaceholderText(bid.contract_words if bid else "e.g. 4S by S")

    def _auction(self) -> Auction:
        with _about("auction", "Auction"):
            return parse_auction(self.auction.text(), self.dealer.value)

    def item(self) -> Item:
        hands, auction = tuple(self.read(read_suits)), self._auction()
        with _about("contract", "Contract"):
            play = _read_contract(self.contract.text()) or auction.play
        with _about("lead", "Lead"):
            lead = _read_lead(self.lead.text())
        dealer = auction.dealer if auction else self.dealer.value
        if self.dealer.value not in (None, dealer):
            raise MalformedError("The auction names another dealer.", field="dealer")
        vulnerable, caption = self.vulnerable.value, self.caption.text()
        auction = auction or Auction()
        return ShownBoard(hands, self.hidden, dealer, vulnerable, auction, play, lead, caption)

    def remark(self) -> str:
        """Hands of one length are an ending. Those of several are more likely a slip."""
        sizes = dict(zip(Seat, map(size_of, self.read(read_suits)), strict=True))
        short = [
            f"{s.word} has {counted(n, 'card')}" for s, n in sizes.items() if 0 < n < HAND_SIZE
        ]
        return f"{listed(short)}." if short else ""


class AnswerForm(ItemForm):
    noun = "answer"

    def __init__(self, window: Workspace, item: KeptAnswer) -> None:
        super().__init__(window)
        self._answer = item
        self.asked = self._tick("What was &asked, and what is known", item.shows_question)
        self.table = self._tick(
            "The &deals" if item.report.deals else "The &table", item.shows_table
        )
        self.chart = self._tick("The &chart", item.shows_chart)
        self.chart.setVisible(item.report.chart is not None)

    def _tick(self, text: str, is_ticked: bool) -> CheckField:
        tick = self.watch(text, CheckField(text, is_ticked), text)
        self.rows.addRow("" if self.rows.rowCount() else "Print", tick)
        return tick

    def item(self) -> Item:
        return replace(
            self._answer,
            shows_question=self.asked.isChecked(),
            shows_table=self.table.isChecked(),
            shows_chart=self.chart.isChecked(),
        )


def form_for(item: Item, window: Workspace) -> ItemForm:
    match item:
        case OwnHeading():
            return HeadingForm(window, item)
        case OwnText():
            return TextForm(window, item)
        case ShownSuit():
            return SuitForm(window, item)
        case ShownBoard():
            return BoardForm(window, item)
        case KeptAnswer():
            return AnswerForm(window, item)


@contextmanager
def _about(field: str, name: str) -> Iterator[None]:
    """Say which box an error is in."""
    try:
        yield
    except InputError as error:
        words = f"{name}: {error} {error.hint}".rstrip()
        raise MalformedError(words, field=field, span=error.span) from error


def _read_contract(text: str) -> Play | None:
    if not text.strip():
        return None
    contract, *declarer = re.split(r"(?i)\bby\b", text, maxsplit=1)
    if not declarer:
        raise MalformedError("Give the declarer too, as in “4S by South”.")
    return Play(parse_contract(contract), parse_seat(declarer[0]))


def _read_lead(text: str) -> Card | None:
    cards = parse_cards("".join(text.split()))
    if len(cards) > 1:
        raise MalformedError("Give one card.")
    return cards[0] if cards else None
