"""`cybersheet pack import`, `pack add` and `pack update`."""

from cybersheet.cli.pack import add, import_tables, update
from cybersheet.cli.subcommand import Group

COMMAND = Group(
    "pack",
    "Fill a pack from tables, take from it, or update a sheet.",
    (import_tables.COMMAND, add.COMMAND, update.COMMAND),
)
