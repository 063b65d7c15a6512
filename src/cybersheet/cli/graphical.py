"""`cybersheet`, with no subcommand: the window."""

import builtins
from argparse import Namespace

from cybersheet.cli.qt_start import explaining_failure


def window(arguments: Namespace) -> int:
    with explaining_failure():
        # PySide wraps `import` for its `__feature__` switch, which we do not use, and reads the
        # source of every module imported from then on: a twentieth of start-up.
        builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
        from cybersheet.ui import app

        application = app.create_application()
    return app.run(application, arguments.sheets)
