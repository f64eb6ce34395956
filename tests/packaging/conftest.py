import os
import shutil
import subprocess
import sys
import venv

import pytest

from builder_py.core.paths import HOME


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project's files in a repository of its own."""
    made = shutil.ignore_patterns(".git", ".venv", "node_modules", "__pycache__", ".*_cache", ".hypothesis")

    def ignored(folder, names):
        return {*made(folder, names), *(("build", "dist", "site") if folder == str(HOME) else ())}

    copy = shutil.copytree(str(HOME), tmp_path / "checkout", ignore=ignored)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--no-verify", "--message=Copy"]):
        subprocess.run([*git, *step], cwd=copy, check=True)
    return copy


@pytest.fixture
def shell(tmp_path):
    """Runs a program of a clean virtual environment, outside the checkout, and gives its output.

    As on a GM's computer, the build's cache starts empty and there is no Node. As under pipx and uv, the environment
    is filled from outside, starts without pip and is not on the PATH, which has git alone.
    """
    venv.create(tmp_path / "venv", symlinks=True)
    programs = tmp_path / "venv" / "bin"
    commands = {
        "pip": [sys.executable, "-m", "pip", "--python", programs / "python"],
        "rulewright": [programs / "rulewright"],
    }
    (tmp_path / "path").mkdir()
    (tmp_path / "path" / "git").symlink_to(shutil.which("git"))
    dropped = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "VIRTUAL_ENV")
    clean = {name: value for name, value in os.environ.items() if name not in dropped}
    clean |= {"PATH": str(tmp_path / "path"), "RULEWRIGHT_CACHE": str(tmp_path / "cache")}

    def run(program, *arguments, folder=".", **variables):
        command = [*commands[program], *arguments]
        done = subprocess.run(command, cwd=tmp_path / folder, env=clean | variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run
