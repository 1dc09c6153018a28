"""Every number of a short range as a button: two clicks reach any, where arrows need many."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from bridgecalc.ui.widgets.popup import Popup
from bridgecalc.ui.widgets.toggle import Toggle


class NumberPad(Popup):
    def __init__(
        self, anchor: QWidget, numbers: range, now: int, take: Callable[[int], object]
    ) -> None:
        page = QWidget()
        super().__init__(anchor, page)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._take = take
        self.keys = {number: Toggle(str(number)) for number in numbers}
        grid, across = QGridLayout(page), 10 if len(numbers) > 20 else 7
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        side = 2 * anchor.fontMetrics().height()
        for place, (number, key) in enumerate(self.keys.items()):
            key.setChecked(number == now)
            key.setFixedSize(side, side)
            key.clicked.connect(partial(self._choose, number))
            grid.addWidget(key, *divmod(place, across))

    def _choose(self, number: int) -> None:
        self.close()
        self._take(number)
