"""An index that says which list it is of, so that an act finds its row after a correction."""

from collections.abc import Iterator
from typing import Any, Self

from cybersheet.games.model.sheet import Sheet
from cybersheet.games.rules.table import Who


class RowIndex(int):
    """A rule uses it as any index. `owner` is None for the sheet of whoever acts."""

    field: str
    owner: Who | None

    def __new__(cls, field: str, index: int, owner: Who | None = None) -> Self:
        self = super().__new__(cls, index)
        self.field, self.owner = field, owner
        return self


def indexed(sheet: Sheet, field: str, owner: Who | None = None) -> Iterator[tuple[RowIndex, Any]]:
    """`enumerate`, for one of a sheet's lists."""
    for index, row in enumerate(getattr(sheet, field)):
        yield RowIndex(field, index, owner), row
