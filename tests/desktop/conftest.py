"""The app under a real X server and window manager. It runs only when asked for by name:

python -m pytest tests/desktop
"""

from pathlib import Path

import pytest

from tests.desktop.desktop import App, private_desktop


def pytest_ignore_collect(config):
    asked = (Path(argument.split("::")[0]).resolve() for argument in config.args)
    return None if any(path.is_relative_to(Path(__file__).parent) for path in asked) else True


@pytest.fixture(scope="session")
def desktop(tmp_path_factory):
    with private_desktop(tmp_path_factory.mktemp("desktop")) as desktop:
        yield desktop


@pytest.fixture
def launch(desktop, home):
    """Starts the app with these files, on a keyboard of this layout."""
    apps = []

    def launch(*paths, layout="us", **variables):
        desktop.run("setxkbmap", layout)
        apps.append(app := App(desktop, home, paths, variables))
        app.wait_for_front(app.MAIN)
        return app

    yield launch
    for app in apps:
        app.end()
