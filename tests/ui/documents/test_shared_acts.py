"""One act on several documents: all of them or none, done, undone and recovered."""

import random
import shutil
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import count
from types import SimpleNamespace

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.model.sheet import as_separate
from cybersheet.games.rules.receipt import Outcome, Receipt
from cybersheet.storage.app_data import folders
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.ui.documents import opening
from cybersheet.ui.documents.saving import Answer, Saver
from cybersheet.ui.documents.session import Session
from cybersheet.ui.documents.workspace import Workspace
from tests.characters import save_sheet, written
from tests.ui.player import settle

NAMES = GRIFFIN, VEX, MARA = "griffin", "vex", "mara"


def noting(word, *warnings):
    def rule(sheet):
        after = sheet.but(notes=f"{sheet.notes} {word}".strip())
        return Outcome(sheet, after, Receipt(word, word, warnings=warnings))

    return rule


def refusing(_sheet):
    raise Refusal("There is no room.")


def notes_in(path):
    return open_file(path).sheets[0].notes


class Table:
    """Three characters with empty notes, of whom Mara has no tab."""

    def __init__(self, folder):
        self.workspace = Workspace()
        self.history, self.said = self.workspace.history, []
        self.workspace.notice.connect(self.said.append)
        self.session = Session(self.workspace)
        overwriting = SimpleNamespace(showing_progress=nullcontext, ask=lambda *_: Answer.RISKY)
        self.saver = Saver(self.workspace, self.session, overwriting)
        self.paths = {name: written(folder, name, notes="") for name in NAMES}
        for name in NAMES:
            self.open(name)

    def __getitem__(self, name):
        return self.workspace.find(self.paths[name])

    @property
    def notes(self):
        return [self[name].sheet.notes for name in NAMES]

    def open(self, name):
        [document] = opening.load(self.workspace, self.paths[name])
        if name != MARA:
            self.workspace.show(document)

    def act(self, word, *names):
        return self.history.perform({self[name]: noting(word) for name in names})

    def edit(self, word, name):
        return self.history.change(self[name], word, lambda sheet: noting(word)(sheet).sheet)

    def undo(self, *names):
        return self.history.undo([self[name] for name in names])

    def redo(self, *names):
        return self.history.redo([self[name] for name in names])

    def close_and_reopen(self, name):
        (self.workspace.unload if name == MARA else self.workspace.close)(self[name])
        settle()  # so that whatever still refers to the closed document fails
        self.open(name)

    def reload(self, name, notes="theirs"):
        save_sheet(self.paths[name], self[name].sheet.but(notes=notes))
        self.workspace.reloader.reload([self[name]])

    def leave(self):
        self.session.end()
        self.workspace.deleteLater()
        settle()


@pytest.fixture
def table(qtbot, tmp_path):
    yield (table := Table(tmp_path))
    table.leave()


@dataclass
class Step:
    """One document's share of an act. The shares of one act have the very same `members`."""

    word: str
    notes: str
    members: set
    moment: int


@dataclass
class Ledger:
    """What one document should hold, kept in plain lists."""

    opened: str = ""
    on_disk: str = ""
    done: list = field(default_factory=list)
    undone: list = field(default_factory=list)
    saved_at: Step | None = None

    @property
    def notes(self):
        return self.done[-1].notes if self.done else self.opened

    @property
    def modified(self):
        return (self.done[-1] if self.done else None) is not self.saved_at

    def save(self):
        self.on_disk, self.saved_at = self.notes, self.done[-1] if self.done else None


class Model:
    def __init__(self):
        self.ledgers = {name: Ledger() for name in NAMES}
        self._clock = count()

    def act(self, word, *names):
        members, moment = set(names), next(self._clock)
        for name in names:
            notes = f"{self.ledgers[name].notes} {word}".strip()
            self._push(name, Step(word, notes, members, moment))

    def travel(self, names, source, target):
        """Move the newest act from the top of one list to the other, if all of it is on top."""
        tops = {n: stack[-1] for n in NAMES if (stack := getattr(self.ledgers[n], source))}
        newest = max((tops[n] for n in names if n in tops), key=lambda s: s.moment, default=None)
        sharing = {n for n, step in tops.items() if newest and step.members is newest.members}
        if newest is None or sharing != newest.members:
            return False
        moment = next(self._clock)
        for name in sharing:
            tops[name].moment = moment
            getattr(self.ledgers[name], target).append(getattr(self.ledgers[name], source).pop())
        return True

    def close_and_reopen(self, name):
        self._unlink(name)
        self.ledgers[name] = Ledger(self.ledgers[name].on_disk, self.ledgers[name].on_disk)

    def reload(self, name, word):
        self._unlink(name)
        self._push(name, Step(word, word, {name}, next(self._clock)))
        self.ledgers[name].save()

    def _push(self, name, step):
        self.ledgers[name].done.append(step)
        self.ledgers[name].undone.clear()

    def _unlink(self, name):
        for step in self.ledgers[name].done + self.ledgers[name].undone:
            step.members.discard(name)
            step.members = {name}


