"""The players' screen: what it shows, what it never shows, and its window."""

import re
from itertools import count, product
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from cybersheet.games.cybercore.model.squad import Threat
from cybersheet.games.cybercore.wording.screen import health_of
from cybersheet.storage.sheets.sheet_format import decode
from tests.characters import save_sheet, values, written
from tests.frozen import NEWEST
from tests.pictures import encoded, stored
from tests.printing.test_leaks import marked
from tests.squads import squad_of
from tests.ui.ambush import AMBUSH
from tests.ui.cybercore.fights import ARMED, HUSK, SENTRY, on, written_fight
from tests.ui.hands import enter, toast
from tests.ui.player import LEFT, seated_sheets, settle

OPEN = "Ctrl+Shift+P"
SNIPER = on("koda", SENTRY, name="Sniper", hidden=True)


def window_of(player):
    return player.window.players_screen.window


def lines(player):
    return window_of(player).accessibleDescription().splitlines()


def result(player):
    """The last result's headline, detail and roll."""
    text = window_of(player).accessibleDescription()
    return text.partition("Last result: ")[2].splitlines()


def painted(window):
    """Every text that the window draws."""
    drawing, file = QSvgGenerator(), QBuffer()
    drawing.setOutputDevice(file)
    drawing.setSize(window.size())
    window.render(drawing)
    texts = ElementTree.fromstring(file.data().data()).findall(".//{*}text")
    return [each.text for each in texts if each.text]


def all_that_it_says(window):
    said = painted(window)
    for each in window, *window.findChildren(QWidget):
        interface = QAccessible.queryAccessibleInterface(each)
        said += [interface.text(kind) for kind in QAccessible.Text]
        said += each.toolTip(), each.whatsThis(), each.statusTip(), each.windowTitle()
    return " ".join(said)


@pytest.fixture
def board(start, tmp_path):
    """A Cybercore board, with its screen open."""

    def board(*foes, members=ARMED, **keys):
        player = start(written_fight(tmp_path, members, foes=list(foes), **keys))
        player.press(OPEN)
        return player

    return board


def attack(player, die, verdict):
    player.press("Ctrl+2")
    enter(player, die)
    player.press(verdict)


def frozen(name):
    return decode((NEWEST / f"{name}.json").read_bytes())


def with_figures(value, figures):
    """The data with a figure of its own for each of these keys, at any depth."""
    if isinstance(value, dict):
        own = {k: next(figures[k]) for k in value if k in figures and type(value[k]) is int}
        return {k: with_figures(v, figures) for k, v in value.items()} | own
    return [with_figures(each, figures) for each in value] if isinstance(value, list) else value


class Watch:
    """Gathers the places of the marked texts that reach the screen, and its figures."""

    def __init__(self, player, markers):
        self._player, self._markers = player, markers
        self.places, self.figures, self.results = set(), set(), []
        player.press(OPEN)
        window_of(player).resize(3200, 1080)  # so that nothing is cut short
        self.look()

    def look(self):
        settle()
        said = all_that_it_says(window_of(self._player))
        self.places |= {self._markers[each] for each in re.findall(r"zq\d+x", said.lower())}
        self.figures |= set(map(int, re.findall(r"\b\d+\b", said)))
        self.results += [each for each in [" ".join(result(self._player))] if each]


