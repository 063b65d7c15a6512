"""`cybersheet`, with no subcommand: the window."""

from argparse import Namespace

# SPEED: before Qt, as PySide 6.12 reads the source of every module that is imported after it.
import cybersheet.storage.sheets.sheet_files  # noqa: F401
from cybersheet.cli.qt_start import explaining_failure


def window(arguments: Namespace) -> int:
    with explaining_failure():
        from cybersheet.ui import app

        application = app.create_application()
    return app.run(application, arguments.sheets)
