"""The two commands that need Qt's GUI: the window and `pdf`."""

import builtins
import os
import sys
from argparse import Namespace

from cybersheet.cli.qt_start import explaining_failure
from cybersheet.cli.terminal import UsageError, complain, say
from cybersheet.games.catalogue import rules_of
from cybersheet.games.sheet import Game
from cybersheet.storage.sheet_files import open_file


def window(arguments: Namespace) -> int:
    with explaining_failure():
        # PySide wraps `import` for its `__feature__` switch, which we do not use, and reads the
        # source of every module imported from then on: a twentieth of start-up.
        builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
        from cybersheet.ui import app

        application = app.create_application()
    return app.run(application, arguments.sheets)


def pdf(arguments: Namespace) -> None:
    if bool(arguments.sheets) == bool(arguments.blank):
        raise UsageError("pdf takes either sheets or --blank")
    sheets = [sheet for path in arguments.sheets for sheet in open_file(path).sheets]
    if arguments.blank:
        sheets = [rules_of(Game(arguments.blank)).new_sheet()]

    with explaining_failure():
        from PySide6.QtGui import QGuiApplication

        if QGuiApplication.instance() is None:
            # Elsewhere the native platform needs no display, and only it has the system's fonts.
            headless = sys.platform not in ("win32", "darwin")
            os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # a desktop's theme wants its display
            QGuiApplication(["cybersheet", *(["-platform", "offscreen"] if headless else [])])

    from cybersheet.printing.options import PrintOptions
    from cybersheet.printing.pages import local_paper
    from cybersheet.printing.pdf import ATTACHMENT_NOTICE, export_pdf

    options = PrintOptions(
        paper=arguments.paper or local_paper(),
        clear=arguments.clear,
        blank=bool(arguments.blank),
        log=arguments.log,
        attach=not (arguments.no_attach or arguments.blank),
    )
    for warning in export_pdf(arguments.output, sheets, options, arguments.sheets):
        complain(warning)
    say(f"Wrote {arguments.output}." + (f" {ATTACHMENT_NOTICE}" if options.attach else ""))
