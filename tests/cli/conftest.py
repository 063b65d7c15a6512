import json
from typing import NamedTuple

import pytest

from cybersheet.cli import main


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cybersheet(capsys):
    """Runs the command. Text is split into words; a path is one argument."""

    def run(*arguments):
        words = [w for a in arguments for w in (a.split() if isinstance(a, str) else [str(a)])]
        return Run(main(words), *capsys.readouterr())

    return run