def play(table, model, move, names, word):
    name = names[0]
    match move:
        case "edit":
            assert table.edit(word, name)
            model.act(word, name)
        case "act":
            assert table.act(word, *names)
            model.act(word, *names)
        case "refused act":
            rules = {table[each]: noting(word) for each in names} | {table[names[-1]]: refusing}
            assert not table.history.perform(rules)
        case "undo":
            assert table.undo(*names) == model.travel(names, "done", "undone")
        case "redo":
            assert table.redo(*names) == model.travel(names, "undone", "done")
        case "save":
            assert table.saver.save(table[name])
            model.ledgers[name].save()
        case "close":
            table.close_and_reopen(name)
            model.close_and_reopen(name)
        case "reload":
            table.reload(name, word)
            model.reload(name, word)


def assert_no_act_is_half_done(table, model):
    """Asked of the real sheets: a step's word is in every linked member's notes, or in none."""
    for ledger in model.ledgers.values():
        for step in ledger.done + ledger.undone:
            linked = [
                name
                for name, other in model.ledgers.items()
                if any(each.members is step.members for each in other.done + other.undone)
            ]
            assert len({step.word in table[name].sheet.notes.split() for name in linked}) == 1


def assert_a_crash_would_lose_nothing(table, model):
    table.workspace.autosave.flush()
    for name, ledger in model.ledgers.items():
        copy = table.workspace.autosave.store.folder / f"{table[name].key}.json"
        assert notes_in(table.paths[name]) == ledger.on_disk
        assert notes_in(copy if copy.exists() else table.paths[name]) == ledger.notes


MOVES = ["undo"] * 5 + ["act", "redo"] * 3 + ["edit", "refused act", "save", "close", "reload"]


@pytest.mark.parametrize("seed", range(5))
def test_any_play_leaves_no_act_half_undone_and_loses_no_edit(table, seed):
    """Long even-handed runs: Hypothesis's lists seldom reach an undo that follows a reload."""
    dice, model = random.Random(seed), Model()
    for number in range(150):
        move, names = dice.choice(MOVES), dice.sample(NAMES, dice.randint(1, 3))
        print(number, move, names)  # shown on a failure
        play(table, model, move, names, f"w{number}")
        assert_no_act_is_half_done(table, model)
        assert [(table[name].sheet.notes, table[name].modified) for name in NAMES] == [
            (ledger.notes, ledger.modified) for ledger in model.ledgers.values()
        ]
        if number % 10 == 9:
            assert_a_crash_would_lose_nothing(table, model)


def test_a_stale_outcome_is_refused_with_those_beside_it(table):
    outcomes = {table[name]: noting("hit")(table[name].sheet) for name in (GRIFFIN, VEX)}
    table.edit("later", VEX)
    assert not table.history.record(outcomes)
    assert (table.notes, "Vex" in table.said[-1]) == (["", "later", ""], True)
    table.undo(VEX)
    assert table.history.record(outcomes)
    assert table.notes == ["hit", "hit", ""]


def test_an_outcome_of_another_sheet_is_refused(table):
    assert not table.history.record({table[GRIFFIN]: noting("hit")(table[VEX].sheet)})
    assert (table[GRIFFIN].sheet.name, table[GRIFFIN].modified) == ("Griffin", False)


@pytest.mark.parametrize("refuser", NAMES)
def test_when_one_rule_refuses_nothing_changes_and_its_sheet_is_named(table, refuser):
    rules = {table[name]: refusing if name == refuser else noting("hit") for name in NAMES}
    assert not table.history.perform(rules)
    assert table.notes == ["", "", ""]
    assert table.said == [f"{refuser.title()}: There is no room."]


