"""Where the files that ship with the app are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def bundled(name: str) -> Path:
    """The shipped file with this path in the source tree, such as `resources/sheet.schema.json`."""
    # A wheel carries them inside the package; an editable install runs from the source tree.
    packaged = _PACKAGE / "_bundled"
    return (packaged if packaged.is_dir() else _PACKAGE.parents[1]) / name
