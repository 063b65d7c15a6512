"""Files that have changed under the window, and what is sent out to the players."""

import os
from pathlib import Path

import pytest

from cybersheet.cli import main
from cybersheet.storage.sheets import sheet_files
from tests.characters import values, written
from tests.copies import played, played_elsewhere, read, sent
from tests.squads import squad_of
from tests.ui import hands
from tests.ui.player import seated_sheets


@pytest.fixture
def five(tmp_path):
    """A squad's file, and its members'."""
    squad = squad_of(tmp_path, *(values("griffin", name=name) for name in "ABCDE"))
    return squad, [played(tmp_path / f"{number}.json") for number in range(5)]


def diverge(paths, folder):
    """Each file comes back with a Wound, from a copy that lacks our Rank."""
    copies = [played_elsewhere(path, folder / "in" / path.name, wounds=1) for path in paths]
    for copy, path in zip(copies, paths, strict=True):
        sent(copy, played(path, rank=2))


def test_a_save_over_a_changed_file_offers_first_to_bring_the_two_together(start, tmp_path):
    player = start(path := played(written(tmp_path, "vex")))
    hands.overwrite(player, "Name", "Kit")
    played_elsewhere(sent(path, tmp_path / "b.json"), path, wounds=3)
    with player.answering("Bring together…"):
        player.press("Ctrl+S")
    player.settle()
    player.press("Return")
    assert (read(path).name, read(path).wounds, player.document.modified) == ("Kit", 3, False)


@pytest.mark.parametrize(
    ("clicks", "wanted"),
    [
        (("Compare…", "Bring them in"), (2, 1)),
        (("Keep mine",), (2, 0)),
        (("Load those versions",), (1, 1)),
    ],
)
def test_five_stale_members_are_one_question_which_the_save_does_not_repeat(
    start, five, tmp_path, clicks, wanted
):
    squad, members = five
    diverge(members, tmp_path)
    player = start(squad)
    assert player.text.count("changed on disk") == 1
    player.click(*clicks)
    with player.answering():
        player.press("Ctrl+S")
    assert [(read(path).rank, read(path).wounds) for path in members] == [wanted] * 5


def test_a_command_on_a_stale_file_leaves_the_newer_version_known(start, tmp_path, capsys):
    old = (path := played(written(tmp_path, "vex"))).read_bytes()
    played(path, rank=4).write_bytes(old)
    assert main(["next-round", str(path)]) == 0
    assert "lacks changes that it once had" in capsys.readouterr().err
    player = start(path)
    assert (player.sheet.rank, player.sees("Compare…")) == (4, True)


def test_files_that_a_drive_gives_one_id_are_still_five_members(start, five, monkeypatch):
    def stat(path, real=Path.stat, **keys):
        found = real(path, **keys)
        if path.suffix != ".json":
            return found
        return os.stat_result((found[0], 7, *found[2:]), {"st_mtime_ns": found.st_mtime_ns})

    monkeypatch.setattr(Path, "stat", stat)
    assert [each.name for each in seated_sheets(start(five[0])).values()] == list("ABCDE")


def test_a_file_that_is_dropped_on_a_board_is_read_once(start, five, tmp_path, monkeypatch):
    player, new, reads = start(five[0]), written(tmp_path, "vex"), []
    real = sheet_files.decode
    monkeypatch.setattr(sheet_files, "decode", lambda data: reads.append(data) or real(data))
    hands.drop(player, new)
    assert ("Vex" in seated_sheets(player), reads.count(new.read_bytes())) == (True, 1)


class TestWhatIsSentToThePlayers:
    @pytest.fixture
    def squad(self, tmp_path):
        members = [{"path": "0.json"}, {"path": "1.json", "side": "foes"}]
        return squad_of(tmp_path, values("mara"), values("mara", name="Ogre"), members=members)

    @pytest.mark.parametrize("chosen", [".", "For the players"])
    def test_copies_leave_out_foes_and_never_lie_among_the_campaigns_files(
        self, start, squad, tmp_path, chosen
    ):
        player, before = start(squad), set(tmp_path.glob("*.json"))
        with player.answering(tmp_path / chosen):
            player.menu("File", "Send Copies")
        assert [each.name for each in (tmp_path / "For the players").iterdir()] == ["Mara.json"]
        assert set(tmp_path.glob("*.json")) == before

    @pytest.mark.parametrize("ticks", [(), ("With the foes’ sheets",)])
    def test_a_foe_gets_a_pdf_only_on_request(self, start, squad, tmp_path, ticks):
        (out := tmp_path / "out").mkdir()
        hands.export(start(squad), out, *ticks)
        assert sorted(each.stem for each in out.iterdir()) == ["Mara", "Ogre"][: 1 + len(ticks)]

    @pytest.mark.parametrize("flag", [None, "--foes", "--backup", "--roster"])
    def test_and_so_on_the_command_line(self, qapp, squad, tmp_path, flag):
        pdf = tmp_path / "a.pdf"
        assert main(["pdf", str(squad), "-o", str(pdf), *filter(None, [flag])]) == 0
        names = [each.name for each in sheet_files.open_file(pdf).sheets]
        assert names == ["Mara", "Ogre"][: 1 + bool(flag)]
