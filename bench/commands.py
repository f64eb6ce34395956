"""How long the command line takes, each run in a new process."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from bench.figures import Figure
from bench.setting import PROJECTS, Setting
from builder_py.core.paths import HOME

RULEWRIGHT = Path(sys.executable).with_name("rulewright")
ONE_ADAPTER = "from pydantic import TypeAdapter; TypeAdapter(dict[str, int])"
Command = Sequence[str | Path]


def sheet(setting: Setting) -> Iterator[Figure]:
    for game in setting.games:
        folder = setting.new_folder()
        if PROJECTS[game] != HOME:
            shutil.copytree(PROJECTS[game], folder, dirs_exist_ok=True)  # The command knows the games of its folder.
        files = [folder / f"{seed}.json" for seed in range(1000)]
        for seed, file in enumerate(files):
            file.write_text(setting.export(game, setting.character(game, seed)), encoding="utf-8")
        commands: Sequence[Command] = (
            [sys.executable, "-c", ONE_ADAPTER],
            [RULEWRIGHT, "sheet", files[0]],
            [RULEWRIGHT, "sheet", *files],
        )
        adapter, one, thousand = _in_turns(commands, setting.runs, folder)
        yield Figure(f"`rulewright sheet`, one file ({game})", "s", one, 2, adapter, "within")
        yield Figure(f"`rulewright sheet`, 1,000 files ({game})", "s", thousand, 5, one, "within")


def rebuild(setting: Setting) -> Iterator[Figure]:
    """Against Material alone on the same Markdown, which leaves our directives as text."""
    plain = setting.new_folder()
    shutil.copytree(HOME / "docs", plain / "docs")
    (plain / "overrides").mkdir()
    (plain / "overrides/home.html").write_text('{% extends "main.html" %}')  # The front page names this template.
    (plain / "mkdocs.yml").write_text("site_name: Plain\ntheme: {name: material, custom_dir: overrides}\n")
    build = (sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", plain / "site", "--config-file")
    material, ours = _in_turns(([*build, plain / "mkdocs.yml"], [*build, HOME / "mkdocs.yml"]), setting.runs, plain)
    yield Figure("Site rebuild, downloads cached", "s", ours, 2, material, "within")


def _in_turns(commands: Sequence[Command], runs: int, folder: Path) -> list[list[float]]:
    """Each command's times, after one round that fills the caches."""
    rounds = [[seconds(command, folder) for command in commands] for _ in range(runs + 1)]
    return [list(times) for times in zip(*rounds[1:], strict=True)]


def seconds(command: Command, folder: Path) -> float:
    """With bytecode kept between runs, as an installed package has it."""
    bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder.parent / "bytecode")}
    environment = os.environ | bytecode | {"NO_MKDOCS_2_WARNING": "1"}
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL, env=environment)
    return time.perf_counter() - start
