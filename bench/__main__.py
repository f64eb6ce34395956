"""Builds the site, measures it beside its baselines, and prints every figure."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from bench import commands, editing, features, visits
from bench.figures import print_table
from bench.setting import PROJECTS, Setting
from bench.stock import write_stock
from builder_py.core.paths import HOME
from builder_py.site.project import build

ROWS = {
    "start": visits.start_up,
    "edit": editing.edit,
    "table": editing.table,
    "book": visits.book,
    "memory": editing.memory,
    "sheet": commands.sheet,
    "rebuild": commands.rebuild,
    "features": features.features,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS), help="default: all")
    parser.add_argument("--games", nargs="+", choices=PROJECTS, default=list(PROJECTS))
    parser.add_argument("--runs", type=int, default=5, help="for each median (default: %(default)s)")
    parser.add_argument("--edits", type=int, default=5000, help="for the memory rows (default: %(default)s)")
    options = parser.parse_args()

    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        setting = Setting(playwright, Path(scratch), options.games, options.runs, options.edits)
        setting.root.mkdir()
        sites = {"site/": HOME} | {setting.site_of(game): PROJECTS[game] for game in setting.games}
        for site, project in sites.items():
            build(project, setting.root / site)
        write_stock(setting.root / "stock")
        print_table(figure for row in options.rows for figure in ROWS[row](setting))
    print(f"\nMedians of {options.runs} runs on {os.cpu_count()} cores.")


main()
