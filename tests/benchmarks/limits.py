"""How much longer each act takes on a sheet at a limit of the file format than on a usual one."""

import gc
import time
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median
from unittest.mock import patch

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from cybersheet.games.model.sheet import Game
from cybersheet.printing.drawing.portrait import portrait_image
from cybersheet.printing.options import PrintOptions
from cybersheet.printing.pdf import export_pdf
from cybersheet.storage.app_data import settings
from cybersheet.ui.app import create_application
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.shell.games import ui_for
from cybersheet.ui.shell.paper.export_dialog import ExportDialog
from tests.benchmarks.measuring import ENTRY, Figure
from tests.characters import sheet, values, written
from tests.limits import LIMITS, PROSE, WORD, abilities
from tests.printing.extremes import picture, portrait
from tests.squads import HUSK, squad_of, written_squad
from tests.ui.player import Player, settle

FREEZE = 1000  # milliseconds
TIMES = 3


def timed(action):
    start = time.perf_counter()
    action()
    for _ in range(3):  # rows that come into view are built after the first paint
        settle()
    return (time.perf_counter() - start) * 1000


def key(player, keys):
    QTest.keySequence(player.top.windowHandle(), QKeySequence(keys))


def acts(player, path):
    """The name and milliseconds of each, from opening the file to closing it."""

    def back_to_window():
        if player.top is not player.window:
            player.top.reject()
        player.settle()
        QTest.qWaitForWindowActive(player.window)

    portrait_image.cache_clear()
    yield "opening", timed(lambda: player.window.files.open([path]))
    editor, ui = player.editor, ui_for(player.sheet)
    for index, page in list(enumerate(ui.pages))[1:]:
        yield page.title, timed(lambda index=index: player.document.turn_to(index))
        for notes in [
            each for each in player.widgets(QPlainTextEdit) if each.accessibleName() == "Notes"
        ]:
            yield "a key in the notes", timed(lambda notes=notes: QTest.keyClicks(notes, "a"))
    player.document.turn_to(0)
    for command in ui.acts:
        yield (
            command.menu.replace("&", ""),
            timed(lambda run=command.run: run(editor, player.window)),
        )
        back_to_window()
    yield "the whole log", timed(lambda: key(player, "Ctrl+L"))
    back_to_window()
    for field in [player.find(name) for name in ("Mass", "Strength", "Name") if player.sees(name)][
        :1
    ]:
        field.setFocus()
        yield "an edit", timed(lambda field=field: QTest.keyClicks(field, "1"))
    yield "Undo", timed(lambda: key(player, "Ctrl+Z"))
    close_all(player)


def medians(player, path):
    runs = [dict(acts(player, path)) for _ in range(TIMES)]
    return {name: median(run[name] for run in runs) for name in runs[0]}


def files(home):
    """Each limit's name, a usual file of its kind, and one at the limit."""
    usual, large = Path(home, "usual"), Path(home, "large")
    usual.mkdir(), large.mkdir()
    for name, (character, keys) in LIMITS.items():
        yield name, written(usual, character), written(large, character, **keys)
    fifty = {f"member{number}": {"hits_marked": 15 * (number % 2)} for number in range(50)}
    yield "50 members", written_squad(usual), written_squad(large, fifty)
    yield "200 threats", written_squad(usual), written_squad(large, threats=[HUSK] * 200)
    long = {"notes": WORD, "log": [ENTRY] * 2_000}
    yield "a squad's notes and log", written_squad(usual), written_squad(large, **long)
    for kind in "jpeg", "png":
        huge = written(large, "vex", portrait=portrait(4096, 4096, kind))
        yield f"a {kind} portrait of 16 megapixels", written(usual, "vex"), huge
    (few := usual / "sevenstats").mkdir()
    four, fifty = [values("mara")] * 4, [values("mara")] * 50
    yield "50 members in Seven Stats", squad_of(few, *four), squad_of(large, *fifty)


def longest_pause(job):
    """Milliseconds for which the window heard nothing."""
    beats, pulse = [time.perf_counter()], QTimer()
    pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
    pulse.start(1)
    timed(job)
    return max(b - a for a, b in pairwise([*beats, time.perf_counter()])) * 1000


