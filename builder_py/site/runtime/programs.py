"""Runs the outside programs that a build needs, and words their failures."""

import shutil
import subprocess
from pathlib import Path

from builder_py.core.refusal import Refusal


def run(program: str, *arguments: str | Path, folder: Path, purpose: str) -> str:
    """The output of `program`, run in `folder`. `purpose` completes "Could not ..."."""
    found = shutil.which(program)
    if found is None:
        raise Refusal(f"Install Node.js 20 or later, with npm, from https://nodejs.org: `{program}` was not found.")
    done = subprocess.run(
        [found, *arguments], cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        raise Refusal(f"Could not {purpose}:\n{done.stderr.strip()[-3000:]}")
    return done.stdout
