"""The Suit splits tab."""

from collections.abc import Mapping
from contextlib import suppress

from bridgecalc.errors import InputError, MalformedError, blame
from bridgecalc.model.board.seating import Seating
from bridgecalc.model.board.view import known_hand
from bridgecalc.model.cards import HAND_SIZE, Seat, Suit
from bridgecalc.model.classic.splits import Split, all_splits, check_missing
from bridgecalc.model.measures import Measure
from bridgecalc.model.one_suit.hopes import hopes
from bridgecalc.model.one_suit.main_suit import main_suit
from bridgecalc.model.one_suit.text import parse_suit_cards
from bridgecalc.model.situation import Holds, Range
from bridgecalc.reports.report import Question, Report
from bridgecalc.reports.splits.vacant_places import SplitsReport
from bridgecalc.ui.form import Form
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.tabs.layouts import EXAMPLE, LayoutControls, names_cards
from bridgecalc.ui.tabs.vacant_places import VacantPlaces
from bridgecalc.ui.widgets.choices import SUITS
from bridgecalc.ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField

VIEWS = {
    "one": "One suit",
    "layouts": "Card layouts",
    "two": "Two suits",
    "overview": "2 to 8 missing",
}
KNOWN_VIEWS = {"one": "One suit", "cards": "Who holds each card"} | VIEWS
BOARD_VIEWS = KNOWN_VIEWS | {"story": "Step by step"}


