"""The few times that the app must stop and ask: for a file, or about losing work."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from cybersheet.storage import settings

CANCEL = "Cancel"


def message_box(parent: QWidget, text: str, detail: str) -> QMessageBox:
    box = QMessageBox(parent.window())
    box.setWindowTitle("Cybersheet")
    box.setIcon(QMessageBox.Icon.Warning)
    # One text, as the informative text has its own guess at rich text on some platforms.
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{text}\n\n{detail}".strip())
    return box


def tell(parent: QWidget, text: str, detail: str = "") -> None:
    box = message_box(parent, text, detail)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def ask(parent: QWidget, text: str, detail: str, safe: str, risky: str = "") -> str:
    """Returns the label of the answer: `safe`, which is the default, `risky`, or CANCEL."""
    box, role = message_box(parent, text, detail), QMessageBox.ButtonRole
    box.setDefaultButton(box.addButton(safe, role.AcceptRole))
    if risky:
        box.addButton(risky, role.DestructiveRole)
    box.setEscapeButton(box.addButton(CANCEL, role.RejectRole))
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    return clicked.text() if clicked else CANCEL


def usual_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (*(Path(recent).parent for recent in settings.load().recent[:1]), Path(documents))
    return next((folder for folder in folders if folder.is_dir()), Path.home())


def files_to_open(parent: QWidget, title: str, kinds: str) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent.window(), title, str(usual_folder()), kinds)
    return [Path(name) for name in names]


def file_to_write(parent: QWidget, title: str, kinds: str, suggested: Path) -> Path | None:
    dialog = QFileDialog(parent.window(), title, str(suggested.parent), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The dialog adds the suffix itself, so that its overwrite question is about the real name.
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.selectFile(suggested.name)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
