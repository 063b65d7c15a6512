"""Correcting a roll 200 acts back, on a board of eight."""

import gc
import random
from itertools import cycle
from pathlib import Path

from cybersheet.games.cybercore.deeds.defences import Defend, Volley
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.sheet import Attack
from cybersheet.games.cybercore.wording import offers, squad_offers
from cybersheet.ui.app import create_application
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.dialogs.correcting import correct_entry
from tests.benchmarks.measuring import timed
from tests.squads import written_squad
from tests.ui.player import Player, settle

ACTS, MEMBERS = 200, 8


def play(board):
    """A grenade on everyone, and then rounds of a defence each, some healing and an edit."""
    members, rng = Members(board), random.Random(1)
    editors, attack = (
        list(map(members.editor_of, members.labels)),
        Attack(tl=60, hits=2, type="slash"),
    )
    rolls = tuple(Defend(each.who, Defence.ARMOUR, attack, 3) for each in editors)
    members.squad.do(Volley(board.who, rolls))
    history = board.workspace.history
    for number, editor in enumerate(cycle(editors), 1):
        if len(history.events()) > ACTS:
            return
        editor.do(Defend(editor.who, rng.choice([*Defence][:2]), attack, rng.randint(20, 100)))
        if number % 5 == 0:
            editor.take(offers.heal(editor.sheet), hits=1)
        if number % 20 == 0:
            editor.change("Notes", lambda sheet, number=number: sheet.but(notes=str(number)))
        if number % MEMBERS == 0:
            members.squad.take(squad_offers.NEXT_ROUND)


def figures(home):
    create_application()
    player = Player(written_squad(Path(home), {f"member{n}": {"rank": 3} for n in range(MEMBERS)}))
    gc.freeze()  # as the app does
    play(player.editor)

    def open_and_close():
        player.press("Ctrl+B")
        player.top.reject()
        player.settle()

    yield timed(f"Correct: open and close with {ACTS} acts, median", open_and_close, None, 7)
    correct_entry(player.sheet.log.root[0], player.editor, player.window)
    player.settle()
    for name, field, values in (
        ("one member’s die", player.find("d100"), cycle(("90", "91"))),
        ("the Hits on all eight", player.find("Hits"), cycle(("3", "4"))),
    ):

        def preview(field=field, values=values):
            field.setText(text := next(values))
            field.textEdited.emit(text)
            settle()

        yield timed(f"Correct: preview {name}, {ACTS} acts back, median", preview, 200, 7)
    player.top.reject()
    player.leave()
