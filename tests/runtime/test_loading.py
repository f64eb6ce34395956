"""Python loads only what it needs, and a failure to load says so and can be retried."""

import pytest
from playwright.sync_api import expect

import builder_py
from tests.runtime.visitor import BUILDER, PATIENCE, await_flag, choose_file, expect_name, open_builder, rename

FAULTS = {
    "no worker": ("worker-*.js", None),
    "no loader": ("pyodide-*/pyodide.asm.mjs", None),
    "no wasm": ("wasm-*.xz", None),
    "wasm cut off": ("wasm-*.xz", 100_000),
    "rules cut off": ("app-*.xz", 1000),
    "no standard library": ("boot-*.xz", None),
}


@pytest.fixture
def page(new_context):
    """Without the service worker, whose copy would hide what the page itself asks for."""
    return new_context(service_workers="block").new_page()


def further_bundles(server):
    return [path for path, _, _ in server.sent if path.endswith(".zip")]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failed_load_can_be_retried_and_loses_no_edit(server, site_copy, built_site, page, fault):
    pattern, kept = FAULTS[fault]
    (file,) = (site_copy / "assets/rulewright").glob(pattern)
    if kept:
        file.write_bytes(file.read_bytes()[:kept])
    else:
        file.unlink()
    url = server.mount(site_copy, "/table/")
    page.goto(url + BUILDER)
    page.fill("#name", "Early")
    again = page.get_by_role("button", name="Try again")
    expect(again).to_be_visible(timeout=PATIENCE)

    server.mount(built_site, "/table/")
    again.click()
    await_flag(page, "engine")
    expect(page.locator("#saved")).to_have_text("Saved", timeout=PATIENCE)
    expect_name(page, "Early")


def test_a_silent_line_counts_as_failed(url, page):
    page.clock.install()
    page.route("**/worker-*.js", lambda route: None)
    page.goto(url + BUILDER, wait_until="commit")
    await_flag(page, "shell")
    page.clock.fast_forward("01:00")
    expect(page.locator("#notices")).to_contain_text("stalled")


@pytest.mark.parametrize("game", ["konsei", "grayleaf"])
def test_ordinary_editing_needs_no_further_bundle(server, url, page, game):
    page.goto(f"{url}builder/{game}/")
    await_flag(page, "engine")
    page.locator("[data-command=surprise]").first.dispatch_event("click")
    for tab in page.locator("#steps [data-step]:not([data-step=share])").all():
        tab.click()
    rename(page, "Édith 千代")
    with page.expect_download():
        page.locator("[data-command=export]").first.dispatch_event("click")
    assert further_bundles(server) == []


def test_a_link_and_a_clean_file_need_no_further_bundle(server, url, page):
    character = builder_py.random_character("grayleaf", seed=1) | {"name": "Linked"}
    page.goto(builder_py.link(character, url))
    expect(page.locator("main")).to_contain_text("Linked", timeout=PATIENCE)

    page.goto(f"{url}builder/grayleaf/")
    await_flag(page, "engine")
    file = builder_py.export(character | {"name": "Filed"}).encode()
    page.set_input_files("input[data-import]", {"name": "hero.json", "mimeType": "application/json", "buffer": file})
    expect_name(page, "Filed")
    assert further_bundles(server) == []


def test_a_failed_late_download_fails_one_request_only(server, url, page):
    open_builder(page, url, until="engine")
    server.stop()
    choose_file(page, "Imported")
    expect(page.locator("#notices")).to_contain_text("could not be downloaded", timeout=PATIENCE)
    rename(page, "Still working")

    server.start()
    choose_file(page, "Imported")
    expect_name(page, "Imported")
