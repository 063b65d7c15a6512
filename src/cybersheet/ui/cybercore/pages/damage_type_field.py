"""The field in which a weapon or an effect names its damage type."""

from cybersheet.common.keywords import folded
from cybersheet.games.cybercore.model.gear import BOOK_TYPES
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.rules.attack import damage_types
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.fields.bound_fields import bind
from cybersheet.ui.widgets.controls.completing_choice import CompletingChoice


class DamageTypeField(CompletingChoice):
    """It completes a type as an attack's field does, so the same keys give the same type."""

    def __init__(self, binder: Binder[str | None], name: str, placeholder: str) -> None:
        sheet = binder.editor.sheet
        known = damage_types(sheet) if isinstance(sheet, CybercoreSheet) else BOOK_TYPES
        super().__init__(name, [each.capitalize() for each in known], "")
        self.line.setPlaceholderText(placeholder)
        self._run = object()  # its own, as each completion selects text, which ends the line's
        edit = bind(binder, self, self._show)
        self.editTextChanged.connect(lambda text: edit(folded(text) or None, self._run))
        self.line.finished.connect(self._end_run)

    def _show(self, name: str | None) -> None:
        if folded(self.currentText()) != (name or ""):
            self.show_name((name or "").capitalize())

    def _end_run(self) -> None:
        self._run = object()
