"""A grid of all the choices, as buttons: two clicks reach any, where arrows would need many."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from bridgecalc.ui.widgets.popup import Popup
from bridgecalc.ui.widgets.toggle import Toggle

Choice = TypeVar("Choice")


class Pad(Popup, Generic[Choice]):
    def __init__(
        self,
        anchor: QWidget,
        choices: Mapping[Choice, str],
        across: int,
        take: Callable[[Choice], object],
    ) -> None:
        page = QWidget()
        super().__init__(anchor, page)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._take = take
        self.keys = {choice: Toggle(text) for choice, text in choices.items()}
        grid, side = QGridLayout(page), 2 * anchor.fontMetrics().height()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        width = max(side, *(key.sizeHint().width() for key in self.keys.values()))
        for place, (choice, key) in enumerate(self.keys.items()):
            key.setFixedSize(width, side)
            key.clicked.connect(partial(self._choose, choice))
            grid.addWidget(key, *divmod(place, across))

    def drop_on(self, now: Choice) -> None:
        self.drop()
        if key := self.keys.get(now):
            key.setChecked(True)
        (key or next(iter(self.keys.values()))).setFocus()

    def _choose(self, choice: Choice, _checked: bool = False) -> None:
        self.close()
        self._take(choice)
