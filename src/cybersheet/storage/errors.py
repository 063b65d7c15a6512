"""What goes wrong with files, in words for the player."""

from pathlib import Path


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


class BadContent(Exception):
    """Bytes that are not what they should be. Whoever knows their file names it."""
