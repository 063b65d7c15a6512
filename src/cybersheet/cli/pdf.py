"""`cybersheet pdf`."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from typing import get_args

from cybersheet.cli.qt_start import explaining_failure
from cybersheet.cli.sheets import GivenSheet, member_labels_of, members_of
from cybersheet.cli.subcommand import Command
from cybersheet.cli.terminal import UsageError, complain, say
from cybersheet.common.keywords import respelt
from cybersheet.common.words import plural
from cybersheet.games.catalogue import rules_of
from cybersheet.games.copies.lineage import with_lineage_of
from cybersheet.games.model.sheet import Character, Game
from cybersheet.games.model.squad import Squad
from cybersheet.printing.options import Lineup, Paper, PrintOptions
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.copies import keep_exported
from cybersheet.storage.sheets.sheet_files import open_file

_AT_ODDS = {"backup": ("no_notes", "no_attach", "blank"), "each": ("roster", "blank")}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sheets", nargs="*", type=Path, metavar="SHEET")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    parser.add_argument(
        "--paper", type=respelt, choices=get_args(Paper), help="by default, the locale's"
    )
    for flag, about in {
        "--clear": "leave the boxes clear",
        "--log": "print the log too",
        "--chronicle": "print the chronicle too",
        "--fillable": "a form to tick in a PDF reader",
        "--roster": "a squad's own page",
        "--each": "a PDF for each member; -o is a folder",
        "--foes": "a sheet for each of a squad's foes too",
        "--backup": "carry the whole sheet inside",
        "--no-notes": "keep every note out of the PDF",
        "--no-attach": "do not carry the sheet inside",
    }.items():
        parser.add_argument(flag, action="store_true", help=about)
    parser.add_argument(
        "--blank",
        nargs="?",
        const=Game.CYBERCORE.value,
        type=respelt,
        choices=[game.value for game in Game],
        help="a sheet to fill in by hand",
    )


def pdf(arguments: Namespace) -> None:
    if bool(arguments.sheets) == bool(arguments.blank):
        raise UsageError("pdf takes either sheets or --blank")
    for flag, others in _AT_ODDS.items():
        for other in others:
            if getattr(arguments, flag) and getattr(arguments, other):
                raise UsageError(f"--{flag} does not go with --{other.replace('_', '-')}")
    options = PrintOptions(
        clear=arguments.clear,
        blank=bool(arguments.blank),
        log=arguments.log,
        chronicle=arguments.chronicle,
        notes=not arguments.no_notes,
        attach=not arguments.no_attach,
        fillable=arguments.fillable,
        backup=arguments.backup,
        foes=arguments.foes or arguments.roster,
    )
    versions, sources, lineup = _to_print(arguments, options)
    sheets = [sheet for _, sheet in versions]

    with explaining_failure():
        from PySide6.QtGui import QGuiApplication

        if QGuiApplication.instance() is None:
            # Elsewhere the native platform needs no display, and only it has the system's fonts.
            headless = sys.platform not in ("win32", "darwin")
            os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # a desktop's theme wants its display
            QGuiApplication(["cybersheet", *(["-platform", "offscreen"] if headless else [])])

    from cybersheet.printing.pages import local_paper
    from cybersheet.printing.pdf import export_each, export_pdf, member_files

    options = options._replace(paper=arguments.paper or local_paper())
    if lineup and arguments.each:
        _spare_returned_forms(member_files(arguments.output, lineup))
        warnings = export_each(arguments.output, sheets, options, sources, lineup)
        written = f"{plural(len(sheets), 'PDF')} in {arguments.output}"
    else:
        warnings = export_pdf(arguments.output, sheets, options, sources, lineup)
        written = str(arguments.output)
    if options.carries_sheets:
        for file, version in versions:
            keep_exported(version, file)
    for warning in warnings:
        complain(warning)
    notice = options.notice(of_squad=lineup is not None)
    if notice and not options.carries_sheets:
        complain(notice)
    say(f"Wrote {written}. {notice * options.carries_sheets}".strip())


def _spare_returned_forms(paths: Sequence[Path]) -> None:
    """Only their folder was named, so nobody has said that they may go."""
    for path in paths:
        try:
            opened = open_file(path)
        except StorageError:
            continue
        if opened.unread or not all(form.is_untouched for form in opened.forms):
            raise StorageError(path, "has been written on since its export; move it away first")


def _to_print(
    arguments: Namespace, options: PrintOptions
) -> tuple[list[tuple[Path | None, Character]], list[Path], Lineup | None]:
    """Each character by its file, every file that is read, and their squad if they are one."""
    given = [each for path in arguments.sheets for each in GivenSheet.open_all(path)]
    read, files, lineup = [each.path for each in given], list[GivenSheet](), None
    for each in given:
        characters = each.characters()
        read += [file.path for file in characters]
        if isinstance(squad := each.sheet, Squad):
            members = members_of(squad, each.path, characters)
            labels = member_labels_of(squad, each.path, characters)
            wanted = [options.includes(member) for member in members]
            characters = [*compress(characters, wanted)]
            lineup = Lineup(
                squad, [*compress(labels, wanted)], arguments.roster, [*compress(members, wanted)]
            )
        files += characters
    lineup = lineup if len(given) == 1 else None
    if not lineup and (arguments.roster or arguments.each):
        flag = "roster" if arguments.roster else "each"
        raise UsageError(f"--{flag} takes one squad, and nothing else")
    sheets = [
        (file.path if file.fingerprint else None, with_lineage_of(file.sheet, file.copy().version))
        for file in files
        if isinstance(file.sheet, Character)
    ]
    if arguments.blank:
        sheets = [(None, rules_of(Game(arguments.blank)).new_sheet())]
    if not sheets and not arguments.roster:
        raise UsageError(f"{given[0].path} has no members to print; a foe needs --foes")
    return sheets, read, lineup


COMMAND = Command("pdf", "Print sheets to a PDF.", add_arguments, pdf)
