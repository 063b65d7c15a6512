"""That the bundle has every library that Windows 10 lacks, and none that it has.

Running it proves neither: Wine has a C++ runtime of its own, and so has any developer's Windows.
"""

import re
from collections.abc import Iterator
from pathlib import Path

# icuuc, mscms and bcryptprimitives have stand-ins under Wine, which must never be shipped.
_OF_WINDOWS = re.compile(
    r"""( api-ms-win-.* | advapi32 | authz | bcrypt | bcryptprimitives | comctl32 | comdlg32
    | d3d9 | d3d11 | d3d12 | dnsapi | dwmapi | dwrite | dxgi | gdi32 | icuuc | imm32 | iphlpapi
    | kernel32 | mpr | mscms | netapi32 | ntdll | ole32 | oleaut32 | propsys | rpcrt4 | secur32
    | setupapi | shell32 | shlwapi | ucrtbase | uiautomationcore | user32 | userenv | uxtheme
    | version | winhttp | winmm | ws2_32 | wtsapi32 )\.dll | winspool\.drv""",
    re.VERBOSE,
)


def faults(bundle: Path) -> list[str]:
    files = [file for file in bundle.rglob("*") if file.suffix.lower() in (".exe", ".dll", ".pyd")]
    carried = {file.name.lower() for file in files}
    return [
        f"{name} is in the bundle, and is Windows' own or stands in for that."
        for name in sorted(carried)
        if _OF_WINDOWS.fullmatch(name) or name.startswith("icu")
    ] + [
        f"{file.name} needs {name}, which is neither in the bundle nor known to be in Windows 10."
        for file in files
        for name in _imports(file)
        if name not in carried and not _OF_WINDOWS.fullmatch(name)
    ]


def _imports(file: Path) -> Iterator[str]:
    import pefile  # PyInstaller brings it, on Windows

    with pefile.PE(file, fast_load=True) as program:
        table = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
        program.parse_data_directories([table], import_dllnames_only=True)
        for entry in getattr(program, "DIRECTORY_ENTRY_IMPORT", ()):
            yield entry.dll.decode().lower()
