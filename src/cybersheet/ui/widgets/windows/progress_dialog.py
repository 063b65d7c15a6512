"""A progress bar, which appears only if the job proves long."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from cybersheet.common.progress import Cancelled, Stage, watched_by
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import column
from cybersheet.ui.widgets.windows.dialog import Dialog

PATIENCE, BETWEEN_UPDATES = 0.4, 0.05  # seconds


@contextmanager
def showing_progress(parent: QWidget, title: str) -> Iterator[None]:
    """Raises Cancelled out of the job."""
    dialog: _ProgressDialog | None = None
    latest, due = Stage("", 0, 0), monotonic() + PATIENCE

    def watch(stage: Stage | None) -> None:
        nonlocal dialog, latest, due
        latest = stage or latest
        if monotonic() >= due:
            dialog = dialog or _ProgressDialog(parent, title)
            dialog.show_stage(latest)
            due = monotonic() + BETWEEN_UPDATES

    try:
        with watched_by(watch):
            yield
    finally:
        if dialog:
            dialog.hide()
            dialog.deleteLater()


class _ProgressDialog(Dialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title, "Cancel", width=24)
        self._cancelled = False
        self._doing, self._bar = Label(), QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self.set_content(column(self._doing, self._bar), cancel=False)
        # An Enter too many, on the question before it, must not stop the job.
        self.confirm.setDefault(False)
        self._bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._bar.setFocus()

    def show_stage(self, stage: Stage) -> None:
        doing, done, total = stage
        self._doing.setText(f"{doing} {done + 1:,} of {total:,}…" if total > 1 else f"{doing}…")
        self._bar.setMaximum(total if total > 1 else 0)
        self._bar.setValue(done)
        if not self.isVisible():
            self.open()
        QApplication.processEvents()  # safe, as the dialog is modal and reloads wait
        if self._cancelled:
            raise Cancelled

    def done(self, result: int) -> None:
        """It stays until the job has let go."""
        self._cancelled = True
