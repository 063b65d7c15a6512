"""`cybersheet merge`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cybersheet.cli.arguments import add_json, whole
from cybersheet.cli.games import GAMES
from cybersheet.cli.sheets import GivenSheet, sheet_fields
from cybersheet.cli.subcommand import Command
from cybersheet.cli.terminal import UsageError, complain, say, say_json
from cybersheet.games.copies.comparison import Comparison, Copy
from cybersheet.games.copies.lineage import digest_of, have_one_ancestor, have_one_id
from cybersheet.games.copies.merge import Merged
from cybersheet.games.copies.parts import Pick
from cybersheet.games.copies.relation_words import standing
from cybersheet.games.model.sheet import Sheet
from cybersheet.games.model.squad import Squad
from cybersheet.storage.files.disk import read_bytes, same_file
from cybersheet.storage.sheets.copies import compared, keep_merged, kind_of
from cybersheet.storage.sheets.member_files import moved_to
from cybersheet.storage.sheets.sheet_files import Save, save_sheets

UNSETTLED = 3


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("ours", type=Path, metavar="OURS", help="your copy")
    parser.add_argument("theirs", type=Path, metavar="THEIRS", help="another copy, a PDF or a form")
    parser.add_argument("--base", type=Path, metavar="FILE", help="the version that both came from")
    parser.add_argument(
        "--prefer", choices=[pick.value for pick in Pick], help="settle conflicts that way"
    )
    parser.add_argument("--same", action="store_true", help="two ids are one character")
    parser.add_argument(
        "--number", type=whole(1), metavar="N", help="which character, in a PDF of several"
    )
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the result")
    add_json(parser)


def merge(arguments: Namespace) -> int:
    given = GivenSheet.open(arguments.ours)
    ours = given.copy().version
    copy = _their_copy(arguments, ours)
    base = _base(arguments.base)
    for path, sheet in (arguments.theirs, copy.version), (arguments.base, base):
        if sheet and type(sheet) is not type(ours):
            raise UsageError(f"{path} is {kind_of(sheet)}, and {given.path} is {kind_of(ours)}")
    comparison = compared(ours, given.path, copy, arguments.theirs, base)
    if comparison.has_two_ids and not (arguments.same or _began_as(base, ours, copy.version)):
        raise UsageError(
            f"{given.path} and {arguments.theirs} have different ids; "
            "if they are one character, say so with --same"
        )
    pick = Pick(arguments.prefer or Pick.OURS)
    merged = comparison.merged({}, pick)
    is_settled = all(arguments.prefer and pick in each.options for each in merged.conflicts)
    # Before anything is written, as a squad's members may not all be there.
    after = _shown(given._replace(sheet=merged.sheet)) if is_settled and arguments.json else None
    if is_settled and arguments.output:
        _write(arguments.output, given, merged.sheet, comparison.copy)
    if arguments.json:
        say_json({**_findings(comparison, merged), "after": after})
    else:
        say(*_text_lines(arguments, comparison, merged))
    if not is_settled:
        complain("nothing was written; settle what both changed in the window, or with --prefer")
    return 0 if is_settled else UNSETTLED


def _base(path: Path | None) -> Sheet | None:
    """Git gives an empty file where both branches have added the sheet."""
    return GivenSheet.open(path).copy().version if path and read_bytes(path).strip() else None


def _began_as(base: Sheet | None, *copies: Sheet) -> bool:
    """Whether the copies come from one sheet that had no id, and each was given its own."""
    if base is None or base.id:
        return False
    return all(digest_of(base) in each.ancestry.root for each in copies)


def _their_copy(arguments: Namespace, ours: Sheet) -> Copy:
    path: Path = arguments.theirs
    number: int | None = arguments.number
    copies = [each.copy() for each in GivenSheet.open_all(path)]
    if number and number > len(copies):
        raise UsageError(f"{path} has no character number {number}; it holds {len(copies)}")
    own = [each for each in copies if have_one_id(each.version, ours)]
    if len(own) != 1 and number:
        return copies[number - 1]
    own = own or [each for each in copies if have_one_ancestor(each.version, ours)] or copies
    if len(own) > 1:
        raise UsageError(f"{path} holds {len(copies)} characters; say which with --number")
    return own[0]


def _write(path: Path, ours: GivenSheet, result: Sheet, theirs: Copy) -> None:
    if isinstance(result, Squad) and not same_file(path.parent, ours.path.parent):
        result = moved_to(result, ours.path, path)
    is_in_place = ours.fingerprint and same_file(path, ours.path)
    [saved] = save_sheets([ours.save_of(result) if is_in_place else Save(path, result)])
    keep_merged(saved.version, path, ours.copy().version, theirs)
    if saved.warning:
        complain(saved.warning)


def _shown(given: GivenSheet) -> dict[str, object]:
    characters = [each.sheet for each in given.characters()]
    return sheet_fields(given.sheet, characters, GAMES[given.sheet.game].json_fields)


def _findings(comparison: Comparison, merged: Merged[Sheet]) -> dict[str, object]:
    return {
        "relation": comparison.relation,
        "changes": [{"part": each.part, "text": each.text} for each in merged.changes],
        "conflicts": [
            {
                "part": each.part,
                "ours": each.options[Pick.OURS],
                "theirs": each.options[Pick.THEIRS],
                "both": each.options.get(Pick.BOTH),
            }
            for each in merged.conflicts
        ],
    }


def _text_lines(arguments: Namespace, comparison: Comparison, merged: Merged[Sheet]) -> list[str]:
    lines = [standing(comparison, arguments.theirs.name)]
    if merged.changes:
        lines += ["Comes in:", *(f"  {each.text}" for each in merged.changes)]
    if merged.conflicts:
        lines.append(f"Both changed{f', preferring {arguments.prefer}' * bool(arguments.prefer)}:")
    for each in merged.conflicts:
        lines.append(f"  {each.part}")
        for pick, words in each.options.items():
            label = f" ({each.labels[pick].lower()})" if pick in each.labels else ""
            lines.append(f"    {pick}{label}: {words}")
    return [*lines, *filter(None, [merged.remark])]


COMMAND = Command("merge", "Bring another copy of a sheet into yours.", add_arguments, merge)
