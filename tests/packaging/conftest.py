import os
import shutil
import subprocess
import sys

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

    As on a GM's computer, the build's cache starts empty and there is no Node. The PATH has git alone: as under pipx
    and uv, it lacks even the environment's own programs.
    """
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    (tmp_path / "path").mkdir()
    (tmp_path / "path" / "git").symlink_to(shutil.which("git"))
    clean = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")}
    clean |= {"PATH": str(tmp_path / "path"), "RULEWRIGHT_CACHE": str(tmp_path / "cache")}

    def run(program, *arguments, folder=".", **variables):
        command = [tmp_path / "venv" / "bin" / program, *arguments]
        done = subprocess.run(command, cwd=tmp_path / folder, env=clean | variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run
