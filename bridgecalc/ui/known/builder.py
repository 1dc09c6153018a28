"""The dock's controls in a pop-up, for building an event without the notation."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bridgecalc.errors import InputError
from bridgecalc.model.cards import HOLDERS, Holder
from bridgecalc.model.situation import Situation
from bridgecalc.ui.known.drafts import BLANK, drafts_of, owners
from bridgecalc.ui.known.editor import HandEditor
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.widgets.card_picker import Popup
from bridgecalc.ui.widgets.labels import button
from bridgecalc.ui.widgets.segments import Segments


class EventBuilder(Popup):
    built = Signal(str)

    def __init__(self, anchor: QWidget, known: Known) -> None:
        holder = Segments({who: who.letter for who in HOLDERS})
        editor = HandEditor(lambda: owners(known.drafts) | owners(self._drafts))
        super().__init__(anchor, holder, editor, button("Done", lambda: self.close()))
        self.holder, self.editor = holder, editor
        self._drafts = dict(BLANK)
        holder.setAccessibleName("Whose hand")
        holder.edited.connect(self._show_holder)
        editor.edited.connect(self._edit)

    def build_on(self, event: Situation) -> None:
        self._drafts = dict(drafts_of(event))
        first: Holder = event.clauses[0].holder if event else HOLDERS[0]
        self.holder.choose(first)
        self._show_holder()
        line = self.anchor.fontMetrics().height()
        self.setFixedSize(18 * line, 17 * line + 100)  # with room for a complaint
        self.drop()
        self.holder.buttons[first].setFocus()

    def _show_holder(self) -> None:
        self.editor.show_draft(self.holder.value, self._drafts[self.holder.value])

    def _edit(self) -> None:
        self._drafts[self.editor.holder] = self.editor.draft
        try:
            text = str(Situation((who, draft.terms(who)) for who, draft in self._drafts.items()))
        except InputError:  # pass the slip on, so that the old answer does not stay up
            typed = {who: ", ".join(filter(None, draft)) for who, draft in self._drafts.items()}
            text = "; ".join(f"{who.letter}: {said}" for who, said in typed.items() if said)
        self.built.emit(text)
