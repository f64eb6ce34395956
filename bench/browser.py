"""Opens pages in Chromium and reads the page's own clock."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, Playwright

STOPWATCH = """
window.readyAt = new Promise((resolve) => {
  const check = () => document.documentElement?.dataset.engine === "ready" && resolve(performance.now());
  new MutationObserver(check).observe(document, { subtree: true, attributeFilter: ["data-engine"] });
});
"""
PATIENCE_MS = 120_000


@contextmanager
def tab(playwright: Playwright, profile: Path, slowdown: int = 1) -> Iterator[Page]:
    """A tab in a newly started browser. The profile is on disk, as a visitor's is, with its caches."""
    context = playwright.chromium.launch_persistent_context(profile, executable_path=shutil.which("chromium"))
    try:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(STOPWATCH)
        page = context.pages[0]
        if slowdown > 1:
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.wait_for_timeout(1000)  # The browser's own start-up is not the page's.
        yield page
    finally:
        context.close()


def open_until_ready(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return until_ready(page)


def until_ready(page: Page) -> float:
    """Seconds from the start of navigation until Python has answered."""
    give_up = f"new Promise((_, reject) => setTimeout(reject, {PATIENCE_MS}, 'Python never answered'))"
    return float(page.evaluate(f"Promise.race([readyAt, {give_up}])")) / 1000


def await_offline(page: Page) -> None:
    page.wait_for_selector("html[data-offline=ready]", state="attached")
