"""Every way to help a character: from friends who are open, from their own pack, or by hand."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.rules.first_aid import Help, Named, give_item, helps
from cybersheet.games.cybercore.wording import offers
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.dialogs.steps import step_label, take_step
from cybersheet.ui.widgets.controls.menus import Menu


class Offered(NamedTuple):
    help: Help
    patient: Editor[CybercoreSheet]
    giver: Document[CybercoreSheet]
    labels: dict[Document[CybercoreSheet], str]

    @property
    def label(self) -> str:
        return self.help.label + "…" * bool(self.help.asks)

    @property
    def is_in_order(self) -> bool:
        return self.help.is_in_order(self.giver.sheet)

    def take(self, parent: QWidget) -> None:
        from cybersheet.ui.parts.dialogs.group_dialog import GroupDialog  # SPEED: not at start-up

        step = self.help.step(self.giver.key, offers.REPAIR_NOTE)
        if step.asks:
            GroupDialog(step, self.patient, self.labels, parent).open()
        else:
            self.patient.take(step)


def help_from_friends(patient: Editor[CybercoreSheet]) -> list[Offered]:
    if not (friends := patient.friends()):
        return []
    name = patient.workspace.characters()[patient.document]
    return [
        Offered(each, patient, giver, {patient.document: name, giver: by})
        for giver, by in friends.items()
        for each in helps(Named(patient.sheet, name), Named(giver.sheet, by))
    ]


def fill_giving_menu(
    giver: Editor[CybercoreSheet], index: int, parent: QWidget, menu: Menu
) -> None:
    """The friends who can be given the consumable at that index."""
    for friend, name in giver.friends().items():
        for each in help_from_friends(Editor(giver.workspace, friend)):
            if each.giver is giver.document and (each.help.rule, *each.help.given) == (
                give_item,
                index,
            ):
                menu.add_item(f"Give to {name}", partial(each.take, parent))
    if menu.isEmpty():
        menu.add_item("Open your squad, or a friend’s sheet, to give it to them.")


def fill_help_menu(patient: Editor[CybercoreSheet], parent: QWidget, menu: Menu) -> None:
    """Those who have the skill come first."""
    offered = help_from_friends(patient)
    for each in offered:
        if each.is_in_order:
            menu.add_item(each.label, partial(each.take, parent))
    if others := [each for each in offered if not each.is_in_order]:
        submenu = menu.add_submenu("From someone without the skill")
        for each in others:
            submenu.add_item(each.label, partial(each.take, parent))
    menu.addSeparator()
    for step in (steps := offers.remedies(patient.sheet)):
        menu.add_item(step_label(step), partial(take_step, step, patient, parent), step.note)
    if not steps and not offered:
        menu.add_item("There is nothing to heal.")
