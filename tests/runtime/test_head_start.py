"""The home page gets the builder ready while it is being read, unless the reader saves data."""

import pytest

from tests.runtime.visitor import BUILDER, PATIENCE, await_flag, cache_names, rename

SAVING_DATA = {
    "the browser's setting": "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })",
    "the system's setting": """
        const match = matchMedia;
        window.matchMedia = (query) => match(query === "(prefers-reduced-data: reduce)" ? "all" : query);
    """,
}


def runtime_sent(server):
    names = (path.partition("assets/rulewright/")[2].partition("-")[0] for path, _, _ in server.sent)
    return {name for name in names if name in ("app", "worker", "pyodide", "wasm", "boot", "rest", "late")}


def click_through(page):
    page.locator(f"article a[href$='{BUILDER}']").first.click()
    page.wait_for_url(f"**/{BUILDER}**")
    await_flag(page, "engine")


def test_the_builder_then_starts_without_a_download(server, url, new_context):
    page = new_context(service_workers="block").new_page()
    with page.expect_worker(timeout=PATIENCE) as maker:
        page.goto(url)
    with maker.value.expect_event("close", timeout=PATIENCE):
        pass
    assert runtime_sent(server) == {"app", "worker", "pyodide", "wasm", "boot"}

    server.sent.clear()
    click_through(page)
    rename(page, "Prompt")
    assert not runtime_sent(server) & {"app", "wasm", "boot"}


@pytest.mark.parametrize("setting", SAVING_DATA)
def test_a_reader_who_saves_data_gets_nothing_unasked(server, url, page, setting):
    page.add_init_script(SAVING_DATA[setting])
    page.goto(url, wait_until="networkidle")
    assert runtime_sent(server) == set()
    assert cache_names(page) == []


def test_a_click_in_the_middle_does_not_wait_for_it(url, page):
    page.context.route("**/wasm-*.xz", lambda route: None, times=1)  # The home page's download never ends.
    with page.context.expect_event("request", lambda request: "/wasm-" in request.url, timeout=PATIENCE):
        page.goto(url)
    click_through(page)
    rename(page, "Impatient")
    await_flag(page, "offline")
