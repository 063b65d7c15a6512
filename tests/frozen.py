"""The files that releases wrote, which are never edited."""

import hashlib
import json
import shutil
from pathlib import Path

from cybersheet.storage.app_data import folders
from cybersheet.storage.app_data.versions import path_key

FORMAT_1, FORMAT_2, FORMAT_3, FORMAT_4 = (
    Path(__file__).with_name(f"format-{n}") for n in (1, 2, 3, 4)
)
NEWEST = FORMAT_4  # the only one that has every game


def assert_kept(stored, now):
    """A later format may add keys, but loses and changes none."""
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert_kept(value, now[key])
    elif isinstance(stored, list):
        for pair in zip(stored, now, strict=True):
            assert_kept(*pair)
    else:
        assert stored == now


def move_in(campaign, folder):
    """Makes a frozen campaign the player's own, with its sheets in `folder` and not /campaign."""
    config, data = folders.settings_file().parent, folders.data_folder()
    for name, place in {"sheets": folder, "config": config, "data": data}.items():
        shutil.copytree(campaign / name, place, dirs_exist_ok=True)
    with_paths = [folders.settings_file(), *data.glob("places/*"), *data.glob("recovery/*/*.home")]
    for sheet in folder.iterdir():
        old = f"/campaign/{sheet.name}"
        for file in with_paths:
            paths = (json.dumps(str(each)).encode() for each in (old, sheet))
            file.write_bytes(file.read_bytes().replace(*paths))
    for sheet in folder.iterdir():
        key = hashlib.sha256(f"/campaign/{sheet.name}".encode()).hexdigest()[:24]
        for file in list(data.glob(f"*/{key}*")):
            file.rename(file.with_stem(path_key(sheet)))
