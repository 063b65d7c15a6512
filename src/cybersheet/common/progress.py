"""How a long job tells whoever is watching how far it is, and lets them stop it.

SPEED: a PDF, or a squad of 50 members at their limits, takes many seconds to read or write.
Ambient, or every function that sets a line of type would have to pass it on.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Cancelled(Exception):
    """A watcher raises it to stop the job."""


class Stage(NamedTuple):
    doing: str
    done: int
    total: int


# It is given None while a stage goes on.
Watcher = Callable[[Stage | None], None]


def _unwatched(_: Stage | None) -> None:
    pass


_watcher: ContextVar[Watcher] = ContextVar("watcher", default=_unwatched)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def is_job_running() -> bool:
    """For the events that its watcher lets through."""
    return _watcher.get() is not _unwatched


def counted(doing: str, items: Sequence[T]) -> Iterator[T]:
    for done, item in enumerate(items):
        _watcher.get()(Stage(doing, done, len(items)))
        yield item


def report(doing: str) -> None:
    """Of work that cannot be counted."""
    _watcher.get()(Stage(doing, 0, 1))


def still_working() -> None:
    _watcher.get()(None)
