"""The dialog of reference sheets."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QHBoxLayout

from bridgecalc.errors import InputError
from bridgecalc.paper.booklet import sheets_document
from bridgecalc.paper.dictionary.pages import dictionary_document
from bridgecalc.paper.pocket import pocket_document
from bridgecalc.reports.dictionary.contents import whole_dictionary
from bridgecalc.reports.sheets import CARD, SHEETS, chapter, chapters
from bridgecalc.ui.printing.dialog import PrintingDialog
from bridgecalc.ui.printing.player import PlayerPanel
from bridgecalc.ui.widgets.fields import CheckField
from bridgecalc.ui.widgets.labels import as_tooltip, button
from bridgecalc.ui.workspace import Workspace

_POCKET = "The table card alone, on a sheet that folds in four. Print it on both sides."
_DICTIONARY = "Over a thousand suit combinations, as a book by itself. It takes up to a minute."


class SheetsDialog(PrintingDialog):
    def __init__(self, window: Workspace) -> None:
        super().__init__(window, "Reference sheets")
        self.pocket = CheckField("&Folding pocket card", self.settings.get("pocket", False))
        self.pocket.setToolTip(as_tooltip(_POCKET))
        self.pocket.edited.connect(lambda: self.preview.turn_to(1))
        self.pocket.edited.connect(self.refresh)
        self.choices.addWidget(self.pocket)
        ticked = self.settings.get("sheets", [CARD.key])
        self.boxes = {sheet: CheckField(sheet.title, sheet.key in ticked) for sheet in SHEETS}
        for sheet, box in self.boxes.items():
            box.setToolTip(as_tooltip(sheet.summary))
            box.edited.connect(self._leave_pocket)
            self.choices.addWidget(box)
        # It is slow to make, so it is never ticked to begin with.
        self.dictionary = CheckField("Dictionary of combinations")
        self.dictionary.setToolTip(as_tooltip(_DICTIONARY))
        self.dictionary.edited.connect(self._choose_dictionary)
        self.choices.addWidget(self.dictionary)
        self.all_button = button("Whole b&ooklet", lambda: self._tick_all(True))
        self.none_button = button("&None", lambda: self._tick_all(False))
        row = QHBoxLayout()
        row.addWidget(self.all_button)
        row.addWidget(self.none_button)
        self.choices.addLayout(row)
        self.choices.setSpacing(0)
        self.player = PlayerPanel(window)
        self.player.edited.connect(self.refresh)
        self.choices.addWidget(self.player)
        self.options.working.hide()

    def refresh(self) -> None:
        is_pocket = self.pocket.isChecked()
        if is_pocket:
            self._tick_quietly(False)
        sheets = [sheet for sheet, box in self.boxes.items() if box.isChecked()]
        if is_pocket or sheets:
            with QSignalBlocker(self.dictionary):
                self.dictionary.setChecked(False)
        if not self.dictionary.isChecked():
            self.settings.set("sheets", [sheet.key for sheet in sheets])
        self.settings.set("pocket", is_pocket)
        self.options.large_print.setEnabled(not is_pocket)
        self.player.show_for(sheets)
        options = self.options.value
        try:
            player = self.player.value
        except InputError as error:
            self.offer(f"Your hand: {error}")
            return
        if is_pocket:
            self.compose(lambda progress: pocket_document(chapter(CARD, player, progress), options))
        elif self.dictionary.isChecked():
            self.compose(
                lambda progress: dictionary_document(whole_dictionary(progress), options, progress)
            )
        elif sheets:
            self.compose(
                lambda progress: sheets_document(
                    chapters(sheets, player, progress), options, progress
                )
            )
        else:
            self.offer("Tick a sheet to see it.")

    def _choose_dictionary(self) -> None:
        self._tick_quietly(False)
        self._leave_pocket()

    def _leave_pocket(self) -> None:
        """The pocket card takes a sheet of paper to itself, so it goes with no other."""
        with QSignalBlocker(self.pocket):
            self.pocket.setChecked(False)
        self.refresh()

    def _tick_quietly(self, ticked: bool) -> None:
        for box in self.boxes.values():
            with QSignalBlocker(box):
                box.setChecked(ticked)

    def _tick_all(self, ticked: bool) -> None:
        self._tick_quietly(ticked)
        with QSignalBlocker(self.dictionary):
            self.dictionary.setChecked(False)
        self._leave_pocket()


def show_sheets(window: Workspace) -> None:
    dialog = SheetsDialog(window)
    dialog.begin(dialog.boxes[CARD])
