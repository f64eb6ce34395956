"""A designer's new game, with its book and a translation, through the command, the API and the page."""

import random
import time
from contextlib import chdir
from pathlib import Path

import yaml

import builder_py
from bench.browser import await_offline, open_until_ready, tab
from bench.commands import RULEWRIGHT, seconds
from bench.host import LOOPBACK, hosting
from bench.samples import words
from bench.setting import Setting
from bench.timing import Timings, timed
from builder_py.translating.gettext_files import read_catalog, write_catalog

SITE = "site_name: Sample\ntheme: material\nplugins:\n  - rulewright: {languages: [es]}\n"
SCORES = ("might", "grace", "wits", "heart")


def timings(setting: Setting, scale: int) -> Timings:
    project, game = setting.new_folder(), f"game-{random.getrandbits(32):x}"
    _write(project, game, scale)
    yield "Command: `check` of a new game", seconds([RULEWRIGHT, "check"], project)
    yield "Command: `translate`", seconds([RULEWRIGHT, "translate", "es"], project)
    _translate(project / "data" / game / "translations/es.po")
    build = [RULEWRIGHT, "build", "--out", setting.root / game, "--site-url", "https://example.org/"]
    yield "Command: `build` of that game in two languages", seconds(build, project)
    yield "Command: the same `build` again", seconds(build, project)
    with chdir(project):
        for name in ("first `random_character` of that game", "its next `random_character`"):
            start = time.perf_counter()
            builder_py.random_character(game)
            yield f"API: {name}", time.perf_counter() - start
    yield from _page(setting, game)


def _write(project: Path, game: str, scale: int) -> None:
    values = [f"value_{number}" for number in range(6 * scale)]
    design = {
        "name": words(2),
        "scores": dict.fromkeys(SCORES, words(6)),
        "catalogs": {"knacks": {}},
        "knacks": {
            f"{words(2)} {number}": {"text": words(20), "effects": {random.choice(values): 1}}
            for number in range(50 * scale)
        },
        "choices": {"points": {"spend": 6}, "knack": {"pick": "knacks", "count": 3}},
        "values": {value: f"{random.randint(1, 9)} + 2 * {random.choice(SCORES)}" for value in values},
        "checks": {value: {"require": f"{value} < 90", "says": f"{words(5)} {{{value}}}."} for value in values},
        "rolls": {"test": {"for": "scores", "dice": "2d6"}},
    }
    chapters = {
        f"docs/{game}/chapter-{number}.md": "\n\n".join([f"# {words(2)}", *(words(80) for _ in range(12))])
        for number in range(8 * scale)
    }
    files = {"mkdocs.yml": SITE, f"data/{game}/game.yaml": yaml.safe_dump(design, sort_keys=False), **chapters}
    for name, text in files.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text, encoding="utf-8")


def _translate(file: Path) -> None:
    catalog = read_catalog(file)
    for message in catalog:
        if message.id:
            message.string = f"¡{message.id}!"
    write_catalog(file, catalog)


def _page(setting: Setting, game: str) -> Timings:
    with hosting(setting.root, LOOPBACK) as host, tab(setting.playwright, setting.new_folder()) as page:
        site = f"{host.url}{game}/es/"
        for visit in ("first", "repeat"):
            page.goto("about:blank")
            yield f"Page: {visit} visit to its builder in Spanish", open_until_ready(page, f"{site}builder/{game}/")
            await_offline(page)
        yield "Page: list its options", timed(page, "click", "#tab-knack", "#tab-knack[aria-current]")
        yield "Page: pick one", timed(page, "click", "#step-knack .rw-card input", "#step-knack input[checked]")

        start = time.perf_counter()
        page.goto(f"{site}{game}/print/")
        yield "Page: open its whole book", time.perf_counter() - start
        start = time.perf_counter()
        page.pdf()
        yield "Page: print that book to PDF", time.perf_counter() - start

        page.goto(f"{site}{game}/")
        start = time.perf_counter()
        page.get_by_role("searchbox").fill("might")
        page.wait_for_selector("[data-search-results] a")
        yield "Page: first search of that book", time.perf_counter() - start
