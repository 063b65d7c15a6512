"""`cybersheet`, with no subcommand: the window."""

import gc
from argparse import Namespace

from cybersheet.cli.qt_start import explaining_failure
from cybersheet.ui.launches.address import claimed_at


def window(arguments: Namespace) -> int:
    alone = False
    if claimed_at() is not None:  # SPEED: a launch that only hands over loads nothing more
        with explaining_failure():
            from cybersheet.ui.launches.local_socket import Answer, hand_over
        if (answer := hand_over(arguments.sheets)) is Answer.TAKEN:
            return 0
        alone = answer is Answer.HUNG

    gc.disable()  # SPEED: until the window is up, as all that is loaded before then is kept
    try:
        return _own_window(arguments, alone=alone)
    finally:
        gc.enable()


def _own_window(arguments: Namespace, *, alone: bool) -> int:
    # SPEED: before Qt, as PySide 6.12 reads the source of every module that is imported after it.
    import cybersheet.storage.sheets.sheet_files  # noqa: F401

    with explaining_failure():
        from cybersheet.ui import app

        application = app.create_application()
    return app.run(application, arguments.sheets, alone=alone)
