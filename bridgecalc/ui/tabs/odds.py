"""The Odds tab: events, example deals, and the check by dealing."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton

from bridgecalc.errors import InputError, MalformedError
from bridgecalc.files.presets import Example, examples
from bridgecalc.model.board.events import parse_event
from bridgecalc.model.board.read_back import other_readings
from bridgecalc.model.board.roles import RolesNamed
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.classic.boards import MOST_BOARDS
from bridgecalc.model.situation import NOTHING_KNOWN, Situation, parse_situation
from bridgecalc.reports.odds.check import OddsCheck
from bridgecalc.reports.odds.events import Event, Odds, is_one_deal
from bridgecalc.reports.odds.example_deals import ExampleDeals
from bridgecalc.reports.odds.script import ScriptOdds
from bridgecalc.reports.odds.story import Story
from bridgecalc.reports.report import Question
from bridgecalc.ui.actions import SAVE_DEALS, Command, later
from bridgecalc.ui.form import Form
from bridgecalc.ui.known.builder import EventBuilder
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.widgets.completer import Completer
from bridgecalc.ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField
from bridgecalc.ui.widgets.labels import small_button
from bridgecalc.ui.widgets.read_back import ReadBack
from bridgecalc.ui.widgets.segments import Segments
from bridgecalc.ui.widgets.suggestion import Suggestion

VIEWS = {
    "chance": "&Chance",
    "deals": "Example &deals",
    "check": "Chec&k",
    "story": "Step by step",
    "script": "Script",
}
MOST_EVENTS = 40
MOST_SHOWN = 9999
_PRACTICE_SET = Command("Practice set", "", later("tabs.boards.opening", "show_practice_set"))

EventsAndKnown = tuple[list[tuple[str, str]], dict[str, object]]  # the events, and what is known


class OddsForm(Form):
    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self._events = [("", "")]  # each a name and its notation
        self._at = 0
        self._examples = examples()
        self._borrowed = {event for example in self._examples for event in example.events}
        self._own: EventsAndKnown | None = None  # set aside by an example
        self._tried: EventsAndKnown | None = None
        self._builder: EventBuilder | None = None
        hint = "N: 15-17 hcp, balanced"
        self.text = self.add("event", "Even&t", TextField(hint, hint, 24, grows=True))
        self.build = self.add("build", "", small_button("&Build…", self._open_builder))
        self.otherwise = small_button("Or…", self._add_chance, "Or a second chance")
        self.add("otherwise", "", self.otherwise)
        self.examples = self._offer_examples()
        self.suggestion, self.read_back = Suggestion(), ReadBack()
        self.completer = Completer(self.text, lambda: None)
        self.text.textEdited.connect(lambda: self.completer.follow(readable=self._read_back()))
        self.flow.addWidget(self.suggestion)
        self.flow.new_line()
        self.flow.addWidget(self.read_back)
        self.flow.new_line()
        self.view = self.add("view", "", Segments(VIEWS), "Show")
        self.practice = self.add("practice", "", small_button("&Practice set", self._make_set))
        self.name = self.add("name", "&Name", TextField(hint="optional", letters=8, grows=True))
        self.which = ChoiceField({0: ""})
        self.add("which", "", self.which, "Which event")
        self.more = self.add("more", "", small_button("&Add an event", self._add_event))
        self.remove = self.add("remove", "", small_button("&Remove", self._remove_event))
        self.flow.new_line()
        self.times = self.add("times", "At &least", NumberField(1, MOST_BOARDS, 1), "Times")
        self.boards = self.add("boards", "in b&oards", NumberField(1, MOST_BOARDS, 24), "Boards")
        self.deals = self.add("deals", "Deals", NumberField(1, MOST_SHOWN, 8))
        self.seed = self.add("seed", "&Seed", NumberField(0, 99_999, 1))
        self.narrow = self.add(
            "narrow", "", CheckField("Only deals &with the event"), "With the event"
        )
        self.save = self.add("save", "", small_button("Save &PBN…", self._save_pbn, "Save as PBN"))
        self.back = self.add("back", "", small_button("Back to &my own", self._go_back))

    def _offer_examples(self) -> dict[str, QAction]:
        opener = self.add("examples", "", QPushButton("E&xamples"), "Worked examples")
        opener.setMenu(menu := QMenu(opener))
        actions = {
            each.name: menu.addAction(each.name.replace("&", "&&")) for each in self._examples
        }
        for example in self._examples:
            actions[example.name].triggered.connect(lambda _=False, it=example: self._try(it))
        return actions

    def arrange(self) -> None:
        name, text = self._events[self._at]
        if (name, text) in self._borrowed and self.name.text() == name and self.text.text() != text:
            self.name.clear()  # an example's name must not outlive its event
        self._events[self._at] = (self.name.text(), self.text.text())
        if self.which.value != self._at:
            self._show_event(self.which.value)
        has_steps = bool(self.known.record.steps or self.known.record.glimpses)
        for name, is_offered in {"story": has_steps, "script": self.known.record.script}.items():
            self.view.buttons[name].setVisible(bool(is_offered))
            if self.view.value == name and not is_offered:
                self.view.choose("chance")
        view, several = self.view.value, len(self._events) > 1
        self.show_fields(view != "script", "event", "build", "otherwise", "name", "more")
        self.show_fields(several and view != "script", "which", "remove")
        self.show_fields(view == "script", "practice")
        self.show_fields(view == "chance", "examples")
        recurs = not is_one_deal(self.known.record.so_far)
        self.show_fields(view == "chance" and recurs, "times", "boards")
        self.show_fields(view == "deals", "deals", "narrow", "save")
        self.show_fields(view in ("deals", "check"), "seed")
        self.show_fields(view == "chance" and self._own is not None, "back")
        self.more.setEnabled(len(self._events) < MOST_EVENTS)
        self._read_back()
        if view == "script":
            self.read_back.hide()

    def _read_back(self) -> bool:
        """Returns whether the event can be read."""
        named = RolesNamed(self.text.text(), self.known.record.play)
        try:
            with named.placing_errors():
                words = parse_board(named.text).words
        except InputError as error:
            self.read_back.ask(self.text, error)
            return False
        self.read_back.say(self.text, words, list(map(named.placed, other_readings(named.text))))
        return True

    def question(self) -> Question:
        if self.view.value == "script" and (script := self.known.record.script):
            return ScriptOdds(script)
        given, view, seed = self.known.situation, self.view.value, self.seed.value()
        if view == "deals":
            event = self._parsed(self.text.text()) if self.narrow.isChecked() else NOTHING_KNOWN
            return ExampleDeals(given & event, self.deals.value(), seed)
        chosen = Event(self._parsed(self.text.text()), self.name.text().strip())
        if view == "story":
            return Story(self.known.board, chosen.situation, chosen.name, bool(chosen.name))
        if view == "check":
            return OddsCheck(chosen, given, seed)
        events = tuple(map(self._event, range(len(self._events))))
        return Odds(events, given, self.boards.value(), self.times.value(), self._at)

    def _parsed(self, text: str) -> Situation:
        return parse_event(text, self.known.record)

    def _event(self, index: int) -> Event:
        name, text = self._events[index]
        try:
            return Event(self._parsed(text), name.strip())
        except InputError as error:
            raise MalformedError(f"Event {index + 1}: {error}", field="which") from error

    def mark(self, error: InputError | None) -> None:
        super().mark(error)
        self.suggestion.offer(self.text, error if error and error.field == "event" else None)

    def _show_event(self, index: int) -> None:
        self._at = index
        name, text = self._events[index]
        with self.one_edit():
            self.which.offer(
                {n: f"{n + 1} of {len(self._events)}" for n in range(len(self._events))}
            )
            self.which.choose(index)
            self.name.setText(name)
            self.text.setText(text)

    def _add_event(self) -> None:
        self._events.append(("", self.text.text()))
        self._show_event(len(self._events) - 1)
        self.take_focus()

    def _remove_event(self) -> None:
        with self.known.history.replacing(self):
            del self._events[self._at]
            self._show_event(max(0, self._at - 1))

    def _try(self, example: Example) -> None:
        untouched = self._borrowed.issuperset(self._events) and self.known.is_blank
        if (self._events, self.known.state()) != self._tried and not untouched:
            self._own = self._events, self.known.state()
        events = list(example.events[:MOST_EVENTS])
        self._load(events, partial(self.known.open_board, parse_board(example.given)))
        self._tried = events, self.known.state()

    def _go_back(self) -> None:
        own, self._own = self._own, None
        if own:
            self._load(own[0], partial(self.known.restore, own[1]))

    def _load(self, events: list[tuple[str, str]], set_known: Callable[[], None]) -> None:
        with self.known.history.replacing(self.known, self):
            self._events = list(events) or [("", "")]
            self._show_event(0)
            set_known()

    def chose_rows(self, rows: tuple[int, ...]) -> None:
        if self.view.value == "chance" and len(rows) == 1 and rows[0] < len(self._events):
            self.which.choose(rows[0])

    def _open_builder(self) -> EventBuilder:
        if self._builder is None:
            self._builder = EventBuilder(self.build, self.known)
            self._builder.built.connect(self.text.setText)
        try:
            self._builder.build_on(parse_situation(self.text.text()))
        except InputError:
            self._builder.build_on(NOTHING_KNOWN)
        return self._builder

    def _add_chance(self) -> None:
        self._open_builder().add_chance()

    def _save_pbn(self) -> None:
        self.commanded.emit(SAVE_DEALS)

    def _make_set(self) -> None:
        self.commanded.emit(_PRACTICE_SET)

    def state(self) -> dict[str, object]:
        self._events[self._at] = (self.name.text(), self.text.text())
        return super().state() | {"events": [list(event) for event in self._events]}

    def restore(self, state: Mapping[str, object]) -> None:
        stored = state.get("events")
        pairs = (
            [pair for pair in stored if isinstance(pair, list)] if isinstance(stored, list) else []
        )
        events = [(str(pair[0]), str(pair[1])) for pair in pairs[:MOST_EVENTS] if len(pair) == 2]
        with self.one_edit():
            if "events" in state:
                self._events = events or [("", "")]
                self._show_event(0)
            super().restore(
                {key: value for key, value in state.items() if key not in ("event", "name")}
            )
