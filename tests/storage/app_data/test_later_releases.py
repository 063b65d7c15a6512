"""What a later release has stored is left alone, and costs no more than it must."""

import json

from cybersheet.games.model.sheet import FORMAT, Game
from cybersheet.storage.app_data import folders, settings
from cybersheet.storage.app_data.recovery import RecoveryStore
from tests.characters import values


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))
    return path


def test_a_newer_recovery_copy_waits_for_its_release():
    folder = folders.recovery_folder() / "1-a"
    newer = put(folder / "1-b.json", values("vex", format=FORMAT + 1))
    home = put(folder / "1-b.home", {"path": "/vex.json"})
    put(folder / "2-b.json", values("griffin"))
    copies, [problem] = RecoveryStore().adopt_orphans()
    assert ([each.sheet.name for each in copies], problem.path) == (["Griffin"], newer)
    assert ("needs a newer Cybersheet" in problem.cause, set(folder.iterdir())) == (
        True,
        {newer, home},
    )


def test_an_unknown_setting_costs_no_other_and_stays():
    stored = {
        "theme": "sepia",
        "text_size": 150,
        "printing": {"what": "poster", "log": True},
        "recent": ["", "/vex.json"],
        "tables": {"cybercore": {"dodges": "luck", "bother_penalty": 9, "fumbles": True}},
        "zoom": 3,
    }
    path = put(folders.settings_file(), stored)
    now, table = settings.load(), settings.new_sheet(Game.CYBERCORE).table
    assert (now.theme, now.text_size, now.recent) == ("system", 150, ("/vex.json",))
    assert (now.printing.what, now.printing.log, table.bother_penalty) == ("state", True, 9)
    settings.update(text_size=125)
    assert json.loads(path.read_bytes()) == stored | {"text_size": 125}