@pytest.mark.parametrize("name", NAMES)
def test_any_member_undoes_and_redoes_for_all(table, name):
    before = [table[each].sheet for each in NAMES]
    table.act("blast", *NAMES)
    after = [table[each].sheet for each in NAMES]
    assert table.undo(name)
    assert [(table[each].sheet, table[each].modified) for each in NAMES] == [
        (sheet, False) for sheet in before
    ]
    assert table.redo(name)
    assert [table[each].sheet for each in NAMES] == after


def named(text):
    return [name for name in NAMES if name.title() in text]


def test_undo_names_the_sheet_whose_later_change_is_in_the_way(table):
    table.act("blast", *NAMES)
    table.edit("later", MARA)
    assert not table.undo(GRIFFIN)
    assert (table.notes, named(table.said[-1])) == (["blast", "blast", "blast later"], [MARA])
    assert (table.undo(MARA), table.undo(GRIFFIN), table.notes) == (True, True, ["", "", ""])


@pytest.mark.parametrize("then", [Table.undo, Table.close_and_reopen, Table.reload])
def test_an_act_that_one_member_has_moved_on_from_is_never_redone(table, then):
    table.act("blast", GRIFFIN, VEX)
    table.undo(GRIFFIN)
    table.edit("instead", VEX)
    then(table, VEX)
    before = table.notes
    assert not table.redo(GRIFFIN)
    assert (table.notes, named(table.said[-1])) == (before, [VEX])


def test_redo_waits_for_a_members_earlier_step(table):
    table.edit("first", VEX)
    table.act("blast", GRIFFIN, VEX)
    table.undo(VEX)
    table.undo(VEX)
    assert not table.redo(GRIFFIN)
    assert (table.notes, named(table.said[-1])) == (["", "", ""], [VEX])
    assert (table.redo(VEX), table.redo(GRIFFIN)) == (True, True)
    assert table.notes == ["blast", "first blast", ""]


def test_undo_over_several_documents_takes_the_newest_and_redo_retraces_it(table):
    states = [table.notes]
    for word, *names in ("a", MARA), ("b", GRIFFIN, VEX), ("c", MARA), ("d", GRIFFIN), ("e", VEX):
        table.act(word, *names)
        states.append(table.notes)
    for expected in states[-2::-1]:
        assert (table.undo(*NAMES), table.notes) == (True, expected)
    for expected in states[1:]:
        assert (table.redo(*NAMES), table.notes) == (True, expected)


@pytest.mark.parametrize("leaver", [VEX, MARA])
def test_closing_a_member_unlinks_it_and_the_others_stay_linked(table, leaver):
    table.act("blast", *NAMES)
    table.saver.save(table[leaver])
    table.close_and_reopen(leaver)
    assert table.undo(GRIFFIN)
    assert table.notes == ["blast" if name == leaver else "" for name in NAMES]


def test_reloading_a_member_unlinks_it_and_it_keeps_its_own_share(table):
    table.act("blast", *NAMES)
    table.reload(VEX)
    assert (table.undo(GRIFFIN), table.notes) == (True, ["", "theirs", ""])
    assert (table.redo(MARA), table.undo(VEX), table.notes) == (True, True, ["blast"] * 3)
    assert (table.undo(VEX), table.notes) == (True, ["blast", "", "blast"])


def test_the_warnings_of_every_sheet_show_together(start, tmp_path):
    player = start(*(written(tmp_path, name) for name in NAMES))
    griffin, vex, mara = player.window.workspace.documents
    player.window.workspace.history.perform(
        {griffin: noting("x", "Cold.", "Wet."), vex: noting("x"), mara: noting("x", "Lost.")}
    )
    assert "Griffin: Cold. Griffin: Wet. Mara: Lost." in player.text


def test_each_member_is_modified_and_comes_back_after_a_crash(table, start):
    table.act("blast", *NAMES)
    assert [table[name].modified for name in NAMES] == [True] * 3
    table.workspace.autosave.flush()
    # What a crash leaves: the folder, with no one holding its lock.
    shutil.copytree(table.workspace.autosave.store.folder, folders.recovery_folder() / "1-a")
    recovered = start().window.workspace.tabs
    assert [(each.path, as_separate(each.sheet), each.modified) for each in recovered] == [
        (table.paths[name], table[name].sheet, True) for name in NAMES
    ]
    assert [notes_in(path) for path in table.paths.values()] == ["", "", ""]
