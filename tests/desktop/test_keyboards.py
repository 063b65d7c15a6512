"""Every shortcut that Help lists, pressed by key code on five keyboards."""

import json
import re

import pytest

from tests.characters import written
from tests.squads import written_squad

NAMED_KEYS = {"PgUp": "Prior", "PgDown": "Next"}


def key_codes(top, middle, bottom, others):
    """X11's codes, from what is printed on the keys of each row."""
    rows = {10: "1234567890", 24: top, 38: middle, 52: bottom}
    return {key: first + n for first, row in rows.items() for n, key in enumerate(row)} | others


QWERTY = "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"
AZERTY = "AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"
KEYBOARDS = {
    "us": key_codes(*QWERTY, {"-": 20, "=": 21}),
    "fr": key_codes(*AZERTY, {"-": 15, "=": 21}),
    "be": key_codes(*AZERTY, {"-": 21, "=": 61}),
    "cz": key_codes("QWERTZUIOP", "ASDFGHJKL", "YXCVBNM", {"-": 61, "=": 20}),
    "ru": key_codes(*QWERTY, {"-": 20, "=": 21}),
}


def chord(keys, layout):
    *modifiers, key = keys.split("+")
    code = KEYBOARDS[layout].get(key) or NAMED_KEYS.get(key, key)
    return "+".join([*map(str.lower, modifiers), str(code)])


def read_help(app):
    """Each heading's commands, with their keys."""
    app.press("F1")
    page = app.wait_for_front("Keyboard shortcuts").page
    app.press("Escape")
    app.wait_for_front(app.MAIN)
    sections = (section.split("\n", 1) for section in page.split("### ")[1:])
    return {
        title.strip("*` "): dict(re.findall(r"^\| *(.+?) *\| *(.+?) *\|$", table, re.M)[2:])
        for title, table in sections
    }


def try_shortcut(app, command, keys, layout):
    before = app.state.commands
    app.press(chord(keys, layout))
    if command in ("Open", "Save As"):  # they are over only once their dialog is
        app.wait_for_dialog(command.split()[0])
        app.press("Escape")
    state = app.wait(lambda state: state.commands != before)
    assert state.commands[len(before) :] == [command], keys
    if state.dialog:
        app.wait_for_front(state.dialog)
        app.press("Escape")
    app.wait_for_front(app.MAIN)


@pytest.mark.parametrize("layout", KEYBOARDS)
def test_every_shortcut_in_help(launch, tmp_path, layout):
    app = launch(written(tmp_path, "mara"), written(tmp_path, "vex"), layout=layout)
    listed = read_help(app)

    def try_all(shortcuts):
        assert shortcuts
        for command, keys in shortcuts.items():
            try_shortcut(app, command, keys, layout)

    app.click(app.state.places["Name"])  # a field, which has uses of its own for some keys
    app.wait(lambda state: state.focus == "Name")
    try_all(listed.pop("Play: Cybercore"))
    for elsewhere in "Fields and dialogs", "Play: Cybercore squad", "Play: Seven Stats squad":
        del listed[elsewhere]
    seven_stats, files = listed.pop("Play: Seven Stats"), listed.pop("File")
    last = {command: files.pop(command) for command in ("Duplicate", "Quit")}
    for shortcuts in listed.values():
        try_all(shortcuts)
    try_all({command: keys for command, keys in files.items() if command != "Close"})
    try_all({"Close": files["Close"]})
    assert app.state.sheet["name"] == "Mara"
    try_all(seven_stats | {"Duplicate": last["Duplicate"]})
    app.press(chord(last["Quit"], layout))
    app.wait(lambda state: state.question and state.question.startswith("Save the changes"))


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_every_shortcut_of_a_board(launch, tmp_path, layout):
    members = [{"path": written(tmp_path, "mara").name}]
    fight = tmp_path / "fight.json"
    fight.write_text(
        json.dumps({"format": 2, "kind": "squad", "game": "sevenstats", "members": members})
    )
    app = launch(fight, written_squad(tmp_path), layout=layout)
    listed = read_help(app)
    for game in "Cybercore", "Seven Stats":
        for command, keys in listed[f"Play: {game} squad"].items():
            try_shortcut(app, command, keys, layout)
        try_shortcut(app, "Next Sheet", listed["View"]["Next Sheet"], layout)


def test_the_roll_dialogs_own_digits_on_a_french_keyboard(launch, tmp_path):
    attacks = [{"tl": tl, "hits": 1, "type": "blunt"} for tl in (30, 50)]
    app = launch(written(tmp_path, "vex", recent_attacks=attacks), layout="fr")
    app.press(chord("Ctrl+1", "fr"))
    app.wait(lambda state: state.focus == "d100")
    app.press(chord("Alt+2", "fr"), chord("Ctrl+2", "fr"))
    app.press(chord("Shift+9", "fr"), chord("Shift+9", "fr"), "Return")
    sheet = app.wait_for_front(app.MAIN).sheet
    assert [attack["tl"] for attack in sheet["recent_attacks"]] == [50, 30]
    assert sheet["fight"]["dodges_used"] == 1
