"""What goes wrong with files, in words for the player."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from cybersheet.games.model.invalid_values import explain
from cybersheet.games.model.sheet import FORMAT


class StorageError(Exception):
    """A file that cannot be read or written."""

    def __init__(self, path: Path, cause: str) -> None:
        self.path, self.cause = path, cause
        super().__init__(f"{path}: {cause}")


class AccessError(StorageError):
    """The system refused. It says nothing of what the file holds."""

    def __init__(self, path: Path, error: OSError) -> None:
        super().__init__(path, error.strerror or str(error))
        self.missing = isinstance(error, FileNotFoundError | NotADirectoryError)


class ChangedOnDisk(StorageError):
    """Writing it would overwrite what another program has saved."""

    def __init__(self, path: Path, fingerprint: str) -> None:
        super().__init__(path, "was changed by another program just now; try again")
        self.fingerprint = fingerprint


class NewerFile(StorageError):
    """A later release wrote it. It is not damaged, and must be left alone."""

    def __init__(self, path: Path, version: int) -> None:
        cause = f"is in format {version} and needs a newer Cybersheet; this one reads {FORMAT}"
        super().__init__(path, cause)


class BadContent(Exception):
    """Bytes that are not what they should be. Whoever knows their file names it."""


class NewerFormat(BadContent):
    def __init__(self, version: int) -> None:
        self.version = version


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Around reading this file's content."""
    try:
        yield
    except NewerFormat as error:
        raise NewerFile(path, error.version) from None
    except BadContent as error:
        raise StorageError(path, str(error)) from None
    except ValidationError as error:
        raise StorageError(path, explain(error)) from None
