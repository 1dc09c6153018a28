"""What the user sees of an unexpected error."""

import platform
import traceback

from PySide6 import __version__ as qt_version
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QPlainTextEdit, QVBoxLayout

from bridgecalc.ui.widgets.labels import Text, button
from bridgecalc.version import __version__


class Apology(QDialog):
    def __init__(self, details: str) -> None:
        super().__init__(QApplication.activeWindow())
        self.setWindowTitle("Something went wrong")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.details = QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName("Details")
        self.copy = button("&Copy details", lambda: QApplication.clipboard().setText(details))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.addButton(self.copy, QDialogButtonBox.ButtonRole.ActionRole)
        buttons.rejected.connect(self.close)
        message = Text()
        column = QVBoxLayout(self)
        for widget in (message, self.details, buttons):
            column.addWidget(widget)
        message.say(
            "bridgecalc met an error of its own. You can carry on, and what you saved is safe. "
            "If you report it, please include these details."
        )
        self.resize(640, 380)


_open: list[Apology] = []


def apologise(error: BaseException) -> Apology:
    """Show the error. One that repeats at every repaint must not bury the screen in boxes."""
    if not _open:
        versions = f"bridgecalc {__version__}, Python {platform.python_version()}, Qt {qt_version}"
        trace = "".join(traceback.format_exception(error))
        _open.append(Apology(f"{versions}\n{platform.platform()}\n\n{trace}"))
        _open[0].finished.connect(lambda: _open.clear())
        _open[0].show()
    return _open[0]