def test_of_a_marked_cybercore_squad_only_what_is_allowed_is_shown(start, tmp_path):
    markers, secret = {}, count(701)
    figures = dict.fromkeys(("tl", "hits", "max_hits", "current", "max"), secret)
    figures |= {"radius": count(80), "rounds_left": count(90), "hits_marked": count(600)}
    squad = frozen("cybercore-squad")
    [foe] = squad.foes
    pair = [foe.but(id=str(n), down=False, acted=False, hidden=bool(n)) for n in range(2)]
    squad = squad.but(foes=pair, acted=(), ancestry=(), unseen=(), withdrawn=())
    theirs = squad.model_dump(mode="json", include={"foes", "threats", "encounters"})
    squad = marked(squad.but(**with_figures(theirs, figures)), "", markers)
    squad = squad.but(foes=[each.but(target="cybercore.json") for each in squad.foes])
    member = (
        frozen("cybercore").rested().but(conditions=["x"], ancestry=(), unseen=(), withdrawn=())
    )
    save_sheet(tmp_path / "cybercore.json", marked(member, "", own := dict(markers)))
    markers |= {each: f"member.{place}" for each, place in own.items() if each not in markers}
    save_sheet(tmp_path / "squad.json", squad)

    player = start(tmp_path / "squad.json")
    watch = Watch(player, markers)
    for index in range(2):
        player.press("Ctrl+2")
        player.find("Foe").setCurrentIndex(index)
        player.fill({"d100": 31})
        watch.look()
        player.press("H")
        watch.look()
    for foe, how_many in product(squad.foes, (1, None)):
        player.menu(f"More for {foe.name}", "Attack with this one")
        dice = [each for each in player.widgets() if each.accessibleName().startswith("d100")]
        for die in dice[:how_many]:
            die.setFocus()
            player.type(12)
        watch.look()
        player.top.accept()
        watch.look()
    player.press("Ctrl+R")
    watch.look()

    allowed = (
        r"foes\.0\.name|member\.(name|conditions\.0|weapons\.0\.name|.*modifiers\.\d+\.source)"
    )
    assert [each for each in watch.places if not re.fullmatch(allowed, each)] == []
    assert watch.places >= {"foes.0.name", "member.name", "member.weapons.0.name"}
    assert [each for each in watch.figures if each >= 80] == []
    told = " ".join(watch.results)
    assert ("hits someone" in told, "Someone attacks" in told) == (True, True)


def test_of_a_marked_seven_stats_squad_only_what_is_allowed_is_shown(start, tmp_path):
    markers, secret = {}, count(70)
    full = frozen("sevenstats")
    well = full.rested().but(
        ancestry=(), unseen=(), withdrawn=(), wounds=full.wounds[:1], maimings=(), losses=()
    )
    for who in "party", "foe", "hidden":
        sheet = well.but(id=None, other_ids=(), table={})
        if who != "party":
            sheet = sheet.but(stats={name: next(secret) for name, _ in sheet.stats})
        save_sheet(tmp_path / f"{who}.json", marked(sheet, "", own := dict(markers)))
        markers |= {each: f"{who}.{place}" for each, place in own.items() if each not in markers}
    members = [
        {"path": "party.json"},
        {"path": "foe.json", "side": "foes"},
        {"path": "hidden.json", "side": "foes", "hidden": True},
    ]
    squad = frozen("sevenstats-squad").but(
        members=members, round=0, ancestry=(), unseen=(), withdrawn=()
    )
    save_sheet(tmp_path / "squad.json", marked(squad, "", markers))

    player = start(tmp_path / "squad.json")
    watch, names = Watch(player, markers), list(seated_sheets(player))
    player.press("Ctrl+6")
    enter(player, 20, 97, 98)
    watch.look()
    for attacker, target, totals in (
        (2, 0, (25, 20, 81, 99, 82, 82)),
        (1, 0, (23, 20, 81, 99, 82, 82)),
        (0, 2, (20, 96)),
        (0, 1, (20, 94)),
    ):
        player.menu(f"Attack by {names[attacker]}", names[target])
        enter(player, *totals[:-1])
        player.type(totals[-1])
        watch.look()
        player.top.accept()
        watch.look()
        player.press("Ctrl+R")
        watch.look()

    allowed = r"party\.(name|weapons\.\d+\.name)|foe\.name"
    assert [each for each in watch.places if not re.fullmatch(allowed, each)] == []
    assert watch.places >= {"party.name", "foe.name"}
    assert [each for each in watch.figures if each > 20] == []
    told = " ".join(watch.results)
    assert ("misses someone" in told, f"Someone hits {names[0]}" in told) == (True, True)