def long_jobs(player, home):
    """40 members of 1,500 abilities and long notes, which are nearly all that a PDF can carry."""
    heavy = abilities() | {"talents": [], "tricks": [], "notes": PROSE[:50_000]}
    members = {f"member{number}": heavy for number in range(40)}
    files, workspace, pdf = player.window.files, player.window.workspace, Path(home, "squad.pdf")
    squad = written_squad(Path(home), members)
    files.new_squad(Game.CYBERCORE, [])
    pause = longest_pause(lambda: files.drop([Path(home, f"{name}.json") for name in members]))
    yield Figure("40 heavy members: the longest pause in adding them", pause, "ms", FREEZE)
    close_all(player)
    yield Figure("in opening", longest_pause(lambda: files.open([squad])), "ms", FREEZE)
    settings.update(printing={"each": False})
    dialog = ExportDialog(player.editor, player.window)
    with patch.object(Questions, "file_to_write", return_value=pdf):
        yield Figure("in exporting", longest_pause(dialog.accept), "ms", FREEZE)
    QTest.qWaitForWindowActive(player.window)
    key(player, "Ctrl+R")
    assert all(each.modified for each in workspace.members(player.document))
    yield Figure(
        "in saving", longest_pause(lambda: files.saver.save(player.document)), "ms", FREEZE
    )
    close_all(player)
    yield Figure("in opening their PDF", longest_pause(lambda: files.open([pdf])), "ms", FREEZE)
    assert len(workspace.tabs) == len(members)
    player.top.reject()  # which says that they are the members' older copies
    close_all(player)


def restoring(player, home):
    spent = abilities(uses={"current": 1, "max": 2})
    (folder := Path(home, "spent")).mkdir()
    player.window.files.open([written_squad(folder, {f"spent{n}": spent for n in range(50)})])
    rest = next(each for each in ui_for(player.sheet).acts if "Lockdown" in each.menu)
    rest.run(player.editor, player.window)
    (uses := player.find("Uses of each ability")).selectAll()

    def preview():
        QTest.keyClicks(uses, "1")
        while not player.top.confirm.isEnabled():
            QApplication.processEvents()

    name = "a Lockdown of 2,500 abilities on 50 members: the longest pause"
    yield Figure(name, longest_pause(preview), "ms", FREEZE)
    player.top.reject()
    close_all(player)


def close_all(player):
    for document in reversed(player.window.workspace.tabs[:]):
        player.window.workspace.close(document)
    player.window.workspace.autosave.flush()
    settle()


def paper(player, home):
    def opening(count, options):
        sheets = [sheet("griffin", name=f"Member {number}") for number in range(count)]
        export_pdf(path := Path(home, "members.pdf"), sheets, options)
        pause = longest_pause(lambda: player.window.files.open([path]))
        close_all(player)
        return pause

    usual, fifty = (median(opening(n, PrintOptions()) for _ in range(TIMES)) for n in (4, 50))
    yield Figure("a PDF of 50 sheets: opening", fifty - usual, "ms", FREEZE)
    yield Figure(
        "as a form: the longest pause", opening(50, PrintOptions(fillable=True)), "ms", FREEZE
    )


def pictures(player, home):
    player.window.files.open([written(Path(home), "vex")])
    (photo := Path(home, "photo.png")).write_bytes(picture(8000, 8000))
    with patch.object(Questions, "files_to_open", return_value=[photo]):
        pause = longest_pause(player.find("Choose a portrait").click)
    yield Figure("importing a PNG of 64 megapixels: the longest pause", pause, "ms", FREEZE)
    close_all(player)


def pasting(player, home):
    for name in [name for name in LIMITS if name.startswith("notes")]:
        player.window.files.open([written(Path(home), "vex")])
        player.document.turn_to(2)
        player.settle()
        QApplication.clipboard().setText(LIMITS[name][1]["notes"])
        player.find("Notes").setFocus()
        keys = "Ctrl+A", "Ctrl+V", "Ctrl+A", "Ctrl+C", "Ctrl+Z", "Ctrl+Y"
        times = {each: timed(partial(key, player, each)) for each in keys}
        slowest = max(times, key=times.get)
        yield Figure(f"pasting {name}: {slowest}", times[slowest], "ms", FREEZE)
        close_all(player)
    QApplication.clipboard().clear()


def figures(home):
    create_application()
    player, usual = Player(), {}
    gc.freeze()  # as the app does
    for name, usual_file, large_file in files(home):
        if usual_file not in usual:
            usual[usual_file] = medians(player, usual_file)
        extra = {
            act: ms - usual[usual_file][act] for act, ms in medians(player, large_file).items()
        }
        slowest = max(extra, key=extra.get)
        yield Figure(f"{name}: {slowest}", extra[slowest], "ms", FREEZE)
    yield from pasting(player, home)
    yield from pictures(player, home)
    yield from paper(player, home)
    yield from long_jobs(player, home)
    yield from restoring(player, home)
    player.leave()
