"""Where the app keeps its own files."""

from pathlib import Path

import platformdirs

_APP = "cybersheet"


def settings_file() -> Path:
    return platformdirs.user_config_path(_APP, appauthor=False) / "settings.json"


def tabs_lock() -> Path:
    """Held by the running copy whose tabs are the ones remembered."""
    return settings_file().with_name("tabs")


def data_folder() -> Path:
    return platformdirs.user_data_path(_APP, appauthor=False)


def packs_folder() -> Path:
    return data_folder() / "packs"


def library_file() -> Path:
    """Where releases before 1.3.0 kept what is now the player's own Cybercore pack."""
    return data_folder() / "library.json"


def versions_folder() -> Path:
    return data_folder() / "versions"


def places_folder() -> Path:
    return data_folder() / "places"


def recovery_folder() -> Path:
    return data_folder() / "recovery"


def cache_folder() -> Path:
    """Holds only what can be made again."""
    return platformdirs.user_cache_path(_APP, appauthor=False)


def error_log() -> Path:
    return platformdirs.user_log_path(_APP, appauthor=False) / "errors.log"
