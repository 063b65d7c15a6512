"""Joining widgets to one part of a Document's sheet. No widget talks to another."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cybersheet.games.model.editing import FieldPath, get, put
from cybersheet.games.model.sheet import S
from cybersheet.ui.documents.editor import AnyEditor, Editor

T = TypeVar("T")
V = TypeVar("V")


@dataclass
class _Watch(Generic[T, V]):
    select: Callable[[T], V]
    show: Callable[[V], object]
    shown: V


class Binder(Generic[T]):
    """The value at one path. Binders form a tree, which is refreshed from the top.

    Sheets are immutable, so a branch whose value is the same object is skipped whole, and a list
    drops the binders of its removed rows before they can look for their values.
    """

    def __init__(
        self, editor: AnyEditor, path: FieldPath, parent: "Binder[Any] | None" = None
    ) -> None:
        self.editor, self.path, self._parent = editor, path, parent
        self._follows_sheet = False
        self._seen = self.value
        self._watches: list[_Watch[T, Any]] = []
        self._children: list[Binder[Any]] = []
        self._released = False

    @property
    def value(self) -> T:
        value: T = get(self.editor.sheet, self.path)
        return value

    def at(self, *keys: str | int) -> "Binder[Any]":
        """A key that the value lacks raises here, as the page is built."""
        child: Binder[Any] = Binder(self.editor, (*self.path, *keys), self)
        self._children.append(child)
        return child

    def watch(self, select: Callable[[T], V], show: Callable[[V], object]) -> None:
        """Call `show` now, and again whenever what `select` gives has changed."""
        self._watches.append(watch := _Watch(select, show, select(self.value)))
        show(watch.shown)

    def watch_with_sheet(self, select: Callable[[T, Any], V], show: Callable[[V], object]) -> None:
        """Like `watch`, for what also depends on the rest of the sheet, such as an attack."""
        binder: Binder[Any] | None = self
        while binder:
            binder._follows_sheet, binder = True, binder._parent
        self.watch(lambda value: select(value, self.editor.sheet), show)

    def show(self, show: Callable[[T], object]) -> None:
        self.watch(lambda value: value, show)

    def put(self, label: str, value: T, run: object = None) -> bool:
        return self.update(label, lambda _: value, run)

    def update(self, label: str, change: Callable[[T], T], run: object = None) -> bool:
        if self._released:  # a removed row's field can still commit, as it loses the focus
            return True
        return self.editor.change(
            label, lambda sheet: put(sheet, self.path, change(get(sheet, self.path))), run
        )

    def refresh(self) -> None:
        if (value := self.value) is self._seen and not self._follows_sheet:
            return
        self._seen = value
        for watch in self._watches:
            selected = watch.select(value)
            if selected is not watch.shown and selected != watch.shown:
                watch.shown = selected
                watch.show(selected)
        self._children = [child for child in self._children if not child._released]
        for child in self._children:
            child.refresh()

    def release(self) -> None:
        self._released = True
        for child in self._children:
            child.release()
        self._watches, self._children = [], []


class SheetBinder(Binder[S]):
    """The top of the tree. It knows its game, so mypy checks the rules that pages apply."""

    editor: Editor[S]

    def __init__(self, editor: Editor[S]) -> None:
        super().__init__(editor, ())
