"""The app's own small JSON files, each of which holds one model."""

import json
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ValidationError

from cybersheet.games.problems import explain
from cybersheet.storage import json_text
from cybersheet.storage.disk import read_bytes, write_safely
from cybersheet.storage.errors import BadContent, StorageError

M = TypeVar("M", bound=BaseModel)


def _possible_path(text: str) -> str:
    if not text or "\x00" in text:
        raise ValueError("is not a path")
    return text


# Not a pattern, which pydantic can match only against valid Unicode.
PathText = Annotated[str, AfterValidator(_possible_path)]


def read_model(path: Path, model: type[M]) -> M:
    try:
        return model.model_validate(json_text.parse(read_bytes(path)))
    except BadContent as error:
        raise StorageError(path, str(error)) from None
    except ValidationError as error:
        raise StorageError(path, explain(error)) from None


def write_model(path: Path, value: BaseModel) -> None:
    # A file name that is not UTF-8 holds lone surrogates. Escaped, they come back as they were.
    text = json.dumps(value.model_dump(), indent=2, ensure_ascii=False)
    data = f"{text}\n".encode(errors="backslashreplace")
    try:
        json_text.check_size(data)
    except BadContent as error:
        raise StorageError(path, str(error)) from None
    write_safely(path, data, make_folder=True)
