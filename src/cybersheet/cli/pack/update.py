"""`cybersheet pack update`."""

from argparse import ArgumentParser, Namespace

from cybersheet.cli.arguments import add_json, add_sheet
from cybersheet.cli.merge import UNSETTLED
from cybersheet.cli.pack.arguments import add_pack, open_pack, open_sheet_for
from cybersheet.cli.sheets import save_outcomes
from cybersheet.cli.subcommand import Command
from cybersheet.cli.terminal import complain, say, say_json
from cybersheet.games.packs.updates import Entries, Take, updated


def add_arguments(parser: ArgumentParser) -> None:
    add_pack(parser)
    add_sheet(parser)
    parser.add_argument(
        "--prefer", choices=("ours", "theirs"), help="the sheet's or the pack's, where both changed"
    )
    parser.add_argument("--apply", action="store_true", help="save the result")
    add_json(parser)


def update(arguments: Namespace) -> int:
    _, pack = open_pack(arguments.pack)
    given = open_sheet_for(pack, arguments.sheet)
    entries = Entries([pack])
    members = [each for each in given.characters() if each is not given]
    found = [(each, entries.updates_for(each.sheet)) for each in (given, *members)]
    parts = [(u.title, part) for _, updates in found for u in updates for part in u.changes]
    changes = [{"name": name, "text": part.text} for name, part in parts if not part.is_conflict]
    conflicts = [
        {"name": name, "part": part.label, "ours": part.ours, "theirs": part.theirs}
        for name, part in parts
        if part.is_conflict
    ]
    is_settled = bool(arguments.prefer) or not conflicts
    if arguments.apply and is_settled:
        if_both = Take.THEIRS if arguments.prefer == "theirs" else Take.OURS
        outcomes = [
            updated(
                file.sheet, updates, lambda _, part: if_both if part.is_conflict else Take.THEIRS
            )
            for file, updates in found
            if updates
        ]
        save_outcomes([file for file, updates in found if updates], outcomes)
    if arguments.json:
        say_json({"changes": changes, "conflicts": conflicts})
    else:
        both = "{name}: both changed {part}. The sheet has {ours}, and the pack {theirs}."
        lines = [*map("{name}: {text}".format_map, changes), *map(both.format_map, conflicts)]
        unsaved = ["Nothing is saved without --apply."] * (is_settled and not arguments.apply)
        say(*([*lines, *unsaved] if lines else [f"{given.sheet.title} is up to date."]))
    if not is_settled:
        complain("nothing was written; settle what both changed in the window, or with --prefer")
    return 0 if is_settled else UNSETTLED


COMMAND = Command("update", "Bring a pack's changes into a sheet.", add_arguments, update)
