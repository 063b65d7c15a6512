"""Bringing foes into a fight: from a threat, an encounter or a pack."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.cybercore.model.squad import CybercoreSquad, Encounter, Threat
from cybersheet.games.cybercore.wording import squad_offers
from cybersheet.games.rules.players_screen import Screen
from cybersheet.ui.cybercore.board.threat_editor import ThreatEditor
from cybersheet.ui.cybercore.dialogs.fighters import Fighters
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.dialogs.group_dialog import GroupDialog
from cybersheet.ui.parts.dialogs.steps import take_step
from cybersheet.ui.parts.packs.rows import add_to
from cybersheet.ui.widgets.controls.labels import literal
from cybersheet.ui.widgets.controls.menus import Menu

_QUICK_COUNTS = range(1, 7)


def is_on_screen(fighters: Fighters) -> bool:
    """Hiding newcomers is offered only while the players' screen shows this squad."""
    return Screen in fighters.editor.document.remembered


def start_encounter(fighters: Fighters, encounter: Encounter, *, hidden: bool = False) -> None:
    step = squad_offers.start_encounter(fighters.editor.sheet, may_hide=hidden)
    fighters.editor.take(step, encounter=encounter, **({"hidden": True} if hidden else {}))


def prepare_encounter(editor: Editor[CybercoreSquad], parent: QWidget) -> None:
    prepare = partial(take_step, squad_offers.enter_encounter, editor, parent)
    if squad_offers.has_kinds_of_foe(editor.sheet):
        prepare()
    else:
        _after_a_first_threat(editor, parent, prepare)


def _after_a_first_threat(
    editor: Editor[CybercoreSquad], parent: QWidget, go_on: Callable[[], object]
) -> None:
    dialog = ThreatEditor(squad_offers.first_threat(editor.sheet), editor, parent)
    # The dialog closes before it applies its act.
    dialog.accepted.connect(lambda: QTimer.singleShot(0, parent, go_on))
    dialog.open()


def choose_encounter(editor: Editor[CybercoreSquad], parent: QWidget) -> None:
    fighters = Fighters(editor)
    try:
        step = squad_offers.start_encounter(editor.sheet, may_hide=is_on_screen(fighters))
    except Refusal as refusal:
        editor.refuse(str(refusal))
    else:
        GroupDialog(step, fighters.editor, {editor.document: editor.sheet.title}, parent).open()


def ask_for_foes(fighters: Fighters, threat: Threat | None, parent: QWidget) -> None:
    may_hide = is_on_screen(fighters)
    offer = partial(squad_offers.add_foes, chosen=threat, may_hide=may_hide)
    ask = partial(take_step, offer, fighters.editor, parent)
    if fighters.editor.sheet.threats:
        ask()
    else:
        _after_a_first_threat(fighters.editor, parent, ask)


def fill_add_menu(fighters: Fighters, parent: QWidget, menu: Menu) -> None:
    editor = fighters.editor
    for threat in editor.sheet.threats:
        counts = menu.add_submenu(literal(threat.title))
        step = squad_offers.add_foes(editor.sheet, threat, may_hide=False)
        for number in _QUICK_COUNTS:
            add = partial(editor.take, step, threat=threat, number=number)
            counts.add_item(f"Add {number}", add)
        counts.add_item("More…", partial(ask_for_foes, fighters, threat, parent))
    menu.addSeparator()
    menu.add_item("Prepare an encounter…", partial(prepare_encounter, editor, parent))
    from cybersheet.ui.parts.packs.add_box import has_offers

    rules = pack_rules_of(editor.sheet.game)
    if has_offers(editor, rules.shelf("threats")):
        menu.add_item("A threat from a pack…", partial(add_threat, editor, parent))
    if has_offers(editor, rules.shelf("encounters")):
        prepare = partial(
            add_to, editor, "encounters", lambda _: prepare_encounter(editor, parent), parent
        )
        menu.add_item("An encounter from a pack…", prepare)


def add_threat(editor: Editor[CybercoreSquad], parent: QWidget) -> None:
    def enter(name: str) -> None:
        take_step(partial(squad_offers.enter_threat, name=name), editor, parent)

    add_to(editor, "threats", enter, parent)
