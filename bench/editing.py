"""How quickly the builder answers an edit of a fully grown character, and the memory it holds meanwhile."""

import json
import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import FilePayload, Page

from bench.browser import await_offline, open_until_ready, tab
from bench.figures import Figure
from bench.host import LOOPBACK, hosting
from bench.setting import Setting
from builder_py.core.table.shapes import TABLE_SCHEMA

TOP_LEVELS = {"konsei": 10, "grayleaf": 20, "cairn": 1}
PLAYER = Path(__file__).with_name("player.js").read_text()
TIMED_EDITS = 120
HELD_MS = 60
"""How long a finger rests on a control in a quick tap."""
SETTLING_EDITS = 500
PARTY, FOES = 12, 40
FOE = {
    "konsei": {"name": "Foe", "wounds": 30, "energy": 12, "attack": 2},
    "grayleaf": {"health": 30, "pool": 5},
    "cairn": {"name": "Foe", "hp": 30},
}


def edit(setting: Setting) -> Iterator[Figure]:
    for game in setting.games:
        for slowdown, target in ((1, 8), (4, 16)):
            case = f"{game}, level {TOP_LEVELS[game]}{', phone width, page at 4x CPU slowdown' if slowdown > 1 else ''}"
            for measure, held in (("Edit or tap", HELD_MS), ("The same with no press before a click", 0)):
                with _builder(setting, game, slowdown) as page:
                    if slowdown > 1:
                        page.set_viewport_size({"width": 360, "height": 640})
                    runs = [_slow_edit(page, held=held, seed=1 + run) for run in range(setting.runs)]
                yield Figure(f"{measure}, 95th percentile ({case})", "ms", runs, target)


def _slow_edit(page: Page, **options: Any) -> float:
    return statistics.quantiles(page.evaluate(PLAYER, {"edits": TIMED_EDITS, "paced": True, **options}), n=20)[-1]


def table(setting: Setting) -> Iterator[Figure]:
    """Taps in a fight, with a party of the top level."""
    for game in setting.games:
        party = [setting.character(game, seed, TOP_LEVELS[game]) | {"id": f"c{seed}"} for seed in range(PARTY)]
        members = [{"side": "party", "character": each} for each in party] + [{"side": "foes", "foe": FOE[game]}] * FOES
        placed = {f"m{place}": member | {"place": place} for place, member in enumerate(members)}
        file = json.dumps({"schema": TABLE_SCHEMA, "game": game, "id": "a", "fight": {"round": 1}, "members": placed})
        with hosting(setting.root, LOOPBACK) as host, tab(setting.playwright, setting.new_folder()) as page:
            open_until_ready(page, f"{host.url}{setting.site_of(game)}table/")
            await_offline(page)
            given = FilePayload(name="table.json", mimeType="text/json", buffer=file.encode())
            page.set_input_files("input[data-import]", given)
            page.locator("[data-member]").nth(PARTY + FOES - 1).wait_for()
            runs = [_slow_edit(page, held=HELD_MS, ops=["track", "roll"]) for _ in range(setting.runs)]
        yield Figure(f"Tap at a table of {PARTY} and {FOES} foes, 95th percentile ({game})", "ms", runs, 8)


def memory(setting: Setting) -> Iterator[Figure]:
    for game in setting.games:
        with _builder(setting, game) as page:
            page.evaluate(PLAYER, {"edits": SETTLING_EDITS, "paced": False})
            before = _megabytes(page)
            page.evaluate(PLAYER, {"edits": setting.edits, "paced": False})
            after = _megabytes(page)
            _import(page, setting, game, "Second")
            importing = _megabytes(page)
        yield Figure(f"Memory after {setting.edits:,} edits ({game})", "MB", [after], 100)
        yield Figure(f"The same, against before them ({game})", "MB", [after], 1.1, [before], "within")
        yield Figure(f"Memory once an import has loaded pydantic ({game})", "MB", [importing], 100)


@contextmanager
def _builder(setting: Setting, game: str, slowdown: int = 1) -> Iterator[Page]:
    """A repeat visit to a character of the top level."""
    with hosting(setting.root, LOOPBACK) as host, tab(setting.playwright, setting.new_folder(), slowdown) as page:
        url = f"{host.url}{setting.site_of(game)}builder/{game}/"
        open_until_ready(page, url)
        await_offline(page)
        _import(page, setting, game, "Veteran")
        page.goto("about:blank")
        open_until_ready(page, url)
        await_offline(page)
        yield page


def _import(page: Page, setting: Setting, game: str, name: str) -> None:
    character = setting.character(game, 1, TOP_LEVELS[game]) | {"name": name}
    # A number given as text is what makes the reader load pydantic.
    file = json.dumps(character | {"adjustments": [{"amount": "+0"}]}).encode()
    page.set_input_files("input[data-import]", {"name": "veteran.json", "mimeType": "text/json", "buffer": file})
    page.wait_for_function("(name) => document.getElementById('name').value === name", arg=name)


def _megabytes(page: Page) -> float:
    """The page's and the worker's JavaScript heaps and array buffers, and the WebAssembly heap, after collection."""
    session = page.context.new_cdp_session(page)
    targets = session.send("Target.getTargets")["targetInfos"]
    (worker,) = (target["targetId"] for target in targets if target["type"] == "worker")
    # Playwright opens no session on a worker, so messages to it travel inside the page's.
    inner = session.send("Target.attachToTarget", {"targetId": worker})["sessionId"]
    replies: list[dict[str, Any]] = []
    session.on("Target.receivedMessageFromTarget", lambda event: replies.append(json.loads(event["message"])))

    def ask_worker(method: str) -> dict[str, Any]:
        replies.clear()
        message = json.dumps({"id": 1, "method": method})
        session.send("Target.sendMessageToTarget", {"sessionId": inner, "message": message})
        while not (results := [reply["result"] for reply in replies if "id" in reply]):
            page.wait_for_timeout(10)
        return dict(results[0])

    total = 0
    for ask in (session.send, ask_worker):
        ask("HeapProfiler.collectGarbage")
        heap = ask("Runtime.getHeapUsage")
        total += heap["usedSize"] + heap["backingStorageSize"]
    session.detach()
    return float(total + page.workers[0].evaluate("pyodide._module.HEAP8.length")) / 1e6
