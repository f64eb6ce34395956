"""Looks at a screen in a pseudo-language, and notes the English that is left and the text that does not fit."""

import os
import re
from pathlib import Path

from tests.browser.driver import ready

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
SAME_EVERYWHERE = (
    r"\b\d*d(\d+|F)\w*",  # Dice.
    r"\b(https?://|\w+\.(org|com))\S*",  # Addresses.
    r"\S+\.(json|csv|yml)\b",  # Files' names.
    r"\b\d+(\.\d+)+\.dev\d+",  # Versions.
    r"\b[A-Z](?=: | \()",  # A spreadsheet’s columns.
    r"\b(CSV|TSV|xlsx|JSON)\b",
    r"\b(Rulewright|Roll20|Material)\b",
)
FOREIGN = """code, pre, #software-and-type ~ * td a,
    :is(.md-nav, .md-footer, #site-search-results) a[href*="manual/"]"""
"""Code, the names of software and of its licences, and the manual’s pages, which are in English."""
UNMEASURED = ".md-sidebar, .md-skip, .headerlink, .md-ellipsis, .md-header #site-search-words"
"""Material’s drawer, what shows only on focus, and titles that end in an ellipsis in any language."""


def words_in(text):
    return set(re.findall(r"[a-z]+", text.lower()))


class Inspector:
    def __init__(self, page, url, allowed=frozenset()):
        self.page = page
        self.url = url
        self.allowed = allowed
        """Words that stay English, in lower case."""
        self._faults = {}
        page.add_init_script(path=Path(__file__).with_name("inspecting.js"))
        page.set_default_timeout(60_000)
        page.set_viewport_size(DESKTOP)

    def visit(self, path, has_engine=False):
        self.page.goto("about:blank")
        self.page.goto(self.url + path)
        if has_engine:
            ready(self.page)
        self.settle()

    def settle(self):
        self.page.evaluate("inspecting.settled()")

    def press(self, selector):
        self.page.locator(selector).locator("visible=true").first.click()
        self.settle()

    def press_any(self, selector):
        """For what only some games have. Gives whether there was one."""
        if found := self.page.locator(selector).locator("visible=true").count():
            self.press(selector)
        return bool(found)

    def close_dialog(self):
        self.page.keyboard.press("Escape")
        self.settle()

    def look(self, screen, shows="body", sizes=(PHONE, DESKTOP)):
        """`shows` is something that the screen must have, so that a walk cannot lose its way unnoticed."""
        self.page.locator(shows).locator("visible=true").first.wait_for()
        self.settle()
        for text, place in self.page.evaluate("foreign => inspecting.texts(foreign)", FOREIGN):
            if english := words_in(re.sub("|".join(SAME_EVERYWHERE), "", text)) - self.allowed:
                self._note(f"English in {place}: {' '.join(sorted(english)[:8])}", screen, text)
        for size in sizes:
            self.page.set_viewport_size(size)
            for fault, text in self.page.evaluate("ignored => inspecting.clips(ignored)", UNMEASURED).items():
                self._note(f"At {size['width']}px, {fault}", screen, text)
            self._photograph(f"{screen} {size['width']}")
        self.page.set_viewport_size(DESKTOP)

    def _note(self, fault, screen, text):
        """Only the first screen that has a fault is named."""
        self._faults.setdefault(fault, f"{screen}: {' '.join(text.split())[:80]}")

    def _photograph(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            test = re.sub(r"\W+", "-", os.environ["PYTEST_CURRENT_TEST"].partition("[")[2].partition("]")[0])
            self.page.screenshot(path=Path(folder, test, re.sub(r"\W+", "-", name) + ".png"))

    def faults(self):
        return [f"{fault} ({example})" for fault, example in self._faults.items()]
