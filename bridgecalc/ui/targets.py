"""The least size of whatever is clicked, for a finger or an unsteady hand."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QProxyStyle, QStyle, QStyleOption, QWidget

TARGET = 28  # pixels each way, before the screen's scaling: 7.4 mm at 96 to the inch

_KIND = QStyle.ContentsType
_CLICKED = {
    _KIND.CT_PushButton,
    _KIND.CT_ToolButton,
    _KIND.CT_CheckBox,
    _KIND.CT_RadioButton,
    _KIND.CT_ComboBox,
    _KIND.CT_LineEdit,
    _KIND.CT_SpinBox,
    _KIND.CT_TabBarTab,
    _KIND.CT_MenuBarItem,
    _KIND.CT_MenuItem,
    _KIND.CT_ItemViewItem,
}


def as_target(size: QSize) -> QSize:
    return QSize(max(TARGET, size.width()), max(TARGET, size.height()))


class RoomyStyle(QProxyStyle):
    """Fusion, the one style that obeys a palette on every system, with no control too small."""

    def __init__(self) -> None:
        super().__init__("Fusion")

    def sizeFromContents(  # type: ignore[override]
        self, kind: QStyle.ContentsType, option: QStyleOption, size: QSize, widget: QWidget
    ) -> QSize:
        usual = super().sizeFromContents(kind, option, size, widget)
        is_rule = kind is _KIND.CT_MenuItem and usual.height() < TARGET * 0.6
        return as_target(usual) if kind in _CLICKED and not is_rule else usual
