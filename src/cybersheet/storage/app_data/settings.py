"""Preferences and window state. A value that makes no sense here is its default, and stays put."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    OnErrorOmit,
    RootModel,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
)
from pydantic_core import PydanticUseDefault

from cybersheet.common.refusal import Refusal
from cybersheet.games.catalogue import rules_of
from cybersheet.games.model.editing import get
from cybersheet.games.model.sheet import Game, Sheet
from cybersheet.storage.app_data import folders
from cybersheet.storage.app_data.own_files import PathText, read_model, write_values
from cybersheet.storage.files.errors import AccessError, StorageError
from cybersheet.storage.files.locks import locked

Theme = Literal["system", "dark", "light"]
Printed = Literal["state", "clear", "blank"]
_Geometry = Annotated[str, Field(pattern="^([0-9a-f]{2})*$")]

RECENT_FILES = 10
_OUR_OWN = object()  # a change that this release makes, which has no excuse
TEXT_SIZES = (80, 90, 100, 110, 125, 150, 175, 200)


class _Lenient(BaseModel):
    """A later release may have stored a value that this one does not know."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @field_validator("*", mode="wrap")
    @classmethod
    def _or_default(
        cls, value: object, validate: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> object:
        try:
            return validate(value)
        except ValidationError:
            if info.context is _OUR_OWN:
                raise
            raise PydanticUseDefault from None


class OpenTab(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)
    path: PathText
    page: int = Field(0, ge=0, le=99)


class PrintChoices(_Lenient):
    """As Export PDF or Print was last left. A backup must be asked for each time."""

    what: Printed = "state"
    roster: bool = False
    each: bool = True
    every: bool = False
    log: bool = False
    chronicle: bool = False
    notes: bool = True
    attach: bool = True
    fillable: bool = False
    phone: bool = False  # for exports, in place of the paper, which a printer still takes


class Settings(_Lenient):
    theme: Theme = "system"
    text_size: int = Field(100, ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])
    paper: Literal["a4", "letter"] | None = None
    printing: PrintChoices = Field(default_factory=PrintChoices)
    switches: dict[str, OnErrorOmit[bool]] = {}  # such as whether a part is folded away
    geometry: _Geometry = ""
    screen_geometry: _Geometry = ""  # of the players' screen
    tabs: tuple[OnErrorOmit[OpenTab], ...] = ()
    current_tab: PathText | None = None
    recent: tuple[OnErrorOmit[PathText], ...] = ()
    tables: dict[str, OnErrorOmit[dict[str, Any]]] = {}  # the table rules last chosen, by game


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


def switch(name: str, usual: bool = False) -> bool:
    return load().switches.get(name, usual)


def remember_switch(name: str, on: bool) -> None:
    _change(lambda old: {"switches": old.switches | {name: on}})


def remember_table(game: Game, table: BaseModel) -> None:
    _change(lambda old: {"tables": old.tables | {game.value: table.model_dump(mode="json")}})


def new_sheet(game: Game) -> Sheet:
    """A new character, with the table rules last chosen for its game."""
    sheet = rules_of(game).new_sheet()
    for key, value in load().tables.get(game, {}).items():
        with suppress(Refusal):
            sheet = sheet.but(table=dict(get(sheet, ("table",))) | {key: value})
    return sheet


def _change(changes: Callable[[Settings], dict[str, object]]) -> None:
    """Read afresh under a lock, so that two running copies keep each other's changes."""
    path = folders.settings_file()
    with suppress(StorageError), locked(path):
        try:
            stored = read_model(path, RootModel[dict[str, Any]]).root
        except StorageError as error:
            if isinstance(error, AccessError) and not error.missing:
                return  # it may be sound, and only held for a moment
            stored = {}
        changed = changes(Settings.model_validate(stored))
        new = Settings.model_validate(changed, context=_OUR_OWN).model_dump(include=set(changed))
        old = Settings().model_dump() | stored
        if any(json.dumps(value) != json.dumps(old[key]) for key, value in new.items()):
            write_values(path, stored | new)
