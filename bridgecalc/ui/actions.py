"""The one table behind the menus, the keys and the list of shortcuts."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from PySide6.QtGui import QAction

from bridgecalc.model.cards import Seat
from bridgecalc.reports.tens import Ten
from bridgecalc.ui.tabs import TABS
from bridgecalc.ui.workspace import Workspace

Act = Callable[[Workspace], object]
Role = QAction.MenuRole


class Command(NamedTuple):
    text: str
    keys: str  # alternatives are set apart by spaces
    act: Act
    needs_answer: bool = False
    ticked: Callable[[Workspace], bool] | None = None
    # Left to guess from the text, macOS would take "About this tab" for the About box.
    role: Role = Role.NoRole

    @property
    def name(self) -> str:
        return self.text.replace("&", "").rstrip("…")


def later(module: str, function: str) -> Act:
    """A function of the window, from a module of `ui` that start-up need not import."""
    return lambda window: getattr(import_module(f"bridgecalc.ui.{module}"), function)(window)


def _go_to(number: int, key: str, title: str) -> Command:
    return Command(f"&{number} {title}", f"Ctrl+{number}", lambda window: window.tabs.open(key))


def _theme(name: str, text: str) -> Command:
    return Command(text, "", lambda w: w.set_theme(name), ticked=lambda w: w.theme == name)


def _ten(ten: Ten, text: str) -> Command:
    def choose(window: Workspace) -> None:
        window.switch.set_ten(ten)
        window.tabs.current.ask()  # its form may name cards too

    return Command(text, "", choose, ticked=lambda w: w.switch.value.ten is ten)


def _escape(window: Workspace) -> None:
    if window.cover:
        window.cover.close()
    else:
        window.tabs.current.cancel()


def _describe(seat: Seat) -> Command:
    keys = f"Ctrl+Shift+{seat.letter}"
    return Command(f"Describe &{seat.word}", keys, lambda w: w.dock.describe(seat))


UNDO = Command("&Undo", "Ctrl+Z", lambda w: w.known.history.undo())
REDO = Command("&Redo", "Ctrl+Shift+Z Ctrl+Y", lambda w: w.known.history.redo())
SAVE_SITUATION = Command("&Save situation…", "Ctrl+S", later("known.saving", "save_situation"))
OPEN_SITUATION = Command("Saved s&ituations…", "Ctrl+I", later("known.saving", "open_situation"))
EDIT_SCRIPT = Command("Edit as a sc&ript…", "", later("known.script.commands", "edit_script"))
OPEN_FILES = Command("&Open files…", "Ctrl+O", later("tabs.boards.opening", "choose_files"))
PASTE_DEALS = Command(
    "&Paste a hand, deals or a script", "Ctrl+V Ctrl+Shift+V", later("tabs.boards.opening", "paste")
)
SAVE_DEALS = Command("Save deals as P&BN…", "", later("printing.answer", "export_deals"), True)
PRINT = Command("&Print…", "Ctrl+P", later("printing.answer", "print_answer"), True)
ADD_TO_HANDOUT = Command(
    "&Add to handout", "Ctrl+D", later("printing.handout.commands", "add_to_handout"), True
)
HANDOUT = Command("&Handout…", "Ctrl+Shift+D", later("printing.handout.commands", "show_handout"))
BACK = Command("&Back one call or card", "F7", lambda w: w.known.step(-1))
FORWARD = Command("&Forward one call or card", "F8", lambda w: w.known.step(1))
FIND = Command("&Find…", "Ctrl+L Ctrl+F", later("find.bar", "show_find"))
BUTTONS = (FIND, ADD_TO_HANDOUT, HANDOUT, PRINT)  # these also stand at the end of the menu bar

# None draws a line between groups.
MENUS: dict[str, tuple[Command | None, ...]] = {
    "&File": (
        SAVE_SITUATION,
        OPEN_SITUATION,
        None,
        OPEN_FILES,
        Command("Open a &folder…", "Ctrl+Shift+O", later("tabs.boards.opening", "choose_folder")),
        Command("Ope&n a script…", "", later("known.script.commands", "choose_script")),
        Command("Sa&ve as a script…", "", later("known.script.commands", "save_script")),
        None,
        PRINT,
        Command("Save as P&DF…", "Ctrl+Shift+P", later("printing.answer", "save_answer"), True),
        Command("Export &table…", "Ctrl+E", later("printing.answer", "export_table"), True),
        Command("Export &chart…", "Ctrl+G", later("printing.answer", "export_chart"), True),
        SAVE_DEALS,
        None,
        ADD_TO_HANDOUT,
        HANDOUT,
        Command("&Reference sheets…", "Ctrl+R", later("printing.sheets", "show_sheets")),
        Command("Suit play dictionar&y…", "", later("tabs.suit_play.form", "show_dictionary")),
        None,
        Command("&Quit", "Ctrl+Q", lambda w: w.close(), role=Role.QuitRole),
    ),
    "&Edit": (
        FIND,
        None,
        UNDO,
        REDO,
        Command("C&lear what is known", "Ctrl+Shift+L", lambda w: w.known.clear()),
        *map(_describe, Seat),
        Command("Enter the auct&ion", "Ctrl+Shift+B", lambda w: w.dock.enter_auction()),
        Command("Enter the pla&y", "Ctrl+Shift+Y", lambda w: w.dock.enter_play()),
        EDIT_SCRIPT,
        None,
        PASTE_DEALS,
        Command("&Copy table", "Ctrl+C Ctrl+Shift+C", later("clipboard", "copy_table"), True),
        Command("Copy &answer as text", "Ctrl+Shift+A", later("clipboard", "copy_answer"), True),
        Command("Copy c&hart", "", later("clipboard", "copy_chart"), True),
    ),
    "&View": (
        Command(
            "&Known",
            "Ctrl+K",
            lambda w: w.dock.toggle(),
            ticked=lambda w: w.place.is_open,
        ),
        Command(
            "F&ull screen",
            "F11",
            later("full_screen.view", "toggle_full_screen"),
            ticked=lambda w: w.cover is not None,
        ),
        Command(
            "&Working",
            "Ctrl+W",
            lambda w: w.tabs.current.answer.working_button.toggle(),
            ticked=lambda w: w.tabs.current.answer.working_button.isChecked(),
        ),
        Command("&Percent, 1 in N, odds or fraction", "F2", lambda w: w.switch.next_notation()),
        _ten(Ten.NUMBER, "Write the ten as 1&0"),
        _ten(Ten.LETTER, "Write the t&en as T"),
        None,
        Command("&Larger text", "Ctrl++ Ctrl+=", lambda w: w.step_zoom(1)),
        Command("&Smaller text", "Ctrl+-", lambda w: w.step_zoom(-1)),
        Command("&Normal text", "Ctrl+0", lambda w: w.set_zoom(100)),
        None,
        _theme("system", "Colours of the s&ystem"),
        _theme("light", "L&ight"),
        _theme("dark", "&Dark"),
    ),
    "&Go": (
        *(_go_to(number, tab.key, tab.title) for number, tab in enumerate(TABS, 1)),
        None,
        Command("Go to the &table", "Ctrl+T", lambda w: w.tabs.current.answer.go_to_table()),
        BACK,
        FORWARD,
        None,
        Command("Cancel the c&ount", "Esc", _escape),
    ),
    "&Help": (
        Command("&About this tab", "F1", later("help", "show_tab_help")),
        Command("&What is known", "Shift+F1", later("help", "show_known_help")),
        Command("&The auction", "", later("help", "show_auction_help")),
        Command("&Keyboard shortcuts", "Ctrl+/", later("help", "show_shortcuts")),
        Command("About &bridgecalc", "", later("help", "show_about"), role=Role.AboutRole),
    ),
}
