"""A new release arrives whole, is never mixed with the old, and keeps the characters."""

import re

from playwright.sync_api import expect

from tests.runtime.visitor import PATIENCE, await_flag, cache_names, choose_file, expect_name, open_builder, rename

# Resolves with the state in which the new release's installation ends.
LOOK_FOR_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
  return worker.state;
}"""


def release_of(page):
    return page.locator("html").get_attribute("data-release") or "1"


def test_open_tabs_stay_on_their_release_then_move_together(server, url, next_release, context):
    builder, other, book = (context.new_page() for _ in range(3))
    open_builder(builder, url)
    other.goto(f"{url}builder/grayleaf/")
    await_flag(other, "offline")

    server.mount(next_release, "/table/")
    server.sent.clear()
    assert builder.evaluate(LOOK_FOR_RELEASE) == "installed"
    assert not [path for path, _, _ in server.sent if re.search("/(pyodide|wasm|boot|rest|late)-", path)]

    book.goto(f"{url}konsei/")
    expect(book.locator(".rw-update")).to_be_visible(timeout=PATIENCE)
    choose_file(builder, "Imported")
    expect_name(builder, "Imported")
    assert [release_of(page) for page in (builder, other, book)] == ["1", "1", "1"]

    other.fill("#name", "Typed last")
    builder.get_by_role("button", name="Update").click()
    for page in (builder, other, book):
        await_flag(page, "release", "2")
    expect_name(builder, "Imported")
    expect_name(other, "Typed last")

    other.close()
    book.close()
    server.stop()
    open_builder(builder, url)
    assert sorted(name.split()[1] for name in cache_names(builder)) == ["release", "snapshot"]
    assert release_of(builder) == "2"


def test_a_builder_that_opens_on_a_waiting_release_is_ready_offline(server, url, next_release, page):
    open_builder(page, url)
    server.mount(next_release, "/table/")
    assert page.evaluate(LOOK_FOR_RELEASE) == "installed"
    page.reload()
    expect(page.get_by_role("button", name="Update")).to_be_visible(timeout=PATIENCE)
    expect(page.locator("#status")).to_have_text("Ready offline", timeout=PATIENCE)


def test_a_reader_can_take_the_update(server, url, next_release, page):
    open_builder(page, url)
    server.mount(next_release, "/table/")
    page.goto(f"{url}konsei/")
    page.locator(".rw-update").get_by_role("button").click(timeout=PATIENCE)
    await_flag(page, "release", "2")


def test_a_half_deployed_release_is_not_taken(server, url, next_release, page):
    rename(open_builder(page, url), "Kept")
    next(next_release.glob("assets/rulewright/app-*.xz")).unlink()
    server.mount(next_release, "/table/")
    assert page.evaluate(LOOK_FOR_RELEASE) == "redundant"

    server.stop()
    expect_name(open_builder(page, url), "Kept")
    assert release_of(page) == "1"


def test_a_tab_that_cannot_save_is_not_reloaded(server, url, next_release, context):
    book, builder = context.new_page(), open_builder(context.new_page(), url)
    builder.evaluate("""() => {
      const full = () => { throw new DOMException("Full", "QuotaExceededError"); };
      IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = Storage.prototype.setItem = full;
    }""")
    builder.fill("#name", "Unsaved")
    expect(builder.locator("#saved")).to_have_text("Not saved", timeout=PATIENCE)

    server.mount(next_release, "/table/")
    book.goto(f"{url}konsei/")
    book.locator(".rw-update").get_by_role("button").click(timeout=PATIENCE)
    await_flag(book, "release", "2")

    assert release_of(builder) == "1"
    expect_name(builder, "Unsaved")
    gone = next(built.name for built in next_release.glob("assets/rulewright/app-*.xz")).replace("2.xz", ".xz")
    assert builder.evaluate("async (url) => (await fetch(url)).ok", f"{url}assets/rulewright/{gone}")
