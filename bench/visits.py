"""How soon a page is there, and how much it downloads."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass, field

from bench.browser import await_offline, open_until_ready, tab
from bench.figures import Figure
from bench.host import LOOPBACK, THROTTLED, Host, hosting
from bench.setting import Setting

# Module scripts have run, and so take clicks, by DOMContentLoaded.
DRAWN = """new Promise((resolve) => new PerformanceObserver((list) => {
  const [paint] = list.getEntriesByName("first-contentful-paint");
  if (paint) resolve(Math.max(paint.startTime, performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd));
}).observe({ type: "paint", buffered: true }))"""


@dataclass
class Visits:
    first: list[float] = field(default_factory=list)
    repeat: list[float] = field(default_factory=list)
    drawn: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)


def start_up(setting: Setting) -> Iterator[Figure]:
    for line, slowdown in ((LOOPBACK, 1), (THROTTLED, 1), (THROTTLED, 4)):
        visits = {name: Visits() for name in ("stock", *setting.games)}
        with hosting(setting.root, line) as host:
            for _ in range(setting.runs):  # In turns, so that a busy moment falls on all alike.
                for name, record in visits.items():
                    _visit_twice(setting, host, name, slowdown, record)
        stock = visits["stock"]
        for game in setting.games:
            ours = visits[game]
            case = f"{game}, {line.name}{', page at 4x CPU slowdown' if slowdown > 1 else ''}"
            yield Figure(f"Repeat visit, to ready ({case})", "s", ours.repeat, 4.3, stock.repeat, "sooner")
            yield Figure(f"First visit, to ready ({case})", "s", ours.first, 2.5, stock.first, "sooner")
            if line is THROTTLED:
                yield Figure(f"Drawn and taking clicks ({case})", "s", ours.drawn, 10, stock.first, "sooner")
            else:
                yield Figure(f"Download until ready ({game})", "MB", ours.megabytes, 4.8, stock.megabytes)


def _visit_twice(setting: Setting, host: Host, name: str, slowdown: int, record: Visits) -> None:
    url = host.url + ("stock/" if name == "stock" else f"site/builder/{name}/")
    profile = setting.new_folder()
    host.transfers.clear()
    with tab(setting.playwright, profile, slowdown) as page:
        record.first.append(open_until_ready(page, url))
        ready_at = page.evaluate("performance.timeOrigin") / 1000 + record.first[-1]
        record.megabytes.append(sum(sent.size for sent in host.transfers if sent.asked_at < ready_at) / 1e6)
        if name != "stock":
            record.drawn.append(page.evaluate(DRAWN) / 1000)
            line, host.line = host.line, LOOPBACK  # Storing the rest of the site is not being timed.
            await_offline(page)
            host.line = line
    with tab(setting.playwright, profile, slowdown) as page:
        record.repeat.append(open_until_ready(page, url))
    shutil.rmtree(profile)


def book(setting: Setting) -> Iterator[Figure]:
    """The front page, and the longest page of each game."""
    site = setting.root / "site"
    longest = (max((site / game).rglob("index.html"), key=lambda file: file.stat().st_size) for game in setting.games)
    with hosting(setting.root, LOOPBACK) as host:
        for path in ("", *(f"{file.parent.relative_to(site).as_posix()}/" for file in longest)):
            host.transfers.clear()
            with tab(setting.playwright, setting.new_folder()) as page:
                page.goto(f"{host.url}site/{path}", wait_until="networkidle")
            if any("pyodide" in transfer.path for transfer in host.transfers):
                raise SystemExit(f"The book page /{path} fetched Pyodide.")
            size = sum(transfer.size for transfer in host.transfers)
            yield Figure(f"Book page, first view (`/{path}`)", "kB", [size / 1000], 250)