def test_a_cybercore_round_is_followed_through_undo_and_no_preview_shows(board):
    player = board(on("vex"), SNIPER, members={n: ARMED[n] for n in ("vex", "koda")})
    assert lines(player) == [
        "Vex’s turn",
        "Next: Koda",
        "Vex: TURN, HITS left 12 of 19, Wounds 1 of 6",
        "Koda: HITS left 21 of 21, Wounds 0 of 5",
        "Foes: 1 of 1 standing",
        "Husk: Unhurt",
    ]
    attack(player, 50, "H")
    assert lines(player)[:3] == ["Round 1", "Koda’s turn", "Next: Husk"]
    struck = ["Vex hits Husk", "Carbine. Husk is hurt.", "50 + 10 = 60"]
    assert result(player) == struck
    player.menu("More for Sniper", "Attack with this one")
    player.choose("Defence of Koda against Sniper", "Dodge")
    player.fill({"d100 of Koda against Sniper": 3})
    assert result(player) == struck
    player.press("Return")
    detail = "Someone attacks: 4 HITS lost, Bother 1, Prone."
    assert result(player) == ["Koda: Punishing", detail, "3 + DF 38 = 41"]
    player.click("Sniper is hidden")
    assert result(player)[1] == detail.replace("Someone", "Sniper")
    player.press("Ctrl+Z", "Ctrl+Z")
    assert result(player) == struck
    player.press("Ctrl+3")
    enter(player, 99, 3)
    assert result(player) == [
        "Husk and Someone attack",
        "Koda: 4 HITS lost. Vex comes off no worse.",
    ]
    player.press("Ctrl+Shift+R")
    assert [each.partition(":")[0] for each in lines(player)] == ["Vex", "Koda"]


def test_hidden_foes_leave_the_screen_as_it_would_be_without_them(board):
    without = board(acted=["vex.json"])
    assert lines(board(SNIPER, acted=["vex.json"])) == lines(without)


def test_foes_can_come_in_hidden_only_while_the_screen_is_open(board):
    player, tick = board(), "Hidden from the players’ screen"
    before = lines(player)
    player.press("Ctrl+4")
    player.click(tick, "Apply")
    player.menu("Edit Pump room", "Start with its foes hidden")
    assert ([foe.hidden for foe in player.sheet.foes], lines(player)[1:]) == ([True] * 5, before)
    player.menu("More for Sentry", "Show every foe")
    assert "Foes: 5 of 5 standing" in lines(player)
    window_of(player).close()
    player.press("Ctrl+4")
    assert not player.sees(tick)


def test_a_seven_stats_turn_passes_over_the_hidden(start, tmp_path):
    sheets = [values("mara", **AMBUSH[each]) for each in ("bandit", "mara", "bandit")]
    sides = [{"side": "foes", "hidden": True}, {}, {"side": "foes"}]
    members = [{"path": f"{n}.json"} | each for n, each in enumerate(sides)]
    player = start(squad_of(tmp_path, *sheets, format=4, members=members))
    player.press(OPEN, "Ctrl+6")
    enter(player, 30, 20, 10)
    opening = ["Round 1", "Mara’s turn", "Next: Bandit 2", "Mara: TURN, Penalty 0, No wounds"]
    assert lines(player) == [*opening, "Foes: 1 of 1 standing", "Bandit 2: Unhurt"]
    player.press("Ctrl+R")
    assert lines(player)[:4] == opening
    player.menu("Attack by Mara", "Bandit 2")
    enter(player, 15, 13, 5, 10, 14, 10)
    assert result(player) == ["Mara hits Bandit 2", "Sword. Bandit 2 is badly hurt.", "Attack 15"]


