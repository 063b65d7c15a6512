"""GTK's file dialogs, which add no suffix and tell capitals from small letters."""

from PySide6.QtGui import QImage

from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import written


def save_as(app, name):
    app.press("ctrl+shift+s")
    app.wait_for_dialog("Save Griffin As")
    assert app.state.native, "the dialog is Qt's own: is GTK 3 installed?"
    app.press("ctrl+a")
    app.type(name)
    app.press("Return")


def test_save_as_adds_the_suffix_and_asks_about_the_name_with_it(launch, tmp_path):
    vex = written(tmp_path, "vex")
    app = launch(written(tmp_path, "griffin"))
    save_as(app, "vex")
    assert "vex.json already exists" in app.wait_for_front("Cybersheet").question
    app.press("Escape")
    app.wait_for_front(app.MAIN)
    save_as(app, "Dr. Who")
    app.wait(lambda state: state.path == str(tmp_path / "Dr. Who.json"))
    names = {path.name: open_file(path).sheets[0].name for path in tmp_path.iterdir()}
    assert names == {"griffin.json": "Griffin", vex.name: "Vex", "Dr. Who.json": "Griffin"}


def test_the_portrait_chooser_lists_a_cameras_picture(launch, tmp_path):
    picture = QImage(8, 8, QImage.Format.Format_RGB32)
    picture.fill(0)
    picture.save(str(tmp_path / "IMG_0001.JPG"))
    app = launch(written(tmp_path, "griffin"))
    app.click(app.state.places["Choose a portrait"])
    app.wait_for_dialog("Choose a Portrait")

    def chosen(state):  # the list fills in its own time
        app.press("Home", "Return")
        return state.sheet.get("portrait")

    assert app.wait(chosen).path == str(tmp_path / "griffin.json")
