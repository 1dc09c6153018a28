"""The controls for whom the sheets are for. They start from what the Known panel says."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from bridgecalc.errors import InputError
from bridgecalc.files.systems import OwnSystems
from bridgecalc.model.board.systems import SHIPPED
from bridgecalc.reports.sheets import OPENINGS, PARTNER, Sheet
from bridgecalc.reports.sheets.player import EXAMPLE_HAND, Player, own_hand, parse_own_hand
from bridgecalc.ui.known.drafts import write_cards
from bridgecalc.ui.widgets.fields import ChoiceField, TextField
from bridgecalc.ui.widgets.labels import RED, Text
from bridgecalc.ui.workspace import Workspace


class PlayerPanel(QWidget):
    edited = Signal()

    def __init__(self, window: Workspace) -> None:
        super().__init__()
        board = window.known.record
        hand = own_hand(board)
        self.hand = TextField(write_cards(hand) if hand else "", EXAMPLE_HAND, 14, grows=True)
        self.damage = Text("Problem", RED)  # to the file of systems
        try:
            own = OwnSystems(window.settings.folder).read()
        except InputError as error:
            own = ()
            self.damage.say(str(error))
        systems = {system.name: system for system in (*SHIPPED, *own, board.system)}
        self.system = ChoiceField({system: name for name, system in systems.items()})
        self.system.setSizeAdjustPolicy(
            self.system.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.system.choose(board.system)
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 6, 0, 0)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for caption, field in (("&My hand", self.hand), ("S&ystem", self.system)):
            self._rows.addRow(caption, field)
            field.setAccessibleName(caption.replace("&", ""))
            field.edited.connect(self.edited)
        self._rows.addRow(self.damage)

    def show_for(self, sheets: Collection[Sheet]) -> None:
        self._rows.setRowVisible(self.hand, PARTNER in sheets)
        self.setVisible(PARTNER in sheets or OPENINGS in sheets)

    @property
    def value(self) -> Player:
        """Raises InputError if the hand is wanted and cannot be read."""
        hand = None if self.hand.isHidden() else parse_own_hand(self.hand.text())
        return Player(hand, self.system.value)
