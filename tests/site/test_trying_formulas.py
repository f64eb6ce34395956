"""A formula of the book can be tried, by the same Python as the builder's."""

import pytest
from playwright.sync_api import expect

from builder_py.core.trying import tried
from builder_py.engine.library import Library
from tests.browser.driver import press, type_in
from tests.browser.example_sites import EXAMPLES


def test_python_is_loaded_on_request_and_follows_each_keystroke(new_context, site_url):
    page, asked = new_context(service_workers="block").new_page(), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site_url}konsei/derived-values/", wait_until="networkidle")
    assert [url for url in asked if "worker-" in url or "pyodide" in url] == []
    card = page.locator("article.rw-book-card").filter(has=page.locator("#values-energy"))
    press(card, "Try it")
    result = card.get_by_role("status")
    expect(result).to_have_text("Energy 10 base + 0 Finesse = 10", timeout=60_000)
    type_in(card.get_by_label("Finesse"), "-1")
    expect(result).to_have_text("Energy 10 base − 1 Finesse = 9")
    type_in(card.get_by_label("Finesse"), "<b>")
    expect(result).to_contain_text("Finesse: “<b>” is not a number.")
    # Defense has no formula, so there is nothing to try.
    expect(page.locator("article.rw-book-card:has(#values-defense)").get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "key", "given", "expected"),
    [
        ("konsei", "shikigami", {"wisdom": -1}, 1),
        ("grayleaf", "health", {"constitution": 4}, 18),
        ("grayleaf", "max_warp", {"presence": 2, "magic": 3}, 10),
        ("cairn", "hp", {"hit_protection": 5, "slots": 9}, 5),
        ("cairn", "hp", {"hit_protection": 5, "slots": 10}, 0),
    ],
)
def test_a_formula_asks_for_the_numbers_that_it_reads(game, key, given, expected):
    library = Library(EXAMPLES / "cairn")
    trial = library.game(game).trial(library.rules(library.game(game)), key, given)
    assert (set(trial.inputs), trial.value.value) == (set(given), expected)


def test_a_game_in_python_asks_for_the_scores_behind_its_values():
    values = {"oil": {"base": 4, "per": {"wits": 2}}, "light": {"formula": "oil + grit"}}
    trial = tried({"scores": {"grit": {}, "wits": {}}, "values": values}, "light", {"wits": 3, "grit": 2})
    assert (list(trial.inputs), trial.value.value) == (["grit", "wits"], 12)
