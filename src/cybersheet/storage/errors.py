from pathlib import Path


class StorageError(Exception):
    """A file that cannot be read or written. The message is for the player."""

    def __init__(self, path: Path, cause: str | OSError) -> None:
        self.path = path
        self.cause = cause if isinstance(cause, str) else cause.strerror or str(cause)
        super().__init__(f"{path}: {self.cause}")


class BadContent(Exception):
    """Bytes that are not what they should be. Whoever knows their file names it."""
