"""Which packs go with the copies that a GM sends to the players."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.games.copies.lineage import as_kept
from cybersheet.games.model.pack import Pack
from cybersheet.games.packs.on_sheets import things_on
from cybersheet.games.packs.sharing import for_players
from cybersheet.storage.app_data import packs
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.controls.labels import Label, hint, literal
from cybersheet.ui.widgets.layout.boxes import STRETCH, column
from cybersheet.ui.widgets.windows.dialog import Dialog


def ask_which_packs(
    squad: AnyEditor, window: QWidget, send: Callable[[Sequence[Pack]], object]
) -> None:
    """Those that the party has things from are ticked. The GM's own is offered only then."""
    workspace, game = squad.workspace, squad.sheet.game
    things = (
        each for member in workspace.party(squad.document) for *_, each in things_on(member.sheet)
    )
    taken = {each.from_pack.entry for each in things if each.from_pack}
    offered: list[tuple[Check, Pack]] = []
    for path, pack in workspace.packs.kept(game):
        is_drawn_on = any(entry.id in taken for _, entry in pack.entries())
        if path != packs.sample_file(game) and (is_drawn_on or path != packs.own_file(game)):
            offered.append((Check(literal(pack.title, 40), is_drawn_on), pack))
    if not offered:
        send([])
        return

    def go_on() -> None:
        chosen = [for_players(as_kept(pack)) for check, pack in offered if check.isChecked()]
        QTimer.singleShot(0, window, lambda: send(chosen))

    dialog = Dialog(window, "Send copies to players", "Choose a folder…", width=30)
    dialog.icon = Icon("send")
    about = hint("Each pack is sent as it was last saved, without its notes or the GM’s shelves.")
    checks = (check for check, _ in offered)
    dialog.set_content(
        column(Label("Send these packs too", bold=True), *checks, about, STRETCH, gap=0.3)
    )
    dialog.accepted.connect(go_on)
    dialog.open()
