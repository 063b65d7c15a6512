"""A warning reaches the player, wherever it arises."""

from cybersheet.games.cybercore.rules.fight import next_round
from cybersheet.storage.app_data import folders
from tests.characters import written


class TestWarningsReachThePlayer:
    def test_of_a_rule(self, start, tmp_path):
        player = start(written(tmp_path, "griffin", wounds=5, coma={"rounds_ended": 2}))
        [warning] = next_round(player.sheet).receipt.warnings
        player.press("Ctrl+R")
        toast = player.window.toast
        assert (toast.isVisible(), toast.label.text()) == (True, warning)

    def test_of_a_save(self, start, path):
        folders.data_folder().mkdir(parents=True, exist_ok=True)
        folders.versions_folder().write_text("in the way")
        player = start(path)
        player.press("Ctrl+S")
        assert str(folders.versions_folder()) in player.text

    def test_of_an_export(self, start, tmp_path, qtbot, character):
        player = start(written(tmp_path, character, notes="\U0010fffd"))
        player.press("Ctrl+E")
        with player.answering(tmp_path / "out.pdf", "OK") as asked:
            player.click("Export…")
            qtbot.waitUntil(lambda: len(asked) == 2)
        assert "U+10FFFD" in asked[-1]

    def test_of_recovery_copies_that_cannot_be_kept(self, start, path):
        folders.data_folder().mkdir(parents=True)
        folders.recovery_folder().write_text("in the way")
        player = start(path)
        player.fill({"Name": "Edited"})
        player.window.workspace.autosave.flush()
        player.settle()
        assert str(folders.recovery_folder()) in player.text
