"""How soon a page is there, and how much it downloads."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass, field

from playwright.sync_api import FilePayload, Page

from bench.browser import await_offline, open_until_ready, tab, until_ready
from bench.figures import Figure
from bench.host import LOOPBACK, THROTTLED, Host, hosting
from bench.setting import Setting

READING_MS = 5000
# Module scripts have run, and so take clicks, by DOMContentLoaded.
DRAWN = """new Promise((resolve) => new PerformanceObserver((list) => {
  const [paint] = list.getEntriesByName("first-contentful-paint");
  if (paint) resolve(Math.max(paint.startTime, performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd));
}).observe({ type: "paint", buffered: true }))"""
# Notes the first frame that shows each set of numbers, and gives that of the set which Python has confirmed.
WATCH_SHEET = """
window.readableAt = new Promise((resolve) => {
  const firstShown = new Map();
  requestAnimationFrame(function look() {
    const values = [...document.querySelectorAll("#sheet [data-value]")];
    const isShown = (value) => value.checkVisibility({ visibilityProperty: true }) && value.offsetHeight;
    if (values.length && !values[0].closest("[aria-busy=true]") && values.some(isShown)) {
      const numbers = values.map((value) => value.textContent).join();
      if (!firstShown.has(numbers)) firstShown.set(numbers, performance.now());
      if (document.documentElement.dataset.engine === "ready") return resolve(firstShown.get(numbers));
    }
    requestAnimationFrame(look);
  });
});
"""
LOADED = "performance.getEntriesByType('navigation')[0].loadEventStart"


@dataclass
class Visits:
    first: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)
    drawn: list[float] = field(default_factory=list)
    repeat: list[float] = field(default_factory=list)
    readable: list[float] = field(default_factory=list)
    link: list[float] = field(default_factory=list)
    link_megabytes: list[float] = field(default_factory=list)
    from_home: list[float] = field(default_factory=list)


def start_up(setting: Setting) -> Iterator[Figure]:
    for line, slowdown in ((LOOPBACK, 1), (THROTTLED, 1), (THROTTLED, 4)):
        stock, visits = Visits(), {game: Visits() for game in setting.games}
        with hosting(setting.root, line) as host:
            for _ in range(setting.runs):  # In turns, so that a busy moment falls on all alike.
                _visit_stock(setting, host, slowdown, stock)
                for game, record in visits.items():
                    _visit_builder(setting, host, game, slowdown, record)
                    if (line, slowdown) == (THROTTLED, 1):
                        _follow_link(setting, host, game, record)
                        _come_from_home(setting, host, game, record)
        for game, ours in visits.items():
            case = f"{game}, {line.name}{', page at 4x CPU slowdown' if slowdown > 1 else ''}"
            yield from _figures(case, ours, stock, line is THROTTLED, slowdown > 1)


def _figures(case: str, ours: Visits, stock: Visits, throttled: bool, slowed: bool) -> Iterator[Figure]:
    def sooner(measure: str, times: list[float], target: float | None, baseline: list[float]) -> Figure:
        return Figure(f"{measure} ({case})", "s", times, target, baseline, "sooner")

    yield sooner("Repeat visit, to ready", ours.repeat, 4.3 if slowed else 6, stock.repeat)
    readable = "Repeat visit, until the player’s own sheet can be read"
    yield sooner(readable, ours.readable, None if slowed else 15, stock.repeat)
    yield sooner("First visit, to ready", ours.first, 2.9 if throttled and not slowed else None, stock.first)
    if throttled:
        yield sooner("Drawn and taking clicks", ours.drawn, 10, stock.first)
    if throttled and not slowed:
        yield sooner("First visit to a link, to ready", ours.link, 2.9, stock.first)
        yield sooner("Five seconds on the home page, then from the click to ready", ours.from_home, 8, stock.first)
        yield Figure(f"Download until a builder is ready ({case})", "MB", ours.megabytes, 3.4, stock.megabytes)
        yield Figure(f"Download until a link is ready ({case})", "MB", ours.link_megabytes, 3.4, stock.megabytes)


def _visit_stock(setting: Setting, host: Host, slowdown: int, record: Visits) -> None:
    profile = setting.new_folder()
    with tab(setting.playwright, profile, slowdown) as page:
        record.first.append(open_until_ready(page, f"{host.url}stock/"))
        record.megabytes.append(_bytes_until(record.first[-1], page, host) / 1e6)
    with tab(setting.playwright, profile, slowdown) as page:
        record.repeat.append(open_until_ready(page, f"{host.url}stock/"))
    shutil.rmtree(profile)


def _visit_builder(setting: Setting, host: Host, game: str, slowdown: int, record: Visits) -> None:
    """The first visit stores a character, and the repeat visit opens it."""
    url = f"{host.url}{setting.site_of(game)}builder/{game}/"
    profile = setting.new_folder()
    with tab(setting.playwright, profile, slowdown) as page:
        record.first.append(open_until_ready(page, url))
        record.megabytes.append(_bytes_until(record.first[-1], page, host) / 1e6)
        record.drawn.append(page.evaluate(DRAWN) / 1000)
        line, host.line = host.line, LOOPBACK  # Storing the rest of the site is not being timed.
        file = setting.export(game, setting.character(game, seed=1) | {"name": "Regular"}).encode()
        page.set_input_files("input[data-import]", FilePayload(name="a.json", mimeType="text/json", buffer=file))
        page.wait_for_function("document.getElementById('name').value === 'Regular'")
        await_offline(page)
        page.goto("about:blank")
        host.line = line
    with tab(setting.playwright, profile, slowdown) as page:
        page.add_init_script(WATCH_SHEET)
        record.repeat.append(open_until_ready(page, url))
        record.readable.append(page.evaluate("readableAt") / 1000)
        if page.input_value("#name") != "Regular":
            raise SystemExit(f"The repeat visit to {game} did not open the stored character.")
    shutil.rmtree(profile)


def _follow_link(setting: Setting, host: Host, game: str, record: Visits) -> None:
    link = setting.link(game, setting.character(game, seed=1), host.url)
    with tab(setting.playwright, setting.new_folder()) as page:
        record.link.append(open_until_ready(page, link))
        record.link_megabytes.append(_bytes_until(record.link[-1], page, host) / 1e6)


def _come_from_home(setting: Setting, host: Host, game: str, record: Visits) -> None:
    with tab(setting.playwright, setting.new_folder()) as page:
        page.goto(host.url + setting.site_of(game))
        page.wait_for_timeout(READING_MS)
        with page.expect_navigation(wait_until="commit"):
            page.locator(f"article a[href$='builder/{game}/']").first.click()
        record.from_home.append(until_ready(page))


def _bytes_until(seconds: float, page: Page, host: Host) -> int:
    """The size of what the page asked for in its first `seconds`."""
    start = page.evaluate("performance.timeOrigin") / 1000
    return sum(sent.size for sent in host.transfers if start <= sent.asked_at < start + seconds)


def book(setting: Setting) -> Iterator[Figure]:
    """The longest page of each game, and each home page until it has loaded, when it goes on to fetch the runtime."""
    homes = list(dict.fromkeys(map(setting.site_of, setting.games)))
    with hosting(setting.root, LOOPBACK) as host:
        for path in (*homes, *(_longest_page(setting, game) for game in setting.games)):
            host.transfers.clear()
            with tab(setting.playwright, setting.new_folder()) as page:
                page.goto(host.url + path, wait_until="networkidle")
                seconds = page.evaluate(LOADED if path in homes else "performance.now()") / 1000
                size = _bytes_until(seconds, page, host)
            if path not in homes and any("pyodide" in transfer.path for transfer in host.transfers):
                raise SystemExit(f"The book page /{path} fetched Pyodide.")
            yield Figure(f"Book page, first view (`/{path.removeprefix('site/')}`)", "kB", [size / 1000], 250)


def _longest_page(setting: Setting, game: str) -> str:
    pages = (setting.root / setting.site_of(game) / game).rglob("index.html")
    return f"{max(pages, key=lambda file: file.stat().st_size).parent.relative_to(setting.root).as_posix()}/"
