"""The bundle's first code. PyInstaller's own hooks would import PySide the slow way."""

from cybersheet.cli.quick_imports import import_pyside

import_pyside()
