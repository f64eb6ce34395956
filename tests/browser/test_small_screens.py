"""On a phone, words and numbers stay whole, and nothing gets in the way of moving on."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Builder, as_file, give, press
from tests.samples import DANA, edited

PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1000, "height": 640}
SPLIT_WORDS = """() => {
  const split = [];
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest("code, .rw-address") || !text.parentElement.checkVisibility()) continue;
    for (const word of text.data.matchAll(/[A-Za-z0-9]+/g)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) split.push(word[0]);
    }
  }
  return split;
}"""
SPARE_WIDTH = "innerWidth - document.documentElement.scrollWidth"
COVERED_WAYS = """() => {
  const covered = new Set();
  const ways = document.querySelectorAll(".rw-step:not([hidden]) .is-ways button, .rw-bar button");
  for (let top = 0; top < document.documentElement.scrollHeight; top += 20) {
    scrollTo(0, top);
    for (const way of ways) {
      const box = way.getBoundingClientRect();
      const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      if (hit?.closest("#notices")) covered.add(way.textContent);
    }
  }
  return [...covered];
}"""


@pytest.mark.parametrize(("game", "who"), [("konsei", "seika"), ("grayleaf", "juno")])
def test_no_word_of_the_builder_is_split(game, who, page, site_url):
    page.set_viewport_size(PHONE)
    builder = Builder(page, site_url, game, f"#example={who}")
    for tab in page.locator("#steps button").all():
        tab.click()
        builder.saved()
        assert page.evaluate(SPLIT_WORDS) == []
        assert page.evaluate(SPARE_WIDTH) >= 0
    press(page, "Sheet")
    assert page.evaluate(SPLIT_WORDS) == []


@pytest.mark.parametrize("game", ["konsei", "grayleaf"])
def test_no_word_of_the_book_is_split(game, page, site_url, built_site):
    page.set_viewport_size(PHONE)
    split = {}
    for file in (built_site / game).rglob("index.html"):
        path = file.relative_to(built_site).as_posix()
        page.goto(site_url + path)
        split[path] = page.evaluate(SPLIT_WORDS)
    assert split
    assert {path: words for path, words in split.items() if words} == {}


@pytest.mark.parametrize("screen", [PHONE, DESKTOP])
def test_a_tracker_shows_every_digit(screen, page, site_url):
    page.set_viewport_size(screen)
    builder = Builder(page, site_url, "grayleaf")
    builder.load(edited(DANA, wallet=888_888_888_888.88, armor=[{"name": "Bunker", "hp": 88_888_888}]))
    trackers = builder.step("Play").panel.locator(".rw-tracker")
    expect(trackers.filter(has_text="Bunker")).to_be_visible()
    for name in ("Wallet", "Bunker"):
        field = trackers.filter(has_text=name).locator("input")
        assert field.input_value().startswith("88")
        assert field.evaluate("field => field.scrollWidth - field.clientWidth") == 0


@pytest.mark.parametrize("screen", [PHONE, DESKTOP])
def test_notices_never_cover_the_ways_on(screen, page, site_url):
    page.set_viewport_size(screen)
    builder = Builder(page, site_url).step("Heart")
    give(page, as_file("{", "cut.json"))
    expect(builder.notices).to_contain_text("cut.json")
    assert page.evaluate(COVERED_WAYS) == []
    press(builder.notices, "Dismiss")
    expect(builder.notices).to_be_empty()
