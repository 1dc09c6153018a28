"""Opening the dictionary over the Suit play tab."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bridgecalc.errors import InputError
from bridgecalc.model.dictionary.lookups import read_lookup
from bridgecalc.reports.style import Style
from bridgecalc.ui.tabs.suit_play.dictionary.browser import DictionaryBrowser

ALL_KNOWN = "Suit play is showing the hands in Known. Clear them to put an entry there."


def open_dictionary(
    form: QWidget, cards: str, style: Style, take: Callable[[str, str], None] | None
) -> None:
    """Start from the tab's cards. `take` is given North's and South's, if the tab can have them."""
    try:
        typed = read_lookup(cards).cards
    except InputError:
        typed = None
    text = str(typed) if typed else "missing Q"
    browser = DictionaryBrowser(form, text, style, "" if take else ALL_KNOWN)
    if take:
        browser.chosen.connect(lambda chosen: take(*(style.ten.cards(str(h)) for h in chosen)))
    browser.open()
    browser.search.setFocus()
