import pytest
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from tests.ui.driving import press, type_into, wait_until


@pytest.fixture
def heard(monkeypatch):
    messages, send = [], QAccessible.updateAccessibility

    def listen(event):
        assert isinstance(event, QAccessibleAnnouncementEvent)
        messages.append(event.message())
        send(event)

    monkeypatch.setattr("bridgecalc.ui.announcing.SETTLE_MS", 20)
    monkeypatch.setattr(QAccessible, "updateAccessibility", listen)
    return messages


def test_the_headline_is_announced_once_the_typing_settles_and_so_is_a_slip(heard, window):
    tab = window.tabs.current
    type_into(tab.form.missing, "4")
    wait_until(lambda: heard and "Four cards" in heard[-1])
    heard.clear()
    type_into(tab.form.missing, "11")
    wait_until(lambda: heard)
    type_into(tab.form.missing, "Qz")
    wait_until(lambda: len(heard) > 1)
    assert heard[0].startswith("Eleven cards split 6-5")
    assert heard[1:] == [tab.problem.text()]


def test_notices_and_what_find_understood_are_announced(heard, window):
    window.notice.say("The file is damaged.")
    assert "The file is damaged." in heard
    press(window, "Ctrl+L")
    type_into(window.focusWidget(), "5")
    wait_until(lambda: any("How five missing cards split" in each for each in heard))
