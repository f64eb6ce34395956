"""After one visit to a builder, the whole site works with the server stopped."""

import shutil

import pytest
from playwright.sync_api import expect

from builder_py.site.runtime import seal
from tests.runtime.visitor import (
    BUILDER,
    PATIENCE,
    await_flag,
    cache_names,
    choose_file,
    expect_name,
    open_builder,
    rename,
)


def go_offline(server, page):
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_book_search_builder_reload_and_a_first_import(server, url, page):
    open_builder(page, url)
    go_offline(server, page)

    rename(page, "Offline")
    page.reload()
    await_flag(page, "offline")
    expect_name(page, "Offline")
    choose_file(page, "Imported")
    expect_name(page, "Imported")

    page.goto(f"{url}builder/grayleaf/")
    await_flag(page, "engine")
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("armour")
    expect(page.locator("[data-search-results] a").first).to_contain_text("Grayleaf")

    page.goto(f"{url}konsei")
    assert page.url == f"{url}konsei/"
    page.get_by_role("searchbox", name="Search").press_sequentially("Masamune")
    page.locator("[data-search-results] a").first.click(timeout=PATIENCE)
    page.wait_for_url(f"{url}konsei/walkthroughs/masamune/**")
    expect(page.locator("article").first).to_contain_text("Masamune")

    page.goto(f"{url}no-such-page/")
    expect(page.locator("h1")).to_contain_text("No such page")


def test_a_part_of_a_stored_file_is_served_as_a_media_player_asks(server, site_copy, page):
    (site_copy / "theme.txt").write_text("0123456789")
    seal(site_copy)
    url = server.mount(site_copy, "/table/")
    open_builder(page, url)
    go_offline(server, page)
    ask = """async ([url, range]) => {
      const response = await fetch(url, { headers: { Range: range } });
      return [response.status, response.headers.get("Content-Range"), await response.text()];
    }"""
    answers = {
        "bytes=0-1": [206, "bytes 0-1/10", "01"],
        "bytes=0-0": [206, "bytes 0-0/10", "0"],
        "bytes=7-": [206, "bytes 7-9/10", "789"],
        "bytes=8-99": [206, "bytes 8-9/10", "89"],
        "bytes=-3": [206, "bytes 7-9/10", "789"],
        "bytes=-99": [206, "bytes 0-9/10", "0123456789"],
        "bytes=10-": [416, "bytes */10", ""],
        "bytes=0-1,4-5": [200, None, "0123456789"],
    }
    assert {asked: page.evaluate(ask, [f"{url}theme.txt", asked]) for asked in answers} == answers


def test_a_reader_downloads_no_python(server, url, page):
    page.goto(f"{url}konsei/", wait_until="networkidle")
    assert not [path for path, _, _ in server.sent if "pyodide" in path or path.endswith(("sw.js", ".xz", ".zip"))]
    assert cache_names(page) == []


def test_storing_the_site_downloads_python_once(server, url, playwright, tmp_path):
    # A profile on disk: a private one keeps no file of this size in its HTTP cache.
    executable = shutil.which("chromium")
    with playwright.chromium.launch_persistent_context(tmp_path, executable_path=executable) as profile:
        open_builder(profile.pages[0], url)
    for name in ("/wasm-", "/pyodide.asm.mjs"):
        assert len([path for path, status, _ in server.sent if name in path and status == 200]) == 1


def test_a_file_that_fails_its_hash_is_not_called_ready(server, site_copy, page):
    (site_copy / "credits/index.html").write_text("A page from another release")
    page.goto(server.mount(site_copy, "/table/") + BUILDER)
    await_flag(page, "offline", "unavailable")
    rename(page, "Still working")


def test_a_cache_that_was_cleared_is_filled_again(server, url, page):
    open_builder(page, url)
    page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    open_builder(page, url)
    go_offline(server, page)
    open_builder(page, url)
    rename(page, "Offline")


def test_the_builder_works_without_a_service_worker(url, context):
    context.add_init_script("delete Navigator.prototype.serviceWorker")
    page = open_builder(context.new_page(), url, until="engine")
    await_flag(page, "offline", "unavailable")
    rename(page, "Online only")


@pytest.mark.parametrize("paths", [("/a/", "/b/"), ("/", "/nested/")])
def test_two_sites_on_one_origin_keep_apart(server, built_site, next_release, page, paths):
    first, second = (server.mount(built_site, path) for path in paths)
    rename(open_builder(page, first), "First")
    page.evaluate("caches.open('another project').then(() => {})")
    expect_name(open_builder(page, second), "")
    rename(page, "Second")
    others = {name for name in cache_names(page) if not name.startswith(f"rulewright:{paths[0]} ")}

    server.mount(next_release, paths[0])
    open_builder(page, first)
    page.get_by_role("button", name="Update").click(timeout=PATIENCE)
    await_flag(page, "release", "2")
    await_flag(page, "offline")
    assert others <= set(cache_names(page))

    go_offline(server, page)
    expect_name(open_builder(page, second), "Second")
    expect_name(open_builder(page, first), "First")


def test_a_preview_shows_each_change_and_outlives_its_server(server, site_copy, page):
    for file in site_copy.rglob("*.html"):
        text = file.read_text(encoding="utf-8")
        file.write_text(text.replace("<head>", '<head><meta name="rulewright-preview">'), encoding="utf-8")
    seal(site_copy)
    url = server.mount(site_copy, "/table/")
    open_builder(page, url)

    credits = site_copy / "credits/index.html"
    credits.write_text(credits.read_text(encoding="utf-8").replace("</h1>", " edited</h1>"), encoding="utf-8")
    seal(site_copy)
    page.goto(f"{url}credits/")
    expect(page.locator("h1")).to_contain_text("edited")

    open_builder(page, url)
    go_offline(server, page)
    page.goto(f"{url}credits/")
    expect(page.locator("h1")).to_contain_text("edited")
