"""The app's own small JSON files, each of which holds one model."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from cybersheet.games.problems import explain
from cybersheet.storage import json_text
from cybersheet.storage.disk import read_bytes, write_safely
from cybersheet.storage.errors import BadContent, StorageError

M = TypeVar("M", bound=BaseModel)


def read_model(path: Path, model: type[M]) -> M:
    try:
        return model.model_validate(json_text.parse(read_bytes(path)))
    except BadContent as error:
        raise StorageError(path, str(error)) from None
    except ValidationError as error:
        raise StorageError(path, explain(error)) from None


def write_model(path: Path, value: BaseModel) -> None:
    try:
        write_safely(path, json_text.dump(value.model_dump(mode="json")), make_folder=True)
    except (BadContent, ValueError) as error:  # ValueError: a path that is not valid Unicode
        raise StorageError(path, str(error)) from None
