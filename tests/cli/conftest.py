import json
from typing import NamedTuple

import pytest

from builder_py.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def sheets(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def rulewright(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder. A dictionary stands for a file that holds it."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        words = []
        for place, argument in enumerate(arguments):
            if isinstance(argument, dict):
                (tmp_path / f"{place}.json").write_text(json.dumps(argument))
            words.append(f"{place}.json" if isinstance(argument, dict) else str(argument))
        return Ran(main(words), *capsys.readouterr())

    return run
