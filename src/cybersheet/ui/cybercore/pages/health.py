"""The HITS and Wounds tracks, and the conditions beside them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.formulas import attempts
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.formulas.state import is_wounded
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.wording import marking
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.model.editing import without
from cybersheet.games.rules.derived_values import Derived
from cybersheet.ui.cybercore import acts
from cybersheet.ui.cybercore.dialogs.first_aid_menu import fill_help_menu
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.pages.play import working_text
from cybersheet.ui.widgets.charts.tracks import BoxTrack, Pips, Track
from cybersheet.ui.widgets.controls.buttons import Button, Chip
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import (
    NO_DESCRIPTION,
    Label,
    Readout,
    explain,
    hint,
)
from cybersheet.ui.widgets.controls.menus import MenuButton
from cybersheet.ui.widgets.layout.boxes import STRETCH, Item, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style.theme import em

_ABOUT_WOUNDS = "Wounds at Max are a coma. The last box, one above Max, is death."


def health_card(binder: SheetBinder[CybercoreSheet]) -> Card:
    editor = binder.editor
    wounds = bound_to_wounds(binder, BoxTrack("Wounds", Tone.BAD, last_is_fatal=True))
    wounds.setAccessibleDescription(_ABOUT_WOUNDS)

    hits, hits_sum = _count(
        binder,
        Heading("HITS", symbols.HITS, tone=Tone.WARN),
        lambda s: _Count("HITS", status_of(s).hits_left, "left of", status_of(s).hits),
    )
    wounded, wounds_sum = _count(
        binder,
        Heading("Wounds", symbols.WOUNDS, tone=Tone.BAD),
        lambda s: _Count("Wounds", s.wounds, "of", status_of(s).max_wounds),
    )
    heal = MenuButton("Heal", partial(fill_help_menu, editor, wounds), Icon("cross"))
    more = Button("", lambda: acts.CONDITIONS.run(editor, wounds), icon=Icon("plus"))
    explain(more, "Add a condition, or set Bother, Bane or the round")
    more.setAccessibleName("Conditions")
    more.setFixedSize(em(1.9), em(1.9))
    conditions = row((Heading("Conditions", symbols.CONDITIONS), 1), more)
    lower = row(
        (column(row(*wounded, gap=0.45), wounds, wounds_sum, STRETCH, gap=0.1), 1),
        (column(conditions, Conditions(binder), STRETCH, gap=0.3), 1),
        gap=1,
    )
    lower.setContentsMargins(0, em(0.4), 0, 0)
    card = Card(
        row(*hits, acts.TAKE_HITS.button(binder), heal, gap=0.45),
        bound_to_hits(binder, BoxTrack("HITS marked", Tone.WARN)),
        hits_sum,
        STRETCH,
        lower,
        gap=0.15,
    )
    card.set_padding(0.95, 0.6, 0.75)
    return card


class _Count(NamedTuple):
    name: str
    figure: int
    words: str  # between the figure and its most
    most: Derived


def _count(
    binder: SheetBinder[CybercoreSheet],
    heading: Heading,
    select: Callable[[CybercoreSheet], _Count],
) -> tuple[list[Item], Label]:
    """A line that says how it stands, and the sum that gives its most."""
    figure, out_of, working = Readout(scale=1.85, bold=True), Label(scale=1.08), hint()

    def show(now: _Count) -> None:
        figure.setText(str(now.figure))
        figure.setAccessibleName(
            f"{now.name} {now.figure} {now.words} {now.most.total} = {now.most.working}"
        )
        if (text := f"{now.most.total} = {working_text(now.most)}") != working.text():
            out_of.setText(f"{now.words} {now.most.total}")
            working.setText(text)

    binder.watch(select, show)
    return [heading, figure, (out_of, 1)], working


def bound_to_hits(binder: SheetBinder[CybercoreSheet], track: Track) -> Track:
    binder.watch(
        lambda sheet: (sheet.hits_marked, status_of(sheet).hits.total),
        lambda now: track.show_count(*now),
    )
    track.valueChanged.connect(
        lambda n: binder.editor.take(marking.MARK_HITS, more=marking.hits_up_to(binder.value, n))
    )
    return track


def bound_to_wounds(binder: SheetBinder[CybercoreSheet], track: Track) -> Track:
    track.setToolTip(_ABOUT_WOUNDS)
    track.setAccessibleDescription(NO_DESCRIPTION)  # or a board would say it on every row
    binder.watch(
        lambda sheet: (sheet.wounds, max(sheet.wounds, status_of(sheet).max_wounds.total + 1)),
        lambda now: track.show_count(*now),
    )
    track.valueChanged.connect(
        lambda n: binder.editor.take(marking.MARK_WOUNDS, more=n - binder.value.wounds)
    )
    return track


class Conditions(Flow):
    def __init__(self, binder: SheetBinder[CybercoreSheet]) -> None:
        super().__init__(gap=0.3)
        self._binder, self._own = binder, list[QWidget]()
        self._names = binder.at("conditions")
        self._bother = Chip("", self._set_by_hand)
        self._prone = Chip("", self._toggle_prone)
        self._wounded = Chip("", self._toggle_wounded)
        self.add(self._bother, self._prone, self._wounded)
        binder.watch(
            lambda sheet: (sheet.bother, sheet.prone, status_of(sheet).wounded), self._show
        )
        self._names.show(self._show_own)

    def _show(self, now: tuple[int, bool, bool]) -> None:
        bother, prone, wounded = now
        self._bother.show_state(
            f"Bother {bother}",
            Tone.WARN if bother else None,
            "Bother makes dodging harder. Click to change it.",
        )
        if prone:
            self._prone.show_state("Prone: stand up", Tone.WARN, "Click to stand up.")
        else:
            self._prone.show_state("Prone", None, "Not Prone. Click to fall.")
        about = f"{'Wounded' if wounded else 'Not Wounded'}. Click to change it by hand."
        self._wounded.show_state("Wounded", Tone.BAD if wounded else None, about)

    def _show_own(self, names: tuple[str, ...]) -> None:
        while self._own:
            self.remove(self._own.pop())
        for index, name in enumerate(names):
            end = partial(self._names.update, f"End {name}", partial(without, index=index))
            self._own.append(chip := Chip("", end))
            chip.show_state(name, Tone.WARN, f"{name}. Click to end it.")
        self.add(*self._own)

    def _set_by_hand(self) -> None:
        acts.CONDITIONS.run(self._binder.editor, self)

    def _toggle_prone(self) -> None:
        self._binder.editor.take(marking.prone(not self._binder.value.prone))

    def _toggle_wounded(self) -> None:
        self._binder.editor.take(marking.wounded(not is_wounded(self._binder.value)))


def attempt_dots(binder: SheetBinder[CybercoreSheet], defence: Defence) -> Pips:
    dots = Pips(f"{defence.label}s left", dots=True)
    binder.watch(
        lambda sheet: status_of(sheet).limited[defence],
        lambda now: dots.show_count(now[0], now[1].total),
    )
    dots.valueChanged.connect(
        lambda left: binder.editor.change(
            f"Set {defence.label}s left", lambda sheet: attempts.with_left(sheet, defence, left)
        )
    )
    return dots
