"""Copies of a character, as they are passed between people and their computers."""

import shutil
from contextlib import contextmanager

import pytest

from cybersheet.games.copies.lineage import as_read, with_lineage_of
from cybersheet.storage.sheets.sheet_files import Save, open_file, save_sheets

# What the manual says passes with a fight. It is kept apart from the models' own word for it.
PASSING = {
    *("fight", "round", "bother", "prone", "recent_attacks", "aim", "aim_expiring", "in_combat"),
    *("fled", "rounds_left", "active", "initiative", "acted", "has_turn", "had_turn"),
    *("held", "surprised"),
}


def read(path):
    return open_file(path).sheets[0]


def played(path, edit=None, /, **keys):
    """Opened, changed and saved, as the app does it."""
    old = read(path)
    new = edit(old) if edit else old
    save_sheets([Save(path, with_lineage_of(new.but(**keys), as_read(old)))])
    return path


def sent(path, to):
    to.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(path, to)
    return to


@contextmanager
def computer(folder):
    """With a data folder of its own."""
    with pytest.MonkeyPatch.context() as patch:
        for variable in "XDG_DATA_HOME", "XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA":
            patch.setenv(variable, str(folder / variable))
        yield


def played_elsewhere(path, to, edit=None, /, **keys):
    """A copy that someone else has played on, and sent back."""
    with computer(to.parent / "their computer"):
        return played(sent(path, to), edit, **keys)
