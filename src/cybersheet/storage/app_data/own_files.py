"""The app's own small JSON files, each of which holds one model."""

import json
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel

from cybersheet.storage.files import json_text
from cybersheet.storage.files.disk import read_bytes, write_safely
from cybersheet.storage.files.errors import naming
from cybersheet.storage.sheets.migrations import format_of

M = TypeVar("M", bound=BaseModel)


def _possible_path(text: str) -> str:
    if not text or "\x00" in text:
        raise ValueError("is not a path")
    return text


# Not a pattern, which pydantic can match only against valid Unicode.
PathText = Annotated[str, AfterValidator(_possible_path)]


def read_model(path: Path, model: type[M]) -> M:
    with naming(path):
        values = json_text.parse(read_bytes(path))
        if "format" in model.model_fields and isinstance(values, dict):
            format_of(values)
        return model.model_validate(values)


def write_model(path: Path, value: BaseModel) -> None:
    write_values(path, value.model_dump())


def write_values(path: Path, values: dict[str, object]) -> None:
    # A file name that is not UTF-8 holds lone surrogates. Escaped, they come back as they were.
    text = json.dumps(values, indent=2, ensure_ascii=False)
    data = f"{text}\n".encode(errors="backslashreplace")
    with naming(path):
        json_text.check_size(data)
    write_safely(path, data, make_folder=True)
