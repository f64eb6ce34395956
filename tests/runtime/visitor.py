"""What a visitor does, for the runtime's browser tests."""

import json

from playwright.sync_api import expect

import builder_py

PATIENCE = 60_000
BUILDER = "builder/konsei/"


def await_flag(page, name, value="ready"):
    expect(page.locator("html")).to_have_attribute(f"data-{name}", value, timeout=PATIENCE)


def open_builder(page, url, until="offline"):
    page.goto("about:blank")
    page.goto(url + BUILDER)
    await_flag(page, until)
    return page


def rename(page, name):
    page.fill("#name", name)
    expect(page.locator("#saved")).to_have_attribute("data-state", "saved", timeout=PATIENCE)


def expect_name(page, name):
    expect(page.locator("#name")).to_have_value(name, timeout=PATIENCE)


def choose_file(page, name):
    """A file edited by hand, so that reading it takes the late bundle."""
    file = json.dumps(builder_py.random_character("konsei", seed=1) | {"name": name, "shield": "no"}).encode()
    page.set_input_files("input[data-import]", {"name": "hero.json", "mimeType": "application/json", "buffer": file})


def cache_names(page):
    return page.evaluate("caches.keys()")
