"""Importing pydantic and PySide without the parts of them that a run does not use."""

import builtins
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

# PySide compiles these from source at every start, though they serve only a wrong call's TypeError
# and any built-in's __doc__. It aborts if a name that C reads is missing, so any other series of
# PySide loads them all.
DEFERRED_IN = (6, 12)
_DEFERRED = {
    f"shibokensupport.signature.{name}"
    for name in ("errorhandler", "layout", "parser", "lib.enum_sig", "lib.pyi_generator")
}


def do_without_pydantic_plugins() -> None:
    """Even with PYDANTIC_DISABLE_PLUGINS, their loader imports `email`, `socket` and `zipfile`."""
    loader = ModuleType("pydantic.plugin._loader")
    vars(loader).update(get_plugins=tuple)
    sys.modules.setdefault(loader.__name__, loader)


def import_pyside() -> None:
    finders = sys.meta_path
    sys.meta_path = _DeferringFinders(finders)
    try:
        import_module("PySide6")
    finally:
        finders[:] = sys.meta_path
        sys.meta_path = finders
    # PySide wraps `import` for its `__feature__` switch, and reads the source of every module.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


class _DeferringFinders(list[Any]):
    """PySide puts its own importer ahead of any other, so this meets it as it is inserted."""

    def insert(self, index: Any, finder: Any) -> None:
        is_pysides = type(finder).__name__ == "EmbeddableZipImporter"
        if is_pysides and sys.modules["shiboken6"].__version_info__[:2] == DEFERRED_IN:
            finder.exec_module = partial(_run_or_defer, finder.exec_module)
        super().insert(index, finder)


def _run_or_defer(run: Callable[[ModuleType], None], module: ModuleType) -> None:
    """Not importlib's LazyLoader, which would run it as soon as PySide reads its spec."""
    name, contents = module.__name__, vars(module)

    def run_for(attribute: str) -> object:
        if attribute.startswith("__"):  # such as __file__, which `inspect` asks of every module
            raise AttributeError(attribute)
        del contents["__getattr__"]
        contents["__spec__"].name = name  # PySide has renamed it since, but finds it by this
        run(module)
        return getattr(module, attribute)

    if name in _DEFERRED:
        contents["__getattr__"] = run_for
    else:
        run(module)