def test_a_portrait_is_drawn_and_a_crowded_card_keeps_each_states_word(board):
    def blue_pixels(window):
        image = window.grab().toImage()
        spots = ((x, y) for x in range(0, 300, 5) for y in range(0, 540, 5))
        return sum(image.pixelColor(*spot).getRgb()[:3] == (0, 0, 255) for spot in spots)

    others = {f"m{n}": {} for n in range(7)}
    vex = {"bother": 1, "prone": True}
    assert blue_pixels(window_of(board(on("vex"), members={"vex": vex} | others))) == 0
    vex["portrait"] = stored(encoded("png"))
    window = window_of(board(on("vex"), members={"vex": vex} | others))
    assert blue_pixels(window) > 40
    assert set(painted(window)) >= {"TURN", "Bother 1", "Prone"}


def test_a_correction_changes_the_last_result(board):
    player = board(on("vex"))
    attack(player, 50, "H")
    player.menu("Edit", "Correct")
    player.choose("Result", "Miss")
    player.top.accept()
    player.settle()
    assert result(player)[0] == "Vex misses Husk"


def test_a_foes_health_goes_by_thirds():
    foe = Threat(**HUSK | {"max_hits": 6}).as_foe()
    words = [health_of(foe.but(hits_marked=marked)).value.text for marked in range(7)]
    assert words == ["Unhurt", "Scratched", "Hurt", "Hurt", "Badly hurt", "Badly hurt", "Out"]
    assert health_of(foe.but(max_hits=None)).value.text == "Standing"


def test_it_stays_on_its_squad_until_given_another_and_is_blank_once_that_closes(board, tmp_path):
    player = board(on("vex"))
    shown, first = lines(player), player.document
    (other := tmp_path / "other").mkdir()
    player.window.files.open([written(other, "mara")])
    player.press(OPEN)
    assert (lines(player), "shows a squad" in toast(player)) == (shown, True)
    player.window.files.open([squad_of(other, values("mara"))])
    player.settle()
    assert lines(player) == shown
    player.press(OPEN)
    player.window.workspace.close(first)
    assert lines(player)[0].startswith("Mara")
    player.press("Ctrl+W")
    assert lines(player) == ["Waiting for the squad"]


def test_it_takes_no_input_fills_its_display_and_remembers_its_place(board):
    player = board(on("vex"))
    window, before = window_of(player), (player.sheet, seated_sheets(player))
    window.setGeometry(40, 50, 500, 300)
    window.activateWindow()
    settle()
    QTest.keyClick(window, Qt.Key.Key_R, Qt.KeyboardModifier.ControlModifier)
    QTest.mouseClick(window, LEFT)
    QTest.mouseDClick(window, LEFT)
    assert (window.isFullScreen(), (player.sheet, seated_sheets(player))) == (True, before)
    QTest.keyClick(window, Qt.Key.Key_Escape)
    settle()
    window.close()
    player.settle()
    player.press(OPEN)
    assert window_of(player).geometry().getRect() == (40, 50, 500, 300)
    QTest.keyClick(window_of(player), Qt.Key.Key_F11)
    assert window_of(player).isFullScreen()
    window_of(player).close()
    player.settle()
    player.press(OPEN)
    assert not window_of(player).isFullScreen()  # over the GM's own window
    player.window.close()
    assert window_of(player) is None


@pytest.mark.parametrize("size", [(1920, 1080), (320, 200), (400, 900), (1900, 200)])
@pytest.mark.parametrize(("members", "foes"), [(1, 0), (8, 20), (50, 100)])
def test_every_member_is_named_at_any_size(board, size, members, foes):
    names = {f"m{n}": {} for n in range(members)}
    listed = [HUSK | {"name": f"Husk {n}"} for n in range(foes)]
    window = window_of(board(*listed, members=names))
    window.resize(QSize(*size))
    texts = set(painted(window))
    assert texts >= {name.capitalize() for name in names}
    more = sum(int(found[1]) for each in texts if (found := re.fullmatch(r"and (\d+) more", each)))
    assert sum(each.startswith("Husk") for each in texts) + more == foes
    assert not more or foes > 20 or size != (1920, 1080)
