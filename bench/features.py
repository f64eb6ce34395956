"""Each feature through the page, the command and the API: ten times the usual input against the usual."""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterator

from playwright.sync_api import Page

import builder_py
from bench import own_game, samples
from bench.browser import await_offline, open_until_ready, tab
from bench.commands import RULEWRIGHT, seconds
from bench.figures import Figure
from bench.host import LOOPBACK, hosting
from bench.setting import Setting
from bench.timing import Timings, timed


def features(setting: Setting) -> Iterator[Figure]:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(setting.runs):
        for scale in (1, 10):
            for interface in (_page, _command, _api, own_game.timings):
                for name, taken in interface(setting, scale):
                    times[name][scale].append(1000 * taken)
    for name, by_scale in times.items():
        yield Figure(name, "ms", by_scale[10], 10, by_scale[1], "within")


def _page(setting: Setting, scale: int) -> Timings:
    with hosting(setting.root, LOOPBACK) as host, tab(setting.playwright, setting.new_folder()) as page:
        site = f"{host.url}site/"
        for _ in range(2):
            page.goto("about:blank")
            open_until_ready(page, f"{site}builder/konsei/")
            await_offline(page)
        yield from _builder(page, scale)
        yield from _lists(page, site, scale)
        yield from _spreadsheet(page, site, scale)
        yield from _table(page, site, scale)


def _builder(page: Page, scale: int) -> Timings:
    page.select_option("#surprise-level", str(scale))
    yield "Page: random character", timed(page, "click", "#surprise", "#sheet:not([aria-busy])", "Ready to play")
    page.click("#tab-share")
    page.wait_for_selector("#link")
    by_hand = {"attributes": {"courage": "+2"}}
    for name, change in (("Page: import", {}), ("Page: first import of a file edited by hand", by_hand)):
        character = samples.character(scale) | change
        yield name, timed(page, "give", [["a.json", json.dumps(character)]], "#sheet", character["name"])
    page.evaluate("document.getElementById('link').remove()")
    yield "Page: share link, with its QR code if it fits", timed(page, "click", "#tab-share", "#link")
    start = time.perf_counter()
    page.pdf()
    yield "Page: print to PDF", time.perf_counter() - start

    name, pack = samples.pack(scale)
    yield "Page: import a YAML pack", timed(page, "give", [["a.yaml", pack]], "#notices", name)
    page.click("#tab-gm")
    page.get_by_label(name).check()
    yield "Page: list a pack’s options", timed(page, "click", "#tab-equipment", "#step-equipment", "Search to find")
    search = ["#equipment-weapon--search", "no such thing"]
    yield "Page: search a pack’s options", timed(page, "type", search, "#step-equipment", "Nothing matches")
    yield "Page: edit with that pack on", timed(page, "type", ["#name", "Renamed"], "#sheet", "Renamed")


def _lists(page: Page, site: str, scale: int) -> Timings:
    open_until_ready(page, f"{site}viewer/")
    party = [samples.character(1) for _ in range(5 * scale)]
    files = [["a.json", json.dumps(member)] for member in party]
    yield "Page: view a party", timed(page, "give", files, "#party", party[-1]["name"])

    page.goto(f"{site}characters/")
    last = f"#records li:nth-child({20 * scale})"
    yield "Page: restore a backup", timed(page, "give", [["a.json", samples.backup(scale)]], last)
    page.reload(wait_until="commit")
    listed = page.wait_for_function("last => document.querySelector(last) && performance.now()", arg=last)
    yield "Page: open the roster", listed.json_value() / 1000
    yield "Page: search the roster", timed(page, "type", ["#search", "no such name"], f"{last}[hidden]")

    page.goto(f"{site}konsei/")
    start = time.perf_counter()
    page.get_by_role("searchbox", name="Search").focus()
    page.wait_for_selector("#site-search-status >> text=Type a name")
    yield "Page: load the search", time.perf_counter() - start
    start = time.perf_counter()
    page.keyboard.insert_text(" ".join(["wounds", *samples.words(scale - 1).split()]))
    page.wait_for_selector("#site-search-status >> text=/result|Nothing/")
    yield "Page: search the book", time.perf_counter() - start


def _spreadsheet(page: Page, site: str, scale: int) -> Timings:
    open_until_ready(page, f"{site}packs/#game=grayleaf")
    # The first table loads the libraries, which takes the same time for any size.
    timed(page, "give", [["gear.csv", "Name,Price\nRope,1"]], "#preview-verdict")
    page.click("#leave-table")
    rows, file = f"{500 * scale:,}", ["gear.csv", samples.price_list(scale)]
    previewed = timed(page, "give", [file], "#preview-verdict", f"{rows} added")
    taken = timed(page, "click", "#take-table", "#records", f"{rows} entries")
    yield "Page: preview and import a spreadsheet", previewed + taken


def _table(page: Page, site: str, scale: int) -> Timings:
    open_until_ready(page, f"{site}table/")
    yield "Page: import a table", timed(page, "give", [["a.json", samples.table(scale)]], "#fight", "Round 1")
    page.goto("about:blank")
    yield "Page: reopen that table", open_until_ready(page, f"{site}table/")
    yield "Page: new round in its fight", timed(page, "click", "#fight-round", "#fight", "Round 2")


def _command(setting: Setting, scale: int) -> Timings:
    folder, character = setting.new_folder(), samples.character(scale)
    (folder / "a.json").write_text(builder_py.export(character), encoding="utf-8")
    (folder / "a.yaml").write_text(samples.pack(scale)[1], encoding="utf-8")
    (folder / "a.csv").write_text(samples.price_list(scale), encoding="utf-8")
    for name, arguments in {
        "`sheet` of a file": ["sheet", "a.json"],
        "`sheet` of a link": ["sheet", builder_py.link(character, "https://example.org/")],
        "`sheet --pack`": ["sheet", "a.json", "--pack", "a.yaml"],
        "`check`": ["check", "a.yaml"],
        "`pack`": ["pack", "a.csv", "--game", "grayleaf", "--catalog", "gear"],
        "`random`": ["random", "konsei", "--level", str(scale)],
    }.items():
        yield f"Command: {name}", seconds([RULEWRIGHT, *arguments], folder)


def _api(setting: Setting, scale: int) -> Timings:
    character, file = samples.character(scale), setting.new_folder() / "a.yaml"
    file.write_text(samples.pack(scale)[1], encoding="utf-8")
    calls: dict[str, Callable[[], object]] = {
        "`evaluate`": lambda: builder_py.evaluate(character),
        "`export`, then `loads`": lambda: builder_py.loads(builder_py.export(character)),
        "`link`, then `from_link`": lambda: builder_py.from_link(builder_py.link(character, "https://example.org/")),
        "`random_character`": lambda: builder_py.random_character("konsei", level=scale),
        "`load_packs`": lambda: builder_py.load_packs([file]),
    }
    for name, call in calls.items():
        start = time.perf_counter()
        call()
        yield f"API: {name}", time.perf_counter() - start
