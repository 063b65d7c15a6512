"""Three people with three data folders pass one character about, and nothing is lost."""

import os
import random
import shutil
import signal
import time
from collections import Counter

import pytest
from PySide6.QtWidgets import QRadioButton

from cybersheet.cli import main
from cybersheet.games.model.sheet import as_separate
from cybersheet.storage.app_data import folders
from tests.characters import written
from tests.copies import computer, played, played_elsewhere, read, sent
from tests.processes import linux_only, running
from tests.ui import hands
from tests.ui.player import Player

PEOPLE = "home", "laptop", "gm"


class Month:
    """Each blow marks its own number of boxes, so that it can be told wherever it turns up."""

    def __init__(self, folder, seed):
        self.folder, self.dice, self.met = folder, random.Random(seed), Counter()
        self.found, self.post, self.healed = set(), [], {}
        with computer(folder / "elsewhere"):
            first = played(written(folder, "griffin", rank=10))
        for person in PEOPLE:
            self.healed[sent(first, self.file(person))] = frozenset()

    def file(self, person):
        return self.folder / person / "griffin.json"

    def evening(self, person, *acts):
        with computer(self.folder / person):
            player = Player(own := self.file(person))
            try:
                for act in acts:
                    act(player, own)
                player.press("Ctrl+S")
            finally:
                player.leave()
        self.post.append(copy := sent(own, self.folder / "post" / f"{len(self.post)}.json"))
        self.healed[copy] = self.healed[own]

    def play(self, player, own):
        day, marked = len(self.post) + 1, player.sheet.hits_marked
        self.found.add(name := f"Find {day}")
        if marked and self.dice.random() < 0.6:
            self.healed[own] |= {marked}
            self.met["healing"] += 1
            marked = 0
        elif self.dice.random() < 0.5:
            marked = day
        gear = [*player.sheet.equipment, {"name": name, "note": f"day {day}"}]
        player.editor.change("Play", lambda sheet: sheet.but(equipment=gear, hits_marked=marked))

    def take_in(self, copy, undo=False):
        def take_in(player, own):
            before, healed = player.sheet, self.healed[own] | self.healed[copy]
            hands.drop(player, copy)
            player.settle()
            self.met.update(
                word for word in ("older", "both changed", "nothing here") if word in player.text
            )
            self._answer(player, keep_harm=read(copy).hits_marked in healed)
            player.top.confirm.click()
            player.settle()
            assert player.sheet.hits_marked not in healed
            assert set(player.sheet.equipment) == {*before.equipment, *read(copy).equipment}
            if undo and player.sheet != before:
                player.press(*["Ctrl+S"] * self.dice.randint(0, 1), "Ctrl+Z")
                self.met["undone"] += 1
            else:
                self.healed[own] = healed

        return take_in

    def _answer(self, player, keep_harm):
        for option in reversed(player.widgets(QRadioButton)):
            name = option.accessibleName()
            is_wanted = ("Yours" in name) == keep_harm
            if is_wanted if name.startswith("Harm") else not name.endswith("not there"):
                option.click()


@pytest.mark.parametrize("seed", [1])
def test_a_month_with_crossed_merges_healing_and_second_thoughts(qapp, tmp_path, seed):
    month = Month(tmp_path, seed)
    dice = month.dice
    for person in PEOPLE:
        month.evening(person, month.play)
    home, laptop, _ = month.post
    month.evening("home", month.take_in(laptop), month.play)  # these two cross in the post
    month.evening("laptop", month.take_in(home), month.play)
    month.evening("home", month.take_in(month.post[-1]))
    while len(month.post) < 26:
        copy, undo = dice.choice(month.post[-4:]), dice.random() < 0.3
        month.evening(dice.choice(PEOPLE), month.take_in(copy, undo), month.play)
    for person in PEOPLE * 2:
        month.evening(person, month.take_in(month.post[-1]))
    ends = [as_separate(read(month.file(person))).but(log=()) for person in PEOPLE]
    assert {each.name for each in ends[0].equipment} == month.found
    assert ends == [ends[0]] * 3
    assert all(month.met[each] for each in ("healing", "undone", "older", "both changed"))


def test_a_crash_after_a_merge_keeps_it_and_what_it_descends_from(start, tmp_path):
    ours = played(written(tmp_path, "vex"))
    theirs = played_elsewhere(ours, tmp_path / "theirs.json", wounds=3)
    player = start(played(ours, rank=4), theirs)
    player.press("Return")
    (autosave := player.window.workspace.autosave).flush()
    shutil.copytree(autosave.store.folder, folders.recovery_folder() / "1-a")
    start().press("Ctrl+S")
    assert (read(ours).rank, read(ours).wounds) == (4, 3)
    assert set(read(theirs).ancestry.root) < set(read(ours).ancestry.root)


# Each child puts our file back as it was, and merges until it is killed.
MERGER = """
import contextlib, io, os, signal, sys
from pathlib import Path
from cybersheet.cli import main
from cybersheet.storage.files.disk import write_safely
ours, theirs = sys.argv[1:]
before = Path(ours).read_bytes()
def merge():
    with contextlib.redirect_stdout(io.StringIO()):
        main(["merge", ours, theirs, "-o", ours])
    write_safely(Path(ours), before)
merge()
print("ready", flush=True)
for _ in range(20):
    if os.fork() == 0:
        print(os.getpid(), flush=True)
        while True:
            merge()
    os.wait()
    os.kill(os.getpid(), signal.SIGSTOP)
"""


@linux_only
def test_kills_in_mid_merge_lose_nothing(tmp_path):
    ours = played(written(tmp_path, "vex", notes="x" * 100_000))
    theirs = played_elsewhere(ours, tmp_path / "theirs.json", wounds=3)
    untouched, dice = theirs.read_bytes(), random.Random(1)
    with running(MERGER, played(ours, rank=4), theirs) as merger:
        for _ in range(20):
            child = int(merger.stdout.readline())
            time.sleep(dice.uniform(0, 0.05))
            os.kill(child, signal.SIGKILL)
            os.waitpid(merger.pid, os.WUNTRACED)
            assert (read(ours).rank, read(ours).wounds in (1, 3)) == (4, True)
            assert main(["merge", str(ours), str(theirs), "-o", str(ours)]) == 0
            assert (read(ours).rank, read(ours).wounds, theirs.read_bytes()) == (4, 3, untouched)
            merger.send_signal(signal.SIGCONT)
