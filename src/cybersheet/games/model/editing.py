"""Reading and replacing one value deep inside an immutable sheet."""

from typing import Any, TypeVar

from cybersheet.games.model.base import Model

FieldPath = tuple[str | int, ...]

T = TypeVar("T")
M = TypeVar("M", bound=Model)


def get(value: Any, path: FieldPath) -> Any:
    for key in path:
        value = (
            value.__dict__[key] if isinstance(value, Model) and isinstance(key, str) else value[key]
        )
    return value


def put(model: M, path: FieldPath, new: object) -> M:
    """A validated copy of `model` with `new` at `path`."""
    key = path[0]
    return model.but(**{str(key): _put(get(model, (key,)), path[1:], new)})


def _put(value: Any, path: FieldPath, new: object) -> object:
    if not path:
        return new
    if isinstance(value, Model):
        return put(value, path, new)
    key, rest = path[0], path[1:]
    inner = _put(value[key], rest, new) if rest else new
    if isinstance(key, int):
        return (*value[:key], inner, *value[key + 1 :])
    return {**value, key: inner}


def without(items: tuple[T, ...], index: int) -> tuple[T, ...]:
    return (*items[:index], *items[index + 1 :])


def with_flag_on_one(items: tuple[M, ...], flag: str, index: int | None) -> tuple[M, ...]:
    """The items with `flag` set on the one at `index` and on no other."""
    return tuple(item.but(**{flag: i == index}) for i, item in enumerate(items))


def moved(items: tuple[T, ...], index: int, to: int) -> tuple[T, ...]:
    others = without(items, index)
    return (*others[:to], items[index], *others[to:])


def bounds(model: Model, field: str) -> tuple[int, int]:
    """The lowest and highest number that a field takes, so a form allows what the file does."""
    rules = type(model).model_fields[field].metadata
    return (
        next(rule.ge for rule in rules if hasattr(rule, "ge")),
        next(rule.le for rule in rules if hasattr(rule, "le")),
    )