class SplitsForm(Form):
    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self.missing = self.add("missing", "&Missing", TextField("5", letters=7), "Cards missing")
        suits: dict[Suit | None, str] = dict([(None, "the main suit"), *SUITS.items()])
        self.suit = self.add("suit", "&in", ChoiceField(suits), "Suit")
        self.vacant = VacantPlaces(self)
        self.directed = self.add("directed", "", CheckField("&By side"), "By side")
        self.view = self.add("view", "", ChoiceField(VIEWS), "Show")
        self.hope = self.add("hope", "Chance that", ChoiceField({"": ""}))
        self.flow.new_line()
        self.second = self.add("second", "Second suit missing", NumberField(1, 13, 6))
        self.second_suit = self.add("second_suit", "in", ChoiceField(SUITS), "Second suit")
        self.second_suit.choose(Suit.CLUBS)
        self.first_split = self.add("first_split", "Hope for", _split_choice(), "First split")
        self.second_split = self.add("second_split", "or", _split_choice(), "Second split")
        self.layouts = LayoutControls(self)
        self.vacant.add_remark()
        self.missing.textEdited.connect(self._note_typing)
        self._typed_under: object = None  # what was known, and the suit, when Missing was typed
        self._view_before = self.view.value
        self._is_settled = False
        self._swapped: tuple[str, str | None] = ("", None)  # a number, and the cards in its place

    @property
    def _shows_layouts(self) -> bool:
        view = self.view.value
        return view == "layouts" or (view == "one" and names_cards(self._typed))

    def _board_settles_missing(self) -> bool:
        """Two whole hands say how many are missing, but not which of them to tell apart."""
        view = self.view.value
        asks_cards = view == "layouts" or (view == "one" and names_cards(self.missing.text()))
        if asks_cards or self._typed_under == self._setting:
            return False
        return bool(self._seen) or (view == "one" and self._knows_one_length())

    def _knows_one_length(self) -> bool:
        """If a defender's length is known, a number missing would leave only one split."""
        with suppress(InputError):
            if not self.known.busy and (suit := self._suit()) is not None:
                board, length = self.known.record, Measure.length(suit)
                return any(
                    known_hand(board.hands, seat).size == HAND_SIZE
                    or any(
                        isinstance(term, Range) and term.measure == length and term.low == term.high
                        for term in self.known.situation.terms(seat)
                    )
                    for seat in Seating.for_viewer(board).pair
                )
        return False

    @property
    def _typed(self) -> str:
        return "" if self._is_settled else self.missing.text()

    def arrange(self) -> None:
        known = not self.known.is_blank
        has_steps = self.known.record.steps or self.known.record.glimpses
        self.view.offer(BOARD_VIEWS if has_steps else KNOWN_VIEWS if known else VIEWS)
        view = self.view.value
        if view != self._view_before and "layouts" in (view, self._view_before):
            self._restate_missing()
        self._view_before = view
        self._is_settled = self._board_settles_missing()
        self.layouts.arrange(self._shows_layouts)
        self.show_fields(
            view not in ("overview", "cards", "story") and not self._is_settled, "missing"
        )
        self.show_fields(view == "story", "hope")
        self.show_fields(view not in ("cards", "story") and not self._shows_layouts, "directed")
        self.show_fields(known, "suit")
        self.caption("suit", "&in" if self.missing.isVisibleTo(self) else "Su&it")
        self.caption("second_suit", "Second suit" if self._is_settled else "in")
        self.vacant.arrange()
        self.show_fields(view == "two" and not self._is_settled, "second")
        self.show_fields(view == "two", "first_split", "second_split")
        self.show_fields(view == "two" and known, "second_suit")
        hint = EXAMPLE if view == "layouts" else "any" if known else ""
        self.missing.setPlaceholderText(hint)
        with suppress(InputError):
            self.name_seats(Seating.for_viewer(self.known.record))
        with suppress(InputError):
            self._offer_splits(self.first_split, self._missing())
        if 1 <= self.second.value() <= 13:
            self._offer_splits(self.second_split, self.second.value())

    def question(self) -> Question:
        view, directed, suit = self.view.value, self.directed.isChecked(), self._suit()
        basis = self.vacant.basis(suit)
        if self._shows_layouts:
            return self.layouts.question(self.missing.text(), basis, suit)
        if view == "overview":
            return basis.overview(directed)
        if view == "two":
            if suit is not None:
                self._fill_in((suit, self.second_suit.value))
            return basis.two_suits(self.second_suit.value, self._hoped(), directed)
        if view == "cards" and suit is not None:
            from bridgecalc.reports.splits.who_holds import WhoHolds  # slow to import

            return WhoHolds(suit, self.known.situation)
        if view == "story" and suit is not None:
            return self._story(suit)
        missing = self._missing() if suit is None or self._typed.strip() else None
        return basis.splits(missing, directed, self._typed_under == self._setting)

    def _story(self, suit: Suit) -> Question:
        from bridgecalc.reports.odds.story import Story  # slow to import

        board = self.known.board
        events = hopes(board, suit)
        if not events:
            raise MalformedError(f"Nothing is in doubt in {suit.plural}.", field="suit")
        self.hope.offer({words: words for words in events})
        return Story(board, events[self.hope.value], self.hope.value)

    def _suit(self) -> Suit | None:
        """None while nothing is known, when one suit is like another."""
        if self.known.is_blank:
            return None
        if self.suit.value is not None:
            return self.suit.value
        # A story stays with its suit to the last card.
        is_story = self.view.value == "story"
        return main_suit((self.known.board.at(0) if is_story else self.known).situation)

    @property
    def _setting(self) -> object:
        return self.known.record, self.suit.value

    def _note_typing(self) -> None:
        self._typed_under = self._setting
        self.edit()

    def answered(self, report: Report) -> None:
        """Where the situation fixes the number missing, show that number."""
        missing = report.missing if isinstance(report, SplitsReport) else None
        typed = self._typed.strip()
        if missing and typed and not names_cards(typed) and int(typed) != missing:
            self.missing.setText(str(missing))

    def as_asked(self) -> dict[str, object]:
        ticks = {"ticks": self.layouts.ticked()} if self._shows_layouts else {}
        return {**self.state(), **ticks, "insist": self._typed_under == self._setting}

    def ask_again(self, asked: Mapping[str, object]) -> None:
        self._typed_under = None
        self.layouts.tick_again(asked.get("ticks"))
        self.restore(asked)

    def restore(self, state: Mapping[str, object]) -> None:
        """With `insist`, the number missing counts as just typed."""
        with self.one_edit():
            super().restore({"view": state.get("view")})
            self.arrange()  # a change of view rewrites Missing, so it has to come first
            super().restore(state)
            if state.get("insist") is True:
                self._typed_under = self._setting

    def ticked(self, report: Report, row: int, column: int) -> None:
        self.layouts.tick(report, row, column)

    def _restate_missing(self) -> None:
        """Layouts need cards where the other views need a number. Passing by loses nothing."""
        text, (typed, offered) = self.missing.text(), self._swapped
        self._swapped, self._typed_under = ("", None), None
        with suppress(InputError):
            if self.view.value != "layouts":
                self.missing.setText(typed if text == offered else str(self._missing()))
            elif not names_cards(text):
                self.missing.setText("" if self._seen else EXAMPLE)
                self._swapped = (text, self.missing.text())

    @property
    def _seen(self) -> list[Holds]:
        """The two hands in view, if all their cards are known."""
        board = self.known.record
        with suppress(InputError):
            others = set(Seat).difference(Seating.for_viewer(board).pair)
            hands = [known_hand(board.hands, seat) for seat in others]
            if all(hand.size == HAND_SIZE for hand in hands):
                return hands
        return []

    def _fill_in(self, suits: tuple[Suit, Suit]) -> None:
        if seen := self._seen:
            cards = [card.suit for hand in seen for card in hand.cards]
            first, second = (
                HAND_SIZE - cards.count(suit) - sum(hand.small[suit] for hand in seen)
                for suit in suits
            )
            with self.quietly():
                self.missing.setText(str(first))
                self.second.setValue(second)
                self.arrange()

    def _missing(self) -> int:
        text = self.missing.text().strip()
        if not text:
            raise MalformedError(
                f"Type how many cards are missing, from 1 to 13, or which ones, such as {EXAMPLE}.",
                field="missing",
            )
        with blame("missing"):
            missing = parse_suit_cards(self.missing.text()).size if names_cards(text) else int(text)
        check_missing(missing)
        return missing

    def _hoped(self) -> tuple[Split, Split]:
        self._missing()
        check_missing(self.second.value(), "second")
        return self.first_split.value, self.second_split.value

    def _offer_splits(self, choice: ChoiceField[Split], missing: int) -> None:
        splits = all_splits(missing, self.directed.isChecked())
        choice.offer({split: str(split) for split in splits}, all_splits(missing, False)[0])


def _split_choice() -> ChoiceField[Split]:
    return ChoiceField({Split(3, 2): "3-2"})
