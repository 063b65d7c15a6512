"""`cybersheet`, with no subcommand: the window."""

from argparse import Namespace

from cybersheet.cli.qt_start import explaining_failure


def window(arguments: Namespace) -> int:
    with explaining_failure():
        from cybersheet.ui import app

        application = app.create_application()
    return app.run(application, arguments.sheets)
