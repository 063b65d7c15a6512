"""Preferences and window state. Nothing here is precious, so damage just means defaults."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from cybersheet.games.catalogue import rules_of
from cybersheet.games.problems import Refusal
from cybersheet.games.sheet import Game, Sheet
from cybersheet.storage import folders
from cybersheet.storage.errors import AccessError, StorageError
from cybersheet.storage.locks import locked
from cybersheet.storage.own_files import PathText, read_model, write_model

Theme = Literal["system", "dark", "light"]
Printed = Literal["state", "clear", "blank"]

RECENT_FILES = 10
TEXT_SIZES = (80, 90, 100, 110, 125, 150, 175, 200)


class OpenTab(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)
    path: PathText
    page: int = Field(0, ge=0, le=99)


class PrintChoices(BaseModel):
    """As Export PDF or Print was last left."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    what: Printed = "state"
    roster: bool = False
    every: bool = False
    log: bool = False
    notes: bool = True
    attach: bool = True
    fillable: bool = False


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)
    theme: Theme = "system"
    text_size: int = Field(100, ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])
    paper: Literal["a4", "letter"] | None = None
    printing: PrintChoices = Field(default_factory=PrintChoices)
    geometry: Annotated[str, Field(pattern="^([0-9a-f]{2})*$")] = ""
    tabs: tuple[OpenTab, ...] = ()
    current_tab: PathText | None = None
    recent: tuple[PathText, ...] = ()
    tables: dict[str, dict[str, Any]] = {}  # the table rules last chosen, by game


def load() -> Settings:
    try:
        return read_model(folders.settings_file(), Settings)
    except StorageError:
        return Settings()


def update(**changes: object) -> None:
    if unknown := changes.keys() - Settings.model_fields.keys():
        raise TypeError(f"no such setting: {', '.join(unknown)}")
    _change(lambda _: changes)


def add_recent(*paths: Path) -> None:
    """The last is the most recent."""

    def in_front(old: Settings) -> dict[str, object]:
        recent = dict.fromkeys((*map(str, reversed(paths)), *old.recent))
        return {"recent": tuple(recent)[:RECENT_FILES]}

    _change(in_front)


def remember_table(game: Game, table: BaseModel) -> None:
    _change(lambda old: {"tables": old.tables | {game.value: table.model_dump(mode="json")}})


def new_sheet(game: Game) -> Sheet:
    """A new character, with the table rules last chosen for its game."""
    sheet = rules_of(game).new_sheet()
    try:
        return sheet.but(table=load().tables.get(game, {}))
    except Refusal:
        return sheet


def _change(changes: Callable[[Settings], dict[str, object]]) -> None:
    """Read afresh under a lock, so that two running copies keep each other's changes."""
    with suppress(StorageError), locked(folders.settings_file()):
        try:
            old = read_model(folders.settings_file(), Settings)
        except StorageError as error:
            if isinstance(error, AccessError) and not error.missing:
                return  # it may be sound, and only held for a moment
            old = Settings()
        if (new := Settings.model_validate(dict(old) | changes(old))) != old:
            write_model(folders.settings_file(), new)
